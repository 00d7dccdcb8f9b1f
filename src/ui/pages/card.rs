//! The grid of picture cards that the gallery and the shelf share.

use egui::{Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::ui::{theme, widgets};

const GAP: f32 = 12.0;

/// Lays out `count` cards, and calls `show` only for those in view and the rows next to them,
/// so that thousands cost no more than a screenful.
pub(super) fn grid(
    ui: &mut Ui,
    count: usize,
    min_width: f32,
    height: impl Fn(f32) -> f32,
    mut show: impl FnMut(&mut Ui, usize, Rect),
) {
    let columns = (((ui.available_width() + GAP) / (min_width + GAP)) as usize).max(1);
    let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
    let (size, rows) = (vec2(width, height(width).round()), count.div_ceil(columns));
    let pitch = size + vec2(GAP, GAP);
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), rows as f32 * pitch.y), Sense::hover());
    let row_at = |y: f32| (((y - whole.min.y) / pitch.y).max(0.0) as usize).min(rows);
    let visible = ui.clip_rect().expand(pitch.y);
    for index in row_at(visible.min.y) * columns..((row_at(visible.max.y) + 1) * columns).min(count) {
        show(
            ui,
            index,
            Rect::from_min_size(whole.min + pitch * vec2((index % columns) as f32, (index / columns) as f32), size),
        );
    }
}

/// Makes something that is already painted into a button.
pub(super) fn clickable(ui: &Ui, rect: Rect, id: Id, label: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    if response.hovered() {
        ui.painter().rect_stroke(rect, theme::ROUNDING, Stroke::new(2.0, theme::TEXT_QUIET), StrokeKind::Inside);
    }
    widgets::focus_ring(ui, &response, theme::ROUNDING);
    response
}
