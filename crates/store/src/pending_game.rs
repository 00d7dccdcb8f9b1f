//! A game that the store's thread holds whole, so that it can always be written again from its
//! first step: after a full disk, a rescue, or another window's move or deletion.

use piecefall_model::summary::GameId;
use rusqlite::Connection;

use super::games::{ListedGame, SavedGame};
use super::{StoreFault, games, photos};

/// Names a `PendingGame` in messages to the store's thread. It stays the same when the game moves to another row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PendingGameId(u64);

impl PendingGameId {
    pub fn new() -> Self {
        Self(piecefall_model::entropy())
    }
}

/// How much of a game was in the database when it was last read or written.
#[derive(Clone, Copy, Debug)]
pub(super) struct WrittenSoFar {
    pub steps: usize,
    /// How many rescues there had been. After another, the stored game may have gaps.
    pub rescues: u32,
}

/// A game in the memory of the store's thread: one that is open, or closed and not yet written.
#[expect(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub(super) struct PendingGame {
    pub id: PendingGameId,
    pub row: GameId,
    pub game: SavedGame,
    pub written: Option<WrittenSoFar>,
    pub is_dirty: bool,
    pub is_open: bool,
    /// The title is written again only if this is set, as another window may have renamed the game.
    pub is_retitled: bool,
    /// The game was begun while the stored games could not be read, so it must not take the place of one.
    pub is_stand_in: bool,
}

impl PendingGame {
    pub fn listed(&self) -> ListedGame {
        let SavedGame {
            header, photo, summary, ..
        } = &self.game;
        let photo = photo.as_ref().map(|photo| photo.id.clone());
        ListedGame {
            id: self.row,
            header: header.clone(),
            photo,
            summary: summary.clone(),
            is_open: self.is_open,
        }
    }

    /// Whether there has been a rescue since the game was last read or written.
    fn predates(&self, rescues: u32) -> bool {
        self.written.is_some_and(|written| written.rescues != rescues)
    }

    pub fn needs_writing(&self, rescues: u32) -> bool {
        let is_worth_keeping = !self.is_stand_in || self.game.summary.was_played();
        is_worth_keeping && (self.is_dirty || self.predates(rescues))
    }

    pub fn has_unwritten_photo(&self) -> bool {
        self.game.photo.is_some() && self.written.is_none()
    }

    pub fn has_unwritten_moves(&self) -> bool {
        self.game.summary.was_played() && self.written.is_none_or(|written| written.steps < self.game.steps.len())
    }

    /// Writes the game, and returns the row that now holds it. That is a new row if two windows have both moved in the
    /// game.
    pub fn write(&self, connection: &Connection, rescues: u32) -> Result<GameId, StoreFault> {
        if self.is_retitled {
            games::retitle(connection, self.row, &self.game.header.title)?;
        }
        let stored = games::step_count(connection, self.row)?;
        let written = self.written.map(|written| written.steps);
        // Steps are only ever added, so more mean that another window has moved, and fewer a rescue.
        let row = if stored.is_none() {
            self.row
        } else if stored < written || (stored == written && self.predates(rescues)) {
            games::delete(connection, self.row)?;
            self.row
        } else if stored == written {
            games::save(connection, self.row, &self.game, written)?;
            return Ok(self.row);
        } else if written == Some(self.game.steps.len()) {
            // This window has only looked, which is no reason for a copy.
            return Ok(self.row);
        } else {
            GameId::random()
        };
        games::save(connection, row, &self.game, None)?;
        if self.written.is_none() && self.is_open && !self.is_stand_in {
            games::delete_replaced_by(connection, row, &self.game.header.slot)?;
            photos::delete_unused(connection)?;
        }
        Ok(row)
    }
}
