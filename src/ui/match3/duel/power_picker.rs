//! The row of powers from which a fighter takes one.

use egui::{Color32, Label, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use piecefall_model::duel_records::DuelRecords;
use piecefall_rules::match3::duel::{DuelPower, Opponent};

use super::{cast, wording};
use crate::ui::toolkit::{theme, widgets};
use crate::words::{sentences, tr};

const SIDE: f32 = 46.0;

/// Shows the powers, and under them what the chosen one does. `group` names the choice for a screen reader.
pub(super) fn show(ui: &mut Ui, chosen: &mut DuelPower, group: &str, records: &DuelRecords, scale: f32) {
    let count = DuelPower::ALL.len();
    let is_narrow = ui.available_width() < count as f32 * SIDE * scale;
    let columns = if is_narrow { count / 2 } else { count };
    let side = (SIDE * scale).floor();
    let size = vec2(ui.available_width(), side * (count / columns) as f32);
    let (room, response) = ui.allocate_exact_size(size, Sense::hover());
    let mut about = None;
    for (nth, power) in DuelPower::ALL.into_iter().enumerate() {
        let rect = Rect::from_min_size(
            room.min + side * vec2((nth % columns) as f32, (nth / columns) as f32),
            Vec2::splat(side),
        );
        let keeper = records.keeper_of(power).map(Opponent::Guardian);
        let how_to_win = keeper.map(|keeper| tr!("power-is-kept", name = wording::opponent_name(keeper)));
        let words = sentences([wording::power_in_full(power)].into_iter().chain(how_to_win));
        let button = ui.interact(rect, response.id.with(nth), Sense::click());
        if button.clicked() && keeper.is_none() {
            *chosen = power;
            ui.ctx().request_repaint();
        }
        let is_chosen = *chosen == power;
        button.widget_info(|| WidgetInfo {
            selected: Some(is_chosen),
            ..WidgetInfo::labeled(Role::Button, true, format!("{group}: {words}"))
        });
        if is_chosen {
            let rim = Stroke::new(2.0, theme::ACCENT);
            ui.painter()
                .rect(rect, theme::ROUNDING, theme::CONTROL_HOVERED, rim, StrokeKind::Inside);
        }
        let tint = if keeper.is_some() {
            Color32::from_gray(70)
        } else {
            Color32::WHITE
        };
        cast::of_power(power).paint(ui.painter(), rect.shrink(0.08 * side), tint);
        widgets::focus_ring(ui, &button, theme::ROUNDING);
        if button.hovered() || button.has_focus() {
            about = Some(words);
        }
    }
    let about = about.unwrap_or_else(|| wording::power_in_full(*chosen));
    ui.add(Label::new(widgets::text(about, theme::regular(13.0 * scale), theme::TEXT)).wrap());
}
