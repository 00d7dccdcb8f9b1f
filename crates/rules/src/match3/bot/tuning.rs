//! Finds the move limit and the stars that give a level a wanted difficulty.

use super::{Appraisal, Bot, Difficulty};

const MOST_MOVES: u32 = 99;

/// A move limit for a level, with the moves that must be left for two stars and for three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub moves: u32,
    pub stars: [u32; 2],
    /// The difficulty that this limit gives, which may not be the wanted one: a level of a few moves may jump from too
    /// hard to too easy.
    pub difficulty: Difficulty,
}

/// No move limit makes the level as easy as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfReach {
    /// The highest share of its games that `Bot::Greedy` won, with any limit that was tried.
    pub percent_won: u32,
}

/// The share of its games that `Bot::Greedy` should win: the middle of the wanted difficulty's band.
fn aim(wanted: Difficulty) -> u32 {
    match wanted {
        Difficulty::Trivial | Difficulty::Easy => 90,
        Difficulty::Normal => 63,
        Difficulty::Hard | Difficulty::Brutal => 30,
    }
}

/// Searches for the move limit that comes nearest to the `wanted` difficulty. `gauge` has `Bot::Greedy` play the
/// level with a given limit.
pub fn tune(wanted: Difficulty, mut gauge: impl FnMut(u32) -> Appraisal) -> Result<Tuning, OutOfReach> {
    let mut too_few = 0;
    let mut enough = MOST_MOVES + 1;
    let mut tried = Vec::new();
    while too_few + 1 < enough {
        let moves = u32::midpoint(too_few, enough);
        let appraisal = gauge(moves);
        let Some(won) = appraisal.percent_won(Bot::Greedy) else {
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
    let percent_won = tried.iter().map(|&(_, won, _)| won).max().unwrap_or(0);
    let out_of_reach = OutOfReach { percent_won };
    if Difficulty::of_percent(percent_won) > wanted {
        return Err(out_of_reach);
    }
    let ever_won = tried.into_iter().filter(|&(_, won, _)| won > 0);
    let miss = |won: u32| (Difficulty::of_percent(won) != wanted, won.abs_diff(aim(wanted)));
    let (moves, won, appraisal) = ever_won
        .min_by_key(|&(moves, won, _)| (miss(won), moves))
        .ok_or(out_of_reach)?;
    Ok(Tuning {
        moves,
        stars: stars(moves, appraisal.wins(Bot::Greedy)),
        difficulty: Difficulty::of_percent(won),
    })
}

/// The spare moves to ask for, so that half of the bot's wins earn two stars, and one in six earns three.
fn stars(moves: u32, wins: &[u32]) -> [u32; 2] {
    let mut spare: Vec<u32> = wins.iter().map(|taken| moves - taken).collect();
    spare.sort_unstable();
    let two = spare[spare.len() / 2].max(1);
    [two, spare[spare.len() * 5 / 6].max(two + 1)].map(|needed| needed.min(moves - 1))
}
