//! The Match-3 tab: which game is on show, and how the next one gets there.

mod prepare;
mod session;

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Ui};
use prepare::{Game, Luck, Outcome, Prepared};
pub use session::Session;

use super::host::{Host, Loading, Seeds};
use crate::platform::photo::Picture;
use crate::platform::settings::Settings;
use crate::platform::store::formats::match3::Setup;
use crate::platform::store::{Entry, Journal, Wanted};
use crate::rules::match3::{Deal, Mode, Playthrough, campaign};
use crate::ui::command::{Match3Command, PlayCommand};
use crate::ui::notices::Topic;
use crate::ui::panel::Abilities;
use crate::ui::widgets::Stat;
use crate::ui::{self, Scene};
use crate::words::tr;

pub struct Match3Tab {
    pub(super) session: Option<Session>,
    pub(super) loading: Option<Loading<Outcome>>,
    seeds: Seeds,
}

impl Match3Tab {
    pub fn new(seeds: Seeds) -> Self {
        Self { session: None, loading: None, seeds }
    }

    pub fn abilities(&self) -> Abilities {
        self.session.as_ref().map(Session::abilities).unwrap_or_default()
    }

    pub fn store_clock(&self) {
        self.session.iter().for_each(|session| session.journal.touch());
    }

    fn luck(&mut self) -> Luck {
        Luck { chosen: self.seeds.take_chosen(), random: self.seeds.next() }
    }

    fn load(&mut self, host: &Host, work: impl FnOnce() -> Outcome + Send + 'static) {
        self.loading = Some(Loading::spawn(host, tr!("dealing"), move |_| work()));
    }

    /// Makes sure that there is a game, or one on its way.
    pub fn wake_up(&mut self, settings: &Settings, host: &Host) {
        if self.session.is_none() && self.loading.is_none() {
            let (store, luck, mode) = (host.store.clone(), self.luck(), settings.match3_mode.clone());
            self.load(host, move || {
                prepare::play(&store, &mode, luck, true).or_else(|_| prepare::play(&store, &Mode::Endless, luck, true))
            });
        }
    }

    pub fn play(&mut self, mode: Mode, host: &Host) {
        if self.session.as_ref().is_some_and(|session| session.setup().mode == mode && !session.is_over()) {
            self.loading = None;
        } else {
            let (store, luck) = (host.store.clone(), self.luck());
            self.load(host, move || prepare::play(&store, &mode, luck, false));
        }
    }

    pub fn open_level(&mut self, name_or_path: PathBuf, host: &Host) {
        let (store, luck) = (host.store.clone(), self.luck());
        self.load(host, move || prepare::open_level(&store, &name_or_path, luck));
    }

    pub fn resume(&mut self, entry: &Entry, host: &Host) {
        let (store, wanted) = (host.store.clone(), Wanted::Game(entry.id));
        if !entry.is_open {
            self.load(host, move || prepare::resume(&store, wanted));
        }
    }

    /// Call when the game on show has been deleted.
    pub fn forget(&mut self) {
        self.session = None;
    }

    /// `attended` is the time since the last frame, or `None` while the player is in another window.
    pub fn advance(
        &mut self,
        ctx: &Context,
        attended: Option<Duration>,
        is_on_show: bool,
        host: &mut Host,
        scene: &mut Scene,
    ) {
        match Loading::finished(&mut self.loading) {
            Some(Ok(prepared)) => self.install(prepared, host, scene),
            Some(Err(problem)) => {
                host.notices.warn(Topic::Level, problem.message());
                ctx.request_repaint();
            }
            None => {}
        }
        if let Some(session) = &mut self.session {
            session.advance(ctx, attended, is_on_show, host, scene);
        }
    }

    fn install(&mut self, Prepared { name, game, warning }: Prepared, host: &mut Host, scene: &mut Scene) {
        if self.session.is_some() {
            host.notices.withdraw(Topic::Level);
        }
        if let Some(warning) = warning {
            host.notices.warn(Topic::Level, warning.message());
        }
        self.store_clock();
        match game {
            Game::New(setup, deal) => self.begin(name, setup, deal, host),
            Game::Redealt(deal) => self.deal_again(deal, host, scene),
            Game::Resumed(journal) => {
                journal.touch();
                self.session = Some(Session::new(name, *journal));
            }
        }
        if let Some(session) = &self.session {
            scene.settings.match3_mode = session.setup().mode.clone();
            scene.announce(ui::match3::wording::mode_title(&session.setup().mode, &session.name));
        }
    }

    fn begin(&mut self, name: String, setup: Setup, deal: Deal, host: &Host) {
        let game = Playthrough::new(setup.level.clone(), deal);
        let journal = Journal::begin(&host.store, setup.head(name.clone()), None, setup, game);
        self.session = Some(Session::new(name, journal));
    }

    /// A game in progress can be had back by undo. A finished one has left its result, and goes.
    fn deal_again(&mut self, deal: Deal, host: &Host, scene: &mut Scene) {
        match &mut self.session {
            Some(session) if session.is_over() => {
                let (name, setup) = (session.name.clone(), session.setup().clone());
                self.begin(name, setup, deal, host);
            }
            Some(session) => session.restart(deal, scene),
            None => {}
        }
    }

    pub fn play_command(&mut self, command: PlayCommand, host: &Host, scene: &mut Scene) {
        match (command, &mut self.session) {
            (PlayCommand::CancelLoading, _) => self.loading = None,
            (_, None) => {}
            (PlayCommand::Undo, Some(session)) => session.undo(scene),
            (PlayCommand::Redo, Some(session)) => session.redo(scene),
            (PlayCommand::Hint, Some(session)) => session.hint(host),
            (PlayCommand::Pause | PlayCommand::Resume, Some(session)) => session.toggle_pause(),
            (PlayCommand::Restart | PlayCommand::PlayAgain, Some(session)) => {
                // A goal is tried again on the same deal, which is known to be winnable.
                let has_goal = !session.setup().level.goals.is_empty();
                let deal =
                    if has_goal { session.journal.game().deal().clone() } else { Deal::unsolved(self.seeds.next()) };
                self.deal_again(deal, host, scene);
            }
        }
    }

    pub fn command(&mut self, command: Match3Command, host: &Host, scene: &mut Scene) {
        let Some(session) = &mut self.session else { return };
        match command {
            Match3Command::SameDeal => {
                let deal = session.journal.game().deal().clone();
                self.deal_again(deal, host, scene);
            }
            Match3Command::NewDeal => {
                let (setup, name, seed) = (session.setup().clone(), session.name.clone(), self.seeds.next());
                self.load(host, move || prepare::redeal(&setup, name, seed));
            }
            Match3Command::NextLevel => {
                if let Mode::Level(name) = &session.setup().mode
                    && let Some(next) = campaign::after(name)
                {
                    self.play(Mode::Level(next.name.into()), host);
                }
            }
            Match3Command::WatchWin => session.watch_win(scene),
            Match3Command::StopWatching => session.stop_watching(scene),
        }
    }

    pub fn stats(&self, scene: &Scene) -> Vec<Stat> {
        self.session
            .iter()
            .flat_map(|session| ui::match3::stats_and_goals(&session.playing(scene.now), scene.settings.show_clock))
            .collect()
    }

    pub fn show_panel(&self, ui: &mut Ui, host: &Host, scene: &mut Scene) {
        let playing = self.session.as_ref().map(|session| session.playing(scene.now));
        ui::match3::show_panel(ui, playing, self.abilities(), &host.catalog.records, scene);
    }

    /// `picture` is the Jigsaw tab's, for the levels that uncover it.
    pub fn show(&mut self, ui: &mut Ui, picture: Option<&Picture>, host: &mut Host, scene: &mut Scene) {
        if let Some(session) = &mut self.session {
            session.show(ui, picture, host, scene);
        }
        if let Some(loading) = &mut self.loading {
            loading.show(ui, scene);
        }
    }
}
