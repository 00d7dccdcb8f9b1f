//! The picture that a puzzle is cut from: a photo's working copy, turned and cropped, at every scale.

mod packing;
mod working_copy;

use std::sync::Arc;

use image::{RgbImage, imageops};
pub use packing::thumbnail;
use piecefall_model::framing::Framing;
use piecefall_rules::jigsaw::Grid;
pub use working_copy::{LoadedPhoto, Photo};

/// A framed photo at its full size and at every half of it, so it is smooth at any scale.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The picture at each scale, largest first. The list is never empty.
    levels: Vec<Arc<RgbImage>>,
}

impl Picture {
    pub fn new(photo: &Arc<RgbImage>, framing: Framing) -> Self {
        let full = if framing == Framing::WHOLE {
            photo.clone()
        } else {
            Arc::new(framed(photo, framing))
        };
        let halve = |larger: &Arc<RgbImage>| {
            (larger.width().max(larger.height()) > 16).then(|| Arc::new(piecefall_photo::halved(larger)))
        };
        Self {
            levels: std::iter::successors(Some(full), halve).collect(),
        }
    }

    pub fn full(&self) -> &RgbImage {
        &self.levels[0]
    }

    pub fn size(&self) -> [u32; 2] {
        self.full().dimensions().into()
    }

    pub fn aspect(&self) -> f32 {
        self.full().width() as f32 / self.full().height() as f32
    }

    /// The smallest copy that is at least this wide, or else the full picture.
    pub fn at_width(&self, width_px: f32) -> &Arc<RgbImage> {
        self.at_width_within(width_px, u32::MAX)
    }

    /// As `at_width`, but chooses among the copies with no side over `max_side`.
    pub fn at_width_within(&self, width_px: f32, max_side: u32) -> &Arc<RgbImage> {
        let first = self
            .levels
            .iter()
            .position(|level| level.width().max(level.height()) <= max_side);
        let levels = &self.levels[first.unwrap_or(self.levels.len() - 1)..];
        levels
            .iter()
            .rfind(|level| level.width() as f32 >= width_px)
            .unwrap_or(&levels[0])
    }
}

/// The pixel at these shares of the width and the height, or the nearest one.
pub fn colour_at(pixels: &RgbImage, [across, down]: [f32; 2]) -> [u8; 3] {
    let pixel = |share: f32, side: u32| ((share * side as f32) as u32).min(side - 1);
    pixels[(pixel(across, pixels.width()), pixel(down, pixels.height()))].0
}

/// Draws the picture with the tile `order[slot]` in each slot. Tiles differ in size by up to a pixel, so one in a
/// larger slot repeats its last row or column.
pub fn rearranged(picture: &RgbImage, grid: Grid, order: &[usize]) -> RgbImage {
    let size = picture.dimensions().into();
    let mut board = RgbImage::new(picture.width(), picture.height());
    for (slot, &tile) in order.iter().enumerate() {
        let [slot_xs, slot_ys] = grid.pixels(slot, size);
        let [tile_xs, tile_ys] = grid.pixels(tile, size);
        for (y, from_y) in slot_ys.zip(tile_ys.start..) {
            for (x, from_x) in slot_xs.clone().zip(tile_xs.start..) {
                board[(x, y)] = picture[(from_x.min(tile_xs.end - 1), from_y.min(tile_ys.end - 1))];
            }
        }
    }
    board
}

/// The photo, turned and then cropped.
pub fn framed(photo: &RgbImage, framing: Framing) -> RgbImage {
    let turned = match framing.quarter_turns {
        1 => Some(imageops::rotate90(photo)),
        2 => Some(imageops::rotate180(photo)),
        3 => Some(imageops::rotate270(photo)),
        _ => None,
    };
    let [(x, width), (y, height)] = framing.window(photo.dimensions().into());
    imageops::crop_imm(turned.as_ref().unwrap_or(photo), x, y, width, height).to_image()
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn a_framing_turns_and_then_crops() {
        let quadrants = RgbImage::from_fn(48, 32, |x, y| Rgb([(x / 24) as u8, (y / 16) as u8, 0]));
        let top_right = Framing {
            quarter_turns: 0,
            crop: [0.5, 0.0, 1.0, 0.5],
        };
        for (framing, size) in [
            (top_right, (24, 16)),
            (top_right.turned(), (16, 24)),
            (top_right.turned().turned(), (24, 16)),
        ] {
            let part = framed(&quadrants, framing);
            assert!(part.dimensions() == size && part.pixels().all(|pixel| pixel.0 == [1, 0, 0]));
        }
    }
}
