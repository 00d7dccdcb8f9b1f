//! Rates how good a position is for a bot. It uses whole numbers only, so that every machine chooses the same move.

use crate::match3::{Board, Cell, Chutes, Face, Game, Goal, Loss, Power, RulesEdition, Status};

/// Meeting one goal from scratch is worth this much.
const GOAL: i64 = 1_000_000;
/// Each move spent takes one `GOAL` off, and the slowest win must still beat playing on.
const WIN: i64 = GOAL * u32::MAX as i64 * 2;
/// With no goal to serve, this score stands for one.
const SCORE_AS_GOAL: i64 = 6000;

/// The weights by which a bot rates the position that a move leaves. They are worked out from the level.
pub(super) struct PositionWeights {
    /// Each goal with the work that it takes from the start.
    goals: Vec<(Goal, i64)>,
    /// What an ordinary move should gain to finish on time.
    pace: i64,
}

impl PositionWeights {
    pub fn new(game: &Game) -> Self {
        let level = game.level();
        let whole = |&goal: &Goal| match goal {
            Goal::Score(target) | Goal::Collect(_, target) => (goal, i64::from(target)),
            _ => (goal, work_on_board(goal, level.layout(), &level.chutes).max(1)),
        };
        let goals: Vec<_> = level.goals.iter().map(whole).collect();
        let pace = GOAL * goals.len().max(1) as i64 / i64::from(level.move_limit.unwrap_or(30).max(15));
        Self { goals, pace }
    }

    pub fn worth(&self, game: &Game) -> i64 {
        if game.goals_are_met() {
            return WIN - GOAL * i64::from(game.moves_made());
        }
        if let Status::Lost(Loss::To(_)) = game.status() {
            return -WIN;
        }
        let board = game.board();
        let score = game.tally().score as i64;
        let mut worth = if self.goals.is_empty() {
            score * GOAL / SCORE_AS_GOAL
        } else {
            score
        };
        for &(goal, whole) in &self.goals {
            let left = match goal {
                Goal::Score(_) | Goal::Collect(..) => i64::from(goal.remaining(board, game.tally())),
                _ => work_on_board(goal, board, &game.level().chutes),
            };
            // The square makes the goal that lags most count most.
            let share_left = GOAL * left / whole;
            worth -= (share_left + share_left * share_left.min(GOAL) / (2 * GOAL)) * 2 / 3;
        }
        if game.moves_left() != Some(0) {
            worth += self.pace * specials_in_tenths_of_a_move(board) / 10;
        }
        if !self.goals.is_empty() {
            let burden: u32 = game
                .features
                .iter()
                .map(|feature| (feature.rules().burden)(board))
                .sum();
            worth -= self.pace * i64::from(burden) / 16;
        }
        worth
    }
}

fn specials_in_tenths_of_a_move(board: &Board) -> i64 {
    let specials = board.specials();
    if specials.is_empty() {
        return 0;
    }
    let worth = |cell| match board.face(cell) {
        Some(Face::Prism) => 18,
        Some(Face::Gem(_, Power::Blast)) => 6,
        _ => 5,
    };
    let paired = (specials & specials.neighbours()).len().min(2);
    specials.iter().map(worth).sum::<i64>() + 6 * i64::from(paired)
}

fn work_on_board(goal: Goal, board: &Board, chutes: &Chutes) -> i64 {
    match goal {
        Goal::Clear(feature) => (feature.rules().work)(board).into(),
        Goal::Treasure => board
            .treasure()
            .iter()
            .map(|cell| 2 + way_down(cell, board, chutes))
            .sum(),
        Goal::Score(_) | Goal::Collect(..) => 0,
    }
}

/// The work of bringing treasure to its exit: the cells that it has to pass, and in the second edition the blows that
/// it takes to open them.
fn way_down(treasure: Cell, board: &Board, chutes: &Chutes) -> i64 {
    let floor = board.floor();
    let loose = board.loose();
    let cost = |&cell: &Cell| {
        if board.edition() == RulesEdition::First || loose.contains(cell) || !floor.contains(cell) {
            return i64::from(floor.contains(cell));
        }
        let in_the_way = board
            .placed_features(cell)
            .filter(|placed_feature| placed_feature.layer().is_solid());
        1 + in_the_way
            .map(|placed_feature| i64::from(placed_feature.blows_needed()))
            .sum::<i64>()
    };
    chutes.beyond(treasure).iter().map(cost).sum()
}
