//! Getting a game ready in a job, so that the one on show stays playable meanwhile.

use egui::Ui;
use piecefall_jobs::{Crashed, Job, JobQueue, Jobs, Progress};
use piecefall_store::{GameLease, SavedGame, Store, WantedGame};

use super::problem::Problem;
use crate::ui::toolkit::{Scene, notices};

/// Reads a stored game back through `restore`, which checks it.
pub fn resume<T>(
    store: &Store,
    wanted: WantedGame,
    progress: &Progress,
    restore: impl FnOnce(&SavedGame, GameLease) -> Option<T>,
) -> Result<T, Problem> {
    let (saved, lease) = store.resume(wanted, progress)?;
    restore(&saved, lease).ok_or(Problem::Unreadable {
        title: saved.header.title,
    })
}

/// Gets a tab's next game ready in a job, which the player waits for and can cancel. A new load replaces the last one.
pub struct Loader<T> {
    jobs: Jobs,
    queue: JobQueue,
    job: Option<Job<Result<T, Problem>>>,
    words: String,
    first_shown: Option<f64>,
    has_crashed: bool,
}

impl<T: Send + 'static> Loader<T> {
    pub fn new(jobs: Jobs) -> Self {
        Self {
            jobs,
            queue: JobQueue::default(),
            job: None,
            words: String::new(),
            first_shown: None,
            has_crashed: false,
        }
    }

    pub fn start(&mut self, words: String, work: impl FnOnce(&Progress) -> Result<T, Problem> + Send + 'static) {
        self.job = Some(self.jobs.spawn_in(&self.queue, work));
        self.words = words;
        self.first_shown = None;
        self.has_crashed = false;
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn is_loading(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the tab may start a load by itself. After a crash, only the player may try again.
    pub fn may_start_unasked(&self) -> bool {
        !self.is_loading() && !self.has_crashed
    }

    pub fn finished(&mut self) -> Option<Result<T, Problem>> {
        let outcome = Job::finished(&mut self.job)?;
        self.has_crashed = outcome.is_err();
        Some(outcome.unwrap_or_else(|Crashed| Err(Problem::Crashed)))
    }

    pub fn show(&mut self, ui: &Ui, scene: &mut Scene) {
        if let Some(job) = &self.job {
            let started = *self.first_shown.get_or_insert(scene.now);
            notices::progress(ui, ui.max_rect(), &self.words, job.fraction(), started, scene);
        }
    }
}
