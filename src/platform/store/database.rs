//! The SQLite file: opening it, migrating it, and setting a damaged one aside.

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior, params_from_iter};

use crate::platform::clock;

pub const FILE_NAME: &str = "piecefall.db";
/// The schema version is the number of these that have run. Released ones never change.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

/// Why the database cannot be used now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    DiskFull,
    ReadOnly,
    Newer,
    Damaged,
    Other(String),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ if ["no such table", "no such column", "already exists"]
                .iter()
                .any(|sign| error.to_string().contains(sign)) =>
            {
                Self::Damaged
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

pub fn open(folder: &Path) -> Result<Connection, Fault> {
    // Absolute, so that SQLite never takes a folder's name for a URI.
    let path = std::path::absolute(folder.join(FILE_NAME))?;
    if !path.exists() {
        create_private(folder, &path)?;
    }
    let mut connection = Connection::open(path)?;
    let is_current = version(&connection)? == MIGRATIONS.len();
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA")?;
    if !is_current {
        connection.execute_batch("PRAGMA auto_vacuum = FULL")?;
        let transaction = write(&mut connection)?;
        // Read again under the lock, as another window may have got here first.
        for migration in &MIGRATIONS[version(&transaction)?..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        transaction.commit()?;
    }
    Ok(connection)
}

fn create_private(folder: &Path, file: &Path) -> io::Result<()> {
    let (mut folder_builder, mut file_options) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        folder_builder.mode(0o700);
        file_options.mode(0o600);
    }
    folder_builder.recursive(true).create(folder)?;
    file_options.create(true).append(true).open(file).map(drop)
}

fn version(connection: &Connection) -> Result<usize, Fault> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = usize::try_from(version).map_err(|_| Fault::Damaged)?;
    if version > MIGRATIONS.len() { Err(Fault::Newer) } else { Ok(version) }
}

/// Takes the write lock, unless a newer Piecefall has taken the file over since it was opened.
pub fn write(connection: &mut Connection) -> Result<Transaction<'_>, Fault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    version(&transaction)?;
    Ok(transaction)
}

/// Renames the damaged file, and starts a new one with whatever can still be read from it.
pub fn set_aside(folder: &Path) -> Result<PathBuf, Fault> {
    let stamp = clock::unix_millis();
    let names = (stamp..stamp + 100).map(|stamp| folder.join(format!("piecefall-damaged-{stamp}.db")));
    let aside = std::path::absolute(names.into_iter().find(|name| !name.exists()).ok_or(Fault::Damaged)?)?;
    fs::rename(folder.join(FILE_NAME), &aside)?;
    salvage(&aside, &open(folder)?).ok();
    Ok(aside)
}

/// Copies every row that can be reached. A game that lost a part fails its checks later.
fn salvage(damaged: &Path, fresh: &Connection) -> rusqlite::Result<()> {
    let damaged = Connection::open_with_flags(damaged, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // This makes SQLite read on in a file that is shorter than its header says.
    damaged.execute_batch("PRAGMA writable_schema = ON")?;
    let fresh = fresh.unchecked_transaction()?;
    let copy = |table: &str, condition: &str, key: Option<&Value>| -> rusqlite::Result<()> {
        let mut select = damaged.prepare(&format!("SELECT * FROM {table} {condition}"))?;
        let columns = select.column_count();
        let insert = format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; columns].join(","));
        let values =
            |row: &rusqlite::Row| Ok((0..columns).filter_map(|column| row.get(column).ok()).collect::<Vec<Value>>());
        for row in select.query_map(params_from_iter(key), values)?.map_while(Result::ok) {
            fresh.execute(&insert, params_from_iter(row)).ok();
        }
        Ok(())
    };
    // A scan stops at a bad page, so tables are read from both ends, and each game and photo by itself.
    for table in ["settings", "results", "recent_photos", "photos", "games"] {
        copy(table, "", None).and(copy(table, "ORDER BY rowid DESC", None)).ok();
    }
    for (owners, table, condition) in
        [("photos", "photo_bands", "WHERE photo = ?"), ("games", "steps", "WHERE game = ?")]
    {
        let keys: Vec<Value> =
            fresh.prepare(&format!("SELECT id FROM {owners}"))?.query_map([], |row| row.get(0))?.flatten().collect();
        for key in &keys {
            copy(table, condition, Some(key)).ok();
        }
    }
    fresh.commit()
}

/// The tables that map a text key to a text value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notes {
    Settings,
    Results,
    RecentPhotos,
}

impl Notes {
    fn table(self) -> &'static str {
        ["settings", "results", "recent_photos"][self as usize]
    }

    pub fn read(self, connection: &Connection) -> Result<BTreeMap<String, String>, Fault> {
        let mut select = connection.prepare(&format!("SELECT * FROM {}", self.table()))?;
        // A row that is not text is passed over, and takes no other with it.
        let rows = select.query_map([], |row| Ok(row.get(0).ok().zip(row.get(1).ok())))?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    pub fn write(self, connection: &Connection, key: &str, value: Option<&str>) -> rusqlite::Result<usize> {
        match value {
            Some(value) => {
                connection.execute(&format!("INSERT OR REPLACE INTO {} VALUES (?, ?)", self.table()), [key, value])
            }
            None => connection.execute(&format!("DELETE FROM {} WHERE key = ?", self.table()), [key]),
        }
    }
}
