//! Making pictures smaller.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::RgbImage;

/// Just over a 24 MP camera's frame, so that such a photo is kept as it is.
const WORKING_PIXELS: f64 = 25e6;

const THUMBNAIL_PIXELS: f64 = 1e5;
/// A thinned picture still has this many pixels across and down for each that is wanted, so that it scales smoothly.
/// No working copy is that much smaller than its photo, so puzzles are cut from every pixel.
const SAMPLES_PER_PIXEL: u32 = 3;

/// The largest size that an opened picture may have. A larger picture is scaled down to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeLimit {
    WorkingCopy,
    /// A thumbnail is limited by area, so that the middle of a panorama can fill a card too.
    Thumbnail,
    LongSide(u32),
}

impl SizeLimit {
    /// How far apart the kept rows and columns are, for a picture that is read in rows. A step of 1 keeps them all.
    pub(super) fn thinning(self, size: [u32; 2]) -> u32 {
        let wanted = self.fit(size);
        (size[0] / wanted[0]).min(size[1] / wanted[1]).max(SAMPLES_PER_PIXEL) / SAMPLES_PER_PIXEL
    }

    /// The size to which a picture of `size` is scaled down. A picture within the limit keeps its size.
    pub(super) fn fit(self, size: [u32; 2]) -> [u32; 2] {
        let [width, height] = size.map(f64::from);
        let factor = match self {
            Self::WorkingCopy => (WORKING_PIXELS / (width * height)).sqrt(),
            Self::Thumbnail => (THUMBNAIL_PIXELS / (width * height))
                .sqrt()
                .min(2048.0 / width.max(height)),
            Self::LongSide(side) => f64::from(side) / width.max(height),
        };
        if factor >= 1.0 {
            size
        } else {
            [width, height].map(|side| ((side * factor).round() as u32).max(2))
        }
    }
}

/// The size of a picture of which every `step`th row and column is kept, beginning with the first.
pub(super) fn thinned(size: [u32; 2], step: u32) -> [u32; 2] {
    size.map(|side| side.div_ceil(step))
}

pub fn shrink(pixels: &RgbImage, limit: SizeLimit) -> RgbImage {
    resized(pixels, limit.fit(pixels.dimensions().into()))
}

pub fn resize(pixels: RgbImage, size: [u32; 2]) -> RgbImage {
    if <[u32; 2]>::from(pixels.dimensions()) == size {
        pixels
    } else {
        resized(&pixels, size)
    }
}

fn resized(pixels: &RgbImage, [width, height]: [u32; 2]) -> RgbImage {
    const SIZED: &str = "an image's buffer fits its own size";
    let mut smaller = RgbImage::new(width, height);
    let source = TypedImageRef::<U8x3>::from_buffer(pixels.width(), pixels.height(), pixels).expect(SIZED);
    let mut target = TypedImage::<U8x3>::from_buffer(width, height, &mut smaller).expect(SIZED);
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom));
    Resizer::new()
        .resize_typed(&source, &mut target, &options)
        .expect("only a crop can be refused");
    smaller
}

/// Halves a picture's width and height. Each new pixel is the mean of four.
pub fn halved(pixels: &RgbImage) -> RgbImage {
    if pixels.width().min(pixels.height()) < 2 {
        return resized(pixels, [pixels.width().div_ceil(2), pixels.height().div_ceil(2)]);
    }
    let mut half = RgbImage::new(pixels.width() / 2, pixels.height() / 2);
    let row_bytes = pixels.width() as usize * 3;
    let half_row_bytes = half.width() as usize * 3;
    for (row, pair) in half
        .chunks_exact_mut(half_row_bytes)
        .zip(pixels.chunks_exact(2 * row_bytes))
    {
        let (upper, lower) = pair.split_at(row_bytes);
        let squares = upper.as_chunks::<6>().0.iter().zip(lower.as_chunks::<6>().0);
        for (pixel, (upper, lower)) in row.as_chunks_mut::<3>().0.iter_mut().zip(squares) {
            let sum = |at: usize| {
                u16::from(upper[at]) + u16::from(upper[at + 3]) + u16::from(lower[at]) + u16::from(lower[at + 3])
            };
            *pixel = [
                ((sum(0) + 2) / 4) as u8,
                ((sum(1) + 2) / 4) as u8,
                ((sum(2) + 2) / 4) as u8,
            ];
        }
    }
    half
}
