//! The gallery's menu of albums, and its news of them. An album is a folder of the player's photos.

use egui::{Align, Label, Layout, Popup, Response, ScrollArea, Ui, vec2};
use piecefall_albums::Album;
use piecefall_files::file_name;
use piecefall_model::picture_history::Eligibility;

use crate::ui::pages::frame::PageData;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::LibraryCommand;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::{sentences, tr};

pub(super) const BUTTON_WIDTH: f32 = 120.0;
const MENU_WIDTH: f32 = 340.0;
/// Fewer files than this are read before a line about them could be.
const MANY_UNREAD: usize = 200;
const MAX_LIST_HEIGHT: f32 = 150.0;

pub(super) fn show_menu_button(ui: &mut Ui, data: &PageData, scene: &mut Scene) {
    let button = Button::new(tr!("albums")).icon(icon::FOLDER).width(BUTTON_WIDTH);
    show_menu(&ui.add(button), data, scene);
}

/// Shows the menu that this button opens.
pub(super) fn show_menu(button: &Response, data: &PageData, scene: &mut Scene) {
    Popup::menu(button).gap(4.0).show(|ui| {
        ui.set_width(MENU_WIDTH);
        ui.spacing_mut().item_spacing.y = 4.0;
        ScrollArea::vertical().max_height(MAX_LIST_HEIGHT).show(ui, |ui| {
            for album in data.albums {
                let row = vec2(MENU_WIDTH, theme::CONTROL_HEIGHT);
                ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                    show_album(ui, album, scene);
                });
            }
        });
        show_actions(ui, data, scene);
    });
}

fn show_album(ui: &mut Ui, album: &Album, scene: &mut Scene) {
    let name = file_name(&album.folder);
    let remove = Button::new(tr!("remove-album", album = &name))
        .shortened_to(tr!("remove"))
        .small()
        .height(28.0);
    if ui.add(remove).clicked() {
        scene
            .settings
            .preferences
            .albums
            .retain(|folder| *folder != album.folder);
    }
    ui.label(widgets::caption(tr!("photo-count", count = album.photos.len())));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        widgets::users_text(ui, &name, |name| Label::new(name).truncate());
    })
    .response
    .on_hover_text(album.folder.to_string_lossy());
}

fn show_actions(ui: &mut Ui, data: &PageData, scene: &mut Scene) {
    let is_clicked = |ui: &mut Ui, words, icon| ui.add(Button::new(words).icon(icon).width(MENU_WIDTH)).clicked();
    let places = data.places;
    for (name, folders) in [
        ("add-pictures", places.pictures.as_slice()),
        ("add-wallpapers", &places.wallpapers),
    ] {
        let is_added = folders
            .iter()
            .all(|folder| scene.settings.preferences.albums.contains(folder));
        if !is_added && is_clicked(ui, tr!(name), icon::PLUS) {
            for folder in folders {
                scene.settings.preferences.add_album(folder.clone());
            }
        }
    }
    Button::of(LibraryCommand::AddAlbum).width(MENU_WIDTH).show(ui, scene);
    if is_clicked(ui, tr!("browse-folders"), icon::FOLDER) {
        scene.request(LibraryRequest::BrowseLastFolder);
    }
    let histories = data.catalog.picture_histories.values();
    let skipped = histories
        .filter(|known| known.eligibility == Eligibility::Skipped)
        .count();
    if skipped > 0 && is_clicked(ui, tr!("bring-back", count = skipped), icon::UNDO) {
        scene.request(LibraryRequest::BringBackSkipped);
    }
}

/// Shows one line about the albums that cannot show all their photos.
pub(super) fn show_news(ui: &mut Ui, data: &PageData) {
    let of_album = |album: &Album| {
        let name = file_name(&album.folder);
        let is_empty = album.photos.is_empty();
        if album.is_away {
            Some(tr!("album-is-away", album = name))
        } else if album.unread_count() > MANY_UNREAD || (is_empty && album.cloud_count == 0 && data.are_albums_scanning)
        {
            Some(tr!("looking-for-photos", album = name, count = album.photos.len()))
        } else if album.cloud_count > 0 {
            Some(tr!(
                if is_empty {
                    "album-is-in-cloud"
                } else {
                    "some-are-in-cloud"
                },
                album = name,
                count = album.cloud_count
            ))
        } else {
            is_empty.then(|| tr!("album-is-empty", album = name))
        }
    };
    let news = sentences(data.albums.iter().filter_map(of_album));
    if !news.is_empty() {
        widgets::users_text(ui, &news, |news| {
            Label::new(widgets::text(news, theme::regular(13.5), theme::TEXT)).wrap()
        });
    }
}
