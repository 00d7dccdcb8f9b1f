//! Match-3's own bests, beside its scores, such as the longest cascade.

use piecefall_rules::match3::Mode;

/// Something that one move can do better than any before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feat {
    /// The waves of one cascade.
    LongestCascade,
    /// The points of one move.
    BestMove,
    /// The quick moves in a row of a rush.
    LongestStreak,
    FurthestStage,
}

impl Feat {
    pub const ALL: [Self; 4] = [
        Self::LongestCascade,
        Self::BestMove,
        Self::LongestStreak,
        Self::FurthestStage,
    ];

    /// The name under which the feat is stored, which is also the key of its text.
    pub fn name(self) -> &'static str {
        ["feat-cascade", "feat-move", "feat-streak", "feat-stage"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|feat| feat.name() == name)
    }

    /// The key of the one result that is kept for this feat. Classic and Quest each have their own.
    pub fn key(self, mode: &Mode) -> String {
        format!(
            "{}/{}",
            self.name(),
            if mode.is_classic() { "classic" } else { "quest" }
        )
    }
}

/// The best that the player has done at a feat, with where and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeatRecord {
    pub value: u64,
    pub mode: Mode,
    pub finished_at: i64,
}
