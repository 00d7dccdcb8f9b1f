//! `piecefall slice` writes a photo's Tiles board as a PNG.

use std::io::Cursor;

use image::ImageFormat;
use piecefall_photo::SizeLimit;
use piecefall_puzzle_picture::rearranged;
use piecefall_rules::dice::Dice;
use piecefall_rules::jigsaw::{Grid, shuffled};

use super::args::SliceArgs;
use super::{CliError, photo_files};

const MAX_SIDE: u32 = 4096;

pub(super) fn run(args: &SliceArgs) -> Result<String, CliError> {
    let opened = photo_files::open(&args.photo, &args.output, SizeLimit::LongSide(MAX_SIDE))?;
    let grid = Grid::for_picture(opened.full_size, args.maxn);
    let board = if args.solved {
        opened.pixels
    } else {
        let mut dice = Dice::new(args.seed.unwrap_or_else(piecefall_model::entropy));
        rearranged(&opened.pixels, grid, &shuffled(grid.count(), &mut dice))
    };
    let mut png = Cursor::new(Vec::new());
    board
        .write_to(&mut png, ImageFormat::Png)
        .map_err(|why| photo_files::cannot_write(&args.output, why))?;
    photo_files::write(&args.output, png.get_ref())?;
    Ok(format!("{}x{}", grid.cols, grid.rows))
}
