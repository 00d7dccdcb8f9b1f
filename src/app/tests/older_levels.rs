//! Games and files of format 1, beside today's levels of format 2.

use piecefall_rules::match3::{Mode, RulesEdition, campaign};

use super::match3::classic;
use super::*;
use crate::ui::match3::command::LevelRequest;

fn with_saved_data_4() -> Player {
    let home = tempfile::tempdir().unwrap();
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves/4.db");
    std::fs::create_dir(home.path().join("data")).unwrap();
    std::fs::copy(frozen, home.path().join("data/piecefall.db")).unwrap();
    Player::launch_in(home, "--game match3").hurried()
}

#[test]
fn every_quest_game_on_offer_is_of_format_2() {
    let levels = campaign::QUEST.iter().chain([&campaign::ENDLESS, &campaign::BLITZ]);
    let days = jiff::civil::date(2026, 1, 1)
        .series(jiff::Span::new().days(1))
        .take(730);
    let dailies = days.map(|day| crate::levels::daily(day).unwrap());
    for level in levels.map(|level| level.level()).chain(dailies) {
        assert_eq!(level.edition(), RulesEdition::Second, "{}", level.source);
    }
}

#[test]
fn a_saved_game_keeps_its_older_rules_until_it_is_restarted() {
    let mut player = with_saved_data_4();
    player.request(LevelRequest::PlayMode(Mode::Daily(jiff::civil::date(2026, 1, 1))));
    assert!(player.game().level().edition() == RulesEdition::First && player.game().moves_made() > 0);
    player.key_with(Modifiers::COMMAND, Key::R);
    player.settle();
    assert!(player.game().level().edition() == RulesEdition::Second && player.game().moves_made() == 0);
}

#[test]
fn an_older_file_plays_as_it_did_and_is_edited_as_a_copy_in_format_2() {
    let player = classic();
    let older = include_str!("../../../tests/fixtures/format-1.toml");
    std::fs::write(player.home.path().join("old.toml"), older).unwrap();
    let mut player = player.relaunch("--level ~/old.toml").hurried();
    player.win();
    assert!(player.game().level().edition() == RulesEdition::First && player.sees("Level won!"));
    player.key_with(Modifiers::COMMAND, Key::E);
    player.settle();
    assert!(player.sees("You are editing a copy in format 2"));
    assert!(
        player
            .app()
            .screens
            .tabs
            .match3
            .draft()
            .unwrap()
            .text()
            .starts_with("format = 2")
    );
}

#[test]
fn the_earlier_endless_game_goes_on_from_the_shelf_and_restarts_in_stages() {
    let mut player = with_saved_data_4();
    player.window.state_mut().settings.preferences.language = None;
    let shelf = &player.catalog().shelf.match3;
    let earlier = shelf.iter().find(|entry| entry.slot == "quest/endless").unwrap().id;
    player.request(crate::ui::pages::frame::request::ShelfRequest::Resume(earlier));
    player.swap(player.legal_move());
    assert!(player.game().stage().is_none() && player.game().moves_made() > 1);
    player.key_with(Modifiers::COMMAND, Key::R);
    player.settle();
    assert!(player.game().stage().is_some());
    let best = [Mode::EarlierEndless, Mode::QuestEndless].map(|mode| player.catalog().records.best_score(&mode));
    assert!(matches!(best, [Some(_), None]));
}
