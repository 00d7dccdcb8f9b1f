//! The slider for a puzzle's size. In Pieces it has notches at the usual numbers of pieces, to which a drag is drawn.

use egui::{Align2, Rangef, Rect, Role, Sense, Slider, Stroke, Ui, WidgetInfo, pos2, vec2};
use piecefall_model::settings::NextPuzzle;
use piecefall_rules::jigsaw::{Grid, PuzzleDesign, Style};

use super::wording::count_text;
use crate::ui::toolkit::{theme, widgets};
use crate::words::tr;

pub const HEIGHT: f32 = 50.0;
const LABEL_HEIGHT: f32 = 18.0;
const SLIDER_HEIGHT: f32 = 20.0;
const NUMBERS_HEIGHT: f32 = 18.0;
const NOTCH_COUNTS: [usize; 10] = [12, 24, 50, 100, 300, 500, 1000, 2000, 5000, 10_000];
/// These notches get their numbers first, where there is no room for all.
const FIRST_NUMBERED: [usize; 4] = [24, 100, 500, 2000];
/// How near to a notch a drag must come, in points.
const PULL: f32 = 4.0;

/// One of the usual numbers of pieces, on the slider.
#[derive(Clone, Copy)]
struct Notch {
    count: usize,
    /// The size that comes nearest to it for this picture.
    maxn: u32,
    x: f32,
}

/// Shows the slider. Returns true once a size is chosen, which for a drag is when it ends.
pub fn show(ui: &mut Ui, options: &mut NextPuzzle, picture_size: [u32; 2]) -> bool {
    let style = options.style;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = SLIDER_HEIGHT;
    ui.spacing_mut().slider_width = ui.available_width();
    let (words, label) = ui.allocate_exact_size(vec2(ui.available_width(), LABEL_HEIGHT), Sense::hover());
    let mut maxn = options.maxn();
    let slider = Slider::new(&mut maxn, 2..=style.max_maxn())
        .logarithmic(true)
        .smart_aim(false)
        .show_value(false);
    let slider = ui.add(slider).accessible_name(tr!("grid-size"));
    widgets::focus_ring(ui, &slider, theme::ROUNDING);

    let notches = notches(style, picture_size, slider.rect);
    let below = Rect::from_min_size(slider.rect.left_bottom(), vec2(slider.rect.width(), NUMBERS_HEIGHT));
    let numbers = ui.interact(below, slider.id.with("numbers"), Sense::CLICK);
    numbers.widget_info(|| WidgetInfo::labeled(Role::Button, !notches.is_empty(), tr!("usual-sizes")));
    let pointer_x = ui.input(|input| input.pointer.interact_pos()).map(|pos| pos.x);
    let distance = |notch: &Notch| pointer_x.map_or(f32::MAX, |x| (x - notch.x).abs());
    let nearest = notches
        .iter()
        .min_by(|one, other| distance(one).total_cmp(&distance(other)));
    // A tap that begins and ends within one frame is no drag to egui's slider.
    let is_tapped = slider.contains_pointer()
        && ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released());
    if let Some(x) = pointer_x.filter(|_| is_tapped) {
        maxn = maxn_at(x, style, slider.rect);
    }
    let is_pointed = is_tapped || slider.interact_pointer_pos().is_some();
    let is_number_clicked = numbers.clicked() && nearest.is_some();
    if slider.changed() || is_pointed || is_number_clicked {
        let pulling = nearest.filter(|notch| is_number_clicked || (is_pointed && distance(notch) <= PULL));
        let notch = pulling.or(notches.iter().find(|notch| notch.maxn == maxn));
        options.choose_maxn(notch.map_or(maxn, |notch| notch.maxn));
        // A notch keeps its number of pieces from photo to photo.
        options.preset = notch.map(|notch| notch.count).or(options.preset);
    }
    paint_notches(ui, &notches, slider.rect, options.maxn());

    let count = count_text(PuzzleDesign::new(style, picture_size, options.maxn()));
    let (left, right) = words.split_left_right_at_fraction(0.5);
    let painter = ui.painter();
    widgets::paint_line(
        painter,
        left,
        Align2::LEFT_CENTER,
        &tr!("grid-size"),
        theme::regular(theme::BODY),
        theme::TEXT_QUIET,
    );
    widgets::paint_line(
        painter,
        right,
        Align2::RIGHT_CENTER,
        &count,
        theme::bold(theme::BODY),
        theme::TEXT,
    );
    widgets::describe(&label, || count.clone());
    is_tapped || is_number_clicked || slider.drag_stopped() || (slider.changed() && !slider.dragged())
}

/// Where the middle of the handle can be. egui makes its radius two fifths of the slider's height.
fn travel(slider: Rect) -> Rangef {
    slider.x_range().shrink(0.4 * slider.height())
}

fn maxn_at(x: f32, style: Style, slider: Rect) -> u32 {
    let share = egui::remap_clamp(x, travel(slider), 0.0..=1.0);
    (2.0 * (style.max_maxn() as f32 / 2.0).powf(share)).round() as u32
}

fn notches(style: Style, picture_size: [u32; 2], slider: Rect) -> Vec<Notch> {
    if style == Style::Tiles {
        return Vec::new();
    }
    let most = style.max_maxn();
    let travel = travel(slider);
    let notch = |count| {
        let maxn = Grid::maxn_for(count, picture_size, most);
        let share = (maxn as f32 / 2.0).log(most as f32 / 2.0);
        Notch {
            count,
            maxn,
            x: travel.min + share * travel.span(),
        }
    };
    let mut notches = NOTCH_COUNTS.map(notch).to_vec();
    notches.dedup_by_key(|notch| notch.maxn);
    notches
}

/// Paints a mark under each notch, and the numbers of as many as there is room for.
fn paint_notches(ui: &Ui, notches: &[Notch], slider: Rect, chosen: u32) {
    let painter = ui.painter();
    let ink = |notch: &Notch| {
        if notch.maxn == chosen {
            theme::ACCENT_HOVERED
        } else {
            theme::TEXT_QUIET
        }
    };
    let mut by_rank = notches.to_vec();
    by_rank.sort_by_key(|notch| !FIRST_NUMBERED.contains(&notch.count));
    let mut taken: Vec<Rect> = Vec::new();
    for notch in &by_rank {
        painter.vline(
            notch.x,
            slider.max.y - 2.0..=slider.max.y + 1.0,
            Stroke::new(1.0, ink(notch)),
        );
        let number = painter.layout_no_wrap(notch.count.to_string(), theme::regular(10.5), ink(notch));
        let rect = Align2::CENTER_TOP.anchor_size(pos2(notch.x, slider.max.y), number.size());
        if rect.max.x <= slider.max.x && taken.iter().all(|other| !other.expand(4.0).intersects(rect)) {
            taken.push(rect);
            painter.galley(rect.min, number, ink(notch));
        }
    }
}
