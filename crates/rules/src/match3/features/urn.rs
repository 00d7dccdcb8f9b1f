//! An urn breaks only to a match of its own kind beside it. No special harms it.

use super::Feature::Urn;
use super::{CellLayer, FeatureRules, INERT, WaveHits, hard_to_reach};
use crate::match3::{Board, Cells, Kind};

pub static RULES: FeatureRules = FeatureRules {
    names: &["urn"],
    layer: CellLayer::Block,
    symbols: "ABCDEF",
    goal: Some("urns"),
    flaw: |board, kinds| {
        let (at, _) = board.values(Urn).find(|&(_, kind)| usize::from(kind) > kinds.len())?;
        Some((at, "flaw-urn-kind"))
    },
    struck,
    work: |board| 2 * board.of(Urn).len() + hard_to_reach(board.of(Urn), board),
    burden: |board| 4 * board.of(Urn).len(),
    ..INERT
};

fn struck(board: &Board, hits: &WaveHits) -> Cells {
    let is_broken = |&urn: &_| {
        let beside = Cells::only(urn).neighbours() & hits.matched;
        let kind = board
            .placed_feature(Urn, urn)
            .map(|urn| Kind::ALL[usize::from(urn.value - 1)]);
        beside.iter().any(|cell| board.kind(cell) == kind)
    };
    (board.of(Urn) & hits.matched.neighbours())
        .iter()
        .filter(is_broken)
        .collect()
}
