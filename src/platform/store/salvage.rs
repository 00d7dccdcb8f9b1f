//! Copying what can still be read from a damaged database into a new one.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, ErrorCode, params_from_iter};

use super::schema::{self, MIGRATIONS};
use super::{Fault, games, photos};

/// How often a stretch between two bad places is halved, in search of good rows within it.
const MAX_HALVINGS: u32 = 10;
/// No table has numbered its rows past this power of two.
const MAX_ROW_BITS: u32 = 32;
/// The same for photos, where each row is worth a search of its own.
const PHOTO_ROW_BITS: u32 = 11;

/// What came through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub whole_games: usize,
    /// They open at an earlier move.
    pub shortened_games: usize,
    /// Those that left a trace. A game that left none is in no count.
    pub lost_games: usize,
    pub results: usize,
}

/// Any failure to write is an error, so a copy that is returned holds all that could be read.
pub fn copy(damaged: &Connection, fresh: &mut Connection) -> Result<Tally, Fault> {
    // This makes SQLite read on in a file that is shorter than its header says.
    damaged.execute_batch("PRAGMA writable_schema = ON").ok();
    fresh.execute_batch("PRAGMA foreign_keys = OFF")?;
    // Rows go into tables of their own version, so the usual migrations bring them up to date.
    schema::migrate(fresh, &MIGRATIONS[..likely_version(damaged)])?;
    let transaction = fresh.transaction()?;
    let mut tables: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (table, column) in schema::columns(&transaction)? {
        tables.entry(table).or_default().push(column);
    }
    for (name, columns) in &tables {
        Table { damaged, fresh: &transaction, name, columns }.copy_all()?;
    }
    transaction.commit()?;
    schema::migrate(fresh, MIGRATIONS)?;
    take_stock(fresh)
}

/// The header that states the version may be what is damaged, so the tables are asked first.
fn likely_version(damaged: &Connection) -> usize {
    let by_tables = (1..=MIGRATIONS.len()).rfind(|&version| schema::is_of_version(damaged, version) == Ok(true));
    by_tables.unwrap_or_else(|| schema::version(damaged).unwrap_or(MIGRATIONS.len()).max(1))
}

struct Table<'a> {
    damaged: &'a Connection,
    fresh: &'a Connection,
    name: &'a str,
    columns: &'a [String],
}

enum Scan {
    Complete,
    Stopped { last_key: Option<i64> },
}

impl Table<'_> {
    /// Games have random keys. Other rows count from 1, where halving all numbers would never reach.
    fn copy_all(&self) -> Result<(), Fault> {
        if matches!(self.name, "games" | "steps") {
            return self.copy(i64::MIN..=i64::MAX, MAX_HALVINGS);
        }
        for bits in 0..MAX_ROW_BITS {
            // Most high numbers lie past the last row, where a bad last page makes every try fail.
            let halvings = if bits < PHOTO_ROW_BITS { bits.min(7) + 1 } else { 3 };
            self.copy(1 << bits..=(2 << bits) - 1, halvings)?;
        }
        Ok(())
    }

    /// A scan stops at a bad page, so a stretch is read from both ends, and then by halves.
    fn copy(&self, keys: RangeInclusive<i64>, halvings: u32) -> Result<(), Fault> {
        let Scan::Stopped { last_key: low } = self.scan(&keys, "ASC")? else { return Ok(()) };
        let Scan::Stopped { last_key: high } = self.scan(&keys, "DESC")? else { return Ok(()) };
        let (low, high) = (low.unwrap_or(*keys.start()), high.unwrap_or(*keys.end()));
        if halvings > 0 && low < high {
            let middle = low.midpoint(high - 1);
            self.copy(low..=middle, halvings - 1)?;
            self.copy(middle + 1..=high, halvings - 1)?;
        }
        Ok(())
    }

    fn scan(&self, keys: &RangeInclusive<i64>, order: &str) -> Result<Scan, Fault> {
        let (name, columns, count) = (self.name, self.columns.join(", "), self.columns.len());
        let key = if name == "steps" { "game" } else { "rowid" };
        let select = format!("SELECT {columns}, {key} FROM {name} WHERE {key} BETWEEN ? AND ? ORDER BY {key} {order}");
        let insert = format!("INSERT OR IGNORE INTO {name} ({columns}) VALUES ({})", vec!["?"; count].join(", "));
        let mut insert = self.fresh.prepare(&insert)?;
        // Without the table there is nothing to look for.
        let Some(mut select) = readable(self.damaged.prepare(&select))? else { return Ok(Scan::Complete) };
        let (mut rows, mut last_key) = (select.query([keys.start(), keys.end()])?, None);
        while let Some(next) = readable(rows.next())? {
            let Some(row) = next else { return Ok(Scan::Complete) };
            last_key = row.get(count).ok().or(last_key);
            let values = (0..count).map(|column| ToSqlOutput::Borrowed(row.get_ref_unwrap(column)));
            match insert.execute(params_from_iter(values)) {
                Err(error) if !is_bad_row(&error) => return Err(error.into()),
                Ok(_) | Err(_) => {}
            }
        }
        Ok(Scan::Stopped { last_key })
    }
}

/// `None` for what is damaged, but an error for what could be read another time.
fn readable<T>(outcome: rusqlite::Result<T>) -> Result<Option<T>, Fault> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(error) => match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked | ErrorCode::OutOfMemory) => Err(error.into()),
            _ => Ok(None),
        },
    }
}

fn is_bad_row(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch))
}

/// Cuts each game back to its first gap, and counts. One that has only lost its photo is left in
/// place, as opening that photo again mends it.
fn take_stock(fresh: &mut Connection) -> Result<Tally, Fault> {
    let fresh = fresh.transaction()?;
    let count = |query: &str| fresh.query_row(query, [], |row| row.get::<_, i64>(0)).map(|count| count as usize);
    let mut tally = Tally {
        lost_games: count("SELECT count(DISTINCT game) FROM steps WHERE game NOT IN (SELECT id FROM games)")?,
        results: count("SELECT count(*) FROM results")?,
        ..Tally::default()
    };
    let mut is_photo_whole = HashMap::new();
    for game in games::list(&fresh)? {
        let (kept, expected) = games::cut_at_first_gap(&fresh, game.id)?;
        if let Some(photo) = &game.photo
            && !is_photo_whole.contains_key(photo)
        {
            is_photo_whole.insert(photo.clone(), photos::load(&fresh, photo)?.is_some_and(|photo| photo.is_whole()));
        }
        if kept == 0 {
            games::delete(&fresh, game.id)?;
        }
        if kept == 0 || game.photo.is_some_and(|photo| !is_photo_whole[&photo]) {
            tally.lost_games += 1;
        } else if kept < expected {
            tally.shortened_games += 1;
        } else {
            tally.whole_games += 1;
        }
    }
    fresh.execute("DELETE FROM steps WHERE game NOT IN (SELECT id FROM games)", [])?;
    photos::delete_unused(&fresh)?;
    for table in ["photo_bands", "photo_files"] {
        fresh.execute(&format!("DELETE FROM {table} WHERE photo NOT IN (SELECT id FROM photos)"), [])?;
    }
    fresh.commit()?;
    Ok(tally)
}
