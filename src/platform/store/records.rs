//! Records, stars and the calendar. Results are indexed as they come, so no frame looks through them.

use std::cmp::{Reverse, min_by_key};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use time::Date;

use crate::platform::occasion::Occasion;
use crate::platform::photo::{Framing, PhotoId, PictureKey};
use crate::rules::jigsaw::Design;
use crate::rules::match3::{Mode, campaign};
use crate::rules::rounds::Marks;

const SCORES_PER_MODE: usize = 5;

/// What a finished game took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub moves: u32,
    pub elapsed: Duration,
    pub marks: Marks,
}

/// A picture, as it was framed and cut.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub photo: PhotoId,
    pub design: Design,
    pub framing: Framing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Feat {
    Jigsaw {
        title: String,
        challenge: Challenge,
        occasion: Occasion,
    },
    /// No stars means a loss, or a way of playing that has none.
    Match3 {
        mode: Mode,
        score: u64,
        stars: u8,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// A later result with the same key replaces this one.
    pub key: String,
    pub feat: Feat,
    pub effort: Effort,
    /// In milliseconds since 1970.
    pub finished_at: i64,
}

impl GameResult {
    pub fn new(feat: Feat, effort: Effort) -> Self {
        let key = format!("{:x}", crate::platform::entropy());
        Self { key, feat, effort, finished_at: crate::platform::clock::unix_millis() }
    }

    /// For a game that can end more than once, or never: one deal keeps one result.
    pub fn of_deal(mode: Mode, seed: u64, score: u64, effort: Effort) -> Self {
        let key = format!("{}/{seed}", super::formats::match3::slot(&mode));
        Self { key, ..Self::new(Feat::Match3 { mode, score, stars: 0 }, effort) }
    }
}

/// The best of all results for one challenge.
#[derive(Clone, Debug)]
pub struct JigsawRecord {
    pub title: String,
    pub challenge: Challenge,
    pub fastest: Effort,
    pub fewest_moves: Effort,
    /// Of the latest result.
    pub finished_at: i64,
}

impl JigsawRecord {
    fn add(&mut self, effort: Effort, finished_at: i64) {
        self.finished_at = self.finished_at.max(finished_at);
        self.fastest = min_by_key(self.fastest, effort, |effort| (effort.elapsed, effort.marks.hint));
        self.fewest_moves = min_by_key(self.fewest_moves, effort, |effort| (effort.moves, effort.marks.hint));
    }

    fn rank(&self) -> (&str, usize) {
        (&self.title, self.challenge.design.grid.count())
    }
}

#[derive(Clone, Debug)]
pub struct HighScore {
    key: String,
    pub score: u64,
    pub marks: Marks,
    pub finished_at: i64,
}

#[derive(Clone, Debug, Default)]
struct ModeRecord {
    /// Highest first.
    scores: Vec<HighScore>,
    stars: u8,
}

/// Of all jigsaws that were solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub puzzles: usize,
    pub pieces: usize,
    pub elapsed: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// By title and size.
    jigsaws: Vec<JigsawRecord>,
    totals: Totals,
    solved_pictures: HashSet<PictureKey>,
    /// The days whose jigsaw is solved.
    jigsaw_days: HashMap<Date, Challenge>,
    modes: HashMap<Mode, ModeRecord>,
    scores_by_key: HashMap<String, u64>,
    /// How many levels are won from the start of the map without a gap.
    levels_won_in_order: usize,
}

impl Records {
    pub(super) fn new(results: impl Iterator<Item = GameResult>) -> Self {
        let mut all = Self::default();
        // Each photo's records are gathered apart, so that a result is compared with only a few.
        let mut by_photo: HashMap<PhotoId, Self> = HashMap::new();
        for result in results {
            if let Feat::Jigsaw { title, challenge, occasion } = result.feat {
                all.count_jigsaw(&challenge, &occasion, result.effort);
                let of_photo = by_photo.entry(challenge.photo.clone()).or_default();
                of_photo.add_jigsaw(title, challenge, result.effort, result.finished_at);
            } else {
                all.add(result);
            }
        }
        all.jigsaws = by_photo.into_values().flat_map(|records| records.jigsaws).collect();
        all.jigsaws
            .sort_by(|one, other| (one.rank(), &one.challenge.photo.0).cmp(&(other.rank(), &other.challenge.photo.0)));
        all
    }

    /// False for a result that is no better than the one that it would replace.
    pub fn is_improved_by(&self, result: &GameResult) -> bool {
        match result.feat {
            Feat::Jigsaw { .. } => true,
            Feat::Match3 { score, .. } => self.scores_by_key.get(&result.key).is_none_or(|&kept| score > kept),
        }
    }

    pub fn add(&mut self, GameResult { key, feat, effort, finished_at }: GameResult) {
        match feat {
            Feat::Jigsaw { title, challenge, occasion } => {
                self.count_jigsaw(&challenge, &occasion, effort);
                self.add_jigsaw(title, challenge, effort, finished_at);
            }
            Feat::Match3 { mode, score, stars } => {
                self.add_score(mode, stars, HighScore { key, score, marks: effort.marks, finished_at });
            }
        }
    }

    fn count_jigsaw(&mut self, challenge: &Challenge, occasion: &Occasion, effort: Effort) {
        self.totals.puzzles += 1;
        self.totals.pieces += challenge.design.grid.count();
        self.totals.elapsed = self.totals.elapsed.saturating_add(effort.elapsed);
        self.solved_pictures.extend(occasion.origin);
        self.jigsaw_days.extend(occasion.day.map(|day| (day, challenge.clone())));
    }

    fn add_jigsaw(&mut self, title: String, challenge: Challenge, effort: Effort, finished_at: i64) {
        if let Some(record) = self.jigsaws.iter_mut().find(|record| record.challenge == challenge) {
            return record.add(effort, finished_at);
        }
        let record = JigsawRecord { title, challenge, fastest: effort, fewest_moves: effort, finished_at };
        let place = self.jigsaws.partition_point(|other| other.rank() <= record.rank());
        self.jigsaws.insert(place, record);
    }

    fn add_score(&mut self, mode: Mode, stars: u8, high: HighScore) {
        self.scores_by_key.insert(high.key.clone(), high.score);
        let record = self.modes.entry(mode).or_default();
        record.stars = record.stars.max(stars);
        record.scores.retain(|other| other.key != high.key);
        record.scores.push(high);
        record.scores.sort_by_key(|high| (Reverse(high.score), high.marks.any(), high.finished_at));
        record.scores.truncate(SCORES_PER_MODE);
        while let Some(level) = campaign::QUEST.get(self.levels_won_in_order)
            && self.stars(&Mode::Level(level.name.into())) > Some(0)
        {
            self.levels_won_in_order += 1;
        }
    }

    /// The five best, highest first.
    pub fn scores(&self, mode: &Mode) -> &[HighScore] {
        self.modes.get(mode).map_or(&[], |record| &record.scores)
    }

    pub fn best_score(&self, mode: &Mode) -> Option<u64> {
        Some(self.scores(mode).first()?.score)
    }

    /// `None` if it was never finished, and no stars if it was only lost.
    pub fn stars(&self, mode: &Mode) -> Option<u8> {
        Some(self.modes.get(mode)?.stars)
    }

    /// The first that is not yet won, or else the last.
    pub fn next_level(&self) -> campaign::BuiltIn {
        campaign::QUEST[self.levels_won_in_order.min(campaign::QUEST.len() - 1)]
    }

    /// The stars of each Quest level, in map order.
    pub fn quest_stars(&self) -> impl Iterator<Item = u8> {
        campaign::QUEST.iter().map(|level| self.stars(&Mode::Level(level.name.into())).unwrap_or(0))
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn solved_pictures(&self) -> &HashSet<PictureKey> {
        &self.solved_pictures
    }

    pub fn jigsaw_of(&self, day: Date) -> Option<&Challenge> {
        self.jigsaw_days.get(&day)
    }

    /// How many days in a row have their jigsaw or their level done. Today breaks nothing while it lasts.
    pub fn streak(&self, today: Date) -> usize {
        let is_done = |day: &Date| self.jigsaw_days.contains_key(day) || self.stars(&Mode::Daily(*day)) > Some(0);
        let earlier = std::iter::successors(today.previous_day(), |day| day.previous_day());
        usize::from(is_done(&today)) + earlier.take_while(is_done).count()
    }

    pub fn jigsaws(&self) -> &[JigsawRecord] {
        &self.jigsaws
    }

    pub fn best_time(&self, challenge: &Challenge) -> Option<Duration> {
        Some(self.jigsaws.iter().find(|record| record.challenge == *challenge)?.fastest.elapsed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::jigsaw::Style;

    fn effort(moves: u32, secs: u64) -> Effort {
        Effort { moves, elapsed: Duration::from_secs(secs), marks: Marks::default() }
    }

    #[test]
    fn a_puzzle_keeps_its_best_time_and_its_fewest_moves_apart() {
        let solved = |photo: &str, maxn, effort| {
            let design = Design::new(Style::Tiles, [400, 300], maxn);
            let challenge = Challenge { photo: PhotoId(photo.into()), design, framing: Framing::WHOLE };
            GameResult::new(Feat::Jigsaw { title: photo.into(), challenge, occasion: Occasion::default() }, effort)
        };
        let results = [solved("b", 5, effort(9, 50)), solved("a", 8, effort(40, 99)), solved("b", 5, effort(12, 30))];
        let mut records = Records::new(results.into_iter());
        records.add(solved("a", 4, effort(5, 7)));
        let row = |record: &JigsawRecord| (record.fastest.elapsed.as_secs(), record.fewest_moves.moves);
        assert_eq!(records.jigsaws().iter().map(row).collect::<Vec<_>>(), [(7, 5), (99, 40), (30, 9)]);
        assert_eq!(
            records.totals(),
            Totals { puzzles: 4, pieces: 20 + 48 + 20 + 12, elapsed: Duration::from_secs(186) }
        );
    }

    #[test]
    fn a_streak_counts_jigsaws_and_won_levels_and_waits_for_today() {
        let day = |number| Date::from_calendar_date(2026, time::Month::June, number).unwrap();
        let jigsaw = |number| {
            let design = Design::new(Style::Tiles, [400, 300], 5);
            let challenge = Challenge { photo: PhotoId("a".into()), design, framing: Framing::WHOLE };
            Feat::Jigsaw {
                title: "a".into(),
                challenge,
                occasion: Occasion { day: Some(day(number)), ..Occasion::default() },
            }
        };
        let level = |number, stars| Feat::Match3 { mode: Mode::Daily(day(number)), score: 1, stars };
        let feats = [jigsaw(10), level(11, 0), jigsaw(12), level(13, 1), jigsaw(14)];
        let records = Records::new(feats.into_iter().map(|feat| GameResult::new(feat, effort(1, 1))));
        assert_eq!([14, 15, 16].map(|today| records.streak(day(today))), [3, 3, 0]);
    }

    #[test]
    fn five_scores_are_kept_and_one_deal_has_only_its_best() {
        let result = |seed, score| GameResult::of_deal(Mode::ThirtyMoves, seed, score, effort(30, 0));
        let mut records = Records::new((1..=7).map(|seed| result(seed, 10 * seed)));
        assert!(!records.is_improved_by(&result(1, 10)) && records.is_improved_by(&result(6, 90)));
        records.add(result(6, 90));
        let scores: Vec<u64> = records.scores(&Mode::ThirtyMoves).iter().map(|high| high.score).collect();
        assert_eq!(scores, [90, 70, 50, 40, 30]);
    }

    #[test]
    fn the_next_level_is_the_first_without_a_star() {
        let played = |(index, stars): (usize, u8)| {
            GameResult::new(
                Feat::Match3 { mode: Mode::Level(campaign::QUEST[index].name.into()), score: 1, stars },
                effort(1, 0),
            )
        };
        let records = Records::new([(3, 1), (1, 2), (2, 0), (0, 3)].into_iter().map(played));
        assert_eq!(records.next_level(), campaign::QUEST[2]);
    }
}
