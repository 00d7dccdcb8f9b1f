//! Finding the moves and the stars that give a level a wanted difficulty.

use super::{Appraisal, Difficulty, Player};

const MOST_MOVES: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub moves: u32,
    pub stars: [u32; 2],
    /// What came of it. A level of a few moves may jump from too hard to too easy.
    pub difficulty: Difficulty,
}

/// The share of its games that `greedy` should win: the middle of each band.
fn aim(wanted: Difficulty) -> u32 {
    match wanted {
        Difficulty::Trivial | Difficulty::Easy => 90,
        Difficulty::Normal => 63,
        Difficulty::Hard | Difficulty::Brutal => 30,
    }
}

/// `gauge` has `greedy` play the level with so many moves. `None` if it wins with none of them.
pub fn tune(wanted: Difficulty, mut gauge: impl FnMut(u32) -> Appraisal) -> Option<Tuning> {
    let mut too_few = 0;
    let mut enough = MOST_MOVES + 1;
    let mut tried = Vec::new();
    while too_few + 1 < enough {
        let moves = u32::midpoint(too_few, enough);
        let appraisal = gauge(moves);
        let Some(won) = appraisal.percent_won(Player::Greedy) else {
            // No game of so many moves could be played out.
            enough = moves;
            continue;
        };
        if won < aim(wanted) {
            too_few = moves;
        } else {
            enough = moves;
        }
        tried.push((moves, won, appraisal));
    }
    let ever_won = tried.into_iter().filter(|&(_, won, _)| won > 0);
    let miss = |won: u32| (Difficulty::of_percent(won) != wanted, won.abs_diff(aim(wanted)));
    let (moves, won, appraisal) = ever_won.min_by_key(|&(moves, won, _)| (miss(won), moves))?;
    Some(Tuning {
        moves,
        stars: stars(moves, appraisal.wins(Player::Greedy)),
        difficulty: Difficulty::of_percent(won),
    })
}

/// Half of the bot's wins earn two stars, and one in six earns three.
fn stars(moves: u32, wins: &[u32]) -> [u32; 2] {
    let mut spare: Vec<u32> = wins.iter().map(|taken| moves - taken).collect();
    spare.sort_unstable();
    let two = spare[spare.len() / 2].max(1);
    [two, spare[spare.len() * 5 / 6].max(two + 1)].map(|needed| needed.min(moves - 1))
}
