//! A level together with the mode that it is played in, and when such a game is over.

use std::sync::Arc;
use std::time::Duration;

use super::{Game, Level, Mode, RulesEdition, Rush, Status, Winnings};

/// A mode, and the level as that mode plays it. Every deal of one game shares them.
#[derive(Clone, Debug)]
pub struct GameSetup {
    pub mode: Mode,
    pub level: Arc<Level>,
}

impl GameSetup {
    pub fn new(mode: Mode, level: Level) -> Self {
        Self {
            level: Arc::new(mode.adapt(level)),
            mode,
        }
    }

    /// Whether this is a saved game of a built-in level as it once was. A new game gets today's level.
    pub fn is_outdated(&self) -> bool {
        let is_built_in_quest = !self.mode.is_classic() && !matches!(self.mode, Mode::Custom(_));
        let is_of_format_1 = self.level.edition() == RulesEdition::First;
        (is_built_in_quest && is_of_format_1) || self.mode != self.mode.successor()
    }

    pub fn has_goal(&self) -> bool {
        !self.level.goals.is_empty()
    }

    /// The length of a game against the clock, once `winnings` are won.
    pub fn time_limit(&self, winnings: &Winnings) -> Option<Duration> {
        match self.level.rush {
            Some(rules) => Some(Rush::new(rules).length(winnings.seconds)),
            None => self.mode.time_limit(),
        }
    }

    pub fn is_against_clock(&self) -> bool {
        self.time_limit(&Winnings::default()).is_some()
    }

    pub fn is_over(&self, game: &Game, elapsed: Duration) -> bool {
        let is_out_of_time = self.time_limit(game.tally()).is_some_and(|limit| elapsed >= limit);
        game.status() != Status::Playing || is_out_of_time
    }
}
