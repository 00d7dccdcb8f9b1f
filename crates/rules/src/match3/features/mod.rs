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

/// The part of a cell that a feature takes. The layers are listed from the bottom up.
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
    /// The number of layers without `Rider`, whose values are kept in the tiles.
    pub(super) const FIXED: usize = 4;

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Block | Self::Hold)
    }

    /// The key of the grid that holds this layer in a level file.
    pub fn grid(self) -> &'static str {
        match self {
            Self::Veil => "veil",
            Self::Floor => "floor",
            Self::Block => "board",
            Self::Hold | Self::Rider => "marks",
        }
    }
}

/// A cell in which a feature is wrongly placed, and the key of the text that says what is wrong there.
type CellFlaw = (Cell, &'static str);

/// All that the engine knows about one feature: how it is written, how it acts and how bots weigh it.
pub struct FeatureRules {
    /// The feature's name for each of its values. The last name serves for all higher values.
    pub names: &'static [&'static str],
    pub layer: CellLayer,
    /// The feature's symbols in a level file, for the values from 1 up.
    pub symbols: &'static str,
    /// The value that the editor offers first.
    pub usual_value: u8,
    /// How many of those symbols a level of format 1 may use.
    pub(super) symbols_in_format_1: u8,
    /// The key of the goal that asks for the board to be cleared of this feature.
    pub goal: Option<&'static str>,
    /// Gives the value of the feature's mirror image, or `None` if a board can hold that value only once.
    pub(super) mirrored: fn(u8, Axis) -> Option<u8>,
    /// Finds why the feature cannot be played on this board with these kinds.
    pub(super) flaw: fn(&Board, &[Kind]) -> Option<CellFlaw>,
    /// Whether a blow only lowers the value by one. A feature without layers goes at the first blow.
    pub(super) has_layers: bool,
    /// Gives the cells in which a wave strikes the feature. It is called before any tile is cleared.
    pub(super) struck: fn(&Board, &WaveHits) -> Cells,
    /// Gives the cell whose rider struck the feature from afar, as a key strikes its lock.
    pub(super) struck_from: fn(&Board, &WaveHits, Cell) -> Option<Cell>,
    pub(super) after_move: fn(&Board, Aftermath) -> Vec<Event>,
    /// Gives what changes when the player gets this many more moves after a loss.
    pub(super) reprieve: fn(&Board, u8) -> Vec<Event>,
    /// Changes where tiles fall.
    pub(super) route: fn(&Board, &mut FallLinks),
    /// Gives the cells in which a flyer could harm the feature.
    pub(super) targets: fn(&Board) -> Cells,
    /// Gives the cells that a flyer goes to before any goal.
    pub(super) urgent: fn(&Board) -> Cells,
    /// Tells a bot how much is left to do for the feature's goal, in any unit.
    pub(super) work: fn(&Board) -> u32,
    /// Tells a bot what it costs to have the feature on the board, in sixteenths of a move.
    pub(super) burden: fn(&Board) -> u32,
}

/// The rules of something that does nothing, for the others to start from.
const INERT: FeatureRules = FeatureRules {
    names: &[],
    layer: CellLayer::Block,
    symbols: "",
    usual_value: 1,
    symbols_in_format_1: 0,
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

/// The cells that one wave matches, hits and clears. Each feature works out from them where it is struck.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WaveHits {
    pub matched: Cells,
    /// The matched cells, and those that a special tile reaches.
    pub hit: Cells,
    /// The cells whose tiles are removed.
    pub cleared: Cells,
}

/// What a feature knows once a move's cascade has ended.
pub(super) struct Aftermath<'a> {
    pub was_struck: bool,
    /// The dice for what the feature does by chance. `None` for a bot that asks what is certain.
    pub feature_dice: Option<&'a mut Dice>,
}

/// A feature as it lies in one cell, with its value there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedFeature {
    pub feature: Feature,
    /// The feature's layers, colour, direction or the like, counted from 1.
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
            .filter(|feature| feature.rules().layer.grid() == grid);
        of_grid.find_map(|feature| Some(feature.with(feature.rules().symbols.find(symbol)? as u8 + 1)))
    }

    pub fn symbol(self) -> char {
        self.feature.rules().symbols.as_bytes()[usize::from(self.value) - 1].into()
    }

    pub fn name(self) -> &'static str {
        let names = self.feature.rules().names;
        names[usize::from(self.value).min(names.len()) - 1]
    }

    pub fn layer(self) -> CellLayer {
        self.feature.rules().layer
    }

    pub(super) fn blows_needed(self) -> u8 {
        if self.feature.rules().has_layers { self.value } else { 1 }
    }

    /// What a blow leaves of the feature, or `None` if the blow removes it.
    pub fn worn(self) -> Option<Self> {
        (self.blows_needed() > 1).then(|| self.feature.with(self.value - 1))
    }
}

/// A set of features, one bit each.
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

/// Measures how hard these cells are to clear. Each cell counts once, and more if it lies on an edge or in a corner,
/// where few runs pass.
fn hard_to_reach(cells: Cells, board: &Board) -> u32 {
    let floor = board.floor();
    let inside_across = floor.left() & floor.right();
    let inside_down = floor.up() & floor.down();
    let corners = cells - inside_across - inside_down;
    cells.len() + (cells - inside_across).len() + (cells - inside_down).len() + corners.len()
}
