//! Special tiles: which shapes make them, and what they and their pairs do.

use super::cells::MAX_SIDE;
use super::runs::{Run, whole_squares};
use super::{Board, Cell, Cells, Effect, Face, Kind, Power, Swap};

impl Effect {
    /// What a special tile does by itself. A prism that is set off takes the commonest kind.
    pub(super) fn of_single(face: Face, board: &Board) -> Option<Self> {
        match face {
            Face::Gem(_, Power::Plain) | Face::Treasure => None,
            Face::Gem(_, power) => Some(Self::of_power(power)),
            Face::Prism => Kind::ALL
                .into_iter()
                .rev()
                .max_by_key(|&kind| board.of_kind(kind).len())
                .map(Self::Kind),
        }
    }

    /// The effect of a gem's power. `Power::Plain` hits only its own cell, as a flyer with no load does when it lands.
    pub(super) fn of_power(power: Power) -> Self {
        match power {
            Power::Plain => Self::Dart,
            Power::Row => Self::Row,
            Power::Column => Self::Column,
            Power::Blast => Self::Blast,
            Power::Flyer => Self::Flyer,
        }
    }

    /// The effect of swapping these two tiles with each other. Returns `None` if they are no pair, and so need a run.
    pub(super) fn of_pair(one: Face, other: Face) -> Option<Self> {
        use Power::{Blast, Column, Flyer, Plain, Row};
        match (one, other) {
            (Face::Prism, Face::Prism) => Some(Self::Everything),
            (Face::Prism, Face::Gem(kind, power)) | (Face::Gem(kind, power), Face::Prism) => Some(match power {
                Plain => Self::Kind(kind),
                Row | Column => Self::KindToLines(kind),
                Blast => Self::KindToBlasts(kind),
                Flyer => Self::KindToFlyers(kind),
            }),
            (Face::Gem(_, one), Face::Gem(_, other)) => match (one, other) {
                (Plain, _) | (_, Plain) => None,
                (Flyer, Flyer) => Some(Self::Flock),
                (Flyer, load) | (load, Flyer) => Some(Self::Airlift(load)),
                (Blast, Blast) => Some(Self::BigBlast),
                (Blast, _) | (_, Blast) => Some(Self::WideCross),
                _ => Some(Self::Cross),
            },
            (Face::Treasure, _) | (_, Face::Treasure) => None,
        }
    }

    /// The kind of tile that a prism's effect takes. Other effects have none.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Kind(kind) | Self::KindToLines(kind) | Self::KindToBlasts(kind) | Self::KindToFlyers(kind) => {
                Some(kind)
            }
            _ => None,
        }
    }

    pub(super) fn reach(self, at: Cell, board: &Board) -> Cells {
        let around = |x, y| Cells::around(at, x, y);
        let reach = match self {
            Self::Row => around(MAX_SIDE, 0),
            Self::Column => around(0, MAX_SIDE),
            Self::Blast => around(1, 1),
            Self::Flyer | Self::Flock | Self::Airlift(_) => around(1, 0) | around(0, 1),
            Self::Dart => Cells::only(at),
            Self::Cross => around(MAX_SIDE, 0) | around(0, MAX_SIDE),
            Self::WideCross => around(MAX_SIDE, 1) | around(1, MAX_SIDE),
            Self::BigBlast => around(2, 2),
            Self::Kind(kind) | Self::KindToLines(kind) | Self::KindToBlasts(kind) | Self::KindToFlyers(kind) => {
                board.of_kind(kind)
            }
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
            Self::KindToFlyers(_) => Some(Self::Flyer),
            _ => None,
        }
    }

    /// The power carried by each flyer that this effect sends off.
    pub(super) fn flights(self) -> impl Iterator<Item = Power> {
        match self {
            Self::Flyer => std::iter::repeat_n(Power::Plain, 1),
            Self::Flock => std::iter::repeat_n(Power::Plain, 3),
            Self::Airlift(load) => std::iter::repeat_n(load, 1),
            _ => std::iter::repeat_n(Power::Plain, 0),
        }
    }
}

/// The special tiles that these matches earn: one for each group of crossing runs, and one for each square
/// that is no part of those. `squares` holds their top left corners.
pub(super) fn earned(runs: &[Run], squares: Cells, swap: Option<Swap>, board: &Board) -> Vec<(Cell, Face)> {
    let mut specials = Vec::new();
    let mut rewarded = Cells::NONE;
    let mut left = runs.to_vec();
    while let Some(mut longest) = left.pop() {
        let mut cells = longest.cells();
        let mut crossing = None;
        while let Some(index) = left.iter().position(|run| !(run.cells() & cells).is_empty()) {
            let run = left.remove(index);
            crossing = crossing.or((run.cells() & cells).iter().next());
            cells |= run.cells();
            longest = if run.len > longest.len { run } else { longest };
        }
        let Some(kind) = board.kind(longest.start) else {
            continue;
        };
        let face = match longest {
            Run { len: 5.., .. } => Face::Prism,
            _ if crossing.is_some() => Face::Gem(kind, Power::Blast),
            Run {
                len: 4, across: true, ..
            } => Face::Gem(kind, Power::Row),
            Run {
                len: 4, across: false, ..
            } => Face::Gem(kind, Power::Column),
            _ => continue,
        };
        rewarded |= cells;
        let place = birthplace(cells, swap, [crossing, Some(longest.middle())], board);
        specials.extend(place.map(|cell| (cell, face)));
    }
    for corner in squares.iter() {
        let cells = whole_squares(Cells::only(corner));
        if !(cells & rewarded).is_empty() {
            continue;
        }
        if let Some(kind) = board.kind(corner) {
            rewarded |= cells;
            let place = birthplace(cells, swap, [corner.offset(0, 1), None], board);
            specials.extend(place.map(|cell| (cell, Face::Gem(kind, Power::Flyer))));
        }
    }
    specials
}

/// Chooses the one of `cells` in which a new special tile appears. That is where the player moved a tile if it can be,
/// and otherwise the first of `others` that is free, or else any free cell.
fn birthplace(cells: Cells, swap: Option<Swap>, others: [Option<Cell>; 2], board: &Board) -> Option<Cell> {
    // A chained tile survives its match, so its cell has no room.
    let free = cells - board.held();
    let wishes = [swap.map(|swap| swap.to), swap.map(|swap| swap.from)]
        .into_iter()
        .chain(others);
    wishes.flatten().chain(free.iter()).find(|&cell| free.contains(cell))
}
