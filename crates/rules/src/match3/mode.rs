//! The modes in which match-3 can be played.

use std::time::Duration;

use jiff::civil::Date;

use super::duel::Opponent;
use super::{Level, campaign};

/// What the player chose to play: a Classic mode, a Quest mode without a goal, one particular level, or a duel.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Endless,
    ThirtyMoves,
    TwoMinutes,
    /// Endless play with special tiles, in stages.
    QuestEndless,
    /// A rush against the clock.
    QuestTwoMinutes,
    /// Quest's endless game without stages. Only saved games and records have this mode.
    EarlierEndless,
    /// Quest's two-minute game without a rush. Only saved games and records have this mode.
    EarlierTwoMinutes,
    /// A built-in Quest level, by name.
    Level(String),
    Daily(Date),
    /// A player's own level, by the hash of its text.
    Custom(String),
    Duel(Opponent),
}

impl Mode {
    pub const CLASSIC: [Self; 3] = [Self::Endless, Self::ThirtyMoves, Self::TwoMinutes];

    pub fn is_classic(&self) -> bool {
        Self::CLASSIC.contains(self)
    }

    pub fn is_endless(&self) -> bool {
        matches!(self, Self::Endless | Self::QuestEndless | Self::EarlierEndless)
    }

    /// The mode in which a new game is dealt, in place of a game of this one.
    pub fn successor(&self) -> Self {
        match self {
            Self::EarlierEndless => Self::QuestEndless,
            Self::EarlierTwoMinutes => Self::QuestTwoMinutes,
            mode => mode.clone(),
        }
    }

    pub(super) fn time_limit(&self) -> Option<Duration> {
        matches!(self, Self::TwoMinutes | Self::EarlierTwoMinutes).then_some(Duration::from_mins(2))
    }

    /// The level as this mode plays it. Only `ThirtyMoves` changes it, by setting a move limit.
    pub fn adapt(&self, level: Level) -> Level {
        if *self == Self::ThirtyMoves {
            level.with_move_limit(30)
        } else {
            level
        }
    }
}

impl From<campaign::BuiltInLevel> for Mode {
    fn from(level: campaign::BuiltInLevel) -> Self {
        Self::Level(level.name.into())
    }
}
