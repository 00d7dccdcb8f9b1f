//! The shelf page, which lists the saved games: puzzles in progress, finished puzzles and unfinished match-3 games.

mod search;

use egui::{Align, Align2, Layout, Painter, Rect, Ui, UiBuilder, vec2};
use piecefall_model::catalog::{Catalog, GameKind, ShelfEntry};
use piecefall_model::clock;
use piecefall_model::summary::GameId;
use piecefall_rules::match3::Mode;
use search::ShelfSearch;

use crate::ui::jigsaw;
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::match3::wording;
use crate::ui::pages::frame::request::ShelfRequest;
use crate::ui::pages::frame::{LARGE, Page, PageBody, PageData, scrolled, section};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, page_link, renaming, theme, widgets};
use crate::words::{self, sentences, tr};

const CARD_WIDTH: f32 = 210.0;
/// The height of a card's picture, as a share of its width.
const PICTURE_SHARE: f32 = 0.55;
const WORDS_HEIGHT: f32 = 136.0;

pub static PAGE: Page = Page {
    link: page_link::SHELF,
    size: LARGE,
    hides_game: true,
    open: |_, _| Some(Box::new(ShelfPage::default())),
};

/// The state of the open shelf page.
#[derive(Default)]
struct ShelfPage {
    search_state: ShelfSearch,
    cards: ShelfCards,
}

/// Shows the card of each saved game, and remembers which card is asking about deletion.
#[derive(Default)]
struct ShelfCards {
    /// The game that the player is being asked whether to delete.
    to_delete: Option<GameId>,
    /// True when that question has just appeared, so that its safe answer takes the focus.
    has_just_asked: bool,
}

impl PageBody for ShelfPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let catalog = data.catalog;
        let quiet = |words| widgets::text(words, theme::regular(theme::BODY), theme::TEXT_QUIET);
        let sections = search::sections(&catalog.shelf);
        if sections.iter().all(|entries| entries.is_empty()) {
            ui.label(quiet(tr!("shelf-is-empty")));
            return;
        }
        ui.horizontal(|ui| self.search_state.show_controls(ui));
        let found = self.search_state.found(catalog);
        if found.iter().all(Vec::is_empty) {
            ui.label(quiet(tr!("nothing-found")));
        }
        scrolled(ui, |ui| {
            let titles = ["in-progress", "finished", "tab-match3"];
            for ((title, entries), found) in titles.into_iter().zip(sections).zip(found) {
                if found.is_empty() {
                    continue;
                }
                section(ui, tr!(title));
                card::grid(
                    ui,
                    found.len(),
                    CARD_WIDTH,
                    |width| width * PICTURE_SHARE + WORDS_HEIGHT,
                    |ui, index, rect| {
                        self.cards.show(ui, rect, &entries[found[index]], data, scene);
                    },
                );
            }
        });
    }
}

pub fn title(entry: &ShelfEntry, catalog: &Catalog) -> String {
    match &entry.kind {
        GameKind::Match3(mode) => wording::mode_title(mode, &entry.title),
        GameKind::Jigsaw { photo, .. } => jigsaw::title(&entry.title, catalog.hides_photo(photo)),
        GameKind::Unknown => jigsaw::title(&entry.title, false),
    }
}

/// How far a game has got, in words: the score and moves of a match-3 game, or the progress and time of a puzzle.
pub fn progress_so_far(ShelfEntry { kind, summary, .. }: &ShelfEntry) -> String {
    match kind {
        GameKind::Match3(Mode::Duel(_)) => format!("{} {}", tr!("moves"), summary.moves),
        GameKind::Match3(_) => format!(
            "{} {} · {} {}",
            tr!("score"),
            summary.score,
            tr!("moves"),
            summary.moves
        ),
        _ => format!(
            "{} · {}",
            widgets::percent_text(summary.progress),
            widgets::clock_text(summary.elapsed)
        ),
    }
}

/// The three lines under a card's title: the game's size or mode, how far it has got, and its date.
fn lines(entry: &ShelfEntry) -> [String; 3] {
    let size = match &entry.kind {
        GameKind::Match3(mode) => wording::mode_detail(mode),
        GameKind::Jigsaw { design, .. } => jigsaw::size_text(*design),
        GameKind::Unknown => String::new(),
    };
    let date = match entry.origin().and_then(|origin| origin.day) {
        Some(day) => tr!("jigsaw-of-day", date = words::date(day)),
        None => words::date(clock::day_of(entry.summary.played_at)),
    };
    [size, progress_so_far(entry), date]
}

fn paint_picture(painter: &Painter, rect: Rect, entry: &ShelfEntry, data: &mut PageData) {
    if let GameKind::Match3(_) = entry.kind {
        data.paint_board(painter, rect, entry);
    } else if entry.origin().is_some() {
        data.paint_puzzle(painter, rect, entry);
        widgets::paint_meter(painter, rect.with_min_y(rect.max.y - 5.0), entry.summary.progress);
    }
}

impl ShelfCards {
    fn show(&mut self, ui: &mut Ui, rect: Rect, entry: &ShelfEntry, data: &mut PageData, scene: &mut Scene) {
        let (picture, words) = rect.split_top_bottom_at_y(rect.max.y - WORDS_HEIGHT);
        let words = words.shrink(9.0);
        let is_doomed = self.to_delete == Some(entry.id);
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
        paint_picture(ui.painter(), picture, entry, data);
        let title = title(entry, data.catalog);
        let [size, progress_so_far, date] = lines(entry);
        let (last, ink) = if is_doomed {
            (tr!("delete-question"), theme::URGENT)
        } else {
            (date, theme::TEXT_QUIET)
        };
        for (text, y, ink) in [
            (&size, 21.0, theme::TEXT_QUIET),
            (&progress_so_far, 39.0, theme::TEXT_QUIET),
            (&last, 57.0, ink),
        ] {
            let font = theme::regular(theme::SMALL);
            widgets::paint_line(
                ui.painter(),
                words.with_min_y(words.min.y + y),
                Align2::LEFT_TOP,
                text,
                font,
                ink,
            );
        }
        let id = egui::Id::unique(("shelf", entry.id, is_doomed));
        if card::clickable(
            ui,
            picture,
            id.with("picture"),
            &sentences([&title, &size, &progress_so_far, &last]),
        )
        .clicked()
        {
            scene.request(ShelfRequest::Resume(entry.id));
        }
        let line = Rect::from_min_size(words.min - vec2(0.0, 5.0), vec2(words.width(), 26.0));
        let font = theme::bold(theme::BODY);
        if entry.origin().is_none() {
            widgets::paint_line(ui.painter(), line, Align2::LEFT_CENTER, &title, font, theme::TEXT);
        } else if let Some(name) = renaming::show(ui, line, id.with("name"), &title, font) {
            scene.request(ShelfRequest::Rename(entry.id, name));
        }
        let row = words.with_min_y(words.max.y - theme::CONTROL_HEIGHT);
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .scope_id(id)
                .max_rect(row)
                .layout(Layout::left_to_right(Align::Center)),
        );
        ui.spacing_mut().item_spacing.x = 5.0;
        if is_doomed {
            self.confirm(ui, entry, scene);
        } else {
            self.show_actions(ui, entry, scene);
        }
    }

    fn show_actions(&mut self, ui: &mut Ui, entry: &ShelfEntry, scene: &mut Scene) {
        let again = Button::new(tr!("play-again")).icon(icon::RESTART);
        let room = ui.available_width();
        let beside_icons = |icons: f32| room - icons * (theme::CONTROL_HEIGHT + 5.0);
        let is_puzzle = matches!(entry.kind, GameKind::Jigsaw { .. });
        if !entry.summary.is_finished {
            let resume = Button::new(tr!("resume")).icon(icon::PLAY).primary(true);
            if ui
                .add(resume.width(beside_icons(if is_puzzle { 2.0 } else { 1.0 })))
                .clicked()
            {
                scene.request(ShelfRequest::Resume(entry.id));
            }
        }
        let again = if entry.summary.is_finished {
            again.width(beside_icons(1.0))
        } else {
            again.icon_only()
        };
        if is_puzzle && ui.add(again).clicked() {
            scene.request(PuzzleRequest::Replay(entry.id));
        }
        if ui
            .add(Button::new(tr!("delete")).icon(icon::TRASH).icon_only())
            .clicked()
        {
            self.to_delete = Some(entry.id);
            self.has_just_asked = true;
        }
    }

    fn confirm(&mut self, ui: &mut Ui, entry: &ShelfEntry, scene: &mut Scene) {
        let takes_focus = std::mem::take(&mut self.has_just_asked) && scene.uses_keyboard;
        match card::ask_to_delete(ui, takes_focus) {
            Some(true) => scene.request(ShelfRequest::Delete(entry.id)),
            Some(false) => self.to_delete = None,
            None => {}
        }
    }
}
