//! The top of the gallery: today's jigsaw, and an invitation to a player who has no album yet.

use egui::{Label, Rect, Ui, Vec2, vec2};

use super::{albums, cards};
use crate::ui::pages::frame::PageData;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::start_buttons;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link, theme, widgets};
use crate::words::tr;

pub(super) const HEIGHT: f32 = 196.0;
const CARD: Vec2 = vec2(184.0, 184.0);
const BUTTON_WIDTH: f32 = 170.0;
const GAP: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    let whole = ui.max_rect().shrink(2.0);
    let card = Rect::from_min_size(whole.min, CARD);
    let buttons = Rect::from_min_size(card.right_top() + vec2(GAP, 0.0), vec2(BUTTON_WIDTH, CARD.y));
    start_buttons::todays_jigsaw(ui, card, data, scene);
    show_buttons(&mut cards::place(ui, buttons, "today's buttons"), data, scene);
    if data.albums.is_empty() {
        let room = whole.with_min_x(buttons.max.x + 2.0 * GAP);
        show_invitation(
            &mut cards::place(ui, room.with_max_x(room.max.x.min(room.min.x + 380.0)), "invitation"),
            data,
            scene,
        );
    }
}

fn show_buttons(ui: &mut Ui, data: &PageData, scene: &mut Scene) {
    let is_begun = data.catalog.jigsaw_of(scene.today).is_some();
    let unplayed = if is_begun { None } else { data.today };
    let skip = Button::new(tr!("not-this-one"))
        .icon(icon::CLOSE)
        .enabled(unplayed.is_some());
    if ui.add(skip.width(BUTTON_WIDTH)).clicked()
        && let Some(choice) = unplayed
    {
        scene.request(LibraryRequest::Skip(choice.identity.key));
    }
    Button::of(AppCommand::SurpriseMe).width(BUTTON_WIDTH).show(ui, scene);
    Button::of(page_link::CALENDAR).width(BUTTON_WIDTH).show(ui, scene);
}

fn show_invitation(ui: &mut Ui, data: &PageData, scene: &mut Scene) {
    ui.add(Label::new(widgets::text(tr!("about-albums"), theme::regular(13.5), theme::TEXT)).wrap());
    if let Some(pictures) = &data.places.pictures {
        let button = Button::new(tr!("add-pictures")).icon(icon::PLUS).primary(true);
        if ui.add(button.width(ui.available_width())).clicked() {
            scene.settings.preferences.add_album(pictures.clone());
        }
    }
    let button = Button::new(tr!("other-folders"))
        .icon(icon::FOLDER)
        .width(ui.available_width());
    albums::show_menu(&ui.add(button), data, scene);
}
