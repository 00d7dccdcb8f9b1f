//! Dealing a puzzle of one design from one picture.

use std::sync::Arc;

use super::pieces::{Cut, Table};
use super::{Grid, Jigsaw, Looks, Style, Tiles, TooPlain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Design {
    pub style: Style,
    pub grid: Grid,
    /// Pieces are dealt in random quarter turns.
    pub has_rotation: bool,
}

impl Design {
    pub fn new(style: Style, picture_size: [u32; 2], maxn: u32, has_rotation: bool) -> Self {
        let grid = Grid::for_picture(picture_size, maxn.min(style.max_maxn()));
        Self { style, grid, has_rotation: has_rotation && style == Style::Pieces }
    }
}

#[derive(Clone, Debug)]
pub struct Cutter {
    design: Design,
    picture_size: [u32; 2],
    /// Only Tiles needs them.
    looks: Option<Arc<Looks>>,
}

impl Cutter {
    pub fn new(design: Design, rgb: &[u8], picture_size: [u32; 2]) -> Self {
        let looks = (design.style == Style::Tiles).then(|| Arc::new(Looks::measure(rgb, picture_size, design.grid)));
        Self { design, picture_size, looks }
    }

    pub fn design(&self) -> Design {
        self.design
    }

    pub fn deal(&self, seed: u64) -> Result<Jigsaw, TooPlain> {
        let Design { grid, has_rotation, .. } = self.design;
        Ok(match &self.looks {
            Some(looks) => Jigsaw::Tiles(Tiles::deal(grid, looks, seed)?),
            None => Jigsaw::Pieces(Table::deal(Arc::new(Cut::new(grid, self.picture_size, seed)), has_rotation)),
        })
    }

    /// `None` unless the design is Tiles and `order` holds each tile once.
    pub fn tiles_in_order(&self, order: Vec<usize>) -> Option<Jigsaw> {
        Tiles::from_order(self.design.grid, self.looks.clone()?, order).map(Jigsaw::Tiles)
    }
}
