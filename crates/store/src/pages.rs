//! Reading a SQLite file page by page, without its schema or the pages that lead to others.
//!
//! SQLite reaches a row only through the file's header and the top of its table, so one bad page there hides
//! every row. Its own recovery code is not in the bundled library. The layout is that of SQLite's file format.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use rusqlite::types::ValueRef;

const SIGNATURE: &[u8] = b"SQLite format 3\0";
const FILE_HEADER_BYTES: usize = 100;
/// The page size of every database that the game makes.
const USUAL_PAGE_BYTES: usize = 4096;
/// A page's number takes this much room, as at the start of an overflow page.
const POINTER_BYTES: usize = 4;

const INDEX_BRANCH: u8 = 2;
const TABLE_BRANCH: u8 = 5;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;

/// A database file that may be damaged anywhere.
pub struct RawPages<'a> {
    file: &'a File,
    page_bytes: usize,
    /// The number of pages that are in the file, with a last one that may be cut short.
    pub count: u32,
    /// How many more its header says that it has.
    pub missing: u32,
    /// The format version that its header states, even if the rest of that is damaged.
    pub user_version: usize,
}

/// One page of a database file, as far as it could be read.
pub struct RawPage {
    /// Counted from 1.
    pub number: u32,
    pub bytes: Vec<u8>,
}

/// One row of a table or entry of an index, as far as it could be read.
pub struct RawRow {
    /// `None` in an index, and in a table without row ids.
    pub row_id: Option<i64>,
    pub record: Vec<u8>,
    pub is_whole: bool,
    /// Where it lies: each page's number, with the bytes in that page.
    pub places: Vec<(u32, Range<usize>)>,
}

/// Reads a big-endian number of `length` bytes.
fn number_at(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(
        bytes
            .get(at..at + length)?
            .iter()
            .fold(0, |number, &byte| number << 8 | usize::from(byte)),
    )
}

/// Takes a number of one to nine bytes off the front.
fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

impl<'a> RawPages<'a> {
    pub fn of(file: &'a File) -> io::Result<Self> {
        let mut pages = Self {
            file,
            page_bytes: USUAL_PAGE_BYTES,
            count: 1,
            missing: 0,
            user_version: 0,
        };
        let header = pages.read(1).bytes;
        pages.user_version = number_at(&header, 60, 4).unwrap_or(0);
        let mut stated_count = 0;
        if header.starts_with(SIGNATURE) {
            let stated_size = number_at(&header, 16, 2).filter(|&size| size >= 512 && size.is_power_of_two());
            pages.page_bytes = stated_size.unwrap_or(USUAL_PAGE_BYTES);
            stated_count = number_at(&header, 28, 4).unwrap_or(0) as u32;
        }
        pages.count = file.metadata()?.len().div_ceil(pages.page_bytes as u64) as u32;
        pages.missing = stated_count.saturating_sub(pages.count);
        Ok(pages)
    }

    /// Where this page begins in the file.
    pub fn offset(&self, number: u32) -> u64 {
        u64::from(number - 1) * self.page_bytes as u64
    }

    /// Reads one page. What the disk cannot read is left out, as that is the damage itself.
    pub fn read(&self, number: u32) -> RawPage {
        let mut file = self.file;
        let mut bytes = Vec::with_capacity(self.page_bytes);
        if file.seek(SeekFrom::Start(self.offset(number))).is_ok() {
            file.take(self.page_bytes as u64).read_to_end(&mut bytes).ok();
        }
        RawPage { number, bytes }
    }

    pub fn all(&self) -> impl Iterator<Item = RawPage> {
        (1..=self.count).map(|number| self.read(number))
    }

    /// Whether a page is like none that SQLite writes, and may have held rows.
    pub fn is_bad(&self, page: &RawPage) -> bool {
        // The first page has only the schema, and pointer maps have only the way back from page to page.
        let is_pointer_map = page.number as usize % (self.page_bytes / 5 + 1) == 2;
        let next = number_at(&page.bytes, 0, POINTER_BYTES).unwrap_or(usize::MAX);
        let is_overflow = next <= self.count as usize && page.bytes.iter().any(|&byte| byte != 0);
        !(page.number == 1 || is_pointer_map || is_overflow || page.cell_pointers().is_some())
    }

    /// The rows and index entries that begin in this page.
    pub fn cells(&self, page: &RawPage) -> impl Iterator<Item = RawRow> {
        let pointers = page.cell_pointers().unwrap_or_default().step_by(2);
        pointers.filter_map(|at| self.cell(page, number_at(&page.bytes, at, 2)?))
    }

    fn cell(&self, page: &RawPage, start: usize) -> Option<RawRow> {
        let kind = page.kind()?;
        let mut rest = match kind {
            TABLE_LEAF | INDEX_LEAF => page.bytes.get(start..)?,
            INDEX_BRANCH => page.bytes.get(start + POINTER_BYTES..)?,
            _ => return None,
        };
        let length = take_varint(&mut rest).filter(|&length| length < self.offset(self.count + 1))? as usize;
        let row_id = if kind == TABLE_LEAF {
            Some(take_varint(&mut rest)? as i64)
        } else {
            None
        };
        let mut record = rest.split_off(..self.bytes_in_first_page(length, kind))?.to_vec();
        let mut next = 0;
        if record.len() < length {
            next = number_at(rest.split_off(..POINTER_BYTES)?, 0, POINTER_BYTES)?;
        }
        let mut places = vec![(page.number, start..page.bytes.len() - rest.len())];
        while record.len() < length && (1..=self.count as usize).contains(&next) {
            let overflow = self.read(next as u32);
            let end = self.page_bytes.min(POINTER_BYTES + length - record.len());
            let Some(part) = overflow.bytes.get(POINTER_BYTES..end) else {
                break;
            };
            record.extend_from_slice(part);
            places.push((overflow.number, 0..end));
            next = number_at(&overflow.bytes, 0, POINTER_BYTES)?;
        }
        Some(RawRow {
            row_id,
            is_whole: record.len() == length && next == 0,
            record,
            places,
        })
    }

    /// How much of a record stays in its own page. The rest goes to a chain of overflow pages.
    fn bytes_in_first_page(&self, length: usize, kind: u8) -> usize {
        let share = |parts: usize| (self.page_bytes - 12) * parts / 255 - 23;
        let most = if kind == TABLE_LEAF {
            self.page_bytes - 35
        } else {
            share(64)
        };
        if length <= most {
            return length;
        }
        let least = share(32);
        let filling_the_chain = least + (length - least) % (self.page_bytes - POINTER_BYTES);
        if filling_the_chain <= most {
            filling_the_chain
        } else {
            least
        }
    }
}

impl RawPage {
    fn header_start(&self) -> usize {
        if self.number == 1 { FILE_HEADER_BYTES } else { 0 }
    }

    fn kind(&self) -> Option<u8> {
        self.bytes.get(self.header_start()).copied()
    }

    /// The room between the page's list of cells and their content. SQLite may leave a cell there that it has moved.
    pub fn gap(&self) -> &[u8] {
        let gap = || {
            self.bytes
                .get(self.cell_pointers()?.end..number_at(&self.bytes, self.header_start() + 5, 2)?)
        };
        gap().unwrap_or_default()
    }

    /// Where the page's list of cells lies. `None` unless the page belongs to a table or an index.
    pub fn cell_pointers(&self) -> Option<Range<usize>> {
        let header_bytes = match self.kind()? {
            TABLE_LEAF | INDEX_LEAF => 8,
            TABLE_BRANCH | INDEX_BRANCH => 12,
            _ => return None,
        };
        let start = self.header_start() + header_bytes;
        let end = start + 2 * number_at(&self.bytes, self.header_start() + 3, 2)?;
        (end <= self.bytes.len()).then_some(start..end)
    }
}

impl RawRow {
    /// The row's columns. `None` unless the row is whole and well formed, with all its text in UTF-8.
    pub fn values(&self) -> Option<Vec<ValueRef<'_>>> {
        let mut rest = &self.record[..];
        let header_length = take_varint(&mut rest)? as usize;
        let read_so_far = self.record.len() - rest.len();
        let mut types = rest.split_off(..header_length.checked_sub(read_so_far)?)?;
        let mut values = Vec::new();
        while !types.is_empty() {
            values.push(take_value(take_varint(&mut types)?, &mut rest)?);
        }
        (self.is_whole && rest.is_empty()).then_some(values)
    }
}

/// Takes a value off the front. Its serial type gives its kind and its length.
fn take_value<'a>(serial_type: u64, bytes: &mut &'a [u8]) -> Option<ValueRef<'a>> {
    Some(match serial_type {
        0 => ValueRef::Null,
        1..=6 => {
            let digits = bytes.split_off(..[1, 2, 3, 4, 6, 8][serial_type as usize - 1])?;
            let sign = if digits[0] < 0x80 { 0 } else { -1 };
            ValueRef::Integer(digits.iter().fold(sign, |number, &byte| number << 8 | i64::from(byte)))
        }
        7 => ValueRef::Real(f64::from_be_bytes(bytes.split_off(..8)?.try_into().ok()?)),
        8 | 9 => ValueRef::Integer(serial_type as i64 - 8),
        10 | 11 => return None,
        _ => {
            let content = bytes.split_off(..(serial_type as usize - 12) / 2)?;
            if serial_type.is_multiple_of(2) {
                ValueRef::Blob(content)
            } else {
                str::from_utf8(content).ok()?.into()
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use piecefall_rules::dice::Dice;
    use rusqlite::types::Value;

    use super::*;

    #[test]
    fn every_row_is_read_as_sqlite_wrote_it_whatever_its_length() {
        let path = tempfile::NamedTempFile::new().unwrap();
        let mut dice = Dice::new(1);
        let database = rusqlite::Connection::open(&path).unwrap();
        let tables = "CREATE TABLE t (n, a, b, c, d); CREATE TABLE u (n PRIMARY KEY, a, b, c, d) WITHOUT ROWID";
        database.execute_batch(&format!("BEGIN; {tables}")).unwrap();
        let mut rows = Vec::new();
        for number in 0..400 {
            let blob = (0..dice.below(10_000)).map(|at| at as u8).collect();
            let integer = (dice.next_seed() << 1) as i64 >> dice.below(64);
            let row = [
                number.into(),
                Value::Blob(blob),
                integer.into(),
                "ż".repeat(dice.below(9)).into(),
                0.5.into(),
            ];
            for table in ["t", "u"] {
                let insert = format!("INSERT INTO {table} VALUES (?, ?, ?, ?, ?)");
                database.execute(&insert, rusqlite::params_from_iter(&row)).unwrap();
            }
            rows.push(row);
        }
        database.execute_batch("COMMIT").unwrap();

        let pages = RawPages::of(path.as_file()).unwrap();
        let mut found = 0;
        for page in pages.all().skip(1) {
            assert!(!pages.is_bad(&page));
            for cell in pages.cells(&page) {
                let values = cell.values().unwrap();
                let written: &[Value; 5] = &rows[values[0].as_i64().unwrap() as usize];
                assert!(values.into_iter().eq(written.iter().map(ValueRef::from)));
                found += 1;
            }
        }
        assert_eq!(found, 2 * rows.len());
    }
}
