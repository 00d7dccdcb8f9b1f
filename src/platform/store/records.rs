//! Records, stars and the calendar, drawn from the stored results.

use std::cmp::Reverse;

use super::formats::jigsaw::Setup;
use super::formats::match3;
use super::formats::results::{Board, GameResult};
use crate::rules::match3::{Mode, campaign};

#[derive(Clone, Debug, Default)]
pub struct Records(pub(super) Vec<GameResult>);

/// The best of all results for one picture and size.
pub struct JigsawRecord<'a> {
    pub title: &'a str,
    pub setup: Setup,
    pub fastest: &'a GameResult,
    pub fewest_moves: &'a GameResult,
    photo: &'a str,
}

impl Records {
    /// Replaces any result with the same key.
    pub fn add(&mut self, result: GameResult) {
        self.0.retain(|other| other.key != result.key);
        self.0.push(result);
    }

    /// Each result of a way of playing, with its score and stars.
    fn of_mode(&self, mode: &Mode) -> impl Iterator<Item = (&GameResult, u64, u8)> {
        let wanted = match3::slot(mode);
        self.0.iter().filter_map(move |result| match &result.board {
            Board::Match3 { slot, score, stars } if *slot == wanted => Some((result, *score, *stars)),
            _ => None,
        })
    }

    /// Highest first.
    pub fn scores(&self, mode: &Mode) -> Vec<(&GameResult, u64)> {
        let mut scores: Vec<_> = self.of_mode(mode).map(|(result, score, _)| (result, score)).collect();
        scores.sort_by_key(|&(result, score)| (Reverse(score), result.marks().any(), result.finished_at));
        scores
    }

    pub fn best_score(&self, mode: &Mode) -> Option<u64> {
        self.of_mode(mode).map(|(_, score, _)| score).max()
    }

    pub fn score_under(&self, key: &str) -> Option<u64> {
        match self.0.iter().find(|result| result.key == key)?.board {
            Board::Match3 { score, .. } => Some(score),
            Board::Jigsaw { .. } => None,
        }
    }

    /// `None` if it was never finished, and no stars if it was only lost.
    pub fn stars(&self, mode: &Mode) -> Option<u8> {
        self.of_mode(mode).map(|(_, _, stars)| stars).max()
    }

    /// The first that is not yet won, or else the last.
    pub fn next_level(&self) -> campaign::BuiltIn {
        let unwon = campaign::QUEST.iter().find(|level| self.stars(&Mode::Level(level.name.into())).unwrap_or(0) == 0);
        *unwon.unwrap_or(&campaign::QUEST[campaign::QUEST.len() - 1])
    }

    pub fn jigsaws(&self) -> Vec<JigsawRecord<'_>> {
        let mut records: Vec<JigsawRecord> = Vec::new();
        for result in &self.0 {
            let Board::Jigsaw { photo, title, setup } = &result.board else { continue };
            match records.iter_mut().find(|record| record.photo == photo && record.setup == *setup) {
                Some(record) => {
                    record.fastest =
                        std::cmp::min_by_key(record.fastest, result, |result| (result.millis, result.hint));
                    record.fewest_moves =
                        std::cmp::min_by_key(record.fewest_moves, result, |result| (result.moves, result.hint));
                }
                None => {
                    records.push(JigsawRecord { title, setup: *setup, fastest: result, fewest_moves: result, photo });
                }
            }
        }
        records.sort_by_key(|record| (record.title, record.setup.design().grid.count()));
        records
    }

    pub fn best_millis(&self, photo: &str, setup: Setup) -> Option<u64> {
        self.jigsaws()
            .iter()
            .find(|record| record.photo == photo && record.setup == setup)
            .map(|record| record.fastest.millis)
    }
}
