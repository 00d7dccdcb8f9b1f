//! Slow and shaky clicks, wheels and keyboard layouts, and what a screen reader hears.

use egui_kittest::kittest::NodeT;
use piecefall_rules::jigsaw::pieces::{RestingOn, TrayId};

use super::match3::classic;
use super::pieces::table;
use super::*;

impl Player {
    fn shaky_click(&mut self, pos: Pos2) {
        self.pointer(TouchPhase::Start, pos);
        self.wait(1.2);
        self.pointer(TouchPhase::Move, pos + vec2(10.0, 0.0));
        self.pointer(TouchPhase::End, pos + vec2(10.0, 0.0));
    }
}

#[test]
fn both_boards_can_be_played_with_slow_and_shaky_clicks() {
    for device in [Device::Mouse, Device::Finger] {
        let mut player = Player::launch("~/a.png");
        player.device = device;
        for x in [0_u32, 2] {
            player.shaky_click(player.cell(x, 0_u32).center());
        }
        assert_eq!(player.jigsaw().progress_so_far.moves, 1, "{device:?}");

        let mut player = classic();
        player.device = device;
        let swap = player.legal_move();
        for cell in [swap.from, swap.to] {
            player.shaky_click(player.at(cell));
        }
        assert_eq!(player.game().moves_made(), 1, "{device:?}");
    }
}

#[test]
fn a_shaky_tap_turns_a_piece() {
    let mut player = table();
    player.toggle_option("Rotation");
    player.device = Device::Finger;
    let before = player.place(0).turn;
    player.shaky_click(player.piece(0));
    assert_ne!(player.place(0).turn, before);
}

#[test]
fn a_slow_or_shaky_press_on_any_control_is_a_click() {
    let mut player = Player::launch("~/a.png");
    for device in [Device::Mouse, Device::Finger] {
        player.device = device;
        for (secs, slip) in [(1.2, 0.0), (0.0, 10.0), (3.0, -14.0)] {
            for label in [
                "Pieces",
                "Tiles",
                "Fold or unfold the panel",
                "Fold or unfold the panel",
            ] {
                let before = player.app().settings.clone();
                let middle = player.window.get_by_label(label).rect().center();
                player.pointer(TouchPhase::Start, middle);
                player.wait(secs);
                player.pointer(TouchPhase::Move, middle + vec2(slip, 0.0));
                player.pointer(TouchPhase::End, middle + vec2(slip, 0.0));
                player.settle();
                assert_ne!(player.app().settings, before, "{device:?} {label} {secs} {slip}");
            }
        }
    }
}

#[test]
fn a_press_that_leaves_its_control_is_no_click() {
    let mut player = Player::launch("~/a.png");
    let button = player.window.get_by_label("Pause").rect();
    player.drag(
        button.right_center() - vec2(2.0, 0.0),
        button.right_center() + vec2(12.0, 0.0),
    );
    player.settle();
    assert!(!player.sees("Paused"));
}

#[test]
fn a_wheel_that_reports_fractions_of_a_line_zooms() {
    let mut player = table();
    let pos = player.home_of(5);
    let scale = player.scale();
    for _ in 0..10 {
        player.send([
            Event::PointerMoved(pos),
            scroll(egui::MouseWheelUnit::Line, vec2(0.0, 0.27)),
        ]);
    }
    assert!(player.scale() > 1.25 * scale && (player.home_of(5) - pos).length() < 0.5);
}

#[test]
fn a_digit_names_its_tray_on_any_keyboard_layout() {
    let mut player = table();
    for label in ["New tray", "New tray", "New tray", "Tray 1 · 0", "Remove the tray"] {
        player.press(label);
    }
    // The second is what the key with a 3 on it gives on a French keyboard.
    for (piece, key, place, tray) in [(0, Key::Num2, Key::Num2, 2), (1, Key::Quote, Key::Num3, 3)] {
        player.click(player.home_of(5));
        player.pointer(TouchPhase::Move, player.piece(piece));
        player.send([Event::Key {
            key,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }]);
        assert_eq!(player.place(piece).rest, RestingOn::InTray(TrayId(tray)));
    }
}

#[test]
fn a_win_is_announced_in_whole_sentences() {
    let mut player = Player::launch("~/a.png --maxn 3");
    player.solve_tiles();
    assert!(player.sees("Solved! Not one swap too many. Time: 0:00. Moves:"));
}

#[test]
fn the_window_has_a_name() {
    let player = Player::launch("");
    assert_eq!(
        player.window.root().accesskit_node().label().as_deref(),
        Some("Piecefall")
    );
}

#[test]
fn a_shaky_click_lifts_a_piece_but_a_nudge_that_snaps_drops_it() {
    let mut player = table();
    player.shaky_click(player.piece(5));
    assert_eq!(player.table().moves_made(), 0);
    let near_home = player.home_of(5) - vec2(0.25 * player.scale() + 5.0, 0.0);
    player.click(near_home);
    assert_eq!(
        (player.table().moves_made(), player.place(5).rest),
        (1, RestingOn::OnTable)
    );
    player.shaky_click(player.piece(5));
    assert_eq!(player.place(5).rest, RestingOn::InFrame);
}

/// What the screen reader Orca would read out: the description of the focus.
#[cfg(target_os = "linux")]
fn heard(player: &Player) -> String {
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "the method's path would fix one lifetime"
    )]
    let focus = player.window.get_by(|node| node.is_focused());
    focus.accesskit_node().description().unwrap_or_default()
}

#[test]
#[cfg(target_os = "linux")]
fn a_level_tells_its_moves_and_goals_at_the_start_and_after_each_move_and_undo() {
    let level = piecefall_rules::match3::campaign::QUEST[2];
    let mut player = Player::launch(&format!("--level {}", level.name));
    player.wait(2.0);
    let limit = player.game().moves_left().unwrap();
    let first = level.level().fixed_deal.solution[0];
    let opening = heard(&player);
    assert!(
        opening.starts_with(&level.title()) && !opening.contains("tiles"),
        "{opening}"
    );
    assert!(
        opening.contains(&format!("Moves left: {limit}. ")) && opening.contains(". Left: "),
        "{opening}"
    );
    player.make(first);
    assert!(
        heard(&player).contains(&format!("Moves left: {}. ", limit - 1)),
        "{}",
        heard(&player)
    );
    player.press("Undo");
    assert!(player.sees(&format!("Undone. Moves left: {limit}. ")));
}

#[test]
fn a_list_opens_in_front_of_its_page_even_by_a_click_within_one_frame() {
    let mut player = Player::launch("");
    player.press("Settings");
    let list = player.window.get_by_role(egui::Role::ComboBox).rect().center();
    player.click(list);
    player.settle();
    for label in ["English", "Mute"] {
        player.press(label);
    }
    player.send(
        [TouchPhase::Start, TouchPhase::End]
            .map(|phase| player.events(phase, list))
            .concat(),
    );
    player.settle();
    player.press("Nederlands");
    assert_eq!(player.app().settings.preferences.language, Some(Language::Dutch));
}
