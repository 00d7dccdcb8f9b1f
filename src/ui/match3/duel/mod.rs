//! The duel on screen: its lobby, its two fighters beside the board, and what flies between them.

mod blows;
pub mod cast;
pub mod command;
mod fighter_card;
mod layout;
pub mod legend;
pub mod lobby;
mod log;
pub mod outcome;
mod power_picker;
mod showing;
mod verdict;
mod view;
pub mod wording;

pub use view::{DuelOnShow, DuelView};
