//! Taking a deleted photo out of a copy of the database that is kept. Such a copy is damaged, so SQLite cannot do it.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use memchr::memmem;

use super::pages::Pages;

/// If any of `traces` is in the file, writes zeros over the rows that hold one, and over all that belongs to no
/// row, since that may be what is left of the photo. The other rows stay as they are.
pub(super) fn remove(copy: &Path, traces: &[&str]) -> io::Result<()> {
    let has_trace = |bytes: &[u8]| traces.iter().any(|trace| memmem::find(bytes, trace.as_bytes()).is_some());
    let mut file = &File::options().read(true).write(true).open(copy)?;
    let pages = Pages::of(file)?;
    if !pages.all().any(|page| has_trace(&page.bytes)) {
        return Ok(());
    }
    let mut kept: HashMap<u32, Vec<Range<usize>>> = HashMap::new();
    for page in pages.all() {
        if let Some(pointers) = page.cell_pointers() {
            kept.entry(page.number).or_default().push(0..pointers.end);
        }
        for cell in pages.cells(&page).filter(|cell| !has_trace(&cell.record)) {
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
