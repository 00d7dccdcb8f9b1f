//! The changes to settings, results, levels and the other small tables that are not yet on the disk.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::database::KeyValueTable;
use super::formats::settings::ListChange;
use super::level_edits::{EditOutcome, LevelCopied, LevelEdits};

/// The unwritten changes to the key-value tables.
#[derive(Default)]
pub(super) struct PendingRows {
    /// `None` removes the key.
    rows: BTreeMap<(KeyValueTable, String), Option<String>>,
    /// Oldest first.
    pub list_changes: Vec<ListChange>,
    pub level_edits: LevelEdits,
}

impl PendingRows {
    pub fn set(&mut self, table: KeyValueTable, key: String, value: Option<String>) {
        self.rows.insert((table, key), value);
    }

    /// Whether a result or a level waits to be written.
    pub fn has_players_work(&self) -> bool {
        self.rows
            .keys()
            .any(|(table, _)| matches!(table, KeyValueTable::Results | KeyValueTable::Levels))
            || self.level_edits.unwritten().next().is_some()
    }

    /// Whether any change to this table waits to be written.
    pub fn changes(&self, table: KeyValueTable) -> bool {
        let has_edits = match table {
            KeyValueTable::Levels => self.level_edits.unwritten().next().is_some(),
            KeyValueTable::Settings => !self.list_changes.is_empty(),
            KeyValueTable::Results | KeyValueTable::RecentPhotos | KeyValueTable::Pictures => false,
        };
        has_edits || self.rows.keys().any(|(its_table, _)| *its_table == table)
    }

    /// Makes the stored rows of a table what they will be once all this is written.
    pub fn lay_over(&self, table: KeyValueTable, stored: &mut BTreeMap<String, String>) {
        for ((_, key), value) in self.rows.iter().filter(|((its_table, _), _)| *its_table == table) {
            match value {
                Some(value) => stored.insert(key.clone(), value.clone()),
                None => stored.remove(key),
            };
        }
        if table == KeyValueTable::Levels {
            stored.extend(self.level_edits.unwritten());
        } else if table == KeyValueTable::Settings {
            for change in &self.list_changes {
                let list = change.applied_to(stored.get(change.key).map(String::as_str));
                stored.insert(change.key.into(), list);
            }
        }
    }

    /// Writes every change. Hand the outcome to `settle` once the transaction is committed.
    pub fn write(&self, connection: &Connection) -> rusqlite::Result<Vec<EditOutcome>> {
        for ((table, key), value) in &self.rows {
            table.write(connection, key, value.as_deref())?;
        }
        for change in &self.list_changes {
            let stored = KeyValueTable::Settings.value(connection, change.key)?;
            KeyValueTable::Settings.write(connection, change.key, Some(&change.applied_to(stored.as_deref())))?;
        }
        self.level_edits.write(connection)
    }

    /// Marks the changes as written, and gives the levels that had to move to a new key.
    pub fn settle(&mut self, levels: Vec<EditOutcome>) -> Vec<LevelCopied> {
        self.rows.clear();
        self.list_changes.clear();
        self.level_edits.settle(levels)
    }
}
