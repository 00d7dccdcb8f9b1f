//! What is remembered between starts, apart from games and records. `formats/settings.rs` in the store lists the key
//! under which each field is stored.

mod last_visit;
mod next_duel;
mod next_puzzle;
mod preferences;
mod window_layout;

pub use last_visit::{LastVisit, Tab};
pub use next_duel::{MAX_FIGHTER_NAME_CHARS, NextDuel};
pub use next_puzzle::NextPuzzle;
pub use preferences::Preferences;
pub use window_layout::{MIN_WINDOW, WindowLayout};

/// All the kinds of setting. A function that needs only one kind is handed that one.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub preferences: Preferences,
    pub window: WindowLayout,
    pub next_puzzle: NextPuzzle,
    /// How a day's jigsaw is cut. It follows no other puzzle.
    pub daily_puzzle: NextPuzzle,
    pub next_duel: NextDuel,
    pub last_visit: LastVisit,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            preferences: Preferences::default(),
            window: WindowLayout::default(),
            next_puzzle: NextPuzzle::default(),
            daily_puzzle: NextPuzzle::for_ten_minutes(),
            next_duel: NextDuel::default(),
            last_visit: LastVisit::default(),
        }
    }
}
