//! `piecefall duel` has two bots fight many duels, and prints who won and how long they took.

use piecefall_rules::dice::Dice;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::duel::bot::fight;
use piecefall_rules::match3::duel::{DuelSetup, Opponent, Side};
use rayon::prelude::*;
use serde_json::json;

use super::args::DuelArgs;

pub(super) fn run(args: &DuelArgs) -> String {
    let opponent = args
        .guardian
        .map_or(Opponent::Bot(args.second.into()), Opponent::Guardian);
    let setup = DuelSetup::new(opponent, Default::default());
    let bots = Side::BOTH.map(|side| opponent.bot_of(side).unwrap_or(Bot::from(args.first)).into());
    let series = Dice::new(args.seed).next_seed();
    let play = |number: u32| fight(&setup, bots, Side::Left, series.wrapping_add(number.into()));
    let mut duels: Vec<_> = (0..args.games).into_par_iter().map(play).collect();
    duels.sort_by_key(|duel| duel.moves);
    let games = duels.len();
    let median_turns = duels[games / 2].moves;
    let first_wins = duels.iter().filter(|duel| duel.winner == Side::Left).count();
    let second_wins = games - first_wins;
    if args.json {
        json!({ "games": games, "first_wins": first_wins, "second_wins": second_wins, "median_turns": median_turns })
            .to_string()
    } else {
        let percent = 100.0 * first_wins as f64 / games as f64;
        format!(
            "{games} duels: the first won {first_wins} ({percent:.1}%) and the second {second_wins}, in a median of {median_turns} moves"
        )
    }
}
