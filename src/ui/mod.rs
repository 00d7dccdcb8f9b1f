//! Everything that is drawn on screen. A view draws a game's state and hands back moves and requests, but it never
//! changes the game itself.

pub mod jigsaw;
pub mod match3;
pub mod pages;
pub mod toolkit;
