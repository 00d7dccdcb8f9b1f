//! The side panel's frame: the tabs at its top, the footer, and the rail that it folds to.

use egui::{Align, Frame, Layout, Margin, Panel, Ui, UiBuilder};
use piecefall_model::settings::Tab;

use super::command::{AppCommand, PlayCommand};
use super::request::Command;
use super::widgets::{self, Button, Stat};
use super::{Scene, theme};
use crate::ui::toolkit::page_link;
use crate::words::{sentences, tr};

const MIN_WIDTH: f32 = 256.0;
const MAX_WIDTH: f32 = 520.0;
const FOOTER_HEIGHT: f32 = 58.0;
const RAIL_WIDTH: f32 = 50.0;
const TABS: [AppCommand; 2] = [AppCommand::Show(Tab::Jigsaw), AppCommand::Show(Tab::Match3)];

/// Which of undo, redo, hint and pause the game on show allows now.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct EnabledControls {
    pub can_undo: bool,
    /// The next undo takes a Restart back.
    pub can_undo_restart: bool,
    pub can_redo: bool,
    pub is_playing: bool,
    pub is_paused: bool,
    /// Others play too, so there is no pause.
    pub is_shared: bool,
}

impl EnabledControls {
    pub fn buttons(self) -> [Button; 4] {
        [
            Button::of(PlayCommand::Undo).enabled(self.can_undo),
            Button::of(PlayCommand::Redo).enabled(self.can_redo),
            Button::of(PlayCommand::Hint).enabled(self.is_playing && !self.is_paused),
            Button::of(PlayCommand::Pause)
                .enabled(self.is_playing && !self.is_shared)
                .on(self.is_paused),
        ]
    }

    /// Shows the undo, redo, hint and pause buttons in one row, followed by `more`.
    pub fn show_row(self, ui: &mut Ui, more: Option<Button>, scene: &mut Scene) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let width = widgets::share_of_row(ui, 4 + usize::from(more.is_some()));
            for button in self.buttons().into_iter().chain(more) {
                button.icon_only().width(width).show(ui, scene);
            }
        });
    }
}

pub fn restart_button() -> Button {
    Button::of(PlayCommand::Restart).explained(tr!("restart-can-be-undone"))
}

/// Says, in the place of a new game's figures, that the game before it can be had back.
pub fn show_after_restart(ui: &mut Ui) {
    let size = egui::vec2(ui.available_width(), widgets::STATS_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
    let painter = ui.painter();
    let words = painter.layout(
        tr!("restarted"),
        theme::regular(13.5),
        theme::TEXT,
        rect.width() - 2.0 * theme::GAP,
    );
    painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
    painter.galley(rect.center() - words.size() / 2.0, words, theme::TEXT);
    widgets::describe(&response, || tr!("restarted"));
}

/// The panel's width. A large window has room for a larger picture in it.
fn width(window: egui::Vec2) -> f32 {
    (0.25 * window.x - 8.0).clamp(MIN_WIDTH, MAX_WIDTH).round()
}

/// Shows the narrow rail of icons and figures that stands in for the folded panel.
pub fn show_rail(ui: &mut Ui, buttons: Vec<Button>, stats: &[Stat], scene: &mut Scene) {
    let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(8, 12));
    Panel::left("rail")
        .exact_size(RAIL_WIDTH)
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| {
            let tabs =
                TABS.map(|command| Button::of(command).on(command == AppCommand::Show(scene.settings.last_visit.tab)));
            ui.spacing_mut().item_spacing.y = 4.0;
            for button in tabs.into_iter().chain(buttons) {
                button.icon_only().quiet().show(ui, scene);
            }
            ui.add_space(theme::GAP);
            for stat in stats {
                widgets::narrow_stat(ui, stat);
            }
            ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                Button::of(AppCommand::FoldPanel)
                    .icon(super::art::icon::RIGHT)
                    .icon_only()
                    .show(ui, scene);
            });
        });
}

/// Shows the unfolded panel. `contents` fills the room between the tabs and the footer.
pub fn show(ui: &mut Ui, scene: &mut Scene, contents: impl FnOnce(&mut Ui, &mut Scene)) {
    let tab = scene.settings.last_visit.tab as usize;
    let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(14, 12));
    Panel::left("side")
        .exact_size(width(ui.ctx().content_rect().size()))
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| {
            if let Some(clicked) = widgets::segmented(ui, 40.0, TABS.map(Button::of).into(), Some(tab)) {
                scene.request(TABS[clicked]);
            }
            // A tall window can afford more air.
            ui.spacing_mut().item_spacing.y = if ui.available_height() > 620.0 { 12.0 } else { 6.0 };
            let whole = ui.available_rect_before_wrap();
            let (room, footer) = whole.split_top_bottom_at_y(whole.max.y - FOOTER_HEIGHT);
            let room = room.with_max_y(room.max.y - theme::GAP);
            contents(&mut ui.new_child(UiBuilder::new().id_salt(tab).max_rect(room)), scene);
            show_footer(
                &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(footer)),
                scene,
            );
        });
}

fn show_footer(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().item_spacing = egui::vec2(2.0, 4.0);
    ui.checkbox(
        &mut scene.settings.preferences.show_fps,
        widgets::text(tr!("display-fps"), theme::regular(theme::BODY), theme::TEXT_QUIET),
    );
    ui.horizontal(|ui| {
        let pages = [
            page_link::SHELF,
            page_link::RECORDS,
            page_link::SETTINGS,
            page_link::HELP,
        ];
        let commands: Vec<_> = pages
            .map(Command::from)
            .into_iter()
            .chain([AppCommand::FoldPanel.into()])
            .collect();
        let width = widgets::share_of_row(ui, commands.len());
        for command in commands {
            Button::of(command)
                .icon_only()
                .quiet()
                .width(width)
                .height(32.0)
                .show(ui, scene);
        }
    });
}

/// Shows the title of what is being played, with a line of detail under it.
pub fn heading(ui: &mut Ui, title: &str, detail: &str) {
    let (rect, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 42.0), egui::Sense::hover());
    widgets::paint_line(
        ui.painter(),
        rect,
        egui::Align2::LEFT_TOP,
        title,
        theme::bold(theme::LARGE),
        theme::TEXT,
    );
    widgets::paint_line(
        ui.painter(),
        rect,
        egui::Align2::LEFT_BOTTOM,
        detail,
        theme::regular(theme::SMALL),
        theme::TEXT_QUIET,
    );
    widgets::describe(&response, || sentences([title, detail]));
}

/// The ratio of width to height of the room that a window leaves beside the panel and above a toolbar.
pub fn play_aspect(window: egui::Vec2) -> f32 {
    (window.x - width(window)) / (window.y - 2.0 * theme::CONTROL_HEIGHT).max(1.0)
}
