//! Keeping up with the player's albums, in jobs. Each album has its own job, so a dead drive holds up no other album.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use jiff::civil::Date;
use piecefall_albums::{Album, AlbumCache};
use piecefall_jobs::{Job, Jobs, Progress};
use piecefall_model::picture_ids::PictureKey;

/// How long a new album's files are read before a picture may be chosen from it.
const FIRST_READING: Duration = Duration::from_millis(500);
/// How long files are read each time after that, before the gallery and the cache get to know them.
const MORE_READING: Duration = Duration::from_secs(5);
/// How long the choice of a picture waits for an album that does not answer.
const PATIENCE_SECS: f64 = 4.0;

/// The steps of an album's scan: reading its cached listing, walking its folders, and reading its new and changed
/// files.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ScanStage {
    Recalling,
    Walking,
    Reading,
}

/// A running job and its stage. `None` from a job means that the cache had no listing of the album.
type ScanWork = (ScanStage, Job<Option<Album>>);

/// How far the scan of one album has got.
struct AlbumScan {
    work: Option<ScanWork>,
    /// When the album was added. It becomes `None` once pictures can be chosen from the album.
    unknown_since: Option<f64>,
}

/// The player's albums, which are folders of photos, with the scans that keep their listings up to date.
pub struct Albums {
    cache: AlbumCache,
    all: Vec<Album>,
    /// The scan of each album, in the order of `all`.
    scans: Vec<AlbumScan>,
    /// A count that grows whenever the photos to choose from may have changed.
    edition: u64,
}

impl Albums {
    pub fn new(data_folder: &Path) -> Self {
        Self {
            cache: AlbumCache::in_data_folder(data_folder),
            all: Vec::new(),
            scans: Vec::new(),
            edition: 0,
        }
    }

    pub fn all(&self) -> &[Album] {
        &self.all
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// Whether any album is still being searched for photos.
    pub fn are_scanning(&self) -> bool {
        self.scans.iter().any(|scan| scan.work.is_some())
    }

    pub fn are_known(&self) -> bool {
        self.scans.iter().all(|scan| scan.unknown_since.is_none())
    }

    /// Walks the folders of each album again, unless that album is being read just now.
    pub fn look_again(&mut self, today: Date, jobs: &Jobs) {
        for (album, scan) in self
            .all
            .iter()
            .zip(&mut self.scans)
            .filter(|(_, scan)| scan.work.is_none())
        {
            scan.work = Some(walk(album, today, &self.cache, jobs));
        }
    }

    /// Takes a picture out of the albums' listings, unless its file is still there.
    pub fn unlist_if_gone(&mut self, picture: PictureKey, jobs: &Jobs) {
        for (album, scan) in self.all.iter().zip(&mut self.scans) {
            if !album.photos.iter().any(|photo| photo.identity.has(picture)) {
                continue;
            }
            let album = album.clone();
            let cache = self.cache.clone();
            let job = jobs.spawn(move |_| {
                let album = album.without_missing(|photo| photo.identity.has(picture));
                cache.keep(&album);
                Some(album)
            });
            // A walk follows, in place of any work that this has cancelled.
            scan.work = Some((ScanStage::Recalling, job));
        }
    }

    /// Makes the albums those of `folders`, and takes in what has been found.
    pub fn advance(&mut self, ctx: &Context, folders: &[PathBuf], today: Date, jobs: &Jobs) {
        self.follow(folders, ctx.time(), jobs);
        for (album, scan) in self.all.iter_mut().zip(&mut self.scans) {
            match scan.unknown_since {
                Some(since) if ctx.time() - since > PATIENCE_SECS => scan.unknown_since = None,
                Some(_) => ctx.request_repaint_after_secs(0.5),
                None => {}
            }
            let Some((stage, outcome)) = scan.work.as_ref().and_then(|(stage, job)| Some((*stage, job.poll()?))) else {
                continue;
            };
            if let Ok(Some(found)) = outcome.clone() {
                if stage != ScanStage::Walking || found.unread_count() == 0 {
                    scan.unknown_since = None;
                }
                if !Arc::ptr_eq(&album.photos, &found.photos) || album.is_away != found.is_away {
                    self.edition += 1;
                }
                // Freeing 50,000 photos takes longer than a frame should.
                let outdated = std::mem::replace(album, found);
                jobs.spawn(move |_| drop(outdated));
            }
            let patience = if scan.unknown_since.is_some() {
                FIRST_READING
            } else {
                MORE_READING
            };
            scan.work = match stage {
                _ if outcome.is_err() => None,
                ScanStage::Recalling => Some(walk(album, today, &self.cache, jobs)),
                ScanStage::Walking | ScanStage::Reading if album.unread_count() == 0 => None,
                ScanStage::Walking | ScanStage::Reading => Some(read(album, patience, &self.cache, jobs)),
            };
        }
    }

    fn follow(&mut self, folders: &[PathBuf], now: f64, jobs: &Jobs) {
        while let Some(index) = self.all.iter().position(|album| !folders.contains(&album.folder)) {
            self.scans.remove(index);
            let album = self.all.remove(index);
            let cache = self.cache.clone();
            jobs.spawn(move |_| cache.forget(&album.folder));
            self.edition += 1;
        }
        for folder in folders {
            if self.all.iter().all(|album| album.folder != *folder) {
                self.all.push(Album::empty(folder.clone()));
                let folder = folder.clone();
                let cache = self.cache.clone();
                let work = Some((ScanStage::Recalling, jobs.spawn(move |_| cache.recall(&folder))));
                self.scans.push(AlbumScan {
                    work,
                    unknown_since: Some(now),
                });
            }
        }
    }
}

fn walk(album: &Album, today: Date, cache: &AlbumCache, jobs: &Jobs) -> ScanWork {
    let job = spawn_step(album, cache, jobs, move |album, progress| album.walked(today, progress));
    (ScanStage::Walking, job)
}

fn read(album: &Album, patience: Duration, cache: &AlbumCache, jobs: &Jobs) -> ScanWork {
    let job = spawn_step(album, cache, jobs, move |album, progress| {
        album.read_further(patience, progress)
    });
    (ScanStage::Reading, job)
}

/// Runs one step of a scan in a job, and writes what it has changed to the cache.
fn spawn_step(
    album: &Album,
    cache: &AlbumCache,
    jobs: &Jobs,
    step: impl FnOnce(&Album, &Progress) -> Album + Send + 'static,
) -> Job<Option<Album>> {
    let album = album.clone();
    let cache = cache.clone();
    jobs.spawn(move |progress| {
        let found = step(&album, progress);
        if !found.has_same_files(&album) && !progress.is_cancelled() {
            cache.keep(&found);
        }
        Some(found)
    })
}
