//! Autosave. `docs/saved-data.md` describes the format.
//!
//! The window only ever sends messages. A thread of its own keeps what is not yet on disk, and
//! writes it as soon as it can.

mod catalog;
mod database;
pub mod formats;
mod games;
mod journal;
mod photos;
pub mod records;
mod vault;

#[cfg(test)]
pub mod tests;

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

pub use catalog::{Catalog, Entry, Kind};
pub use database::Fault;
use database::Notes;
use formats::step::Step;
pub use games::{GameId, Head, SavedGame, Summary};
use image::RgbImage;
pub use journal::{Journal, Saved, View};
use records::{GameResult, Records};
use vault::{DraftId, Vault};
pub use vault::{Report, Wanted};

use super::job::{Job, Jobs, Progress};
use super::photo::{Photo, PhotoId};
use super::settings::Settings;

const MAX_RECENT_PHOTOS: usize = 24;

type Task = Box<dyn FnOnce(&mut Vault) + Send>;

/// A handle on the store's thread, which ends with the last handle.
#[derive(Clone)]
pub struct Store {
    tasks: mpsc::Sender<Task>,
    jobs: Jobs,
}

/// Why a stored game cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missed {
    /// There is no such game.
    Gone,
    /// It is left as it is.
    Unreadable { title: String },
}

/// The platform's data folder, or the current one on a system that has none.
pub fn default_folder() -> PathBuf {
    directories::ProjectDirs::from("", "", "Piecefall")
        .map_or_else(|| ".piecefall".into(), |dirs| dirs.data_local_dir().to_owned())
}

impl Store {
    pub fn start(folder: PathBuf, jobs: Jobs) -> (Self, mpsc::Receiver<Report>) {
        let ((tasks, inbox), (reporter, reports)) = (mpsc::channel::<Task>(), mpsc::channel());
        let window = jobs.clone();
        let report = move |report| {
            reporter.send(report).ok();
            window.wake();
        };
        thread::spawn(move || {
            let mut vault = Vault::new(folder, Box::new(report));
            loop {
                let wait = vault.due().map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
                match inbox.recv_timeout(wait) {
                    Ok(task) => std::iter::once(task).chain(inbox.try_iter()).for_each(|task| task(&mut vault)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                if vault.due().is_some_and(|due| due <= Instant::now()) {
                    vault.flush();
                }
            }
        });
        (Self { tasks, jobs }, reports)
    }

    fn tell(&self, task: impl FnOnce(&mut Vault) + Send + 'static) {
        self.tasks.send(Box::new(task)).ok();
    }

    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut Vault) -> T + Send + 'static) -> Job<T> {
        let (job, promise) = self.jobs.promise();
        self.tell(move |vault| promise.keep(question(vault)));
        job
    }

    /// Blocks until all that was sent is written. False if it could not be.
    pub fn flush(&self) -> bool {
        self.ask(Vault::flush_everything).wait() == Ok(true)
    }

    pub fn settings(&self) -> Job<Settings> {
        self.ask(|vault| formats::settings::read(&vault.notes(Notes::Settings)))
    }

    /// Only the settings that differ are written, so two windows do not undo each other's.
    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        for (key, value) in formats::settings::changed_rows(before, after) {
            self.tell(|vault| vault.note(Notes::Settings, key.into(), Some(value)));
        }
    }

    pub fn catalog(&self) -> Job<Catalog> {
        self.ask(|vault| {
            let mut recent: Vec<_> = vault.notes(Notes::RecentPhotos).into_iter().collect();
            recent.sort_by_key(|(_, opened_at)| std::cmp::Reverse(opened_at.parse::<i64>().unwrap_or(0)));
            for (path, _) in recent.split_off(recent.len().min(MAX_RECENT_PHOTOS)) {
                vault.note(Notes::RecentPhotos, path, None);
            }
            let results = vault.notes(Notes::Results);
            let records = Records::new(results.values().filter_map(|text| formats::results::read(text)));
            Catalog::new(vault.entries(), records, recent.into_iter().map(|(path, _)| path.into()).collect())
        })
    }

    /// A later result with the same key replaces this one.
    pub fn record(&self, result: &GameResult) {
        let (key, json) = (result.key.clone(), formats::results::write(result));
        self.tell(|vault| vault.note(Notes::Results, key, Some(json)));
    }

    pub fn set_recent(&self, photo: &std::path::Path, is_recent: bool) {
        if let Some(path) = std::path::absolute(photo).ok().and_then(|path| path.into_os_string().into_string().ok()) {
            let opened_at = is_recent.then(|| super::clock::unix_millis().to_string());
            self.tell(|vault| vault.note(Notes::RecentPhotos, path, opened_at));
        }
    }

    pub fn thumbnail(&self, photo: PhotoId) -> Job<Option<RgbImage>> {
        self.ask(move |vault| vault.thumbnail(&photo))
    }

    pub fn delete(&self, game: GameId) {
        self.tell(move |vault| vault.delete(game));
    }

    fn begin(&self, head: Head, photo: Option<Photo>) -> Lease {
        let draft = DraftId::new();
        self.tell(move |vault| vault.begin(draft, head, photo));
        Lease { store: self.clone(), draft }
    }

    /// Blocks, so call it from a job.
    pub fn resume(&self, wanted: Wanted, waiting: &Progress) -> Result<(SavedGame, Lease), Missed> {
        let lease = Lease { store: self.clone(), draft: DraftId::new() };
        let draft = lease.draft;
        let Some(Ok(answer)) = self.ask(move |vault| vault.resume(draft, &wanted)).wait_within(waiting) else {
            return Err(Missed::Gone);
        };
        Ok((answer?, lease))
    }
}

/// The right to add to one stored game.
pub struct Lease {
    store: Store,
    draft: DraftId,
}

impl Lease {
    fn update(&self, step: Option<Step>, summary: Summary) {
        let draft = self.draft;
        self.store.tell(move |vault| vault.update(draft, step, summary));
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let draft = self.draft;
        self.store.tell(move |vault| vault.close(draft));
    }
}
