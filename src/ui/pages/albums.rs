//! The albums page. An album is a folder of the player's photos, from which today's jigsaw is chosen.

use std::path::PathBuf;

use egui::{Align, Label, Layout, Rect, Ui, Vec2, vec2};
use piecefall_albums::Album;
use piecefall_files::file_name;
use piecefall_model::picture_history::Eligibility;

use super::photo_cards;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{LARGE, Page, PageBody, PageData, scrolled, section};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::{AppCommand, LibraryCommand};
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, theme, widgets};
use crate::words::tr;

const ALBUM_WIDTH: f32 = 200.0;

pub static PAGE: Page = Page {
    link: PageLink {
        name: "albums",
        icon: icon::OPEN,
        keys: None,
    },
    size: LARGE,
    hides_game: true,
    open: |data, scene| {
        scene.request(LibraryRequest::LookAtAlbums);
        let skipped = data
            .catalog
            .picture_histories
            .values()
            .filter(|known| known.eligibility == Eligibility::Skipped)
            .count();
        Some(Box::new(AlbumsPage { chosen: None, skipped }))
    },
};

/// The state of the open albums page.
struct AlbumsPage {
    /// The folder of the album on show. If none is chosen, the last album is shown.
    chosen: Option<PathBuf>,
    /// How many pictures the player has skipped, and could bring back.
    skipped: usize,
}

impl PageBody for AlbumsPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let albums = data.albums;
        let shown = albums
            .iter()
            .find(|album| Some(&album.folder) == self.chosen.as_ref())
            .or(albums.last());
        scrolled(ui, |ui| {
            ui.label(widgets::text(
                tr!("about-albums"),
                theme::regular(theme::BODY),
                theme::TEXT_QUIET,
            ));
            ui.horizontal_wrapped(|ui| self.show_buttons(ui, data, scene));
            let Some(shown) = shown else {
                let middle = Rect::from_center_size(ui.clip_rect().center() + vec2(0.0, 30.0), Vec2::splat(160.0));
                icon::GALLERY.paint(ui.painter(), middle, theme::CONTROL);
                return;
            };
            self.show_list(ui, albums, shown);
            let row = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                show_heading(ui, shown, data.are_albums_known, scene);
            });
            if !shown.is_away {
                photo_cards::show_album(ui, shown, data, scene);
            }
        });
    }
}

impl AlbumsPage {
    fn show_buttons(&mut self, ui: &mut Ui, data: &PageData, scene: &mut Scene) {
        let places = data.places;
        for (name, folders) in [
            ("add-pictures", places.pictures.as_slice()),
            ("add-wallpapers", &places.wallpapers),
        ] {
            let is_added = folders
                .iter()
                .all(|folder| scene.settings.preferences.albums.contains(folder));
            // The button stays where it is, so that a double click does not add the next one too.
            let button = Button::new(tr!(name))
                .icon(if is_added { icon::CHECK } else { icon::PLUS })
                .enabled(!is_added);
            if !folders.is_empty() && ui.add(button).clicked() {
                for folder in folders {
                    scene.settings.preferences.add_album(folder.clone());
                }
                self.chosen = None;
            }
        }
        if Button::of(LibraryCommand::AddAlbum).show(ui, scene).clicked() {
            self.chosen = None;
        }
        if !data.albums.is_empty() {
            Button::of(AppCommand::SurpriseMe).primary(true).show(ui, scene);
        }
        if self.skipped > 0
            && ui
                .add(
                    Button::new(tr!("bring-back", count = self.skipped))
                        .icon(icon::UNDO)
                        .quiet(),
                )
                .clicked()
        {
            scene.request(LibraryRequest::BringBackSkipped);
            self.skipped = 0;
        }
    }

    fn show_list(&mut self, ui: &mut Ui, albums: &[Album], shown: &Album) {
        if albums.len() < 2 {
            return;
        }
        card::grid(
            ui,
            albums.len(),
            ALBUM_WIDTH,
            |_| theme::CONTROL_HEIGHT,
            |ui, index, rect| {
                let Album {
                    folder,
                    photos,
                    is_away,
                    ..
                } = &albums[index];
                let button =
                    Button::new(format!("{} · {}", file_name(folder), photos.len())).on(*folder == shown.folder);
                let button = button
                    .icon(if *is_away { icon::WARNING } else { icon::FOLDER })
                    .width(rect.width());
                if photo_cards::place(ui, rect, folder).add(button).clicked() {
                    self.chosen = Some(folder.clone());
                }
            },
        );
    }
}

fn show_heading(ui: &mut Ui, album: &Album, is_known: bool, scene: &mut Scene) {
    section(
        ui,
        match album.photos.len() {
            _ if album.is_away => tr!("album-is-away"),
            0 if !is_known => tr!("looking-for-photos"),
            count => tr!("photo-count", count = count),
        },
    );
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui
            .add(Button::new(tr!("remove-album")).icon(icon::CLOSE).quiet())
            .clicked()
        {
            scene
                .settings
                .preferences
                .albums
                .retain(|folder| *folder != album.folder);
        }
        widgets::users_text(ui, &album.folder.to_string_lossy(), |path| {
            Label::new(widgets::caption(path)).truncate()
        });
    });
}
