//! The duel: two fighters take turns on one Quest board, and the tiles that they clear wound, shield and charge.

pub mod bot;
mod episode;
mod fighter;
mod guardian;
mod playthrough;
mod power;
mod setup;
mod tiles;
mod tricks;
mod turns;

#[cfg(test)]
mod tests;

pub use episode::{Cause, Episode, Forecast, Impact};
pub use fighter::{Fighter, Gauges, MAX_ARMOUR, Side};
pub use guardian::{Guardian, Trick};
pub use playthrough::{DuelDeal, DuelPlaythrough};
pub use power::DuelPower;
pub use setup::{DuelSetup, Entrant, HEALTH_CHOICES, Opponent, USUAL_HEALTH};
pub use tiles::strength_of;
pub use turns::{Duel, DuelAction, MAX_DUEL_MOVES, MAX_EXTRA_MOVES, SECOND_MOVERS_ARMOUR};
