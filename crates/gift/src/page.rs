//! A gift file inside a web page. The file's picture is the page's image, and its other bytes are in that image's
//! attributes. So the page shows the picture without scripts, and does not hold it twice.

use base64::prelude::{BASE64_STANDARD, Engine};
use memchr::memmem;

use super::{CHECKSUM_BYTES, Gift, GiftError};

/// The comment near the start of a gift page, with the page's format version.
pub const MARK: &str = "<!-- Piecefall gift page 1 -->";
const MARK_OF_ANY_VERSION: &[u8] = b"<!-- Piecefall gift page ";
/// The mark lies within this many bytes of a page's start.
pub(super) const START_BYTES: u64 = 512;
/// What comes before each part, in base 64: the bytes before the picture, the checksum, and the picture.
const OPENINGS: [&str; 3] = ["data-head=\"", "data-tail=\"", "src=\"data:image/jpeg;base64,"];

/// The attributes of the page's `img` element. `gift` was read from `file`.
pub fn image_attributes(file: &[u8], gift: &Gift) -> String {
    let (rest, tail) = file.split_at(file.len() - CHECKSUM_BYTES);
    let (head, jpeg) = rest.split_at(rest.len() - gift.jpeg.len());
    let attribute = |(opening, part)| format!("{opening}{}\"", BASE64_STANDARD.encode(part));
    let attributes: Vec<String> = OPENINGS.into_iter().zip([head, tail, jpeg]).map(attribute).collect();
    attributes.join(" ")
}

pub(super) fn is_page(start: &[u8]) -> bool {
    memmem::find(start, MARK_OF_ANY_VERSION).is_some()
}

/// The gift file in a page. The giver's words cannot pass for a part of it, as the page has their quotes escaped.
pub(super) fn file_in(page: &[u8]) -> Result<Vec<u8>, GiftError> {
    let start = &page[..page.len().min(START_BYTES as usize)];
    if memmem::find(start, MARK.as_bytes()).is_none() {
        let is_whole_mark = memmem::find(start, b"-->").is_some();
        return Err(if is_whole_mark {
            GiftError::Newer
        } else {
            GiftError::CutOff
        });
    }
    let mut rest = page;
    let [head, tail, jpeg] = OPENINGS.map(|opening| {
        let start = memmem::find(rest, opening.as_bytes()).ok_or(GiftError::CutOff)? + opening.len();
        let length = memchr::memchr(b'"', &rest[start..]).ok_or(GiftError::CutOff)?;
        let encoded = &rest[start..start + length];
        rest = &rest[start + length..];
        BASE64_STANDARD.decode(encoded).map_err(|_| GiftError::Damaged)
    });
    Ok([head?, jpeg?, tail?].concat())
}
