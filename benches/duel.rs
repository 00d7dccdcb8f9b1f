//! The balance of the duel, and the time that the best bot takes to choose. Run with `cargo bench --bench duel`.

use std::time::{Duration, Instant};

use piecefall_rules::dice::Dice;
use piecefall_rules::match3::Kind;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::bot::{Duellist, fight};
use piecefall_rules::match3::duel::{Duel, DuelDeal, DuelPower, DuelSetup, Entrant, Opponent, Side};
use rayon::prelude::*;

const GAMES: u64 = 4000;

/// The percentage of duels that the left side wins, if each side starts half of them.
fn left_wins(setup: &DuelSetup, duellists: [Duellist; 2]) -> f64 {
    let is_won = |&seed: &u64| fight(setup, duellists, Side::BOTH[seed as usize % 2], seed).winner == Side::Left;
    100.0 * (0..GAMES).into_par_iter().filter(is_won).count() as f64 / GAMES as f64
}

fn with_powers(powers: [DuelPower; 2]) -> DuelSetup {
    let entrant = |power| Entrant {
        power,
        ..Entrant::default()
    };
    DuelSetup::new(Opponent::Person, powers.map(entrant))
}

fn kinds() {
    println!("Wins against greedy, in percent, of a greedy bot that ignores a kind or counts it threefold");
    let setup = with_powers([DuelPower::Bolt; 2]);
    for kind in Kind::ALL {
        let [ignoring, favouring] =
            [0, 300].map(|percent| left_wins(&setup, [Duellist::with_taste_for(kind, percent), Bot::Greedy.into()]));
        println!("  {:14}{ignoring:5.1} {favouring:5.1}", format!("{kind:?}"));
    }
}

fn powers() {
    println!("Wins of greedy with the row's power against greedy with each power in the same order, in percent");
    for power in DuelPower::ALL {
        print!("  {:10}", power.name());
        for other in DuelPower::ALL {
            print!(
                "{:6.1}",
                left_wins(&with_powers([power, other]), [Bot::Greedy.into(); 2])
            );
        }
        println!();
    }
}

fn slowest_choice() {
    let mut slowest = Duration::ZERO;
    let mut dice = Dice::new(1);
    for chapter in Chapter::ALL {
        let setup = DuelSetup::new(Opponent::Guardian(chapter), Default::default());
        for seed in 0..10 {
            let mut duel = Duel::new(
                &setup,
                DuelDeal {
                    seed,
                    starter: Side::Left,
                },
            );
            loop {
                let since = Instant::now();
                let Some(action) = Duellist::from(Bot::Best).choose(&duel, &mut dice) else {
                    break;
                };
                slowest = slowest.max(since.elapsed());
                duel.play(action);
            }
        }
    }
    println!("The best bot's slowest choice in 60 duels: {slowest:.1?}");
}

fn main() {
    slowest_choice();
    kinds();
    powers();
}
