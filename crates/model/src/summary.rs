//! What is known of a stored game without its moves.

use std::time::Duration;

/// The number under which a game is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

impl GameId {
    /// A new id. It is random, so that two windows never choose the same.
    pub fn random() -> Self {
        Self(crate::entropy() as i64)
    }
}

/// The parts of a stored game that change with play, other than its steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameSummary {
    /// The clocks, the help taken and the view, as JSON.
    pub state: String,
    pub moves: u32,
    pub progress: f32,
    pub score: u64,
    pub elapsed: Duration,
    pub is_finished: bool,
    /// Whether the game is on the shelf, where it stays when another game takes its slot.
    pub is_shelved: bool,
    /// What the wall clock said, in milliseconds since 1970.
    pub played_at: i64,
    /// A number that is higher for a game that was played later, even if the clock has been set back since.
    pub play_order: i64,
}

impl GameSummary {
    pub fn was_played(&self) -> bool {
        self.is_shelved || self.moves > 0
    }
}

/// How the player was looking at a jigsaw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SavedView {
    /// The left, top, right and bottom of what the window showed.
    pub camera: Option<[f32; 4]>,
    pub edges_only: bool,
    pub preview: bool,
}
