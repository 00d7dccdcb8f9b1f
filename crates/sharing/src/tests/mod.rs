//! Tests of the shared table. Those that open a port use only the loopback address.

mod room;
mod server;

use std::sync::Arc;

use piecefall_model::framing::Framing;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::{Spread, Table};
use piecefall_rules::jigsaw::{Jigsaw, PuzzleDesign, Style};

fn picture() -> Picture {
    let pixels = image::RgbImage::from_fn(120, 90, |x, y| image::Rgb([x as u8, y as u8, 7]));
    Picture::new(&Arc::new(pixels), Framing::WHOLE)
}

/// A table of 12 pieces.
fn table() -> Table {
    let design = PuzzleDesign::new(Style::Pieces, [120, 90], 4);
    Table::cutter(design, &[], [120, 90]).lay(1, Spread::for_window(1.5))
}
