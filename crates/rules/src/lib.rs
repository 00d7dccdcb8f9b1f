//! The rules of both games: pure and deterministic, with no screen, disk, clock or threads.

pub mod dice;
pub mod jigsaw;
pub mod julian;
pub mod match3;
pub mod rounds;
