//! Finding the photos of an album.
//!
//! It lists one folder at a time with `folder::list`, as the gallery does, so both skip the same files. `walkdir`
//! would save nothing: it enters a folder again through each link to it, and does not give a folder's files together.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use piecefall_jobs::Progress;
use piecefall_model::clock;
use piecefall_model::picture_ids::PictureKey;
use piecefall_photo::extensions;

use super::{Album, AlbumPhoto, DateTaken, folder};

/// The rest of a larger album is left out.
const MAX_PHOTOS: usize = 500_000;

impl Album {
    /// This album with the photos that are in its folder now. The dates that are known are kept.
    pub fn walked(&self, progress: &Progress) -> Self {
        if !self.is_reachable() {
            return Self {
                is_away: true,
                ..self.clone()
            };
        }
        let known: HashMap<PictureKey, DateTaken> = self.photos.iter().map(|photo| (photo.key, photo.taken)).collect();
        // A link to a folder above the album would lead through much that was never asked for.
        let mut visited: HashSet<PathBuf> = real(&self.folder).ancestors().skip(1).map(Path::to_owned).collect();
        let mut photos = Vec::new();
        let mut waiting = vec![self.folder.clone()];
        while let Some(next) = waiting.pop()
            && photos.len() < MAX_PHOTOS
            && !progress.is_cancelled()
        {
            if !visited.insert(real(&next)) {
                continue;
            }
            let Ok(mut listing) = folder::list(&next) else { continue };
            keep_largest_size(&mut listing.photos);
            photos.extend(listing.photos.into_iter().filter_map(|path| describe(path, &known)));
            waiting.extend(listing.folders.into_iter().rev());
        }
        drop_raw_twins(&mut photos);
        Self {
            folder: self.folder.clone(),
            photos: photos.into(),
            is_away: false,
        }
    }
}

/// Some virtual drives on Windows can be listed, but cannot resolve a path.
fn real(folder: &Path) -> PathBuf {
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}

fn describe(path: PathBuf, known: &HashMap<PictureKey, DateTaken>) -> Option<AlbumPhoto> {
    let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    let key = PictureKey::new(path.file_name()?, metadata.len());
    let age = metadata
        .modified()
        .ok()
        .and_then(|moment| moment.duration_since(std::time::UNIX_EPOCH).ok());
    let written = age.map(|age| clock::day_of(age.as_millis() as i64));
    Some(AlbumPhoto {
        path: path.into(),
        key,
        taken: known.get(&key).copied().unwrap_or(DateTaken::NotYetRead),
        written,
    })
}

/// A camera that saves both gives a RAW and its JPEG one name. People often part them into folders named for their kind.
fn drop_raw_twins(photos: &mut Vec<AlbumPhoto>) {
    let shot = |path: &Path| {
        let folder = path.parent()?;
        let is_of_a_kind = |name| {
            ["raw", "raws", "jpg", "jpeg"]
                .iter()
                .any(|kind| OsStr::eq_ignore_ascii_case(name, kind))
        };
        let folder = if folder.file_name().is_some_and(is_of_a_kind) {
            folder.parent()?
        } else {
            folder
        };
        Some(folder.join(path.file_stem()?.to_ascii_lowercase()))
    };
    if photos.iter().any(|photo| extensions::is_raw(&photo.path)) {
        let developed = photos.iter().filter(|photo| !extensions::is_raw(&photo.path));
        let mut shots: HashSet<_> = developed.map(|photo| shot(&photo.path)).collect();
        photos.retain(|photo| !extensions::is_raw(&photo.path) || shots.insert(shot(&photo.path)));
    }
}

/// Some desktops keep a wallpaper in many sizes, with names such as `1920x1080.jpg`, and a small
/// copy that is just called `screenshot`.
fn keep_largest_size(photos: &mut Vec<PathBuf>) {
    photos.retain(|path| path.file_stem().is_none_or(|stem| stem != "screenshot"));
    let pixels = |path: &PathBuf| {
        let (width, height) = path.file_stem()?.to_str()?.split_once('x')?;
        Some(u64::from(width.parse::<u32>().ok()?) * u64::from(height.parse::<u32>().ok()?))
    };
    if photos.iter().all(|path| pixels(path).is_some()) {
        *photos = photos
            .iter()
            .max_by_key(|path| pixels(path))
            .into_iter()
            .cloned()
            .collect();
    }
}
