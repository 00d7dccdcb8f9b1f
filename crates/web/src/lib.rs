//! Piecefall in a browser. The player is the JavaScript in `player`, and this crate puts it into a page with a puzzle.

mod gift_page;
mod player;
mod puzzle_data;
mod table_page;

#[cfg(test)]
mod tests;

pub use gift_page::gift_page;
pub use player::{PlayerAssets, TableCloth};
pub use puzzle_data::PlaceData;
pub use table_page::{notice_page, table_page, table_puzzle};

/// The most pieces that a browser is given to play.
pub const MAX_PIECES: usize = piecefall_rules::jigsaw::Grid::MOST_IN_BROWSER;
/// A phone's browser cannot be trusted with a larger picture, or a longer side.
pub const MAX_PIXELS: f64 = 12.6e6;
const MAX_SIDE: f64 = 16_000.0;

/// The size to which a picture is scaled down for a browser, so that it has at most this many pixels.
pub fn size_for_browser(size: [u32; 2], pixels: f64) -> [u32; 2] {
    let [width, height] = size.map(f64::from);
    let scale = (pixels / (width * height))
        .sqrt()
        .min(MAX_SIDE / width.max(height))
        .min(1.0);
    [width, height].map(|side| ((side * scale).round() as u32).max(piecefall_photo::MIN_SIDE))
}
