//! The strip under the board. It holds one thing at a time: a line of advice, a help card or the result. Its room is
//! always kept free, so the board never changes its size.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Rect, Sense, Ui, vec2};

use crate::ui::toolkit::{theme, widgets};

const HEIGHT: f32 = 94.0;
const MAX_WIDTH: f32 = 720.0;
const MARGIN: f32 = 8.0;
/// Words and controls grow once the stage is larger than this each way.
const USUAL_SIDE: f32 = 680.0;

/// The place of the strip, and of the stage above it.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    pub rect: Rect,
    pub stage: Rect,
    /// How much larger than usual the words and controls are.
    pub scale: f32,
}

impl Strip {
    pub fn at_foot_of(whole: Rect) -> Self {
        let scale = ((8.0 * whole.size().min_elem() / USUAL_SIDE).floor() / 8.0).max(1.0);
        let room = whole.shrink(MARGIN * scale);
        let size = vec2(room.width().min(MAX_WIDTH * scale), HEIGHT * scale);
        let rect = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
        Self {
            rect,
            stage: whole.with_max_y(rect.min.y),
            scale,
        }
    }

    pub fn show_line(self, ui: &Ui, words: &str, ink: Color32) {
        let padding = vec2(14.0, 8.0) * self.scale;
        let font = theme::regular(15.0 * self.scale);
        let mut job = LayoutJob::simple(words.to_owned(), font, ink, self.rect.width() - 2.0 * padding.x);
        job.halign = Align::Center;
        job.wrap.max_rows = 4;
        let galley = ui.painter().layout_job(job);
        let rect = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), self.rect);
        ui.painter()
            .rect_filled(rect.expand2(padding), 14.0, Color32::from_black_alpha(150));
        ui.painter().galley(rect.center_top(), galley, ink);
        let response = ui.interact(rect, ui.scope_id().with("caption"), Sense::hover());
        widgets::describe(&response, || words.to_owned());
    }
}
