//! What the store's thread holds: a write-back cache over a database that may come and go.
//!
//! Every open game is kept whole in memory. So after a full disk, a damaged file, or another
//! window's move or deletion, it can always be written again from its first step.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use image::RgbImage;
use rusqlite::Connection;

use super::database::{self, Fault, Notes};
use super::formats::step::Step;
use super::games::{self, GameId, Head, Listed, SavedGame, Summary};
use super::{Missed, photos};
use crate::platform::photo::{Photo, PhotoId};

/// Lets a move and the result that it brings share one transaction.
const STEP_DELAY: Duration = Duration::from_millis(20);
/// The view changes on every frame of a pan, so such changes wait for each other.
const SUMMARY_DELAY: Duration = Duration::from_millis(300);
const RETRY_DELAY: Duration = Duration::from_secs(2);
/// A disk that damages every new file must not be filled with them.
const MAX_SET_ASIDE: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    NotSaving(Fault),
    CaughtUp,
    SetAside(PathBuf),
}

#[derive(Clone, Debug)]
pub enum Wanted {
    Game(GameId),
    LatestIn(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DraftId(u64);

impl DraftId {
    pub fn new() -> Self {
        Self(crate::platform::entropy())
    }
}

struct Draft {
    id: DraftId,
    row: GameId,
    game: SavedGame,
    /// How many of its steps the database has, if it has the game at all.
    written: Option<usize>,
    is_dirty: bool,
    /// What the database has of it came out of a damaged file, and may have gaps.
    is_salvaged: bool,
    is_open: bool,
}

impl Draft {
    /// Returns the row that now holds the game, or `None` if there was no need to write.
    fn write(&self, connection: &Connection) -> Result<Option<GameId>, Fault> {
        let stored = games::step_count(connection, self.row)?;
        // Steps are only ever added, so another count means that another window has moved.
        let (row, written) = match stored {
            None => (self.row, None),
            Some(_) if stored == self.written && self.is_salvaged => {
                (self.row, games::delete(connection, self.row).map(|_| None)?)
            }
            Some(_) if stored == self.written => (self.row, self.written),
            Some(_) if self.written == Some(self.game.steps.len()) => return Ok(None),
            Some(_) => (GameId::new(), None),
        };
        games::save(connection, row, &self.game, written)?;
        if self.written.is_none() {
            games::delete_replaced_by(connection, row, &self.game.head.slot)?;
        }
        Ok(Some(row))
    }
}

pub(super) struct Vault {
    folder: PathBuf,
    report: Box<dyn Fn(Report) + Send>,
    connection: Option<Connection>,
    fault: Option<Fault>,
    files_set_aside: u32,
    last_played_at: i64,
    due: Option<Instant>,
    /// Oldest first.
    drafts: Vec<Draft>,
    deletions: Vec<GameId>,
    /// `None` removes the key.
    notes: BTreeMap<(Notes, String), Option<String>>,
}

impl Vault {
    pub fn new(folder: PathBuf, report: Box<dyn Fn(Report) + Send>) -> Self {
        let (drafts, deletions, notes) = Default::default();
        Self {
            folder,
            report,
            connection: None,
            fault: None,
            files_set_aside: 0,
            last_played_at: 0,
            due: None,
            drafts,
            deletions,
            notes,
        }
    }

    /// When `flush` should next be called.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    fn flush_within(&mut self, delay: Duration) {
        // Each try may encode a photo, so a failing disk is not tried on every move.
        let due = Instant::now() + if self.fault.is_some() { RETRY_DELAY } else { delay };
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }

    /// Runs `work` on the database, and deals with whatever goes wrong.
    fn attempt<T>(&mut self, work: impl Fn(&Self, &mut Connection) -> Result<T, Fault>) -> Option<T> {
        let connection = self.connection.take().map_or_else(|| database::open(&self.folder), Ok);
        let fault = match connection.and_then(|mut connection| Ok((work(self, &mut connection)?, connection))) {
            Ok((value, connection)) => {
                self.connection = Some(connection);
                return Some(value);
            }
            Err(Fault::Damaged) if self.files_set_aside < MAX_SET_ASIDE => match database::set_aside(&self.folder) {
                Ok(path) => {
                    self.files_set_aside += 1;
                    (self.report)(Report::SetAside(path));
                    for draft in &mut self.drafts {
                        (draft.is_dirty, draft.is_salvaged) = (true, true);
                    }
                    self.flush_within(STEP_DELAY);
                    return self.attempt(work);
                }
                Err(fault) => fault,
            },
            Err(fault) => fault,
        };
        if self.fault.replace(fault.clone()).as_ref() != Some(&fault) {
            (self.report)(Report::NotSaving(fault));
        }
        self.flush_within(RETRY_DELAY);
        None
    }

    /// Writes all that is pending in one transaction. False if it could not.
    pub fn flush(&mut self) -> bool {
        self.due = None;
        let Some(rows) = self.attempt(Self::write_pending) else { return false };
        for (draft, row) in self.drafts.iter_mut().zip(rows) {
            if let Some(row) = row {
                (draft.row, draft.written) = (row, Some(draft.game.steps.len()));
            }
            (draft.is_dirty, draft.is_salvaged) = (false, false);
        }
        self.drafts.retain(|draft| draft.is_open);
        self.deletions.clear();
        self.notes.clear();
        if self.fault.take().is_some() {
            (self.report)(Report::CaughtUp);
        }
        true
    }

    /// Also puts back any open game that another window has removed.
    pub fn flush_everything(&mut self) -> bool {
        self.drafts.iter_mut().for_each(|draft| draft.is_dirty |= !draft.game.steps.is_empty());
        self.flush()
    }

    fn write_pending(&self, connection: &mut Connection) -> Result<Vec<Option<GameId>>, Fault> {
        let transaction = database::write(connection)?;
        // Deleting comes first, as it may make the room that the rest needs.
        for &row in &self.deletions {
            games::delete(&transaction, row)?;
        }
        let rows = self.drafts.iter().map(|draft| if draft.is_dirty { draft.write(&transaction) } else { Ok(None) });
        let rows = rows.collect::<Result<_, _>>()?;
        photos::delete_unused(&transaction)?;
        for ((notes, key), value) in &self.notes {
            notes.write(&transaction, key, value.as_deref())?;
        }
        transaction.commit()?;
        Ok(rows)
    }

    pub fn begin(&mut self, id: DraftId, head: Head, photo: Option<Photo>) {
        let game = SavedGame { head, photo, summary: Summary::default(), steps: Vec::new() };
        self.drafts.push(Draft {
            id,
            row: GameId::new(),
            game,
            written: None,
            is_dirty: false,
            is_salvaged: false,
            is_open: true,
        });
    }

    pub fn update(&mut self, id: DraftId, step: Option<Step>, summary: Summary) {
        self.flush_within(if step.is_some() { STEP_DELAY } else { SUMMARY_DELAY });
        if let Some(draft) = self.drafts.iter_mut().find(|draft| draft.id == id) {
            draft.game.steps.extend(step);
            // Never the same moment twice, or which game was played last would be left to chance.
            self.last_played_at = summary.played_at.max(self.last_played_at + 1);
            draft.game.summary = Summary { played_at: self.last_played_at, ..summary };
            draft.is_dirty = true;
        }
    }

    pub fn close(&mut self, id: DraftId) {
        self.drafts.iter_mut().filter(|draft| draft.id == id).for_each(|draft| draft.is_open = false);
        // One that was never written and is not for the shelf need not wait, holding its photo.
        let is_owed = |draft: &Draft| draft.is_dirty && (draft.written.is_some() || draft.game.summary.is_shelved);
        self.drafts.retain(|draft| draft.is_open || is_owed(draft));
    }

    pub fn delete(&mut self, row: GameId) {
        self.drafts.retain(|draft| draft.row != row);
        self.deletions.push(row);
        self.flush_within(STEP_DELAY);
    }

    pub fn note(&mut self, notes: Notes, key: String, value: Option<String>) {
        self.notes.insert((notes, key), value);
        self.flush_within(SUMMARY_DELAY);
    }

    pub fn notes(&mut self, wanted: Notes) -> BTreeMap<String, String> {
        let mut found = self.attempt(|_, connection| wanted.read(connection)).unwrap_or_default();
        for ((_, key), value) in self.notes.iter().filter(|((notes, _), _)| *notes == wanted) {
            match value {
                Some(value) => found.insert(key.clone(), value.clone()),
                None => found.remove(key),
            };
        }
        found
    }

    /// Last played first.
    pub fn entries(&mut self) -> Vec<Listed> {
        let mut entries = self.attempt(|_, connection| games::list(connection)).unwrap_or_default();
        entries.retain(|entry| {
            !self.deletions.contains(&entry.id) && self.drafts.iter().all(|draft| draft.row != entry.id)
        });
        entries.extend(self.drafts.iter().map(|Draft { row, game, is_open, .. }| Listed {
            id: *row,
            head: game.head.clone(),
            photo: game.photo.as_ref().map(|photo| photo.id.clone()),
            summary: game.summary.clone(),
            is_open: *is_open,
        }));
        entries.sort_by_key(|entry| entry.summary.played_at);
        entries.reverse();
        entries
    }

    pub fn resume(&mut self, id: DraftId, wanted: &Wanted) -> Result<SavedGame, Missed> {
        let is_wanted = |entry: &Listed| match wanted {
            Wanted::Game(row) => entry.id == *row,
            Wanted::LatestIn(slot) => entry.head.slot == *slot,
        };
        let entry = self.entries().into_iter().find(is_wanted).ok_or(Missed::Gone)?;
        let (game, written, is_dirty) = match self.drafts.iter().position(|draft| draft.row == entry.id) {
            Some(index) if self.drafts[index].is_open => {
                (self.drafts[index].game.clone(), self.drafts[index].written, false)
            }
            Some(index) => {
                let draft = self.drafts.remove(index);
                (draft.game, draft.written, true)
            }
            None => {
                let Some(game) = self.attempt(|_, connection| games::load(connection, entry.id)).flatten() else {
                    return Err(Missed::Unreadable { title: entry.head.title });
                };
                let written = Some(game.steps.len());
                (game, written, false)
            }
        };
        self.drafts.push(Draft {
            id,
            row: entry.id,
            game: game.clone(),
            written,
            is_dirty,
            is_salvaged: false,
            is_open: true,
        });
        Ok(game)
    }

    pub fn thumbnail(&mut self, id: &PhotoId) -> Option<RgbImage> {
        self.attempt(|_, connection| photos::thumbnail(connection, id)).flatten().or_else(|| {
            let mut held = self.drafts.iter().filter_map(|draft| draft.game.photo.as_ref());
            held.find(|photo| photo.id == *id).map(photos::thumbnail_of)
        })
    }

    /// Makes the disk seem full until the connection is next opened.
    #[cfg(test)]
    pub fn limit_pages(&mut self, pages: u32) {
        self.attempt(|_, connection| Ok(connection.pragma_update(None, "max_page_count", pages)?));
    }
}
