//! Listing one folder, for an album or for the gallery.

use std::collections::HashSet;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use piecefall_files::{file_name, natural_order};
use piecefall_photo::extensions;

use crate::left_out::{self, LeftOut};

/// What lies directly inside one folder. The subfolders and the photos are in natural order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub folders: Vec<PathBuf>,
    pub photos: Vec<PathBuf>,
    /// The names of the files that may describe a photo.
    pub(crate) sidecars: HashSet<String>,
    pub(crate) left_out: Vec<(PathBuf, LeftOut)>,
    pub(crate) is_marked_no_media: bool,
}

/// Lists a folder. A photo is known by its extension, since opening thousands of files to look inside would be slow.
pub fn list(folder: &Path) -> io::Result<Listing> {
    let mut listing = Listing::default();
    for entry in folder.read_dir()? {
        listing.add(&entry?);
    }
    for paths in [&mut listing.folders, &mut listing.photos] {
        paths.sort_by_cached_key(|path| (natural_order(&file_name(path)), path.clone()));
    }
    Ok(listing)
}

impl Listing {
    pub fn has_photos_in_cloud(&self) -> bool {
        self.left_out.iter().any(|(_, why)| *why == LeftOut::OnlyInCloud)
    }

    fn add(&mut self, entry: &DirEntry) {
        let path = entry.path();
        let flags = flags(entry);
        let hidden = is_hidden(&path, flags).then_some(LeftOut::Hidden);
        // Only a link costs a question to the disk.
        let is_folder = entry
            .file_type()
            .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && path.is_dir()));
        self.is_marked_no_media |= entry.file_name().eq_ignore_ascii_case(".nomedia");
        if is_folder {
            match left_out::by_folder_name(&path).or(hidden) {
                Some(why) => self.left_out.push((path, why)),
                None => self.folders.push(path),
            }
        } else if extensions::is_photo(&path) {
            match hidden.or(is_online_only(flags).then_some(LeftOut::OnlyInCloud)) {
                Some(why) => self.left_out.push((path, why)),
                None => self.photos.push(path),
            }
        } else if left_out::is_cloud_stub(&path) {
            self.left_out.push((path, LeftOut::OnlyInCloud));
        } else if extensions::is_among(&path, ["json", "xmp"]) && !is_online_only(flags) {
            self.sidecars.insert(file_name(&path));
        }
    }
}

fn is_hidden(path: &Path, flags: u32) -> bool {
    const HIDDEN: u32 = if cfg!(windows) { 0x2 } else { 0x8000 };
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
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
        let listing = super::list(folder.path()).unwrap();
        assert_eq!(
            (listing.folders, listing.photos),
            (vec![folder.path().join("Trip")], Vec::new())
        );
    }
}
