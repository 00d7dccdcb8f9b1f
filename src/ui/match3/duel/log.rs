//! The account of a duel: what the last turn did in all, and a line for each episode.

use egui::{Label, Ui};
use piecefall_rules::match3::duel::{Cause, DuelSetup, Episode, Side};

use super::{cast, wording};
use crate::ui::toolkit::{theme, widgets};

const MAX_LINES: usize = 8;

/// What has been shown of a duel, in words.
#[derive(Debug, Default)]
pub struct DuelLog {
    lines: Vec<(Side, String)>,
    /// The episodes of the last turn, as one.
    turn: Option<Episode>,
}

impl DuelLog {
    /// Adds an episode, and gives its line.
    pub(super) fn add(&mut self, setup: &DuelSetup, episode: &Episode) -> String {
        match &mut self.turn {
            _ if episode.cause == Cause::Poison => {}
            Some(turn) if turn.side == episode.side => turn.absorb(episode),
            turn => *turn = Some(episode.clone()),
        }
        let line = wording::result(setup, episode);
        self.lines.push((episode.side, line.clone()));
        line
    }

    /// What the last turn has done in all, or `None` before the first.
    pub(super) fn last_turn(&self, setup: &DuelSetup) -> Option<String> {
        Some(wording::turn_in_all(setup, self.turn.as_ref()?))
    }

    /// Shows the last lines, as far as there is room, newest first.
    pub fn show(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 5.0;
        let font = theme::regular(theme::SMALL);
        for (age, (side, line)) in self.lines.iter().rev().take(MAX_LINES).enumerate() {
            let ink = cast::colour_of(*side).lerp_to_gamma(theme::PANEL, 0.05 * age as f32);
            let needed = ui
                .painter()
                .layout(line.clone(), font.clone(), ink, ui.available_width())
                .size()
                .y;
            if needed > ui.available_height() {
                break;
            }
            widgets::users_text(ui, line, |line| {
                Label::new(widgets::text(line, font.clone(), ink)).wrap()
            });
        }
    }
}
