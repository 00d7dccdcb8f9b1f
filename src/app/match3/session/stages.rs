//! What a game without a goal adds to a session: the change from one stage to the next, and the cheer for a streak.

use piecefall_rules::match3::{Game, Rush};

use super::Session;
use crate::ui::match3::wording;
use crate::ui::toolkit::Scene;
use crate::words::tr;

impl Session {
    /// Keeps the stage that a move has ended on show. `before` is the game before that move.
    pub(super) fn leave_stage(&mut self, before: Game, scene: &mut Scene) {
        scene.announce(wording::stage(self.game()));
        self.leaving_stage = Some(before);
    }

    /// Puts the next stage on show, once the move that led to it has been shown.
    pub(super) fn enter_stage(&mut self, scene: &mut Scene) {
        if !self.view.is_settled() {
            return;
        }
        let Some(left) = self.leaving_stage.take() else { return };
        self.cards = None;
        self.hinting = None;
        let game = self.in_play.journal.game().game();
        let [earlier, number] = [&left, game].map(|game| game.stage().map(|stage| stage.number));
        self.view.open_stage(game, number > earlier, scene);
    }

    pub(super) fn cheer_streak(&mut self, before: &Game, scene: &mut Scene) {
        let [earlier, multiplier] = [before, self.game()].map(|game| game.rush().map_or(1, Rush::multiplier));
        if multiplier > earlier {
            let words = tr!("points-times", factor = multiplier);
            scene.announce(words.clone());
            self.view.cheer(words, scene);
        }
    }
}
