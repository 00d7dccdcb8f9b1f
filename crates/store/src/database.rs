//! Opening the SQLite file, and reading and writing its key-value tables.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use piecefall_files::private;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Transaction, TransactionBehavior};

use super::formats::results;
use super::schema::{self, MIGRATIONS};
use super::{BlockedWork, Outage, StoreFault, copies, files, spares};

/// How long to wait for a lock. It is long enough for another window to write a photo.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

pub fn connect(file: &Path) -> Result<Connection, StoreFault> {
    let connection = Connection::open(file)?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    Ok(connection)
}

/// Opens the database, and creates or upgrades it as needed. `folder` must be absolute, or SQLite could take it for a
/// URI.
pub fn open(folder: &Path) -> Result<Connection, Outage> {
    let (mut connection, version) = open_as_it_is(folder)?;
    if version == 0 {
        schema::migrate(&mut connection, MIGRATIONS)?;
    } else if version < MIGRATIONS.len() {
        schema::upgrade(&mut connection, folder, MIGRATIONS).map_err(|fault| fault.blocks(BlockedWork::Upgrade))?;
        copies::wipe_if_owed(&connection).ok();
    }
    Ok(connection)
}

/// Opens the database read-only, for when it cannot be written, upgraded or rescued. The connection never waits for a
/// lock.
pub fn open_to_read(folder: &Path) -> Result<Connection, StoreFault> {
    open_file_to_read(&folder.join(files::DATABASE))
}

pub fn open_file_to_read(file: &Path) -> Result<Connection, StoreFault> {
    let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(Duration::ZERO)?;
    schema::version(&connection)?;
    Ok(connection)
}

/// Opens the database without upgrading it, and gives its format version too. A missing file is created empty.
pub fn open_as_it_is(folder: &Path) -> Result<(Connection, usize), StoreFault> {
    let file = folder.join(files::DATABASE);
    if !file.exists() {
        private::create_folder(folder)?;
        private::create_file(&file)?;
    }
    let connection = connect(&file)?;
    let version = schema::version(&connection)?;
    // On a Mac, an ordinary sync leaves the data in the drive's cache.
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")?;
    // Otherwise a deleted photo would live on in the free parts of pages.
    connection.execute_batch("PRAGMA secure_delete = ON")?;
    Ok((connection, version))
}

/// Begins a transaction that holds the write lock. It fails if a newer Piecefall has taken the file over since it was
/// opened.
pub fn write(connection: &mut Connection) -> Result<Transaction<'_>, StoreFault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    schema::version(&transaction)?;
    Ok(transaction)
}

/// SQLite's number that changes whenever another connection has written to the database.
pub fn data_version(connection: &Connection) -> Result<i64, StoreFault> {
    Ok(connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

/// The tables that map a text key to a text value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeyValueTable {
    Settings,
    Results,
    RecentPhotos,
    Pictures,
    Levels,
}

impl KeyValueTable {
    pub const ALL: [Self; 5] = [
        Self::Settings,
        Self::Results,
        Self::RecentPhotos,
        Self::Pictures,
        Self::Levels,
    ];

    pub fn table(self) -> &'static str {
        ["settings", "results", "recent_photos", "pictures", "levels"][self as usize]
    }

    pub fn read(self, connection: &Connection) -> Result<BTreeMap<String, String>, StoreFault> {
        let mut select = connection.prepare(&format!("SELECT * FROM {}", self.table()))?;
        let rows = select.query_map([], |row| Ok(row.get(0).ok().zip(row.get(1).ok())))?;
        let rows: Vec<Option<(String, String)>> = rows.collect::<Result<_, _>>()?;
        let has_bad_row = rows
            .iter()
            .any(|row| row.as_ref().is_none_or(|(_, value)| spares::looks_garbled(value)));
        if has_bad_row {
            spares::compare(connection)?;
        }
        // A row that is not text is passed over, and takes no other with it.
        Ok(rows.into_iter().flatten().collect())
    }

    /// The value under `key`. `None` if there is no such row, or its value is not text.
    pub fn value(self, connection: &Connection, key: &str) -> rusqlite::Result<Option<String>> {
        let query = format!("SELECT * FROM {} WHERE key = ?", self.table());
        Ok(connection
            .query_row(&query, [key], |row| Ok(row.get(1).ok()))
            .optional()?
            .flatten())
    }

    /// Stores `value` under `key`, or removes the key if `value` is `None`. A result never replaces one with a higher
    /// score.
    pub fn write(self, connection: &Connection, key: &str, value: Option<&str>) -> rusqlite::Result<()> {
        let table = self.table();
        match value {
            // The window may not know of the better result: it is another window's, or could not be read.
            Some(value) if self == Self::Results && has_higher_score(connection, key, value)? => 0,
            Some(value) => {
                connection.execute(&format!("INSERT OR REPLACE INTO {table} VALUES (?, ?)"), [key, value])?
            }
            None => connection.execute(&format!("DELETE FROM {table} WHERE key = ?"), [key])?,
        };
        Ok(())
    }
}

fn has_higher_score(connection: &Connection, key: &str, result: &str) -> rusqlite::Result<bool> {
    Ok(KeyValueTable::Results
        .value(connection, key)?
        .is_some_and(|stored| results::outscores(&stored, result)))
}
