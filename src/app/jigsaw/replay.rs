//! A finished puzzle building itself again from the player's own moves.

use egui::Ui;
use piecefall_model::summary::SavedView;
use piecefall_puzzle_picture::Picture;
use piecefall_store::Playback;
use piecefall_store::formats::jigsaw::SavedJigsaw;

use crate::desktop::sound::Sound;
use crate::ui::jigsaw::JigsawView;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::surface::Gesture;

const SECS: f64 = 10.0;
/// The most beats in a replay. Moves are made in beats, between which the pieces have time to glide.
const MAX_BEATS: usize = 36;
/// The longest that a beat lasts, so a puzzle of a few moves is over sooner.
const MAX_BEAT_SECS: f64 = 0.9;

/// A finished puzzle's moves, being played back in a view of their own.
pub(super) struct Replay<V: JigsawView> {
    playback: Playback<V::Game>,
    view: V,
    beats_left: usize,
    beat_secs: f64,
    /// When the next beat is due. It is `None` until the view is drawn.
    next_beat: Option<f64>,
}

/// Whether a replay goes on after this frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplayState {
    GoesOn,
    Over,
}

impl<V: JigsawView<Game: SavedJigsaw>> Replay<V> {
    pub fn new(playback: Playback<V::Game>, picture: &Picture, scene: &Scene) -> Self {
        let beats_left = playback.moves_left().min(MAX_BEATS);
        let beat_secs = (SECS / (beats_left + 1) as f64).min(MAX_BEAT_SECS);
        let view = V::new(&playback.game, picture, SavedView::default(), scene.jobs);
        Self {
            playback,
            view,
            beats_left,
            beat_secs,
            next_beat: None,
        }
    }

    /// Draws the replay, and makes the moves that are due. The player can zoom and pan, and end it with Escape.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> ReplayState {
        let is_stopped = self
            .view
            .read(ui, &self.playback.game, scene)
            .contains(&Gesture::Escape);
        let is_due = self.next_beat.is_some_and(|beat| scene.now >= beat);
        let is_over = is_stopped || (is_due && self.beats_left == 0);
        if is_due && !is_over {
            self.playback.advance(self.playback.moves_left() / self.beats_left);
            self.beats_left -= 1;
            self.view.replayed(&self.playback.game, scene);
            scene.sound(Sound::Snap);
        }
        if self.view.is_drawn() && (is_due || self.next_beat.is_none()) {
            self.next_beat = Some(self.next_beat.unwrap_or(scene.now) + self.beat_secs);
        }
        self.view.show(ui, &self.playback.game, scene);
        ui.ctx().request_repaint();
        if is_over {
            ReplayState::Over
        } else {
            ReplayState::GoesOn
        }
    }
}
