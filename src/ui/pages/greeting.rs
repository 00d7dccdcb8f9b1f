//! The greeting page, which shows a gift's title and message to the player who receives it.

use egui::{Align, Color32, Label, Layout, Sense, Ui, Vec2, vec2};

use crate::ui::jigsaw;
use crate::ui::pages::frame::{Page, PageBody, PageData, scrolled};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, art, motion, page_link, theme, widgets};
use crate::words::{sentences, tr};

/// The room under the message, for the puzzle's size and the button.
const FOOT_HEIGHT: f32 = 84.0;

pub static PAGE: Page = Page {
    link: page_link::GREETING,
    size: vec2(540.0, 460.0),
    hides_game: false,
    open: |data, scene| {
        let info = data.puzzle?.info;
        scene.announce(sentences([&info.title(), info.origin.gift_message.as_ref()?]));
        Some(Box::new(GreetingPage {
            sparkle: TimeSpan::movement(scene, theme::CELEBRATION_SECS),
        }))
    },
};

/// The state of the open greeting page, which is the time of the sparkles around its parcel.
struct GreetingPage {
    sparkle: TimeSpan,
}

impl PageBody for GreetingPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let Some(info) = data.puzzle.map(|puzzle| puzzle.info) else {
            return;
        };
        let message = info.origin.gift_message.as_deref().unwrap_or_default();
        let centred = Layout::top_down(Align::Center);
        let (room, _) = ui.allocate_exact_size(ui.available_size() - vec2(0.0, FOOT_HEIGHT), Sense::hover());
        scrolled(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(room).layout(centred)),
            |ui| {
                let (parcel, _) = ui.allocate_exact_size(
                    Vec2::splat(if message.is_empty() { 220.0 } else { 124.0 }),
                    Sense::hover(),
                );
                art::PARCEL.paint(ui.painter(), parcel, Color32::WHITE);
                motion::celebrate(
                    ui.painter(),
                    parcel.expand2(vec2(110.0, 0.0)).with_min_y(parcel.min.y + 56.0),
                    self.sparkle,
                    scene.now,
                );
                let title =
                    |words: &str| Label::new(widgets::text(words, theme::bold(theme::HEADING), theme::ACCENT_HOVERED));
                widgets::users_text(ui, &info.title(), title);
                ui.spacing_mut().item_spacing.y = 2.0;
                for line in message.lines() {
                    widgets::users_text(ui, line, |words| {
                        Label::new(widgets::text(words, theme::regular(theme::LARGE), theme::TEXT))
                    });
                }
            },
        );
        ui.with_layout(centred, |ui| {
            let mystery = info.is_hidden().then(|| tr!("about-mystery"));
            ui.label(widgets::caption(sentences(
                [jigsaw::size_text(info.design)].into_iter().chain(mystery),
            )));
            let start = ui.add(
                Button::new(tr!("to-the-puzzle"))
                    .icon(icon::JIGSAW)
                    .primary(true)
                    .width(260.0)
                    .height(44.0),
            );
            let is_unfocused = ui.memory(|memory| memory.focused().is_none());
            if start.clicked() || (is_unfocused && ui.input(|input| input.key_pressed(egui::Key::Enter))) {
                scene.request(AppCommand::ClosePage);
            }
        });
    }
}
