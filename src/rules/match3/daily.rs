//! The daily level: made from the date alone, so everyone gets the same one.

use std::sync::Arc;

use time::Date;
use time::macros::date;

use super::{Level, Move, bot};
use crate::rules::dice::Dice;

/// The calendar starts here.
pub const FIRST_DAY: Date = date!(2026 - 01 - 01);

const WIDTH: usize = 9;
const HEIGHT: usize = 8;
const MAX_DESIGNS: usize = 50;
/// A design that the bot cannot finish within these moves is too slight or too long.
const FAIR_LENGTH: std::ops::RangeInclusive<usize> = 10..=26;
const SPARE_MOVES: usize = 7;

/// For each day from the first: the seed of the design that the bot accepted, and its winning line.
/// Days are listed before they come, so that a better bot cannot change them.
const SETTLED_DAYS: &str = include_str!("../../../assets/levels/daily.txt");

/// A level that still lacks its move limit.
struct Candidate {
    design: String,
    seed: u64,
}

impl Candidate {
    fn level(&self, keys: &str) -> Option<Level> {
        let Self { design, seed } = self;
        Level::parse(&format!("format = 1\nrules = \"quest\"\nkinds = 5\nseed = {seed}\n{keys}\n{design}")).ok()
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

fn settled(day: Date) -> Option<(u64, &'static str)> {
    let index = usize::try_from((day - FIRST_DAY).whole_days()).ok()?;
    let (seed, solution) = SETTLED_DAYS.lines().nth(index)?.split_once(' ')?;
    Some((seed.parse().ok()?, solution))
}

/// The level for a day, with a winning line. `None` only if fifty designs in a row were unfit.
pub fn level(day: Date) -> Option<Level> {
    let mut dice = Dice::new(day.to_julian_day() as u64);
    let mut candidates =
        (0..MAX_DESIGNS).map(|_| Candidate { design: design(&mut dice), seed: dice.next_seed() >> 32 });
    match settled(day) {
        Some((seed, solution)) => candidates.find(|candidate| candidate.seed == seed)?.won_by(solution),
        None => candidates.find_map(|candidate| candidate.proven_by_bot()),
    }
}

/// A grid that stays the same on its left and right.
struct Mirrored([[char; WIDTH]; HEIGHT]);

impl Mirrored {
    fn set(&mut self, x: usize, y: usize, symbol: char) {
        self.0[y][x] = symbol;
        self.0[y][WIDTH - 1 - x] = symbol;
    }

    fn toml(&self, key: &str) -> String {
        let rows: Vec<String> = self.0.iter().map(String::from_iter).collect();
        format!("{key} = \"\"\"\n{}\n\"\"\"\n", rows.join("\n"))
    }
}

/// The grids and goal of a level file: a shape, and two different tasks on it.
fn design(dice: &mut Dice) -> String {
    const CUTS: [&[(usize, usize)]; 6] = [
        &[(0, 0), (0, 7)],
        &[(0, 0), (1, 0), (0, 1), (0, 7), (1, 7), (0, 6)],
        &[(0, 3), (0, 4)],
        &[(0, 0), (4, 0), (0, 6), (0, 7), (1, 7)],
        &[(4, 3), (4, 4)],
        &[(0, 0), (1, 0), (0, 1), (4, 7), (3, 7)],
    ];
    let (mut board, mut marks) = (Mirrored([['?'; WIDTH]; HEIGHT]), Mirrored([['.'; WIDTH]; HEIGHT]));
    for &(x, y) in CUTS[dice.below(CUTS.len())] {
        board.set(x, y, '.');
    }
    let lower_half = (3..HEIGHT).flat_map(|y| (0..=WIDTH / 2).map(move |x| (x, y)));
    let mut free: Vec<_> = lower_half.filter(|&(x, y)| board.0[y][x] == '?').collect();
    dice.shuffle(&mut free);
    let mut free = free.into_iter();
    let mut tasks = ["crates", "chains", "poison", "treasure", "picture", "collect"];
    dice.shuffle(&mut tasks);
    let mut goals = Vec::new();
    for task in &tasks[..2] {
        let mut value = "true".to_owned();
        match *task {
            "crates" => free.by_ref().take(6).for_each(|(x, y)| board.set(x, y, ['x', 'y', 'z'][dice.below(3)])),
            "chains" => free.by_ref().take(5).for_each(|(x, y)| marks.set(x, y, 'c')),
            "poison" => free.by_ref().take(4).for_each(|(x, y)| board.set(x, y, 'p')),
            "treasure" => board.set(2 + dice.below(2), 1, 't'),
            "collect" => value = format!("{{ {} = {} }}", 1 + dice.below(5), 35 + 5 * dice.below(4)),
            _ => {}
        }
        goals.push(format!("{task} = {value}\n"));
    }
    format!("{}{}[goal]\n{}", board.toml("board"), marks.toml("marks"), goals.concat())
}
