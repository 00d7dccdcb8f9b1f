//! The day on which a photo was taken.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use exif::{In, Tag, Value};
use jiff::civil::Date;
use piecefall_jobs::unwind;

/// How much of a file is searched for a date. Otherwise the EXIF reader would take in the whole of a TIFF, or of a PNG
/// that has no date.
const MAX_BYTES_READ: u64 = 1 << 20;

/// Reads the day on which a photo was taken from its EXIF data. Gives `None` if the file does not say, or cannot be
/// read.
pub fn day_taken(path: &Path) -> Option<Date> {
    unwind::contain(|| read_exif_day(path)).ok()?
}

fn read_exif_day(path: &Path) -> Option<Date> {
    let mut file = BufReader::new(File::open(path).ok()?.take(MAX_BYTES_READ));
    let read = exif::Reader::new()
        .continue_on_error(true)
        .read_from_container(&mut file);
    let exif = read.or_else(|error| error.distill_partial_result(|_| ())).ok()?;
    let Value::Ascii(texts) = &exif.get_field(Tag::DateTimeOriginal, In::PRIMARY)?.value else {
        return None;
    };
    let moment = exif::DateTime::from_ascii(texts.first()?).ok()?;
    let year = moment.year.try_into().ok()?;
    let month = moment.month.try_into().ok()?;
    let day = moment.day.try_into().ok()?;
    Date::new(year, month, day).ok()
}
