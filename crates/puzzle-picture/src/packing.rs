//! Packing a working copy for the store, and getting its pixels back.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, RgbImage};
use piecefall_jobs::Progress;
use piecefall_model::packed::{PackedPhoto, Packing, PhotoPreview, checksum};
use piecefall_model::picture_ids::PhotoId;
use piecefall_photo::SizeLimit;
use rayon::prelude::*;

const BAND_BYTES: usize = 3 << 20;
const THUMBNAIL_QUALITY: u8 = 85;
/// A file is stored with a thumbnail only if it is this many times larger than that thumbnail. A smaller file serves as
/// its own.
const FILE_PER_THUMBNAIL: usize = 8;
const IN_MEMORY: &str = "pixels that fit their size can be encoded into memory";

/// Packs a working copy for the store. `file` is what the pixels were decoded from, and is kept in their place if it is
/// smaller than they are.
pub(super) fn pack(pixels: &RgbImage, file: Option<Vec<u8>>) -> PackedPhoto {
    let size = pixels.dimensions().into();
    let mut thumbnail = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut thumbnail, THUMBNAIL_QUALITY);
    encoder
        .encode_image(&piecefall_photo::shrink(pixels, SizeLimit::Thumbnail))
        .expect(IN_MEMORY);
    let packing = match file {
        Some(bytes) if bytes.len() < pixels.len() => {
            if bytes.len() < FILE_PER_THUMBNAIL * thumbnail.len() {
                thumbnail.clear();
            }
            Packing::File {
                checksum: checksum(&bytes, size),
                bytes,
            }
        }
        _ => Packing::Bands(bands(pixels)),
    };
    PackedPhoto {
        id: PhotoId::of_pixels(pixels, pixels.width()),
        size,
        packing,
        thumbnail,
    }
}

/// Encodes the pixels as one PNG for each band of rows, in parallel.
fn bands(pixels: &RgbImage) -> Vec<Vec<u8>> {
    let row_bytes = 3 * pixels.width() as usize;
    let encode = |band: &[u8]| {
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Paeth);
        let height = (band.len() / row_bytes) as u32;
        encoder
            .write_image(band, pixels.width(), height, ExtendedColorType::Rgb8)
            .expect(IN_MEMORY);
        png
    };
    pixels
        .par_chunks(row_bytes * BAND_BYTES.div_ceil(row_bytes))
        .map(encode)
        .collect()
}

/// Decodes a packed photo's working copy. Gives `None` if the packed photo is damaged.
pub(super) fn unpack(packed: &PackedPhoto, progress: &Progress) -> Option<RgbImage> {
    match &packed.packing {
        Packing::File {
            bytes,
            checksum: expected,
        } if checksum(bytes, packed.size) == *expected => {
            let opened = piecefall_photo::open_bytes(bytes, SizeLimit::WorkingCopy, progress).ok()?;
            // The shape of the pieces follows from the size, so a later limit must not change it.
            Some(piecefall_photo::resize(opened.pixels, packed.size))
        }
        Packing::File { .. } => None,
        Packing::Bands(bands) => join(bands, packed),
    }
}

/// Decodes the bands into one picture. Gives `None` unless its pixels match the photo's id.
fn join(bands: &[Vec<u8>], packed: &PackedPhoto) -> Option<RgbImage> {
    let mut rgb = Vec::new();
    for png in bands {
        let band = image::load_from_memory_with_format(png, ImageFormat::Png).ok()?;
        rgb.extend(band.into_rgb8().into_raw());
    }
    rgb.shrink_to_fit();
    let [width, height] = packed.size;
    RgbImage::from_raw(width, height, rgb).filter(|pixels| PhotoId::of_pixels(pixels, width) == packed.id)
}

/// A stored photo at the size of a thumbnail, or `None` if it is damaged.
pub fn thumbnail(photo_preview: PhotoPreview, progress: &Progress) -> Option<RgbImage> {
    let packed = match photo_preview {
        PhotoPreview::Thumbnail(file) => return Some(image::load_from_memory(&file).ok()?.into_rgb8()),
        PhotoPreview::Whole(packed) => packed,
    };
    match &packed.packing {
        Packing::File { bytes, .. } => {
            let opened = piecefall_photo::open_bytes(bytes, SizeLimit::Thumbnail, progress).ok()?;
            Some(opened.pixels)
        }
        Packing::Bands(bands) => Some(piecefall_photo::shrink(&join(bands, &packed)?, SizeLimit::Thumbnail)),
    }
}
