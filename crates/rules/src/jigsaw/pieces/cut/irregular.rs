//! No rows, and no two pieces alike: each is the ground nearest to one of many scattered sites.

use super::sites::VoronoiSites;
use super::{CutLayout, UncutPicture, interlock, voronoi};
use crate::dice::Dice;

pub(super) fn lay(blank: UncutPicture, dice: &mut Dice) -> CutLayout {
    let mut sites = VoronoiSites::new(blank);
    sites.scatter(blank.grid.count(), |_| true, dice);
    let mut graph = voronoi::mesh(&sites, 0).into_graph();
    interlock::add_knobs(&mut graph, interlock::BY_HAND, dice);
    CutLayout::measured(graph)
}
