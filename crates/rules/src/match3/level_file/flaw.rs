//! What can be wrong with a level file. `words/flaws.rs` puts it into words.

use std::ops::RangeInclusive;

use crate::match3::{BadMove, Cell, Move, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFlaw {
    pub line: usize,
    pub cause: FlawCause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawCause {
    /// In the TOML reader's own words.
    Toml(String),
    NewerFormat(i64),
    BadFormat,
    UnknownRules(String),
    NeedsQuest {
        key: &'static str,
    },
    OutOfRange {
        key: &'static str,
        range: RangeInclusive<u32>,
    },
    /// It holds more characters, tiles or moves than `limit`.
    TooLong {
        key: &'static str,
        limit: usize,
    },
    SpaceInRow {
        key: &'static str,
        symbol: char,
    },
    UnequalRows {
        length: usize,
        expected: usize,
    },
    TooLarge {
        key: &'static str,
    },
    TooSmall {
        key: &'static str,
    },
    NotBoardSize {
        key: &'static str,
    },
    AtCell(Cell, CellCause),
    NoMove,
    VeilWithoutGoal,
    GoalWithoutMoves,
    EmptyGoal,
    UnknownGoal {
        key: String,
        known: Vec<&'static str>,
    },
    NothingForGoal {
        key: &'static str,
    },
    CannotCollect {
        symbol: String,
        kinds: usize,
    },
    StarsDecrease,
    /// Only a warning.
    StarsOutOfReach {
        needed: u32,
        most: u32,
    },
    RefillCount {
        given: usize,
        columns: usize,
    },
    RefillSymbol(char),
    BadMove {
        text: String,
        why: BadMove,
    },
    RefusedMove {
        made: Move,
        why: Refusal,
    },
    SolutionDoesNotWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellCause {
    UnknownSymbol {
        key: &'static str,
        symbol: char,
    },
    Run,
    TreasureAtExit,
    MarkWithoutTile,
    NeedsFormat2(char),
    NotAtRest,
    EndlessFall,
    /// The key of a feature's own text.
    OfFeature(&'static str),
}
