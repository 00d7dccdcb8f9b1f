//! What cleared tiles do to the fighters.

use super::fighter::Attempt;
use super::{Duel, DuelPower, Episode, Gauges, Impact, Side};
use crate::match3::turn::{Foresight, Trigger, Turn};
use crate::match3::{Cell, Cells, Event, Feature, Kind, Tile};

/// The charge, armour, wounds or poison that one tile of a kind is worth.
pub fn strength_of(kind: Kind) -> i32 {
    match kind {
        Kind::Diamond | Kind::Bow | Kind::Dagger => 1,
        Kind::Shield | Kind::PoisonDagger | Kind::GoldenDagger => 2,
    }
}

impl Duel {
    /// Clears these cells for the episode's side, with the cascade that follows.
    pub(super) fn sweep(&mut self, cells: Cells, episode: &mut Episode) {
        let was_locked = self.is_locked();
        let mut events = Vec::new();
        let mut turn = Turn::new(Foresight::Whole);
        self.game.cascade(Trigger::Lit(cells), &mut turn, &mut events);
        self.count(events, was_locked, episode);
    }

    /// Adds events of the board to the episode, with what their tiles do. `was_locked` tells whether a guardian's lock
    /// stood before them.
    pub(super) fn count(&mut self, mut events: Vec<Event>, was_locked: bool, episode: &mut Episode) {
        // A duel has no score.
        events.retain(|event| !matches!(event, Event::Scored { .. }));
        let mut is_locked = was_locked;
        for &event in &events {
            match event {
                Event::Cleared { at, tile } => self.count_tile(at, tile, is_locked, episode),
                Event::Worn { placed_feature, .. } if placed_feature.feature == Feature::Lock => is_locked = false,
                _ => {}
            }
        }
        episode.events.append(&mut events);
    }

    fn count_tile(&mut self, at: Cell, tile: Tile, is_locked: bool, episode: &mut Episode) {
        let Some(kind) = tile.face.kind() else { return };
        let mover = episode.side;
        let strength = strength_of(kind);
        let is_doubled = self.fighters[mover].is_under(DuelPower::Firework);
        let harm = if is_doubled { 2 * strength } else { strength };
        let victim = if self.turns_weapon_back(at) {
            Side::Left
        } else {
            mover.other()
        };
        let (on, attempt) = match kind {
            Kind::Diamond if is_locked => (Side::Right, Attempt::Charge(strength)),
            Kind::Diamond => (mover, Attempt::Charge(strength)),
            Kind::Shield => (mover, Attempt::Shield(strength)),
            Kind::Bow => (victim, Attempt::Pierce(harm)),
            Kind::Dagger | Kind::GoldenDagger => (victim, Attempt::Wound(harm)),
            Kind::PoisonDagger => (victim, Attempt::Poison(harm)),
        };
        let change = self.fighters[on].change_by(attempt);
        let from = Some(at);
        let tile = Some(tile);
        self.take(Impact { on, change, from, tile }, episode);
    }

    pub(super) fn attempt(&mut self, on: Side, attempt: Attempt, from: Option<Cell>, episode: &mut Episode) {
        let change = self.fighters[on].change_by(attempt);
        self.take(
            Impact {
                on,
                change,
                from,
                tile: None,
            },
            episode,
        );
    }

    pub(super) fn change(&mut self, on: Side, change: Gauges, episode: &mut Episode) {
        self.take(
            Impact {
                on,
                change,
                from: None,
                tile: None,
            },
            episode,
        );
    }

    /// Every change to a fighter goes through here. The first fighter to run out of health loses, and nothing counts
    /// after that.
    fn take(&mut self, impact: Impact, episode: &mut Episode) {
        if self.winner.is_some() {
            return;
        }
        self.fighters[impact.on].gauges += impact.change;
        if self.fighters[impact.on].gauges.health == 0 {
            self.winner = Some(impact.on.other());
        }
        episode.impacts.push(impact);
    }
}
