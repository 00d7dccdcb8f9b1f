//! Changes to drawn levels on their way to the disk. If two windows draw on one level, the second to write
//! goes on with a copy of its own.

use piecefall_model::own_level::{LevelKey, OwnLevel};
use piecefall_rules::match3::draft::LevelDraft;
use rusqlite::Connection;

use super::database::KeyValueTable;
use super::formats::own_level;

/// One visit to a level in the editor, from opening it to leaving it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorVisit {
    id: u64,
    /// The level's stored text as the editor found it, or `None` for a new level.
    found: Option<String>,
}

impl EditorVisit {
    pub fn new(found: Option<String>) -> Self {
        Self {
            id: piecefall_model::entropy(),
            found,
        }
    }
}

/// A visit's level has moved to a key of its own, because another window had changed the stored one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelCopied {
    pub visit: EditorVisit,
    pub key: LevelKey,
}

/// What one visit to the editor has stored of its level, and what it has yet to store.
struct LevelEdit {
    visit: EditorVisit,
    key: LevelKey,
    /// The text that this visit last knew to be stored under `key`.
    stored: Option<String>,
    unwritten: Option<OwnLevel>,
}

/// What `LevelEdit::write` did with the unwritten level: the key that it went under, if it was written.
pub(super) enum EditOutcome {
    Under(LevelKey),
    Nothing,
}

impl LevelEdit {
    fn write(&self, connection: &Connection) -> rusqlite::Result<EditOutcome> {
        let Some(level) = &self.unwritten else {
            return Ok(EditOutcome::Nothing);
        };
        let row = KeyValueTable::Levels.value(connection, &self.key.0)?;
        let theirs = row.and_then(|row| own_level::read(&self.key.0, &row));
        let known = self.stored.as_deref().unwrap_or_default();
        let key = match theirs {
            None => self.key.clone(),
            Some(theirs) if is_drawn_alike(&theirs.text, known) || is_drawn_alike(&theirs.text, &level.text) => {
                self.key.clone()
            }
            // This window has only found a winning line, which is no reason for a copy.
            Some(_) if is_drawn_alike(&level.text, known) => return Ok(EditOutcome::Nothing),
            Some(_) => LevelKey::for_new_draft(),
        };
        KeyValueTable::Levels.write(connection, &key.0, Some(&own_level::write(level)))?;
        Ok(EditOutcome::Under(key))
    }
}

/// Whether two level files differ in no more than their deal and its winning line, which the bots add by themselves.
fn is_drawn_alike(one: &str, other: &str) -> bool {
    let drawing = |text| {
        LevelDraft::parse(text)
            .ok()
            .map(|draft| (draft.essence(), draft.captions))
    };
    one == other || drawing(one) == drawing(other)
}

/// Every visit that has changed a level, oldest first.
#[derive(Default)]
pub(super) struct LevelEdits(Vec<LevelEdit>);

impl LevelEdits {
    pub fn change(&mut self, visit: EditorVisit, level: OwnLevel) {
        match self.0.iter_mut().find(|edit| edit.visit.id == visit.id) {
            Some(edit) => edit.unwritten = Some(level),
            None => {
                self.0.push(LevelEdit {
                    key: level.key.clone(),
                    stored: visit.found.clone(),
                    unwritten: Some(level),
                    visit,
                });
            }
        }
    }

    pub fn forget(&mut self, key: &LevelKey) {
        self.0.retain(|edit| edit.key != *key);
    }

    /// The key and the value of each row that waits to be written.
    pub fn unwritten(&self) -> impl Iterator<Item = (String, String)> {
        self.0
            .iter()
            .filter_map(|edit| Some((edit.key.0.clone(), own_level::write(edit.unwritten.as_ref()?))))
    }

    /// Writes every unwritten level. Hand the outcome to `settle` once the transaction is committed.
    pub fn write(&self, connection: &Connection) -> rusqlite::Result<Vec<EditOutcome>> {
        self.0.iter().map(|edit| edit.write(connection)).collect()
    }

    /// Marks the levels as written, and gives those that had to move to a new key.
    pub fn settle(&mut self, written: Vec<EditOutcome>) -> Vec<LevelCopied> {
        let mut copies = Vec::new();
        for (edit, written) in self.0.iter_mut().zip(written) {
            let (Some(level), EditOutcome::Under(key)) = (edit.unwritten.take(), written) else {
                continue;
            };
            if key != edit.key {
                copies.push(LevelCopied {
                    visit: edit.visit.clone(),
                    key: key.clone(),
                });
            }
            edit.key = key;
            edit.stored = Some(level.text);
        }
        copies
    }
}
