//! The whole app, driven as a player drives it, with no display.

mod albums;
mod ceremonies;
mod collection;
#[path = "../../../tests/support/dated_photo.rs"]
mod dated_photo;
mod deleting;
mod duel;
mod editor;
mod endless;
mod fit;
mod gifts;
#[path = "../../../tests/support/guest.rs"]
mod guest;
mod input;
mod match3;
mod monkey;
mod older_levels;
mod pieces;
mod quest;
mod saving;
mod sharing;
mod shelf;
mod table_view;
mod tiles;
mod trays;
mod window;

use std::sync::Arc;
use std::time::Instant;

use clap::Parser;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchPhase, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use piecefall_jobs::Progress;
use piecefall_model::catalog::{Catalog, GameKind};
use piecefall_store::WantedGame;
use tempfile::TempDir;

use super::*;
use crate::cli::Args;
use crate::levels::LevelFile;
use crate::ui::jigsaw::PuzzleInfo;
use crate::ui::jigsaw::tiles::TilesView;

const FRAME_SECS: f32 = 0.05;
const JOB_TIMEOUT: Duration = Duration::from_mins(2);

/// What a test points with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Device {
    Mouse,
    Finger,
}

/// A pretend player, who drives the app in a window with no display and has a temporary home folder.
struct Player {
    window: Harness<'static, App>,
    /// Holds the data folder, and the photos `a.png` and `b.png`.
    home: TempDir,
    device: Device,
}

impl Player {
    fn launch(args: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        for (name, shade) in [("a.png", 0), ("b.png", 200)] {
            gradient(shade).save(home.path().join(name)).unwrap();
        }
        Self::launch_in(home, args)
    }

    fn launch_in(home: TempDir, args: &str) -> Self {
        let mut player = Self::open(home, args);
        player.settle();
        player
    }

    /// Starts the app, and does not wait for it to settle. `~` in `args` stands for `home`.
    fn open(home: TempDir, args: &str) -> Self {
        let args = format!("piecefall --data-dir ~/data {args}");
        let args = Args::parse_from(
            args.split_whitespace()
                .map(|arg| arg.replace('~', home.path().to_str().unwrap())),
        )
        .window;
        let builder = Harness::builder()
            .with_size(vec2(800.0, 560.0))
            .with_step_dt(FRAME_SECS);
        let desktop = Desktop::bare(home.path().to_owned());
        let mut window = builder.build_eframe(|creation| App::new(&creation.egui_ctx, &args, desktop));
        // No test may write to the clipboard of whoever runs it.
        window.state_mut().screens.pasting.set_text = Arc::new(|_| false);
        Self {
            window,
            home,
            device: Device::Mouse,
        }
    }

    fn relaunch(self, args: &str) -> Self {
        self.app().finish();
        self.flush();
        drop(self.window);
        Self::launch_in(self.home, args)
    }

    fn app(&self) -> &App {
        self.window.state()
    }

    fn catalog(&self) -> &Catalog {
        &self.app().screens.host.saved.catalog
    }

    /// Waits until the store has written all that it can. False if anything is left.
    fn flush(&self) -> bool {
        self.app().screens.host.saved.store.write_all().wait().unwrap()
    }

    fn assert_every_game_opens(&self) {
        let store = &self.app().screens.host.saved.store;
        let catalog = store.catalog().wait().unwrap();
        let shelf = &catalog.shelf;
        for entry in [&catalog.latest, &shelf.unfinished, &shelf.finished, &shelf.match3]
            .into_iter()
            .flatten()
        {
            let wanted = WantedGame::Game(entry.id);
            let progress = Progress::default();
            let opens = match entry.kind {
                GameKind::Match3(_) => super::match3::prepare::resume(store, wanted, &progress).is_ok(),
                GameKind::Jigsaw { .. } | GameKind::Unknown => {
                    jigsaw::prepare::resume(store, wanted, &progress).is_ok()
                }
            };
            assert!(opens, "{} cannot be read back", entry.slot);
        }
    }

    fn jigsaw(&self) -> PuzzleInfo<'_> {
        self.app().screens.tabs.jigsaw.puzzle().unwrap().info()
    }

    /// How long the window would sleep after the last frame.
    fn sleep(&self) -> Duration {
        self.window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    }

    /// Runs one frame, once every job has ended. So the same input always leads to the same frames.
    fn step(&mut self) {
        let since = Instant::now();
        while self.app().screens.host.jobs.is_running() {
            assert!(since.elapsed() < JOB_TIMEOUT, "a job never ends");
            std::thread::sleep(Duration::from_millis(1));
        }
        self.window.step();
    }

    /// Runs until no job is left and nothing moves, which also proves that the window goes idle.
    fn settle(&mut self) {
        for _ in 0..500 {
            self.step();
            if !self.app().is_busy() && self.sleep() >= Duration::from_secs_f32(FRAME_SECS + 0.01) {
                return;
            }
        }
        panic!("the window never rests: {:?}", self.window.ctx.repaint_causes());
    }

    fn wait(&mut self, secs: f32) {
        for _ in 0..(secs / FRAME_SECS).round() as usize {
            self.step();
        }
    }

    /// Runs one frame, this much later.
    fn skip(&mut self, secs: f64) {
        self.window.input_mut().time = Some(self.window.ctx.time() + secs);
        self.step();
        self.window.input_mut().time = None;
    }

    fn viewport(&mut self) -> &mut egui::ViewportInfo {
        self.window
            .input_mut()
            .viewports
            .entry(egui::ViewportId::ROOT)
            .or_default()
    }

    /// What the last frame asked of the window system.
    fn commands(&self) -> &[ViewportCommand] {
        &self.window.output().viewport_output[&egui::ViewportId::ROOT].commands
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().events.extend(events);
        self.step();
    }

    /// The events of a pointer, or of a finger as the window system reports it.
    fn events(&self, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let is_finger = self.device == Device::Finger;
        let mut events = Vec::from_iter(is_finger.then(|| touch(0, phase, pos)));
        events.push(Event::PointerMoved(pos));
        match phase {
            TouchPhase::Start => events.push(button(true)),
            TouchPhase::End => {
                events.extend(
                    [button(false)]
                        .into_iter()
                        .chain(is_finger.then_some(Event::PointerGone)),
                );
            }
            TouchPhase::Move | TouchPhase::Cancel => {}
        }
        events
    }

    fn pointer(&mut self, phase: TouchPhase, pos: Pos2) {
        self.send(self.events(phase, pos));
    }

    fn click(&mut self, pos: Pos2) {
        self.pointer(TouchPhase::Start, pos);
        self.pointer(TouchPhase::End, pos);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.pointer(TouchPhase::Start, from);
        self.pointer(
            TouchPhase::Move,
            from + vec2(0.0, if self.device == Device::Finger { 13.0 } else { 7.0 }),
        );
        self.pointer(TouchPhase::Move, to);
        self.pointer(TouchPhase::End, to);
    }

    fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    fn key(&mut self, key: Key) {
        self.key_with(Modifiers::NONE, key);
    }

    /// Clicks the last control with this label, which is the topmost.
    fn press(&mut self, label: &str) {
        self.click(self.window.get_all_by_label(label).last().unwrap().rect().center());
        self.settle();
    }

    /// Types into the field with this label, in place of what it holds.
    fn type_in(&mut self, field: &str, text: &str) {
        self.press(field);
        self.type_over(text);
    }

    fn type_over(&mut self, text: &str) {
        self.key_with(Modifiers::COMMAND, Key::A);
        self.send([Event::Text(text.into())]);
        self.settle();
    }

    fn request(&mut self, request: impl Into<crate::ui::toolkit::request::Request>) {
        self.window.state_mut().requests.push(request.into());
        self.settle();
    }

    fn sees(&self, words: &str) -> bool {
        self.window.query_all_by_label_contains(words).next().is_some()
    }

    /// A cell of either board, found as a screen reader finds it.
    fn cell(&self, x: impl Into<u32>, y: impl Into<u32>) -> Rect {
        let label = format!("Row {}, column {}:", y.into() + 1, x.into() + 1);
        self.window
            .query_all_by_label_contains(&label)
            .map(|node| node.rect())
            .find(|rect| rect.size() != Vec2::ZERO)
            .unwrap()
    }

    fn drop_file(&mut self, name: &str) {
        let file = Dropped(self.home.path().join(name));
        self.window.input_mut().dropped_files.push(Arc::new(file));
        self.step();
    }
}

/// A small picture on which no two tiles look alike.
fn gradient(shade: u8) -> image::RgbImage {
    image::RgbImage::from_fn(120, 90, |x, y| image::Rgb([(2 * x) as u8, (2 * y) as u8, shade]))
}

fn scroll(unit: egui::MouseWheelUnit, delta: Vec2) -> Event {
    let source = egui::MouseWheelSource::Unknown;
    Event::MouseWheel {
        unit,
        delta,
        phase: TouchPhase::Move,
        source,
        modifiers: Modifiers::NONE,
    }
}

fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(finger),
        phase,
        pos,
        force: None,
    }
}
