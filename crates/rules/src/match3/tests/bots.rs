//! Tests of the bots and their hints: what they may know, and which moves they choose.

use super::*;
use crate::dice::Dice;
use crate::match3::bot;
use crate::match3::bot::{Bot, Reason};

#[test]
fn no_bot_can_see_the_coming_refills() {
    let board = "112345 231456 345612 456213 561123";
    for player in [Bot::Greedy, Bot::Best] {
        let choice =
            |refill: &str, seed| player.choose(&Game::new(level("quest", board, refill), seed), &mut Dice::new(1));
        let blind = choice("", 0).unwrap();
        for seed in 1..12 {
            let scripts: Vec<_> = (0..6)
                .map(|x| {
                    format!(
                        "\"{}\"",
                        if (x + seed) % 6 < 3 {
                            "1".repeat(30)
                        } else {
                            String::new()
                        }
                    )
                })
                .collect();
            assert_eq!(choice(&format!("refill = [{}]", scripts.join(",")), seed), Some(blind));
        }
    }
}

#[test]
fn the_hint_serves_the_goal_and_says_why() {
    let board = "11345 34163 56456 22634 45256";
    for (kind, swap) in [(Kind::Diamond, "2,0-2,1"), (Kind::Shield, "2,3-2,4")] {
        let goal = format!("moves = 1\n[goal]\ncollect = {{ {} = 3 }}", kind.symbol());
        let hint = bot::hint(&Game::new(level("quest", board, &goal), 0)).unwrap();
        assert_eq!((hint.made.to_string().as_str(), hint.reason), (swap, Reason::Wins));
    }
    let hint = bot::hint(&Game::new(
        level("quest", "11345 34163 56#56", "moves = 9\n[goal]\ncollect = { 1 = 9 }"),
        0,
    ))
    .unwrap();
    assert_eq!(hint.reason, Reason::Serves(Goal::Collect(Kind::Diamond, 9), 3));
}

#[test]
fn a_bot_takes_a_win_however_late_it_comes() {
    let mut game = Game::new(
        level(
            "quest",
            "11345 34163 56456 22634 45256",
            "moves = 999\n[goal]\ncollect = { 2 = 3 }",
        ),
        0,
    );
    for _ in 0..400 {
        game.play("3,0-4,0".parse().unwrap(), UnmatchedSwap::Keep, &mut ())
            .unwrap();
    }
    for player in [Bot::Greedy, Bot::Best] {
        assert_eq!(player.choose(&game, &mut Dice::new(1)).unwrap().to_string(), "2,3-2,4");
    }
}

#[test]
fn a_new_deal_comes_with_a_line_that_wins_it() {
    let level = Arc::new(campaign::find("golden-dagger").unwrap().parsed());
    let deal = bot::winnable_deal(&level, 7).unwrap();
    let mut game = Game::new(level.clone(), deal.seed);
    for swap in deal.solution {
        game.play(swap, UnmatchedSwap::Refuse, &mut ()).unwrap();
    }
    assert!(game.status() == Status::Won && deal.seed != level.fixed_deal.seed);
}

#[test]
fn a_slide_that_a_new_tile_would_win_is_not_counted_on() {
    let text = "format = 2\nrules = 'quest'\nmoves = 1\nboard = '''\n123\n4#t\n561'''\nmarks = '''\n...\n+..\n..|'''";
    let level = crate::match3::Level::parse(&format!("{text}\n[goal]\ntreasure = true")).unwrap();
    let game = Game::new(std::sync::Arc::new(level), 0);
    for seed in 0..10 {
        assert_eq!(Bot::Greedy.choose(&game, &mut Dice::new(seed)), "2,2".parse().ok());
    }
}
