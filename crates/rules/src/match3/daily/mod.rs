//! The daily level: made from the date alone, so everyone gets the same one.

mod design;

use std::sync::Arc;

use jiff::civil::{Date, date};

use super::{Level, Move, bot};
use crate::dice::Dice;
use crate::julian;

/// The first day that has a daily level.
pub const FIRST_DAY: Date = date(2026, 1, 1);

const MAX_DESIGNS: usize = 50;
/// A design that the bot cannot finish within these moves is too slight or too long.
const FAIR_LENGTH: std::ops::RangeInclusive<usize> = 10..=26;
const SPARE_MOVES: usize = 7;

/// A design that may become the day's level. It still lacks its move limit and its winning line.
struct Candidate {
    design: String,
    seed: u64,
}

impl Candidate {
    fn level(&self, keys: &str) -> Option<Level> {
        let Self { design, seed } = self;
        Level::parse(&format!(
            "format = 2\nrules = \"quest\"\nkinds = 5\nseed = {seed}\n{keys}\n{design}"
        ))
        .ok()
    }

    fn won_by(&self, solution: &str) -> Option<Level> {
        let moves = solution.split(' ').count() + SPARE_MOVES;
        self.level(&format!("moves = {moves}\nstars = [3, 6]\nsolution = \"{solution}\""))
    }

    fn proven_by_bot(&self) -> Option<Level> {
        let trial = self.level(&format!("moves = {}", FAIR_LENGTH.end()))?;
        let line = bot::solve(&Arc::new(trial), self.seed, 2)?.solution;
        if !FAIR_LENGTH.contains(&line.len()) {
            return None;
        }
        self.won_by(&line.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}

fn settled(day: Date, settled_days: &str) -> Option<(u64, &str)> {
    let index = usize::try_from((day - FIRST_DAY).get_days()).ok()?;
    let (seed, solution) = settled_days.lines().nth(index)?.split_once(' ')?;
    Some((seed.parse().ok()?, solution))
}

/// The level for a day, with a winning line. `None` only if fifty designs in a row were unfit.
///
/// `settled_days` has a line for each day from the first: the seed of the design that the bot accepted, and its
/// winning line. Days are listed before they come, so that a better bot cannot change them.
pub fn level(day: Date, settled_days: &str) -> Option<Level> {
    let mut dice = Dice::new(julian::number(day) as u64);
    let mut candidates = (0..MAX_DESIGNS).map(|_| Candidate {
        design: design::new(&mut dice),
        seed: dice.next_seed() >> 32,
    });
    match settled(day, settled_days) {
        Some((seed, solution)) => candidates.find(|candidate| candidate.seed == seed)?.won_by(solution),
        None => candidates.find_map(|candidate| candidate.proven_by_bot()),
    }
}
