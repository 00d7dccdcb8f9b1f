//! Tests of Classic's rules: scoring, refused swaps, deals and reshuffles.

use super::*;
use crate::dice::Dice;
use crate::match3::bot::Bot;

fn classic() -> Arc<Level> {
    Arc::new(campaign::CLASSIC.parsed())
}

#[test]
fn the_worked_examples() {
    for (board, swap, refill, result, score, waves) in [
        (
            "45456 11231 23146",
            "2,1-2,2",
            r#"["2", "3", "3", "", ""]"#,
            "23356 45431 23246",
            10,
            1,
        ),
        (
            "1454 1565 2113 1326",
            "0,2-0,3",
            r#"["345", "2", "4", ""]"#,
            "5244 4455 3563 2326",
            20,
            1,
        ),
        (
            "4264 3#44 6442 4163",
            "0,2-0,3",
            r#"["3", "4", "5", ""]"#,
            "3454 4#64 3242 6163",
            10,
            1,
        ),
        (
            "1215 2442 1144 3416",
            "1,3-2,3",
            r#"["1", "4", "1244", ""]"#,
            "1445 1242 2424 3116",
            20,
            2,
        ),
    ] {
        let mut game = Game::new(level("classic", board, &format!("refill = {refill}")), 0);
        assert_eq!(
            game.play(swap.parse().unwrap(), UnmatchedSwap::Refuse, &mut ()),
            Ok(waves)
        );
        assert_eq!((text(&game).as_str(), game.tally().score), (result, score));
    }
}

#[test]
fn a_run_of_five_scores_ten_and_makes_nothing_special() {
    let mut game = Game::new(
        level("classic", "11211 34134 56456", r#"refill = ["5", "6", "5", "6", "5"]"#),
        0,
    );
    let events = play(&mut game, "2,0-2,1");
    assert_eq!(
        (
            events
                .iter()
                .filter(|event| matches!(event, Event::Cleared { .. }))
                .count(),
            game.tally().score
        ),
        (5, 10)
    );
    assert!(game.board().specials().is_empty());
}

#[test]
fn a_refused_swap_changes_nothing_and_a_kept_one_spends_a_move() {
    let start = Game::new(level("classic", "4264 3#44 6442 4163", ""), 0);
    let mut game = start.clone();
    for (swap, why) in [
        ("0,0-1,0", Refusal::NoRun),
        ("1,0-1,1", Refusal::Immovable),
        ("0,0-1,1", Refusal::NotNeighbours),
        ("3,0-4,0", Refusal::OffBoard),
    ] {
        assert_eq!(
            game.play(swap.parse().unwrap(), UnmatchedSwap::Refuse, &mut ()),
            Err(why)
        );
    }
    assert_eq!(game, start);
    assert_eq!(
        game.play("0,0-1,0".parse().unwrap(), UnmatchedSwap::Keep, &mut ()),
        Ok(0)
    );
    assert_eq!((text(&game).as_str(), game.moves_made()), ("2464 3#44 6442 4163", 1));
}

#[test]
fn the_deal_draws_each_cell_from_its_own_set() {
    let layout =
        "aaaaaaaaaaba bbabbabaabab b#abaa#bbabb aaaaaabaaaaa bbababababaa bbb#bbb#bbbb aaaaaaaaaaab aaaaaaaaaaba";
    for seed in 0..100 {
        let game = Game::new(classic(), seed);
        assert_eq!(
            text(&game).replace(['1', '2', '3'], "a").replace(['4', '5', '6'], "b"),
            layout
        );
        assert!(game.board().runs().is_empty() && !game.board().legal_moves().is_empty() && game.tally().score == 0);
    }
}

#[test]
fn a_dead_board_is_reshuffled_at_no_cost() {
    let mut game = Game::new(level("classic", "112 231 456", r#"refill = ["2", "5", "4"]"#), 0);
    let events = play(&mut game, "2,0-2,1");
    assert_eq!(
        events
            .iter()
            .filter(|event| matches!(event, Event::Placed { .. }))
            .count(),
        9
    );
    let mut symbols: Vec<char> = text(&game).replace(' ', "").chars().collect();
    symbols.sort_unstable();
    assert_eq!(
        (
            String::from_iter(symbols).as_str(),
            game.tally().score,
            game.moves_made()
        ),
        ("222344556", 10, 1)
    );
    assert!(!game.board().legal_moves().is_empty());
}

#[test]
fn a_board_that_no_shuffle_can_revive_is_dealt_anew() {
    let mut game = Game::new(level("classic", "112 231 456", r#"refill = ["1", "5", "6"]"#), 0);
    play(&mut game, "2,0-2,1");
    assert!(
        game.status() == Status::Playing && !game.board().legal_moves().is_empty() && game.board().runs().is_empty()
    );
}

#[test]
fn thirty_random_moves_score_about_467() {
    let level = classic();
    let mut dice = Dice::new(1);
    let score = |seed| {
        let mut game = Game::new(level.clone(), seed);
        Bot::Random.play_out(&mut game, 30, &mut dice);
        game.tally().score
    };
    // The standard error over 500 games is about 3.
    assert!((457..=477).contains(&((0..500).map(score).sum::<u64>() / 500)));
}

#[test]
fn a_seed_always_gives_the_same_deal() {
    assert_eq!(Game::new(classic(), 1).board().rows()[0], "232131212162");
}
