//! A game's result, and its banner.

use std::collections::VecDeque;

use piecefall_model::catalog::Catalog;
use piecefall_model::feat::Feat;
use piecefall_model::records::{GameResult, ResultKind, Win};
use piecefall_rules::match3::{Event, Mode, Status};

use super::Session;
use crate::app::shared::saved_data::SavedData;
use crate::ui::match3::ceremony::Milestone;
use crate::ui::match3::command::EditorCommand;
use crate::ui::match3::{Reward, outcome, wording};
use crate::ui::toolkit::banner::Outcome;
use crate::ui::toolkit::command::CopyRequest;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link};
use crate::words::tr;

/// What a game's end has brought, kept for its closing animation and its banner.
#[derive(Debug, Default)]
pub(super) struct GameEnding {
    /// If the game has set a record, the best score before that.
    pub beaten_score: Option<u64>,
    pub reward: Option<Reward>,
    /// The milestones that this win has reached, until their ceremonies begin.
    pub milestones: VecDeque<Milestone>,
    /// The game has just ended, and its ending waits for the last cascade to be shown.
    pub is_fresh: bool,
}

impl Session {
    /// Records the game's result. Only a win cannot be taken back. Any other end can come again, so its deal keeps one
    /// result.
    pub(super) fn record(&mut self, saved: &mut SavedData) {
        let game = self.game();
        let mode = self.setup().mode.clone();
        let score = game.final_score();
        let effort = self.in_play.effort(game.moves_made());
        let best = saved.catalog.records.best_score(&mode).unwrap_or(0);
        let mut progress_before = None;
        if game.status() == Status::Won {
            let win = Some(Win {
                stars: game.stars(),
                bonus: game.bonus(),
                is_taken_over: game.is_taken_over(),
            });
            if let Some(photo) = self.reveal.hidden().and_then(|hidden| hidden.photo.as_ref()) {
                saved.note_choice(photo, None);
            }
            progress_before = self.quest_progress(&saved.catalog.records);
            saved.record(GameResult::new(ResultKind::Match3 { mode, score, win }, effort));
        } else if score > 0 && !self.is_trial() {
            saved.record(GameResult::of_deal(mode, self.deal().seed, score, effort));
        }
        self.ending = GameEnding {
            beaten_score: (score > best).then_some(best),
            is_fresh: self.is_over(),
            ..GameEnding::default()
        };
        if let Some(before) = progress_before {
            self.note_rewards(before, &saved.catalog.records);
        }
    }

    /// Records what the move that was just made did best. A level of the player's own could be built for a record, so
    /// it sets none.
    pub(super) fn record_feats(&self, points: u64, events: &[Event], saved: &mut SavedData) {
        let mode = &self.setup().mode;
        if matches!(mode, Mode::Custom(_)) {
            return;
        }
        let game = self.game();
        let waves = events
            .iter()
            .filter(|event| matches!(event, Event::WaveBegan(_)))
            .count();
        for (feat, value) in [
            (Feat::LongestCascade, waves as u64),
            (Feat::BestMove, points),
            (Feat::LongestStreak, game.rush().map_or(0, |rush| rush.streak().into())),
            (Feat::FurthestStage, game.stage().map_or(0, |stage| stage.number.into())),
        ] {
            let effort = self.in_play.effort(game.moves_made());
            saved.record(GameResult::of_feat(feat, mode.clone(), value, effort));
        }
    }

    pub fn copy_result(&self, scene: &mut Scene) {
        if let Mode::Daily(day) = self.setup().mode {
            let text = wording::daily_result(day, self.game(), self.in_play.journal.round().help);
            scene.request(CopyRequest {
                text,
                news: tr!("result-copied"),
            });
        }
    }

    pub fn is_ending(&self, now: f64) -> bool {
        self.view.is_ending(now)
    }

    pub(super) fn outcome(&mut self, catalog: &Catalog, now: f64) -> Option<Outcome> {
        if self.demonstration.is_some() {
            return self.watching();
        }
        if !self.is_decided() || self.is_ending(now) {
            return None;
        }
        let game = self.in_play.journal.game().game();
        self.view.skip_to_finale_end(game);
        let bonus = self.view.bonus(game);
        let mode = &self.setup().mode;
        let to_beat = if self.ending.beaten_score.is_some() {
            None
        } else {
            catalog.records.best_score(mode)
        };
        let mut outcome = outcome::of_game(
            mode,
            self.in_play.journal.game(),
            to_beat,
            bonus,
            self.reveal.hidden().is_some(),
        );
        if let (Some(onward), Status::Won) = (self.onward(&catalog.records), game.status()) {
            outcome.extras.push(Button::of(page_link::LEVEL_MAP));
            outcome.next.insert(0, onward);
        }
        if self.is_trial() && game.status() == Status::Won {
            outcome.next[0] = Command::from(EditorCommand::Edit);
        }
        Some(outcome)
    }
}
