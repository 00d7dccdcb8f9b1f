//! Listing a folder for the gallery.

use std::io;
use std::path::{Path, PathBuf};

use super::EXTENSIONS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub folders: Vec<PathBuf>,
    pub photos: Vec<PathBuf>,
}

/// Goes by extension, since opening thousands of files to look inside would be slow.
pub fn list(folder: &Path) -> io::Result<Listing> {
    let mut listing = Listing::default();
    for entry in folder.read_dir()?.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let path = entry.path();
        if path.is_dir() {
            listing.folders.push(path);
        } else if path
            .extension()
            .is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
        {
            listing.photos.push(path);
        }
    }
    for paths in [&mut listing.folders, &mut listing.photos] {
        paths.sort_by_cached_key(|path| super::file_name(path).to_lowercase());
    }
    Ok(listing)
}

/// Where browsing starts.
pub fn pictures_folder() -> PathBuf {
    let dirs = directories::UserDirs::new();
    let folder =
        dirs.as_ref().map(|dirs| dirs.picture_dir().filter(|folder| folder.is_dir()).unwrap_or(dirs.home_dir()));
    folder.map_or_else(|| PathBuf::from("/"), Path::to_owned)
}
