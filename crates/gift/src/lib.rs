//! A jigsaw in one file, to give away. `docs/gifts.md` describes the format.

mod card;
pub mod page;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use card::{GiftCard, MAX_MESSAGE_CHARS, MAX_TITLE_CHARS};
use image::RgbImage;
use piecefall_jobs::Progress;
use piecefall_model::origin::GiftId;
use piecefall_photo::{OpenedPhoto, SizeLimit};
use twox_hash::XxHash3_128;

pub const EXTENSION: &str = "piecefall";
/// The extensions of a gift that is a web page.
pub const PAGE_EXTENSIONS: [&str; 2] = ["html", "htm"];
/// The first bytes of a gift file. The last four show at once if a program has taken the file for text.
const SIGNATURE: &[u8] = b"\x89PIECEFALL\r\n\x1a\n";
const VERSION: u16 = 1;
const CHECKSUM_BYTES: usize = 16;
const MAX_FILE_BYTES: u64 = 32 << 20;
/// The most pixels that a gift's picture may have: a working copy's, with room for its rounding.
const MAX_PIXELS: u64 = 26_000_000;
/// The JPEG qualities to try. The first that gives a small enough file is used.
const QUALITIES: [u8; 4] = [80, 72, 62, 50];

/// Why a gift did not open, or could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiftError {
    CutOff,
    Damaged,
    /// The file, its picture or its words are over a limit.
    TooLarge,
    Newer,
    /// The picture is so plain that its tiles all look alike.
    TooPlain,
}

/// A gift that has been read from its file. Its card, its checksum and its picture's size are checked, but the picture
/// is not yet decoded.
#[derive(Clone, Debug, PartialEq)]
pub struct Gift {
    pub id: GiftId,
    pub card: GiftCard,
    pub jpeg: Vec<u8>,
}

impl Gift {
    /// Reads and checks a gift file or a gift page. Gives `None` if the file is of some other kind, or cannot be read at all.
    pub fn open(path: &Path) -> Option<Result<Self, GiftError>> {
        // Opening a pipe would wait for ever.
        let length = path.metadata().ok().filter(std::fs::Metadata::is_file)?.len();
        let mut file = File::open(path).ok()?;
        let mut bytes = Vec::new();
        file.by_ref().take(page::START_BYTES).read_to_end(&mut bytes).ok()?;
        let is_file = !bytes.is_empty() && SIGNATURE.starts_with(&bytes[..bytes.len().min(SIGNATURE.len() - 4)]);
        if !is_file && !page::is_page(&bytes) {
            return None;
        }
        if length > MAX_FILE_BYTES {
            return Some(Err(GiftError::TooLarge));
        }
        file.take(MAX_FILE_BYTES).read_to_end(&mut bytes).ok()?;
        Some(if is_file {
            Self::read(&bytes)
        } else {
            page::file_in(&bytes).and_then(|file| Self::read(&file))
        })
    }

    /// Checks the bytes of a gift file.
    pub fn read(file: &[u8]) -> Result<Self, GiftError> {
        let mut rest = file;
        let mut take = |count: usize| rest.split_off(..count).ok_or(GiftError::CutOff);
        let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
        if take(SIGNATURE.len())? != SIGNATURE {
            return Err(GiftError::Damaged);
        }
        match number(take(2)?) as u16 {
            0 => return Err(GiftError::Damaged),
            VERSION => {}
            _ => return Err(GiftError::Newer),
        }
        let card_length = number(take(4)?);
        let jpeg_length = number(take(4)?);
        let card = take(card_length)?;
        let jpeg = take(jpeg_length)?;
        let checksum = take(CHECKSUM_BYTES)?;
        // What comes after the checksum, such as a line end that a mail program has added, is no part of the gift.
        let expected = checksum_of(&file[..file.len() - rest.len() - CHECKSUM_BYTES]);
        if checksum != expected {
            return Err(GiftError::Damaged);
        }
        let size =
            piecefall_photo::jpeg_size(jpeg).filter(|size| size.iter().all(|&side| side >= piecefall_photo::MIN_SIDE));
        let size = size.ok_or(GiftError::Damaged)?;
        if u64::from(size[0]) * u64::from(size[1]) > MAX_PIXELS {
            return Err(GiftError::TooLarge);
        }
        let id = GiftId(format!("{:032x}", u128::from_be_bytes(expected)));
        Ok(Self {
            id,
            card: GiftCard::read(card, size)?,
            jpeg: jpeg.to_vec(),
        })
    }

    pub fn picture(&self, limit: SizeLimit, progress: &Progress) -> Result<OpenedPhoto, GiftError> {
        let opened = piecefall_photo::open_bytes(&self.jpeg, limit, progress).map_err(|_| GiftError::Damaged)?;
        if opened.is_incomplete || !self.card.design.grid.fits(opened.full_size) {
            return Err(GiftError::Damaged);
        }
        Ok(opened)
    }
}

fn checksum_of(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    XxHash3_128::oneshot(bytes).to_be_bytes()
}

fn bundle(card: &[u8], jpeg: &[u8]) -> Vec<u8> {
    let lengths = [card, jpeg].map(|part| (part.len() as u32).to_be_bytes());
    let mut file = [SIGNATURE, &VERSION.to_be_bytes(), lengths.as_flattened(), card, jpeg].concat();
    file.extend(checksum_of(&file));
    file
}

/// Makes the bytes of a gift file. The picture is encoded from its pixels, so nothing else of their photo gets into the
/// gift. If that photo was a JPEG, `bytes_per_pixel` is what it took, and the gift takes no more, within reason.
pub fn wrap(card: &GiftCard, picture: &RgbImage, bytes_per_pixel: Option<f64>) -> Result<Vec<u8>, GiftError> {
    let pixels = f64::from(picture.width()) * f64::from(picture.height());
    let wished_bytes = bytes_per_pixel
        .map_or(MAX_FILE_BYTES, |bytes| (bytes * pixels) as u64)
        .min(MAX_FILE_BYTES);
    let card = card.write();
    let mut file = Vec::new();
    for quality in QUALITIES {
        let jpeg = piecefall_photo::encode_jpeg(picture, quality).ok_or(GiftError::TooLarge)?;
        file = bundle(&card, &jpeg);
        // The words are not worth a coarser picture.
        if (file.len() - card.len()) as u64 <= wished_bytes {
            break;
        }
    }
    if file.len() as u64 > MAX_FILE_BYTES {
        Err(GiftError::TooLarge)
    } else {
        Ok(file)
    }
}
