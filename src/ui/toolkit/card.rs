//! The grid of picture cards that the gallery and the shelf share.

use std::ops::Range;

use egui::{Id, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{theme, widgets};
use crate::words::tr;

const GAP: f32 = 12.0;

/// The columns and the size of the cards that fill some width.
#[derive(Clone, Copy)]
pub struct CardGrid {
    pub columns: usize,
    size: Vec2,
}

impl CardGrid {
    /// `height` gives a card's height from its width.
    pub fn new(room: f32, min_width: f32, height: impl Fn(f32) -> f32) -> Self {
        let columns = (((room + GAP) / (min_width + GAP)) as usize).max(1);
        let width = ((room + GAP) / columns as f32 - GAP).floor();
        Self {
            columns,
            size: vec2(width, height(width).round()),
        }
    }

    /// The height of `count` cards.
    pub fn height(self, count: usize) -> f32 {
        count.div_ceil(self.columns) as f32 * (self.size.y + GAP)
    }

    /// The index and the place of each card that is `visible` or in a row next to those, so that thousands cost no
    /// more than a screenful.
    pub fn in_view(self, visible: Rect, whole: Rect, count: usize) -> impl Iterator<Item = (usize, Rect)> {
        let Self { columns, size } = self;
        let pitch = size + vec2(GAP, GAP);
        let rows = rows_within(visible.expand(pitch.y), whole, pitch.y, count.div_ceil(columns));
        (rows.start * columns..(rows.end * columns).min(count)).map(move |index| {
            let corner = whole.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            (index, Rect::from_min_size(corner, size))
        })
    }
}

/// Lays out `count` cards, and calls `show` for those in view.
pub fn grid(
    ui: &mut Ui,
    count: usize,
    min_width: f32,
    height: impl Fn(f32) -> f32,
    mut show: impl FnMut(&mut Ui, usize, Rect),
) {
    let grid = CardGrid::new(ui.available_width(), min_width, height);
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), grid.height(count)), Sense::hover());
    for (index, rect) in grid.in_view(ui.clip_rect(), whole, count) {
        show(ui, index, rect);
    }
}

/// Which of the rows that fill `whole` from its top can be seen in `visible`.
pub fn rows_within(visible: Rect, whole: Rect, row_height: f32, rows: usize) -> Range<usize> {
    let rows_above = |y: f32| ((y - whole.min.y) / row_height).clamp(0.0, rows as f32);
    rows_above(visible.min.y) as usize..rows_above(visible.max.y).ceil() as usize
}

/// Makes something that is already painted into a button.
pub fn clickable(ui: &Ui, rect: Rect, id: Id, label: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    if response.hovered() {
        ui.painter().rect_stroke(
            rect,
            theme::ROUNDING,
            Stroke::new(2.0, theme::TEXT_QUIET),
            StrokeKind::Inside,
        );
    }
    widgets::focus_ring(ui, &response, theme::ROUNDING);
    response
}

fn badge(picture: Rect) -> Rect {
    Rect::from_min_size(picture.min + vec2(5.0, 5.0), vec2(22.0, 22.0))
}

pub fn paint_solved(painter: &Painter, picture: Rect) {
    painter.circle(
        badge(picture).center(),
        11.0,
        theme::SOLVED,
        Stroke::new(1.5, theme::WELL),
    );
    icon::CHECK.paint(painter, badge(picture).shrink(4.0), theme::WELL);
}

pub fn paint_under_way(painter: &Painter, picture: Rect) {
    painter.circle(
        badge(picture).center(),
        11.0,
        theme::ACCENT,
        Stroke::new(1.5, theme::WELL),
    );
    icon::JIGSAW.paint(painter, badge(picture).shrink(4.0), theme::WELL);
}

/// Fills a card's row of buttons with Delete and Keep. Once one is clicked, returns whether it was Delete. Keep lies
/// where the bin was, so a double click deletes nothing.
pub fn ask_to_delete(ui: &mut Ui, takes_focus: bool) -> Option<bool> {
    let width = widgets::share_of_row(ui, 2);
    let delete = ui.add(Button::new(tr!("delete")).icon(icon::TRASH).width(width));
    let keep = ui.add(Button::new(tr!("keep")).primary(true).width(width));
    if takes_focus {
        keep.request_focus();
    }
    (delete.clicked() || keep.clicked()).then_some(delete.clicked())
}
