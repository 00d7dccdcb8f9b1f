//! A photo's working copy: the pixels that puzzles are cut from, with the form in which they are stored.

use std::path::Path;
use std::sync::Arc;

use image::RgbImage;
use piecefall_jobs::Progress;
use piecefall_model::packed::{PackedPhoto, Packing};
use piecefall_model::picture_ids::PhotoId;
use piecefall_photo::{PhotoError, SizeLimit};

use super::packing::{pack, unpack};

/// About the size of the largest working copy. A larger file is not worth keeping.
const MAX_KEPT_BYTES: u64 = 75_000_000;

/// A working copy that has just been made from a file.
pub struct LoadedPhoto {
    pub photo: Photo,
    /// Part of the file was missing or damaged.
    pub is_incomplete: bool,
}

/// A photo's working copy, both as pixels and in the packed form that the store keeps. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Photo {
    /// Upright sRGB, uncropped and without metadata.
    pub pixels: Arc<RgbImage>,
    pub packed: Arc<PackedPhoto>,
}

impl Photo {
    /// Packs the pixels into a working copy. `file` is what they were decoded from.
    pub fn new(pixels: RgbImage, file: Option<Vec<u8>>) -> Self {
        Self {
            packed: Arc::new(pack(&pixels, file)),
            pixels: Arc::new(pixels),
        }
    }

    pub fn load(path: &Path, progress: &Progress) -> Result<LoadedPhoto, PhotoError> {
        if piecefall_photo::file_length(path)? <= MAX_KEPT_BYTES {
            return Self::load_bytes(std::fs::read(path)?, progress);
        }
        let opened = piecefall_photo::open(path, SizeLimit::WorkingCopy, progress)?;
        Ok(LoadedPhoto {
            photo: Self::new(opened.pixels, None),
            is_incomplete: opened.is_incomplete,
        })
    }

    pub fn load_bytes(file: Vec<u8>, progress: &Progress) -> Result<LoadedPhoto, PhotoError> {
        let opened = piecefall_photo::open_bytes(&file, SizeLimit::WorkingCopy, progress)?;
        Ok(LoadedPhoto {
            photo: Self::new(opened.pixels, Some(file)),
            is_incomplete: opened.is_incomplete,
        })
    }

    /// Decodes a stored photo. Gives `None` if the packed photo is damaged.
    pub fn unpack(packed: Arc<PackedPhoto>, progress: &Progress) -> Option<Self> {
        Some(Self {
            pixels: Arc::new(unpack(&packed, progress)?),
            packed,
        })
    }

    /// How many bytes the photo's file takes for each pixel. Gives `None` unless the file was kept and is a JPEG.
    pub fn jpeg_bytes_per_pixel(&self) -> Option<f64> {
        let Packing::File { bytes, .. } = &self.packed.packing else {
            return None;
        };
        piecefall_photo::jpeg_bytes_per_pixel(std::io::Cursor::new(bytes), bytes.len() as u64)
    }

    pub fn id(&self) -> &PhotoId {
        &self.packed.id
    }

    pub fn size(&self) -> [u32; 2] {
        self.packed.size
    }
}
