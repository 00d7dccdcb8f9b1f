//! Finding what is left of a deleted photo where SQLite does not look: in a damaged copy, and between rows.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use memchr::memmem;

use super::pages::RawPages;

fn has_trace(bytes: &[u8], traces: &[&str]) -> bool {
    traces
        .iter()
        .any(|trace| memmem::find(bytes, trace.as_bytes()).is_some())
}

/// Whether any of `traces` lies between the rows of a page. SQLite zeroes a row that it deletes, but once in a few
/// thousand times not the place that it moved the row from. Call this outside a transaction, as on Unix closing any
/// handle on a file ends SQLite's locks on it.
pub(super) fn is_between_rows(database: &Path, traces: &[&str]) -> io::Result<bool> {
    let file = File::open(database)?;
    Ok(RawPages::of(&file)?.all().any(|page| has_trace(page.gap(), traces)))
}

/// If any of `traces` is in this damaged copy, writes zeros over the rows that hold one, and over all that belongs to
/// no row, since that may be what is left of the photo. The other rows stay as they are.
pub(super) fn remove(copy: &Path, traces: &[&str]) -> io::Result<()> {
    let mut file = &File::options().read(true).write(true).open(copy)?;
    let pages = RawPages::of(file)?;
    if !pages.all().any(|page| has_trace(&page.bytes, traces)) {
        return Ok(());
    }
    let mut kept: HashMap<u32, Vec<Range<usize>>> = HashMap::new();
    for page in pages.all() {
        if let Some(pointers) = page.cell_pointers() {
            kept.entry(page.number).or_default().push(0..pointers.end);
        }
        for cell in pages.cells(&page).filter(|cell| !has_trace(&cell.record, traces)) {
            for (number, place) in cell.places {
                kept.entry(number).or_default().push(place);
            }
        }
    }
    for page in pages.all() {
        let mut scrubbed = vec![0; page.bytes.len()];
        for place in kept.remove(&page.number).unwrap_or_default() {
            scrubbed[place.clone()].copy_from_slice(&page.bytes[place]);
        }
        if scrubbed != page.bytes {
            file.seek(SeekFrom::Start(pages.offset(page.number)))?;
            file.write_all(&scrubbed)?;
        }
    }
    file.sync_all()
}
