//! The page that holds all the rules of the duel on one card.

use egui::{Align, Layout, Ui, vec2};

use crate::ui::match3::duel::legend;
use crate::ui::pages::frame::{Page, PageData};
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link};
use crate::words::tr;

pub static PAGE: Page = Page {
    link: page_link::DUEL_RULES,
    size: vec2(728.0, 476.0),
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn show(ui: &mut Ui, _: &mut PageData, scene: &mut Scene) {
    legend::show_rules(ui);
    ui.with_layout(Layout::right_to_left(Align::Max), |ui| {
        let got_it = ui.add(Button::new(tr!("got-it")).primary(true).width(140.0));
        if scene.uses_keyboard && ui.memory(|memory| memory.focused().is_none()) {
            got_it.request_focus();
        }
        if got_it.clicked() {
            scene.request(AppCommand::ClosePage);
        }
    });
}
