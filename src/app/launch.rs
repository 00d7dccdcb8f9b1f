//! Starting the app: reading the stored settings, and opening the games that the command line asks for. The window does
//! not wait for a store that is locked, or being rescued or upgraded.

use std::time::Duration;

use piecefall_jobs::Job;
use piecefall_model::picture_ids::PictureSource;
use piecefall_model::settings::Settings;
use piecefall_rules::jigsaw::Style;
use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_store::{ReadAnswer, Store, formats};

use super::Screens;
use crate::app::shared::game_tab::GameTab;
use crate::cli::{GameArg, StyleArg, WindowArgs};
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::toolkit::panel;

/// How long the start waits for an answer from the store. A sound store answers in a few milliseconds.
const PATIENCE: Duration = Duration::from_millis(400);

/// The start of the app, which lasts until the stored settings are known. Meanwhile the defaults stand in for them.
pub struct Launch {
    args: WindowArgs,
    /// The job that reads the settings. It is `None` while the store cannot be read.
    asking: Option<Job<ReadAnswer<Settings>>>,
    is_over: bool,
}

impl Launch {
    pub fn new(args: &WindowArgs, store: &Store) -> Self {
        Self {
            args: args.clone(),
            asking: Some(store.settings()),
            is_over: false,
        }
    }

    pub fn assumed_settings(&self) -> Settings {
        let mut settings = self.with_choices(Settings::default());
        settings.preferences.show_fps = self.args.fps;
        settings
    }

    /// Changes `settings` by those command-line arguments that are remembered.
    fn with_choices(&self, mut settings: Settings) -> Settings {
        let for_guests = self.args.share.is_some().then_some(Style::Pieces);
        settings.next_puzzle.style = self.args.style().or(for_guests).unwrap_or(settings.next_puzzle.style);
        // `--style pieces` alone has always meant the classic cut.
        let asks_for_pieces = self.args.style == Some(StyleArg::Pieces);
        let implied = asks_for_pieces.then_some(Pattern::Classic);
        settings.next_puzzle.cut = self.args.cut.or(implied).unwrap_or(settings.next_puzzle.cut);
        if let Some(maxn) = self.args.maxn {
            settings.next_puzzle.choose_maxn(maxn);
        }
        settings.last_visit.tab = self.args.tab().unwrap_or(settings.last_visit.tab);
        settings
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn ask_again(&mut self, store: &Store) {
        self.asking = Some(store.settings());
    }

    /// Waits for the stored settings and the catalog. It blocks for a moment at most.
    pub fn wait(&mut self, settings: &mut Settings, screens: &mut Screens) {
        if let Some(Ok(answer)) = self.asking.as_ref().and_then(|asking| asking.wait_for(PATIENCE)) {
            self.asking = None;
            self.take(&answer, settings, screens);
            screens.host.saved.wait_for_catalog(PATIENCE);
        }
    }

    pub fn advance(&mut self, settings: &mut Settings, screens: &mut Screens) {
        match Job::finished(&mut self.asking) {
            Some(Ok(answer)) => self.take(&answer, settings, screens),
            Some(Err(_)) => self.open_games(settings, screens),
            None => {}
        }
    }

    fn take(&mut self, answer: &ReadAnswer<Settings>, settings: &mut Settings, screens: &mut Screens) {
        if answer.is_complete {
            self.is_over = true;
            let mut chosen = self.with_choices(answer.found.clone());
            screens.host.saved.store.save_settings(&answer.found, &chosen);
            chosen.preferences.show_fps |= self.args.fps;
            // What the player has done meanwhile stands.
            if screens.start.is_none() && self.args.tab().is_none() {
                chosen.last_visit.tab = settings.last_visit.tab;
            }
            *settings = formats::settings::with_changes(chosen, &self.assumed_settings(), settings);
            screens.drop_stand_ins();
            screens.tabs.jigsaw.describe_in(settings);
        }
        self.open_games(settings, screens);
    }

    /// Opens the games that the command line asks for, once. Which game to open, and how to cut it, depends on the
    /// settings.
    fn open_games(&self, settings: &Settings, screens: &mut Screens) {
        if !screens.is_starting {
            return;
        }
        screens.is_starting = false;
        screens.tabs.jigsaw.play_aspect = panel::play_aspect(settings.window.size.into());
        if let Some(language) = settings.preferences.language {
            crate::words::speak(language);
        }
        let tabs = &mut screens.tabs;
        let host = &mut screens.host;
        match &self.args.photo {
            Some(photo) => tabs.jigsaw.request(
                PuzzleRequest::Open(PictureSource::File(photo.clone())),
                &settings.next_puzzle,
                &mut host.saved,
                &mut host.notices,
            ),
            None if self.args.game == Some(GameArg::Jigsaw) || self.args.share.is_some() => {
                tabs.jigsaw.wake_up(settings, &host.saved);
            }
            None => {}
        }
        tabs.jigsaw.permit_first_puzzle();
        if let Some(level) = &self.args.level {
            tabs.match3.open_level(level.clone(), &host.saved.store);
        }
        if let Some(level) = &self.args.edit {
            tabs.match3.edit_at_launch(level.clone(), &host.saved.store);
        }
    }
}
