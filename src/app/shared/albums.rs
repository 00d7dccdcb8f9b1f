//! Keeping up with the player's albums, in jobs. Each album has its own, so a dead drive holds up no other.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Context;
use jiff::civil::Date;
use piecefall_albums::{Album, AlbumCache};
use piecefall_jobs::{Job, Jobs};
use piecefall_model::picture_ids::PictureKey;

/// A new album is chosen from after reading dates for this long.
const FIRST_DATES: Duration = Duration::from_millis(500);
/// What has been read is remembered this often.
const MORE_DATES: Duration = Duration::from_secs(10);
/// A choice waits no longer for an album that does not answer.
const PATIENCE_SECS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ScanStage {
    Recalling,
    Walking,
    Dating,
}

struct AlbumScan {
    /// `None` from a job means that nothing was remembered.
    work: Option<(ScanStage, Job<Option<Album>>)>,
    /// Until it can be chosen from: when it was added.
    unknown_since: Option<f64>,
}

pub struct Albums {
    memory: AlbumCache,
    all: Vec<Album>,
    /// In the same order.
    watches: Vec<AlbumScan>,
    /// It grows whenever there is something else to choose from.
    edition: u64,
}

impl Albums {
    pub fn new(data_folder: &Path) -> Self {
        Self {
            memory: AlbumCache::in_data_folder(data_folder),
            all: Vec::new(),
            watches: Vec::new(),
            edition: 0,
        }
    }

    pub fn all(&self) -> &[Album] {
        &self.all
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn are_known(&self) -> bool {
        self.watches.iter().all(|watch| watch.unknown_since.is_none())
    }

    /// Those that are not being read just now are walked again.
    pub fn look_again(&mut self, jobs: &Jobs) {
        for (album, watch) in self
            .all
            .iter()
            .zip(&mut self.watches)
            .filter(|(_, watch)| watch.work.is_none())
        {
            watch.work = Some(walk(album, &self.memory, jobs));
        }
    }

    /// Takes a picture out of the albums' listings, unless its file is still there.
    pub fn unlist_if_gone(&mut self, picture: PictureKey, jobs: &Jobs) {
        for (album, watch) in self.all.iter().zip(&mut self.watches) {
            if album.photos.iter().all(|photo| photo.key != picture) {
                continue;
            }
            let album = album.clone();
            let memory = self.memory.clone();
            let job = jobs.spawn(move |_| {
                let kept = album
                    .photos
                    .iter()
                    .filter(|photo| photo.key != picture || photo.path.is_file());
                let album = Album {
                    photos: kept.cloned().collect(),
                    ..album
                };
                memory.keep(&album);
                Some(album)
            });
            // A walk follows, in place of any work that this has cancelled.
            watch.work = Some((ScanStage::Recalling, job));
        }
    }

    /// Makes the albums those of `folders`, and takes in what has been found.
    pub fn advance(&mut self, ctx: &Context, folders: &[PathBuf], today: Date, jobs: &Jobs) {
        self.follow(folders, ctx.time(), jobs);
        for (album, watch) in self.all.iter_mut().zip(&mut self.watches) {
            match watch.unknown_since {
                Some(since) if ctx.time() - since > PATIENCE_SECS => watch.unknown_since = None,
                Some(_) => ctx.request_repaint_after_secs(0.5),
                None => {}
            }
            let Some((stage, outcome)) = watch.work.as_ref().and_then(|(stage, job)| Some((*stage, job.poll()?)))
            else {
                continue;
            };
            if let Ok(Some(found)) = outcome.clone() {
                if stage != ScanStage::Walking || found.is_dated() {
                    watch.unknown_since = None;
                }
                *album = found;
                self.edition += 1;
            }
            let patience = if watch.unknown_since.is_some() {
                FIRST_DATES
            } else {
                MORE_DATES
            };
            watch.work = match stage {
                _ if outcome.is_err() => None,
                ScanStage::Recalling => Some(walk(album, &self.memory, jobs)),
                ScanStage::Walking | ScanStage::Dating if album.is_dated() => None,
                ScanStage::Walking | ScanStage::Dating => Some(date(album, today, patience, &self.memory, jobs)),
            };
        }
    }

    fn follow(&mut self, folders: &[PathBuf], now: f64, jobs: &Jobs) {
        while let Some(index) = self.all.iter().position(|album| !folders.contains(&album.folder)) {
            self.watches.remove(index);
            let album = self.all.remove(index);
            let memory = self.memory.clone();
            jobs.spawn(move |_| memory.forget(&album.folder));
            self.edition += 1;
        }
        for folder in folders {
            if self.all.iter().all(|album| album.folder != *folder) {
                self.all.push(Album::empty(folder.clone()));
                let folder = folder.clone();
                let memory = self.memory.clone();
                let work = Some((ScanStage::Recalling, jobs.spawn(move |_| memory.recall(&folder))));
                self.watches.push(AlbumScan {
                    work,
                    unknown_since: Some(now),
                });
            }
        }
    }
}

fn walk(album: &Album, memory: &AlbumCache, jobs: &Jobs) -> (ScanStage, Job<Option<Album>>) {
    let album = album.clone();
    let memory = memory.clone();
    let job = jobs.spawn(move |progress| {
        let found = album.walked(progress);
        // One with dates still to read is remembered after those.
        if found.is_dated() && !found.has_same_photos(&album) && !progress.is_cancelled() {
            memory.keep(&found);
        }
        Some(found)
    });
    (ScanStage::Walking, job)
}

fn date(
    album: &Album,
    today: Date,
    patience: Duration,
    memory: &AlbumCache,
    jobs: &Jobs,
) -> (ScanStage, Job<Option<Album>>) {
    let album = album.clone();
    let memory = memory.clone();
    let job = jobs.spawn(move |progress| {
        let found = album.dated(today, patience, progress);
        if !progress.is_cancelled() {
            memory.keep(&found);
        }
        Some(found)
    });
    (ScanStage::Dating, job)
}
