//! The running program: it owns the two tabs, carries out requests, and runs background jobs.

mod calendar_pictures;
mod daily_jigsaw;
mod former_marks;
mod jigsaw;
mod launch;
mod library;
mod match3;
mod pasting;
mod probe;
mod requests;
mod screens;
mod shared;
mod tabs;
mod thumbnails;
mod window;
mod window_state;

#[cfg(test)]
mod tests;

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use daily_jigsaw::DailyJigsaw;
use egui::{Context, Event, Ui, ViewportCommand};
use former_marks::FormerMarks;
use jiff::civil::{Date, date};
use jigsaw::{FindAddresses, JigsawTab};
use launch::Launch;
use library::Library;
use match3::Match3Tab;
use pasting::Pasting;
use piecefall_jobs::Jobs;
use piecefall_model::language::Language;
use piecefall_model::settings::{Settings, Tab};
use piecefall_sharing::LocalAddress;
use piecefall_store::{Store, StoreReport};
pub use probe::Dropped;
use screens::{Quitting, Screens};
use tabs::Tabs;
pub use window::run;
use window_state::WindowState;

use crate::app::shared::focus::{Focus, Presence};
use crate::app::shared::host::Host;
use crate::app::shared::seeds::Seeds;
use crate::app::shared::user_files::FindPlaces;
use crate::cli::WindowArgs;
use crate::desktop::places::Places;
use crate::desktop::sound::{Sound, Speaker};
use crate::ui::pages;
use crate::ui::pages::shortcuts;
use crate::ui::pages::start::StartScreen;
use crate::ui::toolkit::announcer::Announcer;
use crate::ui::toolkit::clicks::PatientClicks;
use crate::ui::toolkit::fps::Fps;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::{Outbox, Scene, theme};

/// How long a quit waits for the store, before it asks the player.
const QUIT_PATIENCE: Duration = Duration::from_secs(3);
/// How long an exit that cannot be put off waits for a gift or an image to be written.
const EXPORT_PATIENCE: Duration = Duration::from_secs(30);

/// What the app takes from the system around it: the language, the speaker, today's date, the player's folders and the local network.
pub struct Desktop {
    language: Language,
    speaker: Option<Speaker>,
    today: fn() -> Date,
    find_places: FindPlaces,
    find_addresses: FindAddresses,
}

impl Desktop {
    /// Makes a desktop for tests and benchmarks, which must run alike anywhere: English, silent, on a fixed day, and with only the loopback address.
    pub fn bare(home: PathBuf) -> Self {
        let places = Places {
            pictures: Some(home.clone()),
            home,
            wallpapers: Vec::new(),
        };
        Self {
            language: Language::English,
            speaker: None,
            today: || date(2026, 6, 15),
            find_places: Box::new(|| places),
            find_addresses: || {
                vec![LocalAddress {
                    ip: Ipv4Addr::LOCALHOST.into(),
                    interface: "lo".into(),
                }]
            },
        }
    }
}

/// The whole running program. It owns the settings and the screens, and draws each frame of the window.
pub struct App {
    settings: Settings,
    /// The settings as the last frame left them. What differs from these is sent to the store.
    stored_settings: Settings,
    launch: Launch,
    screens: Screens,
    window: WindowState,
    speaker: Option<Speaker>,
    reports: Receiver<StoreReport>,
    system_language: Language,
    today: fn() -> Date,
    fps: Fps,
    focus: Focus,
    uses_keyboard: bool,
    /// Requests that were made between frames. The next frame carries them out.
    requests: Vec<Request>,
    announcer: Announcer,
    title: String,
}

impl App {
    /// Makes the app and starts loading at once, so that a photo is decoded while the window opens.
    pub fn new(ctx: &Context, args: &WindowArgs, desktop: Desktop) -> Self {
        let Desktop {
            language: system_language,
            speaker,
            today,
            find_places,
            find_addresses,
        } = desktop;
        let window = ctx.clone();
        let jobs = Jobs::new(move || window.request_repaint());
        let data_folder = args.data_dir.clone().unwrap_or_else(piecefall_store::default_folder);
        let (store, reports) = Store::start(data_folder.clone(), jobs.clone());
        let mut launch = Launch::new(args, &store);
        let mut screens = Screens {
            host: Host::new(store, jobs.clone(), data_folder, find_places),
            start: args.tab().is_none().then(StartScreen::default),
            page: None,
            library: Library::default(),
            pasting: Pasting::default(),
            today: DailyJigsaw::default(),
            former_marks: FormerMarks::default(),
            tabs: Tabs {
                jigsaw: JigsawTab::new(
                    jobs.clone(),
                    Seeds::new(args.seed),
                    args.style().is_some() || args.maxn.is_some(),
                    find_addresses,
                ),
                match3: Match3Tab::new(jobs.clone(), Seeds::new(args.seed)),
            },
            is_starting: true,
            has_tidied: false,
            quitting: Quitting::No,
        };
        let mut settings = launch.assumed_settings();
        crate::words::speak(system_language);
        if let Some(address) = args.share {
            screens.tabs.jigsaw.start_hosting(address);
        }
        launch.wait(&mut settings, &mut screens);
        theme::install(ctx);
        ctx.add_plugin(PatientClicks::default());
        Self {
            window: WindowState::default(),
            stored_settings: settings.clone(),
            settings,
            launch,
            screens,
            speaker,
            reports,
            system_language,
            today,
            fps: Fps::default(),
            focus: Focus::default(),
            uses_keyboard: false,
            requests: Vec::new(),
            announcer: Announcer::default(),
            title: window::TITLE.into(),
        }
    }

    /// The link to the shared table, or else the words for why it could not be shared.
    pub fn link(&self) -> Result<String, String> {
        self.screens.tabs.jigsaw.link()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        crate::words::speak(self.settings.preferences.language.unwrap_or(self.system_language));
        self.screens.host.jobs.begin_frame();
        self.hear_reports();
        self.take_late_settings();
        self.uses_keyboard = ctx
            .input(|input| input.events.iter().rev().find_map(is_keyboard))
            .unwrap_or(self.uses_keyboard);
        let has_room = window_state::has_room(&ctx);
        let is_covered = self.screens.page.is_some() || !has_room;
        let jobs = self.screens.host.jobs.clone();
        let mut scene = Scene {
            jobs: &jobs,
            now: ctx.time(),
            today: (self.today)(),
            settings: &mut self.settings,
            is_covered,
            uses_keyboard: self.uses_keyboard,
            outbox: Outbox::default(),
        };

        self.screens.pasting.read_keys(&ctx, &jobs);
        // Keys act before the frame is drawn, so they keep their order with the gestures after them.
        for command in shortcuts::take_pressed(&ctx)
            .into_iter()
            .filter(|command| !is_covered || command.works_under_a_page)
        {
            scene.request(command);
        }
        scene.outbox.requests.append(&mut self.requests);
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.last().map(|file| file.path().to_owned())) {
            Screens::receive_file(file, &mut scene);
        }
        if let Some(pasted) = self.screens.pasting.take_pasted() {
            self.screens.receive_pasted(pasted, &mut scene);
        }
        self.screens.carry_out(&ctx, &mut scene);
        let presence = self.focus.presence(&ctx);
        self.screens
            .advance(&ctx, if has_room { presence } else { Presence::Away }, &mut scene);
        let can_read_store = self.launch.is_over() && !self.screens.host.saved.has_outage();
        if can_read_store && self.screens.drop_stand_ins() {
            ctx.request_repaint();
        }
        if has_room {
            self.screens.show(ui, &mut scene);
        }
        self.screens.carry_out(&ctx, &mut scene);
        self.screens.pasting.take_copied(&ctx, &jobs);
        self.fps.show(&ctx, scene.now, scene.settings.preferences.show_fps);

        let Outbox {
            mut sounds,
            announcements,
            ..
        } = scene.outbox;
        let now = scene.now;
        self.name_window(&ctx);
        self.announcer.show(ui, announcements, now);
        if self.stored_settings.preferences.volume.to_bits() != self.settings.preferences.volume.to_bits() {
            sounds.push(Sound::Snap);
        }
        let is_audible = !self.settings.preferences.muted && self.settings.preferences.volume > 0.0;
        if is_audible && let Some(speaker) = &self.speaker {
            for sound in sounds {
                speaker.play(sound, self.settings.preferences.volume);
            }
        }
        self.window.keep_in_step(&ctx, &mut self.settings);
        if self.stored_settings != self.settings {
            self.screens
                .host
                .saved
                .store
                .save_settings(&self.stored_settings, &self.settings);
            self.stored_settings.clone_from(&self.settings);
            ctx.request_repaint();
        }
    }

    fn name_window(&mut self, ctx: &Context) {
        let tab = self.screens.tabs.get(self.settings.last_visit.tab);
        let on_show = if self.screens.start.is_none() {
            tab.title()
        } else {
            None
        };
        let title = on_show.map_or(window::TITLE.into(), |game| format!("{game} – {}", window::TITLE));
        let is_shared = self.screens.tabs.jigsaw.sharing().is_some();
        let title = if is_shared {
            crate::words::tr!("title-while-shared", title = title)
        } else {
            title
        };
        // A file's name may hold anything, and a window system takes no zero byte.
        let title = title.replace(char::is_control, " ");
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(title.as_str()));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn hear_reports(&mut self) {
        for report in self.reports.try_iter() {
            let host = &mut self.screens.host;
            host.saved.hear(&report, &mut host.notices);
            match report {
                StoreReport::CaughtUp if !self.launch.is_over() => self.launch.ask_again(&host.saved.store),
                StoreReport::LevelCopied(copy) => self.screens.tabs.match3.follow_copy(copy),
                _ => {}
            }
        }
    }

    fn take_late_settings(&mut self) {
        if self.launch.is_over() {
            return;
        }
        self.launch.advance(&mut self.settings, &mut self.screens);
        if self.launch.is_over() {
            self.stored_settings.clone_from(&self.settings);
            self.window = WindowState::default();
        }
    }

    fn store_clocks(&self) {
        for tab in [Tab::Jigsaw, Tab::Match3] {
            self.screens.tabs.get(tab).store_clock();
        }
    }

    /// Whether the window may close now. If not, the next frame tells the player why.
    fn may_quit(&mut self) -> bool {
        if self.screens.quitting == Quitting::Anyway {
            return true;
        }
        if self.screens.put_off_quitting() {
            return false;
        }
        let would_lose_moves = self.would_lose_moves();
        if would_lose_moves {
            self.requests.push(Request::from(pages::quit::PAGE.link));
        }
        !would_lose_moves
    }

    fn would_lose_moves(&self) -> bool {
        self.store_clocks();
        match self
            .screens
            .host
            .saved
            .store
            .has_unsaved_moves()
            .wait_for(QUIT_PATIENCE)
        {
            Some(answer) => answer.unwrap_or(true),
            None => self.screens.start.is_none(),
        }
    }

    /// Stores the clocks, and gives the store a last chance to write. A rescue or an upgrade that
    /// is cut short starts again next time.
    pub fn finish(&self) {
        self.store_clocks();
        // A system may end the program without asking to close its window.
        if self.screens.quitting != Quitting::Anyway {
            self.screens.host.files.exports.wait(EXPORT_PATIENCE);
        }
        if self.screens.host.saved.store.write_all().wait_for(QUIT_PATIENCE) != Some(Ok(true)) {
            eprintln!(
                "piecefall: progress could not be saved in {}",
                self.screens.host.saved.folder.display()
            );
        }
    }
}

/// Gives `true` if this event shows that the keyboard is in use, `false` if the pointer is, and else `None`.
fn is_keyboard(event: &Event) -> Option<bool> {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, I, Space, Tab};
    match event {
        Event::Key {
            key: ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Enter | I | Space | Tab,
            pressed: true,
            ..
        } => Some(true),
        Event::PointerMoved(_) | Event::PointerButton { .. } => Some(false),
        _ => None,
    }
}

impl eframe::App for App {
    /// Notes a hidden window, plays the guests' drops, and calls off a close that must wait. This runs before each frame, and in place of one
    /// while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let window = ctx.input(|input| input.viewport().clone());
        if window.visible() == Some(false) {
            self.focus.miss_a_frame();
            self.screens.tabs.jigsaw.withdraw_hand();
        }
        self.screens.tabs.jigsaw.serve_guests(&mut self.screens.host.saved);
        if window.close_requested() && !self.may_quit() {
            for command in [
                ViewportCommand::CancelClose,
                ViewportCommand::Minimized(false),
                ViewportCommand::Focus,
            ] {
                ctx.send_viewport_cmd(command);
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Gives the table's colour. The table is the cleared window itself, which saves painting every pixel once more.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        let is_on_show = self.screens.start.is_none() && self.settings.last_visit.tab == Tab::Jigsaw;
        let puzzle = if is_on_show {
            self.screens.tabs.jigsaw.puzzle()
        } else {
            None
        };
        puzzle
            .and_then(|puzzle| puzzle.background(&self.settings))
            .unwrap_or(theme::TABLE)
            .to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.screens.tabs.jigsaw.close_table(&mut self.screens.host.saved);
        self.finish();
    }
}
