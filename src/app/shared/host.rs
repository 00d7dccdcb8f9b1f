//! The services that both tabs use.

use std::path::PathBuf;

use piecefall_albums::PictureChooser;
use piecefall_jobs::Jobs;
use piecefall_model::catalog::Catalog;
use piecefall_store::Store;

use super::albums::Albums;
use super::exports::Export;
use super::problem::Problem;
use super::saved_data::SavedData;
use super::user_files::{FindPlaces, UserFiles};
use crate::ui::toolkit::notices::{Notices, Topic};

/// The five services that the tabs and pages use. A function that needs only one or two of them is handed just those.
pub struct Host {
    pub saved: SavedData,
    pub jobs: Jobs,
    pub notices: Notices,
    pub albums: Albums,
    pub files: UserFiles,
}

impl Host {
    pub fn new(store: Store, jobs: Jobs, data_folder: PathBuf, find_places: FindPlaces) -> Self {
        Self {
            albums: Albums::new(&data_folder),
            saved: SavedData::new(store, data_folder),
            files: UserFiles::new(find_places, &jobs),
            notices: Notices::default(),
            jobs,
        }
    }

    /// Takes in finished jobs.
    pub fn advance(&mut self) {
        self.saved.advance(&mut self.notices);
        self.files.advance();
        self.files.other_apps.advance(&mut self.notices);
        if self.jobs.take_crash() {
            Problem::Crashed.report(Topic::Crash, &mut self.notices);
        }
    }

    pub fn chooser(&self) -> PictureChooser {
        let Catalog {
            picture_histories,
            played,
            records,
            ..
        } = &self.saved.catalog;
        PictureChooser {
            albums: self.albums.all().to_vec(),
            built_in: records.pictures(),
            picture_histories: picture_histories.clone(),
            played: played.clone(),
        }
    }

    pub fn export(&mut self, export: Export) {
        self.files.exports.start(
            export,
            self.files.dialogs.clone(),
            self.files.places.start(),
            &self.jobs,
            &mut self.notices,
        );
    }
}
