//! What a duel leads to: its record, a guardian's power, the chapter's ending, and the next opponent.

use piecefall_model::records::{GameResult, Records, ResultKind};
use piecefall_model::settings::LastVisit;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::{Guardian, Opponent, Side};

use super::{DuelScreen, DuelSession};
use crate::app::shared::saved_data::SavedData;
use crate::ui::match3::ceremony::{self, Ceremony, Milestone};
use crate::ui::match3::command::Match3Command;
use crate::ui::match3::duel::command::DuelCommand;
use crate::ui::match3::duel::lobby;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::{Scene, page_link};

impl DuelSession {
    pub(super) fn chapter(&self) -> Option<Chapter> {
        match self.setup().opponent {
            Opponent::Guardian(chapter) => Some(chapter),
            Opponent::Bot(_) | Opponent::Person => None,
        }
    }

    /// Whether the opponent is the guardian of a chapter whose last level is won, and whose ending is yet to be seen.
    fn is_ending_due(&self, records: &Records, last_visit: &LastVisit) -> bool {
        self.chapter()
            .is_some_and(|chapter| records.has_finished(chapter) && !ceremony::has_seen_ending(chapter, last_visit))
    }

    /// Whether the lobby offers a way on to the chapter's ending without a duel.
    pub(super) fn can_walk_past(&self, records: &Records, last_visit: &LastVisit) -> bool {
        let is_finished = self.chapter().is_some_and(|chapter| records.has_finished(chapter));
        (is_finished && !records.duels.has_beaten(self.setup().opponent)) || self.is_ending_due(records, last_visit)
    }

    pub(super) fn record(&mut self, winner: Side, saved: &mut SavedData) {
        self.series[winner] += 1;
        let opponent = self.setup().opponent;
        if opponent == Opponent::Person {
            return;
        }
        let is_won = winner == Side::Left;
        let records = &saved.catalog.records;
        if is_won && !records.duels.has_beaten(opponent) {
            self.prize = self.chapter().map(|chapter| Guardian::of(chapter).power);
        }
        let effort = self.in_play.effort(self.duel().game().moves_made());
        saved.record(GameResult::new(ResultKind::Duel { opponent, is_won }, effort));
    }

    /// Begins the chapter's ending, or the ceremony that follows the one on show.
    pub(super) fn go_on(&mut self, scene: &mut Scene) {
        if !self.is_in_ceremony() {
            self.milestones = self.chapter().into_iter().flat_map(Milestone::at_end_of).collect();
        }
        if let Some(milestone) = self.milestones.pop_front() {
            self.screen = DuelScreen::Ceremony(Ceremony::begin(milestone, scene));
        }
    }

    /// The next stronger opponent of the same sort.
    pub(super) fn next_opponent(&self) -> Option<Opponent> {
        let opponent = self.setup().opponent;
        lobby::peers(opponent)
            .into_iter()
            .skip_while(|&peer| peer != opponent)
            .nth(1)
    }

    /// The command that leads on from a win, if anything follows it.
    pub(super) fn after_win(&self, records: &Records, last_visit: &LastVisit) -> Option<Command> {
        if self.is_ending_due(records, last_visit) {
            Some(Match3Command::GoOn.into())
        } else {
            self.next_opponent().map(|_| DuelCommand::NextOpponent.into())
        }
    }

    pub(super) fn after_ceremony(&self) -> Command {
        if !self.milestones.is_empty() {
            Match3Command::GoOn.into()
        } else if self.chapter().and_then(Chapter::next).is_some() {
            Match3Command::NextChapter.into()
        } else {
            page_link::LEVEL_MAP.into()
        }
    }
}
