//! A rush is a game against the clock, in which quick moves multiply the points and special tiles win time. The rules
//! keep no clock: each move is told the time at which it is made.

use std::time::Duration;

use super::event::Log;
use super::{Cell, Event, Game, Move, Refusal, UnmatchedSwap};

const MOVES_PER_MULTIPLIER: u32 = 4;
const MAX_MULTIPLIER: u32 = 5;
/// Each wave of a cascade leaves this much longer for the next move, as the player has to wait for it.
const TIME_PER_WAVE: Duration = Duration::from_millis(600);
/// The number of tiles that become special for the closing blast.
pub(super) const CLOSING_CHARGES: u32 = 5;

/// The `[rush]` table of a level file. All values are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RushRules {
    pub seconds: u32,
    /// A move that follows the last one within this time adds to the streak.
    pub quick: u32,
    /// The time that each special tile wins when it is made.
    pub time_won: u32,
}

/// The state of a rush: its rules, and the player's streak of quick moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rush {
    rules: RushRules,
    streak: u32,
    /// The time on the game's clock at which the streak ends.
    streak_ends: Duration,
}

impl Rush {
    pub(super) fn new(rules: RushRules) -> Self {
        Self {
            rules,
            streak: 0,
            streak_ends: Duration::ZERO,
        }
    }

    /// The rush as it stands at this time, when its streak may have ended.
    pub fn at(self, clock: Duration) -> Self {
        if clock > self.streak_ends {
            Self::new(self.rules)
        } else {
            self
        }
    }

    /// The number of quick moves in a row.
    pub fn streak(self) -> u32 {
        self.streak
    }

    pub fn multiplier(self) -> u32 {
        (1 + self.streak / MOVES_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    /// How much of the time for the next quick move is left, from 0 to 1.
    pub fn share_of_time_left(self, clock: Duration) -> f32 {
        (self.streak_ends.saturating_sub(clock).as_secs_f32() / self.rules.quick as f32).min(1.0)
    }

    /// The length of the game once these seconds are won.
    pub fn length(self, seconds_won: u32) -> Duration {
        Duration::from_secs((self.rules.seconds + seconds_won).into())
    }
}

impl Game {
    pub fn rush(&self) -> Option<Rush> {
        self.rush
    }

    /// Plays a move of a rush that is made at this time on the game's clock, and returns the number of waves.
    pub fn play_at(&mut self, made: Move, clock: Duration, log: &mut impl Log) -> Result<u32, Refusal> {
        if let Some(refusal) = self.refusal(made) {
            return Err(refusal);
        }
        if let Some(rush) = &mut self.rush {
            rush.streak = rush.at(clock).streak + 1;
        }
        let waves = self.play(made, UnmatchedSwap::Refuse, log)?;
        if let Some(rush) = &mut self.rush {
            rush.streak_ends = clock + Duration::from_secs(rush.rules.quick.into()) + TIME_PER_WAVE * waves;
        }
        Ok(waves)
    }

    /// Wins time for a special tile that was made. All that is won adds at most half to the game's length.
    pub(super) fn win_time(&mut self, at: Cell, log: &mut impl Log) {
        let Some(Rush { rules, .. }) = self.rush else { return };
        let seconds = rules.time_won.min(rules.seconds / 2 - self.winnings.seconds);
        if seconds > 0 {
            self.winnings.seconds += seconds;
            log.record(Event::TimeWon { at, seconds });
        }
    }
}
