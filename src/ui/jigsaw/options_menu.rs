//! The Options menu, which holds the rarer choices about a puzzle: its cut, rotation, frame, Fuse, mystery and crop.

use std::sync::LazyLock;

use egui::{
    Align2, Checkbox, Popup, PopupCloseBehavior, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::settings::NextPuzzle;
use piecefall_rules::jigsaw::pieces::{Cut, Pattern, PieceId};
use piecefall_rules::jigsaw::{Grid, Style};

use super::PuzzleInfo;
use super::wording::cut_name;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link, theme, widgets};
use crate::words::tr;

const CARD: Vec2 = vec2(84.0, 78.0);
const CARDS_IN_ROW: usize = 3;
/// This seed gives typical pieces, and a figure that is easy to recognise when small.
const SAMPLE_SEED: u64 = 1;

static SAMPLES: LazyLock<[Vec<Pos2>; Pattern::ALL.len()]> = LazyLock::new(|| Pattern::ALL.map(sample));

/// The outline that stands for a pattern. It is that of a small puzzle's figure, if it has one, or else of its middle
/// piece.
fn sample(pattern: Pattern) -> Vec<Pos2> {
    let cut = Cut::new(pattern, Grid { cols: 5, rows: 5 }, [500, 500], SAMPLE_SEED);
    let off_centre = |&piece: &PieceId| (cut.centre(piece) - cut.frame().centre()).length();
    let figure = cut.pieces().find(|&piece| cut.figure(piece).is_some());
    let middle = cut
        .pieces()
        .min_by(|one, other| off_centre(one).total_cmp(&off_centre(other)));
    let outline = figure.or(middle).map(|piece| cut.outline(piece, 2)).unwrap_or_default();
    outline.into_iter().map(|point| pos2(point.x, point.y)).collect()
}

/// Shows the button that opens the menu. Returns true if the player changed any option.
pub(super) fn show(ui: &mut Ui, options: &mut NextPuzzle, info: Option<PuzzleInfo>, scene: &mut Scene) -> bool {
    let button = ui.add(Button::new(tr!("puzzle-options")).width(ui.available_width()));
    let before = options.clone();
    Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .gap(4.0)
        .show(|ui| show_menu(ui, options, info, scene));
    *options != before
}

fn show_menu(ui: &mut Ui, options: &mut NextPuzzle, info: Option<PuzzleInfo>, scene: &mut Scene) {
    let origin = info.map(|info| info.origin);
    ui.spacing_mut().item_spacing = Vec2::splat(4.0);
    ui.set_width(CARDS_IN_ROW as f32 * (CARD.x + 4.0) - 4.0);
    if origin.is_some_and(|origin| origin.day.is_some()) {
        ui.label(widgets::caption(tr!("about-daily-options")));
    }
    match options.style {
        Style::Tiles => {
            ui.checkbox(&mut options.fuse, tr!("fuse"));
            ui.label(widgets::caption(tr!("about-fusing")));
        }
        Style::Pieces => {
            show_cuts(ui, &mut options.cut);
            ui.add_space(4.0);
            ui.checkbox(&mut options.rotation, tr!("rotation"));
            ui.checkbox(&mut options.frame, tr!("frame"));
        }
    }
    show_mystery(ui, &mut options.mystery, origin);
    ui.add_space(4.0);
    let crop = Button::of(page_link::CROP).enabled(info.is_some_and(|info| !info.is_hidden()));
    let greeting = origin
        .is_some_and(PuzzleOrigin::is_gift)
        .then(|| Button::of(page_link::GREETING));
    for button in std::iter::once(crop).chain(greeting) {
        if button.width(ui.available_width()).show(ui, scene).clicked() {
            ui.close();
        }
    }
}

fn show_cuts(ui: &mut Ui, chosen: &mut Pattern) {
    for row in Pattern::ALL.chunks(CARDS_IN_ROW) {
        ui.horizontal(|ui| {
            for &pattern in row {
                if show_card(ui, pattern, pattern == *chosen).clicked() {
                    *chosen = pattern;
                    ui.close();
                }
            }
        });
    }
}

/// Shows the Mystery checkbox. It is disabled for a gift, because the gift's
/// maker decides whether it is a mystery.
fn show_mystery(ui: &mut Ui, setting: &mut bool, origin: Option<&PuzzleOrigin>) {
    let response = match origin.filter(|origin| origin.is_gift()) {
        Some(gift) => ui.add_enabled(false, Checkbox::new(&mut gift.is_mystery.clone(), tr!("mystery"))),
        None => ui.checkbox(setting, tr!("mystery")),
    };
    response.on_hover_text(tr!("about-mystery"));
}

fn show_card(ui: &mut Ui, pattern: Pattern, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: Some(is_on),
        ..WidgetInfo::labeled(Role::Button, true, cut_name(pattern))
    });
    let fill = if is_on || response.hovered() {
        theme::CONTROL_HOVERED
    } else {
        theme::WELL
    };
    ui.painter().rect_filled(rect, theme::ROUNDING, fill);
    let ink = if is_on { theme::ACCENT_HOVERED } else { theme::TEXT };
    let (picture, words) = rect.shrink(4.0).split_top_bottom_at_y(rect.max.y - 21.0);
    paint_sample(ui, picture, pattern, Stroke::new(1.5, ink));
    widgets::paint_line(
        ui.painter(),
        words,
        Align2::CENTER_BOTTOM,
        &cut_name(pattern),
        theme::regular(theme::SMALL),
        ink,
    );
    widgets::focus_ring(ui, &response, theme::ROUNDING);
    response
}

fn paint_sample(ui: &Ui, room: Rect, pattern: Pattern, stroke: Stroke) {
    ui.painter()
        .add(Shape::closed_line(fitted(&SAMPLES[pattern as usize], room), stroke));
}

/// Scales an outline to fit `room`. A piece with no knobs stays as small as the body of one that has them.
fn fitted(outline: &[Pos2], room: Rect) -> Vec<Pos2> {
    let bounds = Rect::from_points(outline);
    let scale = (room.size() / bounds.size().max(Vec2::splat(1.35))).min_elem();
    outline
        .iter()
        .map(|&point| room.center() + (point - bounds.center()) * scale)
        .collect()
}
