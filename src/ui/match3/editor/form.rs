//! The level editor's form, which sets a draft's size, moves, goals, stars, captions and scene.

use std::ops::RangeInclusive;

use egui::{Align, Align2, Color32, DragValue, Layout, Sense, StrokeKind, TextEdit, Ui, Vec2, vec2};
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::draft::{LevelCaptions, LevelDraft, Rulebook};
use piecefall_rules::match3::{Goal, KIND_COUNTS, MAX_CAPTION_CHARS, MAX_MOVES, MAX_SIDE, MAX_TARGET, MIN_SIDE};

use crate::ui::match3::plaque::goal_art;
use crate::ui::match3::{Scenery, wording};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{art, card, theme, widgets};
use crate::words::tr;

const ROW_HEIGHT: f32 = 30.0;
const SCORE_STEP: u32 = 500;
const OFFERS_PER_ROW: usize = 6;
const SCENES_PER_ROW: usize = 3;

pub(super) fn show_size(ui: &mut Ui, draft: &mut LevelDraft) {
    let sides = MIN_SIDE.into()..=MAX_SIDE.into();
    if let Some(width) = named_number(ui, &tr!("board-width"), draft.width().into(), sides.clone()) {
        draft.resize(width as u8, draft.height());
    }
    if let Some(height) = named_number(ui, &tr!("board-height"), draft.height().into(), sides) {
        draft.resize(draft.width(), height as u8);
    }
}

pub(super) fn show(ui: &mut Ui, draft: &mut LevelDraft) {
    if let Some(count) = named_number(ui, &tr!("kinds"), draft.kinds().len() as u32, KIND_COUNTS) {
        draft.set_kind_count(count as usize);
    }
    if let Some(now) = draft.moves()
        && let Some(moves) = named_number(ui, &tr!("moves"), now, 1..=MAX_MOVES)
    {
        draft.set_moves(moves);
    }
    heading(ui, tr!("goals"));
    for goal in draft.goals().to_vec() {
        ui.push_id(wording::goal(goal), |ui| row(ui, |ui| show_goal(ui, goal, draft)));
    }
    show_offers(ui, draft);
    show_stars(ui, draft);
    // A Classic level can have no words, and typing some must not change its rules.
    if draft.rulebook() > Rulebook::Classic {
        show_captions(ui, &mut draft.captions);
        show_scenes(ui, draft);
    }
}

fn show_scenes(ui: &mut Ui, draft: &mut LevelDraft) {
    heading(ui, tr!("scene"));
    let size = vec2(widgets::share_of_row(ui, SCENES_PER_ROW), 38.0);
    for chapters in Chapter::ALL.chunks(SCENES_PER_ROW) {
        ui.horizontal(|ui| {
            for &chapter in chapters {
                let (id, rect) = ui.allocate_space(size);
                Scenery::of_chapter(chapter).paint_rounded(ui.painter(), rect, theme::ROUNDING);
                let is_chosen = chapter == draft.scene.unwrap_or(Scenery::OF_OWN_LEVELS);
                if is_chosen {
                    ui.painter()
                        .rect_stroke(rect, theme::ROUNDING, (2.5, theme::ACCENT), StrokeKind::Inside);
                }
                let name = format!("{}: {}", tr!("scene"), wording::chapter_title(chapter));
                if card::clickable(ui, rect, id, &name).on_hover_text(&name).clicked() {
                    // The usual scene needs no key, so the level still opens in older versions.
                    draft.scene = (chapter != Scenery::OF_OWN_LEVELS).then_some(chapter);
                }
            }
        });
    }
}

fn show_stars(ui: &mut Ui, draft: &mut LevelDraft) {
    if draft.goals().is_empty() {
        return;
    }
    let Some(moves) = draft.moves() else {
        return;
    };
    let [two, three] = draft.stars();
    heading(ui, tr!("moves-left-for-stars"));
    if let Some(two) = named_number(ui, &tr!("two-stars"), two, 0..=three) {
        draft.set_stars([two, three]);
    }
    if let Some(three) = named_number(ui, &tr!("three-stars"), three, two..=three.max(moves - 1)) {
        draft.set_stars([two, three]);
    }
}

fn show_captions(ui: &mut Ui, LevelCaptions { title, author, tip }: &mut LevelCaptions) {
    for (name, words) in [("level-title", title), ("level-author", author), ("level-tip", tip)] {
        let name = heading(ui, tr!(name));
        let field = TextEdit::singleline(words)
            .id_salt(name.id)
            .char_limit(MAX_CAPTION_CHARS);
        ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 5.0)))
            .labelled_by(name.id);
    }
}

fn heading(ui: &mut Ui, words: String) -> egui::Response {
    ui.add_space(2.0);
    ui.label(widgets::caption(words))
}

/// Lays out one row of the form, which is filled from the right.
fn row<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW_HEIGHT),
        Layout::right_to_left(Align::Center),
        contents,
    )
    .inner
}

fn paint_name(ui: &Ui, name: &str) {
    let room = ui.available_rect_before_wrap();
    widgets::paint_line(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        name,
        theme::regular(theme::BODY),
        theme::TEXT,
    );
}

fn named_number(ui: &mut Ui, name: &str, value: u32, range: RangeInclusive<u32>) -> Option<u32> {
    row(ui, |ui| {
        let changed = number(ui, name, value, range, 1);
        paint_name(ui, name);
        changed
    })
}

/// Shows a number field between minus and plus buttons. Gives the new value if the player changed it.
fn number(ui: &mut Ui, name: &str, value: u32, range: RangeInclusive<u32>, step: u32) -> Option<u32> {
    let least = *range.start();
    let most = *range.end();
    let size = vec2(2.0 * (ROW_HEIGHT + ui.spacing().item_spacing.x) + 54.0, ROW_HEIGHT);
    let controls = |ui: &mut Ui| {
        let mut changed = value;
        let button = |words, icon| {
            Button::new(tr!(words))
                .named(name)
                .icon(icon)
                .icon_only()
                .height(ROW_HEIGHT)
        };
        if ui.add(button("fewer", icon::MINUS).enabled(value > least)).clicked() {
            changed = value.saturating_sub(step).max(least);
        }
        ui.spacing_mut().button_padding.x = 2.0;
        let field = DragValue::new(&mut changed)
            .range(range)
            .speed(0.05 * step as f32)
            .update_while_editing(false);
        let field = ui.add_sized([54.0, ROW_HEIGHT], field);
        ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(name));
        if ui.add(button("more", icon::PLUS).enabled(value < most)).clicked() {
            changed = (value + step).min(most);
        }
        (changed != value).then_some(changed)
    };
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), controls)
        .inner
}

fn show_goal(ui: &mut Ui, goal: Goal, draft: &mut LevelDraft) {
    let name = wording::goal(goal);
    let remove = Button::new(tr!("drop-goal"))
        .named(&name)
        .icon(icon::CLOSE)
        .icon_only()
        .quiet();
    if ui
        .add(remove.enabled(LevelDraft::can_drop(goal)).height(ROW_HEIGHT))
        .clicked()
    {
        draft.drop_goal(goal);
    }
    let changed = match goal {
        Goal::Score(target) => number(ui, &name, target, 1..=MAX_TARGET, SCORE_STEP).map(Goal::Score),
        Goal::Collect(kind, count) => {
            number(ui, &name, count, 1..=MAX_TARGET, 1).map(|count| Goal::Collect(kind, count))
        }
        Goal::Treasure | Goal::Clear(_) => None,
    };
    if let Some(changed) = changed {
        draft.ask(changed);
    }
    let room = ui.available_rect_before_wrap();
    let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(26.0), room);
    goal_art(goal).paint(ui.painter(), picture, Color32::WHITE);
    if matches!(goal, Goal::Treasure | Goal::Clear(_)) {
        let room = room.with_min_x(picture.max.x + 6.0);
        let font = theme::regular(theme::SMALL);
        widgets::paint_line(ui.painter(), room, Align2::LEFT_CENTER, &name, font, theme::TEXT);
    }
    widgets::describe(
        &ui.interact(picture, ui.scope_id().with("goal"), Sense::hover())
            .on_hover_text(&name),
        || name.clone(),
    );
}

fn show_offers(ui: &mut Ui, draft: &mut LevelDraft) {
    let side = widgets::share_of_row(ui, OFFERS_PER_ROW);
    for goals in draft.goals_on_offer().chunks(OFFERS_PER_ROW) {
        ui.horizontal(|ui| {
            for &goal in goals {
                let (_, rect) = ui.allocate_space(Vec2::splat(side));
                let name = format!("{}: {}", tr!("add-goal"), wording::goal(goal));
                ui.painter().rect_filled(rect, 6.0, theme::WELL);
                goal_art(goal).paint(ui.painter(), rect.shrink(4.0), Color32::from_white_alpha(170));
                icon::PLUS.paint(
                    ui.painter(),
                    Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(13.0), rect),
                    theme::TEXT,
                );
                if card::clickable(ui, rect, egui::Id::unique(("offer", &name)), &name)
                    .on_hover_text(&name)
                    .clicked()
                {
                    draft.ask(goal);
                }
            }
        });
    }
}

/// Shows the moves that must be left for two stars and for three.
pub(super) fn show_star_targets(ui: &mut Ui, [two, three]: [u32; 2]) {
    const STAR: f32 = 12.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let font = theme::regular(theme::SMALL);
    let mut room = rect;
    for (stars, spare) in [(3, three), (2, two)] {
        widgets::paint_line(
            ui.painter(),
            room.with_min_x(room.max.x - 19.0),
            Align2::LEFT_CENTER,
            &spare.to_string(),
            font.clone(),
            theme::TEXT,
        );
        room.max.x -= 21.0;
        for _ in 0..stars {
            art::STAR.paint(
                ui.painter(),
                Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(STAR), room),
                Color32::WHITE,
            );
            room.max.x -= STAR;
        }
    }
    widgets::paint_line(
        ui.painter(),
        room.with_max_x(room.max.x - 4.0),
        Align2::LEFT_CENTER,
        &tr!("moves-left-for-stars"),
        font,
        theme::TEXT_QUIET,
    );
    let words = tr!("stars-need", two = two, three = three);
    widgets::describe(&response.on_hover_text(&words), || words.clone());
}
