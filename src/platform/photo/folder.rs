//! Listing a folder for the gallery.

use std::io;
use std::path::{Path, PathBuf};

use super::{EXTENSIONS, RAW_EXTENSIONS};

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
        // Only a link costs a question to the disk.
        if entry.file_type().is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && path.is_dir())) {
            listing.folders.push(path);
        } else if has_photo_extension(&path) {
            listing.photos.push(path);
        }
    }
    for paths in [&mut listing.folders, &mut listing.photos] {
        paths.sort_by_cached_key(|path| natural_order(&super::file_name(path)));
    }
    Ok(listing)
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension().is_some_and(|extension| known.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

pub fn has_raw_extension(path: &Path) -> bool {
    has_extension(path, RAW_EXTENSIONS)
}

pub fn has_photo_extension(path: &Path) -> bool {
    has_extension(path, EXTENSIONS) || has_raw_extension(path)
}

/// Pads the numbers in a name, so that photo 9 comes before photo 10.
pub fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let parts = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(String::from_iter);
    parts
        .map(|part| if part.starts_with(|first: char| first.is_ascii_digit()) { format!("{part:0>20}") } else { part })
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_folder_lists_its_photos_in_natural_order() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["Day 10.JPG", "day 9.heic", "notes.txt", ".hidden.png"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        assert_eq!(
            super::list(folder.path()).unwrap().photos,
            ["day 9.heic", "Day 10.JPG"].map(|name| folder.path().join(name))
        );
    }
}
