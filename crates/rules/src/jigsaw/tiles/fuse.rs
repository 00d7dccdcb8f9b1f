//! Blocks of tiles that stick together. Saved games rely on these rules never changing.

use std::collections::BTreeSet;

use crate::jigsaw::Grid;

/// The slot one step on, if its tile lies one step on in the picture too.
pub(super) fn fitting(grid: Grid, order: &[usize], slot: usize, (dx, dy): (i32, i32)) -> Option<usize> {
    let next = grid.step(slot, dx, dy)?;
    (grid.step(order[slot], dx, dy) == Some(order[next])).then_some(next)
}

/// The slots of the block that holds this one, in reading order.
pub(super) fn block(grid: Grid, order: &[usize], slot: usize) -> Vec<usize> {
    let mut block = BTreeSet::new();
    let mut unchecked = vec![slot];
    while let Some(slot) = unchecked.pop() {
        if block.insert(slot) {
            unchecked.extend(
                Grid::STEPS
                    .into_iter()
                    .filter_map(|step| fitting(grid, order, slot, step)),
            );
        }
    }
    block.into_iter().collect()
}

/// The swaps that shift a block as `from` is shifted to `to`, or as far that way as the board lets it.
pub(super) fn swaps(grid: Grid, mut block: Vec<usize>, [from, to]: [usize; 2]) -> Vec<[usize; 2]> {
    let place = |slot| <[u32; 2]>::from(grid.col_row(slot)).map(u32::cast_signed);
    let last = place(grid.count() - 1);
    let [dx, dy] = [0, 1].map(|axis| {
        let wished = place(to)[axis] - place(from)[axis];
        block
            .iter()
            .map(|&slot| place(slot)[axis])
            .fold(wished, |shift, at| shift.clamp(-at, last[axis] - at))
    });
    if (dx, dy) == (0, 0) {
        return Vec::new();
    }
    // The front goes first, so each displaced tile is handed back through the block to a cell that it left.
    if (dy, dx) > (0, 0) {
        block.reverse();
    }
    block
        .into_iter()
        .filter_map(|slot| Some([slot, grid.step(slot, dx, dy)?]))
        .collect()
}
