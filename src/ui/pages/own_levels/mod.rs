//! The "My levels" page, which lists the levels that the player has drawn, opened or been given.

mod ratings;

use egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, vec2};
use piecefall_files::file_name;
use piecefall_model::clock;
use piecefall_model::own_level::{LevelKey, LevelOrigin, OwnLevel};
use piecefall_rules::match3::MAX_CAPTION_CHARS;
use piecefall_rules::match3::draft::Rulebook;
use ratings::Ratings;

use crate::ui::match3::command::LevelRequest;
use crate::ui::match3::{editor, wording};
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{LARGE, Page, PageBody, PageData, scrolled};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::{AppCommand, LibraryCommand};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, page_link, theme, widgets};
use crate::words::{self, sentences, tr};

const CARD_WIDTH: f32 = 224.0;
const PICTURE_HEIGHT: f32 = 110.0;
const WORDS_HEIGHT: f32 = 116.0;

pub static PAGE: Page = Page {
    link: page_link::OWN_LEVELS,
    size: LARGE,
    hides_game: true,
    open: |_, _| Some(Box::new(OwnLevels::default())),
};

/// The state of the open "My levels" page.
#[derive(Default)]
struct OwnLevels {
    /// The level that the player is being asked whether to delete.
    to_delete: Option<LevelKey>,
    /// True when that question has just appeared, so that its safe answer takes the focus.
    has_just_asked: bool,
    ratings: Ratings,
}

pub fn title(level: &OwnLevel) -> String {
    match level.file() {
        Some(file) if level.draft.captions.title.trim().is_empty() => file_name(file),
        _ => editor::title(&level.draft),
    }
}

fn provenance(level: &OwnLevel) -> String {
    let author = level.draft.captions.author.trim();
    let origin = match &level.origin {
        LevelOrigin::Drawn if level.draft.is_proven() => words::date(clock::day_of(level.changed_at)),
        LevelOrigin::Drawn => tr!("draft"),
        LevelOrigin::Code => tr!("level-from-code"),
        LevelOrigin::File(file) => file_name(file),
    };
    if author.is_empty() {
        origin
    } else {
        format!("{origin} · {}", tr!("level-by", author = author))
    }
}

fn duplicate_of(level: &OwnLevel) -> OwnLevel {
    let mut draft = level.draft.in_format_2().unwrap_or_else(|| level.draft.clone());
    // A Classic level can have no title.
    if draft.rulebook() > Rulebook::Classic {
        let title = tr!("copy-of", title = title(level));
        draft.captions.title = title.chars().take(MAX_CAPTION_CHARS).collect();
    }
    OwnLevel::drawn(LevelKey::for_new_draft(), draft)
}

impl PageBody for OwnLevels {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        ui.horizontal(|ui| {
            Button::of(AppCommand::NewLevel).primary(true).show(ui, scene);
            Button::of(LibraryCommand::OpenLevel).show(ui, scene);
            Button::of(AppCommand::Paste).show(ui, scene);
            Button::of(page_link::LEVEL_MAP).show(ui, scene);
        });
        let levels = &data.catalog.own_levels;
        if levels.is_empty() {
            ui.label(widgets::text(
                tr!("no-own-levels"),
                theme::regular(theme::BODY),
                theme::TEXT_QUIET,
            ));
        }
        let mut in_view = Vec::new();
        scrolled(ui, |ui| {
            let show = |ui: &mut Ui, index: usize, rect| {
                in_view.push(&levels[index]);
                self.show_card(ui, rect, &levels[index], data, scene);
            };
            card::grid(ui, levels.len(), CARD_WIDTH, |_| PICTURE_HEIGHT + WORDS_HEIGHT, show);
        });
        if self.ratings.advance(&in_view, scene.jobs) {
            ui.ctx().request_repaint();
        }
    }
}

impl OwnLevels {
    fn show_card(&mut self, ui: &mut Ui, rect: Rect, level: &OwnLevel, data: &PageData, scene: &mut Scene) {
        let (picture, words) = rect.split_top_bottom_at_y(rect.min.y + PICTURE_HEIGHT);
        let words = words.shrink(9.0);
        let is_doomed = self.to_delete.as_ref() == Some(&level.key);
        let title = title(level);
        let wins = data.catalog.records.wins(&level.mode);
        let stars = wins.map_or(0, |wins| wins.stars);
        let painter = ui.painter();
        painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
        editor::paint_miniature(painter, picture.shrink(10.0), &level.draft);
        let verdict = self.ratings.verdict(level);
        let mut for_title = words;
        if let Some(verdict) = &verdict {
            let galley = widgets::fitted(painter, &verdict.value, theme::bold(theme::SMALL), 0.45 * words.width());
            for_title.max.x -= galley.size().x + theme::GAP;
            painter.galley(for_title.right_top() + vec2(theme::GAP, 2.0), galley, verdict.colour);
        }
        widgets::paint_line(
            painter,
            for_title,
            Align2::LEFT_TOP,
            &title,
            theme::bold(theme::BODY),
            theme::TEXT,
        );
        let line = |nth: f32| Rect::from_min_size(words.min + vec2(0.0, 3.0 + 19.0 * nth), vec2(words.width(), 18.0));
        let (about, ink) = match level.origin {
            _ if !is_doomed => (provenance(level), theme::TEXT_QUIET),
            LevelOrigin::File(_) => (tr!("forget-level-question"), theme::URGENT),
            LevelOrigin::Drawn | LevelOrigin::Code => (tr!("delete-level-question"), theme::URGENT),
        };
        let small = theme::regular(theme::SMALL);
        widgets::paint_line(painter, line(1.0), Align2::LEFT_CENTER, &about, small.clone(), ink);
        let (for_stars, for_record) = line(2.0).split_left_right_at_x(words.min.x + 54.0);
        widgets::paint_stars(painter, for_stars, stars);
        if let Some(wins) = wins {
            let record = format!(
                "{} · {}",
                wording::best_score(wins),
                tr!("move-count", count = wins.fewest_moves)
            );
            widgets::paint_line(
                painter,
                for_record,
                Align2::RIGHT_CENTER,
                &record,
                small,
                theme::TEXT_QUIET,
            );
        }
        let id = egui::Id::unique(("own level", &level.key, is_doomed));
        let label = [title, about, tr!("stars-won", won = stars, count = 3)];
        let label = sentences(label.into_iter().chain(verdict.map(|verdict| verdict.value)));
        if card::clickable(ui, picture, id.with("picture"), &label).clicked() {
            scene.request(LevelRequest::Play(level.key.clone()));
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
            let takes_focus = std::mem::take(&mut self.has_just_asked) && scene.uses_keyboard;
            match card::ask_to_delete(ui, takes_focus) {
                Some(true) => scene.request(LibraryRequest::DeleteLevel(level.key.clone())),
                Some(false) => self.to_delete = None,
                None => {}
            }
        } else {
            self.show_actions(ui, level, scene);
        }
    }

    fn show_actions(&mut self, ui: &mut Ui, level: &OwnLevel, scene: &mut Scene) {
        let width = ui.available_width() - 3.0 * (theme::CONTROL_HEIGHT + 5.0);
        if ui
            .add(Button::new(tr!("play-level")).icon(icon::PLAY).width(width))
            .clicked()
        {
            scene.request(LevelRequest::Play(level.key.clone()));
        }
        let edit = if level.origin == LevelOrigin::Drawn && level.draft.rulebook() != Rulebook::Format1 {
            tr!("edit-level")
        } else {
            tr!("edit-a-copy")
        };
        if ui.add(Button::new(edit).icon(icon::PENCIL).icon_only()).clicked() {
            scene.request(LevelRequest::Edit(level.key.clone()));
        }
        // A draft has no stages and no clock, so a duplicate would lack them.
        let can_duplicate = level.draft.without_stages_or_rush().is_none();
        let duplicate = Button::new(tr!("duplicate")).icon(icon::COPY).icon_only();
        if ui.add(duplicate.enabled(can_duplicate)).clicked() {
            scene.request(LibraryRequest::KeepLevel(Box::new(duplicate_of(level))));
        }
        if ui
            .add(Button::new(tr!("delete")).icon(icon::TRASH).icon_only())
            .clicked()
        {
            self.to_delete = Some(level.key.clone());
            self.has_just_asked = true;
        }
    }
}
