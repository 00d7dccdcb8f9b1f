//! Measures a shared table of 1,000 pieces with 24 guests who all drag, on the loopback address.

mod common;
#[path = "../tests/support/guest.rs"]
mod guest;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use common::{Headless, jpeg, median, millis};
use egui::{Event, Modifiers, PointerButton, pos2, vec2};
use guest::PretendGuest;
use piecefall::internal::PieceId;

const GUESTS: usize = 24;
const LENGTH: Duration = Duration::from_secs(10);
/// A guest sends its hand as often as a browser does, and drops a piece after this many steps.
const STEP: Duration = Duration::from_millis(25);
const STEPS_PER_DRAG: usize = 40;
const FRAME: Duration = Duration::from_micros(16_667);

/// A piece and a step of its drag, with when that step was sent or seen.
type Sighting = ((usize, usize), Instant);

/// What one guest has sent, and seen of the others.
#[derive(Default)]
struct Log {
    sent: Vec<Sighting>,
    hands: Vec<Sighting>,
    drops: Vec<Sighting>,
}

/// Each step of a drag has an offset of its own, by which the others know it. No two pieces come to fit.
fn offset_of(piece: usize, step: usize) -> [f32; 2] {
    [step as f32 / 32.0, 0.5 + (piece % 7) as f32 / 2.0]
}

fn step_of(place: &serde_json::Value) -> usize {
    (place["offset"][0].as_f64().unwrap_or_default() * 32.0).round() as usize
}

fn drag_pieces(link: &str, nth: usize) -> Log {
    let mut guest = PretendGuest::join(link, &format!("Guest{nth}"));
    let mut log = Log::default();
    let start = Instant::now();
    for tick in 0..LENGTH.div_duration_f32(STEP) as usize {
        // The guests are out of step with each other, as people are.
        let step = (tick + 7 * nth) % STEPS_PER_DRAG;
        let piece = nth + GUESTS * ((tick + 7 * nth) / STEPS_PER_DRAG);
        log.sent.push(((piece, step), Instant::now()));
        guest.grip(
            if step + 1 == STEPS_PER_DRAG { "drop" } else { "hold" },
            piece,
            offset_of(piece, step),
        );
        let next = start + STEP * (tick as u32 + 1);
        while let Some(left) = next
            .checked_duration_since(Instant::now())
            .filter(|left| !left.is_zero())
        {
            let Some(update) = guest.hear(left) else { continue };
            let now = Instant::now();
            let sighting =
                |pair: &serde_json::Value| ((pair[0].as_u64().unwrap_or_default() as usize, step_of(&pair[1])), now);
            let hands = update["hands"].as_array().into_iter().flatten();
            log.hands
                .extend(hands.filter_map(|hand| hand["held"].as_array()).flatten().map(sighting));
            log.drops
                .extend(update["placed"].as_array().into_iter().flatten().map(sighting));
        }
    }
    log
}

/// For each move, the time until every other guest had seen it, or a later step of the same drag.
fn delays(logs: &[Log], are_drops: bool) -> Vec<Duration> {
    let by_piece = |log: &Log| {
        let mut seen: HashMap<usize, Vec<(usize, Instant)>> = HashMap::new();
        let hands = if are_drops { &[] } else { &log.hands[..] };
        for &((piece, step), at) in hands.iter().chain(&log.drops) {
            seen.entry(piece).or_default().push((step, at));
        }
        seen
    };
    let seen: Vec<_> = logs.iter().map(by_piece).collect();
    let mut delays = Vec::new();
    for (sender, log) in logs.iter().enumerate() {
        // At either end, not all guests are there.
        for &((piece, step), sent) in &log.sent[STEPS_PER_DRAG..log.sent.len() - STEPS_PER_DRAG] {
            let delay_at = |other: usize| {
                let sightings = seen[other].get(&piece).into_iter().flatten();
                let first = sightings.filter(|&&(later, _)| later >= step).map(|&(_, at)| at).min();
                first.map_or(LENGTH, |at| at.duration_since(sent))
            };
            if are_drops == (step + 1 == STEPS_PER_DRAG) {
                delays.extend((0..GUESTS).filter(|&other| other != sender).map(delay_at).max());
            }
        }
    }
    delays.sort();
    delays
}

/// The app's time for a frame in which the host drags a piece.
fn drag_for(window: &mut Headless, length: Duration) -> f64 {
    let (table, to_screen) = window.app.table().expect("a table");
    let centre = table.centre(PieceId::new(table.cut().count() - 1));
    let pos = to_screen * pos2(centre.x, centre.y);
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.input.events.push(button(true));
    let start = Instant::now();
    let mut times = Vec::new();
    while start.elapsed() < length {
        let nth = times.len();
        window
            .input
            .events
            .push(Event::PointerMoved(pos + vec2((nth % 40) as f32, (nth % 30) as f32)));
        times.push(window.frame());
        std::thread::sleep(FRAME.saturating_sub(times[nth]));
    }
    window.input.events.push(button(false));
    window.press(Modifiers::NONE, egui::Key::Escape);
    median(times)
}

fn main() {
    if let [_, flag, link] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--guests"
    {
        be_guests(link);
        return;
    }
    let mut window = Headless::open(
        tempfile::tempdir().expect("a folder"),
        Some(&jpeg(4000, 3000)),
        "--cut classic --maxn 37 --seed 1",
    );
    window.finish_loading();
    window.settle();
    let alone = drag_for(&mut window, LENGTH / 2);

    let mut window = Headless::open(window.quit(), None, "--share 127.0.0.1:0");
    let link = window.app.link().expect("a server");
    window.finish_loading();
    window.settle();
    let guests = std::thread::spawn(move || common::run_alone(&["--guests", &link]));
    let shared = drag_for(&mut window, LENGTH);
    while !guests.is_finished() {
        window.settle();
    }
    println!("{}", guests.join().expect("the guests end"));
    println!(
        "the app's time for a frame: {alone:.2} ms alone, {shared:.2} ms shared, {:.2} times",
        shared / alone
    );
}

fn be_guests(link: &str) {
    let logs: Vec<Log> = std::thread::scope(|scope| {
        let guests: Vec<_> = (0..GUESTS)
            .map(|nth| scope.spawn(move || drag_pieces(link, nth)))
            .collect();
        guests
            .into_iter()
            .map(|guest| guest.join().expect("a guest ends"))
            .collect()
    });
    for (name, are_drops) in [("steps of a drag", false), ("drops", true)] {
        let delays = delays(&logs, are_drops);
        let [half, most, all] = [50, 99, 100].map(|percent| millis(delays[(delays.len() - 1) * percent / 100]));
        println!(
            "{} {name} reach every other guest: half in {half:.0} ms, 99% in {most:.0} ms, all in {all:.0} ms",
            delays.len()
        );
    }
}
