//! The jigsaw's rules, in both styles.

mod cutter;
mod grid;
mod likeness;
pub mod pieces;
mod tiles;

pub use cutter::{Cutter, Design};
pub use grid::Grid;
pub use likeness::Looks;
pub use tiles::{Tiles, TooPlain, shuffled};

use super::rounds::Undoable;
use pieces::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Tiles,
    Pieces,
}

impl Style {
    pub fn max_maxn(self) -> u32 {
        match self {
            Self::Tiles => 40,
            Self::Pieces => 120,
        }
    }
}

/// One deal of a jigsaw.
#[derive(Clone, Debug, PartialEq)]
pub enum Jigsaw {
    Tiles(Tiles),
    Pieces(Table),
}

impl Jigsaw {
    pub fn as_tiles(&mut self) -> Option<&mut Tiles> {
        if let Self::Tiles(tiles) = self { Some(tiles) } else { None }
    }

    pub fn as_table(&mut self) -> Option<&mut Table> {
        if let Self::Pieces(table) = self { Some(table) } else { None }
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Tiles(tiles) => tiles.is_won(),
            Self::Pieces(table) => table.is_won(),
        }
    }

    pub fn moves_made(&self) -> u32 {
        match self {
            Self::Tiles(tiles) => tiles.moves_made(),
            Self::Pieces(table) => table.moves_made(),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Tiles(tiles) => tiles.progress(),
            Self::Pieces(table) => table.progress(),
        }
    }

    fn style(&self) -> &dyn Undoable {
        match self {
            Self::Tiles(tiles) => tiles,
            Self::Pieces(table) => table,
        }
    }

    fn style_mut(&mut self) -> &mut dyn Undoable {
        match self {
            Self::Tiles(tiles) => tiles,
            Self::Pieces(table) => table,
        }
    }
}

impl Undoable for Jigsaw {
    fn can_undo(&self) -> bool {
        self.style().can_undo()
    }

    fn can_redo(&self) -> bool {
        self.style().can_redo()
    }

    fn undo(&mut self) {
        self.style_mut().undo();
    }

    fn redo(&mut self) {
        self.style_mut().redo();
    }

    fn forget_redo(&mut self) {
        self.style_mut().forget_redo();
    }
}
