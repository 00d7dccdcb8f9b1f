//! Reading when photos were taken.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use exif::{In, Tag, Value};
use jiff::civil::Date;
use piecefall_jobs::{Progress, unwind};

use super::{Album, Taken, is_anniversary};

/// The reader would take in the whole of a TIFF, or of a PNG that has no date.
const MAX_BYTES_READ: u64 = 1 << 20;

impl Album {
    pub fn is_dated(&self) -> bool {
        self.is_away || self.photos.iter().all(|photo| photo.taken != Taken::NotYetRead)
    }

    /// With as many more dates as can be read within `patience`. Those likely to be of this day come first.
    pub fn dated(&self, today: Date, patience: Duration, progress: &Progress) -> Self {
        let (mut photos, start) = (self.photos.to_vec(), Instant::now());
        let mut unread: Vec<_> = photos.iter_mut().filter(|photo| photo.taken == Taken::NotYetRead).collect();
        unread.sort_by_key(|photo| !photo.written.is_some_and(|day| is_anniversary(day, today)));
        for photo in unread {
            photo.taken = unwind::contain(|| day_taken(&photo.path)).ok().flatten().map_or(Taken::Untold, Taken::On);
            if start.elapsed() > patience || progress.is_cancelled() {
                break;
            }
        }
        // Its drive has gone meanwhile, so what could not be read says nothing about the photos.
        if !self.is_reachable() {
            return Self { is_away: true, ..self.clone() };
        }
        Self { photos: photos.into(), ..self.clone() }
    }
}

fn day_taken(path: &Path) -> Option<Date> {
    let mut file = BufReader::new(File::open(path).ok()?.take(MAX_BYTES_READ));
    let read = exif::Reader::new().continue_on_error(true).read_from_container(&mut file);
    let exif = read.or_else(|error| error.distill_partial_result(|_| ())).ok()?;
    let Value::Ascii(texts) = &exif.get_field(Tag::DateTimeOriginal, In::PRIMARY)?.value else { return None };
    let moment = exif::DateTime::from_ascii(texts.first()?).ok()?;
    Date::new(moment.year.try_into().ok()?, moment.month.try_into().ok()?, moment.day.try_into().ok()?).ok()
}
