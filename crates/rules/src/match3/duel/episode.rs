//! What happens in a duel, told in episodes that a view shows one after another.

use super::{DuelPower, Gauges, Side, Trick};
use crate::match3::{Cell, Cells, Event, Kind, Move, Tile};

/// What an episode is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Move(Move),
    Power(DuelPower),
    /// The side's own poison turns to wounds.
    Poison,
    /// A guardian plays its trick.
    Trick(Trick),
    /// What a trick has put on the board is still there, and costs the player.
    Toll(Trick),
}

/// One change to one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impact {
    pub on: Side,
    pub change: Gauges,
    /// The cell that it comes from, if it comes from the board.
    pub from: Option<Cell>,
    /// The cleared tile that causes it, if one does.
    pub tile: Option<Tile>,
}

/// One thing that a side did or suffered, with all that it did to the board and the fighters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    pub side: Side,
    pub cause: Cause,
    pub events: Vec<Event>,
    pub impacts: Vec<Impact>,
    /// Whether the side moves again after this move.
    pub earns_move: bool,
}

impl Episode {
    pub(super) fn new(side: Side, cause: Cause) -> Self {
        Self {
            side,
            cause,
            events: Vec::new(),
            impacts: Vec::new(),
            earns_move: false,
        }
    }

    /// Adds a later episode of the same side and turn, so that this one tells what both did to the fighters.
    pub fn absorb(&mut self, later: &Self) {
        self.impacts.extend(&later.impacts);
        self.earns_move = later.earns_move;
    }

    /// The sum of the changes to each side.
    pub fn changes(&self) -> [Gauges; 2] {
        let mut changes = [Gauges::default(); 2];
        for impact in &self.impacts {
            changes[impact.on] += impact.change;
        }
        changes
    }

    /// The part of the side's own changes that comes from weapons which a portal has turned on it.
    pub fn backfire(&self) -> Gauges {
        let mut backfire = Gauges::default();
        for impact in self.impacts.iter().filter(|impact| impact.on == self.side) {
            let kind = impact.tile.and_then(|tile| tile.face.kind());
            if kind.is_some_and(Kind::is_weapon) {
                backfire += impact.change;
            }
        }
        backfire
    }
}

/// The least that a move will do, whatever falls afterwards: all that its first wave does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub made: Move,
    pub cleared: Cells,
    pub changes: [Gauges; 2],
    pub backfire: Gauges,
    pub earns_move: bool,
    pub wins: bool,
}
