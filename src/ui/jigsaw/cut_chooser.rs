//! The menu in which the player chooses a cut pattern and the options to play it with. It shows a real piece of each
//! pattern.

use std::sync::LazyLock;

use egui::{
    Align2, Checkbox, Popup, PopupCloseBehavior, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::settings::NextPuzzle;
use piecefall_rules::jigsaw::Grid;
use piecefall_rules::jigsaw::pieces::{Cut, Pattern, PieceId};

use crate::ui::toolkit::{theme, widgets};
use crate::words::tr;

const CARD: Vec2 = vec2(84.0, 78.0);
const CARDS_IN_ROW: usize = 3;
const BUTTON_HEIGHT: f32 = 28.0;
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

pub fn name(pattern: Pattern) -> String {
    tr!(&format!("cut-{}", pattern.name()))
}

/// Shows the button that opens the menu of cuts. Returns true if the player changed any option.
pub fn show(ui: &mut Ui, options: &mut NextPuzzle, origin: Option<&PuzzleOrigin>) -> bool {
    let (rect, button) = ui.allocate_exact_size(vec2(ui.available_width(), BUTTON_HEIGHT), Sense::click());
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("cut-named", name = name(options.cut))));
    ui.painter().rect_filled(
        rect,
        6.0,
        if button.hovered() {
            theme::BOARD_RIM
        } else {
            theme::CONTROL_HOVERED
        },
    );
    let (picture, words) = rect.shrink2(vec2(4.0, 2.0)).split_left_right_at_x(rect.min.x + 31.0);
    paint_sample(ui, picture, options.cut, Stroke::new(1.2, theme::ACCENT_HOVERED));
    let words = words.with_min_x(words.min.x + 6.0);
    let font = theme::regular(theme::BODY);
    widgets::paint_line(
        ui.painter(),
        words,
        Align2::LEFT_CENTER,
        &name(options.cut),
        font,
        theme::TEXT,
    );
    widgets::focus_ring(ui, &button, 6.0);
    let menu = Popup::from_toggle_button_response(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    menu.gap(4.0)
        .show(|ui| show_menu(ui, options, origin))
        .is_some_and(|menu| menu.inner)
}

fn show_menu(ui: &mut Ui, options: &mut NextPuzzle, origin: Option<&PuzzleOrigin>) -> bool {
    let before = options.cut;
    ui.spacing_mut().item_spacing = Vec2::splat(4.0);
    for row in Pattern::ALL.chunks(CARDS_IN_ROW) {
        ui.horizontal(|ui| {
            for &pattern in row {
                if show_card(ui, pattern, pattern == before).clicked() {
                    options.cut = pattern;
                    ui.close();
                }
            }
        });
    }
    ui.add_space(4.0);
    let rotation = ui.checkbox(&mut options.rotation, tr!("rotation"));
    let frame = ui.checkbox(&mut options.frame, tr!("frame"));
    let has_mystery_changed = show_mystery(ui, &mut options.mystery, origin);
    options.cut != before || rotation.changed() || frame.changed() || has_mystery_changed
}

/// Shows the Mystery checkbox, and returns true if the player changed it. It is disabled for a gift, because the gift's
/// maker decides whether it is a mystery.
pub fn show_mystery(ui: &mut Ui, setting: &mut bool, origin: Option<&PuzzleOrigin>) -> bool {
    let response = match origin.filter(|origin| origin.is_gift()) {
        Some(gift) => ui.add_enabled(false, Checkbox::new(&mut gift.is_mystery.clone(), tr!("mystery"))),
        None => ui.checkbox(setting, tr!("mystery")),
    };
    response.on_hover_text(tr!("about-mystery")).changed()
}

fn show_card(ui: &mut Ui, pattern: Pattern, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: Some(is_on),
        ..WidgetInfo::labeled(Role::Button, true, name(pattern))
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
        &name(pattern),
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
