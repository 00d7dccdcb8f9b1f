//! What a photo's file tells without being decoded: its day, its caption, and a fingerprint of its picture.

mod blocks;
mod boxes;
mod exif;
mod fingerprint;
mod xmp;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::Path;

use blocks::Blocks;
use jiff::civil::Date;
use piecefall_jobs::unwind;

use crate::span::{SeekingFile, Span};
use crate::{PhotoError, sniff};

/// Enough of a file to know its format, though not always to tell a RAW from a TIFF.
const HEAD_BYTES: usize = 512;
/// No photograph is older.
const FIRST_YEAR: i16 = 1826;

/// What a photo's file says about its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Metadata {
    /// The same for every copy of the picture, also after its date or its caption was changed.
    pub fingerprint: u64,
    /// The length of the whole file.
    pub length: u64,
    pub description: Description,
}

/// When a photo was taken, and what it is called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    /// The days that were found, from the one that best tells when the photo was taken.
    pub days: Vec<Date>,
    /// The titles and captions that were found, best first. Cameras write some of their own.
    pub captions: Vec<String>,
}

/// What a date in a file stands for, from the one that best tells when the photo was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum DateKind {
    Taken,
    Digitised,
    /// The day in Greenwich, which may not be the photographer's.
    Satellite,
    Changed,
}

/// The dates and captions in a file's EXIF and XMP, in the order in which they were found.
#[derive(Default)]
struct Findings {
    days: Vec<(DateKind, Date)>,
    captions: Vec<String>,
}

impl Findings {
    fn add_day(&mut self, kind: DateKind, text: &str) {
        self.days.extend(parse_day(text).map(|day| (kind, day)));
    }

    fn add_caption(&mut self, text: &str) {
        let text = text.trim();
        if !text.is_empty() {
            self.captions.push(text.to_owned());
        }
    }

    fn into_description(mut self) -> Description {
        self.days.sort_by_key(|&(kind, _)| kind);
        Description {
            days: self.days.into_iter().map(|(_, day)| day).collect(),
            captions: self.captions,
        }
    }
}

/// Reads a photo's metadata, wherever in the file it lies. It reads only a small part of a large file.
pub fn read(path: &Path) -> Result<Metadata, PhotoError> {
    let length = crate::file_length(path)?;
    let file = SeekingFile::new(File::open(path)?);
    let metadata = of(file.span(length as usize));
    file.finish()?;
    metadata
}

/// The fingerprint of a file that is in memory. `None` if it is no photo.
pub fn fingerprint_of(file: &[u8]) -> Option<u64> {
    Some(of(Span::Memory(file)).ok()?.fingerprint)
}

fn of(file: Span) -> Result<Metadata, PhotoError> {
    let format = sniff::format(&file.head(HEAD_BYTES).unwrap_or_default())?;
    let blocks = unwind::contain(|| Blocks::find(file, format)).unwrap_or_default();
    let mut findings = Findings::default();
    for block in &blocks.exif {
        exif::read(block.span(), &mut findings);
    }
    for block in &blocks.xmp {
        xmp::read(&block.span().head(xmp::MAX_BYTES).unwrap_or_default(), &mut findings);
    }
    Ok(Metadata {
        fingerprint: fingerprint::of(file, &blocks),
        length: file.len() as u64,
        description: findings.into_description(),
    })
}

/// Reads an XMP file that lies beside a photo.
pub fn describe_xmp(packet: &[u8]) -> Description {
    let mut findings = Findings::default();
    xmp::read(packet, &mut findings);
    findings.into_description()
}

/// Reads the day at the start of a text such as `2019:07:04 12:00:00`. Programs write any sign between the numbers.
fn parse_day(text: &str) -> Option<Date> {
    let mut numbers = text.trim().split(|letter: char| !letter.is_ascii_digit());
    let year = numbers.next()?.parse().ok()?;
    let month = numbers.next()?.parse().ok()?;
    let day = Date::new(year, month, numbers.next()?.parse().ok()?).ok()?;
    // The clocks of Unix and of QuickTime start on these days, so a program writes them for no date at all. The hour
    // is then that of its time zone.
    let is_zero = [1904, 1970].contains(&year)
        && day.day_of_year() == 1
        && numbers
            .skip(1)
            .take(2)
            .all(|number| number.bytes().all(|digit| digit == b'0'));
    (year >= FIRST_YEAR && !is_zero).then_some(day)
}
