//! `piecefall rate`

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde_json::json;

use super::args::{PlayerArg, RateArgs};
use super::{Failure, load_level};
use crate::rules::dice::Dice;
use crate::rules::match3::bot::Player;
use crate::rules::match3::{Game, Level, Status};

const DEFAULT_MOVES: u32 = 30;
const MAX_THREADS: u32 = 256;
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

/// Whole-number sums, so that the order in which games finish cannot change the result.
#[derive(Default)]
struct Totals {
    claimed: AtomicU64,
    games: AtomicU64,
    moves: AtomicU64,
    score: AtomicU64,
    wins: AtomicU64,
}

pub(super) fn run(args: &RateArgs) -> Result<String, Failure> {
    let level = load_level(&args.level)?;
    let max_moves = args.moves.or(level.move_limit).unwrap_or(DEFAULT_MOVES);
    let level = level.with_move_limit(max_moves);
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u32;
    let threads = args.threads.unwrap_or_else(cores).min(args.games).min(MAX_THREADS);
    let totals = Totals::default();
    thread::scope(|scope| {
        let (working, all_done) = mpsc::channel::<()>();
        for working in vec![working; threads as usize] {
            // Each thread has its own copy, or all would contend for one reference count.
            let (level, totals) = (Arc::new(level.clone()), &totals);
            scope.spawn(move || {
                play_games(args, &level, max_moves, totals);
                drop(working);
            });
        }
        let mut shown = false;
        while io::stderr().is_terminal() && all_done.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
            eprint!("\r{} of {} games", totals.games.load(Relaxed), args.games);
            shown = true;
        }
        if shown {
            eprint!("\r{:32}\r", "");
        }
    });
    let (games, moves) = (args.games, totals.moves.into_inner());
    let mean = |total: AtomicU64| total.into_inner() as f64 / f64::from(games);
    let (mean_score, win_rate) = (mean(totals.score), mean(totals.wins));
    Ok(if args.json {
        json!({ "games": games, "moves": moves, "mean_score": mean_score, "win_rate": win_rate }).to_string()
    } else {
        format!("{games} games, {moves} moves, mean score {mean_score:.1}, {:.1}% won", 100.0 * win_rate)
    })
}

fn play_games(args: &RateArgs, level: &Arc<Level>, max_moves: u32, totals: &Totals) {
    let player = match args.player {
        PlayerArg::Random => Player::Random,
        PlayerArg::Greedy => Player::Greedy,
        PlayerArg::Best => Player::Best,
    };
    let series = Dice::new(args.seed).next_seed();
    let numbers = std::iter::repeat_with(|| totals.claimed.fetch_add(1, Relaxed));
    for number in numbers.take_while(|&number| number < args.games.into()) {
        let mut dice = Dice::new(series.wrapping_add(number));
        let mut game = Game::new(level.clone(), dice.next_seed());
        player.play_out(&mut game, max_moves, &mut dice);
        totals.games.fetch_add(1, Relaxed);
        totals.moves.fetch_add(game.moves_made().into(), Relaxed);
        totals.score.fetch_add(game.tally().score, Relaxed);
        totals.wins.fetch_add((game.status() == Status::Won).into(), Relaxed);
    }
}
