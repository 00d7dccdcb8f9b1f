//! The start buttons: large cards with a picture that lead straight into a game, such as today's jigsaw.

use egui::{Align2, Color32, Id, Painter, Rect, Sense, Shadow, StrokeKind, Ui, Vec2, vec2};
use piecefall_model::catalog::{GameKind, ShelfEntry};
use piecefall_model::settings::Tab;
use piecefall_rules::match3;
use piecefall_rules::match3::Mode;

use crate::ui::jigsaw;
use crate::ui::jigsaw::command::{Pick, PuzzleRequest};
use crate::ui::match3::command::LevelRequest;
use crate::ui::match3::wording;
use crate::ui::pages::frame::PageData;
use crate::ui::pages::frame::request::ShelfRequest;
use crate::ui::pages::{own_levels, shelf};
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::thumbnails::ThumbnailOf;
use crate::ui::toolkit::{Scene, art, card, theme, thumbnails, widgets};
use crate::words::{self, sentences, tr};

pub const WORDS_HEIGHT: f32 = 68.0;
const SHADOW: Shadow = Shadow {
    offset: [0, 4],
    blur: 14,
    spread: 0,
    color: Color32::from_black_alpha(90),
};

/// The words on one start button, and the request that a click on it makes.
struct StartButton {
    title: String,
    lines: [String; 2],
    request: Request,
}

impl StartButton {
    /// Shows the words, and handles a click. The top of `rect` is left for the picture, which the caller paints first.
    fn show(self, ui: &Ui, rect: Rect, scene: &mut Scene) {
        let words = rect.with_min_y(rect.max.y - WORDS_HEIGHT).shrink2(vec2(10.0, 6.0));
        let [first, second] = &self.lines;
        for (text, align, font, ink) in [
            (&self.title, Align2::LEFT_TOP, theme::bold(15.5), theme::TEXT),
            (
                first,
                Align2::LEFT_CENTER,
                theme::regular(theme::SMALL),
                theme::TEXT_QUIET,
            ),
            (
                second,
                Align2::LEFT_BOTTOM,
                theme::regular(theme::SMALL),
                theme::TEXT_QUIET,
            ),
        ] {
            let room = if align == Align2::LEFT_CENTER {
                words.translate(vec2(0.0, 2.5))
            } else {
                words
            };
            widgets::paint_line(ui.painter(), room, align, text, font, ink);
        }
        let id = ui.scope_id().with(Id::unique(&self.title));
        widgets::describe(&ui.interact(words, id.with("lines"), Sense::hover()), || {
            sentences(&self.lines)
        });
        let start_button = card::clickable(ui, rect, id, &self.title);
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_description(sentences(&self.lines)));
        if start_button.clicked() {
            scene.request(self.request);
        }
    }
}

/// Paints the card, and gives the room for its picture.
fn paint_card(painter: &Painter, rect: Rect) -> Rect {
    painter.add(SHADOW.as_shape(rect, theme::ROUNDING));
    painter.rect(
        rect,
        theme::ROUNDING,
        theme::PANEL,
        (1.0, theme::BOARD_RIM),
        StrokeKind::Outside,
    );
    rect.with_max_y(rect.max.y - WORDS_HEIGHT)
}

/// Paints two rows of a match-3 board, whose tiles differ with the seed.
pub(super) fn paint_tiles(painter: &Painter, rect: Rect, seed: usize) {
    painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
    let side = (rect.width() / 4.3).min(rect.height() / 2.3).floor();
    let corner = rect.center() - vec2(2.0, 1.0) * side;
    for nth in 0..8 {
        let cell = Rect::from_min_size(
            corner + vec2((nth % 4) as f32, (nth / 4) as f32) * side,
            Vec2::splat(side),
        );
        painter.rect_filled(cell.shrink(1.0), 4.0, theme::CELLS[(nth + nth / 4) % 2]);
        let kind = match3::Kind::ALL[(seed + nth * 5 + nth / 4) % match3::Kind::ALL.len()];
        art::of_kind(kind).paint(painter, cell.shrink(3.0), Color32::WHITE);
    }
}

/// The saved game that the tab which was last open will show.
fn last_played<'a>(data: &PageData<'a>, scene: &Scene) -> Option<&'a ShelfEntry> {
    let is_it = |entry: &&ShelfEntry| match &entry.kind {
        GameKind::Match3(_) if scene.settings.last_visit.draft.is_some() => false,
        GameKind::Match3(mode) => {
            scene.settings.last_visit.tab == Tab::Match3 && *mode == scene.settings.last_visit.match3_mode
        }
        GameKind::Jigsaw { .. } | GameKind::Unknown => scene.settings.last_visit.tab == Tab::Jigsaw,
    };
    data.catalog.latest.iter().find(is_it)
}

/// The last puzzle that is under way, if the Jigsaw tab would otherwise show a puzzle that is solved, or was merely
/// opened.
fn left_unfinished<'a>(data: &PageData<'a>, scene: &Scene) -> Option<&'a ShelfEntry> {
    let has_nothing_to_continue =
        last_played(data, scene).is_some_and(|entry| !entry.summary.is_shelved || entry.summary.is_finished);
    if scene.settings.last_visit.tab == Tab::Jigsaw && has_nothing_to_continue {
        data.catalog.shelf.unfinished.first()
    } else {
        None
    }
}

pub fn can_continue(data: &PageData, scene: &Scene) -> bool {
    data.catalog.has_played || scene.settings.last_visit.draft.is_some()
}

/// The request that the Continue button makes.
pub fn continue_request(data: &PageData, scene: &Scene) -> Request {
    left_unfinished(data, scene).map_or(AppCommand::Continue.into(), |entry| {
        ShelfRequest::Resume(entry.id).into()
    })
}

/// Shows the Continue button.
pub fn continue_button(ui: &Ui, rect: Rect, data: &mut PageData, scene: &mut Scene) {
    let picture = paint_card(ui.painter(), rect);
    let entry = left_unfinished(data, scene).or(last_played(data, scene));
    match entry {
        Some(puzzle) if puzzle.origin().is_some() => data.paint_puzzle(ui.painter(), picture, puzzle),
        Some(game) => data.paint_board(ui.painter(), picture, game),
        None => paint_tiles(ui.painter(), picture, 0),
    }
    let lines = match entry {
        Some(entry) => [shelf::title(entry, data.catalog), shelf::progress_so_far(entry)],
        None if scene.settings.last_visit.tab == Tab::Match3 => {
            let draft = scene.settings.last_visit.draft.as_ref();
            match draft.and_then(|key| data.catalog.own_level(key)) {
                Some(level) => [own_levels::title(level), tr!("level-editor")],
                None => [
                    wording::mode_detail(&scene.settings.last_visit.match3_mode),
                    String::new(),
                ],
            }
        }
        None => [tr!("tab-jigsaw"), String::new()],
    };
    StartButton {
        title: tr!("continue"),
        lines,
        request: continue_request(data, scene),
    }
    .show(ui, rect, scene);
    ui.painter()
        .rect_stroke(rect, theme::ROUNDING, (2.0, theme::ACCENT), StrokeKind::Outside);
}

pub fn streak_text(data: &PageData, scene: &Scene) -> String {
    match data.catalog.records.streak(scene.today) {
        ..2 => String::new(),
        days => tr!("streak", count = days),
    }
}

pub fn todays_jigsaw(ui: &Ui, rect: Rect, data: &mut PageData, scene: &mut Scene) {
    let picture = paint_card(ui.painter(), rect);
    let today = scene.today;
    let catalog = data.catalog;
    let entry = catalog.jigsaw_of(today);
    match (entry, data.today) {
        (Some(entry), _) => data.paint_puzzle(ui.painter(), picture, entry),
        _ if scene.settings.daily_puzzle.mystery => thumbnails::paint_mystery(ui.painter(), picture),
        (None, Some(choice)) => {
            _ = data.paint_thumbnail(ui.painter(), picture, ThumbnailOf::Source(choice.source.clone()));
        }
        (None, None) => _ = ui.painter().rect_filled(picture, theme::ROUNDING, theme::WELL),
    }
    let first = match (entry, data.today.and_then(|choice| choice.taken)) {
        _ if catalog.records.jigsaw_of(today).is_some() => {
            card::paint_solved(ui.painter(), picture);
            tr!("mark-solved")
        }
        (Some(entry), _) => shelf::progress_so_far(entry),
        (None, Some(taken)) => jigsaw::taken_text(taken, today),
        (None, None) => words::date(today),
    };
    let request = PuzzleRequest::Choose(Pick::OfDay(today)).into();
    StartButton {
        title: tr!("todays-jigsaw"),
        lines: [first, streak_text(data, scene)],
        request,
    }
    .show(ui, rect, scene);
}

pub fn todays_level(ui: &Ui, rect: Rect, data: &PageData, scene: &mut Scene) {
    let picture = paint_card(ui.painter(), rect);
    let mode = Mode::Daily(scene.today);
    paint_tiles(ui.painter(), picture, scene.today.day_of_year().unsigned_abs().into());
    let stars = data.catalog.records.wins(&mode).map(|wins| wins.stars);
    if stars.is_some() {
        card::paint_solved(ui.painter(), picture);
    }
    let lines = [
        words::date(scene.today),
        stars
            .map(|won| tr!("stars-won", won = won, count = 3))
            .unwrap_or_default(),
    ];
    StartButton {
        title: tr!("todays-level"),
        lines,
        request: LevelRequest::PlayMode(mode).into(),
    }
    .show(ui, rect, scene);
}

pub fn quest(ui: &Ui, rect: Rect, data: &PageData, scene: &mut Scene) {
    let picture = paint_card(ui.painter(), rect);
    let records = &data.catalog.records;
    let painter = ui.painter();
    let side = (0.56 * picture.height()).round();
    painter.rect_filled(picture, theme::ROUNDING, theme::WELL);
    let around = |shift: Vec2, side: f32| Rect::from_center_size(picture.center() + shift, Vec2::splat(side.round()));
    art::GLOW.paint_moving(
        painter,
        256.0,
        around(Vec2::ZERO, picture.height()),
        0.0,
        theme::ACCENT.gamma_multiply(0.5),
    );
    for (across, down, size) in [(-0.82, 0.18, 0.7), (0.82, 0.18, 0.7), (0.0, -0.08, 1.1)] {
        art::STAR.paint(painter, around(vec2(across, down) * side, size * side), Color32::WHITE);
    }
    let mode = Mode::from(records.next_level());
    let lines = [wording::mode_detail(&mode), wording::quest_stars(records)];
    StartButton {
        title: tr!("quest"),
        lines,
        request: LevelRequest::PlayMode(mode).into(),
    }
    .show(ui, rect, scene);
}
