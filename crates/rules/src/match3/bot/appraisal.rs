//! Sums up the bots' games on a level: how hard it is, where it holds them up, and a line that wins it.

use std::cmp::Reverse;

use super::Bot;
use super::batch::BotGame;
use crate::match3::{Cell, Cells, Deal, Level};

const MAX_STUBBORN_CELLS: usize = 8;

/// How hard a level is, judged by how often the bots win it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// The level is mostly won by moving at random.
    Trivial,
    Easy,
    Normal,
    Hard,
    Brutal,
}

impl Difficulty {
    /// The difficulty of a level on which `Bot::Greedy` wins this share of its games. The built-in levels are placed
    /// by the same measure.
    pub(super) fn of_percent(won: u32) -> Self {
        match won {
            80.. => Self::Easy,
            45.. => Self::Normal,
            15.. => Self::Hard,
            _ => Self::Brutal,
        }
    }
}

/// The results of the bots' games on one level. The appraisals of several batches can be merged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    own_seed: u64,
    /// For each bot, the number of games that it played.
    games: [u32; 3],
    /// For each bot, the moves that each of its wins took.
    wins: [Vec<u32>; 3],
    /// For each cell, the games in which it was among the last in the way.
    hold_ups: Vec<u32>,
    /// For each cell, the games that were lost when its tile blew up.
    blow_ups: Vec<u32>,
    games_blown_up: u32,
    proof: Option<Deal>,
}

impl Appraisal {
    pub fn new(level: &Level) -> Self {
        let own = &level.fixed_deal;
        Self {
            own_seed: own.seed,
            games: [0; 3],
            wins: Default::default(),
            hold_ups: vec![0; 256],
            blow_ups: vec![0; 256],
            games_blown_up: 0,
            proof: (!own.solution.is_empty()).then(|| own.clone()),
        }
    }

    pub(super) fn count(&mut self, player: Bot, played: BotGame) {
        self.games[player as usize] += 1;
        if player != Bot::Random {
            for cell in played.last_in_the_way.iter() {
                self.hold_ups[cell.index()] += 1;
            }
            for cell in played.blew_up.iter() {
                self.blow_ups[cell.index()] += 1;
            }
            self.games_blown_up += u32::from(!played.blew_up.is_empty());
        }
        if played.is_won {
            self.wins[player as usize].push(played.deal.solution.len() as u32);
            self.consider(played.deal);
        }
    }

    /// Keeps a win as the proof that the level can be won. The first win stands, unless a later one is on the level's
    /// own deal and the first is not.
    fn consider(&mut self, win: Deal) {
        if self
            .proof
            .as_ref()
            .is_none_or(|proof| proof.seed != self.own_seed && win.seed == self.own_seed)
        {
            self.proof = Some(win);
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        for (index, wins) in other.wins.into_iter().enumerate() {
            self.games[index] += other.games[index];
            self.wins[index].extend(wins);
        }
        for (count, more) in self.hold_ups.iter_mut().zip(other.hold_ups) {
            *count += more;
        }
        for (count, more) in self.blow_ups.iter_mut().zip(other.blow_ups) {
            *count += more;
        }
        self.games_blown_up += other.games_blown_up;
        if let Some(win) = other.proof {
            self.consider(win);
        }
        self
    }

    pub fn games(&self, player: Bot) -> u32 {
        self.games[player as usize]
    }

    pub fn wins(&self, player: Bot) -> &[u32] {
        &self.wins[player as usize]
    }

    /// The share of its games that this bot won. `None` if it finished no game, as when the games are too long to play.
    pub fn percent_won(&self, player: Bot) -> Option<u32> {
        (100 * self.wins(player).len() as u32 + self.games(player) / 2).checked_div(self.games(player))
    }

    /// A deal with a line that wins it, if one is known.
    pub fn proof(&self) -> Option<&Deal> {
        self.proof.as_ref()
    }

    /// How hard the level is for the bots. `None` while no win is known.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.proof.as_ref()?;
        let by_chance = self.percent_won(Bot::Random).unwrap_or(0);
        if Difficulty::of_percent(by_chance) == Difficulty::Easy {
            return Some(Difficulty::Trivial);
        }
        self.percent_won(Bot::Greedy).map(Difficulty::of_percent)
    }

    /// Whether at least half of the games that `Bot::Greedy` and `Bot::Best` lost were lost to something that blew up.
    pub fn is_lost_to_blow_ups(&self) -> bool {
        let losses = [Bot::Greedy, Bot::Best].map(|player| self.games(player) - self.wins(player).len() as u32);
        self.games_blown_up > 0 && 2 * self.games_blown_up >= losses.iter().sum()
    }

    /// The few cells that lose the most games: those that blow up, or else the last to stand in the way of a goal.
    pub fn stubborn_cells(&self) -> Cells {
        let counts = if self.is_lost_to_blow_ups() {
            &self.blow_ups
        } else {
            &self.hold_ups
        };
        let count = |cell: &Cell| counts[cell.index()];
        let mut cells: Vec<Cell> = Cells::around(Cell::new(0, 0), 15, 15).iter().collect();
        cells.sort_by_key(|cell| Reverse(count(cell)));
        let worst = count(&cells[0]);
        if worst == 0 {
            return Cells::NONE;
        }
        // Cells that no game ever clears are equals, and are shown together however many they are.
        let is_stubborn = |(rank, cell): &(usize, Cell)| {
            count(cell) == worst || (*rank < MAX_STUBBORN_CELLS && 3 * count(cell) >= 2 * worst)
        };
        cells
            .into_iter()
            .enumerate()
            .take_while(is_stubborn)
            .map(|(_, cell)| cell)
            .collect()
    }
}
