//! Where the slots of a Tiles board lie. World coordinates are measured in tile heights.

use egui::{Pos2, Rect, Vec2, vec2};
use piecefall_rules::jigsaw::Grid;

use crate::ui::toolkit::viewport::Viewport;

/// The geometry of a Tiles board: its grid, and the size of one slot.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileSlots {
    pub grid: Grid,
    pub size: Vec2,
}

impl TileSlots {
    pub fn new(grid: Grid, aspect: f32) -> Self {
        Self {
            grid,
            size: vec2(aspect * grid.rows as f32 / grid.cols as f32, 1.0),
        }
    }

    pub fn whole(self) -> Rect {
        self.rect(0).union(self.rect(self.grid.count() - 1))
    }

    pub fn rect(self, slot: usize) -> Rect {
        let (col, row) = self.grid.col_row(slot);
        Rect::from_min_size((self.size * vec2(col as f32, row as f32)).to_pos2(), self.size)
    }

    /// The slot under a point on screen. The very edge of the board counts as the slot inside it.
    pub fn at(self, pos: Pos2, viewport: &Viewport) -> Option<usize> {
        let board = (viewport.camera.screen_from_world() * self.whole()).expand(3.0);
        if !board.contains(pos) || !viewport.surface.rect().contains(pos) {
            return None;
        }
        let cells = viewport.in_world(pos).to_vec2() / self.size;
        Some(self.grid.index(
            (cells.x as u32).min(self.grid.cols - 1),
            (cells.y as u32).min(self.grid.rows - 1),
        ))
    }
}
