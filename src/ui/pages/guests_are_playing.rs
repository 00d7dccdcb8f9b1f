//! The page that asks the host before another puzzle takes the place of one that guests are playing.

use egui::{Align, Layout, Ui, vec2};

use crate::ui::jigsaw::command::SharingCommand;
use crate::ui::pages::frame::{Page, PageData};
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link};
use crate::words::tr;

pub static PAGE: Page = Page {
    link: page_link::GUESTS_ARE_PLAYING,
    size: vec2(520.0, 190.0),
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn show(ui: &mut Ui, _: &mut PageData, scene: &mut Scene) {
    ui.label(tr!("about-changing-puzzle"));
    ui.with_layout(Layout::right_to_left(Align::Max), |ui| {
        let stay = ui.add(Button::new(tr!("keep-playing")).primary(true));
        if ui.memory(|memory| memory.focused().is_none()) {
            stay.request_focus();
        }
        if stay.clicked() {
            scene.request(AppCommand::ClosePage);
        }
        Button::of(SharingCommand::ChangePuzzle).show(ui, scene);
    });
}
