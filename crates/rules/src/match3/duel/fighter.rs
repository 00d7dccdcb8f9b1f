//! The two sides of a duel, and what each has: health, armour, poison and a power.

use std::ops::{AddAssign, Index, IndexMut};

use super::DuelPower;

pub const MAX_ARMOUR: i32 = 30;

/// One of the two sides. Against a bot or a guardian, the player is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// A fighter's four figures, or a change to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gauges {
    pub health: i32,
    pub armour: i32,
    /// The wounds that are still to come from poison.
    pub poison: i32,
    pub charge: i32,
}

impl AddAssign for Gauges {
    fn add_assign(&mut self, change: Self) {
        self.health += change.health;
        self.armour += change.armour;
        self.poison += change.poison;
        self.charge += change.charge;
    }
}

/// Something that is done to a fighter, before armour and limits are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attempt {
    Wound(i32),
    /// A wound that passes through armour.
    Pierce(i32),
    Poison(i32),
    Shield(i32),
    Charge(i32),
    Heal(i32),
}

/// The state of one side of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub gauges: Gauges,
    pub full_health: i32,
    pub power: DuelPower,
    /// Whether a power that lasts for a while has been used, and has not yet worn off.
    pub is_power_in_effect: bool,
}

impl Fighter {
    pub fn is_charged(self) -> bool {
        self.gauges.charge >= self.power.cost()
    }

    /// Whether the fighter is down to a third of their health.
    pub fn is_ailing(self) -> bool {
        3 * self.gauges.health <= self.full_health
    }

    pub(super) fn is_under(self, power: DuelPower) -> bool {
        self.is_power_in_effect && self.power == power
    }

    /// The change that an attempt makes to this fighter.
    pub(super) fn change_by(self, attempt: Attempt) -> Gauges {
        let now = self.gauges;
        let mut change = Gauges::default();
        match attempt {
            Attempt::Wound(_) | Attempt::Pierce(_) | Attempt::Poison(_) if self.is_under(DuelPower::Eclipse) => {}
            Attempt::Wound(wounds) => {
                let soaked = wounds.min(now.armour);
                change.armour = -soaked;
                change.health = -(wounds - soaked).min(now.health);
            }
            Attempt::Pierce(wounds) => change.health = -wounds.min(now.health),
            Attempt::Poison(poison) => change.poison = poison,
            Attempt::Shield(armour) => change.armour = armour.min(MAX_ARMOUR - now.armour),
            Attempt::Charge(charge) => change.charge = charge.min(self.power.cost() - now.charge),
            Attempt::Heal(health) => change.health = health.min(self.full_health - now.health),
        }
        change
    }
}
