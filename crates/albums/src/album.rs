//! An album: the files that were found in a folder, and the photos that they come to.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use piecefall_jobs::Progress;

use crate::facts::{self, FileFacts};
use crate::shots::{self, ReadFile};
use crate::{LeftOut, PhotoFile};

/// The stamp of a file that the next scan must read.
const NO_STAMP: u64 = 0;

/// A folder that the player has added, with the photos in it and in its subfolders. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Album {
    pub folder: PathBuf,
    /// One photo for each shot that has been read, folder by folder and in natural order. While nothing changes, this
    /// stays the very same list.
    pub photos: Arc<[PhotoFile]>,
    /// The folder cannot be read, as when its drive is unplugged.
    pub is_away: bool,
    /// How many photos are only in the cloud.
    pub cloud_count: usize,
    pub(crate) files: Arc<[AlbumFile]>,
    /// For each file that has been read and is not deleted, the place among those of the one shown for its shot.
    pub(crate) shown: Arc<[usize]>,
    /// The files that are new or have changed, in the order in which they will be read.
    pub(crate) unread: Arc<[UnreadFile]>,
    /// What the last walk left out without reading it.
    pub(crate) left_out: Arc<[(PathBuf, LeftOut)]>,
}

/// One file in an album that is named as a photo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AlbumFile {
    pub path: Arc<Path>,
    /// What the file's stamp was when `facts` was read.
    pub stamp: u64,
    pub facts: Result<FileFacts, LeftOut>,
}

/// A file that waits to be read.
#[derive(Clone, Debug)]
pub(crate) struct UnreadFile {
    /// Its place in the album's files.
    pub index: usize,
    pub stamp: u64,
    pub sidecars: Vec<PathBuf>,
}

impl AlbumFile {
    pub fn unread(path: Arc<Path>) -> Self {
        Self {
            path,
            stamp: NO_STAMP,
            facts: Err(LeftOut::Unreadable),
        }
    }
}

impl Album {
    pub fn empty(folder: PathBuf) -> Self {
        Self {
            folder,
            photos: Arc::new([]),
            is_away: false,
            cloud_count: 0,
            files: Arc::new([]),
            shown: Arc::new([]),
            unread: Arc::new([]),
            left_out: Arc::new([]),
        }
    }

    /// Whether the album's folder can be read now. This reads the disk, so it must not run on the window's thread. An
    /// unplugged drive may leave an empty folder behind, so an empty folder that had photos counts as out of reach.
    pub(crate) fn is_reachable(&self) -> bool {
        self.folder
            .read_dir()
            .is_ok_and(|mut entries| self.photos.is_empty() || entries.next().is_some())
    }

    pub(crate) fn away(&self) -> Self {
        Self {
            is_away: true,
            unread: Arc::new([]),
            ..self.clone()
        }
    }

    /// This album with these files, and the photos that they come to.
    pub(crate) fn with_files(self, files: Vec<AlbumFile>) -> Self {
        if *self.files == *files {
            return self;
        }
        self.with_shots(files, Vec::new())
    }

    /// As `with_files`, but takes `shown` for the shots if it fits the files, which saves working them out.
    pub(crate) fn with_shots(self, files: Vec<AlbumFile>, mut shown: Vec<usize>) -> Self {
        let read = read_files(&files);
        let fits = shown.len() == read.len() && shown.iter().all(|&index| shown.get(index) == Some(&index));
        if !fits {
            shown = shots::shown_for_each(&read);
        }
        let merged = shots::merge(&read, &shown);
        let photos = if *self.photos == *merged {
            self.photos
        } else {
            merged.into()
        };
        Self {
            photos,
            shown: shown.into(),
            files: files.into(),
            ..self
        }
    }

    /// Whether the cache would hold the same for both albums.
    pub fn has_same_files(&self, other: &Self) -> bool {
        let is_kept = |file: &&AlbumFile| file.facts.is_ok();
        self.files.iter().filter(is_kept).eq(other.files.iter().filter(is_kept))
    }

    pub fn unread_count(&self) -> usize {
        self.unread.len()
    }

    /// Gives the album with as many more of its files read as `patience` allows.
    pub fn read_further(&self, patience: Duration, progress: &Progress) -> Self {
        let start = Instant::now();
        let mut files = self.files.to_vec();
        let mut unread = self.unread.iter();
        for next in unread.by_ref() {
            let file = &mut files[next.index];
            match facts::read(&file.path, &next.sidecars) {
                Ok(reading) => {
                    file.facts = Ok(reading.facts);
                    file.stamp = if reading.is_final { next.stamp } else { NO_STAMP };
                }
                // The file keeps what was known, and its old stamp has it tried again.
                Err(LeftOut::Unreadable) => {}
                Err(why) => file.facts = Err(why),
            }
            if start.elapsed() > patience || progress.is_cancelled() {
                break;
            }
        }
        if !self.is_reachable() {
            return self.away();
        }
        Self {
            unread: unread.cloned().collect(),
            ..self.clone()
        }
        .with_files(files)
    }

    /// This album without the files that are gone. Only those of the photos that `is_doubted` are looked for.
    pub fn without_missing(&self, is_doubted: impl Fn(&PhotoFile) -> bool) -> Self {
        let is_gone = |file: &AlbumFile| {
            let photo = file
                .facts
                .as_ref()
                .map(|facts| PhotoFile::new(file.path.clone(), facts));
            photo.is_ok_and(|photo| is_doubted(&photo)) && !file.path.is_file()
        };
        let files = self.files.iter().filter(|file| !is_gone(file)).cloned().collect();
        Self {
            unread: Arc::new([]),
            ..self.clone()
        }
        .with_files(files)
    }

    /// All that is left out of an album that has been read to its end, in the order of the paths.
    pub fn all_left_out(&self) -> Vec<(PathBuf, LeftOut)> {
        let mut all = self.left_out.to_vec();
        for file in self.files.iter() {
            match &file.facts {
                Err(why) => all.push((file.path.to_path_buf(), why.clone())),
                Ok(facts) if facts.is_deleted => all.push((file.path.to_path_buf(), LeftOut::WasteBin)),
                Ok(_) => {}
            }
        }
        let files = read_files(&self.files);
        for (index, &shown) in self.shown.iter().enumerate() {
            if shown != index {
                all.push((
                    files[index].0.to_path_buf(),
                    LeftOut::SameShotAs(files[shown].0.clone()),
                ));
            }
        }
        all.sort_by(|one, other| one.0.cmp(&other.0));
        all
    }
}

fn read_files(files: &[AlbumFile]) -> Vec<ReadFile<'_>> {
    let read = files
        .iter()
        .filter_map(|file| Some((&file.path, file.facts.as_ref().ok()?)));
    read.filter(|(_, facts)| !facts.is_deleted).collect()
}
