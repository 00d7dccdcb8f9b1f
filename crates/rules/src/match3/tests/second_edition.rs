//! Tests of what format 2 adds to the rules, on one small board each.

use super::*;
use crate::rounds::Undoable;

fn game(changes: &str, marks: &str, more: &str) -> Game {
    calm_game(2, changes, marks, more)
}

fn flights(events: &[Event]) -> Vec<(u8, u8)> {
    let landing = |event: &Event| {
        if let Event::Flew { to, .. } = event {
            Some((to.x(), to.y()))
        } else {
            None
        }
    };
    first_wave(events).iter().filter_map(landing).collect()
}

#[test]
fn treasure_rests_on_a_wall_of_crates_that_it_falls_through_in_format_1() {
    let board = "___t___ zzzzzzz _______ _______ __11___ ____1__";
    for (format, row) in [(1, 2), (2, 0)] {
        let mut game = calm_game(format, board, "", QUIET);
        play(&mut game, "4,5-4,4");
        assert_eq!(game.board().treasure(), Cells::only(Cell::new(3, row)));
        assert_eq!(
            game.board().rows()[2].matches('_').count(),
            if format == 2 { 3 } else { 0 }
        );
    }
}

#[test]
fn tiles_slide_around_a_stone_and_fill_the_gap_under_it() {
    let mut game = game("_______ ___#___ _______ __11___ ____1__", "", QUIET);
    let events = play(&mut game, "4,4-4,3");
    assert!(events.contains(&Event::Slid {
        from: Cell::new(2, 1),
        to: Cell::new(3, 2)
    }));
    assert_eq!(game.board().loose(), game.board().occupied());
}

#[test]
fn digging_through_a_wall_fills_the_room_under_it_as_far_as_tiles_can_slide() {
    let mut game = game("_______ _______ ____1__ __11___ ###x### 0000000 0000000", "", QUIET);
    play(&mut game, "4,2-4,3");
    let filled = |row: &String| row.replace(char::is_numeric, "o");
    assert_eq!(
        game.board().rows()[4..].iter().map(filled).collect::<Vec<_>>(),
        ["###o###", "__ooo__", "_ooooo_"]
    );
}

#[test]
fn a_square_makes_a_flyer_but_not_in_format_1() {
    let board = "11_____ 1_1____";
    let events = play(&mut game(board, "", ""), "2,1-1,1");
    assert_eq!(
        made(&events),
        [(Cell::new(1, 1), Face::Gem(Kind::Diamond, Power::Flyer))]
    );
    assert_eq!(points(first_wave(&events)), [40]);
    let refusal = calm_game(1, board, "", "").play("2,1-1,1".parse().unwrap(), UnmatchedSwap::Refuse, &mut ());
    assert_eq!(refusal, Err(Refusal::NoRun));
}

#[test]
fn a_special_is_fired_for_one_move_unless_the_level_is_of_format_1() {
    let mut second = game("", "_______ __-____", "");
    assert!(cleared(&play(&mut second, "2,1")).starts_with("....... xxxxxxx ......."));
    assert_eq!(second.moves_made(), 1);
    let fire = |mut game: Game, at: &str| game.play(at.parse().unwrap(), UnmatchedSwap::Keep, &mut ());
    assert_eq!(fire(game("", "-", ""), "1,0"), Err(Refusal::NothingToFire));
    assert_eq!(
        fire(calm_game(1, "11_____ __1", "-", ""), "0,0"),
        Err(Refusal::FirstEdition)
    );
}

#[test]
fn a_flyer_goes_for_the_goal_that_lags_most_and_a_short_fuse_before_that() {
    let board = "_______ x______ _______ _______ _______ _______ x_____p";
    let goals = "moves = 9\n[goal]\ncrates = true\npoison = true";
    assert_eq!(
        flights(&play(
            &mut game(board, "___^___", "moves = 9\n[goal]\ncrates = true"),
            "3,0"
        )),
        [(0, 6)]
    );
    let mut flock = game(board, "___^^__", goals);
    assert_eq!(flights(&play(&mut flock, "3,0-4,0")), [(6, 6), (0, 6), (0, 1)]);
    assert_eq!(flock.status(), Status::Won);
    assert_eq!(
        flights(&play(&mut game(board, "___^___ _______ _____2_", goals), "3,0")),
        [(5, 2)]
    );
}

#[test]
fn a_flyer_takes_a_line_to_where_it_does_most_and_a_prism_makes_more_flyers() {
    let board = "_______ _______ x______ _______ _x_x_x_";
    let goal = "moves = 9\n[goal]\ncrates = true";
    let events = play(&mut game(board, "___^-__", goal), "3,0-4,0");
    let is_struck = |event: &&Event| matches!(event, Event::Worn { at, .. } if at.y() == 4);
    assert_eq!(first_wave(&events).iter().filter(is_struck).count(), 3);
    let mut swarm = game("*1_____ _______ ___1___ _______ _______ _______ ______1", "_^", "");
    assert_eq!(flights(&play(&mut swarm, "0,0-1,0")).len(), 3);
}

#[test]
fn more_moves_turn_a_loss_into_a_win_without_stars_and_can_be_taken_back() {
    let level = game(
        "11_____ __1____",
        "_______ _______ _______ -",
        &format!("{QUIET}moves = 1\n[goal]\nscore = 60"),
    );
    let mut played = Playthrough::new(level.level().clone(), Deal::unsolved(0));
    assert!(!played.take_more_moves());
    played
        .play("2,1-2,0".parse().unwrap(), UnmatchedSwap::Refuse, &mut ())
        .unwrap();
    let lost = played.clone();
    assert!(lost.game().percent_done() == 50 && played.take_more_moves() && played.game().moves_left() == Some(5));
    played
        .play("0,3".parse().unwrap(), UnmatchedSwap::Refuse, &mut ())
        .unwrap();
    assert_eq!((played.game().status(), played.game().stars()), (Status::Won, 0));
    played.undo();
    assert_eq!(played.game().moves_left(), Some(5));
    played.undo();
    assert_eq!(played, lost);
}

#[test]
fn a_finale_spends_the_spare_moves_and_scores_for_each() {
    for (format, moves) in [(1, 18), (2, 18), (2, 999)] {
        let mut game = calm_game(
            format,
            "11_____ __1____",
            "",
            &format!("{QUIET}moves = {moves}\n[goal]\nscore = 30"),
        );
        play(&mut game, "2,1-2,0");
        let mut events = Vec::new();
        let bonus = game.finale(&mut events).tally().score - game.tally().score;
        let count = |is_it: fn(&&Event) -> bool| events.iter().filter(is_it).count();
        let charged = count(|event| matches!(event, Event::Charged { .. }));
        assert!(charged >= 17 && charged < moves && count(|event| matches!(event, Event::Fired { .. })) >= charged);
        assert!(bonus >= 100 * charged as u64);
    }
}
