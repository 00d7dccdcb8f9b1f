//! The Match-3 tab: which game is on show, and how the next one gets there.

mod duel;
mod editing;
mod editor;
mod on_show;
mod own;
pub(super) mod prepare;
mod session;

use std::path::PathBuf;

pub use duel::DuelSession;
use editor::Editor;
use egui::{Context, Ui};
use on_show::OnShow;
use piecefall_jobs::{Jobs, Progress};
use piecefall_model::catalog::{Catalog, ShelfEntry};
use piecefall_model::settings::Settings;
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Deal, Mode, campaign};
use piecefall_store::{Store, WantedGame};
use prepare::{BoardResult, DealSource, IfFinished, PreparedBoard, ReadyBoard};
pub use session::Session;

use crate::app::shared::focus::Presence;
use crate::app::shared::game_tab::GameTab;
use crate::app::shared::host::Host;
use crate::app::shared::loading::Loader;
use crate::app::shared::problem::Problem;
use crate::app::shared::saved_data::SavedData;
use crate::app::shared::seeds::Seeds;
use crate::ui;
use crate::ui::match3::command::{EditorCommand, Match3Command};
use crate::ui::match3::duel::command::DuelCommand;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::command::PlayCommand;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::widgets::Stat;
use crate::words::tr;

/// The name of the invitation to Quest, among the things that are shown only once.
const INVITATION: &str = "invitation";
const MOVES_BEFORE_INVITATION: u32 = 3;

/// The Match-3 tab. It holds the game or the editor on show, and the job that loads the next one.
pub struct Match3Tab {
    on_show: OnShow,
    loader: Loader<PreparedBoard>,
    seeds: Seeds,
    is_inviting: bool,
}

impl Match3Tab {
    pub fn new(jobs: Jobs, seeds: Seeds) -> Self {
        Self {
            on_show: OnShow::Nothing,
            loader: Loader::new(jobs),
            seeds,
            is_inviting: false,
        }
    }

    /// The game or the trial on show.
    pub fn session(&self) -> Option<&Session> {
        self.on_show.session()
    }

    pub fn duel(&self) -> Option<&DuelSession> {
        self.on_show.duel()
    }

    fn deal_source(&mut self) -> DealSource {
        DealSource {
            chosen: self.seeds.take_chosen(),
            random: self.seeds.next(),
        }
    }

    fn load(&mut self, store: &Store, work: impl FnOnce(&Store, &Progress) -> BoardResult + Send + 'static) {
        let store = store.clone();
        self.loader
            .start(tr!("dealing"), move |progress| work(&store, progress));
    }

    pub fn play(&mut self, mode: Mode, store: &Store) {
        let is_under_way = match &self.on_show {
            OnShow::Game(session) => session.setup().mode == mode && !session.is_over(),
            OnShow::Duel(duel) => duel.mode() == mode && !duel.is_over() && !duel.is_in_ceremony(),
            _ => false,
        };
        if is_under_way {
            self.loader.cancel();
        } else {
            let deal_source = self.deal_source();
            self.load(store, move |store, progress| {
                let prepared = prepare::play(store, &mode, deal_source, IfFinished::DealAgain, progress)?;
                Ok(PreparedBoard {
                    may_introduce: true,
                    ..prepared
                })
            });
        }
    }

    /// Starts the game on show again. A level file that has changed is read again.
    fn restart(&mut self, saved: &SavedData, scene: &mut Scene) {
        let Some(session) = self.on_show.session_mut() else {
            return;
        };
        if session.setup().is_outdated() {
            self.replace_outdated(&saved.store);
            return;
        }
        // A goal is tried again on the same deal, which is known to be winnable.
        let deal = if session.setup().has_goal() {
            session.deal().clone()
        } else {
            Deal::unsolved(self.seeds.next())
        };
        let own = if session.is_trial() {
            None
        } else {
            saved.catalog.own_level_of(session.setup())
        };
        match own.and_then(|own| Some((own.file()?.to_owned(), own.text.clone()))) {
            Some((file, known)) => {
                let deal_source = self.deal_source();
                self.load(&saved.store, move |store, progress| {
                    Ok(own::restart(store, &file, &known, deal, deal_source, progress))
                });
            }
            None => session.deal_again(deal, &saved.store, scene),
        }
    }

    /// Deals today's level in place of the game on show, which is of that level as it once was.
    fn replace_outdated(&mut self, store: &Store) {
        let Some(mode) = self.session().map(|session| session.setup().mode.clone()) else {
            return;
        };
        let deal_source = self.deal_source();
        self.load(store, move |store, progress| {
            prepare::deal_anew(store, &mode, deal_source, progress)
        });
    }

    pub fn open_level(&mut self, name_or_path: PathBuf, store: &Store) {
        let deal_source = self.deal_source();
        self.load(store, move |store, progress| {
            prepare::open_level(store, &name_or_path, deal_source, progress)
        });
    }

    fn command(&mut self, command: Match3Command, saved: &SavedData, scene: &mut Scene) {
        let store = &saved.store;
        let Some(session) = self.on_show.session_mut() else {
            return;
        };
        match command {
            Match3Command::MoreMoves => session.take_more_moves(scene),
            Match3Command::SameDeal | Match3Command::NewDeal if session.setup().is_outdated() => {
                self.replace_outdated(store);
            }
            Match3Command::SameDeal => session.deal_again(session.deal().clone(), store, scene),
            Match3Command::NewDeal => {
                let setup = session.setup().clone();
                let seed = self.seeds.next();
                self.load(store, move |_, _| prepare::redeal(&setup, seed));
            }
            Match3Command::GoOn => session.go_on(scene),
            Match3Command::PrizeAsJigsaw => session.play_prize(&saved.catalog.records, scene),
            Match3Command::NextLevel | Match3Command::NextChapter => {
                if let Mode::Level(name) = &session.setup().mode
                    && let Some(next) = campaign::after(name)
                {
                    self.play(next.into(), store);
                }
            }
            Match3Command::MeetGuardian => {
                if let Some(chapter) = session.chapter() {
                    self.play(Mode::Duel(Opponent::Guardian(chapter)), store);
                }
            }
            Match3Command::WatchWin => session.watch_win(scene),
            Match3Command::PauseWatching | Match3Command::WatchOn => session.toggle_watching(),
            Match3Command::Step => session.step(scene),
            Match3Command::TakeOver => session.take_over(store, scene),
            Match3Command::StopWatching => session.stop_watching(scene),
            Match3Command::CopyResult => session.copy_result(scene),
        }
    }

    /// Invites a player of the classic game to Quest, once. The invitation is in the panel, where it moves no tile.
    fn invite_to_quest(&mut self, ui: &mut Ui, catalog: &Catalog, scene: &mut Scene) {
        let Some(session) = self
            .on_show
            .session()
            .filter(|session| session.setup().mode.is_classic())
        else {
            // Whoever has found Quest needs no invitation.
            if self.session().is_some() {
                scene.settings.last_visit.seen.insert(INVITATION.into());
            }
            self.is_inviting = false;
            return;
        };
        let records = &catalog.records;
        if session.game().moves_made() >= MOVES_BEFORE_INVITATION && records.stars_in(campaign::QUEST) == 0 {
            let is_first_time = scene.settings.last_visit.seen.insert(INVITATION.into());
            if is_first_time {
                self.is_inviting = true;
            }
        }
        if self.is_inviting {
            self.is_inviting = ui::match3::show_invitation(ui, records, scene);
        }
    }

    fn install(&mut self, prepared: PreparedBoard, saved: &mut SavedData, notices: &mut Notices, scene: &mut Scene) {
        let PreparedBoard {
            ready,
            warning,
            kept,
            may_introduce,
        } = prepared;
        if !matches!(self.on_show, OnShow::Nothing) || kept.is_some() {
            notices.withdraw(Topic::Level);
        }
        if let Some(warning) = warning {
            warning.report(Topic::Level, notices);
        }
        if let Some(level) = kept {
            saved.keep_level(level);
        }
        self.store_clock();
        match ready {
            ReadyBoard::Game { name, ready } => {
                let mut session = Session::new(name, *ready, &saved.store);
                if may_introduce {
                    session.open_chapter(&saved.catalog.records, scene);
                }
                scene.settings.last_visit.match3_mode = session.setup().mode.clone();
                self.on_show = OnShow::Game(Box::new(session));
            }
            ReadyBoard::Duel(ready) => {
                let mut duel = DuelSession::new(*ready, &saved.store);
                // Whoever looks through the opponents stays in the lobby.
                if may_introduce && self.duel().is_some_and(DuelSession::is_in_lobby) {
                    duel.open_lobby();
                }
                scene.settings.last_visit.match3_mode = duel.mode();
                scene.announce(duel.title());
                self.on_show = OnShow::Duel(Box::new(duel));
            }
            ReadyBoard::Trial { draft, ready } => {
                // The player may have drawn on while the trial was being dealt.
                if self
                    .on_show
                    .editing()
                    .is_some_and(|editor| editor.draft().essence() == draft.essence())
                {
                    let name = ui::match3::editor::title(&draft);
                    self.on_show
                        .enter_trial(Some(Box::new(Session::new(name, *ready, &saved.store))));
                }
            }
            ReadyBoard::Deal(deal) => {
                if let Some(session) = self.on_show.session_mut() {
                    session.deal_again(deal, &saved.store, scene);
                }
            }
            ReadyBoard::Own(level) => self.edit_own(&level, scene),
            ReadyBoard::CopyOfBuiltIn(level) => self.edit_built_in(level, scene),
            ReadyBoard::Copy(draft, file) => self.open_editor(Editor::of_copy(*draft, file), scene),
        }
        if let Some(session) = self.session() {
            scene.announce(ui::match3::wording::mode_title(&session.setup().mode, &session.name));
        }
    }

    #[cfg(test)]
    pub(super) fn draft(&self) -> Option<&piecefall_rules::match3::draft::LevelDraft> {
        self.on_show.editing().map(Editor::draft)
    }
}

impl GameTab for Match3Tab {
    fn wake_up(&mut self, settings: &Settings, saved: &SavedData) {
        if matches!(self.on_show, OnShow::Nothing) && self.loader.may_start_unasked() {
            let deal_source = self.deal_source();
            let mode = settings.last_visit.match3_mode.clone();
            let draft = settings.last_visit.draft.clone();
            self.load(&saved.store, move |store, progress| {
                let play = |mode| prepare::play(store, mode, deal_source, IfFinished::ShowAsLeft, progress);
                let editing = draft.map_or(Err(Problem::Gone), |key| own::resume_editing(store, key, progress));
                editing.or_else(|_| play(&mode)).or_else(|_| play(&Mode::Endless))
            });
        }
    }

    fn resume(&mut self, entry: &ShelfEntry, saved: &SavedData) {
        // A game that is still being loaded is open too.
        if !entry.is_open || self.loader.is_loading() || !self.on_show.is_saved_game() {
            let wanted = WantedGame::Game(entry.id);
            self.load(&saved.store, move |store, progress| {
                prepare::resume(store, wanted, progress)
            });
        }
    }

    fn forget(&mut self) {
        self.loader.cancel();
        self.put_away();
    }

    fn shows_stand_in(&self) -> bool {
        let OnShow::Game(session) = &self.on_show else {
            return self.duel().is_some_and(|duel| duel.in_play.is_untouched_stand_in());
        };
        // A level from a file could not be opened again.
        let is_custom = matches!(session.setup().mode, Mode::Custom(_));
        session.in_play.is_untouched_stand_in() && !is_custom
    }

    fn put_away(&mut self) {
        if self.on_show.is_saved_game() {
            self.on_show = OnShow::Nothing;
        }
    }

    fn store_clock(&self) {
        if let Some(session) = self.session() {
            session.in_play.journal.touch();
        } else if let Some(duel) = self.duel() {
            duel.in_play.journal.touch();
        }
    }

    fn advance(&mut self, ctx: &Context, presence: Presence, host: &mut Host, scene: &mut Scene) {
        match self.loader.finished() {
            Some(Ok(prepared)) => self.install(prepared, &mut host.saved, &mut host.notices, scene),
            Some(Err(problem)) => {
                problem.report(Topic::Level, &mut host.notices);
                ctx.request_repaint();
            }
            None => {}
        }
        self.advance_editor(host, scene);
        if let Some(session) = self.on_show.session_mut() {
            session.advance(ctx, presence, host, scene);
        } else if let Some(duel) = self.on_show.duel_mut() {
            duel.advance(ctx, presence, &mut host.saved, scene);
        }
    }

    fn play_command(&mut self, command: PlayCommand, host: &mut Host, scene: &mut Scene) {
        if let Some(duel) = self.on_show.duel_mut() {
            duel.play_command(command, &mut self.seeds, &host.saved.store, scene);
        }
        match (self.on_show.editing_mut(), command) {
            (None, _) | (_, PlayCommand::CancelLoading) => {}
            // The level that was being drawn stays in My levels.
            (Some(_), PlayCommand::Restart) => {
                self.edit_new_level(&host.saved.catalog, &mut host.notices, scene);
                return;
            }
            (Some(editor), _) => {
                editor.play_command(command, &mut host.saved, &host.jobs);
                return;
            }
        }
        match (command, self.on_show.session_mut()) {
            (PlayCommand::CancelLoading, _) => self.loader.cancel(),
            (_, None) => {}
            (PlayCommand::Undo, Some(session)) => session.undo(scene),
            (PlayCommand::Redo, Some(session)) => session.redo(scene),
            (PlayCommand::Hint, Some(session)) => session.hint(&host.jobs),
            (PlayCommand::Pause | PlayCommand::Resume, Some(session)) => session.toggle_pause(),
            (PlayCommand::Restart | PlayCommand::PlayAgain, Some(_)) => self.restart(&host.saved, scene),
        }
    }

    fn own_command(&mut self, request: &Request, host: &mut Host, scene: &mut Scene) {
        if let Some(duel) = self.on_show.duel_mut() {
            if let Some(command) = request.of_kind::<DuelCommand>() {
                duel.command(command, &mut self.seeds, &mut host.saved, scene);
            } else if let Some(command) = request.of_kind::<Match3Command>() {
                duel.ceremony_command(command, &host.saved.catalog.records, scene);
            }
        } else if let Some(command) = request.of_kind::<Match3Command>() {
            self.command(command, &host.saved, scene);
        } else if let Some(command) = request.of_kind::<EditorCommand>() {
            self.editor_command(command, &host.saved, &host.jobs, scene);
        }
    }

    fn title(&self) -> Option<String> {
        let of_game = |session: &Session| ui::match3::wording::mode_title(&session.setup().mode, &session.name);
        self.on_show
            .editing()
            .map(Editor::title)
            .or_else(|| self.session().map(of_game))
            .or_else(|| self.duel().map(DuelSession::title))
    }

    fn enabled_controls(&self) -> EnabledControls {
        let of_editor = self.on_show.editing().map(Editor::enabled_controls);
        of_editor
            .or_else(|| self.session().map(Session::enabled_controls))
            .or_else(|| self.duel().map(DuelSession::enabled_controls))
            .unwrap_or_default()
    }

    fn stats(&self, catalog: &Catalog, scene: &Scene) -> Vec<Stat> {
        match (self.on_show.editing(), self.session()) {
            (Some(editor), _) => vec![editor.report().stat()],
            (None, Some(session)) => ui::match3::stats(&session.info(scene), &catalog.records),
            (None, None) => Vec::new(),
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, catalog: &Catalog, scene: &mut Scene) {
        if let Some(editor) = self.on_show.editing_mut() {
            editor.show_panel(ui, scene);
            return;
        }
        if let Some(duel) = self.duel() {
            ui::match3::show_duel_panel(
                ui,
                &duel.mode(),
                &duel.title(),
                duel.enabled_controls(),
                &catalog.records,
                scene,
            );
            duel.show_log(ui);
            return;
        }
        let playing = self.session().map(|session| session.info(scene));
        ui::match3::show_panel(ui, playing, self.enabled_controls(), &catalog.records, scene);
        self.invite_to_quest(ui, catalog, scene);
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) {
        if let Some(editor) = self.on_show.editing_mut() {
            editor.show(ui, &mut host.saved, &host.jobs, scene);
        } else if let Some(session) = self.on_show.session_mut() {
            session.show(ui, &mut host.saved, scene);
        } else if let Some(duel) = self.on_show.duel_mut() {
            duel.show(ui, &mut host.saved, scene);
        }
        self.loader.show(ui, scene);
    }
}
