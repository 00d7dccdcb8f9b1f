//! The scoreboard above the board of a game without a goal. It shows the score, the moves or the time, and a meter for
//! a stage or a streak.

use egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use super::Scenery;
use super::plaque::Headline;
use crate::ui::toolkit::art::Art;
use crate::ui::toolkit::{theme, widgets};

pub(super) const HEIGHT: f32 = 66.0;
const FIGURE_WIDTH: f32 = 150.0;
const METER_WIDTH: f32 = 270.0;
const GAP: f32 = 10.0;

/// A bar with a picture beside it, and its name and value above it.
pub(super) struct Meter {
    pub picture: Art,
    pub name: String,
    pub value: String,
    /// How full the bar is, from 0 to 1.
    pub share: f32,
}

/// The contents of the scoreboard for one frame.
pub(super) struct Scoreboard<'a> {
    pub scenery: &'a Scenery,
    pub figures: Vec<Headline>,
    pub meter: Option<Meter>,
}

impl Scoreboard<'_> {
    pub fn show(&self, ui: &Ui, room: Rect, scale: f32) {
        let for_meter = if self.meter.is_some() { METER_WIDTH + GAP } else { 0.0 };
        let usual_width = (FIGURE_WIDTH + GAP) * self.figures.len() as f32 + for_meter - GAP;
        let stretch = scale.min(room.width() / usual_width);
        let mut left = room.center().x - usual_width * stretch / 2.0;
        let mut next_plate = |width: f32, is_urgent| {
            let plate = Rect::from_x_y_ranges(left..=left + width * stretch, room.y_range());
            left = plate.max.x + GAP * stretch;
            self.scenery.paint_plate(ui.painter(), plate, is_urgent);
            plate
        };
        for figure in &self.figures {
            figure.show(ui, next_plate(FIGURE_WIDTH, figure.is_urgent), scale);
        }
        if let Some(meter) = &self.meter {
            meter.show(ui, next_plate(METER_WIDTH, false), scale);
        }
    }
}

impl Meter {
    fn show(&self, ui: &Ui, plate: Rect, scale: f32) {
        let painter = ui.painter();
        let inside = plate.shrink(11.0 * scale);
        let (picture, rest) = inside.split_left_right_at_x(inside.min.x + inside.height());
        self.picture.paint(painter, picture, Color32::WHITE);
        let rest = rest.with_min_x(rest.min.x + 6.0 * scale);
        let (words, bar) = rest.split_top_bottom_at_y(rest.max.y - 13.0 * scale);
        let words = words.shrink2(vec2(2.0, 0.0));
        let value = widgets::fitted(painter, &self.value, theme::bold(18.0 * scale), 0.55 * words.width());
        let for_value = Align2::RIGHT_CENTER.align_size_within_rect(value.size(), words);
        painter.galley(for_value.min, value, theme::ACCENT_HOVERED);
        let for_name = words.with_max_x(for_value.min.x - theme::GAP);
        let font = theme::bold(15.0 * scale);
        widgets::paint_line(painter, for_name, Align2::LEFT_CENTER, &self.name, font, theme::TEXT);
        painter.rect_filled(bar.expand(1.5), bar.height(), Color32::from_white_alpha(40));
        widgets::paint_meter(painter, bar, self.share);
        let response = ui.interact(plate, ui.scope_id().with("meter"), Sense::hover());
        widgets::describe(&response, || format!("{}: {}", self.name, self.value));
    }
}
