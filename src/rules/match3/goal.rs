//! What a Quest level asks for, and how much of it is left.

use super::{Board, Event, Face, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score(u32),
    Collect(Kind, u32),
    Crates,
    Chains,
    Poison,
    Treasure,
    Picture,
}

/// What has been won so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    collected: [u32; 6],
}

impl Tally {
    pub(super) fn collect(&mut self, face: Face) {
        if let Some(kind) = face.kind() {
            self.collected[kind.index()] = self.collected[kind.index()].saturating_add(1);
        }
    }

    /// Lets a view count along with its animation.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Scored { points, .. } => self.score += u64::from(points),
            Event::Cleared { tile, .. } => self.collect(tile.face),
            _ => {}
        }
    }
}

impl Goal {
    /// Zero when the goal is met.
    pub fn remaining(self, board: &Board, tally: &Tally) -> u32 {
        match self {
            Self::Score(target) => u64::from(target).saturating_sub(tally.score) as u32,
            Self::Collect(kind, count) => count.saturating_sub(tally.collected[kind.index()]),
            Self::Crates => board.crates().len(),
            Self::Chains => board.chains().len(),
            Self::Poison => board.poison().len(),
            Self::Treasure => board.treasure().len(),
            Self::Picture => board.veil().len(),
        }
    }
}
