//! What the benchmarks share: timing, sample photos, and the whole app in a window that is never drawn.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use image::RgbImage;
use image::imageops::{self, FilterType};
use piecefall::internal::{App, Args, BuiltInPicture, Desktop, Dice, Progress, SizeLimit, open_built_in};

pub fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    millis(times[times.len() / 2])
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// A line of `/proc/self/status` in MiB, or NaN where there is none.
pub fn memory(line: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status
        .lines()
        .find_map(|found| found.strip_prefix(line)?.split_whitespace().nth(1)?.parse::<f64>().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

/// Runs this benchmark again in a process of its own, so that its peak memory is its own too.
pub fn run_alone(args: &[&str]) -> String {
    let output = std::process::Command::new(std::env::current_exe().expect("a path"))
        .args(args)
        .output()
        .expect("it runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// The harbour picture with grain, which makes it as costly to decode as a camera's photo.
pub fn grainy(width: u32, height: u32) -> RgbImage {
    let harbour = open_built_in(BuiltInPicture::Harbour, SizeLimit::WorkingCopy, &Progress::default())
        .expect("a built-in picture")
        .pixels;
    let mut pixels = imageops::resize(&harbour, width, height, FilterType::Nearest);
    let mut dice = Dice::new(1);
    for pixel in pixels.pixels_mut() {
        let grain = dice.below(9) as i8 - 4;
        pixel.0 = pixel.0.map(|sample| sample.saturating_add_signed(grain));
    }
    pixels
}

/// Gives the path of a file that is kept with the build. `make` writes the file if it is not there yet.
pub fn kept(name: &str, make: impl FnOnce(&Path)) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if !path.exists() {
        make(&path);
    }
    path
}

pub fn jpeg(width: u32, height: u32) -> PathBuf {
    kept(&format!("{width}x{height}.jpg"), |path| {
        let mut bytes = Vec::new();
        let encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 88);
        grainy(width, height).write_with_encoder(encoder).expect("it encodes");
        std::fs::write(path, bytes).expect("it is written");
    })
}

pub fn app(ctx: &egui::Context, data: &Path, photo: Option<&Path>, flags: &str) -> App {
    let mut args = vec!["piecefall".as_ref(), "--data-dir".as_ref(), data.as_os_str()];
    args.extend(photo.map(Path::as_os_str));
    args.extend(flags.split_whitespace().map(std::ffi::OsStr::new));
    App::new(ctx, &Args::parse_from(args).window, Desktop::bare(data.to_owned()))
}

/// The whole app in a window of 1280x800 that is never drawn.
pub struct Headless {
    pub app: App,
    ctx: egui::Context,
    pub input: egui::RawInput,
    /// The time from the last relaunch until no work was left.
    pub launch_time: Duration,
    data: tempfile::TempDir,
}

impl Headless {
    pub fn start(photo: &Path, flags: &str) -> Self {
        let mut window = Self::open(tempfile::tempdir().expect("a folder"), Some(photo), flags);
        window.finish_loading();
        window
    }

    pub fn open(data: tempfile::TempDir, photo: Option<&Path>, flags: &str) -> Self {
        let ctx = egui::Context::default();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 800.0)));
        let input = egui::RawInput {
            screen_rect,
            max_texture_side: Some(8192),
            ..Default::default()
        };
        Self {
            app: app(&ctx, data.path(), photo, flags),
            ctx,
            input,
            launch_time: Duration::ZERO,
            data,
        }
    }

    /// Closes the app, and gives its data folder.
    pub fn quit(self) -> tempfile::TempDir {
        self.app.finish();
        self.data
    }

    pub fn relaunch(self, flags: &str) -> Self {
        self.relaunch_after(flags, |_| ())
    }

    /// Closes the app and opens it again. `change` works on the data folder while the app is closed.
    pub fn relaunch_after(self, flags: &str, change: impl FnOnce(&Path)) -> Self {
        self.app.finish();
        drop(self.app);
        change(self.data.path());
        let start = Instant::now();
        let mut window = Self::open(self.data, None, flags);
        window.settle();
        window.launch_time = start.elapsed();
        window
    }

    /// The window's clock in seconds. It moves on by a sixtieth of a second with each frame.
    pub fn time(&self) -> f64 {
        self.ctx.time()
    }

    pub fn database_bytes(&self) -> u64 {
        self.app.finish();
        self.data
            .path()
            .join("piecefall.db")
            .metadata()
            .expect("a database")
            .len()
    }

    /// Presses and releases a key, and gives the time of the frame in which it acts.
    pub fn press(&mut self, modifiers: egui::Modifiers, key: egui::Key) -> Duration {
        let event = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.input.events.extend([event(true), event(false)]);
        self.frame()
    }

    /// Runs frames until several in a row have had no background work.
    pub fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 3 {
            self.frame();
            quiet = if self.app.is_busy() { 0 } else { quiet + 1 };
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Runs and times everything that the app does for a frame, up to handing its meshes to the graphics driver.
    pub fn frame(&mut self) -> Duration {
        timed(|| {
            let mut output = self.ctx.run_ui(self.input.take(), |ui| self.app.show(ui));
            let meshes = self
                .ctx
                .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
            output.drop_without_applying_deltas();
            meshes
        })
    }

    pub fn finish_loading(&mut self) {
        self.frame();
        while !self.app.is_playable() {
            std::thread::sleep(Duration::from_millis(2));
            self.frame();
        }
    }
}
