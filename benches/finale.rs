//! Measures the app's time for a frame of a match-3 finale, in the whole app without drawing.

mod common;

use std::time::{Duration, Instant};

use common::{Headless, kept, median, millis};
use egui::{Key, Modifiers};

fn main() {
    for side in [9, 16] {
        // The cursor starts on a special, whose firing meets the goal with 29 moves to spare.
        let level = kept(&format!("finale-{side}.toml"), |path| {
            let grid = |symbol: &str| format!("{}\n", symbol.repeat(side)).repeat(side);
            let board = grid("?");
            let marks = grid(".").replacen('.', "+", 1);
            let keys = "format = 2\nrules = 'quest'\nkinds = 5\nmoves = 30\ngoal = { score = 10 }";
            std::fs::write(path, format!("{keys}\nboard = '''{board}'''\nmarks = '''{marks}'''")).expect("a file");
        });
        let mut window = Headless::open(tempfile::tempdir().expect("a folder"), None, "--game match3");
        window
            .input
            .dropped_files
            .push(std::sync::Arc::new(piecefall::internal::Dropped(level)));
        window.settle();
        for _ in 0..2 {
            window.press(Modifiers::NONE, Key::Enter);
        }
        let start = Instant::now();
        let mut frames = Vec::new();
        while frames.is_empty() || window.app.is_level_ending(window.time()) {
            assert!(start.elapsed() < Duration::from_mins(1), "it never ends");
            let frame = window.frame();
            if window.app.is_level_ending(window.time()) {
                frames.push(frame);
            }
        }
        frames.sort();
        let count = frames.len();
        let nearly_all = frames[frames.len() * 99 / 100];
        let longest = frames[frames.len() - 1];
        println!(
            "a finale on {side}x{side}, {count} frames: median {:.2} ms, 99% within {:.2} ms, longest {:.2} ms",
            median(frames),
            millis(nearly_all),
            millis(longest)
        );
    }
}
