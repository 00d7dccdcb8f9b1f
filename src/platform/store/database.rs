//! Opening the SQLite file, and its simplest tables.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::schema::{self, MIGRATIONS};
use super::{Fault, Hindered, Outage, files};

/// Long enough for another window to write a photo.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

pub fn connect(file: &Path) -> Result<Connection, Fault> {
    let connection = Connection::open(file)?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    Ok(connection)
}

/// Creates or upgrades it as needed. `folder` must be absolute, or SQLite could take it for a URI.
pub fn open(folder: &Path) -> Result<Connection, Outage> {
    let (mut connection, version) = open_as_it_is(folder)?;
    if version == 0 {
        schema::migrate(&mut connection, MIGRATIONS)?;
    } else if version < MIGRATIONS.len() {
        schema::upgrade(&mut connection, folder, MIGRATIONS).map_err(|fault| fault.hinders(Hindered::Upgrade))?;
    }
    Ok(connection)
}

/// For a damaged file, which must be neither changed nor upgraded.
pub fn open_to_read(folder: &Path) -> Result<Connection, Fault> {
    let connection = Connection::open_with_flags(folder.join(files::DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(Duration::ZERO)?;
    Ok(connection)
}

fn open_as_it_is(folder: &Path) -> Result<(Connection, usize), Fault> {
    let file = folder.join(files::DATABASE);
    if !file.exists() {
        files::create_folder(folder)?;
        files::create(&file)?;
    }
    let connection = connect(&file)?;
    let version = schema::version(&connection)?;
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA")?;
    Ok((connection, version))
}

/// Takes the write lock, unless a newer Piecefall has taken the file over since it was opened.
pub fn write(connection: &mut Connection) -> Result<Transaction<'_>, Fault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    schema::version(&transaction)?;
    Ok(transaction)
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
