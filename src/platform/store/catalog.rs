//! What the pages show of the store. It is sorted once, on the store's thread, and not for each frame.

use std::path::PathBuf;

use super::formats::{jigsaw, match3};
use super::games::Listed;
use super::records::Records;
use super::{GameId, Known, Summary};
use crate::platform::photo::{Framing, PhotoId};
use crate::rules::jigsaw::Design;
use crate::rules::match3::Mode;

/// Everything but the games' moves and pixels.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub shelf: Shelf,
    pub records: Records,
    /// Last opened first.
    pub recent_photos: Vec<PathBuf>,
    /// Whether any stored game has had a move.
    pub has_played: bool,
    /// False if it holds only what is still to be written, as the database could not be read.
    pub is_complete: bool,
}

/// The games that have been played and wait to be gone back to, last played first.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub unfinished: Vec<Entry>,
    pub finished: Vec<Entry>,
    pub match3: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    pub title: String,
    pub kind: Kind,
    pub summary: Summary,
    /// This window is playing it.
    pub is_open: bool,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Jigsaw {
        photo: PhotoId,
        design: Design,
        framing: Framing,
    },
    Match3(Mode),
    /// Its row makes no sense. It is listed so that it can be deleted.
    Unknown,
}

impl From<Listed> for Entry {
    fn from(Listed { id, head, photo, summary, is_open }: Listed) -> Self {
        let kind = match (match3::mode(&head.slot), jigsaw::Setup::of(&head), photo) {
            (Some(mode), ..) => Kind::Match3(mode),
            (None, Some(setup), Some(photo)) => {
                Kind::Jigsaw { photo, design: setup.design(), framing: setup.framing() }
            }
            (None, ..) => Kind::Unknown,
        };
        Self { id, title: head.title, kind, summary, is_open }
    }
}

impl Catalog {
    pub(super) fn new(games: Known<Vec<Listed>>, records: Records, recent_photos: Vec<PathBuf>) -> Self {
        let Known { found: games, is_complete } = games;
        let has_played = games.iter().any(|game| game.summary.was_played());
        let mut shelf = Shelf::default();
        for entry in games.into_iter().filter(|game| game.summary.is_shelved).map(Entry::from) {
            match entry.kind {
                Kind::Match3(_) => shelf.match3.push(entry),
                _ if entry.summary.is_finished => shelf.finished.push(entry),
                _ => shelf.unfinished.push(entry),
            }
        }
        Self { shelf, records, recent_photos, has_played, is_complete }
    }
}

impl Shelf {
    pub fn find(&self, game: GameId) -> Option<&Entry> {
        self.unfinished.iter().chain(&self.finished).chain(&self.match3).find(|entry| entry.id == game)
    }

    pub fn remove(&mut self, game: GameId) {
        for entries in [&mut self.unfinished, &mut self.finished, &mut self.match3] {
            entries.retain(|entry| entry.id != game);
        }
    }
}
