//! What tests and benchmarks may see of the running app.

use std::any::Any;
use std::path::{Path, PathBuf};

use egui::emath::TSTransform;
use piecefall_model::picture_ids::PictureSource;
use piecefall_rules::jigsaw::pieces::Table;
use piecefall_store::formats::jigsaw::SavedJigsaw;

use super::App;
use super::jigsaw::{Puzzle, StyledPuzzle};
use crate::ui::jigsaw::JigsawView;
use crate::ui::jigsaw::table::TableView;
use crate::ui::pages;
use crate::ui::toolkit::command::AppCommand;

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
        self.screens.host.jobs.is_busy()
    }

    /// Whether the last frame showed the jigsaw that was last asked for.
    pub fn is_playable(&self) -> bool {
        let jigsaw = &self.screens.tabs.jigsaw;
        !jigsaw.is_loading() && jigsaw.puzzle().is_some_and(Puzzle::is_drawn)
    }

    pub fn page_names() -> impl Iterator<Item = &'static str> {
        pages::ALL.iter().map(|page| page.link.name)
    }

    /// Opens the page of this name in the next frame. A name that no page has closes the open page.
    pub fn open_page(&mut self, name: &str) {
        let page = pages::ALL.iter().find(|page| page.link.name == name);
        self.requests
            .push(page.map_or(AppCommand::ClosePage.into(), |page| page.link.into()));
    }

    pub fn add_album(&mut self, folder: PathBuf) {
        self.settings.preferences.add_album(folder);
    }

    /// Counts the photos in all albums. Gives `None` while an album is not yet known.
    pub fn album_photo_count(&self) -> Option<usize> {
        let albums = &self.screens.host.albums;
        let is_known = albums.are_known() && albums.all().len() == self.settings.preferences.albums.len();
        is_known.then(|| albums.all().iter().map(|album| album.photos.len()).sum())
    }

    pub fn is_todays_photo_chosen(&self) -> bool {
        self.screens
            .today
            .choice()
            .is_some_and(|choice| matches!(choice.source, PictureSource::File(_)))
    }

    /// Whether a finale or its stars are being shown.
    pub fn is_level_ending(&self, now: f64) -> bool {
        self.screens
            .tabs
            .match3
            .session()
            .is_some_and(|session| session.is_ending(now))
    }

    /// The Pieces table, and where it lies on screen.
    pub fn table(&self) -> Option<(&Table, TSTransform)> {
        let puzzle = self.puzzle_as::<TableView>()?;
        Some((puzzle.game(), puzzle.view().screen_from_table()))
    }

    #[cfg(test)]
    pub(super) fn piece_in_open_tray(&self, piece: piecefall_rules::jigsaw::pieces::PieceId) -> Option<egui::Pos2> {
        self.puzzle_as::<TableView>()?.view().piece_in_open_tray(piece)
    }

    pub(super) fn puzzle_as<V: JigsawView<Game: SavedJigsaw> + 'static>(&self) -> Option<&StyledPuzzle<V>> {
        let puzzle: &dyn Any = self.screens.tabs.jigsaw.puzzle()?;
        puzzle.downcast_ref()
    }
}
