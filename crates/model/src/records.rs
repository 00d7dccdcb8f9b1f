//! Records, stars and the calendar. Results are indexed as they come, so no frame looks through them.

use std::cmp::{Reverse, max_by_key, min_by_key};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use jiff::civil::Date;
use piecefall_rules::jigsaw::PuzzleDesign;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Mode, campaign};
use piecefall_rules::rounds::HelpTaken;

use crate::built_in;
use crate::built_in::BuiltInPicture;
use crate::duel_records::DuelRecords;
use crate::feat::{Feat, FeatRecord};
use crate::framing::Framing;
use crate::origin::PuzzleOrigin;
use crate::picture_ids::{PhotoId, PictureKey};
use crate::prize::Prize;

const SCORES_PER_MODE: usize = 5;

/// The moves, time and help that a finished game took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEffort {
    pub moves: u32,
    pub elapsed: Duration,
    pub help: HelpTaken,
}

/// A picture, as it was framed, cut and played. Each setup has a record of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSetup {
    pub photo: PhotoId,
    pub design: PuzzleDesign,
    pub framing: Framing,
    /// Whether guests helped, at a shared table.
    pub is_shared: bool,
}

/// How well a match-3 level was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Win {
    /// A win earns no stars if it needed extra moves, or was taken over.
    pub stars: u8,
    /// What the finale scored.
    pub bonus: u64,
    /// Whether the game's first moves were those of a winning line that the player watched.
    pub is_taken_over: bool,
}

/// The part of a result that depends on the game: which jigsaw was solved, or how a match-3 game or move went.
#[derive(Clone, Debug, PartialEq)]
pub enum ResultKind {
    Jigsaw {
        title: String,
        puzzle_setup: PuzzleSetup,
        origin: PuzzleOrigin,
    },
    Match3 {
        mode: Mode,
        score: u64,
        /// `None` for a loss, or a way of playing that has no goal.
        win: Option<Win>,
    },
    Feat {
        feat: Feat,
        mode: Mode,
        value: u64,
    },
    Duel {
        opponent: Opponent,
        is_won: bool,
    },
}

/// The result of one game, from which the records are worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// A later result with the same key replaces this one.
    pub key: String,
    pub result_kind: ResultKind,
    pub effort: GameEffort,
    /// In milliseconds since 1970.
    pub finished_at: i64,
}

impl GameResult {
    pub fn new(result_kind: ResultKind, effort: GameEffort) -> Self {
        let key = format!("{:x}", crate::entropy());
        Self {
            key,
            result_kind,
            effort,
            finished_at: crate::clock::unix_millis(),
        }
    }

    /// The result of a game that can end more than once, or never. Its key names the deal, so one deal keeps one
    /// result.
    pub fn of_deal(mode: Mode, seed: u64, score: u64, effort: GameEffort) -> Self {
        let key = format!("{}/{seed}", crate::slots::slot(&mode));
        Self {
            key,
            ..Self::new(ResultKind::Match3 { mode, score, win: None }, effort)
        }
    }

    pub fn of_feat(feat: Feat, mode: Mode, value: u64, effort: GameEffort) -> Self {
        Self {
            key: feat.key(&mode),
            ..Self::new(ResultKind::Feat { feat, mode, value }, effort)
        }
    }
}

/// The best time and the fewest moves among all results for one `PuzzleSetup`.
#[derive(Clone, Debug)]
pub struct JigsawRecord {
    pub title: String,
    pub puzzle_setup: PuzzleSetup,
    pub fastest: GameEffort,
    pub fewest_moves: GameEffort,
    /// When the latest result was finished.
    pub finished_at: i64,
}

impl JigsawRecord {
    fn add(&mut self, effort: GameEffort, finished_at: i64) {
        self.finished_at = self.finished_at.max(finished_at);
        self.fastest = min_by_key(self.fastest, effort, |effort| (effort.elapsed, effort.help.hint));
        self.fewest_moves = min_by_key(self.fewest_moves, effort, |effort| (effort.moves, effort.help.hint));
    }

    fn rank(&self) -> (&str, usize) {
        (&self.title, self.puzzle_setup.design.grid.count())
    }
}

/// One of the best scores in a way of playing match-3.
#[derive(Clone, Debug)]
pub struct HighScore {
    key: String,
    pub score: u64,
    pub help: HelpTaken,
    pub finished_at: i64,
}

/// The high scores and the best win for one match-3 mode.
#[derive(Clone, Debug, Default)]
struct ModeRecord {
    /// Highest first.
    scores: Vec<HighScore>,
    wins: Option<LevelRecord>,
}

/// The best of all wins of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRecord {
    pub stars: u8,
    /// This, `bonus` and `help` are from the win with the highest sum of score and bonus. One with extra moves
    /// counts only if there is no other, as it can go on for ever.
    pub score: u64,
    pub bonus: u64,
    pub help: HelpTaken,
    pub fewest_moves: u32,
    /// Every win was taken over. Such a win counts for nothing once the player has one of their own.
    pub is_taken_over: bool,
}

impl LevelRecord {
    fn best_of(self, other: Self) -> Self {
        if self.is_taken_over != other.is_taken_over {
            return if self.is_taken_over { other } else { self };
        }
        let richer = max_by_key(self, other, |record| {
            (record.stars > 0, record.score.saturating_add(record.bonus))
        });
        Self {
            stars: self.stars.max(other.stars),
            fewest_moves: self.fewest_moves.min(other.fewest_moves),
            ..richer
        }
    }
}

/// Sums over all the jigsaws that were solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JigsawTotals {
    pub puzzles: usize,
    pub pieces: usize,
    pub elapsed: Duration,
}

/// The player's best results in both games, indexed for the pages to look up.
#[derive(Clone, Debug, Default)]
pub struct Records {
    pub duels: DuelRecords,
    /// Sorted by title and then by size.
    jigsaws: Vec<JigsawRecord>,
    totals: JigsawTotals,
    solved_pictures: HashSet<PictureKey>,
    /// The days whose jigsaw is solved.
    jigsaw_days: HashMap<Date, PuzzleSetup>,
    modes: HashMap<Mode, ModeRecord>,
    scores_by_key: HashMap<String, u64>,
    feats_by_key: HashMap<String, FeatRecord>,
    /// How many levels are won from the start of the map without a gap.
    levels_won_in_order: usize,
}

impl Records {
    pub fn new(results: impl Iterator<Item = GameResult>) -> Self {
        let mut all = Self::default();
        // Each photo's records are gathered apart, so that a result is compared with only a few.
        let mut by_photo: HashMap<PhotoId, Self> = HashMap::new();
        for result in results {
            if let ResultKind::Jigsaw {
                title,
                puzzle_setup,
                origin,
            } = result.result_kind
            {
                all.count_jigsaw(&puzzle_setup, &origin, result.effort);
                let of_photo = by_photo.entry(puzzle_setup.photo.clone()).or_default();
                of_photo.add_jigsaw(title, puzzle_setup, result.effort, result.finished_at);
            } else {
                all.add(result);
            }
        }
        all.jigsaws = by_photo.into_values().flat_map(|records| records.jigsaws).collect();
        all.jigsaws.sort_by(|one, other| {
            (one.rank(), &one.puzzle_setup.photo.0).cmp(&(other.rank(), &other.puzzle_setup.photo.0))
        });
        all
    }

    /// Whether a result is worth adding. It is not if it is no better than the one that it would replace.
    pub fn is_improved_by(&self, result: &GameResult) -> bool {
        match result.result_kind {
            ResultKind::Jigsaw { .. } | ResultKind::Duel { .. } => true,
            ResultKind::Match3 { score, .. } => self.scores_by_key.get(&result.key).is_none_or(|&kept| score > kept),
            ResultKind::Feat { value, .. } => value > self.feats_by_key.get(&result.key).map_or(0, |kept| kept.value),
        }
    }

    pub fn add(
        &mut self,
        GameResult {
            key,
            result_kind,
            effort,
            finished_at,
        }: GameResult,
    ) {
        match result_kind {
            ResultKind::Jigsaw {
                title,
                puzzle_setup,
                origin,
            } => {
                self.count_jigsaw(&puzzle_setup, &origin, effort);
                self.add_jigsaw(title, puzzle_setup, effort, finished_at);
            }
            ResultKind::Duel { opponent, is_won } => self.duels.add(opponent, is_won, effort.help.any()),
            ResultKind::Feat { mode, value, .. } => {
                self.feats_by_key.insert(
                    key,
                    FeatRecord {
                        value,
                        mode,
                        finished_at,
                    },
                );
            }
            ResultKind::Match3 { mode, score, win } => {
                if let Some(Win {
                    stars,
                    bonus,
                    is_taken_over,
                }) = win
                {
                    let GameEffort {
                        moves: fewest_moves,
                        help,
                        ..
                    } = effort;
                    self.add_win(
                        mode.clone(),
                        LevelRecord {
                            stars,
                            score,
                            bonus,
                            help,
                            fewest_moves,
                            is_taken_over,
                        },
                    );
                }
                self.add_score(
                    mode,
                    HighScore {
                        key,
                        score,
                        help: effort.help,
                        finished_at,
                    },
                );
            }
        }
    }

    fn count_jigsaw(&mut self, puzzle_setup: &PuzzleSetup, origin: &PuzzleOrigin, effort: GameEffort) {
        self.totals.puzzles += 1;
        self.totals.pieces += puzzle_setup.design.grid.count();
        self.totals.elapsed = self.totals.elapsed.saturating_add(effort.elapsed);
        self.solved_pictures.extend(origin.opened_from);
        if let Some(day) = origin.day {
            self.jigsaw_days.insert(day, puzzle_setup.clone());
        }
    }

    fn add_jigsaw(&mut self, title: String, puzzle_setup: PuzzleSetup, effort: GameEffort, finished_at: i64) {
        if let Some(record) = self
            .jigsaws
            .iter_mut()
            .find(|record| record.puzzle_setup == puzzle_setup)
        {
            if record.title == built_in::DELETED {
                record.title = title;
            }
            record.add(effort, finished_at);
            return;
        }
        let record = JigsawRecord {
            title,
            puzzle_setup,
            fastest: effort,
            fewest_moves: effort,
            finished_at,
        };
        let place = self.jigsaws.partition_point(|other| other.rank() <= record.rank());
        self.jigsaws.insert(place, record);
    }

    fn add_score(&mut self, mode: Mode, high: HighScore) {
        self.scores_by_key.insert(high.key.clone(), high.score);
        let record = self.modes.entry(mode).or_default();
        record.scores.retain(|other| other.key != high.key);
        record.scores.push(high);
        record
            .scores
            .sort_by_key(|high| (Reverse(high.score), high.help.any(), high.finished_at));
        record.scores.truncate(SCORES_PER_MODE);
    }

    fn add_win(&mut self, mode: Mode, win: LevelRecord) {
        let wins = &mut self.modes.entry(mode).or_default().wins;
        *wins = Some(wins.map_or(win, |earlier| earlier.best_of(win)));
        while let Some(&level) = campaign::QUEST.get(self.levels_won_in_order)
            && self.wins(&level.into()).is_some()
        {
            self.levels_won_in_order += 1;
        }
    }

    /// The mode's five best scores, highest first.
    pub fn scores(&self, mode: &Mode) -> &[HighScore] {
        self.modes.get(mode).map_or(&[], |record| &record.scores)
    }

    pub fn best_score(&self, mode: &Mode) -> Option<u64> {
        Some(self.scores(mode).first()?.score)
    }

    /// The record of a feat in Classic or in Quest, whichever `mode` belongs to.
    pub fn feat(&self, feat: Feat, mode: &Mode) -> Option<&FeatRecord> {
        self.feats_by_key.get(&feat.key(mode))
    }

    /// The best of a level's wins, or `None` if it was never won.
    pub fn wins(&self, mode: &Mode) -> Option<LevelRecord> {
        self.modes.get(mode)?.wins
    }

    /// The most stars that a level has earned: 0 if it was only lost, and `None` if it was never finished.
    pub fn stars(&self, mode: &Mode) -> Option<u8> {
        Some(self.modes.get(mode)?.wins.map_or(0, |wins| wins.stars))
    }

    /// The first Quest level that is not yet won, or else the last level.
    pub fn next_level(&self) -> campaign::BuiltInLevel {
        campaign::QUEST[self.levels_won_in_order.min(campaign::QUEST.len() - 1)]
    }

    /// Whether the chapter's last level is won.
    pub fn has_finished(&self, chapter: Chapter) -> bool {
        let last = chapter.levels().last();
        last.is_some_and(|&level| self.wins(&level.into()).is_some())
    }

    pub fn stars_in(&self, levels: &[campaign::BuiltInLevel]) -> usize {
        levels
            .iter()
            .filter_map(|&level| self.stars(&level.into()))
            .map(usize::from)
            .sum()
    }

    pub fn prizes_of(&self, chapter: Chapter) -> [Prize; 2] {
        Prize::all_of(chapter, self.stars_in(chapter.levels()))
    }

    /// The built-in pictures that can be played as jigsaws.
    pub fn pictures(&self) -> Vec<BuiltInPicture> {
        let prizes = Chapter::ALL.into_iter().flat_map(|chapter| self.prizes_of(chapter));
        let earned = prizes.filter(|prize| prize.is_whole()).map(|prize| prize.picture);
        BuiltInPicture::FIRST.into_iter().chain(earned).collect()
    }

    pub fn totals(&self) -> JigsawTotals {
        self.totals
    }

    pub fn solved_pictures(&self) -> &HashSet<PictureKey> {
        &self.solved_pictures
    }

    pub fn jigsaw_of(&self, day: Date) -> Option<&PuzzleSetup> {
        self.jigsaw_days.get(&day)
    }

    /// How many days in a row have their jigsaw or their level done. Today breaks nothing while it lasts.
    pub fn streak(&self, today: Date) -> usize {
        let is_done = |day: &Date| self.jigsaw_days.contains_key(day) || self.wins(&Mode::Daily(*day)).is_some();
        let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(is_done(&today)) + earlier.take_while(is_done).count()
    }

    pub fn jigsaws(&self) -> &[JigsawRecord] {
        &self.jigsaws
    }

    pub fn best_time(&self, puzzle_setup: &PuzzleSetup) -> Option<Duration> {
        let record = self
            .jigsaws
            .iter()
            .find(|record| record.puzzle_setup == *puzzle_setup)?;
        Some(record.fastest.elapsed)
    }
}

#[cfg(test)]
mod tests {
    use piecefall_rules::jigsaw::Style;

    use super::*;

    fn effort(moves: u32, secs: u64) -> GameEffort {
        GameEffort {
            moves,
            elapsed: Duration::from_secs(secs),
            help: HelpTaken::default(),
        }
    }

    #[test]
    fn a_puzzle_keeps_its_best_time_and_its_fewest_moves_apart() {
        let solved = |photo: &str, maxn, effort| {
            let design = PuzzleDesign::new(Style::Tiles, [400, 300], maxn);
            let puzzle_setup = PuzzleSetup {
                is_shared: false,
                photo: PhotoId(photo.into()),
                design,
                framing: Framing::WHOLE,
            };
            GameResult::new(
                ResultKind::Jigsaw {
                    title: photo.into(),
                    puzzle_setup,
                    origin: PuzzleOrigin::default(),
                },
                effort,
            )
        };
        let results = [
            solved("b", 5, effort(9, 50)),
            solved("a", 8, effort(40, 99)),
            solved("b", 5, effort(12, 30)),
        ];
        let mut records = Records::new(results.into_iter());
        records.add(solved("a", 4, effort(5, 7)));
        let row = |record: &JigsawRecord| (record.fastest.elapsed.as_secs(), record.fewest_moves.moves);
        assert_eq!(
            records.jigsaws().iter().map(row).collect::<Vec<_>>(),
            [(7, 5), (99, 40), (30, 9)]
        );
        assert_eq!(
            records.totals(),
            JigsawTotals {
                puzzles: 4,
                pieces: 20 + 48 + 20 + 12,
                elapsed: Duration::from_secs(186)
            }
        );
    }

    #[test]
    fn a_streak_counts_jigsaws_and_won_levels_and_waits_for_today() {
        let day = |number| jiff::civil::date(2026, 6, number);
        let jigsaw = |number| {
            let design = PuzzleDesign::new(Style::Tiles, [400, 300], 5);
            let puzzle_setup = PuzzleSetup {
                is_shared: false,
                photo: PhotoId("a".into()),
                design,
                framing: Framing::WHOLE,
            };
            ResultKind::Jigsaw {
                title: "a".into(),
                puzzle_setup,
                origin: PuzzleOrigin {
                    day: Some(day(number)),
                    ..PuzzleOrigin::default()
                },
            }
        };
        let level = |number, win| ResultKind::Match3 {
            mode: Mode::Daily(day(number)),
            score: 1,
            win,
        };
        let feats = [
            jigsaw(10),
            level(11, None),
            jigsaw(12),
            level(13, Some(Win::default())),
            jigsaw(14),
        ];
        let records = Records::new(
            feats
                .into_iter()
                .map(|result_kind| GameResult::new(result_kind, effort(1, 1))),
        );
        assert_eq!([14, 15, 16].map(|today| records.streak(day(today))), [3, 3, 0]);
    }

    #[test]
    fn five_scores_are_kept_and_one_deal_has_only_its_best() {
        let result = |seed, score| GameResult::of_deal(Mode::ThirtyMoves, seed, score, effort(30, 0));
        let mut records = Records::new((1..=7).map(|seed| result(seed, 10 * seed)));
        assert!(!records.is_improved_by(&result(1, 10)) && records.is_improved_by(&result(6, 90)));
        records.add(result(6, 90));
        let scores: Vec<u64> = records
            .scores(&Mode::ThirtyMoves)
            .iter()
            .map(|high| high.score)
            .collect();
        assert_eq!(scores, [90, 70, 50, 40, 30]);
    }

    fn played(index: usize, score: u64, moves: u32, win: Option<Win>) -> GameResult {
        GameResult::new(
            ResultKind::Match3 {
                mode: campaign::QUEST[index].into(),
                score,
                win,
            },
            effort(moves, 0),
        )
    }

    #[test]
    fn the_next_level_is_the_first_that_is_not_won_with_or_without_stars() {
        let results = [(3, Some(1)), (1, Some(0)), (2, None), (0, Some(3))];
        let results = results.map(|(index, stars)| {
            played(
                index,
                1,
                1,
                stars.map(|stars| Win {
                    stars,
                    ..Win::default()
                }),
            )
        });
        assert_eq!(Records::new(results.into_iter()).next_level(), campaign::QUEST[2]);
    }

    #[test]
    fn forty_of_a_chapters_stars_earn_its_picture() {
        let won = |index, stars| {
            played(
                index,
                1,
                1,
                Some(Win {
                    stars,
                    ..Win::default()
                }),
            )
        };
        let mut records = Records::new((20..33).map(|index| won(index, 3)).chain([won(0, 3)]));
        assert_eq!(records.pictures(), BuiltInPicture::FIRST);
        records.add(won(39, 1));
        assert_eq!(
            records.pictures()[BuiltInPicture::FIRST.len()..],
            [BuiltInPicture::Of(Chapter::Mine)]
        );
    }

    #[test]
    fn a_level_keeps_the_best_of_each_figure_and_of_wins_only() {
        let won = |score, moves, stars, bonus| {
            played(
                0,
                score,
                moves,
                Some(Win {
                    stars,
                    bonus,
                    is_taken_over: false,
                }),
            )
        };
        let results = [
            won(900, 12, 1, 0),
            won(500, 9, 2, 600),
            won(300, 7, 3, 700),
            played(0, 5000, 2, None),
        ];
        let best = Records::new(results.into_iter()).wins(&campaign::QUEST[0].into());
        let LevelRecord {
            stars,
            score,
            bonus,
            fewest_moves,
            ..
        } = best.unwrap();
        assert_eq!((stars, score, bonus, fewest_moves), (3, 500, 600, 7));
    }

    #[test]
    fn a_win_that_was_taken_over_sets_no_figure_beside_one_of_the_players_own() {
        let own = played(0, 100, 25, Some(Win::default()));
        let taken_over = played(
            0,
            900,
            4,
            Some(Win {
                is_taken_over: true,
                ..Win::default()
            }),
        );
        let best = |results: &[&GameResult]| {
            Records::new(results.iter().copied().cloned())
                .wins(&campaign::QUEST[0].into())
                .unwrap()
        };
        assert!(best(&[&taken_over]).is_taken_over);
        assert_eq!(
            [best(&[&own, &taken_over]), best(&[&taken_over, &own])],
            [best(&[&own]); 2]
        );
    }
}
