//! Watching a deal's winning line.

use egui::Context;

use super::Session;
use crate::rules::match3::{Game, Unmatched};
use crate::ui::Scene;

/// How long each move of a winning line is pointed at before it is made.
const DEMONSTRATION_SECS: f64 = 0.9;

impl Session {
    pub fn watch_win(&mut self, scene: &mut Scene) {
        self.demonstration = Some(Game::new(self.contest().level.clone(), self.deal().seed));
        self.jumped(scene);
    }

    pub fn stop_watching(&mut self, scene: &mut Scene) {
        self.demonstration = None;
        self.jumped(scene);
    }

    pub(super) fn demonstrate(&mut self, ctx: &Context, scene: &Scene) {
        let Some(&made) = self.deal().solution.get(self.game().moves_made() as usize) else { return };
        if !self.view.has_hint() {
            self.view.show_hint(made, None, scene);
        }
        if self.has_idled(DEMONSTRATION_SECS / f64::from(scene.settings.animation_speed), ctx, scene.now)
            && let Some(game) = &mut self.demonstration
        {
            let (before, mut events) = (game.clone(), Vec::new());
            game.play(made, Unmatched::Refuse, &mut events).ok();
            self.view.played(&before, &events, scene);
            self.idle_since = None;
        }
    }
}
