//! The copies of the database that an upgrade or a rescue leaves beside it. Each holds every photo once more, so
//! none stays longer than it is of use, and none stays unseen.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use piecefall_files::file_name;
use piecefall_model::catalog::KeptCopy;
use rusqlite::Connection;

use super::database::KeyValueTable;
use super::{StoreFault, database, games, photos, rescue, schema, spares};

pub const UPGRADE_PREFIX: &str = "piecefall-format-";
pub const DAMAGED_PREFIX: &str = "piecefall-damaged-";
/// The duty in `upkeep` to clear what deleted rows have left in the free parts of pages.
const WIPE: &str = "wipe";

/// The copies in this folder whose names begin with `prefix`.
pub(super) fn list(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let files = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    // The game puts only a number there. Any other name is one that the player has given.
    let is_ours = |file: &PathBuf| {
        let name = file_name(file);
        let number = name.strip_prefix(prefix).and_then(|rest| rest.strip_suffix(".db"));
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    };
    let mut copies: Vec<_> = files.filter(is_ours).collect();
    copies.sort();
    copies
}

pub(super) fn all(folder: &Path) -> Vec<PathBuf> {
    [list(folder, DAMAGED_PREFIX), list(folder, UPGRADE_PREFIX)].concat()
}

/// The row in the `upkeep` table that says that this copy is to be kept.
fn duty_to_keep(copy: &Path) -> String {
    format!("keep {}", file_name(copy))
}

fn has_duty(connection: &Connection, duty: &str) -> rusqlite::Result<bool> {
    connection
        .prepare("SELECT 1 FROM upkeep WHERE duty = ?")?
        .exists([duty])
}

fn add_duty(connection: &Connection, duty: &str) -> rusqlite::Result<usize> {
    connection.execute("INSERT INTO upkeep VALUES (?)", [duty])
}

/// Notes in the database that this copy is to be kept, as it may hold something that was lost.
pub(super) fn keep(connection: &Connection, copy: &Path) -> rusqlite::Result<usize> {
    add_duty(connection, &duty_to_keep(copy))
}

/// The copies that are noted as kept, with their sizes.
pub(super) fn kept(connection: &Connection, folder: &Path) -> Vec<KeptCopy> {
    let kept = all(folder)
        .into_iter()
        .filter(|copy| has_duty(connection, &duty_to_keep(copy)) == Ok(true));
    kept.filter_map(|file| {
        Some(KeptCopy {
            bytes: file.metadata().ok()?.len(),
            file,
        })
    })
    .collect()
}

/// Notes in the database that `wipe_if_owed` has work to do.
pub(super) fn owe_wipe(connection: &Connection) -> Result<(), StoreFault> {
    add_duty(connection, WIPE)?;
    Ok(())
}

/// Rewrites the database if it has something deleted in the free parts of its pages. That needs room, so a wipe that
/// fails is tried again later.
pub(super) fn wipe_if_owed(connection: &Connection) -> Result<(), StoreFault> {
    if has_duty(connection, WIPE)? {
        connection.execute_batch("VACUUM")?;
        connection.execute("DELETE FROM upkeep WHERE duty = ?", [WIPE])?;
    }
    Ok(())
}

/// Compares the rows with their spares, to find changed bytes. Then removes `upgrade_copies` if the database is sound,
/// and each damaged file whose rescue lost nothing. Gives the damaged files that have to be kept, unless the player has
/// been told of them before.
pub(super) fn tidy(
    connection: &Connection,
    folder: &Path,
    upgrade_copies: &[PathBuf],
) -> Result<Vec<PathBuf>, StoreFault> {
    let is_undecided = |copy: &&PathBuf| copy.exists() && has_duty(connection, &duty_to_keep(copy)) == Ok(false);
    spares::compare(connection)?;
    let mut newly_kept = Vec::new();
    for damaged in list(folder, DAMAGED_PREFIX).iter().filter(is_undecided) {
        if reads_whole(damaged) == Ok(true) {
            fs::remove_file(damaged).ok();
        } else {
            keep(connection, damaged)?;
            newly_kept.push(damaged.clone());
        }
    }
    let upgrade_copies: Vec<_> = upgrade_copies.iter().filter(is_undecided).collect();
    if !upgrade_copies.is_empty() && !rescue::is_sound(connection)? {
        return Err(StoreFault::Damaged);
    }
    let has_lost_something = !list(folder, DAMAGED_PREFIX).is_empty();
    for copy in upgrade_copies {
        if has_lost_something && holds_more(copy, connection) == Ok(true) {
            keep(connection, copy)?;
        } else {
            fs::remove_file(copy).ok();
        }
    }
    wipe_if_owed(connection).ok();
    Ok(newly_kept)
}

/// Whether a copy has a shelved game, a result or a level that the database lacks.
fn holds_more(copy: &Path, connection: &Connection) -> Result<bool, StoreFault> {
    let work = |connection: &Connection| -> Result<HashSet<String>, StoreFault> {
        let shelved = games::list(connection)?
            .into_iter()
            .filter(|game| game.summary.is_shelved);
        // The first format has no table of levels.
        let notes =
            [KeyValueTable::Results, KeyValueTable::Levels].map(|table| table.read(connection).unwrap_or_default());
        Ok(shelved
            .map(|game| game.id.0.to_string())
            .chain(notes.into_iter().flat_map(BTreeMap::into_keys))
            .collect())
    };
    let old_database = database::open_file_to_read(copy)?;
    let in_copy = work(&old_database)?;
    let in_database = work(connection)?;
    Ok(!in_copy.is_subset(&in_database))
}

/// Whether plain queries can read all of a damaged file. Earlier versions kept every damaged file, and rescued what
/// such queries could read. So if they read all of it, that rescue lost nothing.
fn reads_whole(damaged: &Path) -> Result<bool, StoreFault> {
    let connection = database::open_file_to_read(damaged)?;
    let version = schema::version(&connection)?;
    if version == 0 || !schema::is_of_version(&connection, version)? {
        return Ok(false);
    }
    for (table, column) in schema::columns(&connection)? {
        // An index could answer in place of its table.
        let mut select = connection.prepare(&format!("SELECT \"{column}\" FROM \"{table}\" NOT INDEXED"))?;
        select.query_map([], |_| Ok(()))?.collect::<Result<(), _>>()?;
    }
    for game in games::list(&connection)? {
        let Some(game) = games::load(&connection, game.id)? else {
            return Ok(false);
        };
        let has_bad_step = game.steps.iter().any(|step| !step.is_readable());
        if has_bad_step || game.photo.is_some_and(|photo| !photos::is_whole(&photo)) {
            return Ok(false);
        }
    }
    Ok(true)
}
