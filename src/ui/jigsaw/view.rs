//! The trait through which the app drives a jigsaw's view, in either the Tiles or the Pieces style.

use std::sync::Arc;

use egui::{Color32, Rect, Ui};
use piecefall_jobs::Jobs;
use piecefall_model::settings::Settings;
use piecefall_model::summary::SavedView;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::Jigsaw;
use piecefall_rules::jigsaw::pieces::Cut;

use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::surface::Gesture;

/// The type of move in the game that the view `V` shows.
pub type MoveOf<V> = <<V as JigsawView>::Game as Jigsaw>::Move;

/// The view of one style of jigsaw. Each frame, the app calls `show_controls`, `read`, `interpret` for each gesture,
/// and `show`. It plays any move that they return at once, and then calls `played`.
pub trait JigsawView {
    type Game: Jigsaw;

    fn new(game: &Self::Game, picture: &Picture, saved: SavedView, jobs: &Jobs) -> Self;
    /// Makes the puzzle a mystery, in which nothing but the tiles or pieces may show the picture.
    fn hide_picture(&mut self) {}
    /// The lines between the game's tiles or pieces.
    fn cut(game: &Self::Game, picture: &Picture) -> Arc<Cut>;
    /// How the player is looking at the puzzle, in the form that is saved with it.
    fn saved(&self) -> SavedView;
    fn background(&self, settings: &Settings) -> Color32;
    /// Where the board or the table is on screen, without its tools.
    fn board_rect(&self) -> Rect;
    /// Whether the view can be drawn in full. This is false while its sprites are still being made.
    fn is_drawn(&self) -> bool;

    fn show_controls(&mut self, ui: &mut Ui, game: &Self::Game, scene: &mut Scene) -> Option<MoveOf<Self>>;
    /// Reads this frame's input as a list of gestures.
    fn read(&mut self, ui: &Ui, game: &Self::Game, scene: &mut Scene) -> Vec<Gesture>;
    /// Acts on one gesture, and returns the move that it completes, if any.
    fn interpret(&mut self, gesture: Gesture, game: &Self::Game, scene: &mut Scene) -> Option<MoveOf<Self>>;
    fn show(&mut self, ui: &mut Ui, game: &Self::Game, scene: &mut Scene);

    /// Makes a move that this view has returned, and tells whether it changed the game.
    fn make(&self, made: MoveOf<Self>, game: &mut Self::Game) -> bool {
        game.make(made)
    }
    /// Shows the result of a move. `has_changed` is false if the move left the game as it was.
    fn played(&mut self, has_changed: bool, game: &Self::Game, scene: &mut Scene);
    /// Brings the view up to date after an undo, a redo or a Restart.
    fn show_jump(&mut self, game: &Self::Game, scene: &Scene);
    /// Brings the view up to date after moves that the player is only watching.
    fn replayed(&mut self, game: &Self::Game, scene: &Scene);
    fn celebrate(&mut self, scene: &Scene);
    /// Shows a hint. Returns false if there was nothing to hint.
    fn hint(&mut self, game: &Self::Game, scene: &mut Scene) -> bool;
    fn zoom(&mut self, zoom: Zoom, game: &Self::Game, scene: &Scene);
    fn table_command(&mut self, command: TableCommand, game: &Self::Game, scene: &mut Scene) -> Option<MoveOf<Self>>;
}
