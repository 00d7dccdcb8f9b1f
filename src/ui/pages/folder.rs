//! The folder page, on which the player browses folders for a photo. It stands in for a file dialog where there is
//! none.

use egui::{Align, Layout, Rect, Ui};
use piecefall_albums::folder::Listing;
use piecefall_files::file_name;
use piecefall_model::picture_ids::PictureSource;

use super::photo_cards;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{LARGE, Page, PageData, scrolled};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::LibraryCommand;
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, theme, widgets};
use crate::words::tr;

pub static PAGE: Page = Page {
    link: PageLink {
        name: "folder",
        icon: icon::FOLDER,
        keys: None,
    },
    size: LARGE,
    hides_game: true,
    open: |data, scene| {
        let folder = scene
            .settings
            .last_visit
            .gallery_folder
            .clone()
            .unwrap_or_else(|| data.places.start().to_owned());
        scene.request(LibraryRequest::Browse(folder));
        Some(Box::new(show))
    },
};

fn show(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    ui.horizontal(|ui| show_bar(ui, data, scene));
    if let Some((folder, listing)) = data.folder {
        ui.push_id(folder, |ui| {
            scrolled(ui, |ui| show_listing(ui, listing, data, scene));
        });
    }
}

fn show_bar(ui: &mut Ui, data: &PageData, scene: &mut Scene) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        Button::of(LibraryCommand::ChooseFolder).show(ui, scene);
        let Some((folder, _)) = data.folder else { return };
        let is_album = scene
            .settings
            .preferences
            .albums
            .iter()
            .any(|album| folder.starts_with(album));
        if !is_album && ui.add(Button::new(tr!("make-album")).icon(icon::PLUS)).clicked() {
            scene.settings.preferences.add_album(folder.to_owned());
        }
        if let Some(parent) = folder.parent()
            && ui.add(Button::new(tr!("parent-folder")).icon(icon::LEFT)).clicked()
        {
            scene.request(LibraryRequest::Browse(parent.to_owned()));
        }
        widgets::users_text(ui, &folder.to_string_lossy(), |path| {
            egui::Label::new(widgets::caption(path)).truncate()
        });
    });
}

fn show_listing(ui: &mut Ui, listing: &Listing, data: &mut PageData, scene: &mut Scene) {
    let show_subfolder = |ui: &mut Ui, index: usize, rect: Rect| {
        let folder = &listing.folders[index];
        let button = Button::new(file_name(folder)).icon(icon::FOLDER).width(rect.width());
        if photo_cards::place(ui, rect, folder).add(button).clicked() {
            scene.request(LibraryRequest::Browse(folder.clone()));
        }
    };
    card::grid(
        ui,
        listing.folders.len(),
        photo_cards::WIDTH,
        |_| theme::CONTROL_HEIGHT,
        show_subfolder,
    );
    if listing.photos.is_empty() {
        ui.label(widgets::caption(tr!("folder-has-no-photos")));
    }
    photo_cards::grid(ui, listing.photos.len(), |ui, index, rect| {
        photo_cards::show(
            ui,
            rect,
            "folder",
            PictureSource::File(listing.photos[index].clone()),
            data,
            scene,
        );
    });
}
