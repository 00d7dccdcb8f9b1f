//! The player's own files: the dialogs that pick them, the folders where those start, and saving.

use piecefall_jobs::{Job, Jobs};

use super::exports::Exports;
use super::other_apps::OtherApps;
use crate::desktop::dialog::Dialogs;
use crate::desktop::places::Places;

/// A function that looks up the player's folders. It runs in a job, as even asking after a folder can wait for a drive.
pub type FindPlaces = Box<dyn FnOnce() -> Places + Send>;

/// What is needed to open or save a file outside the data folder.
pub struct UserFiles {
    /// The system's file dialogs. There are none without a real window.
    pub dialogs: Option<Dialogs>,
    pub places: Places,
    pub exports: Exports,
    pub other_apps: OtherApps,
    finding_places: Option<Job<Places>>,
}

impl UserFiles {
    pub fn new(find_places: FindPlaces, jobs: &Jobs) -> Self {
        Self {
            dialogs: None,
            places: Places::default(),
            exports: Exports::default(),
            other_apps: OtherApps::default(),
            finding_places: Some(jobs.spawn(|_| find_places())),
        }
    }

    /// Takes in the folders, once they are found.
    pub fn advance(&mut self) {
        if let Some(Ok(places)) = Job::finished(&mut self.finding_places) {
            self.places = places;
        }
    }
}
