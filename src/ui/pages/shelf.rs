//! The puzzles in progress and the finished ones, and the match-3 games that wait.

use egui::{Align, Align2, Color32, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{Body, Contents, LARGE, Page, card, scrolled, section};
use crate::platform::photo::built_in;
use crate::platform::store::formats::{jigsaw, match3};
use crate::platform::store::{Entry, GameId};
use crate::rules::match3::Kind;
use crate::ui::art::{self, icon};
use crate::ui::command::{PuzzleRequest, ShelfRequest};
use crate::ui::keys;
use crate::ui::match3::wording;
use crate::ui::thumbnails::{Subject, Thumbnails};
use crate::ui::widgets::{self, Button};
use crate::ui::{Scene, theme};
use crate::words::tr;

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
    /// The game whose deletion waits for a yes, and whether Keep has been given the focus.
    doomed: Option<(GameId, bool)>,
}

impl Body for Shelf {
    fn show(&mut self, ui: &mut Ui, contents: &mut Contents, scene: &mut Scene) {
        let (games, thumbnails) = (&contents.catalog.games, &mut *contents.thumbnails);
        let shelved = games.iter().filter(|entry| entry.summary.is_shelved);
        let (puzzles, boards): (Vec<_>, Vec<_>) = shelved.partition(|entry| entry.head.slot == jigsaw::SLOT);
        let (finished, unfinished): (Vec<_>, Vec<_>) = puzzles.into_iter().partition(|entry| entry.summary.is_finished);
        let sections = [("in-progress", unfinished, 0.55), ("finished", finished, 0.55), ("tab-match3", boards, 0.22)];
        if sections.iter().all(|(_, entries, _)| entries.is_empty()) {
            ui.label(widgets::text(tr!("shelf-is-empty"), theme::regular(theme::BODY), theme::TEXT_QUIET));
        }
        scrolled(ui, |ui| {
            for (title, entries, picture_share) in sections.iter().filter(|(_, entries, _)| !entries.is_empty()) {
                section(ui, tr!(title));
                let height = |width| width * picture_share + WORDS_HEIGHT;
                card::grid(ui, entries.len(), CARD_WIDTH, height, |ui, index, rect| {
                    self.show_card(ui, rect, entries[index], thumbnails, scene);
                });
            }
        });
    }
}

impl Shelf {
    fn show_card(&mut self, ui: &mut Ui, rect: Rect, entry: &Entry, thumbnails: &mut Thumbnails, scene: &mut Scene) {
        let (painter, summary) = (ui.painter().clone(), &entry.summary);
        let (picture, words) = rect.split_top_bottom_at_y(rect.max.y - WORDS_HEIGHT);
        painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
        let (title, size, standing) = if let Some(mode) = match3::mode(&entry.head.slot) {
            for (nth, kind) in Kind::ALL.into_iter().enumerate() {
                let centre = picture.lerp_inside(vec2((nth as f32 + 0.8) / 6.6, 0.6));
                art::of_kind(kind).paint(&painter, Rect::from_center_size(centre, Vec2::splat(30.0)), Color32::WHITE);
            }
            let standing = format!("{} {} · {} {}", tr!("score"), summary.score, tr!("moves"), summary.moves);
            (wording::mode_title(&mode, &entry.head.title), wording::mode_detail(&mode), standing)
        } else {
            thumbnails.paint(&painter, picture, Subject::Game(entry.id));
            widgets::paint_meter(&painter, picture.with_min_y(picture.max.y - 5.0), summary.progress);
            let size = jigsaw::Setup::of(&entry.head)
                .map(|setup| crate::ui::jigsaw::size_text(setup.design()))
                .unwrap_or_default();
            let standing =
                format!("{} · {}", widgets::percent_text(summary.progress), widgets::clock_text(summary.elapsed));
            (built_in::title(&entry.head.title), size, standing)
        };
        let words = words.shrink(9.0);
        let line = |y: f32| words.with_min_y(words.min.y + y);
        let is_doomed = self.doomed.is_some_and(|(doomed, _)| doomed == entry.id);
        let (standing, ink) =
            if is_doomed { (tr!("delete-question"), theme::URGENT) } else { (standing, theme::TEXT_QUIET) };
        widgets::paint_line(&painter, line(-2.0), Align2::LEFT_TOP, &title, theme::bold(theme::BODY), theme::TEXT);
        widgets::paint_line(
            &painter,
            line(20.0),
            Align2::LEFT_TOP,
            &size,
            theme::regular(theme::SMALL),
            theme::TEXT_QUIET,
        );
        widgets::paint_line(&painter, line(38.0), Align2::LEFT_TOP, &standing, theme::regular(theme::SMALL), ink);
        let id = egui::Id::unique(("shelf", entry.id, is_doomed));
        if card::clickable(ui, picture, id.with("picture"), &format!("{title}. {size}. {standing}")).clicked() {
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
        let is_puzzle = entry.photo.is_some();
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
            self.doomed = Some((entry.id, false));
        }
    }

    /// Keep lies where the bin was, so a double click deletes nothing.
    fn confirm(&mut self, ui: &mut Ui, entry: &Entry, scene: &mut Scene) {
        let width = widgets::share_of_row(ui, 2);
        if ui.add(Button::new(tr!("delete")).icon(icon::TRASH).width(width)).clicked() {
            scene.request(ShelfRequest::Delete(entry.id));
        }
        let keep = ui.add(Button::new(tr!("keep")).primary(true).width(width));
        if self.doomed.replace((entry.id, true)).is_some_and(|(_, was_focused)| !was_focused) && scene.uses_keyboard {
            keep.request_focus();
        }
        self.doomed.take_if(|_| keep.clicked());
    }
}
