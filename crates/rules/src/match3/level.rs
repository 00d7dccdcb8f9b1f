//! A level that has been checked, and so can be played.

use std::sync::Arc;

use super::campaign::Chapter;
use super::deal::{self, RandomCell};
use super::{Board, Cell, Chutes, Features, Goal, Kind, LevelFlaw, Move, RushRules};
use crate::dice::Dice;

/// Which game a level belongs to. Classic has only plain runs, and Quest adds special tiles, features and goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruleset {
    Classic,
    Quest,
}

/// The edition of Quest's rules that a level is played by. The `format` of the level's file decides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesEdition {
    First,
    /// Solid things block falling, a square is a match, and a special can be fired.
    Second,
}

/// The seed that decides one opening board and its refills, with a line of moves that wins it if one is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    pub seed: u64,
    pub solution: Vec<Move>,
}

impl Deal {
    pub fn unsolved(seed: u64) -> Self {
        Self {
            seed,
            solution: Vec::new(),
        }
    }
}

/// A playable level: its layout, rules, goals and captions. `Level::parse` reads one from a file and checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The text of the level's file. Saved games keep it, so they outlive changes to the file.
    pub source: String,
    pub ruleset: Ruleset,
    pub title: Option<String>,
    pub author: Option<String>,
    pub tip: Option<String>,
    pub move_limit: Option<u32>,
    pub goals: Vec<Goal>,
    pub features: Features,
    pub chutes: Chutes,
    /// How many moves must be left at the win for two stars, and for three.
    pub spare_moves_for_stars: [u32; 2],
    pub fixed_deal: Deal,
    /// A flaw that the author should mend, though the level can be played.
    pub warning: Option<LevelFlaw>,
    /// The chapter whose scenery the level asks for.
    pub scene: Option<Chapter>,
    /// The points after which this board gives way to the next stage.
    pub(super) stage_points: Option<u32>,
    pub(super) later_stages: Vec<Arc<Level>>,
    pub(super) rush: Option<RushRules>,
    pub(super) kind_count: usize,
    pub(super) refill: Vec<Vec<Kind>>,
    /// The board without the tiles that are dealt at random.
    pub(super) fixed: Board,
    pub(super) draws: Vec<RandomCell>,
    /// The deal that proved the layout playable, for a seed that finds none.
    pub(super) known_board: Board,
}

impl Level {
    pub(super) fn kinds(&self) -> &'static [Kind] {
        &Kind::ALL[..self.kind_count]
    }

    /// The kinds that may be dealt to this cell.
    pub(super) fn kinds_dealt_at(&self, cell: Cell) -> &'static [Kind] {
        self.draws
            .iter()
            .find(|draw| draw.at == cell)
            .map_or(self.kinds(), |draw| draw.from)
    }

    pub(super) fn deal_board(&self, dice: &mut Dice) -> Board {
        deal::deal(&self.fixed, &self.draws, dice).unwrap_or_else(|| self.known_board.clone())
    }

    pub fn edition(&self) -> RulesEdition {
        self.fixed.edition()
    }

    /// One of the level's opening boards. They differ only in the kinds that are dealt at random.
    pub fn layout(&self) -> &Board {
        &self.known_board
    }

    pub fn with_move_limit(self, moves: u32) -> Self {
        Self {
            move_limit: Some(moves),
            ..self
        }
    }

    /// The stars for a win that took this many moves.
    pub fn stars(&self, moves_made: u32) -> u8 {
        let spare = self.move_limit.unwrap_or(0).saturating_sub(moves_made);
        1 + self
            .spare_moves_for_stars
            .iter()
            .filter(|&&needed| spare >= needed)
            .count() as u8
    }
}

/// The moves that must be left for two stars and for three, where a file does not say.
pub(super) fn usual_stars(move_limit: Option<u32>) -> [u32; 2] {
    let limit = move_limit.unwrap_or(0);
    [limit / 10, limit / 4]
}
