//! Equal rectangles, whose shapes give no help.

use super::graph::Graph;
use super::{Blank, Layout};

pub(super) fn lay(blank: Blank) -> Layout {
    let corners = blank.crossings().cells().map(|(col, row)| blank.at(col as f32, row as f32));
    Layout::measured(Graph::new(corners.collect(), blank.cells()))
}
