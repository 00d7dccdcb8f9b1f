//! The store, with the catalog of what it holds. Writing through here keeps the two in step.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use piecefall_albums::PictureChoice;
use piecefall_jobs::Job;
use piecefall_model::catalog::Catalog;
use piecefall_model::own_level::{LevelKey, OwnLevel};
use piecefall_model::picture_history::{Eligibility, PictureHistory};
use piecefall_model::picture_ids::PictureKey;
use piecefall_model::records::GameResult;
use piecefall_store::{EditorVisit, Store, StoreReport};

use super::reports;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::tr;

/// All that the player has stored, as the window's thread sees it.
pub struct SavedData {
    pub store: Store,
    pub catalog: Catalog,
    pub folder: PathBuf,
    /// The store has reported an outage, and has not caught up since.
    has_outage: bool,
    refreshing: Option<Job<Catalog>>,
    deleting_copies: Option<Job<std::io::Result<()>>>,
}

impl SavedData {
    pub fn new(store: Store, folder: PathBuf) -> Self {
        Self {
            refreshing: Some(store.catalog()),
            store,
            catalog: Catalog::default(),
            folder,
            has_outage: false,
            deleting_copies: None,
        }
    }

    pub fn has_outage(&self) -> bool {
        self.has_outage
    }

    pub fn hear(&mut self, report: &StoreReport, notices: &mut Notices) {
        reports::tell(report, &self.folder, notices);
        match report {
            StoreReport::Outage(_) => self.has_outage = true,
            StoreReport::CaughtUp => {
                self.has_outage = false;
                self.refresh();
            }
            StoreReport::Rescued(_) | StoreReport::KeptCopy(_) | StoreReport::LevelCopied(_) => self.refresh(),
            StoreReport::Rescuing => {}
        }
    }

    /// Takes in finished jobs.
    pub fn advance(&mut self, notices: &mut Notices) {
        // An old catalog is better than one that lacks all that is stored.
        if let Some(Ok(catalog)) = Job::finished(&mut self.refreshing)
            && (catalog.is_complete || !self.catalog.is_complete)
        {
            self.catalog = catalog;
        }
        if let Some(Ok(Err(error))) = Job::finished(&mut self.deleting_copies) {
            notices.warn(Topic::Damage, tr!("cannot-delete-copy", detail = error.to_string()));
        }
    }

    pub fn delete_kept_copies(&mut self) {
        self.deleting_copies = Some(self.store.delete_kept_copies());
        self.refresh();
    }

    pub fn wait_for_catalog(&mut self, patience: Duration) {
        if let Some(answer) = self.refreshing.as_ref().and_then(|asking| asking.wait_for(patience)) {
            self.refreshing = None;
            self.catalog = answer.unwrap_or_default();
        }
    }

    /// Reads the catalog again, with whatever other windows have added to it.
    pub fn refresh(&mut self) {
        self.refreshing = Some(self.store.catalog());
    }

    pub fn record(&mut self, result: GameResult) {
        if !self.catalog.records.is_improved_by(&result) {
            return;
        }
        self.store.record(&result);
        self.catalog.records.add(result);
        self.refresh_again();
    }

    pub fn keep_level(&mut self, level: OwnLevel) {
        self.store.keep_level(&level);
        self.list_level(level);
    }

    pub fn change_level(&mut self, visit: EditorVisit, level: OwnLevel) {
        self.store.change_level(visit, level.clone());
        self.list_level(level);
    }

    fn list_level(&mut self, level: OwnLevel) {
        self.catalog.own_levels.retain(|other| other.key != level.key);
        self.catalog.own_levels.insert(0, level);
        self.refresh_again();
    }

    pub fn forget_level(&mut self, key: LevelKey) {
        self.catalog.own_levels.retain(|level| level.key != key);
        self.store.forget_level(key);
        self.refresh_again();
    }

    /// Asks for the catalog again if one is on its way, as that one lacks what has just been stored.
    fn refresh_again(&mut self) {
        if self.refreshing.is_some() {
            self.refresh();
        }
    }

    pub fn is_refreshing(&self) -> bool {
        self.refreshing.is_some()
    }

    fn note_pictures(&mut self, changes: Vec<(PictureKey, PictureHistory)>) {
        // An incomplete catalog may know less of these pictures than the store does, so it must not overwrite them.
        if self.catalog.is_complete {
            for &(picture, history) in &changes {
                self.store.note_picture(picture, history);
            }
        }
        Arc::make_mut(&mut self.catalog.picture_histories).extend(changes);
        self.refresh_again();
    }

    /// Notes in the pictures' histories that a picture was chosen. `day` is set if it is that day's jigsaw.
    pub fn note_choice(&mut self, choice: &PictureChoice, day: Option<Date>) {
        self.note_pictures(choice.changes(&self.catalog.picture_histories, day));
    }

    /// Stores histories that name a picture's former key. What has been noted since they were worked out stands.
    pub fn tie_to_content(&mut self, mut ties: Vec<(PictureKey, PictureHistory)>) {
        for (picture, tie) in &mut ties {
            if let Some(&noted) = self.catalog.picture_histories.get(picture) {
                *tie = PictureHistory {
                    former_key: tie.former_key,
                    ..noted
                };
            }
        }
        if !ties.is_empty() {
            self.note_pictures(ties);
        }
    }

    pub fn skip_picture(&mut self, picture: PictureKey) {
        let known = self
            .catalog
            .picture_histories
            .get(&picture)
            .copied()
            .unwrap_or_default();
        self.note_pictures(vec![(
            picture,
            PictureHistory {
                eligibility: Eligibility::Skipped,
                day: None,
                ..known
            },
        )]);
    }

    /// Marks a picture as unfit to be chosen. This is for a keepsake, which may be saved into an album and must not
    /// come back as a day's jigsaw.
    pub fn mark_unfit(&mut self, picture: PictureKey) {
        self.note_pictures(vec![(
            picture,
            PictureHistory {
                eligibility: Eligibility::Unfit,
                ..PictureHistory::default()
            },
        )]);
    }

    pub fn bring_back_skipped(&mut self) {
        let skipped = self
            .catalog
            .picture_histories
            .iter()
            .filter(|(_, known)| known.eligibility == Eligibility::Skipped);
        let mut changes = Vec::new();
        for (&picture, &known) in skipped {
            let welcome = PictureHistory {
                eligibility: Eligibility::Welcome,
                ..known
            };
            changes.push((picture, welcome));
        }
        self.note_pictures(changes);
    }
}
