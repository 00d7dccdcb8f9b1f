//! The level editor on screen. The view changes a copy of the level's draft, and the caller then takes that copy in.

mod canvas;
mod form;
mod palette;
mod preview;
mod report;
mod spots;
mod tool;

use canvas::EditorCanvas;
use egui::{Frame, Margin, Panel, Ui};
use palette::Palette;
use piecefall_rules::match3::bot::Difficulty;
use piecefall_rules::match3::draft::{LevelDraft, Mirror, Rulebook};
pub use report::DraftReport;
pub use spots::paint_miniature;

use crate::ui::match3::command::EditorCommand;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::PlayCommand;
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::{Button, scrolled};
use crate::ui::toolkit::{Scene, page_link, panel, theme, widgets};
use crate::words::tr;

const COLUMN_WIDTH: f32 = 212.0;
/// With less width than this, the palette and the form share one column, as tabs.
const ROOM_FOR_BOTH: f32 = 880.0;

/// The level editor's view: the board that is drawn on, the palette, the form and the mirror switches.
#[derive(Default)]
pub struct EditorView {
    canvas: EditorCanvas,
    palette: Palette,
    mirror: Mirror,
    shows_form: bool,
}

pub fn title(draft: &LevelDraft) -> String {
    Some(draft.captions.title.trim())
        .filter(|title| !title.is_empty())
        .map_or_else(|| tr!("untitled"), str::to_owned)
}

impl EditorView {
    pub fn show_panel(
        &mut self,
        ui: &mut Ui,
        draft: &LevelDraft,
        report: DraftReport,
        enabled_controls: EnabledControls,
        scene: &mut Scene,
    ) {
        ui.spacing_mut().item_spacing.x = 6.0;
        panel::heading(ui, &title(draft), &tr!("level-editor"));
        ui.horizontal(|ui| self.show_tools(ui, enabled_controls, scene));
        let can_play = report.verdict().is_playable();
        ui.horizontal(|ui| {
            let width = widgets::share_of_row(ui, 2);
            let play = Button::of(EditorCommand::Try).label(tr!("try-level"));
            play.primary(can_play).width(width).show(ui, scene);
            Button::of(PlayCommand::Restart)
                .label(tr!("new-draft"))
                .icon(icon::PLUS)
                .width(width)
                .show(ui, scene);
        });
        report.show(ui);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.label(widgets::caption(tr!(if report.is_tuning {
                "tuning"
            } else {
                "tune-for"
            })));
            ui.horizontal(|ui| {
                let width = widgets::share_of_row(ui, 3);
                let can_tune = can_play && !draft.goals().is_empty();
                for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
                    let command = EditorCommand::Tune(difficulty);
                    let purpose = tr!("tune-for");
                    let button = Button::new(Command::from(command).label()).small().named(&purpose);
                    let button = button.enabled(can_tune).width(width).height(30.0);
                    if ui.add(button).clicked() {
                        scene.request(command);
                    }
                }
            });
            if !draft.goals().is_empty() {
                form::show_star_targets(ui, draft.stars());
            }
        });
        ui.horizontal(|ui| {
            let width = widgets::share_of_row(ui, 2);
            for command in [EditorCommand::Save, EditorCommand::CopyCode] {
                Button::of(command)
                    .small()
                    .enabled(can_play)
                    .width(width)
                    .show(ui, scene);
            }
        });
    }

    fn show_tools(&mut self, ui: &mut Ui, enabled_controls: EnabledControls, scene: &mut Scene) {
        let width = widgets::share_of_row(ui, 5);
        for (command, is_able) in [
            (PlayCommand::Undo, enabled_controls.can_undo),
            (PlayCommand::Redo, enabled_controls.can_redo),
        ] {
            Button::of(command)
                .enabled(is_able)
                .icon_only()
                .width(width)
                .show(ui, scene);
        }
        let Mirror { across, down } = &mut self.mirror;
        for (is_on, name, icon) in [
            (across, "mirror-across", icon::MIRROR_ACROSS),
            (down, "mirror-down", icon::MIRROR_DOWN),
        ] {
            let switch = Button::new(tr!(name)).icon(icon).icon_only().on(*is_on).width(width);
            if ui.add(switch).clicked() {
                *is_on = !*is_on;
            }
        }
        Button::of(page_link::OWN_LEVELS)
            .icon_only()
            .width(width)
            .show(ui, scene);
    }

    pub fn show(&mut self, ui: &mut Ui, draft: &mut LevelDraft, report: DraftReport, scene: &mut Scene) {
        if ui.available_width() >= ROOM_FOR_BOTH {
            column(ui, "form", |ui| scrolled(ui, |ui| form::show(ui, draft)));
            column(ui, "palette", |ui| {
                scrolled(ui, |ui| self.show_palette(ui, draft, report, scene));
            });
        } else {
            column(ui, "both", |ui| {
                let tabs = ["palette", "level"].map(|name| Button::new(tr!(name))).into();
                if let Some(clicked) = widgets::segmented(ui, 32.0, tabs, Some(self.shows_form.into())) {
                    self.shows_form = clicked == 1;
                }
                scrolled(ui, |ui| {
                    if self.shows_form {
                        form::show(ui, draft);
                    } else {
                        self.show_palette(ui, draft, report, scene);
                    }
                });
            });
        }
        self.canvas
            .show(ui, draft, &mut self.palette, self.mirror, report, scene);
    }

    fn show_palette(&mut self, ui: &mut Ui, draft: &mut LevelDraft, report: DraftReport, scene: &mut Scene) {
        form::show_size(ui, draft);
        // A Classic level's file has no seed, and so always the same deal.
        let can_reroll = report.verdict().is_playable() && draft.rulebook() != Rulebook::Classic;
        self.canvas.preview.show_buttons(ui, can_reroll, scene);
        ui.add_space(2.0);
        self.palette.show(ui);
    }
}

fn column(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(10, 12));
    Panel::right(egui::Id::unique(("editor", name)))
        .exact_size(COLUMN_WIDTH)
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(3.0, 5.0);
            contents(ui);
        });
}
