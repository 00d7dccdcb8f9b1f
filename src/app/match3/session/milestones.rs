//! What a Quest level leads to: its chapter's opening, the pieces that its stars earn, and the ceremonies after a win.

use piecefall_model::picture_ids::PictureSource;
use piecefall_model::prize::Prize;
use piecefall_model::records::Records;
use piecefall_rules::match3::campaign::{self, Chapter};
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Mode, Status};

use super::Session;
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::match3::Reward;
use crate::ui::match3::ceremony::{Ceremony, Milestone};
use crate::ui::match3::command::Match3Command;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::{Scene, page_link};

/// How far the player has come, in what a win of one level can change.
#[derive(Clone, Copy)]
pub(super) struct QuestProgress {
    chapter: Chapter,
    stars: usize,
    has_won_level: bool,
    has_won_all: bool,
}

impl QuestProgress {
    fn prize(self) -> Prize {
        Prize::in_progress(self.chapter, self.stars)
    }
}

impl Session {
    pub fn chapter(&self) -> Option<Chapter> {
        match &self.setup().mode {
            Mode::Level(name) => Chapter::of(name),
            _ => None,
        }
    }

    fn is_last_of(&self, chapter: Chapter) -> bool {
        chapter
            .levels()
            .last()
            .is_some_and(|&last| self.setup().mode == last.into())
    }

    pub(super) fn quest_progress(&self, records: &Records) -> Option<QuestProgress> {
        let chapter = self.chapter()?;
        Some(QuestProgress {
            chapter,
            stars: records.stars_in(chapter.levels()),
            has_won_level: records.wins(&self.setup().mode).is_some(),
            has_won_all: campaign::QUEST
                .iter()
                .all(|&level| records.wins(&level.into()).is_some()),
        })
    }

    /// Works out what a win has earned, from the progress before it was recorded.
    pub(super) fn note_rewards(&mut self, before: QuestProgress, records: &Records) {
        let Some(after) = self.quest_progress(records) else {
            return;
        };
        let earlier = before.prize();
        let [picture, map] = Prize::all_of(after.chapter, after.stars);
        let prize = if earlier.picture == picture.picture {
            picture
        } else {
            map
        };
        let new_pieces = prize.earned - earlier.earned;
        self.ending.reward = Some(Reward { prize, new_pieces });
        let milestones = &mut self.ending.milestones;
        milestones.extend((new_pieces > 0 && prize.is_whole()).then_some(Milestone::WholePrize(prize)));
        // A guardian that is still to be met has the chapter's ending after its duel.
        let is_guarded = self.leads_to_guardian(records);
        let mut endings = Vec::new();
        if self.is_last_of(after.chapter) && !before.has_won_level && !is_guarded {
            endings = Milestone::at_end_of(after.chapter);
        }
        let ends_later = endings.contains(&Milestone::QuestEnding) || (is_guarded && after.chapter.next().is_none());
        if after.has_won_all && !before.has_won_all && !ends_later {
            endings.push(Milestone::QuestEnding);
        }
        self.ending.milestones.extend(endings);
    }

    /// Whether this is the last level of a chapter whose guardian is not yet beaten.
    fn leads_to_guardian(&self, records: &Records) -> bool {
        self.chapter()
            .is_some_and(|chapter| self.is_last_of(chapter) && !records.duels.has_beaten(Opponent::Guardian(chapter)))
    }

    /// What the win on show adds to. A win that was resumed has no new pieces.
    pub(super) fn reward(&self, records: &Records) -> Option<Reward> {
        if self.ending.reward.is_some() || self.game().status() != Status::Won {
            return self.ending.reward;
        }
        let prize = self.quest_progress(records)?.prize();
        Some(Reward { prize, new_pieces: 0 })
    }

    /// Begins the chapter's opening, if the player comes to that chapter for the first time.
    pub fn open_chapter(&mut self, records: &Records, scene: &mut Scene) {
        let Some(chapter) = self.chapter() else { return };
        let is_untouched = self.game().moves_made() == 0 && records.stars_in(chapter.levels()) == 0;
        if is_untouched
            && scene
                .settings
                .last_visit
                .seen
                .insert(format!("opening-{}", chapter.name()))
        {
            self.ceremony = Some(Ceremony::begin(Milestone::Opening(chapter), scene));
        }
    }

    /// Ends the ceremony on show, and begins the next one if there is one.
    pub fn go_on(&mut self, scene: &mut Scene) {
        let next = self.ending.milestones.pop_front();
        self.ceremony = next.map(|milestone| Ceremony::begin(milestone, scene));
    }

    /// The command that leads on from a level of the map, or from its ceremony.
    pub(super) fn onward(&self, records: &Records) -> Option<Command> {
        let chapter = self.chapter()?;
        Some(if !self.ending.milestones.is_empty() || !self.is_over() {
            Match3Command::GoOn.into()
        } else if !self.is_last_of(chapter) {
            Match3Command::NextLevel.into()
        } else if self.leads_to_guardian(records) {
            Match3Command::MeetGuardian.into()
        } else if chapter.next().is_some() {
            Match3Command::NextChapter.into()
        } else {
            page_link::LEVEL_MAP.into()
        })
    }

    pub fn play_prize(&self, records: &Records, scene: &mut Scene) {
        if let Some(prize) = self.ceremony.and_then(|ceremony| ceremony.milestone.prize(records)) {
            scene.request(PuzzleRequest::Open(PictureSource::BuiltIn(prize.picture)));
        }
    }
}
