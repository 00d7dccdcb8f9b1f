//! The scoreboard above the board of a game without a goal. It shows the score, and the moves or the time.

use egui::{Rect, Ui, vec2};

use super::Scenery;
use super::plaque::Headline;

pub(super) const HEIGHT: f32 = 66.0;
const FIGURE_WIDTH: f32 = 150.0;
const GAP: f32 = 10.0;

/// The contents of the scoreboard for one frame.
pub(super) struct Scoreboard<'a> {
    pub scenery: &'a Scenery,
    pub figures: [Headline; 2],
}

impl Scoreboard<'_> {
    pub fn show(&self, ui: &Ui, room: Rect, scale: f32) {
        let plates = self.figures.len() as f32;
        let pitch = ((FIGURE_WIDTH + GAP) * scale).min(room.width() / plates);
        let mut plate = Rect::from_center_size(room.center(), vec2(pitch - GAP * scale, room.height()))
            .translate(vec2(pitch * (1.0 - plates) / 2.0, 0.0));
        for figure in &self.figures {
            self.scenery.paint_plate(ui.painter(), plate, figure.is_urgent);
            figure.show(ui, plate, scale);
            plate = plate.translate(vec2(pitch, 0.0));
        }
    }
}
