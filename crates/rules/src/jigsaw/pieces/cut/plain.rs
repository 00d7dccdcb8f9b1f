//! Equal rectangles, whose shapes give no help.

use super::graph::Graph;
use super::{CutLayout, UncutPicture};

pub(super) fn lay(blank: UncutPicture) -> CutLayout {
    let corners = blank
        .crossings()
        .cells()
        .map(|(col, row)| blank.at(col as f32, row as f32));
    CutLayout::measured(Graph::new(corners.collect(), blank.cells()))
}
