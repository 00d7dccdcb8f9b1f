//! Quest's games without a goal, and match-3's own bests.

use piecefall_model::feat::Feat;
use piecefall_rules::match3::{Mode, bot};

use super::match3::classic;
use super::*;

impl Player {
    fn make_hinted_move(&mut self) {
        self.make(bot::hint(self.game()).unwrap().made);
    }
}

#[test]
fn endless_goes_on_to_its_second_stage_which_outlives_a_relaunch_and_can_be_undone() {
    let mut player = classic().relaunch("--level endless --seed 1").hurried();
    while player.game().stage().unwrap().number == 1 {
        assert!(player.sees("Stage 1: "));
        player.make_hinted_move();
    }
    let game = player.game().clone();
    let mut player = player.relaunch("--game match3");
    assert!(*player.game() == game && player.sees("Stage 2: 4500 to go") && player.sees("gold lock"));
    let furthest = player.catalog().records.feat(Feat::FurthestStage, &Mode::QuestEndless);
    assert_eq!(furthest.unwrap().value, 2);
    player.key_with(Modifiers::COMMAND, Key::Z);
    player.settle();
    assert!(player.sees("Stage 1: ") && !player.sees("gold lock"));
}

#[test]
fn a_rush_keeps_its_streak_across_a_relaunch_and_counts_its_closing_blast() {
    let mut player = classic().relaunch("--level blitz --seed 1").hurried();
    // With reduced motion the streak's bar stands still, so the window rests between the moves.
    player.window.state_mut().settings.preferences.reduced_motion = true;
    for _ in 0..5 {
        player.make_hinted_move();
    }
    let game = player.game().clone();
    let mut player = player.relaunch("--game match3").hurried();
    assert!(*player.game() == game && player.sees("Quick moves: 5: ×2"));
    while !player.sees("Time is up!") {
        player.skip(1.0);
    }
    let best = player.catalog().records.best_score(&Mode::QuestTwoMinutes).unwrap();
    assert!(best > game.tally().score && player.sees(&format!("Score: {best}")));
}

#[test]
fn records_has_the_best_move_of_classic_apart_from_that_of_quest() {
    let mut player = classic().hurried();
    player.swap(player.legal_move());
    let points = player.game().tally().score;
    let mut player = player.relaunch("--game match3");
    assert!(
        player
            .catalog()
            .records
            .feat(Feat::BestMove, &Mode::QuestEndless)
            .is_none()
    );
    player.press("Records");
    assert!(player.sees(&format!(
        "Best move, in points. Record: {points}. Where: Classic: Endless"
    )));
}
