//! The player's wins and losses against each bot and guardian, and the powers that the wins have earned.

use std::collections::HashMap;

use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::{DuelPower, Guardian, Opponent};

/// How the duels against one opponent have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DuelRecord {
    pub wins: u32,
    /// Those of the wins that needed neither a hint nor an undo.
    pub unaided_wins: u32,
    pub losses: u32,
}

/// The record against every opponent.
#[derive(Clone, Debug, Default)]
pub struct DuelRecords(HashMap<Opponent, DuelRecord>);

impl DuelRecords {
    pub(crate) fn add(&mut self, opponent: Opponent, is_won: bool, had_help: bool) {
        let record = self.0.entry(opponent).or_default();
        record.wins += u32::from(is_won);
        record.unaided_wins += u32::from(is_won && !had_help);
        record.losses += u32::from(!is_won);
    }

    /// The record against an opponent, or `None` before the first duel has ended.
    pub fn against(&self, opponent: Opponent) -> Option<DuelRecord> {
        self.0.get(&opponent).copied()
    }

    pub fn has_beaten(&self, opponent: Opponent) -> bool {
        self.against(opponent).is_some_and(|record| record.wins > 0)
    }

    /// The first of these opponents that is not yet beaten, or else the last.
    pub fn next_of<const N: usize>(&self, opponents: [Opponent; N]) -> Opponent {
        let unbeaten = opponents.into_iter().find(|&opponent| !self.has_beaten(opponent));
        unbeaten.unwrap_or(opponents[N - 1])
    }

    /// The chapter whose guardian must be beaten before this power can be used, if one must.
    pub fn keeper_of(&self, power: DuelPower) -> Option<Chapter> {
        let keeps =
            |&chapter: &Chapter| Guardian::of(chapter).power == power && !self.has_beaten(Opponent::Guardian(chapter));
        Chapter::ALL.into_iter().find(keeps)
    }
}
