//! Choosing a cut, from a row that shows a real piece of each.

use std::sync::LazyLock;

use egui::{Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::rules::jigsaw::Grid;
use crate::rules::jigsaw::pieces::{Cut, Pattern, PieceId};
use crate::ui::{theme, widgets};
use crate::words::tr;

const HEIGHT: f32 = 36.0;
const PADDING: f32 = 4.0;
/// Its pieces are typical, and its figure is easily known when small.
const SAMPLE_SEED: u64 = 1;

static SAMPLES: LazyLock<[Vec<Pos2>; Pattern::ALL.len()]> = LazyLock::new(|| Pattern::ALL.map(sample));

/// The outline of a piece from the middle of a small puzzle, or of its figure.
fn sample(pattern: Pattern) -> Vec<Pos2> {
    let cut = Cut::new(pattern, Grid { cols: 5, rows: 5 }, [500, 500], SAMPLE_SEED);
    let off_centre = |&piece: &PieceId| (cut.centre(piece) - cut.frame().centre()).length();
    let figure = cut.pieces().find(|&piece| cut.figure(piece).is_some());
    let middle = cut.pieces().min_by(|one, other| off_centre(one).total_cmp(&off_centre(other)));
    let outline = figure.or(middle).map(|piece| cut.outline(piece, 2)).unwrap_or_default();
    outline.into_iter().map(|point| pos2(point.x, point.y)).collect()
}

pub fn name(pattern: Pattern) -> String {
    tr!(match pattern {
        Pattern::Classic => "cut-classic",
        Pattern::Plain => "cut-plain",
        Pattern::Hex => "cut-hex",
        Pattern::Cairo => "cut-cairo",
        Pattern::Irregular => "cut-irregular",
        Pattern::Whimsy => "cut-whimsy",
    })
}

/// True if another was chosen.
pub fn show(ui: &mut Ui, chosen: &mut Pattern) -> bool {
    let before = *chosen;
    let (row, whole) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    ui.painter().rect_filled(row, theme::ROUNDING, theme::WELL);
    let size = vec2(row.width() / Pattern::ALL.len() as f32, HEIGHT);
    for (nth, (pattern, outline)) in Pattern::ALL.into_iter().zip(&*SAMPLES).enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(size.x * nth as f32, 0.0), size);
        let (response, is_on) = (ui.interact(rect, whole.id.with(pattern), Sense::click()), pattern == before);
        let label = || tr!("cut-named", name = name(pattern));
        response
            .widget_info(|| WidgetInfo { selected: Some(is_on), ..WidgetInfo::labeled(Role::Button, true, label()) });
        if is_on || response.hovered() {
            let fill = if is_on { theme::CONTROL_HOVERED } else { theme::CONTROL };
            ui.painter().rect_filled(rect, theme::ROUNDING, fill);
        }
        let ink = if is_on { theme::ACCENT_HOVERED } else { theme::TEXT_QUIET };
        ui.painter().add(Shape::closed_line(fitted(outline, rect.shrink(PADDING)), Stroke::new(1.2, ink)));
        widgets::focus_ring(ui, &response, theme::ROUNDING);
        if response.clicked() {
            *chosen = pattern;
        }
        response.on_hover_ui(|ui| {
            ui.label(label());
        });
    }
    *chosen != before
}

/// A piece with no knobs stays as small as the body of one that has them.
fn fitted(outline: &[Pos2], room: Rect) -> Vec<Pos2> {
    let bounds = Rect::from_points(outline);
    let scale = (room.size() / bounds.size().max(Vec2::splat(1.35))).min_elem();
    outline.iter().map(|&point| room.center() + (point - bounds.center()) * scale).collect()
}
