//! Tests of the features of format 2, on one small board each.

use super::*;

/// A board with the move `TOP` in its top left corner, and the move `BOTTOM` in its bottom right one.
const BOARD: &str = "11_____ __1____ _______ _______ _______ ____2__ _____22";
const TOP: &str = "2,1-2,0";
const BOTTOM: &str = "4,5-4,6";

fn game(changes: &str, marks: &str, more: &str) -> Game {
    calm_game(2, &over(BOARD, changes), marks, &format!("{QUIET}{more}"))
}

#[test]
fn a_layered_veil_loses_one_layer_to_each_tile() {
    let mut game = game(
        "",
        "",
        &format!("moves = 9\n{}[goal]\npicture = true", sparse("veil", "v23v")),
    );
    play(&mut game, TOP);
    assert_eq!(game.board().veil_rows()[0], ".v2v...");
}

#[test]
fn a_lock_withstands_everything_but_the_last_key_of_its_metal() {
    let locks = "_______ _______ _______ _____KL";
    let marks = "k______ _______ _______ -______ l______ _______ ______k";
    for made in ["0,3", BOTTOM] {
        let events = play(&mut game(locks, marks, ""), made);
        assert!(
            !first_wave(&events)
                .iter()
                .any(|event| matches!(event, Event::Worn { .. })),
            "{made}"
        );
    }
    let mut single = game(locks, "k______ _______ _______ l", "");
    let events = play(&mut single, TOP);
    assert!(events.contains(&Event::Worn {
        at: Cell::new(5, 3),
        placed_feature: Feature::Lock.with(1),
        by: Some(Cell::new(0, 0))
    }));
    assert_eq!(single.board().of(Feature::Lock), Cells::only(Cell::new(6, 3)));
}

#[test]
fn a_conveyor_moves_its_tiles_on_and_round_and_what_it_lines_up_is_a_match() {
    let belt = sparse("floor", "_______ _______ _______ >>>>>>>");
    let mut plain = game("_______ _______ _______ ___x___", "", &belt);
    let mut board = plain.board().clone();
    let events = play(&mut plain, TOP);
    let last_carried = events
        .iter()
        .rposition(|event| matches!(event, Event::Carried { .. }))
        .unwrap();
    events[..=last_carried].iter().for_each(|event| board.apply(event));
    assert_eq!(board.rows()[3], "356x356");
    let mut lined_up = game("_______ _______ _____2_ ____2__ _____2_", "", &belt);
    assert_eq!(points(&play(&mut lined_up, TOP))[..2], [30, 60]);
}

#[test]
fn a_fuse_burns_down_with_each_move_and_more_moves_lengthen_it() {
    let fused = |marks| game("", marks, "moves = 9\n[goal]\nscore = 9000");
    let mut played = Playthrough::new(fused("_______ _______ 1_____4").level().clone(), Deal::unsolved(0));
    played
        .play(TOP.parse().unwrap(), UnmatchedSwap::Refuse, &mut ())
        .unwrap();
    assert_eq!(played.game().status(), Status::Lost(Loss::To(Feature::Fuse)));
    assert!(played.take_more_moves() && played.game().board().mark_rows()[2] == "6.....8");
    let mut in_time = fused("1");
    play(&mut in_time, TOP);
    assert!(in_time.status() == Status::Playing && in_time.board().of(Feature::Fuse).is_empty());
}

#[test]
fn bots_put_out_a_fuse_that_is_about_to_blow_before_all_else() {
    let game = game("", "1", "moves = 9\n[goal]\ncollect = { 2 = 6 }");
    for player in [bot::Bot::Greedy, bot::Bot::Best] {
        assert_eq!(
            player
                .choose(&game, &mut crate::dice::Dice::new(1))
                .unwrap()
                .to_string(),
            "2,0-2,1"
        );
    }
}

#[test]
fn treasure_falls_through_a_portal_and_does_not_leave_at_its_entrance() {
    let portal = sparse("floor", "a______ _______ _______ _______ _______ _______ ___A___");
    let mut game = game("_______ _______ _______ _______ _______ _______ ___t___", "", &portal);
    play(&mut game, TOP);
    assert_eq!(game.board().treasure(), Cells::only(Cell::new(0, 0)));
}

#[test]
fn an_urn_breaks_only_to_a_match_of_its_own_kind() {
    let mut game = game("___A___ B______ _______ ___A___", "_______ _______ _______ -", "");
    play(&mut game, TOP);
    play(&mut game, "0,3");
    assert_eq!(
        game.board().of(Feature::Urn),
        [Cell::new(0, 1), Cell::new(3, 3)].into_iter().collect()
    );
}
