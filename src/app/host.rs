//! What both tabs use: the store, the notices and background jobs.

use std::path::PathBuf;
use std::time::Duration;

use super::problem::Problem;
use super::reports;
use crate::platform::dialog::Dialogs;
use crate::platform::job::{Job, Jobs};
use crate::platform::photo::Picture;
use crate::platform::store::records::GameResult;
use crate::platform::store::{Catalog, Report, Store};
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
    /// The width of the room beside the panel over its height.
    pub play_aspect: f32,
    /// The store has reported one, and has not caught up since.
    pub has_outage: bool,
    refreshing: Option<Job<Catalog>>,
}

impl Host {
    pub fn new(store: Store, jobs: Jobs, data_folder: PathBuf) -> Self {
        Self {
            refreshing: Some(store.catalog()),
            store,
            jobs,
            notices: Notices::default(),
            catalog: Catalog::default(),
            data_folder,
            dialogs: None,
            picture: None,
            play_aspect: 1.0,
            has_outage: false,
        }
    }

    pub fn wait_for_catalog(&mut self, patience: Duration) {
        if let Some(answer) = self.refreshing.as_ref().and_then(|asking| asking.wait_for(patience)) {
            self.refreshing = None;
            self.catalog = answer.unwrap_or_default();
        }
    }

    pub fn hear(&mut self, report: &Report) {
        reports::tell(report, &self.data_folder, &mut self.notices);
        match report {
            Report::Outage(_) => self.has_outage = true,
            Report::CaughtUp => {
                self.has_outage = false;
                self.refresh();
            }
            Report::Rescued(_) => self.refresh(),
            Report::Rescuing => {}
        }
    }

    /// Reads the catalog again, with whatever other windows have added to it.
    pub fn refresh(&mut self) {
        self.refreshing = Some(self.store.catalog());
    }

    pub fn advance(&mut self) {
        // An old catalog is better than one that lacks all that is stored.
        if let Some(Ok(catalog)) = Job::finished(&mut self.refreshing)
            && (catalog.is_complete || !self.catalog.is_complete)
        {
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
