//! After each move a conveyor carries its tiles one cell on, and from its end back to its start.

use super::Feature::Conveyor;
use super::{CellLayer, FeatureRules, INERT};
use crate::match3::{Axis, Board, Cell, Cells, Event};

pub static RULES: FeatureRules = FeatureRules {
    names: &["conveyor"],
    layer: CellLayer::Floor,
    symbols: ">v<^",
    mirrored,
    flaw: |board, _| Some((junction(board)?, "flaw-conveyors-meet")),
    after_move: |board, _| carry(board),
    ..INERT
};

const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn mirrored(value: u8, axis: Axis) -> Option<u8> {
    let (dx, dy) = STEPS[usize::from(value - 1)];
    let image = if axis == Axis::Across { (-dx, dy) } else { (dx, -dy) };
    Some(STEPS.iter().position(|&step| step == image)? as u8 + 1)
}

/// The next cell on the belt, or `None` at the belt's end.
fn ahead(cell: Cell, board: &Board) -> Option<Cell> {
    let (dx, dy) = STEPS[usize::from(board.placed_feature(Conveyor, cell)?.value - 1)];
    cell.offset(dx, dy).filter(|&next| board.of(Conveyor).contains(next))
}

fn feeders(cell: Cell, board: &Board) -> impl Iterator<Item = Cell> {
    let beside = Cells::only(cell).neighbours() & board.of(Conveyor);
    beside.iter().filter(move |&other| ahead(other, board) == Some(cell))
}

/// Finds a cell that two conveyors feed. If there is none, every belt is a line or a ring.
fn junction(board: &Board) -> Option<Cell> {
    board.of(Conveyor).iter().find(|&cell| feeders(cell, board).count() > 1)
}

fn start_of_line(cell: Cell, board: &Board) -> Cell {
    std::iter::successors(Some(cell), |&cell| feeders(cell, board).next())
        .last()
        .unwrap_or(cell)
}

/// The events that move every loose cell's tile one step along its belt. Tiles pass under whatever is solid.
fn carry(board: &Board) -> Vec<Event> {
    let loose = board.loose();
    let next = |cell| ahead(cell, board).unwrap_or_else(|| start_of_line(cell, board));
    let carried = |from| {
        let mut to = next(from);
        while !loose.contains(to) {
            to = next(to);
        }
        Event::Carried {
            from,
            to,
            tile: board.tile(from),
        }
    };
    (board.of(Conveyor) & loose).iter().map(carried).collect()
}
