//! Autosave: the SQLite database of games, photos, results, levels and settings. `docs/saved-data.md` describes the
//! format.
//!
//! The window only ever sends messages. The store's own thread keeps what is not yet on disk, and writes it as soon as
//! it can.

mod catalog_rows;
mod copies;
mod database;
mod database_link;
mod deletion;
mod fault;
mod files;
pub mod formats;
mod found_row;
mod games;
mod journal;
mod level_edits;
mod pages;
mod pending_game;
mod pending_rows;
mod photos;
mod rescue;
mod salvage;
mod schema;
mod scrub;
mod spares;
mod table_cache;
mod worker;

#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use catalog_rows::CatalogRows;
use database::KeyValueTable;
use database_link::DatabaseLink;
pub use database_link::StoreReport;
pub use fault::{BlockedWork, Outage, StoreFault};
use formats::settings::ListChange;
use formats::step::Step;
pub use games::{GameHeader, SavedGame};
pub use journal::{Journal, Playback, SavedAsSteps};
pub use level_edits::{EditorVisit, LevelCopied};
use pending_game::PendingGameId;
use piecefall_jobs::{Job, JobQueue, Jobs, Progress};
use piecefall_model::catalog::Catalog;
use piecefall_model::own_level::{LevelKey, OwnLevel};
use piecefall_model::packed::{PackedPhoto, PhotoPreview};
use piecefall_model::picture_history::PictureHistory;
use piecefall_model::picture_ids::{PhotoId, PictureKey};
use piecefall_model::records::GameResult;
use piecefall_model::settings::Settings;
use piecefall_model::summary::{GameId, GameSummary};
pub use rescue::Rescued;
pub use salvage::SalvageCounts;
use worker::StoreWorker;
pub use worker::{ReadAnswer, WantedGame};

/// A piece of work for the store's thread.
type Task = Box<dyn FnOnce(&mut StoreWorker) + Send>;

/// A handle on the store's thread, which ends with the last handle.
#[derive(Clone)]
pub struct Store {
    tasks: mpsc::Sender<Task>,
    jobs: Jobs,
    /// Catalogs are parsed one at a time, so one that has been replaced meanwhile is skipped.
    catalog_queue: JobQueue,
}

/// Why a stored game cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CannotResume {
    /// There is no such game.
    Gone,
    /// The database cannot be read for now.
    Unavailable,
    /// A part of the game is missing. The rest is left as it is.
    Unreadable { title: String },
}

/// The platform's data folder, or the current one on a system that has none.
pub fn default_folder() -> PathBuf {
    directories::ProjectDirs::from("", "", "Piecefall")
        .map_or_else(|| ".piecefall".into(), |dirs| dirs.data_local_dir().to_owned())
}

fn recent_key(file: &Path) -> Option<String> {
    std::path::absolute(file).ok()?.into_os_string().into_string().ok()
}

/// The loop of the store's thread. It outlives a panic, as it holds moves that may be nowhere else.
fn serve(mut worker: StoreWorker, inbox: &mpsc::Receiver<Task>, jobs: &Jobs) {
    loop {
        let wait = worker
            .due()
            .map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let first = match inbox.recv_timeout(wait) {
            Ok(task) => Some(task),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let work = || {
            for task in first.into_iter().chain(inbox.try_iter()) {
                task(&mut worker);
            }
            if worker.due().is_some_and(|due| due <= Instant::now()) {
                worker.flush();
            }
        };
        if panic::catch_unwind(AssertUnwindSafe(work)).is_err() {
            jobs.report_crash();
            worker.report_outage(StoreFault::Crashed.into());
        }
    }
}

impl Store {
    pub fn start(folder: PathBuf, jobs: Jobs) -> (Self, mpsc::Receiver<StoreReport>) {
        let (tasks, inbox) = mpsc::channel::<Task>();
        let (reporter, reports) = mpsc::channel();
        let window = jobs.clone();
        let for_crashes = jobs.clone();
        let report = move |report| {
            reporter.send(report).ok();
            window.wake();
        };
        thread::spawn(move || {
            let link = DatabaseLink::new(folder, Box::new(report));
            serve(StoreWorker::new(link), &inbox, &for_crashes);
        });
        (
            Self {
                tasks,
                jobs,
                catalog_queue: JobQueue::default(),
            },
            reports,
        )
    }

    fn tell(&self, task: impl FnOnce(&mut StoreWorker) + Send + 'static) {
        self.tasks.send(Box::new(task)).ok();
    }

    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut StoreWorker) -> T + Send + 'static) -> Job<T> {
        let (job, promise) = self.jobs.promise();
        self.tell(move |worker| promise.keep(question(worker)));
        job
    }

    /// Writes all that was sent to the store. The job's answer is false if some of it could not be written.
    pub fn write_all(&self) -> Job<bool> {
        self.ask(StoreWorker::flush_everything)
    }

    /// Writes all that it can, and tells whether quitting now would lose a move.
    pub fn has_unsaved_moves(&self) -> Job<bool> {
        self.ask(|worker| {
            worker.flush_everything();
            worker.has_unwritten_moves()
        })
    }

    pub fn settings(&self) -> Job<ReadAnswer<Settings>> {
        self.ask(|worker| {
            let ReadAnswer { found, is_complete } = worker.rows(KeyValueTable::Settings);
            ReadAnswer {
                found: formats::settings::read(&found),
                is_complete,
            }
        })
    }

    /// Stores the settings that differ between `before` and `after`, and no others, so that two windows do not undo
    /// each other's changes.
    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        for (key, value) in formats::settings::changed_rows(before, after) {
            match ListChange::of(key, before, &value) {
                Some(change) => self.tell(|worker| worker.change_list(change)),
                None => self.tell(|worker| worker.set_row(KeyValueTable::Settings, key.into(), Some(value))),
            }
        }
    }

    /// Reads all that the pages show. The store's thread reads only the tables that have changed, and no move waits
    /// while the rows are parsed and sorted.
    pub fn catalog(&self) -> Job<Catalog> {
        let reading = self.ask(CatalogRows::read);
        self.jobs.spawn_in(&self.catalog_queue, |progress| {
            // Without its rows the catalog is empty, and says that it is incomplete.
            let rows = reading.wait_within(progress).and_then(Result::ok);
            rows.map(CatalogRows::into_catalog).unwrap_or_default()
        })
    }

    /// Stores a finished game's result. A later result with the same key replaces it, unless its score is lower.
    pub fn record(&self, result: &GameResult) {
        let key = result.key.clone();
        let json = formats::results::write(result);
        self.tell(|worker| worker.set_row(KeyValueTable::Results, key, Some(json)));
    }

    /// Puts a photo's file first among the recent ones. A path that is not Unicode is not remembered.
    pub fn add_recent(&self, file: &Path, photo: PhotoId) {
        let Some(path) = recent_key(file) else { return };
        self.tell(move |worker| {
            let others = worker.rows(KeyValueTable::RecentPhotos).found;
            let latest = others
                .values()
                .map(|value| formats::recent::read(value).order)
                .max()
                .unwrap_or(0);
            let order = piecefall_model::clock::unix_millis().max(latest.saturating_add(1));
            worker.set_row(
                KeyValueTable::RecentPhotos,
                path,
                Some(formats::recent::write(order, &photo)),
            );
        });
    }

    pub fn forget_recent(&self, file: &Path) {
        if let Some(path) = recent_key(file) {
            self.tell(|worker| worker.set_row(KeyValueTable::RecentPhotos, path, None));
        }
    }

    pub fn note_picture(&self, picture: PictureKey, history: PictureHistory) {
        let (key, json) = formats::origin::write_history(picture, history);
        self.tell(|worker| worker.set_row(KeyValueTable::Pictures, key, Some(json)));
    }

    /// Stores a level that is being drawn. What another window has drawn on it meanwhile is kept too.
    pub fn change_level(&self, visit: EditorVisit, level: OwnLevel) {
        self.tell(|worker| worker.change_level(visit, level));
    }

    /// Stores a level that came from a file or a code, in place of any that has its key.
    pub fn keep_level(&self, level: &OwnLevel) {
        let key = level.key.0.clone();
        let json = formats::own_level::write(level);
        self.tell(|worker| worker.set_row(KeyValueTable::Levels, key, Some(json)));
    }

    pub fn forget_level(&self, key: LevelKey) {
        self.tell(|worker| worker.forget_level(key));
    }

    pub fn own_level(&self, key: LevelKey) -> Job<Option<OwnLevel>> {
        self.ask(move |worker| {
            let levels = worker.rows(KeyValueTable::Levels).found;
            let row = levels.get(&key.0)?;
            formats::own_level::read(&key.0, row)
        })
    }

    /// Reads a stored game to be looked at, without the right to add to it.
    pub fn peek(&self, game: GameId) -> Job<Option<SavedGame>> {
        self.ask(move |worker| worker.peek(game))
    }

    /// Renames a game that is not being played. A game in play is renamed through its `Journal`.
    pub fn rename(&self, game: GameId, title: String) {
        self.tell(move |worker| {
            let pending_game = PendingGameId::new();
            if worker.resume(pending_game, &WantedGame::Game(game)).is_ok() {
                worker.retitle(pending_game, title);
                worker.close(pending_game);
            }
        });
    }

    /// Reads what is needed to draw a small preview of a stored photo.
    pub fn photo_preview(&self, photo: PhotoId) -> Job<Option<PhotoPreview>> {
        self.ask(move |worker| worker.photo_preview(&photo))
    }

    pub fn delete(&self, game: GameId) {
        self.tell(move |worker| worker.delete(game));
    }

    /// Removes the copies that earlier starts have left and that are of no more use. It may read the whole
    /// database, so ask once the first game is on show.
    pub fn tidy(&self) {
        self.tell(StoreWorker::tidy_soon);
    }

    pub fn delete_kept_copies(&self) -> Job<std::io::Result<()>> {
        self.ask(|worker| {
            worker
                .kept_copies()
                .into_iter()
                .try_for_each(|copy| std::fs::remove_file(copy.file))
        })
    }

    fn begin(&self, header: GameHeader, photo: Option<Arc<PackedPhoto>>) -> GameLease {
        let pending_game = PendingGameId::new();
        self.tell(move |worker| worker.begin(pending_game, header, photo));
        GameLease {
            store: self.clone(),
            pending_game,
        }
    }

    /// Reads a stored game, and gives the right to add to it. This blocks, so call it from a job.
    pub fn resume(&self, wanted: WantedGame, waiting: &Progress) -> Result<(SavedGame, GameLease), CannotResume> {
        let lease = GameLease {
            store: self.clone(),
            pending_game: PendingGameId::new(),
        };
        let pending_game = lease.pending_game;
        let Some(Ok(answer)) = self
            .ask(move |worker| worker.resume(pending_game, &wanted))
            .wait_within(waiting)
        else {
            return Err(CannotResume::Gone);
        };
        Ok((answer?, lease))
    }
}

/// The right to add to one stored game.
pub struct GameLease {
    store: Store,
    pending_game: PendingGameId,
}

impl GameLease {
    fn retitle(&self, title: String) {
        let pending_game = self.pending_game;
        self.store.tell(move |worker| worker.retitle(pending_game, title));
    }

    fn update(&self, step: Option<Step>, summary: GameSummary) {
        let pending_game = self.pending_game;
        self.store
            .tell(move |worker| worker.update(pending_game, step, summary));
    }
}

impl Drop for GameLease {
    fn drop(&mut self) {
        let pending_game = self.pending_game;
        self.store.tell(move |worker| worker.close(pending_game));
    }
}
