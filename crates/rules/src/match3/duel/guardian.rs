//! The six guardians, one at the end of each chapter.

use super::DuelPower;
use crate::match3::bot::Bot;
use crate::match3::campaign::Chapter;

/// What a guardian does with its chapter's feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Crates appear. Each that stands gives the guardian armour after its turn.
    Crates,
    /// A lock and its key appear. While the lock stands, the player's diamonds charge the guardian. She takes
    /// the key back when the trick is next due.
    Lock,
    /// Poison appears, and spreads. Each patch wounds the player after the guardian's turn.
    Poison,
    /// The guardian takes the tiles on the conveyor.
    Conveyor,
    /// A fuse appears. If it burns down, it wounds the player.
    Fuse,
    /// Every weapon that is cleared on a portal hits the player.
    Portals,
}

impl Trick {
    /// The armour of one crate, or the wounds of one patch of poison or one fuse.
    pub fn toll(self) -> i32 {
        match self {
            Self::Crates | Self::Poison => 1,
            Self::Fuse => 10,
            Self::Lock | Self::Conveyor | Self::Portals => 0,
        }
    }

    /// After how many of the guardian's turns the trick comes again. `None` for one that is always at work.
    pub fn interval(self) -> Option<u8> {
        match self {
            Self::Crates | Self::Lock | Self::Poison | Self::Conveyor => Some(3),
            Self::Fuse => Some(2),
            Self::Portals => None,
        }
    }
}

/// How the guardian of a chapter fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guardian {
    pub health: i32,
    pub bot: Bot,
    /// The guardian's own power, which the player wins by beating it.
    pub power: DuelPower,
    pub trick: Trick,
}

impl Guardian {
    pub fn of(chapter: Chapter) -> Self {
        let (health, bot, power, trick) = match chapter {
            Chapter::Orchard => (65, Bot::Greedy, DuelPower::Harvest, Trick::Crates),
            Chapter::Mine => (80, Bot::Greedy, DuelPower::Pickaxe, Trick::Lock),
            Chapter::Winter => (95, Bot::Greedy, DuelPower::Venom, Trick::Poison),
            Chapter::Workshop => (105, Bot::Greedy, DuelPower::WindUp, Trick::Conveyor),
            Chapter::Festival => (140, Bot::Greedy, DuelPower::Firework, Trick::Fuse),
            Chapter::Observatory => (100, Bot::Best, DuelPower::Eclipse, Trick::Portals),
        };
        Self {
            health,
            bot,
            power,
            trick,
        }
    }
}
