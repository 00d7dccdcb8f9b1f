//! What nobody means by "my photos", and the names by which systems, drives and programs mark it.

use std::path::Path;
use std::sync::Arc;

use piecefall_photo::extensions;

/// Why a file or a folder is no part of an album.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeftOut {
    Hidden,
    WasteBin,
    Snapshots,
    Thumbnails,
    /// A folder that a system or a drive keeps for itself.
    SystemFolder,
    /// The library of a photo program, which holds previews, and photos that were hidden or deleted.
    ProgramBundle,
    /// A folder with a file called `.nomedia`, by which Android keeps pictures out of its gallery.
    NoMedia,
    /// Reading the file would download it.
    OnlyInCloud,
    /// It may be readable at the next scan.
    Unreadable,
    NotAPicture,
    /// A smaller size of a wallpaper.
    OtherSize,
    /// A copy, a RAW or an original of this photo.
    SameShotAs(Arc<Path>),
    /// The album is at its limit.
    TooMany,
}

// All names are in lower case. Windows, Synology, QNAP, Buffalo, NetApp, Nextcloud and the exports of Google and iCloud are here.
const WASTE_BINS: &[&str] = &[
    "$recycle.bin",
    "recycler",
    "recycled",
    "recycle bin",
    "recyclebin",
    "network recycle bin",
    "#recycle",
    "@recycle",
    "@recycle.bin",
    "#synorecycle",
    "trash",
    "trashbox",
    "files_trashbin",
    "network trash folder",
    "recently deleted",
    "papierkorb",
    "prullenbak",
    "kosz",
    "corbeille",
    "papelera",
    "cestino",
];
const SNAPSHOTS: &[&str] = &[
    "#snapshot",
    "~snapshot",
    "~snapshots",
    "@snapshot",
    "@snapshots",
    "@recently-snapshot",
    "@sharesnap",
    "backups.backupdb",
    "filehistory",
    "files_versions",
    "_gsdata_",
];
const THUMBNAILS: &[&str] = &[
    "@eadir",
    "@__thumb",
    "@transcode",
    "thumbnails",
    "_thumbnails",
    "thumbs",
    "_thumbs",
    "thmbnl",
    "ipod photo cache",
    "__macosx",
    "_vti_cnf",
];
const SYSTEM_FOLDERS: &[&str] = &[
    "system volume information",
    "lost+found",
    "lost.dir",
    "found.000",
    "temporary items",
    "@tmp",
    "@synodrive",
    "@synologydrive",
];
const BUNDLES: &[&str] = &[
    "iphoto library",
    "photo booth library",
    "captureone",
    "luminar catalog",
    "luminar neo catalog",
];
const BUNDLE_EXTENSIONS: &[&str] = &[
    "photoslibrary",
    "photolibrary",
    "migratedphotolibrary",
    "aplibrary",
    "migratedaplibrary",
    "apvault",
    "lrdata",
    "lrlibrary",
    "lrcat-data",
    "cocatalog",
    "imovielibrary",
    "fcpbundle",
    "theater",
    "pxd",
    "app",
];
/// What iCloud, Nextcloud, ownCloud, odrive and Resilio add to the name of a file that they have not downloaded.
const CLOUD_EXTENSIONS: [&str; 6] = ["icloud", "nextcloud", "owncloud", "cloud", "rsls", "rslsc"];

/// Why a folder of this name holds none of the player's photos, if that is so.
pub(crate) fn by_folder_name(folder: &Path) -> Option<LeftOut> {
    let lower_name = |path: &Path| piecefall_files::file_name(path).to_lowercase();
    let name = lower_name(folder);
    let is_among = |names: &[&str]| names.contains(&name.as_str());
    // British English for Google's waste bin is a person's name too.
    let is_googles_bin = name == "bin"
        && folder
            .parent()
            .is_some_and(|parent| lower_name(parent).starts_with("google "));
    if is_among(WASTE_BINS) || is_googles_bin || name.starts_with(".trash") {
        Some(LeftOut::WasteBin)
    } else if is_among(SNAPSHOTS) || name.starts_with("@gmt-") {
        Some(LeftOut::Snapshots)
    } else if is_among(THUMBNAILS) || name.starts_with("appdata_") {
        Some(LeftOut::Thumbnails)
    } else if is_among(SYSTEM_FOLDERS) {
        Some(LeftOut::SystemFolder)
    } else if is_among(BUNDLES) || extensions::is_among(folder, BUNDLE_EXTENSIONS.iter().copied()) {
        Some(LeftOut::ProgramBundle)
    } else {
        None
    }
}

/// Whether a file is a stub with a name such as `.IMG_1.jpg.icloud`, which stands for a photo in the cloud.
pub(crate) fn is_cloud_stub(file: &Path) -> bool {
    extensions::is_among(file, CLOUD_EXTENSIONS) && extensions::is_photo(&file.with_extension(""))
}
