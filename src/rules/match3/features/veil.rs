//! A veil lies under the tiles and over a picture. It lifts where a tile is cleared.

use super::Feature::Veil;
use super::{INERT, Place, Rules, hard_to_reach};

pub static RULES: Rules = Rules {
    names: &["veil"],
    place: Place::Veil,
    symbols: "v",
    goal: Some("picture"),
    struck: |board, blow| board.of(Veil) & blow.cleared,
    targets: |board| board.of(Veil),
    work: |board| hard_to_reach(board.of(Veil), board),
    ..INERT
};
