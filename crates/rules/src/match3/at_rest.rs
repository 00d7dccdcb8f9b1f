//! Checks that no tile is left to fall. The tests ask this of every game that they play at random.

use super::{Cell, Game, RulesEdition};

impl Game {
    /// Whether the board has settled: no tile hangs over a gap, and no gap is left that a tile could enter, fall or
    /// slide into.
    pub fn is_at_rest(&self) -> bool {
        let board = self.board();
        let chutes = &self.level().chutes;
        let movable = board.loose() & board.occupied();
        let is_sheltered = |gap: Cell| {
            let above = chutes.way_to(gap).iter().rev().nth(1);
            let givers = movable - (board.treasure() & chutes.exits);
            let can_slide = |side: usize, dx| {
                chutes.slopes[side].contains(gap) && gap.offset(dx, -1).is_some_and(|from| givers.contains(from))
            };
            above.is_some_and(|&above| !movable.contains(above)) && !can_slide(0, -1) && !can_slide(1, 1)
        };
        let gaps = board.loose() - board.occupied();
        if board.edition() == RulesEdition::First {
            gaps.is_empty()
        } else {
            gaps.iter().all(is_sheltered)
        }
    }
}
