//! Where the player last was.

use std::collections::BTreeSet;
use std::path::PathBuf;

use piecefall_rules::match3::Mode;

use crate::own_level::LevelKey;

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Jigsaw,
    Match3,
}

/// Where the player last was, so that the next start can go on from there.
#[derive(Clone, Debug, PartialEq)]
pub struct LastVisit {
    pub tab: Tab,
    pub gallery_folder: Option<PathBuf>,
    /// The way in which match-3 was last played.
    pub match3_mode: Mode,
    /// The level that is being drawn, while the editor is on show.
    pub draft: Option<LevelKey>,
    /// The names of the things that are shown only once.
    pub seen: BTreeSet<String>,
}

impl Default for LastVisit {
    fn default() -> Self {
        Self {
            tab: Tab::Jigsaw,
            gallery_folder: None,
            match3_mode: Mode::Endless,
            draft: None,
            seen: BTreeSet::new(),
        }
    }
}
