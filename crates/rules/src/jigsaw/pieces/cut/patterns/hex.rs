//! A honeycomb: rows of hexagons, each half a piece to the side of the last.

use crate::dice::Dice;
use crate::jigsaw::Grid;
use crate::jigsaw::pieces::cut::graph::Graph;
use crate::jigsaw::pieces::cut::{CutLayout, UncutPicture, interlock};

/// How far the line between two rows goes up and down, in cells.
const ZIGZAG: f32 = 0.175;

pub(super) fn lay(uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
    let Grid { cols, rows } = uncut.grid;
    // Each line between rows bends twice for each piece.
    let bends = Grid {
        cols: 2 * cols,
        rows: rows + 1,
    };
    let last = bends.cols - 1;
    let corner = |(bend, line): (u32, u32)| {
        let across = match bend {
            0 => 0.0,
            _ if bend == last => cols as f32,
            _ => bend as f32 / 2.0 + 0.25,
        };
        let zigzag = match (bend + line) % 2 {
            _ if line == 0 || line == rows => 0.0,
            0 => -ZIGZAG,
            _ => ZIGZAG,
        };
        uncut.at(across, line as f32 + zigzag)
    };
    let piece = |(col, row): (u32, u32)| {
        let middle = 2 * col + row % 2;
        let left = middle.saturating_sub(1);
        let right = (middle + 1).min(last);
        let along = |line: u32| {
            let is_straight = line == 0 || line == rows;
            let is_corner = move |bend: &u32| !is_straight || [left, right].contains(bend);
            (left..=right)
                .filter(is_corner)
                .map(move |bend| bends.index(bend, line))
        };
        along(row).chain(along(row + 1).rev()).collect::<Vec<_>>()
    };
    let mut graph = Graph::new(bends.cells().map(corner).collect(), uncut.grid.cells().map(piece));
    interlock::add_knobs(&mut graph, interlock::EVEN, dice);
    CutLayout::measured(graph)
}
