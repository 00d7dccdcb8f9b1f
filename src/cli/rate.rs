//! `piecefall rate` has a bot play a level on many deals, and prints its mean score and how often it won.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use piecefall_rules::dice::Dice;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::{Game, Level, Status};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde_json::json;

use super::args::RateArgs;
use super::{CliError, load_level};

const DEFAULT_MOVES: u32 = 30;
const MAX_THREADS: u32 = 256;
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

/// The sums over the games played so far. They are whole numbers, so that the order in which games finish cannot change
/// the result.
#[derive(Default)]
struct RatingTotals {
    games: AtomicU64,
    moves: AtomicU64,
    score: AtomicU64,
    wins: AtomicU64,
}

pub(super) fn run(args: &RateArgs) -> Result<String, CliError> {
    let level = load_level(&args.level)?;
    let max_moves = args.moves.or(level.move_limit).unwrap_or(DEFAULT_MOVES);
    let level = level.with_move_limit(max_moves);
    // Without a number, the pool takes one thread for each core.
    let threads = args.threads.unwrap_or(0).min(args.games).min(MAX_THREADS);
    let pool = ThreadPoolBuilder::new().num_threads(threads as usize).build();
    let pool = pool.map_err(|why| CliError::Refused(format!("cannot start threads: {why}")))?;
    let totals = RatingTotals::default();
    pool.in_place_scope(|scope| {
        let (working, all_done) = mpsc::channel::<()>();
        scope.spawn(|_| {
            // Each thread has its own copy, or all would contend for one reference count.
            let own_level = || Arc::new(level.clone());
            let numbers = (0..args.games).into_par_iter();
            numbers.for_each_init(own_level, |level, number| {
                play_game(args, level, number, max_moves, &totals);
            });
            drop(working);
        });
        show_progress(&totals, args.games, &all_done);
    });
    let games = args.games;
    let moves = totals.moves.into_inner();
    let mean = |total: AtomicU64| total.into_inner() as f64 / f64::from(games);
    let mean_score = mean(totals.score);
    let win_rate = mean(totals.wins);
    Ok(if args.json {
        json!({ "games": games, "moves": moves, "mean_score": mean_score, "win_rate": win_rate }).to_string()
    } else {
        format!(
            "{games} games, {moves} moves, mean score {mean_score:.1}, {:.1}% won",
            100.0 * win_rate
        )
    })
}

/// Counts the games on a terminal until `all_done` hangs up.
fn show_progress(totals: &RatingTotals, games: u32, all_done: &Receiver<()>) {
    let mut is_shown = false;
    while io::stderr().is_terminal() && all_done.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
        eprint!("\r{} of {games} games", totals.games.load(Relaxed));
        is_shown = true;
    }
    if is_shown {
        eprint!("\r{:32}\r", "");
    }
}

fn play_game(args: &RateArgs, level: &Arc<Level>, number: u32, max_moves: u32, totals: &RatingTotals) {
    let player = Bot::from(args.player);
    let series = Dice::new(args.seed).next_seed();
    let mut dice = Dice::new(series.wrapping_add(number.into()));
    let mut game = Game::new(level.clone(), dice.next_seed());
    player.play_out(&mut game, max_moves, &mut dice);
    totals.games.fetch_add(1, Relaxed);
    totals.moves.fetch_add(game.moves_made().into(), Relaxed);
    totals.score.fetch_add(game.tally().score, Relaxed);
    totals.wins.fetch_add((game.status() == Status::Won).into(), Relaxed);
}
