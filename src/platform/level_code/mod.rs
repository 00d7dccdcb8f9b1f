//! A level file as a short code that survives a chat message. `docs/levels.md` describes it.

#[cfg(test)]
mod tests;

use twox_hash::XxHash3_128;
use zlib_rs::{Deflate, DeflateFlush, Inflate, InflateFlush, Status};

use crate::words::tr;

const MARK: &str = "PF";
const VERSION: u32 = 1;
/// No digit of base 58, so a code that lacks it was cut off.
const END: char = '0';
const MAX_DIGITS: usize = 4000;
const MAX_TEXT_BYTES: usize = 1 << 16;
/// Other words, such as "SPF50-", can begin as a code does.
const MAX_CODES_TRIED: usize = 8;
const WINDOW_BITS: u8 = 15;
/// What level files have in common. It is a part of version 1, and never changes.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    CutOff,
    Damaged,
    TooLarge,
    Newer,
}

impl BadCode {
    pub fn message(self) -> String {
        tr!(match self {
            Self::CutOff => "code-cut-off",
            Self::Damaged => "code-damaged",
            Self::TooLarge => "code-too-large",
            Self::Newer => "code-newer",
        })
    }
}

fn checksum(packed: &[u8]) -> [u8; 4] {
    (XxHash3_128::oneshot(packed) as u32).to_le_bytes()
}

pub fn encode(text: &str) -> Result<String, BadCode> {
    let (mut deflate, mut packed) = (Deflate::new(9, false, WINDOW_BITS), vec![0; MAX_DIGITS]);
    deflate.set_dictionary(DICTIONARY).map_err(|_| BadCode::Damaged)?;
    let status = deflate.compress(text.as_bytes(), &mut packed, DeflateFlush::Finish);
    packed.truncate(deflate.total_out() as usize);
    packed.extend(checksum(&packed));
    let digits = bs58::encode(packed).into_string();
    if status != Ok(Status::StreamEnd) || digits.len() > MAX_DIGITS || text.len() > MAX_TEXT_BYTES {
        return Err(BadCode::TooLarge);
    }
    Ok(format!("{MARK}{VERSION}-{digits}{END}"))
}

/// The level file in the first sound code of this message. `None` if it holds no code.
pub fn find(message: &str) -> Option<Result<String, BadCode>> {
    let codes = message.match_indices(MARK).filter_map(|(at, _)| {
        let after_mark = &message[at + MARK.len()..];
        let body = after_mark.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let version: u32 = after_mark[..after_mark.len() - body.len()].parse().ok()?;
        // Some programs turn a hyphen into a dash.
        let body = body.strip_prefix(['-', '\u{2010}', '\u{2011}', '–', '—'])?;
        Some(if version > VERSION { Err(BadCode::Newer) } else { decode(body) })
    });
    codes.take(MAX_CODES_TRIED).min_by_key(Result::is_err)
}

/// Line breaks, quotation marks and whatever else a message has put among the digits are passed over.
fn decode(body: &str) -> Result<String, BadCode> {
    let mut digits: String = body.chars().filter(char::is_ascii_alphanumeric).take(MAX_DIGITS + 1).collect();
    match digits.find(END) {
        Some(end) => digits.truncate(end),
        None if digits.len() > MAX_DIGITS => return Err(BadCode::TooLarge),
        None => return Err(BadCode::CutOff),
    }
    let bytes = bs58::decode(digits).into_vec().map_err(|_| BadCode::Damaged)?;
    let (packed, _) =
        bytes.split_last_chunk().filter(|(packed, sum)| checksum(packed) == **sum).ok_or(BadCode::Damaged)?;
    let (mut inflate, mut text) = (Inflate::new(false, WINDOW_BITS), vec![0; MAX_TEXT_BYTES + 1]);
    inflate.set_dictionary(DICTIONARY).map_err(|_| BadCode::Damaged)?;
    let status = inflate.decompress(packed, &mut text, InflateFlush::Finish);
    text.truncate(inflate.total_out() as usize);
    match status {
        _ if text.len() > MAX_TEXT_BYTES => Err(BadCode::TooLarge),
        Ok(Status::StreamEnd) => String::from_utf8(text).map_err(|_| BadCode::Damaged),
        _ => Err(BadCode::Damaged),
    }
}
