//! The powers that diamonds charge. A fighter has one, and may use it before any move.

use super::fighter::Attempt;
use super::{Duel, Episode, Gauges};
use crate::match3::Kind;

/// A fighter's power. Everyone has the first two, and each of the others is won from a guardian.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DuelPower {
    Bolt,
    /// Heals, and cures all poison.
    Mend,
    /// Clears every plain dagger.
    Harvest,
    /// Breaks all of the opponent's armour, and then wounds.
    Pickaxe,
    Venom,
    /// The fighter moves once more before the turn passes.
    WindUp,
    /// The weapons of the next move count double.
    Firework,
    /// Nothing harms the fighter until their next turn.
    Eclipse,
}

impl DuelPower {
    pub const ALL: [Self; 8] = [
        Self::Bolt,
        Self::Mend,
        Self::Harvest,
        Self::Pickaxe,
        Self::Venom,
        Self::WindUp,
        Self::Firework,
        Self::Eclipse,
    ];

    /// The name under which the power is stored.
    pub fn name(self) -> &'static str {
        [
            "bolt", "mend", "harvest", "pickaxe", "venom", "windup", "firework", "eclipse",
        ][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|power| power.name() == name)
    }

    /// The diamonds that charge it.
    pub fn cost(self) -> i32 {
        match self {
            Self::Firework => 6,
            Self::Bolt | Self::Mend | Self::Pickaxe | Self::Venom => 10,
            Self::WindUp | Self::Eclipse => 11,
            Self::Harvest => 14,
        }
    }

    /// The wounds, healing or poison of a power that has such a figure.
    pub fn strength(self) -> i32 {
        match self {
            Self::Bolt => 15,
            Self::Mend => 10,
            Self::Pickaxe => 12,
            Self::Venom => 19,
            Self::Harvest | Self::WindUp | Self::Firework | Self::Eclipse => 0,
        }
    }
}

impl Duel {
    pub(super) fn unleash(&mut self, episode: &mut Episode) {
        let user = episode.side;
        let opponent = user.other();
        let power = self.fighters[user].power;
        let mut spent = Gauges {
            charge: -power.cost(),
            ..Gauges::default()
        };
        if power == DuelPower::Mend {
            spent.poison = -self.fighters[user].gauges.poison;
        }
        self.change(user, spent, episode);
        match power {
            DuelPower::Bolt => self.attempt(opponent, Attempt::Wound(power.strength()), None, episode),
            DuelPower::Mend => self.attempt(user, Attempt::Heal(power.strength()), None, episode),
            DuelPower::Harvest => self.sweep(self.game.board.of_kind(Kind::Dagger), episode),
            DuelPower::Pickaxe => {
                let wounds = self.fighters[opponent].gauges.armour + power.strength();
                self.attempt(opponent, Attempt::Wound(wounds), None, episode);
            }
            DuelPower::Venom => self.attempt(opponent, Attempt::Poison(power.strength()), None, episode),
            DuelPower::WindUp | DuelPower::Firework | DuelPower::Eclipse => {
                self.fighters[user].is_power_in_effect = true;
            }
        }
    }
}
