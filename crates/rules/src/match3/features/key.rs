//! A key rides on a tile, and is won when that tile is cleared.

use super::Feature::Key;
use super::{CellLayer, FeatureRules, INERT};

pub static RULES: FeatureRules = FeatureRules {
    names: &["key"],
    layer: CellLayer::Rider,
    symbols: "klm",
    targets: |board| board.of(Key),
    burden: |board| 24 * board.of(Key).len(),
    ..INERT
};
