//! Watching a deal's winning line, and taking over from it.

use egui::Context;
use piecefall_rules::match3::{Game, Move, Playthrough, UnmatchedSwap};
use piecefall_store::Store;

use super::Session;
use crate::ui::match3::outcome;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::banner::Outcome;

/// How long each move is pointed at before it is made.
const POINTING_SECS: f64 = 0.9;

/// The winning line, as far as it has been played on a copy of the game.
pub(super) struct Demonstration {
    pub game: Game,
    is_paused: bool,
}

impl Session {
    pub fn watch_win(&mut self, scene: &mut Scene) {
        let game = Game::new(self.setup().level.clone(), self.deal().seed);
        self.demonstration = Some(Demonstration { game, is_paused: false });
        self.jumped(scene);
    }

    pub fn stop_watching(&mut self, scene: &mut Scene) {
        self.demonstration = None;
        self.jumped(scene);
    }

    pub fn toggle_watching(&mut self) {
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.is_paused = !demonstration.is_paused;
        }
    }

    /// Shows one more move, and then waits.
    pub fn step(&mut self, scene: &Scene) {
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.is_paused = true;
            self.show_next_move(scene);
        }
    }

    /// Lets the player go on from the moves that were shown, for a win without stars.
    pub fn take_over(&mut self, store: &Store, scene: &mut Scene) {
        if self.next_move().is_none() {
            return;
        }
        let deal = self.deal().clone();
        let shown = self.game().moves_made() as usize;
        self.deal_again(deal.clone(), store, scene);
        self.in_play.journal.play(Playthrough::take_over);
        for &made in &deal.solution[..shown] {
            self.in_play
                .journal
                .play(|game| game.play(made, UnmatchedSwap::Refuse, &mut ()).is_ok());
        }
        self.in_play.journal.mark(|help| help.hint = true);
    }

    fn next_move(&self) -> Option<Move> {
        let demonstration = self.demonstration.as_ref()?;
        let shown = demonstration.game.moves_made() as usize;
        self.deal().solution.get(shown).copied()
    }

    fn show_next_move(&mut self, scene: &Scene) {
        let Some(made) = self.next_move() else { return };
        let Some(Demonstration { game, .. }) = &mut self.demonstration else {
            return;
        };
        let before = game.clone();
        let mut events = Vec::new();
        game.play(made, UnmatchedSwap::Refuse, &mut events).ok();
        self.view.played(&before, &events, scene);
        self.idle_since = None;
    }

    pub(super) fn demonstrate(&mut self, ctx: &Context, scene: &Scene) {
        let Some(made) = self.next_move() else { return };
        if !self.view.has_hint() {
            self.view.show_hint(made, None, scene);
        }
        let is_running = self
            .demonstration
            .as_ref()
            .is_some_and(|demonstration| !demonstration.is_paused);
        let pointing_secs = POINTING_SECS / f64::from(scene.settings.preferences.animation_speed);
        if is_running && self.has_idled(pointing_secs, ctx, scene.now) {
            self.show_next_move(scene);
        }
    }

    pub(super) fn watching(&self) -> Option<Outcome> {
        let Demonstration { game, is_paused } = self.demonstration.as_ref()?;
        Some(outcome::of_watching(
            game.moves_made() as usize,
            self.deal().solution.len(),
            *is_paused,
        ))
    }
}
