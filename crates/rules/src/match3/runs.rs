//! Finds runs and squares, and the swaps that would make one.

use super::{Board, Cell, Cells, Kind, Move, RulesEdition, Swap};

/// Three or more tiles of one kind in a straight line, taken at its full length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The left or top end.
    pub start: Cell,
    pub len: u8,
    pub across: bool,
}

impl Run {
    fn nth(self, step: u8) -> Cell {
        let (x, y) = (self.start.x(), self.start.y());
        if self.across {
            Cell::new(x + step, y)
        } else {
            Cell::new(x, y + step)
        }
    }

    pub fn middle(self) -> Cell {
        self.nth(self.len / 2)
    }

    pub fn cells(self) -> Cells {
        (0..self.len).map(|step| self.nth(step)).collect()
    }
}

/// The set of legal moves on a board. A swap is stored as its left or top cell.
#[derive(Clone, Copy, Debug)]
pub struct Moves {
    rightward: Cells,
    downward: Cells,
    fires: Cells,
}

impl Moves {
    pub fn is_empty(&self) -> bool {
        (self.rightward | self.downward | self.fires).is_empty()
    }

    pub fn len(&self) -> usize {
        (self.rightward.len() + self.downward.len() + self.fires.len()) as usize
    }

    pub fn contains(&self, made: Move) -> bool {
        match made {
            Move::Fire(at) => self.fires.contains(at),
            Move::Swap(Swap { from, to }) => {
                let first = if from.index() < to.index() { from } else { to };
                let swaps = if from.y() == to.y() {
                    &self.rightward
                } else {
                    &self.downward
                };
                from.touches(to) && swaps.contains(first)
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        let rightward = self.rightward.iter().map(|from| Swap {
            from,
            to: Cell::new(from.x() + 1, from.y()),
        });
        let downward = self.downward.iter().map(|from| Swap {
            from,
            to: Cell::new(from.x(), from.y() + 1),
        });
        rightward
            .chain(downward)
            .map(Move::Swap)
            .chain(self.fires.iter().map(Move::Fire))
    }
}

impl Board {
    pub(super) fn runs(&self) -> Vec<Run> {
        let mut across = Cells::NONE;
        let mut down = Cells::NONE;
        for kind in Kind::ALL {
            let same = self.of_kind(kind);
            across |= (same & same.left() & same.left().left()) - same.right();
            down |= (same & same.up() & same.up().up()) - same.down();
        }
        let run = |start: Cell, across| {
            let (dx, dy) = if across { (1, 0) } else { (0, 1) };
            let line = std::iter::successors(Some(start), |cell| cell.offset(dx, dy));
            let len = line.take_while(|&cell| self.kind(cell) == self.kind(start)).count() as u8;
            Run { start, len, across }
        };
        across
            .iter()
            .map(|start| run(start, true))
            .chain(down.iter().map(|start| run(start, false)))
            .collect()
    }

    /// The top left cell of each 2×2 square of one kind. Squares are matches only in the second edition, so the first
    /// has none.
    pub(super) fn squares(&self) -> Cells {
        let mut corners = Cells::NONE;
        if self.edition() == RulesEdition::Second {
            for kind in Kind::ALL {
                let pairs = self.of_kind(kind) & self.of_kind(kind).left();
                corners |= pairs & pairs.up();
            }
        }
        corners
    }

    /// All the moves that the player may make. The answer is only meaningful on a board with no run.
    pub fn legal_moves(&self) -> Moves {
        self.moves_of(&Kind::ALL)
    }

    /// Whether any move is legal. This is quicker than listing them all, as the first kind nearly always has one.
    pub(super) fn has_move(&self) -> bool {
        Kind::ALL.chunks(1).any(|kind| !self.moves_of(kind).is_empty())
    }

    /// The swaps that make a run of these kinds, and those that need no run.
    fn moves_of(&self, kinds: &[Kind]) -> Moves {
        let mut rightward = Cells::NONE;
        let mut downward = Cells::NONE;
        for &kind in kinds {
            let same = self.of_kind(kind);
            let on_left = same.right();
            let on_right = same.left();
            let above = same.down();
            let below = same.up();
            // Cells where this kind would complete a run, by where its two partners lie.
            let two_left = on_left & on_left.right();
            let two_right = on_right & on_right.left();
            let two_above = above & above.down();
            let two_below = below & below.up();
            let any_across = two_left | two_right | (on_left & on_right);
            let any_down = two_above | two_below | (above & below);
            // A tile cannot count on the cell that it comes from.
            rightward |= (same & (two_right | any_down).left()) | (on_right & (two_left | any_down));
            downward |= (same & (two_below | any_across).up()) | (below & (two_above | any_across));
            if self.edition() == RulesEdition::Second {
                let [up_left, up_right, down_left, down_right] = square_gaps(same);
                rightward |= (same & (up_right | down_right).left()) | (on_right & (up_left | down_left));
                downward |= (same & (down_left | down_right).up()) | (below & (up_left | up_right));
            }
        }
        let specials = self.specials();
        if !specials.is_empty() {
            let prisms = self.prisms();
            let gems = self.gems();
            rightward |= (specials & specials.left()) | (prisms & gems.left()) | (gems & prisms.left());
            downward |= (specials & specials.up()) | (prisms & gems.up()) | (gems & prisms.up());
        }
        let movable = self.loose() & self.occupied();
        Moves {
            rightward: rightward & movable & movable.left(),
            downward: downward & movable & movable.up(),
            fires: self.ready_to_fire(),
        }
    }

    /// Whether a tile of this kind, put in this cell, would be part of a match.
    pub(super) fn would_run(&self, cell: Cell, kind: Kind) -> bool {
        let same = &self.of_kind(kind);
        let reach = |dx: i32, dy: i32| {
            let matches = |step: &i32| {
                cell.offset(dx * step, dy * step)
                    .is_some_and(|next| same.contains(next))
            };
            (1..=2).take_while(matches).count()
        };
        let is_run = reach(-1, 0) + reach(1, 0) >= 2 || reach(0, -1) + reach(0, 1) >= 2;
        is_run || (self.edition() == RulesEdition::Second && square_gaps(*same).iter().any(|gaps| gaps.contains(cell)))
    }
}

/// All the cells of the squares that have these top left corners.
pub(super) fn whole_squares(corners: Cells) -> Cells {
    let tops = corners | corners.right();
    tops | tops.down()
}

/// The cells that would complete a square with three of `same`, by where those lie: to the upper left,
/// the upper right, the lower left and the lower right.
fn square_gaps(same: Cells) -> [Cells; 4] {
    let on_left = same.right();
    let on_right = same.left();
    let above = same.down();
    let below = same.up();
    [
        on_left & above & on_left.down(),
        on_right & above & on_right.down(),
        on_left & below & on_left.up(),
        on_right & below & on_right.up(),
    ]
}
