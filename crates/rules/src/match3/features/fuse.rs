//! A fuse rides on a tile and counts the moves down. Clear that tile in time, or the game is lost.

use super::Feature::Fuse;
use super::{CellLayer, FeatureRules, INERT, hard_to_reach};
use crate::match3::{Cell, Event};

const LONGEST: u8 = 15;
/// A fuse with no more moves than this left is urgent, so a flyer goes for it before any goal.
const SHORT: u8 = 3;

pub static RULES: FeatureRules = FeatureRules {
    names: &["fuse"],
    layer: CellLayer::Rider,
    symbols: "123456789ABCDEF",
    usual_value: 12,
    goal: Some("fuses"),
    after_move: |board, _| board.values(Fuse).map(burn).collect(),
    reprieve: |board, moves| {
        board
            .values(Fuse)
            .map(|(at, left)| set(at, LONGEST.min(left + moves)))
            .collect()
    },
    targets: |board| board.of(Fuse),
    urgent: |board| {
        board
            .values(Fuse)
            .filter(|&(_, left)| left <= SHORT)
            .map(|(at, _)| at)
            .collect()
    },
    work: |board| hard_to_reach(board.of(Fuse), board),
    burden: |board| board.values(Fuse).map(|(_, left)| 200 / u32::from(left)).sum(),
    ..INERT
};

fn set(at: Cell, left: u8) -> Event {
    Event::Changed {
        at,
        placed_feature: Fuse.with(left),
    }
}

fn burn((at, left): (Cell, u8)) -> Event {
    if left == 1 {
        Event::Blew {
            at,
            placed_feature: Fuse.with(left),
        }
    } else {
        set(at, left - 1)
    }
}
