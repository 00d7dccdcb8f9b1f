//! A chain holds its tile, which survives the match or special that frees it.

use super::Feature::Chain;
use super::{CellLayer, FeatureRules, INERT, hard_to_reach};

pub static RULES: FeatureRules = FeatureRules {
    names: &["chain"],
    layer: CellLayer::Hold,
    symbols: "c",
    symbols_in_format_1: 1,
    goal: Some("chains"),
    struck: |board, hits| board.of(Chain) & hits.hit,
    targets: |board| board.of(Chain),
    work: |board| hard_to_reach(board.of(Chain), board),
    burden: |board| board.of(Chain).len(),
    ..INERT
};
