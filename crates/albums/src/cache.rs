//! A cache on disk of the photos that were last found in each album, so that an album is known at once. The cache can
//! be deleted at any time.

use std::fs;
use std::path::{Path, PathBuf};

use piecefall_model::picture_ids::PictureKey;
use piecefall_rules::julian;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use crate::Album;
use crate::album::AlbumFile;
use crate::facts::FileFacts;

/// One file of an album in the cache. It is a JSON array, which is half the size of an object and quicker to read.
#[derive(Serialize, Deserialize)]
struct StoredFile(
    /// The path within the album's folder.
    String,
    /// The stamp.
    u64,
    /// The picture's key.
    u64,
    /// The file's length.
    u64,
    /// The day on which it was taken, as a Julian day number.
    Option<i32>,
    /// Whether that day is from the file itself.
    bool,
    /// The caption.
    Option<String>,
    /// Whether a sidecar says that it was thrown away.
    bool,
);

impl StoredFile {
    /// `None` for a file that has not been read, or whose path is not Unicode. The next walk finds it again.
    fn of(file: &AlbumFile, folder: &Path) -> Option<Self> {
        let path = file.path.strip_prefix(folder).ok()?.to_str()?.into();
        let FileFacts {
            key,
            length,
            taken,
            is_date_embedded,
            caption,
            is_deleted,
        } = file.facts.clone().ok()?;
        Some(Self(
            path,
            file.stamp,
            key.0,
            length,
            taken.map(julian::number),
            is_date_embedded,
            caption,
            is_deleted,
        ))
    }

    fn within(self, folder: &Path) -> AlbumFile {
        let Self(path, stamp, key, length, taken, is_date_embedded, caption, is_deleted) = self;
        let facts = FileFacts {
            key: PictureKey(key),
            length,
            taken: taken.and_then(julian::day),
            is_date_embedded,
            caption,
            is_deleted,
        };
        AlbumFile {
            path: folder.join(path).into(),
            stamp,
            facts: Ok(facts),
        }
    }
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
        let (stored, shown): (Vec<StoredFile>, Vec<usize>) = serde_json::from_slice(&json).ok()?;
        let files = stored.into_iter().map(|file| file.within(folder)).collect();
        let album = Album::empty(folder.to_owned()).with_shots(files, shown);
        Some(if album.is_reachable() { album } else { album.away() })
    }

    pub fn keep(&self, album: &Album) {
        let stored: Vec<_> = album
            .files
            .iter()
            .filter_map(|file| StoredFile::of(file, &album.folder))
            .collect();
        let json = serde_json::to_vec(&(stored, &*album.shown)).unwrap_or_default();
        // Without it the album is only slower to be known.
        piecefall_files::private::create_folder(&self.0)
            .and_then(|()| piecefall_files::write(&self.file(&album.folder), &json))
            .ok();
    }

    pub fn forget(&self, folder: &Path) {
        fs::remove_file(self.file(folder)).ok();
    }
}
