//! No rows, and no two pieces alike: each is the ground nearest to one of many scattered sites.

use super::sites::Sites;
use super::{Blank, Layout, interlock, voronoi};
use crate::dice::Dice;

pub(super) fn lay(blank: Blank, dice: &mut Dice) -> Layout {
    let mut sites = Sites::new(blank);
    sites.scatter(blank.grid.count(), |_| true, dice);
    let mut graph = voronoi::mesh(&sites, 0).into_graph();
    interlock::add_knobs(&mut graph, interlock::BY_HAND, dice);
    Layout::measured(graph)
}
