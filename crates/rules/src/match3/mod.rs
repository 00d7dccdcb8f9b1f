//! The rules of match-3, with one engine for Classic and Quest. A `Level` is read from a file, a `Game` plays it, and
//! each `Move` gives a list of `Event`s that tell how the `Board` changed.

mod aim;
mod at_rest;
mod board;
pub mod bot;
pub mod campaign;
mod cells;
mod chutes;
pub mod daily;
mod deal;
pub mod draft;
pub mod duel;
mod event;
mod features;
mod finale;
mod game;
mod goal;
mod gravity;
mod level;
pub mod level_code;
mod level_file;
mod mode;
mod moves;
mod playthrough;
mod runs;
mod rush;
mod setup;
mod specials;
mod stages;
mod symbols;
mod tile;
mod tumble;
mod turn;
mod wave;

#[cfg(test)]
pub mod tests;

pub use board::{Board, Ground};
pub use cells::{Axis, Cell, Cells, MAX_SIDE, MIN_SIDE};
pub use chutes::Chutes;
pub use event::{Effect, Event};
pub use features::{CellLayer, Feature, Features, PlacedFeature};
pub use game::{Game, Loss, Refusal, Status, UnmatchedSwap};
pub use goal::{Goal, Winnings};
pub use level::{Deal, Level, RulesEdition, Ruleset};
pub use level_file::{
    CellCause, FlawCause, KIND_COUNTS, LevelFlaw, MAX_CAPTION_CHARS, MAX_LEVEL_BYTES, MAX_MOVES, MAX_TARGET,
};
pub use mode::Mode;
pub use moves::{BadMove, Move, Swap};
pub use playthrough::{Action, Playthrough};
pub use rush::{Rush, RushRules};
pub use setup::GameSetup;
pub use stages::Stage;
pub use tile::{Face, Kind, Power, Tile, TileId};
pub use wave::MAX_WAVE_FACTOR;
