//! Keeping the bots' finding in step with a draft that changes.

use egui::Context;
use piecefall_jobs::{Job, JobQueue, Jobs};
use piecefall_rules::match3::bot::Depth;
use piecefall_rules::match3::draft::LevelDraft;

use crate::levels::appraiser;
use crate::levels::appraiser::LevelFinding;

/// A draft that has not changed for this long gets a closer look.
const REST_SECS: f64 = 0.8;

/// Has the bots examine a draft: at a glance after each change, and thoroughly once the draft has rested.
#[derive(Default)]
pub(super) struct Examiner {
    queue: JobQueue,
    job: Option<(Depth, Job<LevelFinding>)>,
    /// The essence of the draft that was last sent to the bots.
    examined: Option<LevelDraft>,
    finding: Option<LevelFinding>,
    closer_look_at: Option<f64>,
}

impl Examiner {
    /// The bots' latest finding. It may be of an earlier draft.
    pub fn finding(&self) -> Option<&LevelFinding> {
        self.finding.as_ref()
    }

    pub fn is_fresh(&self) -> bool {
        self.examined.is_some() && !matches!(self.job, Some((Depth::Glance, _)))
    }

    /// Whether the bots have nothing more to say of this draft.
    pub fn is_done(&self) -> bool {
        self.job.is_none() && self.closer_look_at.is_none()
    }

    /// Sends the draft to the bots if its essence has changed. The last finding stays on show until the next one comes.
    pub fn follow(&mut self, draft: &LevelDraft, jobs: &Jobs) {
        let essence = Some(draft.essence());
        if self.examined != essence {
            self.examined = essence;
            self.start(draft, Depth::Glance, jobs);
        }
    }

    /// Sends the draft to the bots again. Call it when the draft has got a winning line from elsewhere.
    pub fn look_again(&mut self, draft: &LevelDraft, jobs: &Jobs) {
        self.start(draft, Depth::Glance, jobs);
    }

    fn start(&mut self, draft: &LevelDraft, depth: Depth, jobs: &Jobs) {
        let draft = draft.clone();
        self.closer_look_at = None;
        self.job = Some((
            depth,
            jobs.spawn_in(&self.queue, move |progress| appraiser::examine(&draft, depth, progress)),
        ));
    }

    /// Takes in a finding that has just come, and gives its depth.
    pub fn take_finding(&mut self, now: f64) -> Option<Depth> {
        let (depth, outcome) = self.job.as_ref().and_then(|(depth, job)| Some((*depth, job.poll()?)))?;
        self.job = None;
        self.finding = outcome.ok();
        if depth == Depth::Glance && matches!(self.finding, Some(LevelFinding::Playable(_))) {
            self.closer_look_at = Some(now + REST_SECS);
        }
        self.finding.is_some().then_some(depth)
    }

    /// Starts the thorough look once it is due. Call it only while the draft is on show, so that the look never slows a
    /// game.
    pub fn look_closer_at_rest(&mut self, draft: &LevelDraft, ctx: &Context, now: f64, jobs: &Jobs) {
        match self.closer_look_at {
            Some(due) if due <= now => self.start(draft, Depth::Thorough, jobs),
            Some(due) => ctx.request_repaint_after_secs((due - now) as f32 + 0.03),
            None => {}
        }
    }
}
