//! `piecefall slice`

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use super::args::SliceArgs;
use super::{Failure, photo_files};
use crate::platform;
use crate::platform::photo::Limit;
use crate::rules::dice::Dice;
use crate::rules::jigsaw::{Grid, shuffled};

const MAX_SIDE: u32 = 4096;

pub(super) fn run(args: &SliceArgs) -> Result<String, Failure> {
    let opened = photo_files::open(&args.photo, &args.output, Limit::LongSide(MAX_SIDE))?;
    let grid = Grid::for_picture(opened.full_size, args.maxn);
    let board = if args.solved {
        opened.pixels
    } else {
        let mut dice = Dice::new(args.seed.unwrap_or_else(platform::entropy));
        rearranged(&opened.pixels, grid, &shuffled(grid.count(), &mut dice))
    };
    let mut png = Cursor::new(Vec::new());
    board.write_to(&mut png, ImageFormat::Png).map_err(|why| photo_files::cannot_write(&args.output, why))?;
    photo_files::write(&args.output, png.get_ref())?;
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
