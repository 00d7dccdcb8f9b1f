//! A level being drawn: its history, joined to the bots, the store and its view.

mod examiner;
mod giving;
mod streak;

use std::path::PathBuf;

use egui::{Context, Ui};
use examiner::Examiner;
use piecefall_jobs::{Job, Jobs};
use piecefall_model::own_level::{LevelKey, LevelOrigin, OwnLevel};
use piecefall_rules::match3::Deal;
use piecefall_rules::match3::bot::{Depth, Difficulty, OutOfReach, Tuning};
use piecefall_rules::match3::draft::{History, LevelDraft};
use piecefall_store::EditorVisit;
use streak::EditStreak;

use crate::app::shared::host::Host;
use crate::app::shared::saved_data::SavedData;
use crate::desktop::sound::Sound;
use crate::levels::appraiser;
use crate::levels::appraiser::LevelFinding;
use crate::ui::match3::command::EditorCommand;
use crate::ui::match3::editor::{self, DraftReport, EditorView};
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::command::PlayCommand;
use crate::ui::toolkit::notices::Topic;
use crate::ui::toolkit::panel::EnabledControls;
use crate::words::tr;

const SHORT_LEVEL_MOVES: u32 = 6;

/// An action that waits for the bots, who say whether the draft can be played and give it its winning line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PendingAction {
    Try,
    Save,
    CopyCode,
}

/// The level editor: a draft with its undo history, what the bots say of it, and its view.
pub struct Editor {
    pub key: LevelKey,
    pub visit: EditorVisit,
    /// Whether the draft is among the player's stored levels. A draft that was only looked at is not.
    pub is_kept: bool,
    /// The file that the draft was read from.
    file: Option<PathBuf>,
    /// The key of the text that says how this copy differs from its level, until the player has been told.
    pub news_of_copy: Option<&'static str>,
    history: History,
    streak: EditStreak,
    examiner: Examiner,
    tuning: Option<(Difficulty, Job<Result<Tuning, OutOfReach>>)>,
    rerolling: Option<Job<Deal>>,
    pending_action: Option<PendingAction>,
    view: EditorView,
}

impl Editor {
    /// Opens a copy of a level. A Quest level of format 1 becomes one of format 2, and stages and a rush are left out.
    /// Such a copy does not replace its file.
    pub fn of_copy(draft: LevelDraft, file: Option<PathBuf>) -> Self {
        let changed = |draft, news| Self {
            news_of_copy: Some(news),
            ..Self::of_copy(draft, None)
        };
        if let Some(newer) = draft.in_format_2() {
            return changed(newer, "copy-in-format-2");
        }
        if let Some(first_stage) = draft.without_stages_or_rush() {
            return changed(first_stage, "copy-of-first-stage");
        }
        Self {
            news_of_copy: None,
            key: LevelKey::for_new_draft(),
            visit: EditorVisit::new(None),
            is_kept: false,
            file,
            history: History::new(draft),
            streak: EditStreak::default(),
            examiner: Examiner::default(),
            tuning: None,
            rerolling: None,
            pending_action: None,
            view: EditorView::default(),
        }
    }

    /// Opens one of the player's own levels. One that was not drawn here, or is of format 1, stays as it is, and a copy
    /// is edited.
    pub fn of_own(level: &OwnLevel) -> Self {
        let copy = Self::of_copy(level.draft.clone(), level.file().map(PathBuf::from));
        if level.origin != LevelOrigin::Drawn || copy.news_of_copy.is_some() {
            return copy;
        }
        Self {
            key: level.key.clone(),
            visit: EditorVisit::new(Some(level.text.clone())),
            is_kept: true,
            ..copy
        }
    }

    pub fn draft(&self) -> &LevelDraft {
        self.history.draft()
    }

    pub fn title(&self) -> String {
        editor::title(self.draft())
    }

    pub fn enabled_controls(&self) -> EnabledControls {
        EnabledControls {
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            ..EnabledControls::default()
        }
    }

    pub fn report(&self) -> DraftReport<'_> {
        report(&self.examiner, self.draft(), self.tuning.is_some())
    }

    fn keep(&mut self, saved: &mut SavedData) {
        saved.change_level(
            self.visit.clone(),
            OwnLevel::drawn(self.key.clone(), self.draft().clone()),
        );
        self.is_kept = true;
    }

    fn changed(&mut self, saved: &mut SavedData, jobs: &Jobs) {
        self.tuning = None;
        self.rerolling = None;
        self.pending_action = None;
        self.examiner.follow(self.history.draft(), jobs);
        // Undo can bring back a draft from before its line was found.
        if self.examiner.is_fresh() && !self.draft().is_proven() {
            self.history.prove(self.found_proof());
        }
        self.keep(saved);
    }

    fn change(&mut self, saved: &mut SavedData, jobs: &Jobs, change: impl FnOnce(&mut LevelDraft)) {
        let mut draft = self.draft().clone();
        change(&mut draft);
        if draft != *self.draft() {
            self.history.change(draft);
            self.changed(saved, jobs);
        }
    }

    fn found_proof(&self) -> Option<Deal> {
        let Some(LevelFinding::Playable(appraisal)) = self.examiner.finding() else {
            return None;
        };
        // A file that is only looked at keeps the deal that its author chose.
        let may_change_deal = self.file.is_none() || self.history.can_undo();
        appraisal
            .proof()
            .filter(|proof| may_change_deal || proof.seed == self.draft().seed())
            .cloned()
    }

    /// Makes a win of the player's own the draft's winning line.
    pub fn prove(&mut self, win: Deal, saved: &mut SavedData, jobs: &Jobs) {
        self.history.prove(Some(win));
        self.examiner.look_again(self.history.draft(), jobs);
        self.keep(saved);
    }

    pub fn play_command(&mut self, command: PlayCommand, saved: &mut SavedData, jobs: &Jobs) {
        match command {
            PlayCommand::Undo if self.history.can_undo() => self.history.undo(),
            PlayCommand::Redo if self.history.can_redo() => self.history.redo(),
            _ => return,
        }
        self.changed(saved, jobs);
    }

    pub fn command(&mut self, command: EditorCommand, jobs: &Jobs) {
        match command {
            EditorCommand::Tune(wanted) => {
                let draft = self.draft().clone();
                self.tuning = Some((
                    wanted,
                    jobs.spawn(move |progress| appraiser::tune(&draft, wanted, progress)),
                ));
            }
            EditorCommand::Reroll => {
                let draft = self.draft().clone();
                self.rerolling = Some(jobs.spawn(move |progress| appraiser::next_deal(&draft, progress)));
            }
            EditorCommand::Try => self.pending_action = Some(PendingAction::Try),
            EditorCommand::Save => self.pending_action = Some(PendingAction::Save),
            EditorCommand::CopyCode => self.pending_action = Some(PendingAction::CopyCode),
            EditorCommand::Edit => {}
        }
    }

    /// Takes in the bots' answers, and carries out the pending action. Gives the level once it is to be tried.
    pub fn advance(&mut self, host: &mut Host, scene: &mut Scene) -> Option<OwnLevel> {
        self.examiner.follow(self.history.draft(), &host.jobs);
        if let Some(depth) = self.examiner.take_finding(scene.now) {
            self.take_proof(&mut host.saved);
            if depth == Depth::Glance {
                scene.announce(self.report().spoken());
            }
        }
        self.take_tuning(host);
        self.take_deal(host);
        let lacks_line = !self.draft().is_proven() && !self.draft().goals().is_empty();
        let may_get_line = lacks_line && !self.examiner.is_done();
        let is_settled = self.examiner.is_fresh() && self.tuning.is_none() && self.rerolling.is_none();
        let pending_action = self.pending_action?;
        let waits_for_line = may_get_line && pending_action != PendingAction::Try;
        if !is_settled || waits_for_line {
            return None;
        }
        self.pending_action = None;
        if let Some(flaw) = self.report().flaw() {
            scene.sound(Sound::Refusal);
            scene.announce(flaw);
            return None;
        }
        if !self.is_kept {
            self.keep(&mut host.saved);
        }
        match pending_action {
            PendingAction::Try => return Some(OwnLevel::drawn(self.key.clone(), self.draft().clone())),
            PendingAction::Save => giving::save(self.draft(), self.file.as_deref(), host),
            PendingAction::CopyCode => giving::copy_code(self.draft(), &mut host.notices, scene),
        }
        if lacks_line {
            host.notices.warn(Topic::Level, tr!("given-unproven"));
        }
        None
    }

    fn take_proof(&mut self, saved: &mut SavedData) {
        let before = self.draft().clone();
        self.history.prove(self.found_proof());
        if self.is_kept && before != *self.draft() {
            self.keep(saved);
        }
    }

    fn take_deal(&mut self, host: &mut Host) {
        let Some(Ok(deal)) = Job::finished(&mut self.rerolling) else {
            return;
        };
        let pending_action = self.pending_action;
        self.change(&mut host.saved, &host.jobs, |draft| draft.set_deal(deal));
        self.examiner.look_again(self.history.draft(), &host.jobs);
        self.pending_action = pending_action;
    }

    fn take_tuning(&mut self, host: &mut Host) {
        let Some((wanted, job)) = &self.tuning else { return };
        let wanted = *wanted;
        let Some(outcome) = job.poll() else { return };
        self.tuning = None;
        let Ok(found) = outcome else { return };
        let Tuning {
            moves,
            stars,
            difficulty,
        } = match found {
            Ok(tuning) => tuning,
            Err(OutOfReach { percent_won }) => {
                host.notices
                    .tell(Topic::Level, tr!("cannot-tune", percent = percent_won));
                return;
            }
        };
        let pending_action = self.pending_action;
        self.change(&mut host.saved, &host.jobs, |draft| {
            draft.set_moves(moves);
            draft.set_stars(stars);
        });
        self.pending_action = pending_action;
        if difficulty != wanted {
            host.notices.tell(Topic::Level, tr!("tuning-fell-short"));
        } else if moves < SHORT_LEVEL_MOVES {
            host.notices.tell(Topic::Level, tr!("tuned-short"));
        } else {
            host.notices.withdraw(Topic::Level);
        }
    }

    pub fn show_panel(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let draft = self.history.draft();
        let enabled_controls = self.enabled_controls();
        self.view.show_panel(
            ui,
            draft,
            report(&self.examiner, draft, self.tuning.is_some()),
            enabled_controls,
            scene,
        );
    }

    pub fn show(&mut self, ui: &mut Ui, saved: &mut SavedData, jobs: &Jobs, scene: &mut Scene) {
        let ctx: Context = ui.ctx().clone();
        let mut draft = self.draft().clone();
        let report = report(&self.examiner, &draft, self.tuning.is_some());
        self.view.show(ui, &mut draft, report, scene);
        let has_changed = draft != *self.draft();
        let continues_streak = self.streak.continues(has_changed, &ctx);
        if !has_changed {
            self.examiner.look_closer_at_rest(&draft, &ctx, scene.now, jobs);
            return;
        }
        if continues_streak {
            self.history.amend(draft);
        } else {
            self.history.change(draft);
        }
        self.changed(saved, jobs);
        ctx.request_repaint();
    }
}

fn report<'a>(examiner: &'a Examiner, draft: &LevelDraft, is_tuning: bool) -> DraftReport<'a> {
    DraftReport {
        finding: examiner.finding(),
        is_fresh: examiner.is_fresh(),
        has_goal: !draft.goals().is_empty(),
        is_tuning,
    }
}
