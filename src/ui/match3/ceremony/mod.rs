//! The ceremonies of the Quest, which take the whole stage: a chapter's opening and ending, a prize that is whole, and
//! the end of the road.

mod painting;

use egui::{Rect, Sense, Ui};
use painting::CeremonyPainter;
use piecefall_model::prize::Prize;
use piecefall_model::records::Records;
use piecefall_model::settings::LastVisit;
use piecefall_rules::match3::campaign::{self, Chapter};

use super::command::Match3Command;
use super::wording;
use crate::desktop::sound::Sound;
use crate::ui::toolkit::banner::Outcome;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::{self, Button};
use crate::ui::toolkit::{Scene, page_link};
use crate::words::tr;

/// The keys of each chapter's texts: its idea, the words that open it, and those that end it.
const TEXTS: [[&str; 3]; 6] = [
    ["idea-orchard", "opening-orchard", "ending-orchard"],
    ["idea-mine", "opening-mine", "ending-mine"],
    ["idea-winter", "opening-winter", "ending-winter"],
    ["idea-workshop", "opening-workshop", "ending-workshop"],
    ["idea-festival", "opening-festival", "ending-festival"],
    ["idea-observatory", "opening-observatory", "ending-observatory"],
];

/// Something on the way through the Quest that has a ceremony.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Opening(Chapter),
    WholePrize(Prize),
    /// A chapter's last level is won, and its guardian is beaten or walked past.
    Ending(Chapter),
    QuestEnding,
}

impl Milestone {
    /// The ceremonies that end a chapter.
    pub fn at_end_of(chapter: Chapter) -> Vec<Self> {
        let of_quest = chapter.next().is_none().then_some(Self::QuestEnding);
        [Self::Ending(chapter)].into_iter().chain(of_quest).collect()
    }

    fn secs(self) -> f32 {
        match self {
            Self::Opening(_) | Self::WholePrize(_) => 3.0,
            Self::Ending(_) | Self::QuestEnding => 6.0,
        }
    }

    /// The words that the ceremony tells on the stage.
    fn story(self) -> String {
        match self {
            Self::Opening(chapter) => tr!(TEXTS[chapter as usize][1]),
            Self::WholePrize(_) => String::new(),
            Self::Ending(chapter) => tr!(TEXTS[chapter as usize][2]),
            Self::QuestEnding => tr!("ending-of-quest"),
        }
    }

    /// The banner's title and remark.
    fn words(self, records: &Records) -> [String; 2] {
        match self {
            Self::Opening(chapter) => [
                tr!("chapter", number = chapter.number()),
                tr!("new-in-chapter", idea = tr!(TEXTS[chapter as usize][0])),
            ],
            Self::WholePrize(prize) => [
                tr!("prize-is-whole"),
                tr!("prize-is-jigsaw", title = tr!(prize.picture.name())),
            ],
            Self::Ending(chapter) => {
                let prize = self.prize(records).unwrap_or(records.prizes_of(chapter)[0]);
                let title = tr!(prize.picture.name());
                let remark = match prize.grid.count() - prize.earned {
                    0 => tr!("prize-is-jigsaw", title = title),
                    to_go => tr!("stars-to-prize", count = to_go, title = title),
                };
                [tr!("chapter-ended", number = chapter.number()), remark]
            }
            Self::QuestEnding => {
                let is_open = |&&level: &&campaign::BuiltInLevel| records.wins(&level.into()).is_none();
                match campaign::QUEST.iter().filter(is_open).count() {
                    0 => [tr!("quest-ended"), wording::quest_stars(records)],
                    open => [tr!("last-level-won"), tr!("levels-still-open", count = open)],
                }
            }
        }
    }

    /// The prize that the ceremony offers to play as a jigsaw.
    pub fn prize(self, records: &Records) -> Option<Prize> {
        match self {
            Self::WholePrize(prize) => Some(prize),
            Self::Ending(chapter) => records.prizes_of(chapter).into_iter().rfind(|prize| prize.is_whole()),
            Self::Opening(_) | Self::QuestEnding => None,
        }
    }
}

/// The name of a chapter's ending, among the things that are shown only once.
fn ending_name(chapter: Chapter) -> String {
    format!("ending-{}", chapter.name())
}

pub fn has_seen_ending(chapter: Chapter, last_visit: &LastVisit) -> bool {
    last_visit.seen.contains(&ending_name(chapter))
}

/// A ceremony on show.
#[derive(Clone, Copy, Debug)]
pub struct Ceremony {
    pub milestone: Milestone,
    span: TimeSpan,
}

impl Ceremony {
    pub fn begin(milestone: Milestone, scene: &mut Scene) -> Self {
        if let Milestone::Ending(chapter) = milestone {
            scene.settings.last_visit.seen.insert(ending_name(chapter));
        }
        scene.announce(milestone.story());
        scene.sound(if matches!(milestone, Milestone::Opening(_)) {
            Sound::SpecialMade
        } else {
            Sound::Win
        });
        Self {
            milestone,
            span: TimeSpan::movement(scene, milestone.secs()),
        }
    }

    /// The banner under the ceremony. `onward` is the command that leads on from it.
    pub fn outcome(self, onward: Command, records: &Records) -> Outcome {
        let [title, remark] = self.milestone.words(records);
        let jigsaw = self
            .milestone
            .prize(records)
            .map(|_| Command::from(Match3Command::PrizeAsJigsaw));
        let next = match self.milestone {
            Milestone::WholePrize(_) => jigsaw.into_iter().chain([onward]).collect(),
            _ => [onward].into_iter().chain(jigsaw).collect(),
        };
        let has_map = matches!(self.milestone, Milestone::Opening(_) | Milestone::Ending(_));
        Outcome {
            extras: Vec::from_iter(has_map.then(|| Button::of(page_link::LEVEL_MAP))),
            ..Outcome::plain(title, remark, next)
        }
    }

    /// Shows the ceremony in `stage`. Its background fills all of `ui`.
    pub fn show(self, ui: &Ui, stage: Rect, records: &Records, scene: &Scene) {
        let story = self.milestone.story();
        let painter = CeremonyPainter {
            painter: ui.painter(),
            whole: ui.max_rect(),
            stage,
            progress: self.span.progress(ui.ctx(), scene.now),
            records,
            scene,
        };
        match self.milestone {
            Milestone::Opening(chapter) => painter.opening(chapter, &story),
            Milestone::WholePrize(prize) => painter.whole_prize(prize),
            Milestone::Ending(chapter) => painter.ending(chapter, &story),
            Milestone::QuestEnding => painter.quest_ending(&story),
        }
        if !story.is_empty() {
            widgets::describe(&ui.interact(stage, ui.scope_id().with("story"), Sense::hover()), || {
                story.clone()
            });
        }
    }
}
