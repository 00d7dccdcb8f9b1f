//! The board: which tile and which features lie in each cell, and how an event changes them.

use super::event::Log;
use super::{Cell, CellLayer, Cells, Event, Face, Feature, Kind, PlacedFeature, RulesEdition, Tile};

/// What a cell is made of, which stays the same for a whole game. Only floor can hold a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    Stone,
    Hole,
}

/// The ground, the tile and the features of every cell. During play, only events change a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    edition: RulesEdition,
    tiles: [Option<Tile>; 256],
    // These four sets index `tiles`, and `put` and `take` keep them in step with it.
    kinds: [Cells; 6],
    specials: Cells,
    prisms: Cells,
    treasure: Cells,
    /// The cells that are neither stones nor holes.
    floor: Cells,
    stones: Cells,
    features: [Cells; Feature::ALL.len()],
    /// For each `CellLayer` but `Rider`, the value of the feature in each cell.
    values: [[u8; 256]; CellLayer::FIXED],
    // These two index `features`.
    blocks: Cells,
    held: Cells,
}

impl Board {
    pub(super) fn empty(width: u8, height: u8, edition: RulesEdition) -> Self {
        let mut board = Self {
            width,
            height,
            edition,
            tiles: [None; 256],
            kinds: [Cells::NONE; 6],
            specials: Cells::NONE,
            prisms: Cells::NONE,
            treasure: Cells::NONE,
            floor: Cells::NONE,
            stones: Cells::NONE,
            features: [Cells::NONE; Feature::ALL.len()],
            values: [[0; 256]; CellLayer::FIXED],
            blocks: Cells::NONE,
            held: Cells::NONE,
        };
        board.floor = board.cells().collect();
        board
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    pub fn edition(&self) -> RulesEdition {
        self.edition
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.tiles[cell.index()]
    }

    pub fn face(&self, cell: Cell) -> Option<Face> {
        self.tile(cell).map(|tile| tile.face)
    }

    pub fn kind(&self, cell: Cell) -> Option<Kind> {
        self.face(cell)?.kind()
    }

    pub fn find(&self, id: super::TileId) -> Option<Cell> {
        self.cells()
            .find(|&cell| self.tile(cell).is_some_and(|tile| tile.id == id))
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        if self.floor.contains(cell) {
            Ground::Floor
        } else if self.stones.contains(cell) {
            Ground::Stone
        } else {
            Ground::Hole
        }
    }

    /// The cells that have this feature.
    pub fn of(&self, feature: Feature) -> Cells {
        self.features[feature as usize]
    }

    /// This feature with its value in `cell`, or `None` if the cell does not have it.
    pub fn placed_feature(&self, feature: Feature, cell: Cell) -> Option<PlacedFeature> {
        if !self.features[feature as usize].contains(cell) {
            return None;
        }
        match feature.rules().layer {
            CellLayer::Rider => self.tile(cell)?.rider,
            place => Some(feature.with(self.values[place as usize][cell.index()])),
        }
    }

    pub fn placed_features(&self, cell: Cell) -> impl Iterator<Item = PlacedFeature> {
        Feature::ALL
            .iter()
            .filter_map(move |&feature| self.placed_feature(feature, cell))
    }

    /// Each cell that has this feature, with its value there.
    pub fn values(&self, feature: Feature) -> impl Iterator<Item = (Cell, u8)> {
        self.of(feature)
            .iter()
            .filter_map(move |cell| Some((cell, self.placed_feature(feature, cell)?.value)))
    }

    pub(super) fn cells_with(&self, placed_feature: PlacedFeature) -> Cells {
        self.values(placed_feature.feature)
            .filter(|&(_, value)| value == placed_feature.value)
            .map(|(cell, _)| cell)
            .collect()
    }

    pub(super) fn layers(&self, feature: Feature) -> u32 {
        self.values(feature).map(|(_, layers)| u32::from(layers)).sum()
    }

    pub(super) fn of_kind(&self, kind: Kind) -> Cells {
        self.kinds[kind.index()]
    }

    pub(super) fn gems(&self) -> Cells {
        self.kinds.iter().fold(Cells::NONE, |all, &kind| all | kind)
    }

    pub(super) fn occupied(&self) -> Cells {
        self.gems() | self.prisms | self.treasure
    }

    pub fn specials(&self) -> Cells {
        self.specials
    }

    pub(super) fn prisms(&self) -> Cells {
        self.prisms
    }

    pub fn treasure(&self) -> Cells {
        self.treasure
    }

    pub(super) fn floor(&self) -> Cells {
        self.floor
    }

    pub(super) fn blocks(&self) -> Cells {
        self.blocks
    }

    pub(super) fn held(&self) -> Cells {
        self.held
    }

    /// The cells whose tiles can fall and be swapped.
    pub fn loose(&self) -> Cells {
        self.floor - self.blocks - self.held
    }

    /// The specials that a move can set off where they are.
    pub fn ready_to_fire(&self) -> Cells {
        if self.edition == RulesEdition::Second {
            self.specials - self.held
        } else {
            Cells::NONE
        }
    }

    /// The loose gems that have nothing special about them.
    pub(super) fn plain_tiles(&self) -> Cells {
        let riders = Feature::ALL
            .iter()
            .filter(|feature| feature.rules().layer == CellLayer::Rider);
        riders.fold((self.gems() & self.loose()) - self.specials, |plain, &feature| {
            plain - self.of(feature)
        })
    }

    pub(super) fn put(&mut self, cell: Cell, tile: Tile) {
        self.take(cell);
        self.tiles[cell.index()] = Some(tile);
        self.set_of(tile.face).insert(cell);
        if tile.face.is_special() {
            self.specials.insert(cell);
        }
        if let Some(rider) = tile.rider {
            self.features[rider.feature as usize].insert(cell);
        }
    }

    pub(super) fn take(&mut self, cell: Cell) -> Option<Tile> {
        let tile = self.tiles[cell.index()].take()?;
        self.set_of(tile.face).remove(cell);
        if tile.face.is_special() {
            self.specials.remove(cell);
        }
        if let Some(rider) = tile.rider {
            self.features[rider.feature as usize].remove(cell);
        }
        Some(tile)
    }

    fn set_of(&mut self, face: Face) -> &mut Cells {
        match face {
            Face::Gem(kind, _) => &mut self.kinds[kind.index()],
            Face::Prism => &mut self.prisms,
            Face::Treasure => &mut self.treasure,
        }
    }

    pub(super) fn put_stone(&mut self, cell: Cell) {
        self.floor.remove(cell);
        self.stones.insert(cell);
    }

    pub(super) fn put_hole(&mut self, cell: Cell) {
        self.floor.remove(cell);
    }

    /// Puts a feature in a cell. A rider is part of a tile, so it is ignored if the cell has no tile.
    pub(super) fn put_feature(&mut self, cell: Cell, placed_feature: PlacedFeature) {
        match (placed_feature.layer(), self.tile(cell)) {
            (CellLayer::Rider, Some(tile)) => {
                let rider = Some(placed_feature);
                self.put(cell, Tile { rider, ..tile });
                return;
            }
            (CellLayer::Rider, None) => return,
            (CellLayer::Block, _) => self.blocks.insert(cell),
            (CellLayer::Hold, _) => self.held.insert(cell),
            (CellLayer::Veil | CellLayer::Floor, _) => {}
        }
        self.features[placed_feature.feature as usize].insert(cell);
        self.values[placed_feature.layer() as usize][cell.index()] = placed_feature.value;
    }

    fn take_thing(&mut self, cell: Cell, placed_feature: PlacedFeature) {
        self.features[placed_feature.feature as usize].remove(cell);
        self.values[placed_feature.layer() as usize][cell.index()] = 0;
        if placed_feature.layer().is_solid() {
            self.blocks.remove(cell);
            self.held.remove(cell);
        }
    }

    /// Applies an event and records it. Every change during play goes through here, so the log cannot differ from what
    /// happened.
    #[inline]
    pub(super) fn happen(&mut self, event: Event, log: &mut impl Log) {
        self.apply(&event);
        log.record(event);
    }

    #[inline]
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::WaveBegan(_)
            | Event::Scored { .. }
            | Event::TimeWon { .. }
            | Event::Fired { .. }
            | Event::Flew { .. }
            | Event::Blew { .. } => {}
            Event::Swapped(swap) => {
                if let (Some(moved), Some(other)) = (self.tile(swap.from), self.tile(swap.to)) {
                    self.put(swap.to, moved);
                    self.put(swap.from, other);
                }
            }
            Event::Cleared { at, .. } | Event::Delivered { at, .. } | Event::Carried { to: at, tile: None, .. } => {
                self.take(at);
            }
            Event::Made { at, tile }
            | Event::Entered { at, tile, .. }
            | Event::Placed { at, tile }
            | Event::Charged { at, tile, .. } => {
                self.put(at, tile);
            }
            Event::Fell { from, to } | Event::Slid { from, to } => {
                if let Some(tile) = self.take(from) {
                    self.put(to, tile);
                }
            }
            Event::Worn { at, placed_feature, .. } => match placed_feature.worn() {
                Some(left) => self.put_feature(at, left),
                None => self.take_thing(at, placed_feature),
            },
            Event::Changed { at, placed_feature } => self.put_feature(at, placed_feature),
            Event::Carried {
                to, tile: Some(tile), ..
            } => self.put(to, tile),
            Event::Spread { at, placed_feature, .. } => {
                self.take(at);
                self.put_feature(at, placed_feature);
            }
        }
    }
}
