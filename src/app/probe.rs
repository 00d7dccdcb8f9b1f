//! What tests and benchmarks may see of the running app.

use std::path::{Path, PathBuf};

use egui::emath::TSTransform;

use super::App;
use super::jigsaw::{Puzzle, View};
use crate::rules::jigsaw::Jigsaw;
use crate::rules::jigsaw::pieces::Table;
use crate::ui::jigsaw::JigsawView;

/// A file dropped on a window that has no window system.
#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl App {
    /// Whether any background work is still to come in.
    pub fn is_busy(&self) -> bool {
        self.games.host.jobs.is_busy()
    }

    /// Whether the last frame showed the jigsaw that was last asked for.
    pub fn is_playable(&self) -> bool {
        let jigsaw = &self.games.tabs.jigsaw;
        let is_drawn = |puzzle: &Puzzle| match &puzzle.view {
            View::Tiles(_) => true,
            View::Table(view) => view.is_drawn(),
        };
        !jigsaw.loader.is_loading() && jigsaw.puzzle.as_ref().is_some_and(is_drawn)
    }

    /// The Pieces table, and where it lies on screen.
    pub fn table(&self) -> Option<(&Table, TSTransform)> {
        let puzzle = self.games.tabs.jigsaw.puzzle.as_ref()?;
        match (puzzle.sitting.journal.game(), &puzzle.view) {
            (Jigsaw::Pieces(table), View::Table(view)) => Some((table, view.screen_from_table())),
            _ => None,
        }
    }
}
