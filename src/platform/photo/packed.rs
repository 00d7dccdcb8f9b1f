//! A photo as it is kept, in no more room than its own file takes.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, RgbImage};
use piecefall_jobs::Progress;
use rayon::prelude::*;
use twox_hash::XxHash3_128;

use super::{Limit, PhotoId, scale};

const BAND_BYTES: usize = 3 << 20;
const THUMBNAIL_QUALITY: u8 = 85;
/// A file is kept with a thumbnail only if it is this many times larger. A smaller one is its own.
const FILE_PER_THUMBNAIL: usize = 8;
const IN_MEMORY: &str = "pixels that fit their size can be encoded into memory";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Packing {
    /// The photo's file, byte for byte. Nothing is lost, and no second encoding could be as small.
    File { bytes: Vec<u8>, checksum: String },
    /// The working copy as PNGs, from the top down, for a file that is larger than its pixels.
    Bands(Vec<Vec<u8>>),
}

impl Packing {
    pub(super) fn file(bytes: Vec<u8>, size: [u32; 2]) -> Self {
        Self::File { checksum: checksum(&bytes, size), bytes }
    }

    pub(super) fn bands(pixels: &RgbImage) -> Self {
        let row_bytes = 3 * pixels.width() as usize;
        let bands = pixels.par_chunks(row_bytes * BAND_BYTES.div_ceil(row_bytes));
        let encode = |band: &[u8]| {
            let mut png = Vec::new();
            let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Paeth);
            let height = (band.len() / row_bytes) as u32;
            encoder.write_image(band, pixels.width(), height, ExtendedColorType::Rgb8).expect(IN_MEMORY);
            png
        };
        Self::Bands(bands.map(encode).collect())
    }
}

/// It covers the size to which the file is decoded too.
fn checksum(bytes: &[u8], [width, height]: [u32; 2]) -> String {
    let seed = u64::from(width) << 32 | u64::from(height);
    format!("{:032x}", XxHash3_128::oneshot_with_seed(seed, bytes))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    pub id: PhotoId,
    /// Of the working copy.
    pub size: [u32; 2],
    pub packing: Packing,
    /// An image file, or empty.
    pub thumbnail: Vec<u8>,
}

impl Packed {
    pub(super) fn new(pixels: &RgbImage, packing: Packing) -> Self {
        let mut thumbnail = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut thumbnail, THUMBNAIL_QUALITY);
        encoder.encode_image(&scale::shrink(pixels, Limit::Thumbnail)).expect(IN_MEMORY);
        if matches!(&packing, Packing::File { bytes, .. } if bytes.len() < FILE_PER_THUMBNAIL * thumbnail.len()) {
            thumbnail.clear();
        }
        Self { id: PhotoId::of(pixels), size: pixels.dimensions().into(), packing, thumbnail }
    }

    pub fn is_whole(&self) -> bool {
        match &self.packing {
            Packing::File { bytes, checksum: expected, .. } => checksum(bytes, self.size) == *expected,
            Packing::Bands(bands) => self.join(bands).is_some(),
        }
    }

    /// `None` if it is damaged.
    pub(super) fn unpack(&self, progress: &Progress) -> Option<RgbImage> {
        match &self.packing {
            Packing::File { bytes, .. } if self.is_whole() => {
                let opened = super::read(Cursor::new(bytes), Limit::WorkingCopy, progress).ok()?;
                // The shape of the pieces follows from the size, so a later limit must not change it.
                Some(scale::resize(opened.pixels, self.size))
            }
            Packing::File { .. } => None,
            Packing::Bands(bands) => self.join(bands),
        }
    }

    fn join(&self, bands: &[Vec<u8>]) -> Option<RgbImage> {
        let mut rgb = Vec::new();
        for png in bands {
            rgb.extend(image::load_from_memory_with_format(png, ImageFormat::Png).ok()?.into_rgb8().into_raw());
        }
        rgb.shrink_to_fit();
        let [width, height] = self.size;
        RgbImage::from_raw(width, height, rgb).filter(|pixels| PhotoId::of(pixels) == self.id)
    }

    pub fn likeness(&self) -> Likeness {
        if self.thumbnail.is_empty() {
            Likeness::Whole(self.clone())
        } else {
            Likeness::Thumbnail(self.thumbnail.clone())
        }
    }
}

/// The least that shows a whole photo.
pub enum Likeness {
    Thumbnail(Vec<u8>),
    /// A photo that is too small to need a thumbnail, or has lost it to damage.
    Whole(Packed),
}

impl Likeness {
    pub fn pixels(self, progress: &Progress) -> Option<RgbImage> {
        let photo = match self {
            Self::Thumbnail(file) => return Some(image::load_from_memory(&file).ok()?.into_rgb8()),
            Self::Whole(photo) => photo,
        };
        match &photo.packing {
            Packing::File { bytes, .. } => {
                Some(super::read(Cursor::new(bytes), Limit::Thumbnail, progress).ok()?.pixels)
            }
            Packing::Bands(bands) => Some(scale::shrink(&photo.join(bands)?, Limit::Thumbnail)),
        }
    }
}
