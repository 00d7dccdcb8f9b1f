//! Measures what a long history costs: frames, undo, resuming, memory and room on the disk.

mod common;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use common::{Headless, jpeg, kept, median, memory, millis, run_alone};
use egui::{Key, Modifiers};
use piecefall::internal::{App, Dropped, Game, Level, LevelFile, UnmatchedSwap, campaign};
use rusqlite::Connection;

const FRAMES: usize = 300;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("--restarts") => {
            restarts_and_sorts();
            return;
        }
        Some(clicks @ ("1" | "6")) => {
            replaced_loads(clicks.parse().expect("a number"));
            return;
        }
        _ => {}
    }
    pages();
    undo_and_resume();
    photo_on_disk();
    first_frames();
    println!("{}", run_alone(&["--restarts"]));
    giant_png();
    for clicks in ["1", "6"] {
        println!("{}", run_alone(&[clicks]));
    }
}

fn database(data: &Path) -> Connection {
    Connection::open(data.join("piecefall.db")).expect("a database")
}

/// Adds moves, each as JSON, to the game that was last played in this slot.
fn add_moves(data: &Path, slot: &str, moves: impl Iterator<Item = String>) -> rusqlite::Result<()> {
    let mut database = database(data);
    let database = database.transaction()?;
    let latest = "SELECT id, step_count FROM games WHERE slot = ? ORDER BY play_order DESC";
    let (game, mut count): (i64, i64) = database.query_row(latest, [slot], |row| row.try_into())?;
    for made in moves {
        let step = format!(r#"{{"move":{made}}}"#);
        database.execute(
            "INSERT INTO steps (game, number, step) VALUES (?, ?, ?)",
            (game, count, step),
        )?;
        count += 1;
    }
    database.execute(
        "UPDATE games SET step_count = ?, shelved = 1 WHERE id = ?",
        (count, game),
    )?;
    database.commit()
}

fn first_legal_moves(level: Level, seed: u64, count: usize) -> impl Iterator<Item = String> {
    let mut game = Game::new(Arc::new(level), seed);
    (0..count).map(move |_| {
        let swap = game.board().legal_moves().iter().next().expect("a move");
        game.play(swap, UnmatchedSwap::Refuse, &mut ()).expect("it is legal");
        format!("\"{swap}\"")
    })
}

/// SQL that adds 300 copies of the puzzle, and 20,000 results: half of them scores, and half for 2,000 puzzles.
const LONG_LIBRARY: &str = "
    CREATE TEMP TABLE numbers AS
        WITH RECURSIVE count (n) AS (SELECT 1 UNION SELECT n + 1 FROM count LIMIT 20000) SELECT n FROM count;
    CREATE TEMP TABLE puzzle AS SELECT * FROM games WHERE slot = 'jigsaw';
    INSERT INTO games SELECT n, slot, 'photo ' || n, setup, photo, 1, state, 1, 0.5, 0, 9000, 0, 1, n, n
        FROM puzzle, numbers WHERE n <= 300;
    INSERT INTO steps SELECT n, 0, step, deflated FROM steps, puzzle, numbers WHERE game = puzzle.id AND n <= 300;
    INSERT INTO results SELECT n, json_object('key', '' || n, 'moves', n % 90, 'millis', n * 10, 'finished_at', n,
        'hint', json('false'), 'undo', json('false'), 'kept_swaps', json('false'), 'board', json(CASE n % 4
        WHEN 0 THEN json_object('match3', json_object('slot', 'classic/moves', 'score', n, 'stars', 0))
        WHEN 1 THEN json_object('match3', json_object('slot', 'daily/' || (2461042 + n % 165), 'score', n, 'stars', 2))
        ELSE json_object('jigsaw', json_object('photo', '' || (n % 4000), 'title', 'photo ' || n, 'setup', json(setup)))
        END)) FROM numbers, puzzle";

fn pages() {
    let both_games = || {
        let mut window = Headless::start(&jpeg(1600, 1200), "--seed 1");
        window.press(Modifiers::COMMAND, Key::Num2);
        window.settle();
        window
    };
    let mut new = both_games().relaunch("--game jigsaw");
    let mut long = both_games().relaunch_after("--game jigsaw", |data| {
        database(data).execute_batch(LONG_LIBRARY).expect("a long library");
        add_moves(data, "jigsaw", (0..10_000).map(|_| r#"{"swap":[0,1]}"#.into())).expect("swaps");
        add_moves(
            data,
            "classic/endless",
            first_legal_moves(campaign::CLASSIC.level(), 1, 10_000),
        )
        .expect("moves");
    });
    println!("A frame on a new save, and with 10,000 moves, 300 shelved puzzles and 20,000 results:");
    for name in ["jigsaw"].into_iter().chain(App::page_names()).chain(["match-3"]) {
        for window in [&mut new, &mut long] {
            window.app.open_page(name);
            window.settle();
            if name == "match-3" {
                window.press(Modifiers::COMMAND, Key::Num2);
                window.settle();
            }
        }
        compare(name, &mut new, &mut long);
    }
    let mut screenful = both_games().relaunch_after("--game jigsaw", |data| {
        database(data)
            .execute_batch(&LONG_LIBRARY.replace("<= 300", "<= 16"))
            .expect("a library");
    });
    for window in [&mut screenful, &mut long] {
        window.app.open_page("shelf");
        window.settle();
    }
    compare("shelf, against one that just fills the page", &mut screenful, &mut long);
}

/// Prints the median frame times of two windows. Their frames run in turns, so that both meet the same load on the
/// machine.
fn compare(name: &str, short: &mut Headless, long: &mut Headless) {
    let (short_times, long_times) = (0..FRAMES).map(|_| (short.frame(), long.frame())).unzip();
    let short = median(short_times);
    let long = median(long_times);
    println!("  {name}: {short:.2} and {long:.2} ms, ratio {:.2}", long / short);
}

fn undo_and_resume() {
    let source = format!(
        "format = 1\nrules = 'quest'\nkinds = 3\nboard = '''\n{}'''",
        "????????????????\n".repeat(16)
    );
    let file = kept("three-kinds.toml", |path| {
        std::fs::write(path, &source).expect("it is written");
    });
    let flags = format!("--level {}", file.display());
    let mut window = Headless::start(&jpeg(1600, 1200), "")
        .relaunch(&flags)
        .relaunch_after(&flags, |data| {
            let slot: String = database(data)
                .query_row("SELECT slot FROM games WHERE slot LIKE 'file/%'", [], |row| row.get(0))
                .expect("it");
            add_moves(
                data,
                &slot,
                first_legal_moves(Level::parse(&source).expect("a level"), 0, 200),
            )
            .expect("moves");
        });
    let before = window.launch_time;
    let undos: Vec<Duration> = (0..100).map(|_| window.press(Modifiers::COMMAND, Key::Z)).collect();
    let worst = millis(*undos.iter().max().expect("a time"));
    let typical = median(undos);
    println!("16x16, three kinds, 200 moves: a frame with an undo {typical:.2} ms, at worst {worst:.2} ms");
    let after = window.relaunch(&flags).launch_time;
    println!(
        "  resuming {:.0} ms, and after 100 undos {:.0} ms",
        millis(before),
        millis(after)
    );
}

fn photo_on_disk() {
    let photo = jpeg(4000, 3000);
    let window = Headless::start(&photo, "");
    let stored = window.database_bytes();
    let file = photo.metadata().expect("a file").len();
    println!(
        "A JPEG of {file} bytes makes a database of {stored}, ratio {:.2}",
        stored as f64 / file as f64
    );
}

/// Prints the longest frame in the second after each action that could hold the window up with a large photo.
fn first_frames() {
    let mut window = Headless::start(&jpeg(6000, 4000), "");
    let longest = |window: &mut Headless| {
        let frames = (0..60).map(|_| {
            std::thread::sleep(Duration::from_millis(16));
            window.frame()
        });
        millis(frames.max().expect("a time"))
    };
    for name in ["crop", "level-map"] {
        window.app.open_page(name);
        println!(
            "24 MP, the longest frame as {name} opens: {:.1} ms",
            longest(&mut window)
        );
    }
    window.app.open_page("none");
    window.frame();
    for (name, factor) in [("in", 6.0), ("out", 0.1), ("in again", 6.0)] {
        window.input.events.extend([
            egui::Event::PointerMoved(egui::pos2(700.0, 400.0)),
            egui::Event::Zoom(factor),
        ]);
        println!(
            "24 MP, the longest frame as Tiles zooms {name}: {:.1} ms",
            longest(&mut window)
        );
    }
}

fn restarts_and_sorts() {
    let mut window = Headless::start(&jpeg(3000, 3000), "--style pieces --maxn 120 --seed 1");
    let pieces = window.app.table().expect("a table").0.cut().count();
    let repeat = |window: &mut Headless, times, modifiers, key| {
        for _ in 0..times {
            window.press(modifiers, key);
            window.settle();
        }
    };
    let before = window.database_bytes();
    repeat(&mut window, 1, Modifiers::NONE, Key::C);
    println!(
        "{pieces} pieces: a Sort stores {} bytes",
        window.database_bytes() - before
    );
    repeat(&mut window, 2, Modifiers::COMMAND, Key::R);
    let before = memory("VmRSS");
    repeat(&mut window, 50, Modifiers::COMMAND, Key::R);
    println!(
        "  resident {before:.0} MiB, and after 50 more Restarts {:.0} MiB",
        memory("VmRSS")
    );
}

fn giant_png() -> std::path::PathBuf {
    kept("16384x16384.png", |path| {
        let pixels = image::RgbImage::from_fn(16384, 16384, |x, y| image::Rgb([(x / 64) as u8, (y / 64) as u8, 90]));
        pixels.save(path).expect("it is written");
    })
}

fn replaced_loads(clicks: u32) {
    let mut window = Headless::start(&jpeg(1600, 1200), "");
    let start = Instant::now();
    for _ in 0..clicks {
        window.input.dropped_files.push(Arc::new(Dropped(giant_png())));
        window.frame();
        std::thread::sleep(Duration::from_millis(250));
    }
    window.finish_loading();
    let secs = start.elapsed().as_secs_f64();
    println!(
        "A 16384x16384 PNG asked for {clicks} times: peak {:.0} MiB, playable after {secs:.1} s",
        memory("VmHWM")
    );
}
