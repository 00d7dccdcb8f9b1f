//! Having the bots judge a level from the editor, on several threads. Each call blocks, so run it in a job.

use std::sync::Arc;
use std::thread;

use piecefall_jobs::Progress;
use piecefall_rules::match3::bot::{Appraisal, BotBatch, Depth, Difficulty, OutOfReach, Tuning};
use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::match3::{Deal, FlawCause, Level, bot};

/// What `examine` finds: the flaw that keeps a level from being played, or how the bots did on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelFinding {
    Flawed(FlawCause),
    Playable(Box<Appraisal>),
}

pub fn examine(draft: &LevelDraft, depth: Depth, progress: &Progress) -> LevelFinding {
    // A file that was changed by hand may bring a line that no longer wins.
    match Level::parse(&draft.text()).or_else(|_| Level::parse(&draft.unproven().text())) {
        Ok(level) => LevelFinding::Playable(Box::new(appraise(&level, depth, progress))),
        Err(flaw) => LevelFinding::Flawed(flaw.cause),
    }
}

/// Looks for the move limit and the stars that give a level the wanted difficulty.
pub fn tune(draft: &LevelDraft, wanted: Difficulty, progress: &Progress) -> Result<Tuning, OutOfReach> {
    let level = Level::parse(&draft.unproven().text()).map_err(|_| OutOfReach { percent_won: 0 })?;
    bot::tune(wanted, |moves| {
        appraise(&level.clone().with_move_limit(moves), Depth::Gauge, progress)
    })
}

/// Finds the next deal after the draft's own that the bot can win, or else the very next one.
pub fn next_deal(draft: &LevelDraft, progress: &Progress) -> Deal {
    const DEALS_TRIED: u64 = 12;
    const ATTEMPTS: u32 = 2;
    // TOML holds no larger number than `i64::MAX`.
    let seed_after = |step: u64| draft.seed().wrapping_add(step) & (u64::MAX >> 1);
    let level = Level::parse(&draft.unproven().text()).ok().map(Arc::new);
    let mut seeds = (1..=DEALS_TRIED)
        .map(seed_after)
        .take_while(|_| !progress.is_cancelled());
    let won = level.and_then(|level| seeds.find_map(|seed| bot::solve(&level, seed, ATTEMPTS)));
    won.unwrap_or_else(|| Deal::unsolved(seed_after(1)))
}

/// Has the bots play a level. Each batch of games has a thread of its own, since in the shared pool seconds of bots
/// would hold up photos and sprites.
fn appraise(level: &Level, depth: Depth, progress: &Progress) -> Appraisal {
    thread::scope(|scope| {
        let start = |trial: BotBatch| scope.spawn(move || trial.run(&|| !progress.is_cancelled()));
        let batches: Vec<_> = BotBatch::batches(level, depth).map(start).collect();
        let results = batches
            .into_iter()
            .map(|batch| batch.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        results.fold(Appraisal::new(level), Appraisal::merged)
    })
}

#[cfg(test)]
mod tests {
    use piecefall_rules::match3::bot::Bot;
    use piecefall_rules::match3::draft::History;
    use piecefall_rules::match3::{Cell, CellCause, Cells};

    use super::*;

    fn draft(keys: &str, board: &str, goal: &str) -> LevelDraft {
        let board = board.replace(' ', "\n");
        LevelDraft::parse(&format!(
            "format = 2\nrules = 'quest'\n{keys}\nboard = '''\n{board}'''\n[goal]\n{goal}"
        ))
        .unwrap()
    }

    fn glance(draft: &LevelDraft) -> Appraisal {
        match examine(draft, Depth::Glance, &Progress::default()) {
            LevelFinding::Playable(appraisal) => *appraisal,
            LevelFinding::Flawed(cause) => panic!("{cause:?}"),
        }
    }

    const OPEN: &str = "?????? ?????? ?????? ?????? ??????";

    #[test]
    fn a_win_comes_with_a_line_that_the_file_accepts_in_place_of_a_wrong_one() {
        let draft = draft("moves = 9\nsolution = '0,0-1,1'", OPEN, "score = 100");
        let appraisal = glance(&draft);
        let mut history = History::new(draft.clone());
        assert!(appraisal.difficulty() == Some(Difficulty::Trivial) && appraisal == glance(&draft));
        history.prove(appraisal.proof().cloned());
        let deal = Level::parse(&history.draft().text()).unwrap().fixed_deal;
        assert!(deal.seed == 0 && !deal.solution.is_empty());
    }

    #[test]
    fn an_urn_that_no_match_can_touch_is_the_cell_that_holds_the_win_up() {
        let appraisal = glance(&draft(
            "moves = 15\nkinds = 4",
            "?????? ?????? ??A??? ?????# ????#B",
            "urns = true",
        ));
        assert_eq!(
            (appraisal.difficulty(), appraisal.percent_won(Bot::Best)),
            (None, Some(0))
        );
        assert_eq!(appraisal.stubborn_cells(), Cells::only(Cell::new(5, 4)));
    }

    #[test]
    fn a_fuse_that_loses_the_games_is_ringed_and_no_number_of_moves_makes_up_for_it() {
        let fuse = "marks = '''\n......\n......\n......\n......\n2....3\n......'''";
        let board = format!("{OPEN} xxxxxx");
        let draft = draft(&format!("moves = 20\nkinds = 5\n{fuse}"), &board, "crates = true");
        assert_eq!(glance(&draft).stubborn_cells(), Cells::only(Cell::new(0, 4)));
        let out_of_reach = tune(&draft, Difficulty::Easy, &Progress::default()).unwrap_err();
        assert!((1..80).contains(&out_of_reach.percent_won));
    }

    #[test]
    fn a_flaw_names_its_cell() {
        let finding = examine(
            &draft("moves = 9", "???? ?111 ????", "score = 9"),
            Depth::Glance,
            &Progress::default(),
        );
        assert_eq!(
            finding,
            LevelFinding::Flawed(FlawCause::AtCell(Cell::new(1, 1), CellCause::Run))
        );
    }

    #[test]
    fn tuning_gives_the_difficulty_that_was_asked_for_and_stars_that_can_be_won() {
        let mut draft = draft("moves = 1\nkinds = 5", OPEN, "collect = { 1 = 20 }");
        for wanted in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            let Tuning {
                moves,
                stars: [two, three],
                difficulty,
            } = tune(&draft, wanted, &Progress::default()).unwrap();
            draft.set_moves(moves);
            draft.set_stars([two, three]);
            assert_eq!((difficulty, glance(&draft).difficulty()), (wanted, Some(wanted)));
            assert!(0 < two && two < three && three < moves);
        }
    }

    #[test]
    fn the_longest_level_is_given_up_within_the_quota() {
        let huge = draft(
            "moves = 999\nkinds = 6",
            &vec!["?".repeat(16); 16].join(" "),
            "score = 100000000",
        );
        assert_eq!(glance(&huge).percent_won(Bot::Best), None);
    }
}
