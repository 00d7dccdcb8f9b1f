//! The actions that nobody at the screen makes: a bot's, and those of a duel that is watched again. Also hints.

use egui::Context;
use piecefall_jobs::{Job, Jobs};
use piecefall_rules::dice::Dice;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::duel::bot::Duellist;
use piecefall_rules::match3::duel::{Duel, DuelAction};

use super::{DuelScreen, DuelSession};
use crate::app::shared::saved_data::SavedData;
use crate::ui::match3::duel::wording;
use crate::ui::match3::wording::advice;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::motion::TimeSpan;
use crate::words::tr;

/// The wait before a bot uses its power.
const POWER_SECS: f32 = 0.4;

/// An action that is about to be played.
pub(super) enum UpcomingAction {
    Thinking(Job<Option<DuelAction>>),
    /// A hand shows the action before it is played.
    Pointing(DuelAction, TimeSpan),
}

/// A duel that is watched again, as far as it has got.
pub(super) struct Replay {
    pub duel: Duel,
    pub actions: std::vec::IntoIter<DuelAction>,
}

impl DuelSession {
    /// Has a bot choose, off the window's thread. Its dice have nothing to do with the deal's.
    fn ask(&self, bot: Bot, jobs: &Jobs) -> Job<Option<DuelAction>> {
        let duel = self.duel().clone();
        let mut dice = Dice::new(self.in_play.journal.game().actions().len() as u64);
        jobs.spawn(move |_| Duellist::from(bot).choose(&duel, &mut dice))
    }

    /// Takes the next step of a bot's turn or of a replay. A bot thinks while the last move is still being shown.
    pub(super) fn move_opponent(&mut self, ctx: &Context, saved: &mut SavedData, scene: &mut Scene) {
        let is_ready = self.view.is_settled() && self.view.board.has_opened(scene.now);
        match (&self.upcoming, &mut self.screen) {
            (Some(UpcomingAction::Pointing(action, span)), _) => {
                let action = *action;
                if span.progress(ctx, scene.now) >= 1.0 {
                    self.upcoming = None;
                    self.carry_out(action, saved);
                    ctx.request_repaint();
                }
            }
            (Some(UpcomingAction::Thinking(job)), _) if is_ready => {
                // A bot whose thinking has crashed must still move.
                let any_move = || {
                    self.duel()
                        .game()
                        .board()
                        .legal_moves()
                        .iter()
                        .next()
                        .map(DuelAction::Move)
                };
                if let Some(action) = job.poll().and_then(|chosen| chosen.unwrap_or_else(|_| any_move())) {
                    self.point_at(action, ctx, scene);
                }
            }
            (None, DuelScreen::Watching(replay)) if is_ready => match replay.actions.next() {
                Some(action) => self.point_at(action, ctx, scene),
                None => self.screen = DuelScreen::Fight,
            },
            (None, DuelScreen::Fight) => {
                let bot = self.bot_to_move();
                self.upcoming = bot.map(|bot| UpcomingAction::Thinking(self.ask(bot, scene.jobs)));
            }
            _ => {}
        }
    }

    fn point_at(&mut self, action: DuelAction, ctx: &Context, scene: &Scene) {
        let span = match action {
            DuelAction::Move(made) => self.view.board.point_at(made, scene),
            DuelAction::UsePower => TimeSpan::fade(scene, POWER_SECS),
        };
        self.upcoming = Some(UpcomingAction::Pointing(action, span));
        ctx.request_repaint();
    }

    fn carry_out(&mut self, action: DuelAction, saved: &mut SavedData) {
        if let DuelScreen::Watching(replay) = &mut self.screen {
            let before = replay.duel.clone();
            let episodes = replay.duel.play(action).unwrap_or_default();
            self.view.played(before, episodes, false);
        } else {
            self.play(action, saved);
        }
    }

    pub(super) fn find_hint(&mut self, jobs: &Jobs) {
        if self.awaits_person() {
            self.in_play.journal.mark(|help| help.hint = true);
            self.hint = Some(self.ask(Bot::Best, jobs));
        }
    }

    pub(super) fn take_hint(&mut self, scene: &mut Scene) {
        match Job::finished(&mut self.hint) {
            Some(Ok(Some(DuelAction::Move(made)))) => {
                self.view.board.forget_hint();
                self.view.board.show_hint(made, None, scene);
                scene.announce(advice(made));
            }
            Some(Ok(Some(DuelAction::UsePower))) => {
                let power = self.duel().fighter(self.duel().mover()).power;
                self.view
                    .tell(tr!("hint-power", name = wording::power_name(power)), scene);
            }
            _ => {}
        }
    }
}
