//! The bar under the table: its tools on the right, and its trays on the left.

use egui::{Align, Frame, Layout, Margin, Panel, ScrollArea, Ui};

use super::Sight;
use super::trays::Trays;
use crate::rules::jigsaw::pieces::Move;
use crate::ui::command::{TableCommand, Zoom};
use crate::ui::widgets::Button;
use crate::ui::{Scene, theme};

const HEIGHT: f32 = 48.0;

pub(super) fn show(ui: &mut Ui, trays: &mut Trays, sight: &Sight, scene: &mut Scene) -> Option<Move> {
    let tools = [
        Some(Button::of(TableCommand::SortByColour)),
        Some(Button::of(TableCommand::EdgesOnly).on(sight.layout.edges_only)),
        Some(Button::of(TableCommand::Tidy)),
        Some(Button::of(TableCommand::Gather).enabled(!sight.controls.selection().is_empty())),
        sight.table.has_frame().then(|| Button::of(TableCommand::Ghost).on(scene.settings.ghost)),
        sight.table.has_rotation().then(|| Button::of(TableCommand::RotateBack)),
        sight.table.has_rotation().then(|| Button::of(TableCommand::Rotate)),
        Some(Button::of(Zoom::Out)),
        Some(Button::of(Zoom::In)),
        Some(Button::of(Zoom::FitAll)),
    ];
    let tools_width = tools.iter().flatten().count() as f32 * theme::CONTROL_HEIGHT;
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().scroll = egui::style::ScrollStyle::floating();
        ui.style_mut().always_scroll_the_only_direction = true;
        let room = ui.available_width() - tools_width - theme::GAP;
        let area = ScrollArea::horizontal().max_width(room).auto_shrink(false);
        let made = area.show(ui, |ui| trays.show_buttons(ui, room, sight, scene)).inner;
        ui.spacing_mut().item_spacing.x = 0.0;
        for tool in tools.into_iter().flatten() {
            tool.icon_only().quiet().show(ui, scene);
        }
        made
    };
    let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(8, 6));
    let panel = Panel::bottom("table tools").exact_size(HEIGHT).resizable(false).frame(frame);
    panel.show(ui, |ui| ui.with_layout(Layout::left_to_right(Align::Center), row).inner).inner
}
