//! What a Quest level asks for, and how much of it is left.

use super::{Board, Event, Face, Feature, Kind};

/// One thing that a level asks for. The level is won when all its goals are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score(u32),
    Collect(Kind, u32),
    Treasure,
    /// No cell may be left with this feature.
    Clear(Feature),
}

/// The score so far, and how many tiles of each kind have been cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Winnings {
    pub score: u64,
    /// The time that is won in a rush.
    pub seconds: u32,
    collected: [u32; 6],
}

impl Winnings {
    pub(super) fn collect(&mut self, face: Face) {
        if let Some(kind) = face.kind() {
            self.collected[kind.index()] = self.collected[kind.index()].saturating_add(1);
        }
    }

    /// Counts the points, the time or the cleared tile of an event, so that a view can count along with its animation.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Scored { points, .. } => self.score += u64::from(points),
            Event::TimeWon { seconds, .. } => self.seconds += seconds,
            Event::Cleared { tile, .. } => self.collect(tile.face),
            _ => {}
        }
    }
}

impl Goal {
    /// How many points, tiles or cells the goal still asks for. It is zero when the goal is met.
    pub fn remaining(self, board: &Board, tally: &Winnings) -> u32 {
        match self {
            Self::Score(target) => u64::from(target).saturating_sub(tally.score) as u32,
            Self::Collect(kind, count) => count.saturating_sub(tally.collected[kind.index()]),
            Self::Treasure => board.treasure().len(),
            Self::Clear(feature) => board.of(feature).len(),
        }
    }
}
