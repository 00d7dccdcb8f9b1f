//! A photo's working copy, and the picture that a puzzle is cut from.

use std::sync::Arc;

use image::RgbImage;
use piecefall_jobs::Progress;
use piecefall_rules::jigsaw::Grid;
use twox_hash::XxHash3_128;

use super::packed::{Packed, Packing};
use super::{Framing, scale};

/// A hash of the pixels, so the same photo under any name is stored once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PhotoId(pub String);

impl PhotoId {
    pub(super) fn of(pixels: &RgbImage) -> Self {
        let hash = XxHash3_128::oneshot_with_seed(pixels.width().into(), pixels);
        Self(format!("{hash:032x}"))
    }
}

#[derive(Clone, Debug)]
pub struct Photo {
    /// Upright sRGB, uncropped and without metadata.
    pub pixels: Arc<RgbImage>,
    pub packed: Arc<Packed>,
}

impl Photo {
    /// `file` is what the pixels were decoded from.
    pub fn new(pixels: RgbImage, file: Option<Vec<u8>>) -> Self {
        let packing = match file {
            Some(bytes) if bytes.len() < pixels.len() => Packing::file(bytes, pixels.dimensions().into()),
            _ => Packing::bands(&pixels),
        };
        Self { packed: Arc::new(Packed::new(&pixels, packing)), pixels: Arc::new(pixels) }
    }

    /// `None` if it is damaged.
    pub fn unpack(packed: Arc<Packed>, progress: &Progress) -> Option<Self> {
        Some(Self { pixels: Arc::new(packed.unpack(progress)?), packed })
    }

    /// `None` unless its file is a JPEG.
    pub fn jpeg_bytes_per_pixel(&self) -> Option<f64> {
        let Packing::File { bytes, .. } = &self.packed.packing else { return None };
        super::jpeg::bytes_per_pixel(std::io::Cursor::new(bytes), bytes.len() as u64)
    }

    pub fn id(&self) -> &PhotoId {
        &self.packed.id
    }

    pub fn size(&self) -> [u32; 2] {
        self.packed.size
    }
}

/// A framed photo at its full size and at every half of it, so it is smooth at any scale.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Largest first, and never empty.
    levels: Vec<Arc<RgbImage>>,
}

impl Picture {
    pub fn new(photo: &Arc<RgbImage>, framing: Framing) -> Self {
        let full = if framing == Framing::WHOLE { photo.clone() } else { Arc::new(framing.apply(photo)) };
        let halve = |larger: &Arc<RgbImage>| {
            (larger.width().max(larger.height()) > 16).then(|| Arc::new(scale::halved(larger)))
        };
        Self { levels: std::iter::successors(Some(full), halve).collect() }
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

    /// The same, among the copies with no side over `max_side`.
    pub fn at_width_within(&self, width_px: f32, max_side: u32) -> &Arc<RgbImage> {
        let first = self.levels.iter().position(|level| level.width().max(level.height()) <= max_side);
        let levels = &self.levels[first.unwrap_or(self.levels.len() - 1)..];
        levels.iter().rfind(|level| level.width() as f32 >= width_px).unwrap_or(&levels[0])
    }
}

/// The pixel at these shares of the width and the height, or the nearest one.
pub fn colour_at(pixels: &RgbImage, [across, down]: [f32; 2]) -> [u8; 3] {
    let pixel = |share: f32, side: u32| ((share * side as f32) as u32).min(side - 1);
    pixels[(pixel(across, pixels.width()), pixel(down, pixels.height()))].0
}

/// With the tile `order[slot]` in each slot.
/// Tiles differ in size by up to a pixel, so one in a larger slot repeats its last row or column.
pub fn rearranged(picture: &RgbImage, grid: Grid, order: &[usize]) -> RgbImage {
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
