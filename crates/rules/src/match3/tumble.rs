//! Falling in the second edition: solid things block it, and tiles slide around them.

use super::chutes::{Chute, Chutes};
use super::event::Log;
use super::turn::{Foresight, Turn};
use super::{Cell, Cells, Event, Game};

impl Game {
    pub(super) fn tumble(&mut self, turn: &Turn, log: &mut impl Log) {
        let level = self.level.clone();
        let chutes = &level.chutes;
        let loose = self.board.loose();
        let sheltered = sheltered(chutes, loose);
        let mut stirred = loose - self.board.occupied();
        // The sides take turns to go first, so that a funnel draws from both.
        for first_side in [0, 1].into_iter().cycle() {
            for chute in chutes.all.iter().filter(|chute| !(chute.set & stirred).is_empty()) {
                self.drop_down(chute, loose, turn, log);
            }
            let contested = self.contested(chutes, sheltered, turn);
            stirred = self.slide(chutes, sheltered - contested, first_side, log);
            if stirred.is_empty() {
                break;
            }
        }
    }

    fn drop_down(&mut self, chute: &Chute, loose: Cells, turn: &Turn, log: &mut impl Log) {
        // The cells before this index are still to be filled.
        let mut filled = chute.cells.len();
        for (index, &from) in chute.cells.iter().enumerate().rev() {
            if !loose.contains(from) {
                filled = index;
            } else if self.board.tile(from).is_some() {
                filled -= 1;
                if filled != index {
                    let to = chute.cells[filled];
                    self.board.happen(Event::Fell { from, to }, log);
                }
            }
        }
        if turn.foresight == Foresight::Whole {
            for &at in chute.cells[..filled].iter().rev() {
                self.refill(at, chute.cells[0].x(), turn, log);
            }
        }
    }

    /// The cells into which a tile that has not been seen yet may slide. What ends up there is not certain.
    fn contested(&self, chutes: &Chutes, sheltered: Cells, turn: &Turn) -> Cells {
        if turn.foresight == Foresight::Whole || sheltered.is_empty() {
            return Cells::NONE;
        }
        let unseen = (self.board.loose() - sheltered - self.board.occupied()).down();
        (chutes.slopes[0] & unseen.right()) | (chutes.slopes[1] & unseen.left())
    }

    /// Slides tiles into the highest sheltered gaps, at most one into or out of each chute. Returns the cells of the
    /// chutes that changed.
    fn slide(&mut self, chutes: &Chutes, sheltered: Cells, first_side: usize, log: &mut impl Log) -> Cells {
        let gaps = sheltered - self.board.occupied();
        let mut stirred = Cells::NONE;
        if gaps.is_empty() {
            return stirred;
        }
        let givers = (self.board.occupied() & self.board.loose()) - (self.board.treasure() & chutes.exits);
        let takers = [
            gaps & chutes.slopes[0] & givers.down().right(),
            gaps & chutes.slopes[1] & givers.down().left(),
        ];
        for to in (takers[0] | takers[1]).iter() {
            let side = if takers[first_side].contains(to) {
                first_side
            } else {
                1 - first_side
            };
            let from = Cell::new(if side == 0 { to.x() - 1 } else { to.x() + 1 }, to.y() - 1);
            if !stirred.contains(from) && !stirred.contains(to) {
                self.board.happen(Event::Slid { from, to }, log);
                stirred |= chutes.holding(from).set | chutes.holding(to).set;
            }
        }
        stirred
    }
}

/// The loose cells that no new tile can fall straight into.
fn sheltered(chutes: &Chutes, loose: Cells) -> Cells {
    let mut sheltered = Cells::NONE;
    for chute in chutes.all.iter().filter(|chute| !(chute.set - loose).is_empty()) {
        sheltered |= chute
            .cells
            .iter()
            .copied()
            .skip_while(|&cell| loose.contains(cell))
            .collect();
    }
    sheltered & loose
}
