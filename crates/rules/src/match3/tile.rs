//! Tiles: the pieces that are swapped, are matched and fall.

use super::PlacedFeature;

/// One of the six kinds of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Diamond,
    Shield,
    Bow,
    Dagger,
    GoldenDagger,
    PoisonDagger,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Diamond,
        Self::Shield,
        Self::Bow,
        Self::Dagger,
        Self::GoldenDagger,
        Self::PoisonDagger,
    ];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn is_weapon(self) -> bool {
        !matches!(self, Self::Diamond | Self::Shield)
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.symbol() == symbol)
    }

    pub fn symbol(self) -> char {
        char::from(b'1' + self as u8)
    }
}

/// What a gem does when it is cleared. Any power but `Plain` makes it a special tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Plain,
    Row,
    Column,
    Blast,
    /// Flies to what the goal needs most.
    Flyer,
}

/// What a tile is: a gem with a kind and a power, a prism or treasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Gem(Kind, Power),
    /// Clears a whole kind, and belongs to none.
    Prism,
    /// Cannot be cleared; it leaves at the bottom of its column.
    Treasure,
}

impl Face {
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Gem(kind, _) => Some(kind),
            Self::Prism | Self::Treasure => None,
        }
    }

    pub fn is_special(self) -> bool {
        !matches!(self, Self::Gem(_, Power::Plain) | Self::Treasure)
    }
}

/// The identity of a tile, which stays the same through swaps, falls and reshuffles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileId(pub(super) u32);

/// One tile on the board. Its `rider` is a feature that moves with it, such as a key or a fuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub id: TileId,
    pub face: Face,
    pub rider: Option<PlacedFeature>,
}
