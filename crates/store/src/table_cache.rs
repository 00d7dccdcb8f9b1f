//! The tables as they were last read, so that the store's thread reads again only those that have changed.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::database::KeyValueTable;
use crate::games::ListedGame;

/// The rows of one key-value table. They are shared, so handing them out copies nothing.
pub(crate) type KeyValueRows = Arc<BTreeMap<String, String>>;

/// A value that differs whenever something other than this connection may have changed the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DatabaseVersion {
    /// Which connection was asked. SQLite's own number means nothing to another one.
    pub connection: u64,
    pub data_version: i64,
}

/// The stored rows that are known to be up to date. Whoever writes to a table must remove it from here.
#[derive(Default)]
pub(crate) struct TableCache {
    version: Option<DatabaseVersion>,
    pub key_values: BTreeMap<KeyValueTable, KeyValueRows>,
    pub games: Option<Vec<ListedGame>>,
}

impl TableCache {
    /// Forgets everything, unless it was read at this version.
    pub fn expect(&mut self, version: DatabaseVersion) {
        if self.version != Some(version) {
            *self = Self {
                version: Some(version),
                ..Self::default()
            };
        }
    }
}
