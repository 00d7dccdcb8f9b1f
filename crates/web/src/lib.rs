//! Piecefall in a browser. The player is the JavaScript in `player`, and this crate puts it into a page with a puzzle.

mod gift_page;
mod player;
mod puzzle_data;

#[cfg(test)]
mod tests;

pub use gift_page::gift_page;
pub use player::{PlayerAssets, TableCloth};

/// The most pieces that a browser is given to play.
pub const MAX_PIECES: usize = 2000;
