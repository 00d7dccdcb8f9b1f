//! The pentagons of a Cairo pavement.
//!
//! Every other crossing of the grid is drawn out into a short slanting edge, which gives a fifth side
//! to two of the cells around it. The slant changes from row to row, so each cell gains one.

use crate::dice::Dice;
use crate::jigsaw::pieces::cut::graph::Graph;
use crate::jigsaw::pieces::cut::{CutLayout, UncutPicture, interlock};

/// How far each end of a slanting edge lies from its crossing along each axis, in cells.
const SLANT: f32 = 0.24;

pub(super) fn lay(uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
    let grid = uncut.grid;
    let crossings = uncut.crossings();
    // Which way the edge's lower end lies: to the right, to the left, or nowhere if there is none.
    let lean = |(col, row): (u32, u32)| {
        let is_inner = (1..grid.cols).contains(&col) && (1..grid.rows).contains(&row);
        (is_inner && (col + row) % 2 == 0).then_some(if row % 2 == 0 { 1.0 } else { -1.0 })
    };
    // Each crossing has an upper and a lower end. One that is not drawn out uses only the first.
    let ends = |(col, row): (u32, u32)| {
        let (across, down) = lean((col, row)).map_or((0.0, 0.0), |lean| (lean * SLANT, SLANT));
        [-1.0, 1.0].map(|end| uncut.at(col as f32 + end * across, row as f32 + end * down))
    };
    let piece = |cell: [usize; 4]| {
        let mut ring = Vec::new();
        for (nth, crossing) in cell.into_iter().enumerate() {
            let upper = 2 * crossing;
            let lower = 2 * crossing + 1;
            let leans_right = lean(crossings.col_row(crossing)).map(|lean: f32| lean > 0.0);
            match (nth, leans_right) {
                (_, None) | (2, Some(true)) | (3, Some(false)) => ring.push(upper),
                (0, Some(true)) | (1, Some(false)) => ring.push(lower),
                (1, Some(true)) | (2, Some(false)) => ring.extend([upper, lower]),
                (_, Some(_)) => ring.extend([lower, upper]),
            }
        }
        ring
    };
    let mut graph = Graph::new(crossings.cells().flat_map(ends).collect(), uncut.cells().map(piece));
    interlock::add_knobs(&mut graph, interlock::EVEN, dice);
    CutLayout::measured(graph)
}
