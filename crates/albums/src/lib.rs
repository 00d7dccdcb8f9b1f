//! The player's own folders of photos, and choosing a picture from them. Nothing here changes a photo.

mod cache;
mod choose;
mod date_taken;
pub mod folder;
mod judge;
mod walk;

#[cfg(test)]
#[path = "../../../tests/support/dated_photo.rs"]
mod dated_photo;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use cache::AlbumCache;
pub use choose::{PictureChoice, PictureChooser};
use jiff::civil::Date;
use piecefall_model::picture_ids::PictureKey;

/// When a photo was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateTaken {
    NotYetRead,
    /// The photo does not say.
    Unknown,
    On(Date),
}

/// One photo file in an album, with what is known of its date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlbumPhoto {
    pub path: Arc<Path>,
    pub key: PictureKey,
    pub taken: DateTaken,
    /// The day on which its file was last written, which is often the day on which it was taken.
    written: Option<Date>,
}

/// A folder that the player has added, with the photos in it and in its subfolders. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Album {
    pub folder: PathBuf,
    /// The photos, folder by folder and in natural order.
    pub photos: Arc<[AlbumPhoto]>,
    /// The folder cannot be read, as when its drive is unplugged.
    pub is_away: bool,
}

impl Album {
    pub fn empty(folder: PathBuf) -> Self {
        Self {
            folder,
            photos: Arc::new([]),
            is_away: false,
        }
    }

    /// Whether the album's folder can be read now. This reads the disk, so it must not run on the window's thread. An
    /// unplugged drive may leave an empty folder behind, so an empty folder that had photos counts as out of reach.
    fn is_reachable(&self) -> bool {
        self.folder
            .read_dir()
            .is_ok_and(|mut entries| self.photos.is_empty() || entries.next().is_some())
    }

    pub fn has_same_photos(&self, other: &Self) -> bool {
        self.photos
            .iter()
            .map(|photo| (photo.key, &photo.path))
            .eq(other.photos.iter().map(|photo| (photo.key, &photo.path)))
    }
}

impl AlbumPhoto {
    pub fn day_taken(&self) -> Option<Date> {
        if let DateTaken::On(day) = self.taken {
            Some(day)
        } else {
            None
        }
    }
}

/// Whether both are the same day of different years.
pub fn is_anniversary(day: Date, today: Date) -> bool {
    (day.month(), day.day()) == (today.month(), today.day()) && day.year() != today.year()
}
