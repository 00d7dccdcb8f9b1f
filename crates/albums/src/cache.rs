//! A cache on disk of the photos that were last found in each album, so that an album is known at once. The cache can
//! be deleted at any time.

use std::fs;
use std::path::{Path, PathBuf};

use piecefall_model::picture_ids::PictureKey;
use piecefall_rules::julian;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use super::{Album, AlbumPhoto, DateTaken};

/// One photo of an album, as the JSON in the album's cache file.
#[derive(Serialize, Deserialize)]
struct StoredPhoto {
    /// The photo's path within the album's folder.
    path: PathBuf,
    key: u64,
    is_read: bool,
    /// The day on which the photo was taken, as a Julian day number.
    day: Option<i32>,
}

/// The folder of the cache, which has one JSON file for each album.
#[derive(Clone, Debug)]
pub struct AlbumCache(PathBuf);

impl AlbumCache {
    pub fn in_data_folder(folder: &Path) -> Self {
        Self(folder.join("albums"))
    }

    fn file(&self, folder: &Path) -> PathBuf {
        self.0.join(format!(
            "{:032x}.json",
            XxHash3_128::oneshot(folder.as_os_str().as_encoded_bytes())
        ))
    }

    /// Reads an album from the cache, and checks whether its folder can be reached.
    pub fn recall(&self, folder: &Path) -> Option<Album> {
        let json = fs::read(self.file(folder)).ok()?;
        let stored: Vec<StoredPhoto> = serde_json::from_slice(&json).ok()?;
        let photo = |StoredPhoto {
                         path,
                         key,
                         is_read,
                         day,
                     }| {
            let told = day.and_then(julian::day).map_or(DateTaken::Unknown, DateTaken::On);
            let taken = if is_read { told } else { DateTaken::NotYetRead };
            AlbumPhoto {
                path: folder.join(path).into(),
                key: PictureKey(key),
                taken,
                written: None,
            }
        };
        let photos = stored.into_iter().map(photo).collect();
        let album = Album {
            folder: folder.to_owned(),
            photos,
            is_away: false,
        };
        Some(Album {
            is_away: !album.is_reachable(),
            ..album
        })
    }

    /// Writes an album to the cache. A photo whose path is not Unicode is left out, and found again by the next walk.
    pub fn keep(&self, album: &Album) {
        let stored = |photo: &AlbumPhoto| {
            let path = photo.path.strip_prefix(&album.folder).ok()?.to_str()?.into();
            let is_read = photo.taken != DateTaken::NotYetRead;
            let day = photo.day_taken().map(julian::number);
            Some(StoredPhoto {
                path,
                key: photo.key.0,
                is_read,
                day,
            })
        };
        let json = serde_json::to_vec(&album.photos.iter().filter_map(stored).collect::<Vec<_>>()).unwrap_or_default();
        // Without it the album is only slower to be known.
        piecefall_files::private::create_folder(&self.0)
            .and_then(|()| piecefall_files::write(&self.file(&album.folder), &json))
            .ok();
    }

    pub fn forget(&self, folder: &Path) {
        fs::remove_file(self.file(folder)).ok();
    }
}
