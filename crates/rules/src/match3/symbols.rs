//! Writes a board in the symbols of a level file.

use super::{Board, Cell, Face, Ground, PlacedFeature, Power};

impl Power {
    const MARKS: [(Self, char); 4] = [
        (Self::Row, '-'),
        (Self::Column, '|'),
        (Self::Blast, '+'),
        (Self::Flyer, '^'),
    ];

    pub fn from_mark(symbol: char) -> Option<Self> {
        Self::MARKS
            .into_iter()
            .find(|&(_, mark)| mark == symbol)
            .map(|(power, _)| power)
    }

    pub(super) fn mark(self) -> Option<char> {
        Self::MARKS
            .into_iter()
            .find(|&(power, _)| power == self)
            .map(|(_, mark)| mark)
    }
}

impl Board {
    /// The rows of the `board` grid, top first.
    pub fn rows(&self) -> Vec<String> {
        self.rows_of("board", |cell| match self.face(cell) {
            Some(Face::Gem(kind, _)) => Some(kind.symbol()),
            Some(Face::Prism) => Some('*'),
            Some(Face::Treasure) => Some('t'),
            None => match self.ground(cell) {
                Ground::Floor => Some('_'),
                Ground::Stone => Some('#'),
                Ground::Hole => None,
            },
        })
    }

    pub fn mark_rows(&self) -> Vec<String> {
        self.rows_of("marks", |cell| match self.face(cell) {
            Some(Face::Gem(_, power)) => power.mark(),
            _ => None,
        })
    }

    pub fn veil_rows(&self) -> Vec<String> {
        self.rows_of("veil", |_| None)
    }

    /// The rows of the grid with this key. `other` gives the symbol of a cell that has no feature in that grid.
    fn rows_of(&self, grid: &str, other: impl Fn(Cell) -> Option<char>) -> Vec<String> {
        let symbol = |cell| {
            let placed_feature = self
                .placed_features(cell)
                .find(|placed_feature| placed_feature.layer().grid() == grid);
            placed_feature
                .map(PlacedFeature::symbol)
                .or_else(|| other(cell))
                .unwrap_or('.')
        };
        (0..self.height())
            .map(|y| (0..self.width()).map(|x| symbol(Cell::new(x, y))).collect())
            .collect()
    }
}
