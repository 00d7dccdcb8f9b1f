//! The classic cut: rows and columns, with a knob on every inner edge.

use crate::dice::Dice;
use crate::jigsaw::pieces::Point;
use crate::jigsaw::pieces::cut::graph::{Graph, Line};
use crate::jigsaw::pieces::cut::knob::Knob;
use crate::jigsaw::pieces::cut::{CutLayout, UncutPicture};

/// How far a corner may stray from the grid along each axis. With the limits in `Knob::new`,
/// this keeps two sockets of one piece well apart.
const CORNER_PLAY: f32 = 0.035;
/// No outline leaves its cell by more than this.
const OVERHANG: f32 = 0.33;

pub(super) fn lay(uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
    let grid = uncut.grid;
    let mut corners = Vec::new();
    let mut rightward = Vec::new();
    let mut downward = Vec::new();
    for (col, row) in uncut.crossings().cells() {
        let is_inner_col = (1..grid.cols).contains(&col);
        let is_inner_row = (1..grid.rows).contains(&row);
        let mut play = |is_inner| {
            if is_inner {
                dice.between(-CORNER_PLAY, CORNER_PLAY)
            } else {
                0.0
            }
        };
        corners.push(uncut.at(col as f32, row as f32) + Point::new(play(is_inner_col), play(is_inner_row)));
        let side = if (col + row).is_multiple_of(2) { 1.0 } else { -1.0 };
        rightward.push(is_inner_row.then(|| Knob::new(dice, side)));
        downward.push(is_inner_col.then(|| Knob::new(dice, side)));
    }
    let mut graph = Graph::new(corners, uncut.cells());
    for edge in &mut graph.edges {
        let [from, to] = edge.corners;
        let knobs = if to == from + 1 { &rightward } else { &downward };
        edge.line = knobs[from as usize].map_or(Line::Straight, Line::Knob);
    }
    CutLayout {
        graph,
        centres: grid
            .cells()
            .map(|(col, row)| uncut.at(col as f32 + 0.5, row as f32 + 0.5))
            .collect(),
        half_extent: uncut.cell * 0.5 + Point::new(OVERHANG, OVERHANG),
        figures: Vec::new(),
    }
}
