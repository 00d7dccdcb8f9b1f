//! The running program: it owns the two tabs, carries out requests, and runs background jobs.

mod attention;
mod games;
mod host;
mod jigsaw;
mod library;
mod loading;
mod match3;
mod probe;
mod problem;
mod reports;
mod requests;
mod seeds;
mod sitting;
mod tabs;
mod window;

#[cfg(test)]
mod tests;

use std::sync::mpsc::Receiver;

use attention::Attention;
use egui::{Context, Event, Ui};
use games::Games;
use host::Host;
use jigsaw::JigsawTab;
use library::Library;
use match3::Match3Tab;
pub use probe::Dropped;
use seeds::Seeds;
use tabs::{GameTab, Tabs};
use window::WindowState;
pub use window::run;

use crate::cli::{GameArg, WindowArgs};
use crate::platform::job::Jobs;
use crate::platform::photo::Source;
use crate::platform::settings::{Settings, Tab};
use crate::platform::sound::{Sound, Speaker};
use crate::platform::store::{self, Report, Store};
use crate::rules::jigsaw::Style;
use crate::ui::command::PuzzleRequest;
use crate::ui::fps::Fps;
use crate::ui::notices;

use crate::ui::start::StartScreen;
use crate::ui::{Outbox, Scene, keys, theme};
use crate::words::Language;

/// What the app takes from the system around it.
pub struct Desktop {
    language: Language,
    speaker: Option<Speaker>,
    has_dialogs: bool,
}

impl Desktop {
    /// For tests and benchmarks: English, silent, and with no file dialog.
    pub const BARE: Self = Self { language: Language::English, speaker: None, has_dialogs: false };
}

pub struct App {
    settings: Settings,
    games: Games,
    window: WindowState,
    speaker: Option<Speaker>,
    reports: Receiver<Report>,
    system_language: Language,
    fps: Fps,
    attention: Attention,
    uses_keyboard: bool,
    announcement: String,
}

impl App {
    /// Starts loading at once, so that a photo is decoded while the window opens.
    pub fn new(ctx: &Context, args: &WindowArgs, desktop: Desktop) -> Self {
        let Desktop { language: system_language, speaker, has_dialogs } = desktop;
        let window = ctx.clone();
        let jobs = Jobs::new(move || window.request_repaint());
        let data_folder = args.data_dir.clone().unwrap_or_else(store::default_folder);
        let (store, reports) = Store::start(data_folder.clone(), jobs.clone());
        let (settings, catalog) = (store.settings(), store.catalog());
        let stored = settings.wait().map(|known| known.found).unwrap_or_default();
        let mut settings = stored.clone();
        settings.style = args.style.map_or(settings.style, Style::from);
        settings.set_maxn(args.maxn.unwrap_or(settings.maxn()));
        settings.tab = args.tab().unwrap_or(settings.tab);
        store.save_settings(&stored, &settings);
        settings.show_fps |= args.fps;

        let mut host = Host::new(store, jobs, catalog.wait().unwrap_or_default(), data_folder, has_dialogs);
        settings.language.unwrap_or(system_language).speak();
        let mut jigsaw = JigsawTab::new(Seeds::new(args.seed), args.style.is_some() || args.maxn.is_some());
        let mut match3 = Match3Tab::new(Seeds::new(args.seed));
        match &args.photo {
            Some(photo) => jigsaw.request(PuzzleRequest::Open(Source::File(photo.clone())), &settings, &mut host),
            None if args.game == Some(GameArg::Jigsaw) => jigsaw.wake_up(&settings, &host),
            None => {}
        }
        if let Some(level) = &args.level {
            match3.open_level(level.clone(), &host);
        }
        let start = (args.photo.is_none() && args.game.is_none() && args.level.is_none()).then(StartScreen::default);
        theme::install(ctx);
        Self {
            window: WindowState::new(&settings),
            settings,
            games: Games { host, start, page: None, library: Library::default(), tabs: Tabs { jigsaw, match3 } },
            speaker,
            reports,
            system_language,
            fps: Fps::default(),
            attention: Attention::default(),
            uses_keyboard: false,
            announcement: String::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.settings.language.unwrap_or(self.system_language).speak();
        self.games.host.jobs.begin_frame();
        self.hear_reports();
        self.uses_keyboard =
            ctx.input(|input| input.events.iter().rev().find_map(is_keyboard)).unwrap_or(self.uses_keyboard);
        let before = self.settings.clone();
        let (is_covered, uses_keyboard) = (self.games.page.is_some(), self.uses_keyboard);
        let jobs = self.games.host.jobs.clone();
        let mut scene = Scene {
            jobs: &jobs,
            now: ctx.time(),
            settings: &mut self.settings,
            is_covered,
            uses_keyboard,
            outbox: Outbox::default(),
        };

        // Keys act before the frame is drawn, so they keep their order with the gestures after them.
        for command in keys::take_pressed(&ctx).into_iter().filter(|command| !is_covered || command.is_global()) {
            scene.request(command);
        }
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.last().map(|file| file.path().to_owned())) {
            self.games.receive_file(file, &mut scene);
        }
        self.games.carry_out(&ctx, &mut scene);
        self.games.advance(&ctx, self.attention.presence(&ctx), &mut scene);
        self.games.show(ui, &mut scene);
        self.games.carry_out(&ctx, &mut scene);
        self.fps.show(&ctx, scene.now, scene.settings.show_fps);

        let Outbox { mut sounds, announcements, .. } = scene.outbox;
        if !announcements.is_empty() {
            // A repeated result must differ from the last, or it would not be spoken.
            let words = announcements.join(". ");
            self.announcement = if words == self.announcement { words + " " } else { words };
        }
        notices::live_region(ui, &self.announcement);
        sounds.extend((before.volume.to_bits() != self.settings.volume.to_bits()).then_some(Sound::Snap));
        if let Some(speaker) = self.speaker.as_ref().filter(|_| !self.settings.muted && self.settings.volume > 0.0) {
            for sound in sounds {
                speaker.play(sound, self.settings.volume);
            }
        }
        self.window.keep_in_step(&ctx, &mut self.settings);
        if before != self.settings {
            self.games.host.store.save_settings(&before, &self.settings);
            ctx.request_repaint();
        }
    }

    fn hear_reports(&mut self) {
        let Host { notices, data_folder, .. } = &mut self.games.host;
        for report in self.reports.try_iter() {
            reports::tell(&report, data_folder, notices);
        }
    }

    /// Stores the clocks, and waits until everything is on disk.
    pub fn finish(&self) {
        for tab in [Tab::Jigsaw, Tab::Match3] {
            self.games.tabs.get(tab).store_clock();
        }
        if !self.games.host.store.flush() {
            eprintln!("piecefall: progress could not be saved in {}", self.games.host.data_folder.display());
        }
    }
}

/// Whether this event shows that the keyboard is in use, or the pointer, or neither.
fn is_keyboard(event: &Event) -> Option<bool> {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space, Tab};
    match event {
        Event::Key {
            key: ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Enter | Space | Tab, pressed: true, ..
        } => Some(true),
        Event::PointerMoved(_) | Event::PointerButton { .. } => Some(false),
        _ => None,
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// The table is the cleared window itself, which saves painting every pixel once more.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        let is_on_show = self.games.start.is_none() && self.settings.tab == Tab::Jigsaw;
        let puzzle = if is_on_show { self.games.tabs.jigsaw.puzzle() } else { None };
        puzzle.and_then(|puzzle| puzzle.background(&self.settings)).unwrap_or(theme::TABLE).to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish();
    }
}
