//! Special tiles: which shapes make them, and what they and their pairs do.

use super::cells::MAX_SIDE;
use super::runs::Run;
use super::{Board, Cell, Cells, Effect, Face, Kind, Power, Swap};

impl Effect {
    /// What a special tile does by itself. A prism that is set off takes the commonest kind.
    pub(super) fn of_single(face: Face, board: &Board) -> Option<Self> {
        match face {
            Face::Gem(_, Power::Row) => Some(Self::Row),
            Face::Gem(_, Power::Column) => Some(Self::Column),
            Face::Gem(_, Power::Blast) => Some(Self::Blast),
            Face::Prism => Kind::ALL.into_iter().rev().max_by_key(|&kind| board.of_kind(kind).len()).map(Self::Kind),
            Face::Gem(_, Power::Plain) | Face::Treasure => None,
        }
    }

    /// What these two do when swapped together, if they need no run.
    pub(super) fn of_pair(one: Face, other: Face) -> Option<Self> {
        use Power::{Blast, Column, Plain, Row};
        match (one, other) {
            (Face::Prism, Face::Prism) => Some(Self::Everything),
            (Face::Prism, Face::Gem(kind, power)) | (Face::Gem(kind, power), Face::Prism) => Some(match power {
                Plain => Self::Kind(kind),
                Row | Column => Self::KindToLines(kind),
                Blast => Self::KindToBlasts(kind),
            }),
            (Face::Gem(_, one), Face::Gem(_, other)) => match (one, other) {
                (Plain, _) | (_, Plain) => None,
                (Blast, Blast) => Some(Self::BigBlast),
                (Blast, _) | (_, Blast) => Some(Self::WideCross),
                _ => Some(Self::Cross),
            },
            (Face::Treasure, _) | (_, Face::Treasure) => None,
        }
    }

    pub(super) fn reach(self, at: Cell, board: &Board) -> Cells {
        let around = |x, y| Cells::around(at, x, y);
        let reach = match self {
            Self::Row => around(MAX_SIDE, 0),
            Self::Column => around(0, MAX_SIDE),
            Self::Blast => around(1, 1),
            Self::Cross => around(MAX_SIDE, 0) | around(0, MAX_SIDE),
            Self::WideCross => around(MAX_SIDE, 1) | around(1, MAX_SIDE),
            Self::BigBlast => around(2, 2),
            Self::Kind(kind) | Self::KindToLines(kind) | Self::KindToBlasts(kind) => board.of_kind(kind),
            Self::Everything => board.floor(),
        };
        reach & board.floor()
    }

    /// The effect that each tile in reach takes on, for the pairs that convert a kind.
    pub(super) fn passed_on(self, at: Cell) -> Option<Self> {
        match self {
            Self::KindToLines(_) if (at.x() + at.y()).is_multiple_of(2) => Some(Self::Row),
            Self::KindToLines(_) => Some(Self::Column),
            Self::KindToBlasts(_) => Some(Self::Blast),
            _ => None,
        }
    }
}

/// The special tiles that these runs earn, one for each group of crossing runs. Each appears
/// where the player moved a tile if it can, and otherwise at the crossing or the middle.
pub(super) fn earned(runs: &[Run], swap: Option<Swap>, board: &Board) -> Vec<(Cell, Face)> {
    let mut specials = Vec::new();
    let mut left = runs.to_vec();
    while let Some(mut longest) = left.pop() {
        let (mut cells, mut crossing) = (longest.cells(), None);
        while let Some(index) = left.iter().position(|run| !(run.cells() & cells).is_empty()) {
            let run = left.remove(index);
            crossing = crossing.or((run.cells() & cells).iter().next());
            cells |= run.cells();
            longest = if run.len > longest.len { run } else { longest };
        }
        let Some(kind) = board.kind(longest.start) else { continue };
        let face = match longest {
            Run { len: 5.., .. } => Face::Prism,
            _ if crossing.is_some() => Face::Gem(kind, Power::Blast),
            Run { len: 4, across: true, .. } => Face::Gem(kind, Power::Row),
            Run { len: 4, across: false, .. } => Face::Gem(kind, Power::Column),
            _ => continue,
        };
        // A chained tile survives its run, so its cell has no room.
        let free = cells - board.held();
        let wishes = [swap.map(|swap| swap.to), swap.map(|swap| swap.from), crossing, Some(longest.middle())];
        let mut places = wishes.into_iter().flatten().chain(free.iter());
        specials.extend(places.find(|&cell| free.contains(cell)).map(|cell| (cell, face)));
    }
    specials
}
