//! Has the bots play a level many times, within a fixed amount of work.

use std::sync::Arc;

use super::{Appraisal, Bot, SearchEffort, effort_of_a_wave};
use crate::dice::Dice;
use crate::match3::event::Log;
use crate::match3::{Cells, Deal, Event, Game, Goal, Level, Status};

/// The games on a level are split into this many batches, which can be played side by side.
const BATCHES: u64 = 4;
/// The seeds of the bots' deals count up from here. Small seeds keep a level's file and code short.
const FIRST_SEED: u64 = 1;

/// How many games the bots play to appraise a level, and how much work they may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Few games, so that the appraisal keeps up with a player who is drawing the level.
    Glance,
    Thorough,
    /// Games by `Bot::Greedy` alone, for tuning.
    Gauge,
}

impl Depth {
    /// The most games and the most work that a bot gets in one batch. It stops when either runs out.
    fn quota(self, player: Bot) -> (u64, SearchEffort) {
        match (self, player) {
            (Self::Glance, Bot::Random) => (25, 400_000),
            (Self::Glance, Bot::Greedy) => (25, 3_000_000),
            (Self::Glance, Bot::Best) => (6, 4_000_000),
            (Self::Thorough, Bot::Random) => (100, 4_000_000),
            (Self::Thorough, Bot::Greedy) => (100, 20_000_000),
            (Self::Thorough, Bot::Best) => (25, 40_000_000),
            (Self::Gauge, Bot::Greedy) => (50, 8_000_000),
            (Self::Gauge, Bot::Random | Bot::Best) => (0, 0),
        }
    }
}

/// One game that a bot played to its end.
pub(super) struct BotGame {
    pub deal: Deal,
    pub is_won: bool,
    /// What stood in the way at the loss, or before the winning move.
    pub last_in_the_way: Cells,
    /// The cells in which the tiles that blew up, and so lost the game, were dealt.
    pub blew_up: Cells,
}

/// One thread's share of the games that appraise a level.
pub struct BotBatch {
    level: Arc<Level>,
    depth: Depth,
    batch: u64,
}

impl BotBatch {
    /// All the batches that appraise a level. Each has its own copy of the level, so that threads do not contend for
    /// one.
    pub fn batches(level: &Level, depth: Depth) -> impl Iterator<Item = Self> {
        (0..BATCHES).map(move |batch| Self {
            level: Arc::new(level.clone()),
            depth,
            batch,
        })
    }

    /// Plays the batch's games. It stops early, with the results so far, once `is_wanted` returns false.
    pub fn run(&self, is_wanted: &impl Fn() -> bool) -> Appraisal {
        let mut appraisal = Appraisal::new(&self.level);
        if self.level.goals.is_empty() {
            return appraisal;
        }
        for player in Bot::ALL {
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

    /// Plays the game with this number, or returns `None` if the budget runs out or the game is no longer wanted. Game
    /// 0 is on the level's own deal, so that a win there is the one that proves the level.
    fn play(
        &self,
        player: Bot,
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
        let dealt = game.board().clone();
        let mut blow_ups = BlowUps(Cells::NONE);
        let mut dice = Dice::new(!seed);
        let mut deal = Deal::unsolved(seed);
        let mut last_in_the_way = in_the_way(&game);
        while game.status() == Status::Playing && is_wanted() {
            let mut effort = 0;
            let made = player.think(&game, &mut dice, &mut effort)?;
            let waves = game.turn(made, &mut blow_ups);
            effort += effort_of_a_wave(&game) * SearchEffort::from(waves);
            *budget = budget.checked_sub(effort)?;
            deal.solution.push(made);
            if game.status() != Status::Won {
                last_in_the_way = in_the_way(&game);
            }
        }
        let dealt_at = |cell| dealt.find(game.board().tile(cell)?.id);
        is_wanted().then_some(BotGame {
            deal,
            is_won: game.status() == Status::Won,
            last_in_the_way,
            blew_up: blow_ups.0.iter().filter_map(dealt_at).collect(),
        })
    }
}

/// A log that keeps only the cells in which something has blown up.
struct BlowUps(Cells);

impl Log for BlowUps {
    fn record(&mut self, event: Event) {
        if let Event::Blew { at, .. } = event {
            self.0.insert(at);
        }
    }
}

/// The cells with something that a goal asks to be rid of. A goal that only counts is held up by the obstacles.
fn in_the_way(game: &Game) -> Cells {
    let board = game.board();
    let mut cells = Cells::NONE;
    let goals = &game.level().goals;
    let unmet = goals.iter().filter(|goal| goal.remaining(board, game.tally()) > 0);
    for &goal in unmet {
        cells |= match goal {
            Goal::Clear(feature) => board.of(feature),
            Goal::Treasure => board.treasure(),
            Goal::Score(_) | Goal::Collect(..) => board.blocks() | board.held(),
        };
    }
    cells
}
