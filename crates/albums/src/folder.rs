//! Listing a folder for the gallery.

use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use piecefall_files::natural_order;
use piecefall_photo::extensions;

/// The subfolders and photos directly inside one folder, each in natural order and without hidden ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub folders: Vec<PathBuf>,
    pub photos: Vec<PathBuf>,
}

/// Lists a folder's subfolders and photos. A photo is known by its extension, since opening thousands of files to look
/// inside would be slow.
pub fn list(folder: &Path) -> io::Result<Listing> {
    let mut listing = Listing::default();
    for entry in folder.read_dir()?.flatten() {
        let path = entry.path();
        let flags = flags(&entry);
        if is_hidden(&path, flags) {
            continue;
        }
        // Only a link costs a question to the disk.
        let is_folder = entry
            .file_type()
            .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && path.is_dir()));
        if is_folder {
            listing.folders.push(path);
        } else if extensions::is_photo(&path) && !is_online_only(flags) {
            listing.photos.push(path);
        }
    }
    for paths in [&mut listing.folders, &mut listing.photos] {
        paths.sort_by_cached_key(|path| natural_order(&piecefall_files::file_name(path)));
    }
    Ok(listing)
}

/// Whether a file or folder is hidden. A Mac's photo library counts as hidden, as it holds previews, and photos that
/// were hidden or deleted.
fn is_hidden(path: &Path, flags: u32) -> bool {
    const HIDDEN: u32 = if cfg!(windows) { 0x2 } else { 0x8000 };
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        || extensions::is_among(path, ["photoslibrary"])
        || flags & HIDDEN != 0
}

/// Whether a file only stands in for one in the cloud. Reading such a file would download it.
fn is_online_only(flags: u32) -> bool {
    // On Windows OFFLINE, RECALL_ON_OPEN and RECALL_ON_DATA_ACCESS; on a Mac SF_DATALESS.
    const ELSEWHERE: u32 = if cfg!(windows) { 0x0044_1000 } else { 0x4000_0000 };
    flags & ELSEWHERE != 0
}

#[cfg(windows)]
fn flags(entry: &DirEntry) -> u32 {
    entry.metadata().map_or(0, |metadata| {
        std::os::windows::fs::MetadataExt::file_attributes(&metadata)
    })
}

#[cfg(target_os = "macos")]
fn flags(entry: &DirEntry) -> u32 {
    entry
        .metadata()
        .map_or(0, |metadata| std::os::macos::fs::MetadataExt::st_flags(&metadata))
}

#[cfg(not(any(windows, target_os = "macos")))]
fn flags(_: &DirEntry) -> u32 {
    0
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

    #[test]
    fn what_the_system_hides_is_not_listed() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["Photos Library.photoslibrary", "Trip"] {
            std::fs::create_dir(folder.path().join(name)).unwrap();
        }
        #[cfg(windows)]
        {
            use std::os::windows::fs::OpenOptionsExt;
            std::fs::File::options()
                .write(true)
                .create_new(true)
                .attributes(0x2)
                .open(folder.path().join("a.jpg"))
                .unwrap();
        }
        let listed = super::Listing {
            folders: vec![folder.path().join("Trip")],
            photos: Vec::new(),
        };
        assert_eq!(super::list(folder.path()).unwrap(), listed);
    }
}
