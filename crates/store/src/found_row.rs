//! A row that a rescue has found. Each page is read by itself, so a row's table is told from the row's shape.

use piecefall_rules::match3::Level;
use rusqlite::types::ValueRef;
use rusqlite::types::ValueRef::{Blob, Integer, Null, Real, Text};
use twox_hash::XxHash3_128;

use super::database::KeyValueTable;
use super::formats::step::Step;
use super::formats::{self, jigsaw};
use super::pages::RawRow;
use super::{GameHeader, spares};

/// A row from a file of any format version, with the table and the columns that it has in the current one.
pub(super) struct FoundRow<'a> {
    pub table: &'static str,
    pub values: Vec<ValueRef<'a>>,
}

impl<'a> FoundRow<'a> {
    /// Tells a raw row's table from its shape. `None` for an index entry, and for a row that fits no table.
    pub fn of(cell: &'a RawRow) -> Option<Self> {
        let mut values = cell.values()?;
        let table = match (cell.row_id, &values[..]) {
            (Some(id), [Null, Text(_), Text(_), Text(_), ..]) if matches!(values.len(), 14 | 15) => {
                values[0] = Integer(id);
                // Before format 5, the time of the last move was the order of play too.
                values.resize(15, values[13]);
                "games"
            }
            (None, [Integer(_), Integer(_), Text(_), ..]) => {
                values.resize(4, Null);
                "steps"
            }
            (Some(_), [Text(_), Integer(_), Integer(_), Blob(_)]) => "photos",
            (Some(_), [Text(_), Integer(_), Integer(_)]) => {
                values.push(Blob(&[]));
                "photos"
            }
            (Some(_), [Text(_), Text(_), Blob(_)]) => "photo_files",
            (Some(_), [Text(_), Integer(_), Blob(_)]) => "photo_bands",
            (Some(_), [Text(_)]) => "upkeep",
            (_, [key @ Text(_), value @ Text(_)]) => notes_of(key.as_str().ok()?, value.as_str().ok()?)?.table(),
            _ => return None,
        };
        Some(Self { table, values })
    }

    fn text(&self, column: usize) -> &str {
        self.values[column].as_str().unwrap_or_default()
    }

    /// Whether the row looks damaged, so that its other copy is likely to be better. Changed bytes can leave a row well
    /// formed.
    pub fn is_doubtful(&self) -> bool {
        match (self.table, self.values.last()) {
            ("steps", Some(&Blob(deflated))) => !Step::Deflated(deflated.into()).is_readable(),
            ("steps", _) => !Step::Text(self.text(2).into()).is_readable(),
            ("games", _) => {
                let header = GameHeader {
                    slot: self.text(1).into(),
                    title: self.text(2).into(),
                    setup: self.text(3).into(),
                };
                let has_setup = jigsaw::StoredSetup::of(&header).is_some() || Level::parse(&header.setup).is_ok();
                !has_setup || (0..self.values.len()).any(|column| spares::looks_garbled(self.text(column)))
            }
            // A photo's spare has no thumbnail.
            ("photos", Some(Blob(thumbnail))) => thumbnail.is_empty(),
            _ => false,
        }
    }

    /// A hash of the row's key and a hash of the whole row, which its spare must share. `None` if its table is not one
    /// of `spares::TABLES`.
    pub fn fingerprint(&self) -> Option<(u128, u128)> {
        let hash = |values: &[ValueRef]| {
            // SQLite may store a whole number in a column of floats as either.
            let plain = values.iter().map(|&value| match value {
                Real(number) if number.fract() == 0.0 => Integer(number as i64),
                value => value,
            });
            XxHash3_128::oneshot(format!("{} {:?}", self.table, plain.collect::<Vec<_>>()).as_bytes())
        };
        let key_columns = if self.table == "steps" { 2 } else { 1 };
        spares::TABLES
            .contains(&self.table)
            .then(|| (hash(&self.values[..key_columns]), hash(&self.values)))
    }
}

/// The key-value table that a row belongs to. These tables all have one shape, so they are told apart by what they
/// hold.
fn notes_of(key: &str, value: &str) -> Option<KeyValueTable> {
    if formats::results::read(value).is_some() {
        Some(KeyValueTable::Results)
    } else if formats::own_level::read(key, value).is_some() {
        Some(KeyValueTable::Levels)
    } else if formats::origin::read_history(key, value).is_some() {
        Some(KeyValueTable::Pictures)
    } else if key.starts_with(['/', '\\']) || key.contains(":\\") {
        Some(KeyValueTable::RecentPhotos)
    } else {
        // No setting is an object, and every row above is one.
        let is_setting = serde_json::from_str(value).is_ok_and(|value: serde_json::Value| !value.is_object());
        is_setting.then_some(KeyValueTable::Settings)
    }
}
