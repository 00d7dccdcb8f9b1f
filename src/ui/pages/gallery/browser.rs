//! Looking through folders for a photo, in place of the gallery's sections. It also stands in for a file dialog where
//! there is none.

use std::path::Path;

use egui::{Align, Layout, Rect, Ui};
use piecefall_albums::folder::Listing;
use piecefall_files::file_name;
use piecefall_model::picture_ids::PictureSource;

use super::cards;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{PageData, scrolled};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, theme, widgets};
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, folder: &Path, listing: &Listing, data: &mut PageData, scene: &mut Scene) {
    ui.horizontal(|ui| show_bar(ui, folder, scene));
    ui.push_id(folder, |ui| scrolled(ui, |ui| show_listing(ui, listing, data, scene)));
}

fn show_bar(ui: &mut Ui, folder: &Path, scene: &mut Scene) {
    if ui.add(Button::new(tr!("all-pictures")).icon(icon::GALLERY)).clicked() {
        scene.request(LibraryRequest::StopBrowsing);
    }
    if let Some(parent) = folder.parent()
        && ui.add(Button::new(tr!("parent-folder")).icon(icon::LEFT)).clicked()
    {
        scene.request(LibraryRequest::Browse(parent.to_owned()));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let is_album = scene
            .settings
            .preferences
            .albums
            .iter()
            .any(|album| folder.starts_with(album));
        if !is_album && ui.add(Button::new(tr!("make-album")).icon(icon::PLUS)).clicked() {
            scene.settings.preferences.add_album(folder.to_owned());
            scene.request(LibraryRequest::StopBrowsing);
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
        if cards::place(ui, rect, folder).add(button).clicked() {
            scene.request(LibraryRequest::Browse(folder.clone()));
        }
    };
    card::grid(
        ui,
        listing.folders.len(),
        cards::MIN_WIDTH,
        |_| theme::CONTROL_HEIGHT,
        show_subfolder,
    );
    if listing.photos.is_empty() {
        let key = if listing.has_photos_in_cloud() {
            "folder-is-in-cloud"
        } else {
            "folder-has-no-photos"
        };
        ui.label(widgets::caption(tr!(key)));
    }
    card::grid(
        ui,
        listing.photos.len(),
        cards::MIN_WIDTH,
        cards::height,
        |ui, index, rect| {
            cards::show(
                ui,
                rect,
                "folder",
                PictureSource::File(listing.photos[index].clone()),
                data,
                scene,
            );
        },
    );
}
