//! The state of one game, and the turn that changes it.

use std::sync::Arc;

use super::deal::FIRST_FREE_ID;
use super::event::Log;
use super::gravity::Refills;
use super::stages::Stages;
use super::turn::{Foresight, MAX_WAVES};
use super::{
    Board, Event, Face, Feature, Features, Goal, Level, Move, RulesEdition, Ruleset, Rush, Tile, TileId, Winnings,
};
use crate::dice::Dice;

/// How many more moves the player is offered after a loss.
const MORE_MOVES: u8 = 5;

/// Whether a game is still being played, is won or is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost(Loss),
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OutOfMoves,
    /// No move can be dealt any more.
    Stuck,
    /// This feature blew up, as a fuse does when it has burnt down.
    To(Feature),
}

/// Whether a swap that makes no run is refused, or is kept and costs a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnmatchedSwap {
    Refuse,
    Keep,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("it lies outside the board")]
    OffBoard,
    #[error("the two cells do not share a side")]
    NotNeighbours,
    #[error("one of the two cells holds a stone or something else that cannot move")]
    Immovable,
    #[error("it makes no run")]
    NoRun,
    #[error("only a level of format 2 lets a special be fired")]
    FirstEdition,
    #[error("there is no free special to fire there")]
    NothingToFire,
}

/// The state of one match-3 game: its level, board, score, moves and dice. `Playthrough` adds undo to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) level: Arc<Level>,
    // Copies of the level's, because every wave asks for them.
    pub(super) ruleset: Ruleset,
    pub(super) features: Features,
    pub(super) board: Board,
    pub(super) winnings: Winnings,
    pub(super) refills: Refills,
    /// The dice for reshuffles, poison, later stages and the finale.
    pub(super) feature_dice: Dice,
    next_id: u32,
    pub(super) moves_made: u32,
    /// The moves that the player was given after a loss.
    extra_moves: u32,
    /// Whether the game's first moves are those of a winning line that the player watched.
    pub(super) is_taken_over: bool,
    pub(super) status: Status,
    pub(super) stages: Option<Stages>,
    pub(super) rush: Option<Rush>,
}

impl Game {
    pub fn new(level: Arc<Level>, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            refills: Refills::new(&mut dice),
            feature_dice: dice.fork(),
            board: level.deal_board(&mut dice),
            ruleset: level.ruleset,
            features: level.features,
            stages: Stages::of(&level),
            rush: level.rush.map(Rush::new),
            level,
            winnings: Winnings::default(),
            next_id: FIRST_FREE_ID,
            moves_made: 0,
            extra_moves: 0,
            is_taken_over: false,
            status: Status::Playing,
        }
    }

    /// The level that is being played. In a game with stages, that is the present stage.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tally(&self) -> &Winnings {
        &self.winnings
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    pub fn moves_left(&self) -> Option<u32> {
        Some((self.level.move_limit? + self.extra_moves).saturating_sub(self.moves_made))
    }

    pub fn is_taken_over(&self) -> bool {
        self.is_taken_over
    }

    /// The stars that a win earns. A win that needed more moves, or was taken over, earns none.
    pub fn stars(&self) -> u8 {
        if self.extra_moves > 0 || self.is_taken_over {
            0
        } else {
            self.level.stars(self.moves_made)
        }
    }

    /// How much of the level's goals is met, from 0 to 100. It is 100 only for a win.
    pub fn percent_done(&self) -> u64 {
        let goals = &self.level.goals;
        let left: u64 = goals.iter().map(|&goal| self.thousandths_left(goal).min(1000)).sum();
        100 - left.div_ceil(10 * goals.len().max(1) as u64)
    }

    /// How much of a goal is left to do, in thousandths of the whole and rounded up.
    pub(super) fn thousandths_left(&self, goal: Goal) -> u64 {
        let whole = goal.remaining(self.level.layout(), &Winnings::default()).max(1);
        (1000 * u64::from(goal.remaining(&self.board, &self.winnings))).div_ceil(whole.into())
    }

    pub fn can_have_more_moves(&self) -> bool {
        let is_lost = matches!(self.status, Status::Lost(Loss::OutOfMoves | Loss::To(_)));
        is_lost && !self.level.goals.is_empty() && self.board.has_move()
    }

    /// Lets a lost game go on, with at least `MORE_MOVES` moves left. Returns false if more moves are not on offer.
    pub(super) fn take_more_moves(&mut self) -> bool {
        if !self.can_have_more_moves() {
            return false;
        }
        self.extra_moves += u32::from(MORE_MOVES);
        self.status = Status::Playing;
        for feature in self.features.iter() {
            for event in (feature.rules().reprieve)(&self.board, MORE_MOVES) {
                self.board.apply(&event);
            }
        }
        true
    }

    /// Plays a move with its whole cascade, and returns the number of waves.
    pub fn play(&mut self, made: Move, unmatched: UnmatchedSwap, log: &mut impl Log) -> Result<u32, Refusal> {
        match self.refusal(made) {
            None => Ok(self.turn(made, log)),
            Some(Refusal::NoRun) if unmatched == UnmatchedSwap::Keep => Ok(self.turn(made, log)),
            Some(refusal) => Err(refusal),
        }
    }

    pub(super) fn refusal(&self, made: Move) -> Option<Refusal> {
        let board = &self.board;
        let [from, to] = made.ends();
        let movable = board.loose() & board.occupied();
        Some(match made {
            _ if self.status != Status::Playing => Refusal::Over,
            _ if board.legal_moves().contains(made) => return None,
            _ if !board.contains(from) || !board.contains(to) => Refusal::OffBoard,
            Move::Fire(_) if board.edition() == RulesEdition::First => Refusal::FirstEdition,
            Move::Fire(_) => Refusal::NothingToFire,
            Move::Swap(_) if !from.touches(to) => Refusal::NotNeighbours,
            Move::Swap(_) if !movable.contains(from) || !movable.contains(to) => Refusal::Immovable,
            Move::Swap(_) => Refusal::NoRun,
        })
    }

    /// Plays a move without checking it, and returns the number of waves. `made` must come from the board's legal
    /// moves, or have passed the checks in `play`.
    pub(super) fn turn(&mut self, made: Move, log: &mut impl Log) -> u32 {
        let waves = self.resolve(made, Foresight::Whole, log);
        let is_dead = waves == MAX_WAVES || !self.board.has_move();
        let is_stuck = is_dead && !self.reshuffle(log);
        if self.status == Status::Playing && is_stuck {
            self.status = Status::Lost(Loss::Stuck);
        } else if self.status == Status::Playing && self.moves_left() == Some(0) {
            self.status = Status::Lost(Loss::OutOfMoves);
        }
        self.change_stage();
        waves
    }

    pub(super) fn goals_are_met(&self) -> bool {
        let goals = &self.level.goals;
        !goals.is_empty()
            && goals
                .iter()
                .all(|goal| goal.remaining(&self.board, &self.winnings) == 0)
    }

    pub(super) fn new_tile(&mut self, face: Face) -> Tile {
        let id = TileId(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        Tile { id, face, rider: None }
    }

    /// A copy whose board has got as far as these events, for a view that shows a turn in parts.
    pub fn after(&self, events: &[Event]) -> Self {
        let mut game = self.clone();
        for event in events {
            game.board.apply(event);
        }
        game
    }

    /// A copy of the game with a made-up future, for a bot: it has new dice, and no scripted refills.
    pub(super) fn imagined(&self, dice: &mut Dice) -> Self {
        Self {
            refills: Refills::unscripted(dice),
            feature_dice: dice.fork(),
            ..self.clone()
        }
    }

    /// Goes back to `other`'s position without the cost of a whole clone. The dice are not rewound.
    pub(super) fn rewind_to(&mut self, other: &Self) {
        self.board.clone_from(&other.board);
        self.winnings = other.winnings;
        self.moves_made = other.moves_made;
        self.status = other.status;
    }
}
