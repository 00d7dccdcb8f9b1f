//! The dates and captions among a file's EXIF tags.

use super::{DateKind, Findings};
use crate::span::Span;
use crate::tiff_tags::{Directory, EXIF};

const IMAGE_DESCRIPTION: u32 = 270;
const WINDOWS_TITLE: u32 = 40091;
const GPS: u32 = 34853;
const GPS_DATE: u32 = 29;
const DATES: [(u32, DateKind); 3] = [
    (36867, DateKind::Taken),
    (36868, DateKind::Digitised),
    (306, DateKind::Changed),
];
const MAX_TEXT_BYTES: usize = 1024;

/// Reads a block of EXIF, which is laid out as a TIFF.
pub(super) fn read(block: Span, findings: &mut Findings) {
    // Some writers keep JPEG's prefix in other containers.
    let Some(first) = Directory::first_in(block.after(b"Exif\0\0").unwrap_or(block)) else {
        return;
    };
    // A CR3, and some TIFFs, have the dates in the first directory.
    for directory in first.under(EXIF).into_iter().chain([first]) {
        for (tag, kind) in DATES {
            findings.add_day(kind, &text(directory, tag).unwrap_or_default());
        }
    }
    if let Some(date) = first.under(GPS).and_then(|gps| text(gps, GPS_DATE)) {
        findings.add_day(DateKind::Satellite, &date);
    }
    findings.add_caption(&windows_title(first).unwrap_or_default());
    findings.add_caption(&text(first, IMAGE_DESCRIPTION).unwrap_or_default());
}

/// A tag's text. `None` unless it is UTF-8.
fn text(directory: Directory, tag: u32) -> Option<String> {
    let bytes = directory.data(tag)?.head(MAX_TEXT_BYTES)?;
    String::from_utf8(bytes.split(|&byte| byte == 0).next()?.to_vec()).ok()
}

fn windows_title(directory: Directory) -> Option<String> {
    let bytes = directory.data(WINDOWS_TITLE)?.head(MAX_TEXT_BYTES)?;
    let units = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    char::decode_utf16(units.take_while(|&unit| unit != 0))
        .collect::<Result<_, _>>()
        .ok()
}
