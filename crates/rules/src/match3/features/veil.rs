//! A veil lies under the tiles and over a picture. A layer lifts where a tile is cleared.

use super::Feature::Veil;
use super::{CellLayer, FeatureRules, INERT, hard_to_reach};

pub static RULES: FeatureRules = FeatureRules {
    names: &["veil", "layered-veil"],
    layer: CellLayer::Veil,
    symbols: "v23",
    symbols_in_format_1: 1,
    goal: Some("picture"),
    has_layers: true,
    struck: |board, hits| board.of(Veil) & hits.cleared,
    targets: |board| board.of(Veil),
    work: |board| hard_to_reach(board.of(Veil), board) + 2 * (board.layers(Veil) - board.of(Veil).len()),
    ..INERT
};
