//! A crate loses a layer to a match beside it, or to a special.

use super::Feature::Crate;
use super::{CellLayer, FeatureRules, INERT, hard_to_reach};

pub static RULES: FeatureRules = FeatureRules {
    names: &["crate"],
    layer: CellLayer::Block,
    symbols: "xyz",
    symbols_in_format_1: 3,
    goal: Some("crates"),
    has_layers: true,
    struck: |board, hits| board.of(Crate) & (hits.hit | hits.matched.neighbours()),
    targets: |board| board.of(Crate),
    work: |board| board.layers(Crate) + hard_to_reach(board.of(Crate), board),
    burden: |board| board.layers(Crate),
    ..INERT
};
