//! `piecefall slice`

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use super::Failure;
use super::args::SliceArgs;
use crate::platform::job::Progress;
use crate::platform::{self, photo};
use crate::rules::dice::Dice;
use crate::rules::jigsaw::{Grid, shuffled};
use crate::words::tr;

const MAX_SIDE: u32 = 4096;

pub(super) fn run(args: &SliceArgs) -> Result<String, Failure> {
    let file = args.photo.display().to_string();
    let cannot_write =
        |why: &dyn std::fmt::Display| Failure::Refused(format!("cannot write {}: {why}", args.output.display()));
    if args.output.canonicalize().is_ok_and(|output| args.photo.canonicalize().is_ok_and(|photo| photo == output)) {
        return Err(cannot_write(&"it is the photo itself"));
    }
    let opened = photo::open(&args.photo, photo::Limit::LongSide(MAX_SIDE), &Progress::default());
    let opened = opened.map_err(|why| Failure::Refused(why.message(&file)))?;
    if opened.is_incomplete {
        eprintln!("piecefall: warning: {}", tr!("photo-incomplete", file = &file));
    }
    let grid = Grid::for_picture(opened.full_size, args.maxn);
    let board = if args.solved {
        opened.pixels
    } else {
        let mut dice = Dice::new(args.seed.unwrap_or_else(platform::entropy));
        rearranged(&opened.pixels, grid, &shuffled(grid.count(), &mut dice))
    };
    let mut png = Cursor::new(Vec::new());
    board.write_to(&mut png, ImageFormat::Png).map_err(|why| cannot_write(&why))?;
    std::fs::write(&args.output, png.into_inner()).map_err(|why| cannot_write(&why))?;
    Ok(format!("{}x{}", grid.cols, grid.rows))
}

/// Tiles differ in size by up to a pixel, so one in a larger slot repeats its last row or column.
fn rearranged(picture: &RgbImage, grid: Grid, order: &[usize]) -> RgbImage {
    let size = picture.dimensions().into();
    let mut board = RgbImage::new(picture.width(), picture.height());
    for (slot, &tile) in order.iter().enumerate() {
        let ([slot_xs, slot_ys], [tile_xs, tile_ys]) = (grid.pixels(slot, size), grid.pixels(tile, size));
        for (y, from_y) in slot_ys.zip(tile_ys.start..) {
            for (x, from_x) in slot_xs.clone().zip(tile_xs.start..) {
                board[(x, y)] = picture[(from_x.min(tile_xs.end - 1), from_y.min(tile_ys.end - 1))];
            }
        }
    }
    board
}
