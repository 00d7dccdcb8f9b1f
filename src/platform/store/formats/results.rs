//! The results from which records, stars and the calendar are drawn.

use serde::{Deserialize, Serialize};

use super::jigsaw::Setup;
use crate::rules::rounds::Marks;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub key: String,
    pub board: Board,
    pub moves: u32,
    pub millis: u64,
    pub hint: bool,
    pub undo: bool,
    pub kept_swaps: bool,
    pub finished_at: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Board {
    Jigsaw {
        photo: String,
        title: String,
        setup: Setup,
    },
    /// No stars means a loss, or a way of playing that has none.
    Match3 {
        slot: String,
        score: u64,
        stars: u8,
    },
}

impl GameResult {
    pub fn new(board: Board, moves: u32, elapsed: std::time::Duration, marks: Marks) -> Self {
        let (key, finished_at) = (format!("{:x}", crate::platform::entropy()), crate::platform::clock::unix_millis());
        let Marks { hint, undo, kept_swaps } = marks;
        Self { key, board, moves, millis: elapsed.as_millis() as u64, hint, undo, kept_swaps, finished_at }
    }

    pub fn marks(&self) -> Marks {
        Marks { hint: self.hint, undo: self.undo, kept_swaps: self.kept_swaps }
    }

    pub(in crate::platform::store) fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(in crate::platform::store) fn to_json(&self) -> String {
        super::json(self)
    }
}
