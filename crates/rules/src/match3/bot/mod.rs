//! The bots. They play the same moves as a person, and look ahead only on copies of the game
//! whose refills are absent or made up.

mod appraisal;
mod batch;
mod hint;
mod tuning;
mod weights;

use std::sync::Arc;

pub use appraisal::{Appraisal, Difficulty};
pub use batch::{BotBatch, Depth};
pub use hint::{Hint, Reason, hint};
pub use tuning::{OutOfReach, Tuning, tune};
use weights::PositionWeights;

use super::turn::Foresight;
use super::{Deal, Game, Level, Move, Status};
use crate::dice::Dice;

/// `Bot::Best` looks further at this many of the most promising moves.
const SHORTLIST: usize = 6;
/// `Bot::Best` tries each move on its shortlist in this many imagined futures.
const FUTURES: usize = 4;
/// A search for a winning line gives up after this much effort, a second or two on most boards, so that no level can
/// hang it.
const SOLVER_BUDGET: SearchEffort = 100_000_000;

/// A measure of a bot's work: the waves that it tried out, times the cells of the board. Unlike time, it is the same on
/// every machine.
type SearchEffort = u64;

/// One of the three bots, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    /// Any legal move.
    Random,
    /// The move that is certain to gain most at once.
    Greedy,
    /// Looks two moves ahead.
    Best,
}

impl Bot {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Best];

    /// The move that this bot makes, or `None` when the game is over.
    pub fn choose(self, game: &Game, dice: &mut Dice) -> Option<Move> {
        self.think(game, dice, &mut 0)
    }

    fn think(self, game: &Game, dice: &mut Dice, effort: &mut SearchEffort) -> Option<Move> {
        if game.status() != Status::Playing {
            return None;
        }
        match self {
            Self::Random => {
                let moves = game.board().legal_moves();
                moves.iter().nth(dice.below(moves.len()))
            }
            Self::Greedy => {
                let mut moves = certain_worths(game, &PositionWeights::new(game), &mut game.clone(), effort);
                dice.shuffle(&mut moves);
                moves.into_iter().max_by_key(|&(_, worth)| worth).map(|(made, _)| made)
            }
            Self::Best => look_ahead(game, dice, effort),
        }
    }

    /// Plays until the game ends or `max_moves` are made, and returns the moves.
    pub fn play_out(self, game: &mut Game, max_moves: u32, dice: &mut Dice) -> Vec<Move> {
        let play = |_| {
            let made = self.choose(game, dice)?;
            game.turn(made, &mut ());
            Some(made)
        };
        (0..max_moves).map_while(play).collect()
    }
}

fn effort_of_a_wave(game: &Game) -> SearchEffort {
    SearchEffort::from(game.board().width()) * SearchEffort::from(game.board().height())
}

/// Each legal move, with the worth of the position that it leaves before anything new falls.
fn certain_worths(
    game: &Game,
    weights: &PositionWeights,
    scratch: &mut Game,
    effort: &mut SearchEffort,
) -> Vec<(Move, i64)> {
    let cells = effort_of_a_wave(game);
    let try_out = |made| {
        scratch.rewind_to(game);
        let waves = scratch.resolve(made, Foresight::Certain, &mut ());
        *effort += cells * SearchEffort::from(waves);
        (made, weights.worth(scratch))
    };
    game.board().legal_moves().iter().map(try_out).collect()
}

fn look_ahead(game: &Game, dice: &mut Dice, effort: &mut SearchEffort) -> Option<Move> {
    let weights = PositionWeights::new(game);
    let mut scratch = game.imagined(dice);
    let mut moves = certain_worths(game, &weights, &mut scratch, effort);
    dice.shuffle(&mut moves);
    moves.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
    moves.truncate(SHORTLIST);
    // Every move meets the same futures, so luck does not decide between them.
    let futures: [Game; FUTURES] = std::array::from_fn(|_| game.imagined(dice));
    let mut outlook = |made, future: &Game| {
        let mut future = future.clone();
        future.turn(made, &mut ());
        let now = weights.worth(&future);
        // Another stage has another board, of which nothing is known yet.
        let replies = if future.status() == Status::Playing && future.stage() == game.stage() {
            certain_worths(&future, &weights, &mut scratch, effort)
        } else {
            Vec::new()
        };
        // A gain now is surer than the same gain a move later.
        now + 2 * replies.into_iter().map(|(_, worth)| worth).max().unwrap_or(now)
    };
    let total =
        |&(made, certain): &(Move, i64)| certain + futures.iter().map(|future| outlook(made, future)).sum::<i64>();
    moves.into_iter().rev().max_by_key(total).map(|(made, _)| made)
}

/// Has `Bot::Best` play one game. Returns the deal with its moves if the bot won before the budget ran out.
fn attempt(level: &Arc<Level>, seed: u64, dice: &mut Dice, effort: &mut SearchEffort) -> Option<Deal> {
    let mut game = Game::new(level.clone(), seed);
    let mut solution = Vec::new();
    while game.status() == Status::Playing && *effort < SOLVER_BUDGET {
        let made = look_ahead(&game, dice, effort)?;
        game.turn(made, &mut ());
        solution.push(made);
    }
    (game.status() == Status::Won).then_some(Deal { seed, solution })
}

/// The shortest win that `Bot::Best` finds in up to `attempts` games on this deal.
pub fn solve(level: &Arc<Level>, seed: u64, attempts: u32) -> Option<Deal> {
    let mut dice = Dice::new(!seed);
    let mut effort = 0;
    let attempts = if level.goals.is_empty() { 0 } else { attempts };
    (0..attempts)
        .filter_map(|_| attempt(level, seed, &mut dice, &mut effort))
        .min_by_key(|deal| deal.solution.len())
}

/// A deal that is known to be winnable, searched for from `seed` on.
pub fn winnable_deal(level: &Arc<Level>, seed: u64) -> Option<Deal> {
    let mut dice = Dice::new(seed);
    let mut effort = 0;
    let deals = if level.goals.is_empty() { 0 } else { 200 };
    (0..deals).find_map(|_| attempt(level, dice.next_seed() >> 1, &mut dice, &mut effort))
}
