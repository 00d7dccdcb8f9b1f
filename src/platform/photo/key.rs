//! Knowing a picture again without opening it.

use std::ffi::OsStr;

use twox_hash::XxHash3_128;

use super::Source;

/// From a file's name and length, so it stays the same when the file is moved or copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PictureKey(pub u64);

impl PictureKey {
    pub fn new(name: &OsStr, length: u64) -> Self {
        Self(XxHash3_128::oneshot_with_seed(length, name.as_encoded_bytes()) as u64)
    }
}

impl Source {
    /// It asks the disk. `None` if the file is not there.
    pub fn key(&self) -> Option<PictureKey> {
        match self {
            Self::BuiltIn(picture) => Some(picture.key()),
            Self::File(path) => Some(PictureKey::new(path.file_name()?, path.metadata().ok()?.len())),
        }
    }
}
