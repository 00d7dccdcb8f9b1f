//! What lies where.

use super::event::Log;
use super::{Cell, Cells, Event, Face, Kind, Tile};

/// Something that fills a cell and never moves. Tiles fall past it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Stone,
    Hole,
    Crate { layers: u8 },
    Poison,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    tiles: [Option<Tile>; 256],
    // These four sets index `tiles`, and `put` and `take` keep them in step with it.
    kinds: [Cells; 6],
    specials: Cells,
    prisms: Cells,
    treasure: Cells,
    /// The cells that are neither stones nor holes.
    floor: Cells,
    stones: Cells,
    /// Entry `n` holds the crates with more than `n` layers.
    crates: [Cells; 3],
    poison: Cells,
    chains: Cells,
    veil: Cells,
}

impl Board {
    pub(super) fn empty(width: u8, height: u8) -> Self {
        let mut board = Self {
            width,
            height,
            tiles: [None; 256],
            kinds: [Cells::NONE; 6],
            specials: Cells::NONE,
            prisms: Cells::NONE,
            treasure: Cells::NONE,
            floor: Cells::NONE,
            stones: Cells::NONE,
            crates: [Cells::NONE; 3],
            poison: Cells::NONE,
            chains: Cells::NONE,
            veil: Cells::NONE,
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
        self.cells().find(|&cell| self.tile(cell).is_some_and(|tile| tile.id == id))
    }

    pub fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        let layers = self.crates.iter().filter(|layer| layer.contains(cell)).count() as u8;
        if self.stones.contains(cell) {
            Some(Obstacle::Stone)
        } else if !self.floor.contains(cell) {
            Some(Obstacle::Hole)
        } else if self.poison.contains(cell) {
            Some(Obstacle::Poison)
        } else {
            (layers > 0).then_some(Obstacle::Crate { layers })
        }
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

    pub(super) fn specials(&self) -> Cells {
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

    pub(super) fn crates(&self) -> Cells {
        self.crates[0]
    }

    pub(super) fn crate_layers(&self) -> u32 {
        self.crates.iter().map(|layer| layer.len()).sum()
    }

    pub(super) fn poison(&self) -> Cells {
        self.poison
    }

    pub fn chains(&self) -> Cells {
        self.chains
    }

    pub fn veil(&self) -> Cells {
        self.veil
    }

    /// The cells whose tiles can fall and be swapped.
    pub fn loose(&self) -> Cells {
        self.floor - self.crates[0] - self.poison - self.chains
    }

    /// The lowest floor cell of each column, where treasure leaves.
    pub fn exits(&self) -> Cells {
        let lowest = |x| (0..self.height).rev().map(|y| Cell::new(x, y)).find(|&cell| self.floor.contains(cell));
        (0..self.width).filter_map(lowest).collect()
    }

    pub(super) fn put(&mut self, cell: Cell, tile: Tile) {
        self.take(cell);
        self.tiles[cell.index()] = Some(tile);
        self.set_of(tile.face).insert(cell);
        if tile.face.is_special() {
            self.specials.insert(cell);
        }
    }

    pub(super) fn take(&mut self, cell: Cell) -> Option<Tile> {
        let tile = self.tiles[cell.index()].take()?;
        self.set_of(tile.face).remove(cell);
        if tile.face.is_special() {
            self.specials.remove(cell);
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

    pub(super) fn put_obstacle(&mut self, cell: Cell, obstacle: Obstacle) {
        match obstacle {
            Obstacle::Stone => {
                self.floor.remove(cell);
                self.stones.insert(cell);
            }
            Obstacle::Hole => self.floor.remove(cell),
            Obstacle::Crate { layers } => {
                self.crates.iter_mut().take(layers.into()).for_each(|layer| layer.insert(cell));
            }
            Obstacle::Poison => self.poison.insert(cell),
        }
    }

    pub(super) fn put_chain(&mut self, cell: Cell) {
        self.chains.insert(cell);
    }

    pub(super) fn put_veil(&mut self, cells: Cells) {
        self.veil = cells & self.floor;
    }

    /// Every change during play goes through here, so the log cannot differ from what happened.
    #[inline]
    pub(super) fn happen(&mut self, event: Event, log: &mut impl Log) {
        self.apply(&event);
        log.record(event);
    }

    #[inline]
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::WaveBegan(_) | Event::Scored { .. } | Event::Fired { .. } => {}
            Event::Swapped(swap) => {
                if let (Some(moved), Some(other)) = (self.tile(swap.from), self.tile(swap.to)) {
                    self.put(swap.to, moved);
                    self.put(swap.from, other);
                }
            }
            Event::Cleared { at, .. } | Event::Delivered { at, .. } => {
                self.take(at);
            }
            Event::Made { at, tile } | Event::Entered { at, tile, .. } | Event::Placed { at, tile } => {
                self.put(at, tile);
            }
            Event::Fell { from, to } => {
                if let Some(tile) = self.take(from) {
                    self.put(to, tile);
                }
            }
            Event::Cracked(at) => {
                if let Some(layer) = self.crates.iter_mut().rfind(|layer| layer.contains(at)) {
                    layer.remove(at);
                }
            }
            Event::Unchained(at) => self.chains.remove(at),
            Event::Cured(at) => self.poison.remove(at),
            Event::Unveiled(at) => self.veil.remove(at),
            Event::Poisoned { at, .. } => {
                self.take(at);
                self.poison.insert(at);
            }
        }
    }

    /// Each row in the symbols of a level file's `board`, top first.
    pub fn rows(&self) -> Vec<String> {
        self.rows_of(|cell| match (self.face(cell), self.obstacle(cell)) {
            (Some(Face::Gem(kind, _)), _) => kind.symbol(),
            (Some(Face::Prism), _) => '*',
            (Some(Face::Treasure), _) => 't',
            (None, Some(Obstacle::Stone)) => '#',
            (None, Some(Obstacle::Poison)) => 'p',
            (None, Some(Obstacle::Crate { layers })) => char::from(b'w' + layers),
            (None, Some(Obstacle::Hole) | None) => '.',
        })
    }

    /// Each row in the symbols of a level file's `marks`.
    pub fn mark_rows(&self) -> Vec<String> {
        use super::Power::{Blast, Column, Row};
        self.rows_of(|cell| match self.face(cell) {
            _ if self.chains.contains(cell) => 'c',
            Some(Face::Gem(_, Row)) => '-',
            Some(Face::Gem(_, Column)) => '|',
            Some(Face::Gem(_, Blast)) => '+',
            _ => '.',
        })
    }

    /// Each row in the symbols of a level file's `veil`.
    pub fn veil_rows(&self) -> Vec<String> {
        self.rows_of(|cell| if self.veil.contains(cell) { 'v' } else { '.' })
    }

    fn rows_of(&self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.height).map(|y| (0..self.width).map(|x| symbol(Cell::new(x, y))).collect()).collect()
    }
}
