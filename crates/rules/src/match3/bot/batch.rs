//! Having the bots play a level many times, within a fixed amount of work.

use std::sync::Arc;

use super::{Appraisal, Player, SearchEffort, effort_of_a_wave};
use crate::dice::Dice;
use crate::match3::{Cells, Deal, Game, Goal, Level, Status};

/// A trial is split into this many batches, which can be played side by side.
const BATCHES: u64 = 4;
/// The deals of a trial have seeds from here, which keeps a level's file and code short.
const FIRST_SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Quick enough to follow a hand that draws.
    Glance,
    Thorough,
    /// `greedy` alone, for tuning.
    Gauge,
}

impl Depth {
    /// For one batch: the most games, and the most work, whichever runs out first.
    fn quota(self, player: Player) -> (u64, SearchEffort) {
        match (self, player) {
            (Self::Glance, Player::Random) => (25, 400_000),
            (Self::Glance, Player::Greedy) => (25, 3_000_000),
            (Self::Glance, Player::Best) => (6, 4_000_000),
            (Self::Thorough, Player::Random) => (100, 4_000_000),
            (Self::Thorough, Player::Greedy) => (100, 20_000_000),
            (Self::Thorough, Player::Best) => (25, 40_000_000),
            (Self::Gauge, Player::Greedy) => (50, 8_000_000),
            (Self::Gauge, Player::Random | Player::Best) => (0, 0),
        }
    }
}

/// One game that was played to its end.
pub(super) struct BotGame {
    pub deal: Deal,
    pub is_won: bool,
    /// What stood in the way at the loss, or before the winning move.
    pub last_in_the_way: Cells,
}

/// One batch.
pub struct BotBatch {
    level: Arc<Level>,
    depth: Depth,
    batch: u64,
}

impl BotBatch {
    /// Each has its own copy of the level, so that threads do not contend for one.
    pub fn batches(level: &Level, depth: Depth) -> impl Iterator<Item = Self> {
        (0..BATCHES).map(move |batch| Self {
            level: Arc::new(level.clone()),
            depth,
            batch,
        })
    }

    /// It stops early, with what it has, once it is no longer wanted.
    pub fn run(&self, is_wanted: &impl Fn() -> bool) -> Appraisal {
        let mut appraisal = Appraisal::new(&self.level);
        if self.level.goals.is_empty() {
            return appraisal;
        }
        for player in Player::ALL {
            let (games, mut budget) = self.depth.quota(player);
            for number in (0..games).map(|nth| nth * BATCHES + self.batch) {
                let Some(played) = self.play(player, number, &mut budget, is_wanted) else {
                    break;
                };
                appraisal.count(player, played);
            }
        }
        appraisal
    }

    /// The first game is on the level's own deal, so that a win there is the one that proves it.
    fn play(
        &self,
        player: Player,
        number: u64,
        budget: &mut SearchEffort,
        is_wanted: &impl Fn() -> bool,
    ) -> Option<BotGame> {
        let seed = if number == 0 {
            self.level.fixed_deal.seed
        } else {
            FIRST_SEED + number
        };
        let mut game = Game::new(self.level.clone(), seed);
        let mut dice = Dice::new(!seed);
        let mut deal = Deal::unsolved(seed);
        let mut last_in_the_way = in_the_way(&game);
        while game.status() == Status::Playing && is_wanted() {
            let mut effort = 0;
            let made = player.think(&game, &mut dice, &mut effort)?;
            effort += effort_of_a_wave(&game) * SearchEffort::from(game.turn(made, &mut ()));
            *budget = budget.checked_sub(effort)?;
            deal.solution.push(made);
            if game.status() != Status::Won {
                last_in_the_way = in_the_way(&game);
            }
        }
        is_wanted().then_some(BotGame {
            deal,
            is_won: game.status() == Status::Won,
            last_in_the_way,
        })
    }
}

/// The cells with something that a goal asks to be rid of. A goal that only counts is held up by the obstacles.
fn in_the_way(game: &Game) -> Cells {
    let board = game.board();
    let mut cells = Cells::NONE;
    for &goal in game
        .level()
        .goals
        .iter()
        .filter(|goal| goal.remaining(board, game.tally()) > 0)
    {
        cells |= match goal {
            Goal::Clear(feature) => board.of(feature),
            Goal::Treasure => board.treasure(),
            Goal::Score(_) | Goal::Collect(..) => board.blocks() | board.held(),
        };
    }
    cells
}
