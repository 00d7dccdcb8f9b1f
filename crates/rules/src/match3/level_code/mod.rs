//! A level file as a short code that survives a chat message. `docs/levels.md` describes it.

#[cfg(test)]
mod tests;

use twox_hash::XxHash3_128;
use zlib_rs::{Deflate, DeflateFlush, Inflate, InflateFlush, Status};

const MARK: &str = "PF";
const VERSION: u32 = 1;
/// The last character of a code. It is no digit of base 58, so a code that lacks it was cut off.
const END: char = '0';
const MAX_DIGITS: usize = 4000;
const MAX_TEXT_BYTES: usize = 1 << 16;
/// Words such as "SPF50-cream" begin as a code does, but do not go on with this many digits unbroken.
const TELLING_DIGITS: usize = 16;
/// Some programs turn a hyphen into a dash.
const HYPHENS: [char; 7] = ['-', '\u{2010}', '\u{2011}', '\u{2012}', '–', '—', '\u{2212}'];
/// This many beginnings of a code are tried, so that no message can make the search slow.
const MAX_HEADS_TRIED: usize = 32;
const WINDOW_BITS: u8 = 15;
/// What level files have in common. It is a part of version 1, and never changes.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.txt");

/// Why a level code cannot be read or made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    CutOff,
    Damaged,
    TooLarge,
    Newer,
}

fn checksum(packed: &[u8]) -> [u8; 4] {
    (XxHash3_128::oneshot(packed) as u32).to_le_bytes()
}

pub fn encode(text: &str) -> Result<String, BadCode> {
    let mut deflate = Deflate::new(9, false, WINDOW_BITS);
    let mut packed = vec![0; MAX_DIGITS];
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

/// Returns the level file in the first sound code of this message. If no code is sound, it returns what is wrong with
/// the first. Returns `None` if the message holds no code.
pub fn find(message: &str) -> Option<Result<String, BadCode>> {
    let heads = message
        .match_indices(['P', 'p'])
        .filter_map(|(at, _)| Some((at, read_head(&message[at..])?)));
    let codes = heads.take(MAX_HEADS_TRIED).filter_map(|(at, (version, body))| {
        let read = if version > VERSION {
            Err(BadCode::Newer)
        } else {
            decode(body)
        };
        // A sound code proves itself. A fault is told only of what is surely a code.
        let begins_a_word = !message[..at].ends_with(char::is_alphanumeric);
        (read.is_ok() || (begins_a_word && looks_like_digits(body))).then_some(read)
    });
    codes.min_by_key(Result::is_err)
}

/// Reads the mark, the version and the hyphen that `text` begins with, and gives the version and what follows.
/// Line breaks, escapes and a change of case are passed over.
fn read_head(text: &str) -> Option<(u32, &str)> {
    let mut signs = text
        .char_indices()
        .filter(|(_, sign)| sign.is_alphanumeric() || HYPHENS.contains(sign));
    for letter in MARK.chars() {
        if !signs.next()?.1.eq_ignore_ascii_case(&letter) {
            return None;
        }
    }
    let mut version = String::new();
    for (at, sign) in signs {
        if HYPHENS.contains(&sign) {
            return Some((version.parse().ok()?, &text[at + sign.len_utf8()..]));
        } else if !sign.is_ascii_digit() {
            break;
        }
        version.push(sign);
    }
    None
}

/// Whether `body` begins as no word does: with a long run of letters and digits on one line, not all in lower case.
fn looks_like_digits(body: &str) -> bool {
    let run = body.trim_start().chars().take_while(char::is_ascii_alphanumeric);
    let start: Vec<char> = run.take(TELLING_DIGITS).collect();
    start.len() == TELLING_DIGITS && start[1..].iter().any(|sign| !sign.is_ascii_lowercase())
}

/// Unpacks the level file from what follows a code's hyphen. Line breaks, quotation marks and whatever else a message
/// has put among the digits are passed over.
fn decode(body: &str) -> Result<String, BadCode> {
    let mut digits: String = body
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(MAX_DIGITS + 1)
        .collect();
    match digits.find(END) {
        Some(end) => digits.truncate(end),
        None if digits.len() > MAX_DIGITS => return Err(BadCode::TooLarge),
        None => return Err(BadCode::CutOff),
    }
    let bytes = bs58::decode(digits).into_vec().map_err(|_| BadCode::Damaged)?;
    let (packed, _) = bytes
        .split_last_chunk()
        .filter(|(packed, sum)| checksum(packed) == **sum)
        .ok_or(BadCode::Damaged)?;
    let mut inflate = Inflate::new(false, WINDOW_BITS);
    let mut text = vec![0; MAX_TEXT_BYTES + 1];
    inflate.set_dictionary(DICTIONARY).map_err(|_| BadCode::Damaged)?;
    let status = inflate.decompress(packed, &mut text, InflateFlush::Finish);
    text.truncate(inflate.total_out() as usize);
    match status {
        _ if text.len() > MAX_TEXT_BYTES => Err(BadCode::TooLarge),
        Ok(Status::StreamEnd) => String::from_utf8(text).map_err(|_| BadCode::Damaged),
        _ => Err(BadCode::Damaged),
    }
}
