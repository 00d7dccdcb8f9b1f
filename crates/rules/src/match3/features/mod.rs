//! Obstacles and board features. Each is a file with its `RULES`, and a line in the list below.

mod chain;
mod conveyor;
mod crates;
mod fuse;
mod key;
mod lock;
mod poison;
mod portal;
mod urn;
mod veil;

use super::chutes::FallLinks;
use super::{Axis, Board, Cell, Cells, Event, Kind};
use crate::dice::Dice;

/// Declares `Feature` from a list of variants, each with the file that holds its `RULES`.
macro_rules! features {
    ($($variant:ident in $file:ident),+ $(,)?) => {
        /// An obstacle, or another thing on the board that is no tile. After a move they act in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Feature {
            $($variant),+
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn rules(self) -> &'static FeatureRules {
                match self {
                    $(Self::$variant => &$file::RULES),+
                }
            }
        }
    };
}

features! {
    Crate in crates,
    Chain in chain,
    Conveyor in conveyor,
    Poison in poison,
    Key in key,
    Lock in lock,
    Fuse in fuse,
    Portal in portal,
    Urn in urn,
    Veil in veil,
}

/// What part of a cell a feature takes, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellLayer {
    Veil,
    /// Under the tiles.
    Floor,
    /// It fills the cell, in place of a tile.
    Block,
    /// It keeps the cell's tile from moving.
    Hold,
    /// It is part of a tile, and moves and goes with it.
    Rider,
}

impl CellLayer {
    /// How many there are without `Rider`, whose values are kept in the tiles.
    pub(super) const FIXED: usize = 4;

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Block | Self::Hold)
    }

    /// The key of the grid that holds it in a level file.
    pub fn grid(self) -> &'static str {
        match self {
            Self::Veil => "veil",
            Self::Floor => "floor",
            Self::Block => "board",
            Self::Hold | Self::Rider => "marks",
        }
    }
}

/// A cell, and the key of the text that says what is wrong there.
type CellFlaw = (Cell, &'static str);

pub struct FeatureRules {
    /// What a thing is called, by its value. The last name serves for all higher ones.
    pub names: &'static [&'static str],
    pub place: CellLayer,
    /// For the values from 1 up.
    pub symbols: &'static str,
    /// How many of them a level of format 1 may use.
    pub(super) in_format_1: u8,
    /// The key of the goal that asks for all of them to go.
    pub goal: Option<&'static str>,
    /// The value of its image in a mirror. `None` if a board can hold only one of it.
    pub(super) mirrored: fn(u8, Axis) -> Option<u8>,
    /// Finds why it cannot be played on this board with these kinds.
    pub(super) flaw: fn(&Board, &[Kind]) -> Option<CellFlaw>,
    /// A blow lowers its value by one. Any other goes at the first.
    pub(super) has_layers: bool,
    /// Which of its cells a wave strikes. No tile has been cleared yet.
    pub(super) struck: fn(&Board, &WaveHits) -> Cells,
    /// The cell whose rider struck this one from afar.
    pub(super) struck_from: fn(&Board, &WaveHits, Cell) -> Option<Cell>,
    pub(super) after_move: fn(&Board, Aftermath) -> Vec<Event>,
    /// What changes when the player is given so many more moves.
    pub(super) reprieve: fn(&Board, u8) -> Vec<Event>,
    /// Changes where tiles fall.
    pub(super) route: fn(&Board, &mut FallLinks),
    /// Where a flyer could do it harm.
    pub(super) targets: fn(&Board) -> Cells,
    /// Where a flyer goes before any goal.
    pub(super) urgent: fn(&Board) -> Cells,
    /// How much is left to do for its goal, in any unit.
    pub(super) work: fn(&Board) -> u32,
    /// What it costs to have it on the board, in sixteenths of a move.
    pub(super) burden: fn(&Board) -> u32,
}

/// The rules of something that does nothing, for the others to start from.
const INERT: FeatureRules = FeatureRules {
    names: &[],
    place: CellLayer::Block,
    symbols: "",
    in_format_1: 0,
    goal: None,
    mirrored: |value, _| Some(value),
    flaw: |_, _| None,
    has_layers: false,
    struck: |_, _| Cells::NONE,
    struck_from: |_, _, _| None,
    after_move: |_, _| Vec::new(),
    reprieve: |_, _| Vec::new(),
    route: |_, _| {},
    targets: |_| Cells::NONE,
    urgent: |_| Cells::NONE,
    work: |_| 0,
    burden: |_| 0,
};

/// What one wave does.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WaveHits {
    pub matched: Cells,
    /// Those matched, and those that a special reaches.
    pub hit: Cells,
    /// Those whose tiles go.
    pub cleared: Cells,
}

/// What a feature knows once a move's cascade has ended.
pub(super) struct Aftermath<'a> {
    pub was_struck: bool,
    /// `None` for a bot that asks what is certain.
    pub luck: Option<&'a mut Dice>,
}

/// A feature in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedFeature {
    pub feature: Feature,
    /// From 1: its layers, its colour or the like.
    pub value: u8,
}

impl Feature {
    pub fn with(self, value: u8) -> PlacedFeature {
        PlacedFeature { feature: self, value }
    }
}

impl PlacedFeature {
    pub fn from_symbol(grid: &str, symbol: char) -> Option<Self> {
        let mut of_grid = Feature::ALL
            .iter()
            .filter(|feature| feature.rules().place.grid() == grid);
        of_grid.find_map(|feature| Some(feature.with(feature.rules().symbols.find(symbol)? as u8 + 1)))
    }

    pub fn symbol(self) -> char {
        self.feature.rules().symbols.as_bytes()[usize::from(self.value) - 1].into()
    }

    pub fn name(self) -> &'static str {
        let names = self.feature.rules().names;
        names[usize::from(self.value).min(names.len()) - 1]
    }

    pub fn place(self) -> CellLayer {
        self.feature.rules().place
    }

    pub(super) fn blows_needed(self) -> u8 {
        if self.feature.rules().has_layers { self.value } else { 1 }
    }

    /// What a blow leaves of it.
    pub fn worn(self) -> Option<Self> {
        (self.blows_needed() > 1).then(|| self.feature.with(self.value - 1))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features(u32);

impl Features {
    pub(super) fn on(board: &Board) -> Self {
        let mut features = Self::default();
        for &feature in Feature::ALL.iter().filter(|&&feature| !board.of(feature).is_empty()) {
            features.insert(feature);
        }
        features
    }

    pub(super) fn insert(&mut self, feature: Feature) {
        self.0 |= 1 << feature as u32;
    }

    pub fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Feature> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let feature = Feature::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*feature)
        })
    }
}

/// Counts the cells, and again for each side that lies on an edge, where few runs pass.
fn hard_to_reach(cells: Cells, board: &Board) -> u32 {
    let floor = board.floor();
    let inside_across = floor.left() & floor.right();
    let inside_down = floor.up() & floor.down();
    let corners = cells - inside_across - inside_down;
    cells.len() + (cells - inside_across).len() + (cells - inside_down).len() + corners.len()
}
