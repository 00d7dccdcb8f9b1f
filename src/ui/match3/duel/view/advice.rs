//! The words under a duel's board: what a move would do, or what has happened.

use egui::Ui;
use piecefall_rules::match3::Move;
use piecefall_rules::match3::duel::Forecast;

use super::{DuelOnShow, DuelView};
use crate::ui::match3::Strip;
use crate::ui::match3::duel::{legend, wording};
use crate::ui::toolkit::{Scene, theme};
use crate::words::{sentences, tr};

impl DuelView {
    /// What each move of the chosen tile would do, and whether it is the one that is aimed at.
    pub(super) fn forecasts(&self, on_show: DuelOnShow) -> Vec<(Forecast, bool)> {
        if !self.is_open(on_show) {
            return Vec::new();
        }
        let (moves, aimed) = self.board.moves_in_mind(on_show.duel.game());
        let forecasts = moves.into_iter().filter_map(|made| on_show.duel.forecast(made));
        forecasts
            .map(|forecast| (forecast, Some(forecast.made) == aimed))
            .collect()
    }

    /// Fills the strip under the board. It tells what the chosen tile would do, or else what has happened.
    pub fn show_advice(&mut self, ui: &Ui, strip: Strip, on_show: DuelOnShow, scene: &mut Scene) {
        let duel = on_show.duel;
        let forecasts = self.forecasts(on_show);
        let is_fire = |forecast: &Forecast| matches!(forecast.made, Move::Fire(_));
        let how_to_fire = forecasts
            .iter()
            .any(|(forecast, _)| is_fire(forecast))
            .then(|| tr!("how-to-fire"));
        let each = match forecasts.iter().find(|(_, is_aimed)| *is_aimed) {
            Some((aimed, _)) if !scene.uses_keyboard => {
                vec![tr!("at-least", effects = wording::effects(aimed, duel.mover()))]
            }
            _ => forecasts
                .iter()
                .map(|(forecast, _)| wording::forecast(forecast, duel.mover()))
                .collect(),
        };
        let forecasts = sentences(each.into_iter().chain(how_to_fire));
        if forecasts != self.spoken_forecasts {
            scene.announce(forecasts.clone());
            self.spoken_forecasts.clone_from(&forecasts);
        }
        let is_open = self.is_open(on_show);
        let (message, ink) = if !forecasts.is_empty() {
            (forecasts, theme::HINT)
        } else if is_open && self.board.has_selection() {
            (tr!("tile-has-no-move"), theme::HINT)
        } else if let Some(remark) = self.board.remark() {
            (remark.to_owned(), theme::HINT)
        } else {
            let last_turn = self
                .log
                .last_turn(on_show.setup)
                .or_else(|| is_open.then(|| tr!("duel-tip")));
            let reminder = (is_open && duel.can_use_power()).then(|| wording::power_is_ready(duel));
            let lines: Vec<String> = last_turn.into_iter().chain(self.caption.clone().or(reminder)).collect();
            (lines.join("\n"), theme::TEXT)
        };
        legend::show_strip(ui, strip, &message, ink);
    }
}
