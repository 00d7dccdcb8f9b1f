//! Turning any photo file into upright sRGB pixels. `docs/photos.md` lists what is handled.

mod avif;
mod bmp;
mod budget;
mod cancellable;
mod colour;
mod decoding;
mod error;
pub mod extensions;
mod format;
mod hdr;
mod heic;
mod jpeg;
pub mod metadata;
mod png;
mod png_rows;
mod raster;
mod raw;
mod scale;
mod sniff;
mod span;
mod tiff;
mod tiff_tags;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;

use cancellable::Cancellable;
use decoding::Decoding;
pub use error::{PhotoError, Variant};
pub use format::Format;
use image::metadata::Orientation;
use image::{DynamicImage, RgbImage, RgbaImage};
pub use jpeg::{bytes_per_pixel as jpeg_bytes_per_pixel, encode as encode_jpeg, size as jpeg_size};
use moxcms::ColorProfile;
use piecefall_jobs::{Progress, unwind};
pub use scale::{SizeLimit, halved, resize, shrink};

pub const MIN_SIDE: u32 = 16;
const MAX_PIXELS: u64 = 1 << 28;
const MAX_FILE_BYTES: u64 = 1 << 30;
/// How much of a file is read to find its format, and to tell a TIFF from a camera's RAW.
const HEAD_BYTES: u64 = 1 << 16;

/// A photo's upright, opaque sRGB pixels, scaled down to the limit that was asked for.
#[derive(Debug)]
pub struct OpenedPhoto {
    pub pixels: RgbImage,
    /// The photo's width and height when upright, before any scaling.
    pub full_size: [u32; 2],
    /// Part of the file was missing or damaged.
    pub is_incomplete: bool,
}

/// What a decoder gives: pixels as they are stored, and how to show them.
struct DecodedPhoto {
    pixels: DynamicImage,
    /// Larger than `pixels` if the decoder scaled down.
    full_size: [u32; 2],
    orientation: Orientation,
    profile: Option<ColorProfile>,
    is_incomplete: bool,
}

impl DecodedPhoto {
    fn upright(pixels: DynamicImage, profile: Option<ColorProfile>) -> Self {
        let full_size = [pixels.width(), pixels.height()];
        Self {
            pixels,
            full_size,
            orientation: Orientation::NoTransforms,
            profile,
            is_incomplete: false,
        }
    }
}

pub fn open(path: &Path, limit: SizeLimit, progress: &Progress) -> Result<OpenedPhoto, PhotoError> {
    file_length(path)?;
    read(BufReader::new(File::open(path)?), limit, progress)
}

pub fn open_bytes(file: &[u8], limit: SizeLimit, progress: &Progress) -> Result<OpenedPhoto, PhotoError> {
    read(Cursor::new(file), limit, progress)
}

/// Turns pixels that come from no file into a working copy, within the same limits as a photo.
pub fn adopt(pixels: RgbaImage) -> Result<RgbImage, PhotoError> {
    let progress = Progress::default();
    let decoding = Decoding::new(SizeLimit::WorkingCopy, &progress);
    decoding.admit(pixels.dimensions().into(), 4)?;
    Ok(finish(DecodedPhoto::upright(pixels.into(), None), SizeLimit::WorkingCopy)?.pixels)
}

/// How many bytes a JPEG file takes for each of its pixels. Gives `None` for any other kind of file.
pub fn jpeg_bytes_per_pixel_of(path: &Path) -> Option<f64> {
    jpeg::bytes_per_pixel(BufReader::new(File::open(path).ok()?), file_length(path).ok()?)
}

/// Gives the length of a regular file that is within the size limit. Call this before opening a path, because opening a
/// pipe would wait for ever.
pub fn file_length(path: &Path) -> Result<u64, PhotoError> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(PhotoError::NotAFile);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(PhotoError::FileTooLarge);
    }
    Ok(metadata.len())
}

fn read(file: impl BufRead + Seek, limit: SizeLimit, progress: &Progress) -> Result<OpenedPhoto, PhotoError> {
    let outcome = decode(Cancellable { file, progress }, limit, progress);
    if progress.is_cancelled() {
        Err(PhotoError::Cancelled)
    } else {
        outcome
    }
}

fn decode(mut file: impl BufRead + Seek, limit: SizeLimit, progress: &Progress) -> Result<OpenedPhoto, PhotoError> {
    let mut head = Vec::new();
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    file.rewind()?;
    let format = sniff::format(&head)?;
    progress.reach(10);
    let decoding = &Decoding::new(limit, progress);
    let develop = || {
        let decoded = match format {
            Format::Jpeg => jpeg::decode(file, decoding)?,
            Format::Heic => heic::decode(&decoding.read_all(file)?, decoding)?,
            Format::Avif => avif::decode(&decoding.read_all(file)?, decoding)?,
            Format::CameraRaw => raw::decode(decoding.read_all(file)?, decoding)?,
            Format::JpegXl => raster::decode_jpeg_xl(file, decoding)?,
            Format::Raster(image::ImageFormat::Tiff) => tiff::decode(file, decoding)?,
            Format::Raster(image::ImageFormat::Png) => png::decode(file, decoding)?,
            Format::Raster(image::ImageFormat::Bmp) => bmp::decode(file, decoding)?,
            Format::Raster(format) => raster::decode(file, format, decoding)?,
        };
        progress.reach(60);
        if progress.is_cancelled() {
            Err(PhotoError::Cancelled)
        } else {
            finish(decoded, limit)
        }
    };
    unwind::contain(develop).unwrap_or(Err(PhotoError::DecoderPanicked(format)))
}

fn check_size([width, height]: [u32; 2]) -> Result<(), PhotoError> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        Err(PhotoError::TooManyPixels { width, height })
    } else if width.min(height) < MIN_SIDE {
        Err(PhotoError::TooSmall { width, height })
    } else {
        Ok(())
    }
}

/// Makes a decoder's pixels opaque, small enough, sRGB and upright. Colour and orientation come after scaling, when
/// there are fewest pixels.
fn finish(decoded: DecodedPhoto, limit: SizeLimit) -> Result<OpenedPhoto, PhotoError> {
    let DecodedPhoto {
        pixels,
        mut full_size,
        orientation,
        profile,
        is_incomplete,
    } = decoded;
    check_size(full_size)?;
    let (pixels, conversion) = colour::to_opaque_rgb(pixels, profile);
    let mut pixels = scale::resize(pixels, limit.fit(full_size));
    conversion.apply(&mut pixels);
    let mut pixels = DynamicImage::from(pixels);
    pixels.apply_orientation(orientation);
    if matches!(orientation.to_exif(), 5..=8) {
        full_size.reverse();
    }
    Ok(OpenedPhoto {
        pixels: pixels.into_rgb8(),
        full_size,
        is_incomplete,
    })
}

/// Reads the orientation from EXIF data. Some writers keep JPEG's `Exif\0\0` prefix in other containers, where `image`
/// then misses the tag.
fn exif_orientation(exif: &[u8]) -> Option<Orientation> {
    Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif))
}
