//! The Jigsaw tab's views: the Tiles board, the Pieces table, the side panel and the reference picture.

mod closing_words;
pub mod command;
mod options_menu;
mod panel;
mod reference;
pub mod sharing;
pub mod size_slider;
pub mod table;
pub mod tiles;
mod view;
mod wording;

pub use closing_words::show_closing_words;
pub use panel::{PuzzleInfo, outcome, show_panel, stats};
pub use reference::ReferenceWindow;
pub use view::{JigsawView, MoveOf};
pub use wording::{count_text, day_text, size_text, taken_text, title};
