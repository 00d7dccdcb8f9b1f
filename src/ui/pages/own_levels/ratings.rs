//! The difficulty of each level in "My levels". The bots play one level at a time, and only those in view.

use std::collections::HashMap;

use piecefall_jobs::{Job, Jobs};
use piecefall_model::own_level::OwnLevel;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::bot::Depth;

use crate::levels::appraiser::{self, LevelFinding};
use crate::ui::match3::editor::DraftReport;
use crate::ui::toolkit::widgets::Stat;

/// What the bots have found of each level, by the mode that it is played in.
#[derive(Default)]
pub(super) struct Ratings {
    /// A level has no finding if its job has crashed.
    found: HashMap<Mode, (Depth, Option<LevelFinding>)>,
    examining: Option<(Mode, Depth, Job<LevelFinding>)>,
}

impl Ratings {
    /// The editor's verdict on a level, once there is one.
    pub fn verdict(&self, level: &OwnLevel) -> Option<Stat> {
        let report = DraftReport {
            finding: Some(self.found.get(&level.mode)?.1.as_ref()?),
            is_fresh: true,
            has_goal: !level.draft.goals().is_empty(),
            is_tuning: false,
        };
        Some(report.stat())
    }

    /// Takes in the bots' answer, and gives them the next level. All get a glance before any gets a thorough look.
    /// Returns true if an answer has come.
    pub fn advance(&mut self, in_view: &[&OwnLevel], jobs: &Jobs) -> bool {
        let was_examining = self.examining.is_some();
        if let Some((mode, depth, job)) = &self.examining {
            let Some(finding) = job.poll() else { return false };
            self.found.insert(mode.clone(), (*depth, finding.ok()));
            self.examining = None;
        }
        let examined_to = |depth| {
            let mut levels = in_view.iter();
            levels.find(|level| self.found.get(&level.mode).map(|(depth, _)| *depth) == depth)
        };
        let unseen = examined_to(None).map(|level| (level, Depth::Glance));
        let next = unseen.or_else(|| Some((examined_to(Some(Depth::Glance))?, Depth::Thorough)));
        if let Some((level, depth)) = next {
            let draft = level.draft.clone();
            let job = jobs.spawn(move |progress| appraiser::examine(&draft, depth, progress));
            self.examining = Some((level.mode.clone(), depth, job));
        }
        was_examining
    }
}
