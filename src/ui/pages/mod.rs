//! The pages that open over the game.

mod calendar;
mod card;
mod crop;
mod gallery;
mod help;
mod level_map;
mod records;
mod settings;
mod shelf;

use std::path::Path;

pub use crop::Crop;
use egui::{Align, Color32, Frame, Id, Key, Layout, Modal, Ui, vec2};

use super::command::{Command, Page};
use super::thumbnails::Thumbnails;
use super::widgets::Button;
use super::{Scene, theme};
use crate::platform::photo::folder::Listing;
use crate::platform::store::Catalog;

/// What the pages show.
#[derive(Clone, Copy)]
pub struct Contents<'a> {
    pub catalog: &'a Catalog,
    pub folder: Option<(&'a Path, &'a Listing)>,
    pub data_folder: &'a Path,
}

/// The page on show, with what it remembers while it is open.
pub enum OpenPage {
    Gallery,
    Shelf(shelf::Shelf),
    Crop(Box<Crop>),
    Records,
    LevelMap(level_map::LevelMap),
    Calendar(calendar::Calendar),
    Settings,
    Help,
}

impl OpenPage {
    /// `None` for Crop with no photo to crop.
    pub fn new(page: Page, crop: impl FnOnce() -> Option<Crop>) -> Option<Self> {
        Some(match page {
            Page::Gallery => Self::Gallery,
            Page::Shelf => Self::Shelf(shelf::Shelf::default()),
            Page::Crop => Self::Crop(Box::new(crop()?)),
            Page::Records => Self::Records,
            Page::LevelMap => Self::LevelMap(level_map::LevelMap::new()),
            Page::Calendar => Self::Calendar(calendar::Calendar::new()),
            Page::Settings => Self::Settings,
            Page::Help => Self::Help,
        })
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Gallery => Page::Gallery,
            Self::Shelf(_) => Page::Shelf,
            Self::Crop(_) => Page::Crop,
            Self::Records => Page::Records,
            Self::LevelMap(_) => Page::LevelMap,
            Self::Calendar(_) => Page::Calendar,
            Self::Settings => Page::Settings,
            Self::Help => Page::Help,
        }
    }

    /// These scroll through many pictures, and are smoother with no game drawn under them.
    pub fn hides_game(&self) -> bool {
        matches!(self, Self::Gallery | Self::Shelf(_))
    }

    pub fn show(&mut self, ui: &Ui, contents: Contents, thumbnails: &mut Thumbnails, scene: &mut Scene) {
        let page = self.page();
        let wished = match page {
            Page::Settings => vec2(700.0, 390.0),
            Page::Calendar => vec2(520.0, 470.0),
            Page::Records => vec2(720.0, 600.0),
            _ => vec2(920.0, 660.0),
        };
        let size = wished.min(ui.ctx().content_rect().size() - vec2(72.0, 64.0));
        let frame = Frame::window(ui.style()).inner_margin(18).shadow(egui::Shadow::NONE);
        let modal = Modal::new(Id::unique(("page", page as u8)))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(160))
            .show(ui.ctx(), |ui| {
                // The first arrow key brings the cursor onto the page.
                let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
                if ui.memory(|memory| memory.focused().is_none())
                    && ui.input(|input| arrows.into_iter().any(|key| input.key_pressed(key)))
                {
                    ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Next));
                }
                ui.set_min_size(size);
                ui.set_max_size(size);
                ui.horizontal(|ui| {
                    ui.heading(Command::Open(page).label());
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        Button::of(Command::ClosePage).icon_only().show(ui, scene)
                    });
                });
                ui.add_space(theme::GAP / 2.0);
                match self {
                    Self::Gallery => gallery::show(ui, contents, thumbnails, scene),
                    Self::Shelf(shelf) => shelf.show(ui, &contents.catalog.games, thumbnails, scene),
                    Self::Crop(crop) => crop.show(ui, scene),
                    Self::Records => records::show(ui, &contents.catalog.records),
                    Self::LevelMap(map) => map.show(ui, &contents.catalog.records, scene),
                    Self::Calendar(calendar) => calendar.show(ui, &contents.catalog.records, scene),
                    Self::Settings => settings::show(ui, contents.data_folder, scene.settings),
                    Self::Help => help::show(ui),
                }
            });
        if modal.should_close() {
            scene.request(Command::ClosePage);
        }
    }
}

fn section(ui: &mut Ui, title: String) {
    ui.label(super::widgets::text(title, theme::bold(16.0), theme::ACCENT_HOVERED));
}

/// Scrolls by Page Up and Page Down too, for pages with little that can take the focus.
fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
        }
        contents(ui);
    });
}
