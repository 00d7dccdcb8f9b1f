//! Poison is cleared like a crate of one layer. After a move that clears no poison, it spreads over a tile beside it.

use super::Feature::Poison;
use super::{Aftermath, CellLayer, FeatureRules, INERT, hard_to_reach};
use crate::match3::{Board, Cells, Event};

pub static RULES: FeatureRules = FeatureRules {
    names: &["poison"],
    layer: CellLayer::Block,
    symbols: "p",
    symbols_in_format_1: 1,
    goal: Some("poison"),
    struck: |board, hits| board.of(Poison) & (hits.hit | hits.matched.neighbours()),
    after_move: |board, aftermath| Vec::from_iter(spread(board, aftermath)),
    targets: |board| board.of(Poison),
    work: |board| board.of(Poison).len() + hard_to_reach(board.of(Poison), board),
    burden: |board| 2 * board.of(Poison).len(),
    ..INERT
};

fn spread(board: &Board, aftermath: Aftermath) -> Option<Event> {
    let poison = board.of(Poison);
    if aftermath.was_struck || poison.is_empty() {
        return None;
    }
    let luck = aftermath.feature_dice?;
    let prey = poison.neighbours() & board.plain_tiles();
    let at = prey.iter().nth(luck.below(prey.len() as usize))?;
    let from = (Cells::only(at).neighbours() & poison).iter().next()?;
    Some(Event::Spread {
        from,
        at,
        placed_feature: Poison.with(1),
    })
}
