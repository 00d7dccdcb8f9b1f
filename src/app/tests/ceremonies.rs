//! The Quest's ceremonies, its prizes and its map.

use piecefall_model::records::{GameEffort, GameResult, ResultKind, Win};
use piecefall_rules::match3::duel::Side;
use piecefall_rules::match3::{Mode, campaign};

use super::match3::classic;
use super::*;
use crate::app::shared::game_tab::GameTab;
use crate::ui::match3::command::LevelRequest;

/// A player who has won the map's first `levels` with these stars each, and now has this level on show.
fn player_at(level: &str, levels: usize, stars: u8) -> Player {
    let mut player = classic();
    let effort = GameEffort {
        moves: 9,
        elapsed: Duration::ZERO,
        help: piecefall_rules::rounds::HelpTaken::default(),
    };
    for &won in &campaign::QUEST[..levels] {
        let win = Some(Win {
            stars,
            ..Win::default()
        });
        let result = GameResult::new(
            ResultKind::Match3 {
                mode: won.into(),
                score: 900,
                win,
            },
            effort,
        );
        player.window.state_mut().screens.host.saved.record(result);
    }
    player.relaunch(&format!("--level {level}")).hurried()
}

impl Player {
    fn go(&mut self, label: &str) {
        self.press(label);
        self.wait(0.6);
    }
}

#[test]
fn a_chapters_end_leads_through_its_whole_picture_and_its_guardian_to_the_next_chapters_opening() {
    let mut player = player_at("harvest-home", 19, 2);
    player.win();
    assert!(player.sees("Level won!") && !player.sees("Next level"));
    player.go("Go on");
    assert!(player.sees("“The Orchard” is now among your jigsaws"));
    player.go("Meet the guardian");
    player.begin_duel();
    while player.fight_to_the_end() == Side::Right {
        player.choose("Play again");
    }
    let mut player = player.relaunch("--game match3");
    player.choose("Go on");
    player.wait(0.6);
    assert!(player.sees("Chapter 1 is finished!") && player.sees("Play as jigsaw"));
    player.go("Next chapter");
    assert!(player.sees("The tunnels have fallen in") && !player.sees("Row 1, column 1"));
    player.go("Go on");
    assert!(player.sees("Row 1, column 1"));
    player.request(LevelRequest::PlayMode(Mode::Level("cargo-boat".into())));
    assert!(player.sees("Row 1, column 1"));
}

#[test]
fn a_chapters_last_star_earns_its_map_as_a_jigsaw() {
    let mut player = player_at("harvest-home", 19, 3);
    player.win();
    player.go("Go on");
    player.go("Play as jigsaw");
    assert_eq!(player.app().screens.tabs.jigsaw.title().unwrap(), "Map of the Orchard");
}

#[test]
fn the_last_level_ends_the_quest_and_says_what_is_still_open() {
    let mut player = player_at("grand-alignment", 100, 1);
    player.win();
    player.go("Meet the guardian");
    player.choose("Walk past");
    player.choose("Go on");
    assert!(player.sees("You have won the last level!") && player.sees("Levels still to win: 19"));
    let mut player = player_at("grand-alignment", 119, 1);
    player.win();
    player.go("Meet the guardian");
    player.choose("Walk past");
    player.choose("Go on");
    assert!(player.sees("You have finished the Quest!"));
}

#[test]
fn the_map_opens_where_the_player_is_even_from_another_way_of_playing() {
    let mut player = player_at("tea-house", 3, 1);
    player.make(player.game().level().fixed_deal.solution[0]);
    let mut player = player.relaunch("--level endless");
    player.key_with(Modifiers::COMMAND, Key::L);
    player.settle();
    let marker = player.window.get_by_label_contains("Level 89: ").rect();
    assert!((130.0..530.0).contains(&marker.center().y), "{marker:?}");
    player.key(Key::Tab);
    player.settle();
    assert!(
        player
            .window
            .get_all_by_label_contains("Level 89: ")
            .any(|node| node.is_focused())
    );
}

#[test]
fn a_guardian_stands_on_the_map_and_can_be_met_at_any_time() {
    let mut player = classic();
    player.key_with(Modifiers::COMMAND, Key::L);
    player.settle();
    player.window.get_by_label_contains("Guardian: Gert").click_accesskit();
    player.settle();
    assert!(player.sees("While her lock stands") && !player.sees("Walk past"));
}

#[test]
fn the_board_keeps_its_place_under_a_card_and_after_a_loss() {
    let mut player = classic().relaunch("--level dragons-hoard").hurried();
    let place = player.cell(4_u8, 4_u8);
    assert!(player.sees("Got it"));
    while player.sees("Got it") {
        player.press("Got it");
    }
    assert_eq!(player.cell(4_u8, 4_u8), place);
    player.play_out();
    assert!(player.sees("Same deal") && player.cell(4_u8, 4_u8) == place);
}

#[test]
fn a_lesson_is_taught_by_its_card_or_else_by_its_tip() {
    let tip = "Tiles fall into a portal and out of its twin";
    let mut player = classic().relaunch("--level wormhole");
    assert!(player.sees("Got it"));
    while player.sees("Got it") {
        assert!(!player.sees(tip));
        player.press("Got it");
    }
    assert!(!player.sees(tip));
    // The card on firing waits until the one on flyers has been read.
    player = player.relaunch("--level wormhole");
    while player.sees("Got it") {
        player.press("Got it");
    }
    assert!(player.relaunch("--level wormhole").sees(tip));
}
