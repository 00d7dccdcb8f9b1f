//! A portal joins two cells: a tile that falls out of the entrance's cell comes into the exit's cell.

use super::Feature::Portal;
use super::{CellLayer, FeatureRules, INERT};
use crate::match3::chutes::FallLinks;
use crate::match3::{Board, Cell};

/// The number of portals. Entrances have the values from 1 to this, and each exit has its entrance's value plus this.
const PAIRS: u8 = 4;

pub static RULES: FeatureRules = FeatureRules {
    names: &["portal"],
    layer: CellLayer::Floor,
    symbols: "ABCDabcd",
    mirrored: |_, _| None,
    flaw: |board, _| Some((unpaired(board)?, "flaw-lone-portal")),
    route,
    ..INERT
};

fn unpaired(board: &Board) -> Option<Cell> {
    let is_unpaired = |&(_, value): &(Cell, u8)| {
        let entrance = (value - 1) % PAIRS + 1;
        [entrance, entrance + PAIRS]
            .iter()
            .any(|&end| board.cells_with(Portal.with(end)).len() != 1)
    };
    board.values(Portal).find(is_unpaired).map(|(at, _)| at)
}

fn route(board: &Board, links: &mut FallLinks) {
    for (entrance, value) in board.values(Portal).filter(|&(_, value)| value <= PAIRS) {
        for exit in board.cells_with(Portal.with(value + PAIRS)).iter() {
            links.divert(entrance, exit);
        }
    }
}
