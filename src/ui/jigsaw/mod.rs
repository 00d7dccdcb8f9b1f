//! The Jigsaw tab's views.

pub mod command;
mod cut_chooser;
mod panel;
mod reference;
pub mod table;
pub mod tiles;
mod view;
mod wording;

pub use panel::{Playing, outcome, show_panel, stats};
pub use reference::Reference;
pub use view::{JigsawView, MoveOf};
pub use wording::{day_text, size_text, taken_text, title};
