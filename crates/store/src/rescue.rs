//! Replacing a damaged database with a sound copy: all at once, or not at all.
//!
//! The damaged file keeps its name until the copy is whole and on the disk. Wherever a rescue
//! stops, the next start either begins it again or makes the last rename.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use piecefall_model::clock;
use rusqlite::Connection;

use super::copies::{self, DAMAGED_PREFIX};
use super::files::{self, UnfinishedFile};
use super::salvage::{self, SalvageCounts};
use super::{StoreFault, database, schema, spares};

/// The lock file that stays from the start of a rescue until one has succeeded, and keeps other windows out.
pub const OWED: &str = "piecefall-rescue.lock";
pub const UNFINISHED: &str = "piecefall-rescue.part";
pub const FINISHED: &str = "piecefall-rescued.db";

/// The outcome of a rescue that replaced the database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescued {
    pub counts: SalvageCounts,
    /// Where the damaged file now is. It is kept only if something was lost.
    pub set_aside: Option<PathBuf>,
}

pub fn is_owed(folder: &Path) -> bool {
    folder.join(OWED).exists()
}

/// Whether a table or column is missing. A query can also fail by a fault of its own, and that is
/// no reason to touch the file.
pub fn has_wrong_tables(folder: &Path) -> bool {
    let file = folder.join(files::DATABASE);
    file.is_file() && database::connect(&file).and_then(|connection| has_its_tables(&connection)) == Ok(false)
}

fn has_its_tables(connection: &Connection) -> Result<bool, StoreFault> {
    schema::is_of_version(connection, schema::version(connection)?)
}

/// Whether the database passes SQLite's own check, has all its tables, and agrees with its spares.
pub fn is_sound(connection: &Connection) -> Result<bool, StoreFault> {
    let check = || {
        let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" || !has_its_tables(connection)? {
            return Ok(false);
        }
        spares::compare(connection).map(|()| true)
    };
    match check() {
        Err(StoreFault::Damaged) => Ok(false),
        outcome => outcome,
    }
}

/// Rescues the database in this folder. `None` if it is sound, as when another window has just rescued it.
pub fn run(folder: &Path) -> Result<Option<Rescued>, StoreFault> {
    let lock = files::lock(&folder.join(OWED))?;
    let file = folder.join(files::DATABASE);
    let finished = folder.join(FINISHED);
    if !file.exists() && finished.exists() {
        files::rename(&finished, &file)?;
    }
    let rescued = if file.exists() {
        replace_if_damaged(folder)?
    } else {
        None
    };
    // A rescue that was killed may have left these, and another window may have mended the file since.
    for leftover in [UNFINISHED, FINISHED] {
        fs::remove_file(folder.join(leftover)).ok();
    }
    drop(lock);
    fs::remove_file(folder.join(OWED)).ok();
    Ok(rescued)
}

fn replace_if_damaged(folder: &Path) -> Result<Option<Rescued>, StoreFault> {
    let file = folder.join(files::DATABASE);
    let finished = folder.join(FINISHED);
    // It is closed after the connection, as on Unix closing any handle on a file ends SQLite's locks on it.
    let bytes = File::open(&file)?;
    let damaged = database::connect(&file)?;
    if is_sound(&damaged)? {
        return Ok(None);
    }
    // No other window may write meanwhile. A file that is too damaged to be locked cannot be written either.
    if damaged.execute_batch("BEGIN IMMEDIATE").map_err(StoreFault::from) == Err(StoreFault::Locked) {
        return Err(StoreFault::Locked);
    }
    let copy = UnfinishedFile::create(folder.join(UNFINISHED))?;
    let mut fresh = Connection::open(copy.path())?;
    // A copy that is not finished is thrown away, so it needs no journal.
    fresh.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON")?;
    let tally = salvage::copy(&bytes, &mut fresh)?;
    let set_aside = if tally.has_lost_nothing() {
        None
    } else {
        Some(unused_name(folder)?)
    };
    if let Some(set_aside) = &set_aside {
        // A copy from before an upgrade may hold what is lost too.
        for copy in copies::all(folder).iter().chain([set_aside]) {
            copies::keep(&fresh, copy)?;
        }
    }
    drop(fresh);
    copy.finish_as(&finished)?;
    // The lock is held until the new file is in place, except on Windows, which renames no file that is open.
    let _locked = cfg!(unix).then_some((damaged, bytes));
    if let Some(set_aside) = &set_aside {
        files::rename(&file, set_aside)?;
    }
    files::rename(&finished, &file)?;
    Ok(Some(Rescued {
        counts: tally,
        set_aside,
    }))
}

fn unused_name(folder: &Path) -> Result<PathBuf, StoreFault> {
    let mut names = (clock::unix_millis()..).map(|stamp| folder.join(format!("{DAMAGED_PREFIX}{stamp}.db")));
    names.find(|name| !name.exists()).ok_or(StoreFault::Damaged)
}
