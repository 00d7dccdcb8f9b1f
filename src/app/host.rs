//! What both tabs use: the store, the notices, background jobs and seeds.

use std::path::PathBuf;

use egui::Ui;

use crate::platform::job::{Job, Jobs, Progress};
use crate::platform::store::formats::results::GameResult;
use crate::platform::store::{Catalog, Store};
use crate::rules::dice::Dice;
use crate::ui::Scene;
use crate::ui::notices::{self, Notices, Topic};
use crate::words::tr;

pub struct Host {
    pub store: Store,
    pub jobs: Jobs,
    pub notices: Notices,
    pub catalog: Catalog,
    pub data_folder: PathBuf,
    pub has_dialogs: bool,
    refreshing: Option<Job<Catalog>>,
}

impl Host {
    pub fn new(store: Store, jobs: Jobs, catalog: Catalog, data_folder: PathBuf, has_dialogs: bool) -> Self {
        Self { store, jobs, notices: Notices::default(), catalog, data_folder, has_dialogs, refreshing: None }
    }

    /// Reads the catalog again, with whatever other windows have added to it.
    pub fn refresh(&mut self) {
        self.refreshing = Some(self.store.catalog());
    }

    pub fn advance(&mut self) {
        if let Some(Ok(catalog)) = Job::finished(&mut self.refreshing) {
            self.catalog = catalog;
        }
        if self.jobs.take_crash() {
            self.notices.warn(Topic::Crash, tr!("job-crashed"));
        }
    }

    pub fn record(&mut self, result: GameResult) {
        self.store.record(&result);
        self.catalog.records.add(result);
        // An answer that is on its way lacks this result.
        if self.refreshing.is_some() {
            self.refresh();
        }
    }

    pub fn can_continue(&self) -> bool {
        self.catalog.games.iter().any(|entry| entry.summary.is_shelved || entry.summary.moves > 0)
    }
}

/// A job that the player waits for, and can cancel.
pub struct Loading<T> {
    job: Job<T>,
    words: String,
    first_shown: Option<f64>,
}

impl<T: Send + 'static> Loading<T> {
    pub fn spawn(host: &Host, words: String, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        Self { job: host.jobs.spawn(work), words, first_shown: None }
    }

    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let outcome = slot.as_ref()?.job.poll()?;
        *slot = None;
        outcome.ok()
    }

    pub fn show(&mut self, ui: &Ui, scene: &mut Scene) {
        let started = *self.first_shown.get_or_insert(scene.now);
        notices::progress(ui, ui.max_rect(), &self.words, self.job.fraction(), started, scene);
    }
}

/// With `--seed`, the first deal uses that very seed and the later ones follow from it.
#[derive(Clone, Debug)]
pub struct Seeds {
    chosen: Option<u64>,
    dice: Dice,
}

impl Seeds {
    pub fn new(chosen: Option<u64>) -> Self {
        Self { chosen, dice: Dice::new(chosen.unwrap_or_else(crate::platform::entropy)) }
    }

    /// The player's seed, if it has not been used yet.
    pub fn take_chosen(&mut self) -> Option<u64> {
        self.chosen.take()
    }

    pub fn next(&mut self) -> u64 {
        self.take_chosen().unwrap_or_else(|| self.dice.next_seed())
    }
}
