//! The gallery page, on which the player chooses a picture: today's, a surprise, a built-in one, a recent photo or a
//! photo from an album.

use egui::{Rect, Sense, Ui, Vec2, vec2};
use piecefall_files::file_name;
use piecefall_model::picture_ids::PictureSource;

use super::{albums, folder, photo_cards};
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{LARGE, Page, PageData, scrolled, section};
use crate::ui::pages::start_buttons;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, bidi, page_link, widgets};
use crate::words::tr;

const START_BUTTON: Vec2 = vec2(200.0, 164.0);
const BUTTON_WIDTH: f32 = 220.0;

pub static PAGE: Page = Page {
    link: page_link::GALLERY,
    size: LARGE,
    hides_game: true,
    open: |_, _| Some(Box::new(show)),
};

fn show(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    scrolled(ui, |ui| {
        ui.horizontal_top(|ui| show_today(ui, data, scene));
        section(ui, tr!("built-in-pictures"));
        let pictures = data.catalog.records.pictures();
        photo_cards::grid(ui, pictures.len(), |ui, index, rect| {
            photo_cards::show(
                ui,
                rect,
                "built in",
                PictureSource::BuiltIn(pictures[index]),
                data,
                scene,
            );
        });
        show_recent(ui, data, scene);
        show_albums(ui, data, scene);
    });
}

fn show_today(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    let (start_button, _) = ui.allocate_exact_size(START_BUTTON, Sense::hover());
    start_buttons::todays_jigsaw(ui, start_button, data, scene);
    ui.vertical(|ui| {
        let width = widgets::share_of_row(ui, 2).min(BUTTON_WIDTH);
        ui.horizontal(|ui| {
            let is_begun = data.catalog.jigsaw_of(scene.today).is_some();
            let unplayed = if is_begun { None } else { data.today };
            let skip = Button::new(tr!("not-this-one"))
                .icon(icon::CLOSE)
                .enabled(unplayed.is_some());
            if ui.add(skip.width(width)).clicked()
                && let Some(choice) = unplayed
            {
                scene.request(LibraryRequest::Skip(choice.identity.key));
            }
            Button::of(page_link::CALENDAR).width(width).show(ui, scene);
        });
        ui.horizontal(|ui| {
            Button::of(AppCommand::SurpriseMe).width(width).show(ui, scene);
            Button::of(folder::PAGE.link).width(width).show(ui, scene);
        });
        Button::of(albums::PAGE.link)
            .primary(data.albums.is_empty())
            .width(width)
            .show(ui, scene);
        if data.albums.is_empty() {
            ui.label(widgets::caption(tr!("about-albums")));
        }
    });
}

fn show_recent(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    let recent = &data.catalog.recent_photos;
    if recent.is_empty() {
        return;
    }
    section(ui, tr!("recent-photos"));
    photo_cards::grid(ui, recent.len(), |ui, index, rect| {
        let title = photo_cards::show(
            ui,
            rect,
            "recent",
            PictureSource::File(recent[index].clone()),
            data,
            scene,
        );
        let corner = Rect::from_min_size(rect.right_top() + vec2(-32.0, 4.0), Vec2::splat(28.0));
        let forget = Button::new(tr!("forget-photo", file = title))
            .icon(icon::CLOSE)
            .icon_only()
            .height(28.0);
        if photo_cards::place(ui, corner, &recent[index]).add(forget).clicked() {
            scene.request(LibraryRequest::ForgetRecent(recent[index].clone()));
        }
    });
}

fn show_albums(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    for album in data
        .albums
        .iter()
        .filter(|album| !album.is_away && !album.photos.is_empty())
    {
        section(ui, bidi::arranged(&file_name(&album.folder)).into_owned());
        photo_cards::show_album(ui, album, data, scene);
    }
}
