//! The page that asks the player before a quit that would lose unsaved moves.

use egui::{Align, Layout, Ui, vec2};

use crate::ui::pages::frame::{Page, PageData};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, widgets};
use crate::words::tr;

pub static PAGE: Page = Page {
    link: PageLink {
        name: "unsaved-moves",
        icon: icon::WARNING,
        keys: None,
    },
    size: vec2(520.0, 190.0),
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn show(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    let warning = tr!("unsaved-moves-lost", folder = data.data_folder.to_string_lossy());
    widgets::users_text(ui, &warning, |words| egui::Label::new(words));
    ui.with_layout(Layout::right_to_left(Align::Max), |ui| {
        let stay = ui.add(Button::new(tr!("keep-playing")).primary(true));
        if ui.memory(|memory| memory.focused().is_none()) {
            stay.request_focus();
        }
        if stay.clicked() {
            scene.request(AppCommand::ClosePage);
        }
        Button::of(AppCommand::QuitAnyway).show(ui, scene);
    });
}
