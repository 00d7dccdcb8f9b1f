//! Plays the guardians' tricks. A guardian is always on the right side.

use super::fighter::Attempt;
use super::{Cause, Duel, Episode, Side, Trick};
use crate::match3::{Cell, CellLayer, Cells, Event, Feature, PlacedFeature};

const CRATES_AT_ONCE: usize = 2;
const MAX_CRATES: usize = 6;
/// The moves, of both sides, that a new fuse burns for.
const FUSE_MOVES: u8 = 7;

impl Duel {
    fn trick(&self) -> Option<Trick> {
        self.guardian.map(|guardian| guardian.trick)
    }

    /// How many turns the guardian will end before its next trick, if its trick comes now and then.
    pub fn turns_to_trick(&self) -> Option<u8> {
        self.trick()?.interval()?;
        Some(self.turns_to_trick)
    }

    pub(super) fn is_locked(&self) -> bool {
        !self.game.board.of(Feature::Lock).is_empty()
    }

    pub(super) fn turns_weapon_back(&self, at: Cell) -> bool {
        self.game.board.of(Feature::Portal).contains(at)
    }

    /// Lets the crates or the poison that are left on the board do their work.
    pub(super) fn take_toll(&mut self) -> Option<Episode> {
        let trick = self.trick().filter(|_| self.winner.is_none())?;
        let (feature, on, attempt) = match trick {
            Trick::Crates => (Feature::Crate, Side::Right, Attempt::Shield(trick.toll())),
            Trick::Poison => (Feature::Poison, Side::Left, Attempt::Wound(trick.toll())),
            Trick::Lock | Trick::Conveyor | Trick::Fuse | Trick::Portals => return None,
        };
        let mut episode = Episode::new(Side::Right, Cause::Toll(trick));
        for at in self.game.board.of(feature).iter() {
            self.attempt(on, attempt, Some(at), &mut episode);
        }
        (!episode.impacts.is_empty()).then_some(episode)
    }

    /// Wounds the player for each fuse that has burnt down in `events`, and clears the tiles that carried them.
    pub(super) fn blow_up(&mut self, events: &[Event]) -> Option<Episode> {
        let blown = events.iter().filter_map(|event| match *event {
            Event::Blew { at, .. } => Some(at),
            _ => None,
        });
        let blown: Cells = blown.collect();
        if blown.is_empty() || self.winner.is_some() {
            return None;
        }
        let mut episode = Episode::new(Side::Right, Cause::Toll(Trick::Fuse));
        for at in blown.iter() {
            self.attempt(Side::Left, Attempt::Wound(Trick::Fuse.toll()), Some(at), &mut episode);
        }
        self.sweep(blown, &mut episode);
        Some(episode)
    }

    /// Counts a turn of the guardian, and plays its trick if that is due and there is room for it.
    pub(super) fn play_trick(&mut self) -> Option<Episode> {
        let trick = self.trick().filter(|_| self.winner.is_none())?;
        let interval = trick.interval()?;
        self.turns_to_trick -= 1;
        if self.turns_to_trick > 0 {
            return None;
        }
        self.turns_to_trick = interval;
        let mut episode = Episode::new(Side::Right, Cause::Trick(trick));
        match trick {
            Trick::Crates => {
                let room = MAX_CRATES.saturating_sub(self.game.board.of(Feature::Crate).len() as usize);
                for _ in 0..CRATES_AT_ONCE.min(room) {
                    self.place(Feature::Crate.with(1), &mut episode);
                }
            }
            Trick::Lock if self.is_locked() => {
                episode.cause = Cause::Toll(trick);
                self.sweep(self.game.board.of(Feature::Key), &mut episode);
            }
            Trick::Lock => {
                // A lock without its key could never be opened.
                if self.place(Feature::Key.with(1), &mut episode) {
                    self.place(Feature::Lock.with(1), &mut episode);
                }
            }
            Trick::Poison => _ = self.place(Feature::Poison.with(1), &mut episode),
            Trick::Conveyor => self.sweep(self.game.board.of(Feature::Conveyor), &mut episode),
            Trick::Fuse => _ = self.place(Feature::Fuse.with(FUSE_MOVES), &mut episode),
            Trick::Portals => {}
        }
        (!episode.events.is_empty()).then_some(episode)
    }

    /// Puts a feature on a random plain tile away from the edges, where it can be reached. False if there is no such tile.
    fn place(&mut self, placed_feature: PlacedFeature, episode: &mut Episode) -> bool {
        let game = &mut self.game;
        let floor = game.board.floor();
        let free = game.board.plain_tiles() & floor.left() & floor.right() & floor.up() & floor.down();
        let Some(at) = free.iter().nth(game.feature_dice.below(free.len() as usize)) else {
            return false;
        };
        let event = match placed_feature.layer() {
            CellLayer::Rider => Event::Changed { at, placed_feature },
            _ => Event::Spread {
                from: at,
                at,
                placed_feature,
            },
        };
        game.features.insert(placed_feature.feature);
        game.board.happen(event, &mut episode.events);
        true
    }
}
