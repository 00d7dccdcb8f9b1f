//! A guest at the table: their name, their colour and their hand.

use piecefall_rules::jigsaw::pieces::{GroupId, GroupPlace, Point};
use serde::Serialize;

use crate::limits;

/// Light colours that differ from each other and from the host's amber. Dark words can be read on each.
const COLOURS: [[u8; 3]; 12] = [
    [0x6e, 0xdc, 0xff],
    [0xff, 0x86, 0xb0],
    [0x8c, 0xe8, 0x7a],
    [0xc5, 0xa3, 0xff],
    [0xff, 0xf0, 0x7a],
    [0xff, 0x8f, 0x70],
    [0x5e, 0xe8, 0xc8],
    [0x8f, 0xb0, 0xff],
    [0xf0, 0x9b, 0xf5],
    [0xc8, 0xe0, 0x5a],
    [0xe0, 0xc0, 0xa0],
    [0xe6, 0xec, 0xf2],
];

/// The number of someone at the table. No two get the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct GuestId(pub(crate) u32);

impl GuestId {
    pub(crate) const HOST: Self = Self(0);
}

/// A guest as everyone sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Guest {
    pub id: GuestId,
    pub name: String,
    pub colour: [u8; 3],
    /// False for a guest who has left, or whose phone is asleep.
    pub is_here: bool,
}

/// Where someone's hand is on the table, and what it holds there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hand {
    pub at: Option<Point>,
    pub held: Vec<(GroupId, GroupPlace)>,
}

/// The first of the colours that the fewest of these guests have.
pub(crate) fn free_colour(others: &[&Guest]) -> [u8; 3] {
    let users = |colour: &[u8; 3]| others.iter().filter(|guest| guest.colour == *colour).count();
    COLOURS.into_iter().min_by_key(users).unwrap_or(COLOURS[0])
}

/// Makes one short line of a name, which none of the others has.
pub(crate) fn free_name(wished: &str, others: &[&Guest]) -> String {
    let is_direction_mark = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = wished.split_whitespace().collect::<Vec<_>>().join(" ");
    let letters = words
        .chars()
        .filter(|&letter| !letter.is_control() && !is_direction_mark(letter));
    let short: String = letters.take(limits::NAME_CHARS).collect();
    let plain = if short.trim().is_empty() { "?" } else { short.trim() };
    let mut name = plain.to_owned();
    let mut number = 1;
    while others.iter().any(|guest| guest.name == name) {
        number += 1;
        name = format!("{plain} {number}");
    }
    name
}
