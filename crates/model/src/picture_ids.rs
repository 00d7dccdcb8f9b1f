//! The three ways in which a picture is named: by where it is, by its content, and by its pixels.

use std::collections::HashSet;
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

/// The number under which a picture's marks and history are stored. For a photo it is the fingerprint of its content,
/// which stays the same when the file is moved, renamed, copied or tagged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PictureKey(pub u64);

impl PictureKey {
    /// The key of a built-in picture, and the one that a file has in saved data up to format 4.
    pub fn of_name(name: &OsStr, length: u64) -> Self {
        Self(XxHash3_128::oneshot_with_seed(length, name.as_encoded_bytes()) as u64)
    }
}

/// Every key under which something about one picture may be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureIdentity {
    /// What is stored from now on goes under this key.
    pub key: PictureKey,
    /// The key of the file's name, and the keys of the other files of the same shot.
    pub aliases: Vec<PictureKey>,
}

impl PictureIdentity {
    pub fn keys(&self) -> impl Iterator<Item = PictureKey> {
        std::iter::once(self.key).chain(self.aliases.iter().copied())
    }

    pub fn has(&self, key: PictureKey) -> bool {
        self.keys().any(|own| own == key)
    }

    pub fn is_among(&self, keys: &HashSet<PictureKey>) -> bool {
        self.keys().any(|key| keys.contains(&key))
    }
}

impl From<PictureKey> for PictureIdentity {
    fn from(key: PictureKey) -> Self {
        Self {
            key,
            aliases: Vec::new(),
        }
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
