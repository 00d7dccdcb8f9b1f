//! A lock fills a cell, and opens only when the last key of its metal is cleared.

use super::Feature::{Key, Lock};
use super::{CellLayer, FeatureRules, INERT, WaveHits, hard_to_reach};
use crate::match3::{Board, Cell, Cells};

pub static RULES: FeatureRules = FeatureRules {
    names: &["lock"],
    layer: CellLayer::Block,
    symbols: "KLM",
    goal: Some("locks"),
    flaw: |board, _| {
        let keyless = board.of(Lock).iter().find(|&lock| keys_to(lock, board).is_empty())?;
        Some((keyless, "flaw-no-key"))
    },
    struck: opened,
    struck_from: |board, _, lock| keys_to(lock, board).iter().next(),
    targets: |board| board.of(Key),
    work: |board| 2 * board.of(Key).len() + hard_to_reach(board.of(Key), board),
    ..INERT
};

fn keys_to(lock: Cell, board: &Board) -> Cells {
    board
        .placed_feature(Lock, lock)
        .map_or(Cells::NONE, |lock| board.cells_with(Key.with(lock.value)))
}

fn opened(board: &Board, hits: &WaveHits) -> Cells {
    if (board.of(Key) & hits.cleared).is_empty() {
        return Cells::NONE;
    }
    board
        .of(Lock)
        .iter()
        .filter(|&lock| (keys_to(lock, board) - hits.cleared).is_empty())
        .collect()
}
