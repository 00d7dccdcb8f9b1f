//! Copying every row that is still in a damaged file into a new database.

use std::collections::{HashMap, HashSet};
use std::fs::File;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, params_from_iter};

use super::database::KeyValueTable;
use super::found_row::FoundRow;
use super::pages::{RawPages, RawRow};
use super::schema::{self, MIGRATIONS};
use super::{StoreFault, games, photos};

/// How many games and results came through a rescue, and how much was lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SalvageCounts {
    pub whole_games: usize,
    /// Games that open at an earlier move.
    pub shortened_games: usize,
    /// Games that keep their moves, and open once their photo has been opened again.
    pub games_without_photo: usize,
    /// Lost games that left a trace. A game that left none is in no count.
    pub lost_games: usize,
    pub results: usize,
    /// Lost results, levels, settings and other small rows that left a trace.
    pub lost_notes: usize,
    /// The counts may be wrong. Every row leaves a trace in a second page, but with two bad pages both may be gone.
    pub may_have_lost_more: bool,
}

impl SalvageCounts {
    pub fn has_lost_nothing(self) -> bool {
        let losses = self.shortened_games + self.games_without_photo + self.lost_games + self.lost_notes;
        losses == 0 && !self.may_have_lost_more
    }
}

/// Copies the rows of `damaged` into the empty database `fresh`. Any failure to write is an error, so after a success
/// `fresh` holds all that could be read.
pub fn copy(damaged: &File, fresh: &mut Connection) -> Result<SalvageCounts, StoreFault> {
    fresh.execute_batch("PRAGMA foreign_keys = OFF")?;
    schema::migrate(fresh, MIGRATIONS)?;
    let fresh = fresh.transaction()?;
    let pages = RawPages::of(damaged)?;
    let mut salvage = Salvage {
        fresh: &fresh,
        rows: 0,
        doubtful: Vec::new(),
        keys: HashSet::new(),
        fingerprints: HashMap::new(),
        has_disagreement: false,
    };
    let mut bad_pages = pages.missing;
    for page in pages.all() {
        if pages.is_bad(&page) {
            bad_pages += 1;
        }
        for cell in pages.cells(&page) {
            salvage.take(cell)?;
        }
    }
    for cell in std::mem::take(&mut salvage.doubtful) {
        if let Some(row) = FoundRow::of(&cell) {
            salvage.insert(&row)?;
        }
    }
    let is_newer = (MIGRATIONS.len() + 1..=schema::MAX_VERSION).contains(&pages.user_version);
    let may_have_lost_more = bad_pages > 1 || salvage.rows == 0 || salvage.has_disagreement || is_newer;
    let tally = SalvageCounts {
        lost_notes: salvage.count_lost_notes()?,
        may_have_lost_more,
        ..take_stock(&fresh)?
    };
    fresh.commit()?;
    Ok(tally)
}

/// A copy in progress: the new database, and what has been seen in the damaged file so far.
struct Salvage<'a> {
    fresh: &'a Connection,
    rows: usize,
    /// Rows that look garbled or lack a part. They go in last, so that a sound copy takes their place.
    doubtful: Vec<RawRow>,
    /// The key of every row and index entry that has only a key and one value.
    keys: HashSet<String>,
    /// A hash of each sound row that has a spare, by a hash of its key.
    fingerprints: HashMap<u128, u128>,
    /// A row and its spare both look sound and yet differ, so the wrong one may have been taken.
    has_disagreement: bool,
}

impl Salvage<'_> {
    fn take(&mut self, cell: RawRow) -> Result<(), StoreFault> {
        if let Some([ValueRef::Text(key), _]) = cell.values().as_deref() {
            self.keys.insert(String::from_utf8_lossy(key).into());
        }
        let Some(row) = FoundRow::of(&cell) else { return Ok(()) };
        if row.is_doubtful() {
            self.doubtful.push(cell);
            return Ok(());
        }
        if let Some((key, content)) = row.fingerprint() {
            let first_seen = *self.fingerprints.entry(key).or_insert(content);
            if first_seen != content {
                self.has_disagreement = true;
            }
        }
        self.insert(&row)
    }

    fn insert(&mut self, FoundRow { table, values }: &FoundRow) -> Result<(), StoreFault> {
        let insert = format!(
            "INSERT OR IGNORE INTO {table} VALUES ({})",
            vec!["?"; values.len()].join(", ")
        );
        let values = params_from_iter(values.iter().copied().map(ToSqlOutput::Borrowed));
        match self.fresh.prepare_cached(&insert)?.execute(values) {
            Ok(added) => self.rows += added,
            Err(error) if is_bad_row(&error) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    fn count_lost_notes(&mut self) -> Result<usize, StoreFault> {
        for table in KeyValueTable::ALL {
            for key in table.read(self.fresh)?.keys() {
                self.keys.remove(key);
            }
        }
        // The keys of photos are among them too, and a lost photo is counted with its games.
        let mut photos = self
            .fresh
            .prepare("SELECT id FROM photos UNION SELECT photo FROM games WHERE photo NOTNULL")?;
        for photo in photos.query_map([], |row| row.get::<_, String>(0))? {
            self.keys.remove(&photo?);
        }
        Ok(self.keys.len())
    }
}

fn is_bad_row(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch)
    )
}

/// Cuts each game back to its first gap, and counts what is left. A game that has only lost its photo stays in place,
/// as opening that photo again mends it.
fn take_stock(fresh: &Connection) -> Result<SalvageCounts, StoreFault> {
    let count = |query: &str| {
        fresh
            .query_row(query, [], |row| row.get::<_, i64>(0))
            .map(|count| count as usize)
    };
    let mut tally = SalvageCounts {
        lost_games: count("SELECT count(DISTINCT game) FROM steps WHERE game NOT IN (SELECT id FROM games)")?,
        results: count("SELECT count(*) FROM results")?,
        ..SalvageCounts::default()
    };
    let mut is_photo_whole = HashMap::new();
    for game in games::list(fresh)? {
        let (kept, expected) = games::cut_at_first_gap(fresh, game.id)?;
        if let Some(photo) = &game.photo
            && !is_photo_whole.contains_key(photo)
        {
            let is_whole = photos::load(fresh, photo)?.is_some_and(|photo| photos::is_whole(&photo));
            is_photo_whole.insert(photo.clone(), is_whole);
        }
        if kept == 0 {
            games::delete(fresh, game.id)?;
            tally.lost_games += 1;
        } else if game.photo.is_some_and(|photo| !is_photo_whole[&photo]) {
            tally.games_without_photo += 1;
        } else if kept < expected {
            tally.shortened_games += 1;
        } else {
            tally.whole_games += 1;
        }
    }
    fresh.execute("DELETE FROM steps WHERE game NOT IN (SELECT id FROM games)", [])?;
    photos::delete_unused(fresh)?;
    for table in ["photo_bands", "photo_files"] {
        fresh.execute(
            &format!("DELETE FROM {table} WHERE photo NOT IN (SELECT id FROM photos)"),
            [],
        )?;
    }
    Ok(tally)
}
