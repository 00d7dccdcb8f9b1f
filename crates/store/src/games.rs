//! The `games` and `steps` tables.

use std::sync::Arc;
use std::time::Duration;

use piecefall_model::catalog::{GameKind, ShelfEntry};
use piecefall_model::packed::PackedPhoto;
use piecefall_model::picture_ids::PhotoId;
use piecefall_model::slots;
use piecefall_model::summary::{GameId, GameSummary};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::formats::jigsaw;
use super::formats::step::Step;
use super::{StoreFault, photos, spares};

/// The parts of a stored game that no move changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameHeader {
    /// The way of playing. Each resumes its own latest game.
    pub slot: String,
    pub title: String,
    pub setup: String,
}

/// A stored game as a list shows it: without its steps and its photo's pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub id: GameId,
    pub header: GameHeader,
    pub photo: Option<PhotoId>,
    pub summary: GameSummary,
    /// This window is playing it.
    pub is_open: bool,
}

impl From<ListedGame> for ShelfEntry {
    fn from(
        ListedGame {
            id,
            header,
            photo,
            summary,
            is_open,
        }: ListedGame,
    ) -> Self {
        let kind = match (slots::mode(&header.slot), jigsaw::StoredSetup::of(&header), photo) {
            (Some(mode), ..) => GameKind::Match3(mode),
            (None, Some(setup), Some(photo)) => GameKind::Jigsaw {
                photo,
                design: setup.design(),
                framing: setup.framing(),
                origin: jigsaw::origin_of(&header),
            },
            (None, ..) => GameKind::Unknown,
        };
        Self {
            id,
            slot: header.slot,
            title: header.title,
            kind,
            summary,
            is_open,
        }
    }
}

impl ListedGame {
    fn looks_garbled(&self) -> bool {
        let texts = [
            &self.header.slot,
            &self.header.title,
            &self.header.setup,
            &self.summary.state,
        ];
        texts
            .into_iter()
            .any(|text| text.is_empty() || spares::looks_garbled(text))
    }
}

/// A whole stored game, with its photo and all its steps.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub header: GameHeader,
    pub photo: Option<Arc<PackedPhoto>>,
    pub summary: GameSummary,
    /// The game's history, oldest first. Steps are only ever added.
    pub steps: Vec<Step>,
}

/// Reads a row of `games`. A summary is only what the shelf shows, so a part of it that makes no sense becomes its
/// default.
fn entry(row: &Row) -> rusqlite::Result<ListedGame> {
    let played_at = row.get("played_at")?;
    let count = |column| row.get(column).map_or(0, |count: i64| count.max(0) as u64);
    Ok(ListedGame {
        id: GameId(row.get("id")?),
        header: GameHeader {
            slot: row.get("slot")?,
            title: row.get("title")?,
            setup: row.get("setup")?,
        },
        photo: row.get::<_, Option<String>>("photo")?.map(PhotoId),
        summary: GameSummary {
            state: row.get("state").unwrap_or_default(),
            moves: count("moves") as u32,
            progress: row.get("progress").map_or(0.0, |share: f32| share.clamp(0.0, 1.0)),
            score: count("score"),
            elapsed: Duration::from_millis(count("millis")),
            is_finished: row.get("finished")?,
            is_shelved: row.get("shelved")?,
            played_at,
            // A file that waits for its upgrade has no such column.
            play_order: row.get("play_order").unwrap_or(played_at),
        },
        is_open: false,
    })
}

/// Lists the stored games. A row that makes no sense is passed over, and takes no other with it.
pub(super) fn list(connection: &Connection) -> Result<Vec<ListedGame>, StoreFault> {
    let mut select = connection.prepare("SELECT * FROM games")?;
    let rows = select.query_map([], |row| Ok(entry(row).ok()))?;
    let rows: Vec<Option<ListedGame>> = rows.collect::<Result<_, _>>()?;
    let has_bad_row = rows
        .iter()
        .any(|row| row.as_ref().is_none_or(ListedGame::looks_garbled));
    if has_bad_row {
        spares::compare(connection)?;
    }
    Ok(rows.into_iter().flatten().collect())
}

pub(super) fn step_count(connection: &Connection, id: GameId) -> rusqlite::Result<Option<usize>> {
    let count = connection.query_row("SELECT step_count FROM games WHERE id = ?", [id.0], |row| {
        row.get::<_, i64>(0)
    });
    Ok(count.optional()?.map(|count| count as usize))
}

/// A game's steps in order, each with its number.
fn steps(connection: &Connection, id: GameId) -> rusqlite::Result<Vec<(i64, Step)>> {
    let mut select = connection.prepare("SELECT * FROM steps WHERE game = ? ORDER BY number")?;
    select
        .query_map([id.0], |row| Ok((row.get("number").unwrap_or(-1), step(row))))?
        .collect()
}

fn step(row: &Row) -> Step {
    match row.get::<_, Vec<u8>>("deflated") {
        Ok(bytes) => Step::Deflated(bytes.into()),
        Err(_) => Step::Text(row.get("step").unwrap_or_default()),
    }
}

/// Reads a whole game. `None` if a part of it is missing.
pub(super) fn load(connection: &Connection, id: GameId) -> Result<Option<SavedGame>, StoreFault> {
    // One snapshot, in case another window is writing to this game.
    let connection = connection.unchecked_transaction()?;
    let Some(entry) = connection
        .query_row("SELECT * FROM games WHERE id = ?", [id.0], entry)
        .optional()?
    else {
        return Ok(None);
    };
    let steps: Vec<Step> = steps(&connection, id)?.into_iter().map(|(_, step)| step).collect();
    let has_every_step = step_count(&connection, id)? == Some(steps.len());
    if !has_every_step || !steps.iter().all(Step::is_readable) {
        spares::compare(&connection)?;
    }
    let photo = match &entry.photo {
        Some(photo_id) => photos::load(&connection, photo_id)?.map(Arc::new),
        None => None,
    };
    let is_whole = has_every_step && photo.is_some() == entry.photo.is_some();
    Ok(is_whole.then_some(SavedGame {
        header: entry.header,
        photo,
        summary: entry.summary,
        steps,
    }))
}

/// Writes a game's summary, and its steps after the first `written`. If `written` is `None`, it adds the game and its
/// photo first.
pub(super) fn save(
    connection: &Connection,
    id: GameId,
    game: &SavedGame,
    written: Option<usize>,
) -> Result<(), StoreFault> {
    let SavedGame {
        header,
        photo,
        summary,
        steps,
    } = game;
    if written.is_none() {
        if let Some(photo) = photo {
            photos::save(connection, photo)?;
        }
        connection.execute(
            "INSERT INTO games (id, slot, title, setup, photo, step_count, state, moves, progress, score, millis,
             finished, shelved, played_at) VALUES (?, ?, ?, ?, ?, 0, '', 0, 0, 0, 0, 0, 0, 0)",
            params![
                id.0,
                header.slot,
                header.title,
                header.setup,
                photo.as_ref().map(|photo| &photo.id.0)
            ],
        )?;
    }
    let mut insert = connection.prepare("INSERT INTO steps (game, number, step, deflated) VALUES (?, ?, ?, ?)")?;
    for (number, step) in steps.iter().enumerate().skip(written.unwrap_or(0)) {
        let (text, deflated) = match step {
            Step::Text(text) => (&**text, None),
            Step::Deflated(bytes) => ("", Some(&**bytes)),
        };
        insert.execute(params![id.0, number as i64, text, deflated])?;
    }
    connection.execute(
        "UPDATE games SET step_count = ?, state = ?, moves = ?, progress = ?, score = ?, millis = ?,
         finished = ?, shelved = ?, played_at = ?, play_order = ? WHERE id = ?",
        params![
            steps.len() as i64,
            summary.state,
            summary.moves,
            summary.progress,
            summary.score as i64,
            summary.elapsed.as_millis() as i64,
            summary.is_finished,
            summary.is_shelved,
            summary.played_at,
            summary.play_order,
            id.0
        ],
    )?;
    Ok(())
}

pub(super) fn retitle(connection: &Connection, id: GameId, title: &str) -> rusqlite::Result<usize> {
    connection.execute("UPDATE games SET title = ? WHERE id = ?", params![title, id.0])
}

pub(super) fn delete(connection: &Connection, id: GameId) -> rusqlite::Result<usize> {
    connection.execute("DELETE FROM games WHERE id = ?", [id.0])
}

/// Removes the games that `id` has replaced in its slot, unless they are shelved.
pub(super) fn delete_replaced_by(connection: &Connection, id: GameId, slot: &str) -> rusqlite::Result<usize> {
    connection.execute(
        "DELETE FROM games WHERE slot = ? AND id != ? AND NOT shelved",
        params![slot, id.0],
    )
}

/// Removes a game's steps from the first missing or unreadable one on. Returns how many steps are left, and how many
/// there should be.
pub(super) fn cut_at_first_gap(connection: &Connection, id: GameId) -> Result<(usize, usize), StoreFault> {
    let expected = step_count(connection, id)?.unwrap_or(0);
    let in_order = (0..).zip(steps(connection, id)?);
    let kept = in_order
        .take_while(|(index, (number, step))| index == number && step.is_readable())
        .count();
    connection.execute(
        "DELETE FROM steps WHERE game = ? AND number NOT BETWEEN 0 AND ? - 1",
        [id.0, kept as i64],
    )?;
    connection.execute("UPDATE games SET step_count = ? WHERE id = ?", [kept as i64, id.0])?;
    Ok((kept, expected))
}
