//! The bar at the top of the open tray, with the tray's name and tools. Dragging the bar changes the tray's height.

use egui::{Align, Area, CursorIcon, Id, Layout, Rect, Role, Sense, TextEdit, Ui, UiBuilder, WidgetInfo, vec2};
use piecefall_model::language::Language;
use piecefall_rules::jigsaw::pieces::{PieceMove, Tray};

use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::art::{Art, icon};
use crate::ui::toolkit::camera::ZOOM_PER_KEY;
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{theme, widgets};
use crate::words::{self, tr};

pub(super) const HEIGHT: f32 = 44.0;
const GRIP_HEIGHT: f32 = 10.0;
const BUTTON_SIDE: f32 = 30.0;
const KEY_STEP: f32 = 40.0;
const MAX_NAME_CHARS: usize = 24;

/// What the player has asked for on the open tray's bar.
#[derive(Clone, Copy)]
pub(super) enum TrayAction {
    SortByColour,
    SortByShape,
    Tidy,
    Empty,
    Remove,
    Close,
    Zoom(f32),
    /// The tray's top should be this far down the screen.
    MoveTop(f32),
}

/// The state of the open tray's bar: a name that is being typed, and a drag of the bar.
#[derive(Default)]
pub(super) struct TrayBar {
    /// A name that is being typed, or still has to be given to its tray.
    typed: Option<Tray>,
    /// The egui pass in which the name field last had the focus.
    typed_in: u64,
    /// How far below its top the bar is being held.
    held_at: f32,
}

impl TrayBar {
    pub fn show(&mut self, ui: &Ui, rect: Rect, tray: &Tray, has_shapes: bool) -> Option<TrayAction> {
        let area = Area::new(Id::unique("tray bar"))
            .fixed_pos(rect.min)
            .default_size(rect.size());
        let bar = |ui: &mut Ui| {
            let moved = self.show_grip(ui, rect);
            let row = rect
                .with_min_y(rect.min.y + GRIP_HEIGHT - 2.0)
                .shrink2(vec2(theme::GAP, 0.0));
            let ui = &mut ui.new_child(
                UiBuilder::new()
                    .max_rect(row)
                    .layout(Layout::left_to_right(Align::Center)),
            );
            self.show_name(ui, tray);
            show_tools(ui, has_shapes).or(moved)
        };
        area.constrain(false).fade_in(false).show(ui.ctx(), bar).inner
    }

    fn show_grip(&mut self, ui: &mut Ui, rect: Rect) -> Option<TrayAction> {
        let response = ui
            .allocate_rect(rect, Sense::drag())
            .on_hover_and_drag_cursor(CursorIcon::ResizeVertical);
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, tr!("tray-height")));
        ui.painter().rect_filled(rect, 0.0, theme::PANEL);
        let ink = if response.hovered() || response.has_focus() {
            theme::TEXT
        } else {
            theme::BOARD_RIM
        };
        let pointer_state = Rect::from_center_size(rect.center_top() + vec2(0.0, GRIP_HEIGHT / 2.0), vec2(56.0, 4.0));
        ui.painter().rect_filled(pointer_state, 2.0, ink);
        widgets::focus_ring(ui, &response, 0.0);
        if let Some(pos) = response.interact_pointer_pos() {
            if response.drag_started() {
                self.held_at = pos.y - rect.min.y;
            }
            return Some(TrayAction::MoveTop(pos.y - self.held_at));
        }
        let steps = widgets::arrow_presses(ui, &response).y;
        (steps != 0.0).then_some(TrayAction::MoveTop(rect.min.y + steps * KEY_STEP))
    }

    fn show_name(&mut self, ui: &mut Ui, tray: &Tray) {
        let typed = self.typed.as_ref().filter(|typed| typed.id == tray.id);
        let mut name = typed.map_or_else(|| shown_name(tray), |typed| typed.name.clone());
        let edit = TextEdit::singleline(&mut name)
            .id_salt(tray.id)
            .char_limit(MAX_NAME_CHARS)
            .margin(vec2(8.0, 5.0));
        let edit = ui
            .add(edit.desired_width(0.2 * ui.available_width()))
            .accessible_name(tr!("tray-name-field"));
        if edit.has_focus() || edit.changed() {
            self.typed = Some(Tray { id: tray.id, name });
            self.typed_in = ui.ctx().cumulative_pass_nr();
        }
    }

    /// The move that renames a tray once the typing is over, even if that tray is no longer open. Call it after `show`.
    pub fn take_renaming(&mut self, ui: &Ui) -> Option<PieceMove> {
        if self.typed_in == ui.ctx().cumulative_pass_nr() {
            return None;
        }
        let Tray { id, name } = self.typed.take()?;
        (!name.trim().is_empty()).then(|| PieceMove::RenameTray {
            tray: id,
            name: name.trim().to_owned(),
        })
    }
}

/// A tray's name. One that the game gave it, in whatever language, is given in the language of now.
pub(super) fn shown_name(tray: &Tray) -> String {
    let usual = || tr!("tray-name", number = tray.id.0);
    let is_usual_in = |language| words::in_language(language, usual) == tray.name;
    if tray.name == usual() || Language::ALL.into_iter().any(is_usual_in) {
        usual()
    } else {
        tray.name.clone()
    }
}

fn show_tools(ui: &mut Ui, has_shapes: bool) -> Option<TrayAction> {
    let of_tray = |command: Command| (tr!("of-the-tray", action = command.label()), command.icon);
    let tools: [((String, Art), TrayAction); 7] = [
        (of_tray(TableCommand::SortByColour.into()), TrayAction::SortByColour),
        (of_tray(TableCommand::SortByShape.into()), TrayAction::SortByShape),
        (of_tray(TableCommand::Tidy.into()), TrayAction::Tidy),
        (of_tray(Zoom::Out.into()), TrayAction::Zoom(1.0 / ZOOM_PER_KEY)),
        (of_tray(Zoom::In.into()), TrayAction::Zoom(ZOOM_PER_KEY)),
        ((tr!("remove-tray"), icon::TRASH), TrayAction::Remove),
        ((tr!("close"), icon::CLOSE), TrayAction::Close),
    ];
    ui.spacing_mut().item_spacing.x = 0.0;
    let room = ui.available_width() - tools.len() as f32 * BUTTON_SIDE;
    let empty = Button::new(tr!("empty-tray"))
        .icon(icon::GATHER)
        .quiet()
        .height(BUTTON_SIDE)
        .width(room.min(210.0));
    let mut action = ui.add(empty).clicked().then_some(TrayAction::Empty);
    ui.add_space((room - 210.0).max(0.0));
    for ((label, icon), tool) in tools {
        let is_of_use = has_shapes || !matches!(tool, TrayAction::SortByShape);
        let button = Button::new(label).icon(icon).icon_only().quiet().height(BUTTON_SIDE);
        if ui.add(button.enabled(is_of_use)).clicked() {
            action = Some(tool);
        }
    }
    action
}
