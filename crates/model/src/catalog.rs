//! The catalog: the stored games, records and levels that the pages show. It is sorted once, in the background, and not
//! for each frame.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;
use piecefall_rules::jigsaw::PuzzleDesign;
use piecefall_rules::match3::{GameSetup, Mode};

use super::records::Records;
use crate::entropy;
use crate::framing::Framing;
use crate::origin::PuzzleOrigin;
use crate::own_level::{LevelKey, OwnLevel};
use crate::picture_history::{Eligibility, PictureHistories};
use crate::picture_ids::{PhotoId, PictureIdentity, PictureKey};
use crate::summary::{GameId, GameSummary};

/// Everything that is stored about the player's games, except their moves and pixels.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub shelf: Shelf,
    pub records: Records,
    /// The photos' files, last opened first.
    pub recent_photos: Vec<PathBuf>,
    /// The player's levels, last changed first.
    pub own_levels: Vec<OwnLevel>,
    pub kept_copies: Vec<KeptCopy>,
    pub picture_histories: Arc<PictureHistories>,
    /// The pictures of the puzzles on the shelf, and those that have a record.
    pub played: Arc<HashSet<PictureKey>>,
    under_way: HashSet<PictureKey>,
    /// The daily jigsaws on the shelf, last played first.
    by_day: HashMap<Date, Vec<ShelfEntry>>,
    /// The photos of the mysteries that are still to be solved.
    hidden_photos: HashSet<PhotoId>,
    hidden_pictures: HashSet<PictureKey>,
    /// The game last played in each slot, on the shelf or not, last played first.
    pub latest: Vec<ShelfEntry>,
    /// Whether any stored game has had a move.
    pub has_played: bool,
    /// False if the database could not be read, so that the catalog holds only what is still to be written.
    pub is_complete: bool,
}

/// The games that have been played and wait to be gone back to, last played first.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// A random number that changes whenever the lists do.
    pub edition: u64,
    pub unfinished: Vec<ShelfEntry>,
    pub finished: Vec<ShelfEntry>,
    pub match3: Vec<ShelfEntry>,
}

/// One stored game, as the shelf lists it.
#[derive(Clone, Debug)]
pub struct ShelfEntry {
    pub id: GameId,
    /// The way of playing, by its stored name.
    pub slot: String,
    pub title: String,
    pub kind: GameKind,
    pub summary: GameSummary,
    /// Whether this window is playing the game.
    pub is_open: bool,
}

/// Which of the two games a stored game is, and how it was set up.
#[derive(Clone, Debug)]
pub enum GameKind {
    Jigsaw {
        photo: PhotoId,
        design: PuzzleDesign,
        framing: Framing,
        origin: PuzzleOrigin,
    },
    Match3(Mode),
    /// A game whose stored row makes no sense. It is listed so that it can be deleted.
    Unknown,
}

/// A copy of the database that may hold something that the database has lost. It stays until the player deletes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptCopy {
    pub file: PathBuf,
    pub bytes: u64,
}

/// How far the player has got with a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureProgress {
    UnderWay,
    Solved,
}

impl ShelfEntry {
    pub fn origin(&self) -> Option<&PuzzleOrigin> {
        if let GameKind::Jigsaw { origin, .. } = &self.kind {
            Some(origin)
        } else {
            None
        }
    }
}

impl Catalog {
    /// Sorts the games into a catalog. `games` is every stored game, last played first.
    pub fn new(games: Vec<ShelfEntry>, records: Records, is_complete: bool) -> Self {
        let has_played = games.iter().any(|game| game.summary.was_played());
        let mut catalog = Self {
            records,
            has_played,
            is_complete,
            ..Self::default()
        };
        let mut slots = HashSet::new();
        let mut revealed = HashSet::new();
        for entry in games {
            if slots.insert(entry.slot.clone()) {
                catalog.latest.push(entry.clone());
            }
            if let GameKind::Jigsaw {
                photo,
                origin:
                    PuzzleOrigin {
                        is_mystery: true,
                        opened_from: origin,
                        ..
                    },
                ..
            } = &entry.kind
            {
                // An earlier try at a mystery that has since been solved hides nothing.
                if entry.summary.is_finished {
                    revealed.insert(photo.clone());
                } else if !revealed.contains(photo) {
                    catalog.hidden_photos.insert(photo.clone());
                    catalog.hidden_pictures.extend(origin);
                }
            }
            if !entry.summary.is_shelved {
                continue;
            }
            if let Some(day) = entry.origin().and_then(|origin| origin.day) {
                catalog.by_day.entry(day).or_default().push(entry.clone());
            }
            match entry.kind {
                GameKind::Match3(_) => catalog.shelf.match3.push(entry),
                _ if entry.summary.is_finished => catalog.shelf.finished.push(entry),
                _ => catalog.shelf.unfinished.push(entry),
            }
        }
        catalog.shelf.edition = entropy();
        catalog.under_way = catalog
            .shelf
            .unfinished
            .iter()
            .filter_map(|entry| entry.origin()?.opened_from)
            .collect();
        catalog.played = Arc::new(&catalog.under_way | catalog.records.solved_pictures());
        catalog
    }

    pub fn own_level(&self, key: &LevelKey) -> Option<&OwnLevel> {
        self.own_levels.iter().find(|level| level.key == *key)
    }

    /// The player's level that a game is played on. Levels that differ only in their words share a mode, so one with
    /// the very same text is preferred.
    pub fn own_level_of(&self, setup: &GameSetup) -> Option<&OwnLevel> {
        let alike = self.own_levels.iter().filter(|level| level.mode == setup.mode);
        alike.min_by_key(|level| level.text != setup.level.source)
    }

    /// How far the player has got with a picture, or `None` if it is neither under way nor solved.
    pub fn mark(&self, picture: &PictureIdentity) -> Option<PictureProgress> {
        let picture = &picture.with_former_key(&self.picture_histories);
        if picture.is_among(&self.under_way) {
            return Some(PictureProgress::UnderWay);
        }
        picture
            .is_among(self.records.solved_pictures())
            .then_some(PictureProgress::Solved)
    }

    pub fn hides_photo(&self, photo: &PhotoId) -> bool {
        self.hidden_photos.contains(photo)
    }

    pub fn hidden_pictures(&self) -> &HashSet<PictureKey> {
        &self.hidden_pictures
    }

    pub fn hides_picture(&self, picture: &PictureIdentity) -> bool {
        self.hides_any_picture()
            && picture
                .with_former_key(&self.picture_histories)
                .is_among(&self.hidden_pictures)
    }

    pub fn hides_any_picture(&self) -> bool {
        !self.hidden_pictures.is_empty()
    }

    pub fn is_skipped(&self, picture: PictureKey) -> bool {
        self.picture_histories
            .get(&picture)
            .is_some_and(|known| known.eligibility == Eligibility::Skipped)
    }

    /// The shelf's puzzle for a day: of several, the one last played.
    pub fn jigsaw_of(&self, day: Date) -> Option<&ShelfEntry> {
        let is_wanted = |entry: &&ShelfEntry| {
            let picture = entry.origin().and_then(|origin| origin.opened_from);
            !picture.is_some_and(|key| self.is_skipped(key))
        };
        self.by_day.get(&day)?.iter().find(is_wanted)
    }
}

impl Shelf {
    pub fn find(&self, game: GameId) -> Option<&ShelfEntry> {
        self.unfinished
            .iter()
            .chain(&self.finished)
            .chain(&self.match3)
            .find(|entry| entry.id == game)
    }

    pub fn remove(&mut self, game: GameId) {
        self.edition = entropy();
        for entries in [&mut self.unfinished, &mut self.finished, &mut self.match3] {
            entries.retain(|entry| entry.id != game);
        }
    }
}
