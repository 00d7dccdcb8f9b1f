//! The irregular cut, with no rows and no two pieces alike. Each piece is the area nearest to one of many scattered
//! sites.

use crate::dice::Dice;
use crate::jigsaw::pieces::cut::sites::VoronoiSites;
use crate::jigsaw::pieces::cut::{CutLayout, UncutPicture, interlock, voronoi};

pub(super) fn lay(uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
    super::first_sound(|| lay_once(uncut, dice))
}

fn lay_once(uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
    let mut sites = VoronoiSites::new(uncut);
    sites.scatter(uncut.grid.count(), |_| true, dice);
    let mut graph = voronoi::mesh(&sites, 0).into_graph();
    interlock::add_knobs(&mut graph, interlock::BY_HAND, dice);
    CutLayout::measured(graph)
}
