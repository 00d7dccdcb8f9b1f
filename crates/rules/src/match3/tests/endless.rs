//! Games without a goal: stages, and the rush against the clock.

use std::time::Duration;

use super::*;
use crate::dice::Dice;
use crate::match3::bot::Bot;
use crate::rounds::Undoable;

const OPEN: &str = "?????? ?????? ?????? ?????? ?????? ??????";

fn game(keys: &str) -> Game {
    let source = format!("format = 2\nrules = 'quest'\nkinds = 4\n{}{keys}", grid("board", OPEN));
    Game::new(Arc::new(Level::parse(&source).unwrap()), 1)
}

fn any_move(game: &Game) -> Move {
    game.board().legal_moves().iter().next().unwrap()
}

fn play_any(game: &mut Game) {
    game.play(any_move(game), UnmatchedSwap::Refuse, &mut ()).unwrap();
}

#[test]
fn stages_follow_in_turn_and_ask_for_more_each_time_round() {
    let narrow = grid("board", "???? ???? ???? ????");
    let mut game = game(&format!("points = 10\n[[stage]]\npoints = 20\n{narrow}"));
    let mut seen = Vec::new();
    for _ in 0..4 {
        let stage = game.stage().unwrap();
        seen.push((stage.number, stage.points, game.board().width()));
        assert_eq!(stage.first_score, game.tally().score);
        play_any(&mut game);
    }
    assert_eq!(seen, [(1, 10, 6), (2, 20, 4), (3, 15, 6), (4, 30, 4)]);
}

#[test]
fn a_lost_stage_is_dealt_again_and_the_score_stays() {
    let fuses = grid("marks", "1....1 ...... ...... ...... ...... 1....1");
    let mut game = game(&format!("points = 99999\n{fuses}"));
    let mut events = Vec::new();
    game.play(any_move(&game), UnmatchedSwap::Refuse, &mut events).unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::Blew { .. })));
    let stage = game.stage().unwrap();
    assert_eq!((game.status(), stage.number), (Status::Playing, 1));
    assert!(stage.first_score > 0 && stage.first_score == game.tally().score);
    assert_eq!(game.board().of(Feature::Fuse).len(), 4);
}

#[test]
fn endless_goes_through_every_chapter() {
    let mut game = Game::new(Arc::new(campaign::ENDLESS.parsed()), 1);
    let mut dice = Dice::new(1);
    let mut scenes = Vec::new();
    while game.stage().unwrap().number <= 6 {
        scenes.extend(game.level().scene);
        let made = Bot::Greedy.choose(&game, &mut dice).unwrap();
        game.play(made, UnmatchedSwap::Refuse, &mut ()).unwrap();
        assert!(game.is_at_rest() && game.moves_made() < 400);
    }
    scenes.dedup();
    assert_eq!(scenes, campaign::Chapter::ALL);
}

const RUSH: &str = "[rush]\nseconds = 20\nquick = 2\ntime_won = 3";

#[test]
fn quick_moves_multiply_the_points_until_one_is_slow() {
    let mut rushed = game(RUSH);
    let mut calm = game("");
    let mut factors = Vec::new();
    for secs in [0, 1, 2, 3, 4, 5, 6, 7, 60] {
        let before = [&rushed, &calm].map(|game| game.tally().score);
        rushed
            .play_at(any_move(&calm), Duration::from_secs(secs), &mut ())
            .unwrap();
        play_any(&mut calm);
        factors.push((rushed.tally().score - before[0]) / (calm.tally().score - before[1]));
    }
    assert_eq!(factors, [1, 1, 1, 2, 2, 2, 2, 3, 1]);
}

#[test]
fn specials_win_time_up_to_half_the_game_and_a_blast_closes_it() {
    let mut game = game(RUSH);
    let setup = GameSetup::new(Mode::Custom(String::new()), (**game.level()).clone());
    let mut lengths = Vec::new();
    for _ in 0..200 {
        lengths.push(setup.time_limit(game.tally()).unwrap().as_secs());
        game.play_at(any_move(&game), Duration::ZERO, &mut ()).unwrap();
    }
    assert!(lengths.is_sorted() && lengths[0] == 20 && lengths[199] == 30);
    assert!(game.final_score() > game.tally().score + 500);
    assert_eq!(game.finale(&mut ()).tally().seconds, 10);
}

#[test]
fn undo_replays_a_rush_with_its_times() {
    let mut played = Playthrough::new(game(RUSH).level().clone(), Deal::unsolved(1));
    let mut before = played.clone();
    for secs in 0..6 {
        before = played.clone();
        played
            .play_at(any_move(played.game()), Duration::from_secs(secs), &mut ())
            .unwrap();
    }
    played.undo();
    assert!(played == before && played.game().rush().unwrap().streak() == 5);
}

/// A saved game is its moves and their times, so what they lead to must never change.
#[test]
fn timed_moves_through_stages_always_come_to_the_same_game() {
    let keys = format!("points = 2000\n[[stage]]\npoints = 900\n{}{RUSH}", grid("board", OPEN));
    let mut game = game(&keys);
    let mut clock = Duration::ZERO;
    for nth in 0..40 {
        clock += Duration::from_millis(2000 + 100 * (nth % 12));
        game.play_at(any_move(&game), clock, &mut ()).unwrap();
    }
    let stage = game.stage().unwrap().number;
    assert_eq!(
        (stage, game.final_score(), text(&game).as_str()),
        (4, 9170, "124321 344231 223423 112144 243323 314221")
    );
}
