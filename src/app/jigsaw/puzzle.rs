//! One jigsaw being played: its saved game and its view, as one value.

use std::any::Any;
use std::sync::Arc;

use egui::{Color32, Context, Rect, Ui};
use piecefall_jobs::Jobs;
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::records::{GameResult, PuzzleSetup, ResultKind};
use piecefall_model::settings::Settings;
use piecefall_model::summary::SavedView;
use piecefall_rules::jigsaw::pieces::Cut;
use piecefall_rules::jigsaw::{Jigsaw, PuzzleDesign};
use piecefall_store::Store;
use piecefall_store::formats::jigsaw::SavedJigsaw;

use super::company::Company;
use super::prepare::{PuzzlePicture, Shuffle};
use super::replay::{Replay, ReplayState};
use crate::app::shared::focus::Presence;
use crate::app::shared::game_in_play::{GameInPlay, ReadyGame, Timing};
use crate::app::shared::host::Host;
use crate::app::shared::saved_data::SavedData;
use crate::desktop::sound::Sound;
use crate::ui::jigsaw::command::TableCommand;
use crate::ui::jigsaw::{self, JigsawView, MoveOf, PuzzleInfo, ReferenceWindow};
use crate::ui::toolkit::banner::Banner;
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::{Scene, banner};
use crate::words::tr;

/// A jigsaw that is being played, in any style. The tab uses this trait so that it need not know the style.
pub trait Puzzle: Any {
    fn puzzle_picture(&self) -> &PuzzlePicture;
    fn info(&self) -> PuzzleInfo<'_>;
    /// Whether any of its deals has had a move.
    fn was_played(&self) -> bool;
    fn is_untouched_stand_in(&self) -> bool;
    /// Whether the puzzle goes on the shelf even without a move.
    fn is_kept(&self) -> bool;
    /// The outlines of the pieces. Tiles give a plain cut.
    fn cut(&self) -> Arc<Cut>;
    fn enabled_controls(&self) -> EnabledControls;
    fn is_drawn(&self) -> bool;
    fn background(&self, settings: &Settings) -> Option<Color32>;

    fn store_clock(&self);
    fn run_clock(&mut self, ctx: &Context, presence: Presence);
    fn set_kept(&mut self, is_kept: bool);
    fn rename(&mut self, title: String);
    fn toggle_replay(&mut self, scene: &Scene);
    fn toggle_pause(&mut self);
    fn toggle_preview(&mut self, settings: &mut Settings);
    fn undo(&mut self, scene: &mut Scene);
    fn redo(&mut self, scene: &mut Scene);
    fn hint(&mut self, scene: &mut Scene);
    fn restart(&mut self, shuffle: Shuffle, notices: &mut Notices, scene: &mut Scene);
    fn zoom(&mut self, zoom: Zoom, scene: &Scene);
    fn table_command(&mut self, command: TableCommand, host: &mut Host, scene: &mut Scene);
    fn show_reference(&mut self, ui: &Ui, rect: Rect, scene: &mut Scene);
    fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene);
}

/// A jigsaw that is being played in the style that `V` shows: its picture, its saved game and its view.
pub struct StyledPuzzle<V: JigsawView<Game: SavedJigsaw>> {
    puzzle_picture: PuzzlePicture,
    design: PuzzleDesign,
    pub(super) in_play: GameInPlay<V::Game>,
    pub(super) view: V,
    /// It is set while guests can play this puzzle.
    pub(super) company: Option<Company>,
    replay: Option<Replay<V>>,
    reference: ReferenceWindow,
    banner: Banner,
    is_record: bool,
}

impl<V: JigsawView<Game: SavedJigsaw>> StyledPuzzle<V> {
    pub fn new(
        puzzle_picture: PuzzlePicture,
        design: PuzzleDesign,
        ready: ReadyGame<V::Game>,
        settings: &Settings,
        store: &Store,
        jobs: &Jobs,
    ) -> Self {
        let in_play = GameInPlay::open(ready, store);
        let saved = in_play.journal.view();
        let is_mystery = puzzle_picture.origin.is_mystery;
        let mut view = V::new(in_play.journal.game(), &puzzle_picture.picture, saved, jobs);
        if is_mystery {
            view.hide_picture();
        }
        Self {
            view,
            company: None,
            replay: None,
            reference: ReferenceWindow::new(
                &puzzle_picture.picture,
                (saved.preview || settings.window.reference_is_out) && !is_mystery,
            ),
            puzzle_picture,
            design,
            in_play,
            banner: Banner::default(),
            is_record: false,
        }
    }

    pub fn game(&self) -> &V::Game {
        self.in_play.journal.game()
    }

    pub fn view(&self) -> &V {
        &self.view
    }

    fn is_won(&self) -> bool {
        self.game().progress_so_far().is_won
    }

    /// Brings the view up to date after a change that was no move.
    fn show_jump(&mut self, scene: &mut Scene) {
        scene.sound(Sound::Swap);
        self.note_change();
        self.view.show_jump(self.in_play.journal.game(), scene);
    }

    fn play(&mut self, made: MoveOf<V>, host: &mut Host, scene: &mut Scene) {
        let has_changed = self.in_play.journal.play(|game| self.view.make(made, game));
        self.note_change();
        self.view.played(has_changed, self.in_play.journal.game(), scene);
        // The panel was drawn before the move.
        host.jobs.wake();
        if self.is_won() {
            self.record_win(&mut host.saved);
            self.show_win(&mut host.notices, scene);
        }
    }

    fn note_change(&mut self) {
        if let Some(company) = &mut self.company {
            company.is_behind = true;
        }
    }

    pub(super) fn show_win(&mut self, notices: &mut Notices, scene: &mut Scene) {
        notices.withdraw(Topic::Offer);
        self.reference.pull_out(false);
        scene.sound(Sound::Win);
        scene.announce(self.puzzle_picture.origin.gift_reveal.clone());
    }

    pub(super) fn record_win(&mut self, saved: &mut SavedData) {
        let PuzzlePicture {
            name,
            photo,
            framing,
            origin,
            ..
        } = &self.puzzle_picture;
        let puzzle_setup = PuzzleSetup {
            photo: photo.id().clone(),
            design: self.design,
            framing: *framing,
            is_shared: !self.in_play.journal.round().guests.is_empty(),
        };
        let effort = self.in_play.effort(self.game().progress_so_far().moves);
        self.is_record = saved
            .catalog
            .records
            .best_time(&puzzle_setup)
            .is_some_and(|best| effort.elapsed < best);
        // A record outlives its puzzle, and a gift's words should not.
        let origin = PuzzleOrigin {
            gift_message: origin.is_gift().then(String::new),
            gift_reveal: String::new(),
            ..origin.clone()
        };
        saved.record(GameResult::new(
            ResultKind::Jigsaw {
                title: name.clone(),
                puzzle_setup,
                origin,
            },
            effort,
        ));
        saved.refresh();
    }
}

impl<V: JigsawView<Game: SavedJigsaw + Clone> + 'static> Puzzle for StyledPuzzle<V> {
    fn puzzle_picture(&self) -> &PuzzlePicture {
        &self.puzzle_picture
    }

    fn info(&self) -> PuzzleInfo<'_> {
        let round = self.in_play.journal.round();
        PuzzleInfo {
            name: &self.puzzle_picture.name,
            picture_size: self.puzzle_picture.picture.size(),
            design: self.design,
            progress_so_far: self.game().progress_so_far(),
            elapsed: round.elapsed,
            help: round.help,
            guests: &round.guests,
            origin: &self.puzzle_picture.origin,
            shows_preview: self.reference.is_pulled_out(),
            is_replaying: self.replay.is_some(),
        }
    }

    fn is_untouched_stand_in(&self) -> bool {
        self.in_play.is_untouched_stand_in()
    }

    fn was_played(&self) -> bool {
        self.in_play.journal.rounds().was_played()
    }

    fn is_kept(&self) -> bool {
        self.in_play.journal.is_kept()
    }

    fn cut(&self) -> Arc<Cut> {
        V::cut(self.game(), &self.puzzle_picture.picture)
    }

    fn enabled_controls(&self) -> EnabledControls {
        let mut alone = self.in_play.enabled_controls(!self.is_won(), !self.is_won());
        alone.can_undo &= !self.in_play.journal.round().ends_with_guests_move();
        match &self.company {
            Some(company) => company.limit(alone, self.in_play.journal.rounds()),
            None => alone,
        }
    }

    fn is_drawn(&self) -> bool {
        self.view.is_drawn()
    }

    fn background(&self, settings: &Settings) -> Option<Color32> {
        (!self.in_play.is_paused()).then(|| self.view.background(settings))
    }

    fn store_clock(&self) {
        self.in_play.journal.touch();
    }

    fn run_clock(&mut self, ctx: &Context, presence: Presence) {
        let timing = if self.is_won() {
            Timing::Stopped
        } else {
            Timing::CountsUp
        };
        self.in_play.run_clock(ctx, presence, timing);
    }

    fn set_kept(&mut self, is_kept: bool) {
        self.in_play.journal.set_kept(is_kept);
    }

    fn rename(&mut self, title: String) {
        self.in_play.journal.rename(title.clone());
        self.puzzle_picture.name = title;
    }

    fn toggle_replay(&mut self, scene: &Scene) {
        let may_start = self.replay.is_none() && self.is_won();
        self.replay =
            may_start.then(|| Replay::new(self.in_play.journal.playback(), &self.puzzle_picture.picture, scene));
    }

    fn toggle_pause(&mut self) {
        self.in_play.toggle_pause(!self.is_won() && self.company.is_none());
    }

    fn toggle_preview(&mut self, settings: &mut Settings) {
        if self.info().is_hidden() {
            return;
        }
        settings.window.reference_is_out = !self.reference.is_pulled_out();
        self.reference.pull_out(settings.window.reference_is_out);
    }

    fn undo(&mut self, scene: &mut Scene) {
        if self.enabled_controls().can_undo {
            self.in_play.journal.undo();
            scene.announce(tr!("undone"));
            self.show_jump(scene);
        }
    }

    fn redo(&mut self, scene: &mut Scene) {
        if self.enabled_controls().can_redo {
            self.in_play.journal.redo();
            scene.announce(tr!("redone"));
            self.show_jump(scene);
        }
    }

    fn hint(&mut self, scene: &mut Scene) {
        if !self.in_play.is_paused() {
            let was_given = self.view.hint(self.in_play.journal.game(), scene);
            self.in_play.journal.mark(|help| help.hint |= was_given);
        }
    }

    fn restart(&mut self, shuffle: Shuffle, notices: &mut Notices, scene: &mut Scene) {
        match V::Game::deal(self.in_play.journal.dealer(), shuffle.seed, shuffle.window_aspect) {
            Ok(game) => {
                self.in_play.restart(game);
                self.show_jump(scene);
            }
            Err(_) => self.puzzle_picture.too_plain().report(Topic::Photo, notices),
        }
    }

    fn zoom(&mut self, zoom: Zoom, scene: &Scene) {
        if !self.in_play.is_paused() {
            self.view.zoom(zoom, self.in_play.journal.game(), scene);
        }
    }

    fn table_command(&mut self, command: TableCommand, host: &mut Host, scene: &mut Scene) {
        if !self.in_play.is_paused()
            && let Some(made) = self.view.table_command(command, self.in_play.journal.game(), scene)
        {
            self.play(made, host, scene);
        }
    }

    fn show_reference(&mut self, ui: &Ui, rect: Rect, scene: &mut Scene) {
        if self.info().is_hidden() {
            ReferenceWindow::show_mystery(ui, rect);
        } else {
            self.reference.show_in_panel(ui, rect, scene);
        }
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) {
        if self.in_play.is_paused() {
            banner::pause_curtain(ui, scene);
            return;
        }
        let outcome = self.is_won().then(|| {
            let streak = host.saved.catalog.records.streak(scene.today);
            jigsaw::outcome(&self.info(), self.is_record, streak, scene.settings)
        });
        self.banner.show(ui, outcome, scene);
        if self.is_won() {
            let joins = jigsaw::sharing::joins_text(&self.info()).unwrap_or_default();
            jigsaw::show_closing_words(
                ui,
                format!("{}\n{joins}", self.puzzle_picture.origin.gift_reveal).trim(),
            );
        }
        if let Some(replay) = &mut self.replay {
            if replay.show(ui, scene) == ReplayState::Over {
                self.replay = None;
                self.view.celebrate(scene);
            }
            return;
        }
        if let Some(made) = self.view.show_controls(ui, self.in_play.journal.game(), scene) {
            self.play(made, host, scene);
        }
        // Each gesture is read against the game as the one before it left it.
        for gesture in self.view.read(ui, self.in_play.journal.game(), scene) {
            if let Some(made) = self.view.interpret(gesture, self.in_play.journal.game(), scene) {
                self.play(made, host, scene);
            }
        }
        self.view.show(ui, self.in_play.journal.game(), scene);
        self.reference.show_pulled_out(ui, self.view.board_rect(), scene);
        self.in_play.journal.set_view(SavedView {
            preview: self.reference.is_pulled_out(),
            ..self.view.saved()
        });
    }
}
