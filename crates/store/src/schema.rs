//! The tables of each format version, and getting from one to the next.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use super::StoreFault;
use super::copies::UPGRADE_PREFIX;
use super::files::{self, UnfinishedFile};

/// The SQL that leads to each format. A database's format version is the number of these that have run. Released ones
/// never change.
pub const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
];
/// A header that states a higher version is damaged.
pub const MAX_VERSION: usize = 1000;
const UPGRADE_LOCK: &str = "piecefall-upgrade.lock";

pub fn backup_name(version: usize) -> String {
    format!("{UPGRADE_PREFIX}{version}.db")
}

fn stated_version(connection: &Connection) -> Result<usize, StoreFault> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    usize::try_from(version)
        .ok()
        .filter(|&version| version <= MAX_VERSION)
        .ok_or(StoreFault::Damaged)
}

/// The database's format version. It fails with `StoreFault::Newer` if this program does not know that version.
pub fn version(connection: &Connection) -> Result<usize, StoreFault> {
    let version = stated_version(connection)?;
    if version > MIGRATIONS.len() {
        Err(StoreFault::Newer)
    } else {
        Ok(version)
    }
}

/// Runs the migrations that the database lacks: all of them, or none.
pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), StoreFault> {
    if stated_version(connection)? == 0 {
        connection.execute_batch("PRAGMA auto_vacuum = FULL")?;
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read under the lock, as another window may have got here first.
    for migration in migrations
        .get(stated_version(&transaction)?..)
        .ok_or(StoreFault::Newer)?
    {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(transaction.commit()?)
}

/// Migrates a database that holds games, once there is a copy of it as it was.
pub fn upgrade(connection: &mut Connection, folder: &Path, migrations: &[&str]) -> Result<(), StoreFault> {
    let lock = files::lock(&folder.join(UPGRADE_LOCK))?;
    let version = stated_version(connection)?;
    if version < migrations.len() {
        let copy = UnfinishedFile::create(folder.join("piecefall-backup.part"))?;
        // As bytes, since a path need not be Unicode.
        connection.execute(
            "VACUUM INTO CAST(? AS TEXT)",
            [copy.path().as_os_str().as_encoded_bytes()],
        )?;
        copy.finish_as(&folder.join(backup_name(version)))?;
        migrate(connection, migrations)?;
    }
    drop(lock);
    fs::remove_file(folder.join(UPGRADE_LOCK)).ok();
    Ok(())
}

/// Each table's name with each of its columns' names.
pub fn columns(connection: &Connection) -> rusqlite::Result<BTreeSet<(String, String)>> {
    let query = "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'";
    connection
        .prepare(query)?
        .query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?
        .collect()
}

/// Whether the database has every table and column of this version, or at version 0 has none.
pub fn is_of_version(connection: &Connection, version: usize) -> Result<bool, StoreFault> {
    let mut model = Connection::open_in_memory()?;
    migrate(&mut model, &MIGRATIONS[..version])?;
    let found = columns(connection)?;
    Ok(if version == 0 {
        found.is_empty()
    } else {
        found.is_superset(&columns(&model)?)
    })
}
