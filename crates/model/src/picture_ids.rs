//! The three ways in which a picture is named: by where it is, by its file, and by its pixels.

use std::ffi::OsStr;
use std::path::PathBuf;

use twox_hash::XxHash3_128;

use super::built_in::BuiltInPicture;

/// Where a picture comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PictureSource {
    BuiltIn(BuiltInPicture),
    File(PathBuf),
}

impl PictureSource {
    /// The picture's key, or `None` if its file is not there. This reads the file's length, so it must not run on the
    /// window's thread.
    pub fn key(&self) -> Option<PictureKey> {
        match self {
            Self::BuiltIn(picture) => Some(picture.key()),
            Self::File(path) => Some(PictureKey::new(path.file_name()?, path.metadata().ok()?.len())),
        }
    }
}

/// A hash of a file's name and length. It needs no decoding, and stays the same when the file is moved or copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PictureKey(pub u64);

impl PictureKey {
    pub fn new(name: &OsStr, length: u64) -> Self {
        Self(XxHash3_128::oneshot_with_seed(length, name.as_encoded_bytes()) as u64)
    }
}

/// A hash of a photo's pixels, so the same photo under any name is stored once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PhotoId(pub String);

impl PhotoId {
    pub fn of_pixels(rgb: &[u8], width: u32) -> Self {
        Self(format!("{:032x}", XxHash3_128::oneshot_with_seed(width.into(), rgb)))
    }
}
