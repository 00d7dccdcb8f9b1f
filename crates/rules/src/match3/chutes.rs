//! The paths along which tiles fall and slide. No path leads in a circle, so every board settles.

use super::{Board, Cell, Cells, Features, Ground};

/// Holds, for each cell, the cell that its tile falls into next.
pub(super) struct FallLinks([Option<Cell>; 256]);

impl FallLinks {
    /// The links of a board without portals: tiles fall straight down, and across holes.
    fn down(board: &Board) -> Self {
        let mut links = Self([None; 256]);
        for cell in places(board).iter() {
            let mut below = (cell.y() + 1..board.height()).map(|y| Cell::new(cell.x(), y));
            links.0[cell.index()] = below.find(|&next| board.ground(next) != Ground::Hole);
        }
        links
    }

    /// Makes tiles fall from `from` into `to`. No other cell feeds `to` after that.
    pub fn divert(&mut self, from: Cell, to: Cell) {
        for link in self.0.iter_mut().filter(|link| **link == Some(to)) {
            *link = None;
        }
        self.0[from.index()] = Some(to);
    }

    fn next(&self, cell: Cell) -> Option<Cell> {
        self.0[cell.index()]
    }
}

fn places(board: &Board) -> Cells {
    board
        .cells()
        .filter(|&cell| board.ground(cell) != Ground::Hole)
        .collect()
}

/// One path along which tiles fall: a column, unless portals divert it. New tiles enter at its first cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chute {
    pub cells: Vec<Cell>,
    pub set: Cells,
}

/// All the chutes of a board, with the cells where tiles may slide between them and where treasure leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chutes {
    pub(super) all: Vec<Chute>,
    /// For each cell, its chute's index.
    owners: [u8; 256],
    /// The cells into which a tile may slide from the upper left, and from the upper right.
    pub(super) slopes: [Cells; 2],
    /// The cells in which treasure leaves the board.
    pub exits: Cells,
}

impl Chutes {
    /// Works out the chutes of a board. The error is a cell that tiles would fall through for ever.
    pub(super) fn new(board: &Board) -> Result<Self, Cell> {
        let mut links = FallLinks::down(board);
        for feature in Features::on(board).iter() {
            (feature.rules().route)(board, &mut links);
        }
        let mut unreached = places(board);
        let tops = unreached - links.0.into_iter().flatten().collect();
        let mut all = Vec::new();
        let mut owners = [0; 256];
        for (index, top) in tops.iter().enumerate() {
            let cells: Vec<Cell> = std::iter::successors(Some(top), |&cell| links.next(cell)).collect();
            for &cell in &cells {
                owners[cell.index()] = index as u8;
                unreached.remove(cell);
            }
            all.push(Chute {
                set: cells.iter().copied().collect(),
                cells,
            });
        }
        match unreached.iter().next() {
            Some(cell) => Err(cell),
            None => Ok(Self {
                all,
                owners,
                slopes: slopes(board, &links),
                exits: exits(board, &links),
            }),
        }
    }

    pub(super) fn holding(&self, cell: Cell) -> &Chute {
        &self.all[usize::from(self.owners[cell.index()])]
    }

    /// The cells that a new tile passes on its way to `cell`, and `cell` itself.
    pub fn way_to(&self, cell: Cell) -> &[Cell] {
        let cells = &self.holding(cell).cells;
        &cells[..cells.len() - self.beyond(cell).len()]
    }

    /// The cells that a tile in `cell` has yet to fall through.
    pub(super) fn beyond(&self, cell: Cell) -> &[Cell] {
        self.holding(cell)
            .cells
            .rsplit(|&other| other == cell)
            .next()
            .unwrap_or_default()
    }
}

/// The cells in which treasure leaves: the lowest floor cell of each column, unless tiles fall on from there into
/// another.
fn exits(board: &Board, links: &FallLinks) -> Cells {
    let lowest = |x| {
        (0..board.height())
            .rev()
            .map(|y| Cell::new(x, y))
            .find(|&cell| board.floor().contains(cell))
    };
    let is_end = |&cell: &Cell| links.next(cell).is_none_or(|next| board.ground(next) == Ground::Stone);
    (0..board.width()).filter_map(lowest).filter(is_end).collect()
}

/// The cells into which a tile may slide, from the upper left and from the upper right. Every diagonal step down is
/// allowed, except those by which a tile could come back to where it was.
fn slopes(board: &Board, links: &FallLinks) -> [Cells; 2] {
    let mut slopes = [Cells::NONE; 2];
    let can_rise = board
        .cells()
        .any(|cell| links.next(cell).is_some_and(|next| next.y() <= cell.y()));
    for to in board.floor().iter() {
        for (side, dx) in [(0, -1), (1, 1)] {
            let Some(from) = to.offset(dx, -1).filter(|&from| board.floor().contains(from)) else {
                continue;
            };
            if !can_rise || !reachable(to, links, slopes).contains(from) {
                slopes[side].insert(to);
            }
        }
    }
    slopes
}

fn reachable(start: Cell, links: &FallLinks, [from_left, from_right]: [Cells; 2]) -> Cells {
    let mut reached = Cells::NONE;
    let mut front = Cells::only(start);
    while !front.is_empty() {
        reached |= front;
        let fallen: Cells = front.iter().filter_map(|cell| links.next(cell)).collect();
        let slid = (front.down().right() & from_left) | (front.down().left() & from_right);
        front = (fallen | slid) - reached;
    }
    reached
}
