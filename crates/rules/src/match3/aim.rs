//! Chooses the cell that a flyer lands on. No chance is involved, so a player can plan with it.

use super::features::WaveHits;
use super::{Cell, Cells, Effect, Game, Goal};

impl Game {
    /// Chooses the cell on which a flyer lands with the effect `landing`. `hit` holds the cells that this wave has hit
    /// so far. Returns `None` if nothing is left to hit.
    pub(super) fn aim(&self, landing: Effect, hit: Cells) -> Option<Cell> {
        let board = &self.board;
        let open = self.breakable() - hit;
        let wanted = self.most_wanted(open);
        let loose = board.loose();
        let blocks = board.blocks();
        let merit = |&cell: &Cell| {
            let served = (landing.reach(cell, board) & wanted).len();
            // It goes where a match is hardest to make.
            let closed_sides = 4 - (Cells::only(cell).neighbours() & loose).len();
            (served, blocks.contains(cell), closed_sides)
        };
        wanted.iter().max_by_key(merit)
    }

    /// The cells that will soon lose the game unless they are cleared, such as those with a short fuse.
    pub fn urgent_cells(&self) -> Cells {
        self.features.iter().fold(Cells::NONE, |cells, feature| {
            cells | (feature.rules().urgent)(&self.board)
        })
    }

    /// The cells in which a hit would change something.
    fn breakable(&self) -> Cells {
        let board = &self.board;
        let hits = WaveHits {
            hit: board.blocks(),
            ..WaveHits::default()
        };
        let tiles = board.occupied() - board.treasure();
        self.features
            .iter()
            .fold(tiles, |cells, feature| cells | (feature.rules().struck)(board, &hits))
    }

    /// The best targets among the `open` cells. Urgent cells come first, then those that serve the goal that lags most,
    /// then any obstacle, and then any tile.
    fn most_wanted(&self, open: Cells) -> Cells {
        let board = &self.board;
        let urgent = self.urgent_cells();
        let mut obstacles = Cells::NONE;
        for feature in self.features.iter() {
            obstacles |= (feature.rules().targets)(board);
        }
        let needs = self
            .level
            .goals
            .iter()
            .map(|&goal| (self.thousandths_left(goal), self.serving(goal) & open));
        let needs = needs.filter(|&(left, cells)| left > 0 && !cells.is_empty());
        let lagging = needs
            .max_by_key(|&(left, _)| left)
            .map_or(Cells::NONE, |(_, cells)| cells);
        let mut wishes = [urgent, lagging, obstacles].into_iter().map(|cells| cells & open);
        wishes.find(|cells| !cells.is_empty()).unwrap_or(open)
    }

    /// The cells in which a hit would bring `goal` nearer.
    fn serving(&self, goal: Goal) -> Cells {
        let board = &self.board;
        match goal {
            Goal::Score(_) => board.specials(),
            Goal::Collect(kind, _) => board.of_kind(kind),
            Goal::Treasure => board
                .treasure()
                .iter()
                .flat_map(|cell| self.level.chutes.beyond(cell))
                .copied()
                .collect(),
            Goal::Clear(feature) => (feature.rules().targets)(board),
        }
    }
}
