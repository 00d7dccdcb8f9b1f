//! The Jigsaw tab's views.

mod cut_chooser;
mod panel;
mod reference;
pub mod table;
mod tiles;
mod view;

pub use panel::{Playing, outcome, show_panel, size_text, stats};
pub use reference::Reference;
pub use table::{TableView, bake_piece};
pub use tiles::TilesView;
pub use view::{JigsawView, MoveOf};
