//! Tests of Quest's rules, on one small board for each special, pair, obstacle and goal.

use super::*;

fn game(changes: &str, marks: &str, more: &str) -> Game {
    calm_game(1, changes, marks, more)
}

#[test]
fn shapes_make_specials_where_the_player_moved() {
    let gem = |power| Face::Gem(Kind::Diamond, power);
    for (board, swap, at, face, score) in [
        ("11_1___ __1____", "2,1-2,0", (2, 0), gem(Power::Row), 60),
        (
            "1______ 1______ _1_____ 1______",
            "1,2-0,2",
            (0, 2),
            gem(Power::Column),
            60,
        ),
        (
            "1______ 1______ _11____ 1______",
            "0,3-0,2",
            (0, 2),
            gem(Power::Blast),
            60,
        ),
        (
            "_1_____ 1_1____ _1_____ _1_____",
            "1,0-1,1",
            (1, 1),
            gem(Power::Blast),
            60,
        ),
        ("11_11__ __1____", "2,1-2,0", (2, 0), Face::Prism, 100),
    ] {
        let events = play(&mut game(board, "", ""), swap);
        assert_eq!(made(&events), [(Cell::new(at.0, at.1), face)], "{board}");
        assert_eq!(points(first_wave(&events)).iter().sum::<u32>(), score);
    }
}

#[test]
fn each_special_has_its_effect() {
    let board = "_______ _______ 1______ _11____";
    for (mark, expected) in [
        ('-', "....... ....... ....... xxxxxxx ....... ....... ......."),
        ('|', "..x.... ..x.... ..x.... xxx.... ..x.... ..x.... ..x...."),
        ('+', "....... ....... .xxx... xxxx... .xxx... ....... ......."),
    ] {
        assert_eq!(
            cleared(&play(
                &mut game(board, &format!("_______ _______ _______ __{mark}"), ""),
                "0,2-0,3"
            )),
            expected
        );
    }
    let prism = play(
        &mut game("*1_____ _______ ___1___ _______ _______ _______ ______1", "", ""),
        "0,0-1,0",
    );
    assert_eq!(
        cleared(&prism),
        "xx..... ....... ...x... ....... ....... ....... ......x"
    );
}

#[test]
fn each_pair_has_its_own_larger_effect() {
    for (tiles, marks, effect, expected) in [
        (
            "12",
            "-|",
            Effect::Cross,
            "...x... ...x... ...x... xxxxxxx ...x... ...x... ...x...",
        ),
        (
            "12",
            "-+",
            Effect::WideCross,
            "..xxx.. ..xxx.. xxxxxxx xxxxxxx xxxxxxx ..xxx.. ..xxx..",
        ),
        (
            "12",
            "++",
            Effect::BigBlast,
            "....... .xxxxx. .xxxxx. .xxxxx. .xxxxx. .xxxxx. .......",
        ),
        (
            "*1",
            "_-",
            Effect::KindToLines(Kind::Diamond),
            "xxxxxxx ..x.... ..x.... ..xx... ..x.... ..x.... ..x....",
        ),
        (
            "*1",
            "_+",
            Effect::KindToBlasts(Kind::Diamond),
            ".....xx .....xx .xxx... .xxx... .xxx... ....... .......",
        ),
        (
            "**",
            "__",
            Effect::Everything,
            "xxxxxxx xxxxxxx xxxxxxx xxxxxxx xxxxxxx xxxxxxx xxxxxxx",
        ),
    ] {
        let mut game = game(
            &format!("______1 _______ _______ __{tiles}"),
            &format!("_______ _______ _______ __{marks}"),
            "",
        );
        let events = play(&mut game, "2,3-3,3");
        assert!(matches!(events[2], Event::Fired { effect: fired, .. } if fired == effect));
        assert_eq!(cleared(&events), expected, "{effect:?}");
    }
}

#[test]
fn specials_set_each_other_off() {
    let events = play(
        &mut game(
            "11_____ __1____",
            "-_____| _______ _______ _______ _______ _______ ______+",
            "",
        ),
        "2,1-2,0",
    );
    assert_eq!(
        cleared(&events),
        "xxxxxxx ......x ......x ......x ......x .....xx .....xx"
    );
}

#[test]
fn later_waves_score_more() {
    let refill = r#"refill = ["21", "26", "21", "", "", "", ""]"#;
    assert_eq!(
        points(&play(&mut game("11_____ __1____", "", refill), "2,1-2,0")),
        [30, 60]
    );
}

#[test]
fn stones_and_holes_stay_and_tiles_fall_past_them() {
    let mut game = game(
        "_______ #._____ 11_____ __1____",
        "",
        r#"refill = ["2", "1", "2", "", "", "", ""]"#,
    );
    play(&mut game, "2,3-2,2");
    assert_eq!(game.board().rows()[..3], ["2126345", "#.54563", "3436345"]);
}

#[test]
fn a_crate_loses_one_layer_a_wave() {
    let mut game = game(
        "11_y___ xz1____",
        "",
        "refill = [\"21\", \"1\", \"2\", \"\", \"\", \"\", \"\"]",
    );
    play(&mut game, "2,1-2,0");
    assert_eq!(game.board().rows()[..2], ["112x345", "2y54563"]);
    assert_eq!(Goal::Clear(Feature::Crate).remaining(game.board(), game.tally()), 2);
}

#[test]
fn the_last_layer_of_the_last_crate_meets_the_goal() {
    for (crates, status) in [("11_x___ x_1____", Status::Won), ("11_x___ y_1____", Status::Playing)] {
        let refill = r#"refill = ["21", "1", "2", "1", "", "", ""]"#;
        let mut game = game(crates, "", &format!("{refill}\nmoves = 5\n[goal]\ncrates = true"));
        play(&mut game, "2,1-2,0");
        assert_eq!(game.status(), status, "{crates}");
    }
}

#[test]
fn a_chained_tile_cannot_move_and_survives_the_run_that_frees_it() {
    let mut game = game("11_____ __1____", "c", "");
    assert_eq!(
        game.play("0,0-0,1".parse().unwrap(), UnmatchedSwap::Keep, &mut ()),
        Err(Refusal::Immovable)
    );
    assert!(cleared(&play(&mut game, "2,1-2,0")).starts_with(".xx.... ......."));
    assert!(game.board().of(Feature::Chain).is_empty());
}

#[test]
fn poison_spreads_only_on_a_turn_that_clears_none() {
    let refill = r#"refill = ["21", "1", "2", "", "", "", ""]"#;
    let mut far = game("11_____ __1____ _______ _______ _______ _______ ______p", "", refill);
    play(&mut far, "2,1-2,0");
    assert_eq!(far.board().of(Feature::Poison).len(), 2);
    let mut near = game("11_____ p_1____ _______ _______ _______ _______ ______p", "", refill);
    play(&mut near, "2,1-2,0");
    assert_eq!(near.board().of(Feature::Poison).len(), 1);
}

#[test]
fn each_goal_wins_when_it_is_met_and_running_out_of_moves_loses() {
    let bottom = "_______ _______ _______ _______ _______ t_1____ 11";
    let veil = grid("veil", "vvv.... ....... ....... ....... ....... ....... .......");
    for (board, marks, swap, goal, status) in [
        ("11_____ __1", "", "2,1-2,0", "[goal]\nscore = 30", Status::Won),
        (
            "11_____ __1",
            "",
            "2,1-2,0",
            "[goal]\nscore = 9999",
            Status::Lost(Loss::OutOfMoves),
        ),
        ("11_____ __1", "", "2,1-2,0", "[goal]\ncollect = { 1 = 3 }", Status::Won),
        (
            "11_____ __1",
            "",
            "2,1-2,0",
            "[goal]\ncollect = { 1 = 3, 2 = 30 }",
            Status::Lost(Loss::OutOfMoves),
        ),
        ("11_x___ __1", "", "2,1-2,0", "[goal]\ncrates = true", Status::Won),
        ("11_p___ __1", "", "2,1-2,0", "[goal]\npoison = true", Status::Won),
        ("11_____ __1", "c", "2,1-2,0", "[goal]\nchains = true", Status::Won),
        (bottom, "", "2,5-2,6", "[goal]\ntreasure = true", Status::Won),
        (
            "11_____ __1",
            "",
            "2,1-2,0",
            &format!("{veil}[goal]\npicture = true"),
            Status::Won,
        ),
        (
            "11_____ __1",
            "",
            "2,1-2,0",
            "[goal]\npicture = true",
            Status::Lost(Loss::OutOfMoves),
        ),
    ] {
        let mut game = game(board, marks, &format!("moves = 1\n{goal}"));
        play(&mut game, swap);
        assert_eq!(game.status(), status, "{goal}");
        assert_eq!(
            game.play(swap.parse().unwrap(), UnmatchedSwap::Keep, &mut ()),
            Err(Refusal::Over)
        );
    }
}

#[test]
fn no_effect_clears_treasure() {
    assert!(cleared(&play(&mut game("11_t___ __1____", "-", ""), "2,1-2,0")).starts_with("xxx.xxx"));
}
