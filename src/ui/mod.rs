//! Everything on screen. Views draw state and hand back moves and requests; they change no game.

pub mod jigsaw;
pub mod match3;
pub mod pages;
pub mod toolkit;
