//! What can be wrong with a level file. `words/flaws.rs` puts it into words.

use std::ops::RangeInclusive;

use crate::match3::{BadMove, Cell, Move, Refusal};

/// Something that is wrong with a level file, and the line that it is on, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFlaw {
    pub line: usize,
    pub cause: FlawCause,
}

/// What is wrong with a level file. A `key` is the TOML key whose value is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawCause {
    /// The TOML reader refused the file, in these words.
    Toml(String),
    NewerFormat(i64),
    BadFormat,
    UnknownRules(String),
    NeedsQuest {
        key: &'static str,
    },
    NeedsKey {
        key: &'static str,
        other: &'static str,
    },
    ConflictingKey {
        key: &'static str,
        other: &'static str,
    },
    OutOfRange {
        key: &'static str,
        range: RangeInclusive<u32>,
    },
    /// The value holds more characters, tiles or moves than `limit`.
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
    /// No win can leave the moves that three stars need. This is only a warning.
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

/// What is wrong with one cell of a level file's grids.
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
    /// A feature's own rules found the flaw. This is the key of the text that describes it.
    OfFeature(&'static str),
}
