//! The bar under the table: its tools on the right, and its trays on the left.

use egui::{Align, Frame, Layout, Margin, Panel, ScrollArea, Ui};
use piecefall_rules::jigsaw::pieces::{PieceId, PieceMove, Table};

use super::controls::Controls;
use super::trays::Trays;
use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme};

const HEIGHT: f32 = 48.0;
/// In a narrower bar the tools close up, to leave room for the trays.
const NARROW: f32 = 700.0;

/// The state of the table that the toolbar's buttons reflect.
#[derive(Clone, Copy)]
pub(super) struct ToolbarState<'a> {
    pub table: &'a Table,
    pub controls: &'a Controls,
    pub hint: Option<[PieceId; 2]>,
    pub edges_only: bool,
    pub has_ghost: bool,
}

pub(super) fn show(ui: &mut Ui, trays: &mut Trays, state: ToolbarState, scene: &mut Scene) -> Option<PieceMove> {
    let tools = [
        Some(Button::of(TableCommand::SortByColour)),
        state
            .table
            .cut()
            .has_knobs()
            .then(|| Button::of(TableCommand::SortByShape)),
        Some(Button::of(TableCommand::EdgesOnly).on(state.edges_only)),
        Some(Button::of(TableCommand::Tidy)),
        Some(Button::of(TableCommand::Gather).enabled(!state.controls.selection().is_empty())),
        state
            .has_ghost
            .then(|| Button::of(TableCommand::Ghost).on(scene.settings.preferences.ghost)),
        state.table.has_rotation().then(|| Button::of(TableCommand::RotateBack)),
        state.table.has_rotation().then(|| Button::of(TableCommand::Rotate)),
        Some(Button::of(Zoom::Out)),
        Some(Button::of(Zoom::In)),
        Some(Button::of(Zoom::FitAll)),
    ];
    let tool_width = if ui.available_width() < NARROW {
        29.0
    } else {
        theme::CONTROL_HEIGHT
    };
    let tools_width = tools.iter().flatten().count() as f32 * tool_width;
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = if tool_width < theme::CONTROL_HEIGHT { 1.0 } else { 4.0 };
        ui.spacing_mut().scroll = egui::style::ScrollStyle::floating();
        ui.style_mut().always_scroll_the_only_direction = true;
        let room = ui.available_width() - tools_width - theme::GAP;
        let area = ScrollArea::horizontal().max_width(room).auto_shrink(false);
        let made = area.show(ui, |ui| trays.show_buttons(ui, room, state, scene)).inner;
        ui.spacing_mut().item_spacing.x = 0.0;
        for tool in tools.into_iter().flatten() {
            tool.icon_only().quiet().width(tool_width).show(ui, scene);
        }
        made
    };
    let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(8, 6));
    let panel = Panel::bottom("table tools")
        .exact_size(HEIGHT)
        .resizable(false)
        .frame(frame);
    panel
        .show(ui, |ui| ui.with_layout(Layout::left_to_right(Align::Center), row).inner)
        .inner
}
