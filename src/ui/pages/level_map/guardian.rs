//! A guardian on the map, at the end of its chapter's road.

use egui::{Color32, Stroke, Ui};
use piecefall_model::records::Records;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::duel::{Opponent, Side};

use crate::ui::match3::Scenery;
use crate::ui::match3::chapter_map::{self, ChapterMap};
use crate::ui::match3::command::LevelRequest;
use crate::ui::match3::duel::cast::{self, Mood};
use crate::ui::match3::duel::wording;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::{Scene, card, theme};
use crate::words::{sentences, tr};

/// Shows the guardian as a button. The chapter's emblem hangs beside it once the last level is won.
pub(super) fn show(ui: &Ui, map: ChapterMap, records: &Records, scene: &mut Scene) {
    let rect = map.landmark();
    let guardian = Opponent::Guardian(map.chapter);
    if ui.is_rect_visible(rect) {
        let is_beaten = records.duels.has_beaten(guardian);
        let scenery = Scenery::of_chapter(map.chapter);
        let rim = Stroke::new(
            0.04 * rect.width(),
            if is_beaten { theme::ACCENT } else { theme::RIVAL },
        );
        ui.painter()
            .rect_filled(rect.expand(2.0), 0.2 * rect.width(), Color32::from_black_alpha(150));
        ui.painter().rect(
            rect,
            0.2 * rect.width(),
            scenery.cells[1],
            rim,
            egui::StrokeKind::Inside,
        );
        let brush = Brush::new(ui.painter(), rect);
        let mood = if is_beaten { Mood::Beaten } else { Mood::Smug };
        cast::paint_character(brush.sized(0.9), guardian, Side::Right, mood);
        if records.has_finished(map.chapter) {
            chapter_map::paint_emblem(brush.shifted(0.38, 0.32).sized(0.5), map.chapter);
        }
    }
    let lines = [
        tr!("guardian-on-map", name = wording::opponent_name(guardian)),
        wording::record(records.duels.against(guardian)),
    ];
    let response = card::clickable(ui, rect, ui.scope_id().with(guardian), &sentences(&lines));
    if response.has_focus() && !response.hovered() {
        response.show_tooltip_text(lines.join("\n"));
    }
    if response.on_hover_text(lines.join("\n")).clicked() {
        scene.request(LevelRequest::PlayMode(Mode::Duel(guardian)));
    }
}
