//! Choosing a picture: the built-in ones, recent photos, and a folder.

use std::path::Path;

use egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{Contents, LARGE, Page, card, scrolled, section};
use crate::platform::photo::built_in::{self, BuiltIn};
use crate::platform::photo::folder::Listing;
use crate::platform::photo::{Source, file_name};
use crate::ui::art::icon;
use crate::ui::command::{LibraryCommand, LibraryRequest, PuzzleRequest};
use crate::ui::keys;
use crate::ui::thumbnails::{Subject, Thumbnails};
use crate::ui::widgets::{self, Button};
use crate::ui::{Scene, theme};
use crate::words::tr;

const CARD_WIDTH: f32 = 160.0;
const NAME_HEIGHT: f32 = 22.0;

pub static PAGE: Page = Page {
    name: "gallery",
    icon: icon::GALLERY,
    keys: Some(keys::ctrl(egui::Key::G)),
    size: LARGE,
    hides_game: true,
    open: |_, scene| {
        if let Some(folder) = scene.settings.gallery_folder.clone() {
            scene.request(LibraryRequest::Browse(folder));
        }
        Some(Box::new(show))
    },
};

fn show(ui: &mut Ui, contents: &mut Contents, scene: &mut Scene) {
    let thumbnails = &mut *contents.thumbnails;
    scrolled(ui, |ui| {
        section(ui, tr!("built-in-pictures"));
        pictures(ui, "built-in", BuiltIn::ALL.len(), |index| Source::BuiltIn(BuiltIn::ALL[index]), thumbnails, scene);
        let recent = &contents.catalog.recent_photos;
        if !recent.is_empty() {
            section(ui, tr!("recent-photos"));
            pictures(ui, "recent", recent.len(), |index| Source::File(recent[index].clone()), thumbnails, scene);
        }
        ui.horizontal(|ui| {
            section(ui, tr!("folder"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Button::of(LibraryCommand::ChooseFolder).show(ui, scene);
                let Some((folder, _)) = contents.folder else { return };
                if let Some(parent) = folder.parent()
                    && ui.add(Button::new(tr!("parent-folder")).icon(icon::LEFT)).clicked()
                {
                    scene.request(LibraryRequest::Browse(parent.to_owned()));
                }
                widgets::users_text(ui, &folder.to_string_lossy(), |path| {
                    egui::Label::new(widgets::caption(path)).truncate()
                });
            });
        });
        if let Some((_, listing)) = contents.folder {
            show_folder(ui, listing, thumbnails, scene);
        }
    });
}

fn show_folder(ui: &mut Ui, listing: &Listing, thumbnails: &mut Thumbnails, scene: &mut Scene) {
    card::grid(
        ui,
        listing.folders.len(),
        CARD_WIDTH,
        |_| theme::CONTROL_HEIGHT,
        |ui, index, rect| {
            let folder = &listing.folders[index];
            if place(ui, rect, folder)
                .add(Button::new(file_name(folder)).icon(icon::FOLDER).width(rect.width()))
                .clicked()
            {
                scene.request(LibraryRequest::Browse(folder.clone()));
            }
        },
    );
    if listing.photos.is_empty() {
        ui.label(widgets::caption(tr!("folder-has-no-photos")));
    }
    pictures(
        ui,
        "folder",
        listing.photos.len(),
        |index| Source::File(listing.photos[index].clone()),
        thumbnails,
        scene,
    );
}

/// A control's id follows its path, and not how many rows have scrolled by.
fn place(ui: &mut Ui, rect: Rect, path: &Path) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(("gallery", path))).max_rect(rect))
}

fn pictures(
    ui: &mut Ui,
    list: &str,
    count: usize,
    source: impl Fn(usize) -> Source,
    thumbnails: &mut Thumbnails,
    scene: &mut Scene,
) {
    card::grid(
        ui,
        count,
        CARD_WIDTH,
        |width| width * 2.0 / 3.0 + NAME_HEIGHT,
        |ui, index, rect| {
            let source = source(index);
            let (picture, title) = (rect.with_max_y(rect.max.y - NAME_HEIGHT), built_in::title(&source.name()));
            thumbnails.paint(ui.painter(), picture, Subject::Source(source.clone()));
            widgets::paint_line(ui.painter(), rect, Align2::CENTER_BOTTOM, &title, theme::regular(13.5), theme::TEXT);
            if card::clickable(ui, picture, ui.scope_id().with((list, index)), &title).clicked() {
                scene.request(PuzzleRequest::Open(source.clone()));
            }
            if let (Source::File(path), "recent") = (source, list) {
                let corner = Rect::from_min_size(picture.right_top() + vec2(-32.0, 4.0), Vec2::splat(28.0));
                let forget = Button::new(tr!("forget-photo", file = title)).icon(icon::CLOSE).icon_only().height(28.0);
                if place(ui, corner, &path).add(forget).clicked() {
                    scene.request(LibraryRequest::ForgetRecent(path));
                }
            }
        },
    );
}
