//! Looking at the table: the finished picture, the map, and what a hint brings into view.

use super::pieces::table;
use super::*;

impl Player {
    fn reference(&self) -> Rect {
        self.window
            .ctx
            .memory(|memory| memory.area_rect(egui::Id::unique("reference")))
            .unwrap()
    }
}

#[test]
fn the_finished_picture_starts_in_the_panel_and_stays_where_it_is_pulled_out_to() {
    let mut player = Player::launch("~/a.png");
    player.window.set_size(vec2(1180.0, 740.0));
    player.settle();
    player.press("Pull the finished picture out");
    let opened = player.reference();
    player.drag(opened.min + vec2(40.0, 16.0), opened.min + vec2(-200.0, 116.0));
    let corner = player.reference().max - vec2(3.0, 3.0);
    player.drag(corner, corner + vec2(30.0, 40.0));
    player.settle();
    let left = player.reference();
    assert!(
        left.min.x < opened.min.x - 200.0 && left.height() > opened.height() + 20.0,
        "{opened:?} {left:?}"
    );

    let mut player = player.relaunch("~/b.png --style pieces");
    player.window.set_size(vec2(1180.0, 740.0));
    player.settle();
    assert!(
        (player.reference().min - left.min).length() + (player.reference().max - left.max).length() < 2.0,
        "{:?} {left:?}",
        player.reference()
    );
    player.press("Put it back in the panel");
    assert!(player.sees("Pull the finished picture out"));
}

#[test]
fn close_up_there_is_a_map_and_a_press_on_it_goes_there() {
    let mut player = Player::launch("~/a.png --style pieces --maxn 12 --seed 1");
    assert!(!player.sees("Map of the table"));
    player.key(Key::Z);
    player.settle();
    let map = player.window.get_by_label("Map of the table").rect();
    let before = player.home_of(0);
    player.click(map.lerp_inside(vec2(0.1, 0.1)));
    let shift = player.home_of(0) - before;
    assert!(
        shift.min_elem() > 200.0 && player.table().moves_made() == 0,
        "{shift:?}"
    );
}

#[test]
fn a_hint_is_never_behind_the_finished_picture_the_map_or_the_tray_that_it_opens() {
    for seed in 0..6 {
        let mut player = Player::launch(&format!("~/a.png --style pieces --maxn 10 --seed {seed}"));
        // One corner goes into the frame, and the rest of the border into a tray.
        player.drag(player.piece(0), player.home_of(0));
        player.key(Key::E);
        player.key_with(Modifiers::COMMAND, Key::A);
        for key in [Key::Num1, Key::E] {
            player.key(key);
            player.settle();
        }
        player.pointer(TouchPhase::Move, egui::pos2(300.0, 40.0));
        for key in [Key::Escape, Key::V, Key::Z, Key::H] {
            player.key(key);
            player.settle();
        }
        let [map, bar] = ["Map of the table", "Height of the tray"].map(|name| player.window.get_by_label(name).rect());
        let [fetched, anchor] = player.hinted().map(|piece| player.piece(piece.index()));
        let is_clear = !player.reference().contains(anchor) && !map.contains(anchor);
        assert!(
            is_clear && anchor.y < bar.min.y && anchor.x > 256.0 && fetched.y > bar.max.y,
            "{seed} {anchor:?}"
        );
    }
}

#[test]
fn the_view_zooms_and_pans_with_a_piece_in_hand() {
    let mut player = table();
    let pos = player.home_of(5);
    let scale = player.scale();
    player.pointer(TouchPhase::Start, player.piece(0));
    player.pointer(TouchPhase::Move, pos);
    player.send([scroll(egui::MouseWheelUnit::Line, vec2(0.0, 2.0))]);
    player.key(Key::Plus);
    player.wait(0.4);
    player.send([scroll(egui::MouseWheelUnit::Point, pos - player.home_of(0))]);
    player.pointer(TouchPhase::End, pos);
    assert!(
        player.scale() > 1.45 * scale && player.place(0).rest == piecefall_rules::jigsaw::pieces::RestingOn::InFrame
    );
}

#[test]
fn a_hint_brings_a_far_piece_to_the_work_and_does_not_zoom_out() {
    let mut player = Player::launch("~/a.png --style pieces --maxn 24 --seed 1");
    let middle = 9 * 24 + 12;
    player.drag(player.piece(middle), player.home_of(middle));
    player.pointer(TouchPhase::Move, player.home_of(middle));
    player.key(Key::Z);
    player.settle();
    let before = (player.scale(), player.home_of(middle));
    player.key(Key::H);
    player.settle();
    let [fetched, anchor] = player.hinted();
    assert_eq!((anchor.index(), player.table().moves_made()), (middle, 1));
    assert!((player.scale() - before.0).abs() < 0.01 && (player.home_of(middle) - before.1).length() < player.scale());
    assert!((player.piece(fetched.index()) - before.1).length() < 3.0 * player.scale());
}
