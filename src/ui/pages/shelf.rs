//! The puzzles in progress and the finished ones, and the match-3 games that wait.

use egui::{Align, Align2, Color32, Layout, Painter, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{Body, Contents, LARGE, Page, card, scrolled, section};
use crate::platform::photo::built_in;
use crate::platform::store::{Entry, GameId, Kind};
use crate::rules::match3;
use crate::ui::art::{self, icon};
use crate::ui::command::{PuzzleRequest, ShelfRequest};
use crate::ui::keys;
use crate::ui::match3::wording;
use crate::ui::thumbnails::{Subject, Thumbnails};
use crate::ui::widgets::{self, Button};
use crate::ui::{Scene, jigsaw, theme};
use crate::words::{sentences, tr};

const CARD_WIDTH: f32 = 210.0;
const WORDS_HEIGHT: f32 = 118.0;

pub static PAGE: Page = Page {
    name: "shelf",
    icon: icon::SHELF,
    keys: Some(keys::ctrl(egui::Key::S)),
    size: LARGE,
    hides_game: true,
    open: |_, _| Some(Box::new(Shelf::default())),
};

#[derive(Default)]
struct Shelf {
    /// The game whose deletion waits for a yes.
    doomed: Option<GameId>,
    /// The question has just appeared, so its safe answer takes the focus.
    has_just_asked: bool,
}

impl Body for Shelf {
    fn show(&mut self, ui: &mut Ui, contents: &mut Contents, scene: &mut Scene) {
        let shelf = &contents.catalog.shelf;
        let sections = [
            ("in-progress", &shelf.unfinished, 0.55),
            ("finished", &shelf.finished, 0.55),
            ("tab-match3", &shelf.match3, 0.22),
        ];
        if sections.iter().all(|(_, entries, _)| entries.is_empty()) {
            ui.label(widgets::text(tr!("shelf-is-empty"), theme::regular(theme::BODY), theme::TEXT_QUIET));
        }
        scrolled(ui, |ui| {
            for (title, entries, picture_share) in sections.iter().filter(|(_, entries, _)| !entries.is_empty()) {
                section(ui, tr!(title));
                let height = |width| width * picture_share + WORDS_HEIGHT;
                card::grid(ui, entries.len(), CARD_WIDTH, height, |ui, index, rect| {
                    self.show_card(ui, rect, &entries[index], contents.thumbnails, scene);
                });
            }
        });
    }
}

/// A card's title, its size or way of playing, and how far it has got.
fn lines(entry: &Entry) -> [String; 3] {
    let summary = &entry.summary;
    let progress = || format!("{} · {}", widgets::percent_text(summary.progress), widgets::clock_text(summary.elapsed));
    match &entry.kind {
        Kind::Match3(mode) => {
            let standing = format!("{} {} · {} {}", tr!("score"), summary.score, tr!("moves"), summary.moves);
            [wording::mode_title(mode, &entry.title), wording::mode_detail(mode), standing]
        }
        Kind::Jigsaw { design, .. } => [built_in::title(&entry.title), jigsaw::size_text(*design), progress()],
        Kind::Unknown => [built_in::title(&entry.title), String::new(), progress()],
    }
}

fn paint_picture(painter: &Painter, rect: Rect, entry: &Entry, thumbnails: &mut Thumbnails) {
    if let Kind::Match3(_) = entry.kind {
        for (nth, kind) in match3::Kind::ALL.into_iter().enumerate() {
            let centre = rect.lerp_inside(vec2((nth as f32 + 0.8) / 6.6, 0.6));
            art::of_kind(kind).paint(painter, Rect::from_center_size(centre, Vec2::splat(30.0)), Color32::WHITE);
        }
    } else {
        thumbnails.paint(painter, rect, Subject::Game(entry.id));
        widgets::paint_meter(painter, rect.with_min_y(rect.max.y - 5.0), entry.summary.progress);
    }
}

impl Shelf {
    fn show_card(&mut self, ui: &mut Ui, rect: Rect, entry: &Entry, thumbnails: &mut Thumbnails, scene: &mut Scene) {
        let (picture, words) = rect.split_top_bottom_at_y(rect.max.y - WORDS_HEIGHT);
        let (words, is_doomed) = (words.shrink(9.0), self.doomed == Some(entry.id));
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
        paint_picture(ui.painter(), picture, entry, thumbnails);
        let [title, size, standing] = lines(entry);
        let (standing, ink) =
            if is_doomed { (tr!("delete-question"), theme::URGENT) } else { (standing, theme::TEXT_QUIET) };
        for (text, y, font, ink) in [
            (&title, -2.0, theme::bold(theme::BODY), theme::TEXT),
            (&size, 20.0, theme::regular(theme::SMALL), theme::TEXT_QUIET),
            (&standing, 38.0, theme::regular(theme::SMALL), ink),
        ] {
            widgets::paint_line(ui.painter(), words.with_min_y(words.min.y + y), Align2::LEFT_TOP, text, font, ink);
        }
        let id = egui::Id::unique(("shelf", entry.id, is_doomed));
        if card::clickable(ui, picture, id.with("picture"), &sentences([&title, &size, &standing])).clicked() {
            scene.request(ShelfRequest::Resume(entry.id));
        }
        let row = words.with_min_y(words.max.y - theme::CONTROL_HEIGHT);
        let ui =
            &mut ui.new_child(UiBuilder::new().scope_id(id).max_rect(row).layout(Layout::left_to_right(Align::Center)));
        ui.spacing_mut().item_spacing.x = 5.0;
        if is_doomed { self.confirm(ui, entry, scene) } else { self.show_actions(ui, entry, scene) }
    }

    fn show_actions(&mut self, ui: &mut Ui, entry: &Entry, scene: &mut Scene) {
        let again = Button::new(tr!("play-again")).icon(icon::RESTART);
        let room = ui.available_width();
        let beside_icons = |icons: f32| room - icons * (theme::CONTROL_HEIGHT + 5.0);
        let is_puzzle = matches!(entry.kind, Kind::Jigsaw { .. });
        if !entry.summary.is_finished {
            let resume = Button::new(tr!("resume")).icon(icon::PLAY).primary(true);
            if ui.add(resume.width(beside_icons(if is_puzzle { 2.0 } else { 1.0 }))).clicked() {
                scene.request(ShelfRequest::Resume(entry.id));
            }
        }
        let again = if entry.summary.is_finished { again.width(beside_icons(1.0)) } else { again.icon_only() };
        if is_puzzle && ui.add(again).clicked() {
            scene.request(PuzzleRequest::Replay(entry.id));
        }
        if ui.add(Button::new(tr!("delete")).icon(icon::TRASH).icon_only()).clicked() {
            self.doomed = Some(entry.id);
            self.has_just_asked = true;
        }
    }

    /// Keep lies where the bin was, so a double click deletes nothing.
    fn confirm(&mut self, ui: &mut Ui, entry: &Entry, scene: &mut Scene) {
        let width = widgets::share_of_row(ui, 2);
        if ui.add(Button::new(tr!("delete")).icon(icon::TRASH).width(width)).clicked() {
            scene.request(ShelfRequest::Delete(entry.id));
        }
        let keep = ui.add(Button::new(tr!("keep")).primary(true).width(width));
        if self.has_just_asked && scene.uses_keyboard {
            keep.request_focus();
        }
        self.has_just_asked = false;
        if keep.clicked() {
            self.doomed = None;
        }
    }
}
