//! The plain cut: equal rectangles, whose shapes give no help.

use crate::dice::Dice;
use crate::jigsaw::pieces::cut::graph::Graph;
use crate::jigsaw::pieces::cut::{CutLayout, UncutPicture};

pub(super) fn lay(uncut: UncutPicture, _: &mut Dice) -> CutLayout {
    let corners = uncut
        .crossings()
        .cells()
        .map(|(col, row)| uncut.at(col as f32, row as f32));
    CutLayout::measured(Graph::new(corners.collect(), uncut.cells()))
}
