//! Hints, asked for or given after a while.

use egui::Context;
use piecefall_jobs::{Job, Jobs};
use piecefall_rules::match3::bot;
use piecefall_rules::match3::bot::Hint;

use super::Session;
use crate::ui::match3::wording;
use crate::ui::toolkit::Scene;
use crate::words::sentences;

const IDLE_HINT_SECS: f64 = 8.0;

/// The bot's search for a hint, and whether the player asked for that hint.
pub(super) struct Hinting {
    job: Job<Option<Hint>>,
    is_requested: bool,
}

impl Session {
    pub fn hint(&mut self, jobs: &Jobs) {
        if !self.is_over() && !self.in_play.is_paused() && self.leaving_stage.is_none() && self.ceremony.is_none() {
            self.in_play.journal.mark(|help| help.hint = true);
            self.hinting = Some(Hinting {
                job: self.find_hint(jobs),
                is_requested: true,
            });
        }
    }

    fn find_hint(&self, jobs: &Jobs) -> Job<Option<Hint>> {
        let game = self.game().clone();
        jobs.spawn(move |_| bot::hint(&game))
    }

    pub(super) fn take_hint(&mut self, scene: &mut Scene) {
        let Some(hinting) = &self.hinting else { return };
        let Some(found) = hinting.job.poll() else { return };
        if let Ok(Some(Hint { made, reason })) = found {
            // A hint that was not asked for must not take away the card that is being read.
            let has_room = hinting.is_requested || !self.has_card();
            self.view
                .show_hint(made, has_room.then(|| wording::reason(reason)), scene);
            if hinting.is_requested {
                scene.announce(sentences([wording::advice(made), wording::reason(reason)]));
            }
        }
        self.hinting = None;
        self.idle_since = None;
    }

    pub(super) fn hint_when_idle(&mut self, ctx: &Context, jobs: &Jobs, scene: &Scene) {
        let needs_hint = !self.is_over() && !self.view.has_hint() && self.hinting.is_none();
        if needs_hint && self.has_idled(IDLE_HINT_SECS, ctx, scene.now) {
            self.hinting = Some(Hinting {
                job: self.find_hint(jobs),
                is_requested: false,
            });
        }
    }
}
