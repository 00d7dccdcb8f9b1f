//! The spare tables, which hold the player's work a second time so that no bad page can take it. Triggers keep
//! them in step, and only a rescue reads from them.

use rusqlite::Connection;

use super::{StoreFault, schema};

const FIRST_FORMAT_WITH_SPARES: usize = 5;
pub(super) const TABLES: [&str; 4] = ["games", "steps", "results", "levels"];

/// Fails with `StoreFault::Damaged` if a row differs from its spare. SQLite does not notice changed bytes within a row,
/// so this is asked at each start, and on meeting a row that looks garbled.
pub(super) fn compare(connection: &Connection) -> Result<(), StoreFault> {
    if schema::version(connection)? < FIRST_FORMAT_WITH_SPARES {
        return Ok(());
    }
    for table in TABLES {
        if connection
            .prepare(&format!("SELECT * FROM spare_{table} EXCEPT SELECT * FROM {table}"))?
            .exists([])?
        {
            return Err(StoreFault::Damaged);
        }
    }
    Ok(())
}

/// Whether a text has a zero byte. The game stores none, and a disk that loses data mostly gives zeros.
pub(super) fn looks_garbled(text: &str) -> bool {
    text.contains('\0')
}
