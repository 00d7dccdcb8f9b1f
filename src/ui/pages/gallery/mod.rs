//! The gallery: the one page on which the player chooses a picture, and adds and removes albums.

mod albums;
mod browser;
mod cards;
mod contents;
mod search;
mod sections;
mod today;
mod wall;

use contents::Contents;
use egui::{Align, Layout, Ui, UiBuilder, Vec2, vec2};
use search::PhotoSearch;
use wall::Wall;

use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{Page, PageBody, PageData};
use crate::ui::toolkit::{Scene, page_link, theme, widgets};
use crate::words::tr;

const SIZE: Vec2 = vec2(1400.0, 1000.0);

pub static PAGE: Page = Page {
    link: page_link::GALLERY,
    size: SIZE,
    hides_game: true,
    open: |_, scene| {
        scene.request(LibraryRequest::LookAtAlbums);
        Some(Box::<GalleryPage>::default())
    },
};

/// The state of the open gallery.
#[derive(Default)]
struct GalleryPage {
    search: PhotoSearch,
    contents: Contents,
    wall: Wall,
}

impl PageBody for GalleryPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        if let Some((folder, listing)) = data.folder {
            browser::show(ui, folder, listing, data, scene);
            return;
        }
        if !data.albums.is_empty() {
            let bar = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(bar, Layout::left_to_right(Align::Min), |ui| {
                self.search.show_controls(ui);
                albums::show_menu_button(ui, data, scene);
            });
            albums::show_news(ui, data);
        }
        let is_new_answer = self.search.advance(data.albums, data.albums_edition, scene);
        let built_in = data.catalog.records.pictures();
        let sections = sections::all(&self.search, &built_in, data);
        if sections.is_empty() {
            ui.label(widgets::caption(tr!("no-photo-found")));
            return;
        }
        if is_new_answer {
            self.wall.scroll_to(sections.len() - self.search.found.groups.len());
        }
        let mut room = ui.available_rect_before_wrap();
        if !data.albums.is_empty() {
            let (left, right) = room.split_left_right_at_x(room.min.x + contents::width(room.width()));
            room = right.with_min_x(right.min.x + theme::GAP);
            let ui = &mut ui.new_child(UiBuilder::new().id_salt("contents").max_rect(left));
            if let Some(section) = self.contents.show(ui, &sections, self.wall.current_section()) {
                self.wall.scroll_to(section);
            }
        }
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("wall").max_rect(room));
        self.wall.show(ui, &sections, data, scene);
    }
}
