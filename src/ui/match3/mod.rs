//! The Match-3 tab's views: the board with its animations, the side panel and the level editor.

mod beat;
mod bursts;
mod callouts;
pub mod cards;
pub mod ceremony;
pub mod chapter_map;
pub mod command;
mod cues;
pub mod duel;
pub mod editor;
mod falls;
mod flourishes;
mod large_pictures;
pub mod looks;
mod opening;
pub mod outcome;
mod paint;
mod panel;
mod plaque;
pub mod prize;
mod scenery;
mod scoreboard;
mod sketch;
mod soundtrack;
mod strip;
mod timeline;
mod verdict;
pub mod view;
pub mod wording;

use egui::{Pos2, Rect, Vec2, pos2};
pub use paint::small_board;
pub use panel::{BoardInfo, show_duel_panel, show_invitation, show_panel, stats};
use piecefall_rules::match3::Cell;
pub use scenery::Scenery;
pub use strip::Strip;
pub use verdict::Reward;

/// A cell's centre, in cells from the board's top left corner.
fn centre(cell: Cell) -> Pos2 {
    pos2(f32::from(cell.x()) + 0.5, f32::from(cell.y()) + 0.5)
}

/// Where the board lies on screen. It converts between places in cells and places on screen.
#[derive(Clone, Copy, Debug)]
struct Placement {
    rect: Rect,
    /// A cell's side is a whole number of pixels, so that the art is sharp.
    cell_side: f32,
}

impl Placement {
    fn to_screen(self, on_board: Pos2) -> Pos2 {
        self.rect.min + on_board.to_vec2() * self.cell_side
    }

    fn to_board(self, on_screen: Pos2) -> Pos2 {
        ((on_screen - self.rect.min) / self.cell_side).to_pos2()
    }

    /// The square on screen around `centre`, with a side of `size`. Both are given in cells.
    fn square(self, centre: Pos2, size: f32) -> Rect {
        Rect::from_center_size(self.to_screen(centre), Vec2::splat(self.cell_side * size))
    }

    fn cell(self, cell: Cell) -> Rect {
        self.square(centre(cell), 1.0)
    }
}
