//! What the app asks of a jigsaw's view, whatever its style.

use std::sync::Arc;

use egui::{Color32, Rect, Ui};
use piecefall_jobs::Jobs;
use piecefall_model::settings::Settings;
use piecefall_model::summary::SavedView;
use piecefall_picture::Picture;
use piecefall_rules::jigsaw::Jigsaw;
use piecefall_rules::jigsaw::pieces::Cut;

use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::surface::Gesture;

pub type MoveOf<V> = <<V as JigsawView>::Game as Jigsaw>::Move;

/// A frame calls `show_controls`, `read`, `interpret` for each gesture, and `show`. A move that any
/// of them gives is played at once, and answered with `played`.
pub trait JigsawView {
    type Game: Jigsaw;

    fn new(game: &Self::Game, picture: &Picture, saved: SavedView, jobs: &Jobs) -> Self;
    /// For a mystery: nothing but the tiles or pieces may show it.
    fn hide_picture(&mut self) {}
    /// The lines between its tiles or pieces.
    fn cut(game: &Self::Game, picture: &Picture) -> Arc<Cut>;
    /// How the player is looking at it.
    fn saved(&self) -> SavedView;
    fn background(&self, settings: &Settings) -> Color32;
    /// On screen, without its tools.
    fn board_rect(&self) -> Rect;
    /// False while its pictures are still being made.
    fn is_drawn(&self) -> bool;

    fn show_controls(&mut self, ui: &mut Ui, game: &Self::Game, scene: &mut Scene) -> Option<MoveOf<Self>>;
    fn read(&mut self, ui: &Ui, game: &Self::Game, scene: &mut Scene) -> Vec<Gesture>;
    fn interpret(&mut self, gesture: Gesture, game: &Self::Game, scene: &mut Scene) -> Option<MoveOf<Self>>;
    fn show(&mut self, ui: &mut Ui, game: &Self::Game, scene: &mut Scene);

    fn played(&mut self, has_changed: bool, game: &Self::Game, scene: &mut Scene);
    /// Call after an undo, a redo or a Restart.
    fn jumped(&mut self, game: &Self::Game, scene: &Scene);
    /// Call after moves that are only being watched.
    fn replayed(&mut self, game: &Self::Game, scene: &Scene);
    fn celebrate(&mut self, scene: &Scene);
    /// False if there was nothing to hint.
    fn hint(&mut self, game: &Self::Game, scene: &mut Scene) -> bool;
    fn zoom(&mut self, zoom: Zoom, game: &Self::Game, scene: &Scene);
    fn table_command(&mut self, command: TableCommand, game: &Self::Game, scene: &mut Scene) -> Option<MoveOf<Self>>;
}
