//! What both tabs use: the store, the notices and background jobs.

use std::path::PathBuf;
use std::time::Duration;

use super::problem::Problem;
use crate::platform::dialog::Dialogs;
use crate::platform::job::{Job, Jobs};
use crate::platform::photo::Picture;
use crate::platform::store::records::GameResult;
use crate::platform::store::{Catalog, Store};
use crate::ui::notices::{Notices, Topic};

pub struct Host {
    pub store: Store,
    pub jobs: Jobs,
    pub notices: Notices,
    pub catalog: Catalog,
    pub data_folder: PathBuf,
    /// `None` without a real window.
    pub dialogs: Option<Dialogs>,
    /// The Jigsaw tab's, for the levels that uncover it.
    pub picture: Option<Picture>,
    refreshing: Option<Job<Catalog>>,
}

impl Host {
    /// Waits no longer than `patience` for the catalog.
    pub fn new(store: Store, jobs: Jobs, data_folder: PathBuf, patience: Duration) -> Self {
        let asking = store.catalog();
        let (catalog, refreshing) = match asking.wait_for(patience) {
            Some(answer) => (answer.unwrap_or_default(), None),
            None => (Catalog::default(), Some(asking)),
        };
        Self {
            store,
            jobs,
            notices: Notices::default(),
            catalog,
            data_folder,
            dialogs: None,
            picture: None,
            refreshing,
        }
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
            self.warn(Topic::Crash, &Problem::Crashed);
        }
    }

    pub fn warn(&mut self, topic: Topic, problem: &Problem) {
        // However many owners hear of one crash, it is told once.
        let topic = if matches!(problem, Problem::Crashed) { Topic::Crash } else { topic };
        self.notices.warn(topic, problem.message());
    }

    /// Tells of what went wrong beside a game that is ready. True if the game only stands in for
    /// one that cannot be read for now, which the notice about saving explains.
    pub fn heed(&mut self, topic: Topic, warning: Option<Problem>) -> bool {
        match warning {
            Some(Problem::Unavailable) => return true,
            Some(problem) => self.warn(topic, &problem),
            None => {}
        }
        false
    }

    pub fn record(&mut self, result: GameResult) {
        if !self.catalog.records.is_improved_by(&result) {
            return;
        }
        self.store.record(&result);
        self.catalog.records.add(result);
        // An answer that is on its way lacks this result.
        if self.refreshing.is_some() {
            self.refresh();
        }
    }

    pub fn can_continue(&self) -> bool {
        self.catalog.has_played
    }
}
