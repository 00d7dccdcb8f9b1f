//! A photo as it is kept, in no more room than its own file takes.

use twox_hash::XxHash3_128;

use crate::picture_ids::PhotoId;

/// A photo in the form in which it is stored, with its thumbnail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedPhoto {
    pub id: PhotoId,
    /// The size of the working copy.
    pub size: [u32; 2],
    pub packing: Packing,
    /// An image file, or empty.
    pub thumbnail: Vec<u8>,
}

/// How a stored photo's pixels are encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Packing {
    /// The photo's file, byte for byte. Nothing is lost, and no second encoding could be as small.
    File { bytes: Vec<u8>, checksum: String },
    /// The working copy as PNGs, from the top down, for a file that is larger than its pixels.
    Bands(Vec<Vec<u8>>),
}

/// The checksum of a kept file. It covers the size to which the file is decoded too.
pub fn checksum(bytes: &[u8], [width, height]: [u32; 2]) -> String {
    let seed = u64::from(width) << 32 | u64::from(height);
    format!("{:032x}", XxHash3_128::oneshot_with_seed(seed, bytes))
}

impl PackedPhoto {
    /// The smallest stored image that shows the whole photo.
    pub fn photo_preview(&self) -> PhotoPreview {
        if self.thumbnail.is_empty() {
            PhotoPreview::Whole(self.clone())
        } else {
            PhotoPreview::Thumbnail(self.thumbnail.clone())
        }
    }
}

/// The smallest stored image that shows a whole photo: its thumbnail, or else the photo itself.
pub enum PhotoPreview {
    Thumbnail(Vec<u8>),
    /// A photo that is too small to need a thumbnail, or has lost it to damage.
    Whole(PackedPhoto),
}
