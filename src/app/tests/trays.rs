//! The trays that hold pieces beside the table.

use piecefall_rules::jigsaw::pieces::{PieceId, Point, QuarterTurns, RestingOn, TrayId};

use super::*;

const TRAY: TrayId = TrayId(1);

impl Player {
    /// Launches a puzzle with all 48 pieces in the open tray.
    fn with_a_full_tray(option: Option<&str>) -> Self {
        let mut player = Self::launch("~/a.png --style pieces --maxn 8 --seed 1");
        if let Some(option) = option {
            player.toggle_option(option);
        }
        player.key_with(Modifiers::COMMAND, Key::A);
        player.key(Key::Num1);
        player.settle();
        player
    }

    fn in_tray(&self) -> Vec<usize> {
        self.table()
            .in_tray(TRAY)
            .into_iter()
            .map(piecefall_rules::jigsaw::pieces::GroupId::index)
            .collect()
    }

    fn tray_bar(&self) -> Rect {
        self.window.get_by_label("Height of the tray").rect()
    }

    fn rows_in_view(&self) -> usize {
        let heights = self
            .in_tray()
            .into_iter()
            .map(|index| self.piece(index).y)
            .filter(|&y| y < 512.0);
        let heights: Vec<f32> = heights.collect();
        heights.chunk_by(|one, other| (one - other).abs() < 25.0).count()
    }
}

#[test]
fn a_tray_has_rows_and_keeps_the_height_that_it_is_given() {
    let mut player = Player::with_a_full_tray(None);
    assert_eq!(player.rows_in_view(), 2);
    let grip = player.tray_bar().center_top() + vec2(0.0, 4.0);
    player.drag(grip, grip - vec2(0.0, 150.0));
    player.settle();
    assert_eq!(player.rows_in_view(), 4);
    let mut player = player.relaunch("--game jigsaw");
    assert_eq!(
        player.rows_in_view(),
        4,
        "with nothing on the table, it opens by itself"
    );
    player.window.get_by_label("Height of the tray").focus();
    player.settle();
    (0..4).for_each(|_| player.key(Key::ArrowDown));
    player.settle();
    assert_eq!(player.rows_in_view(), 2);

    let last = player.in_tray()[47];
    player.pointer(TouchPhase::Move, egui::pos2(500.0, 450.0));
    player.send([scroll(egui::MouseWheelUnit::Line, vec2(0.0, -40.0))]);
    player.settle();
    assert!((440.0..512.0).contains(&player.piece(last).y));
}

#[test]
fn a_selection_in_a_tray_is_turned_and_carried_to_the_table_together() {
    for device in [Device::Mouse, Device::Finger] {
        let mut player = Player {
            device,
            ..Player::with_a_full_tray(Some("Rotation"))
        };
        let first = player.in_tray()[..3].to_vec();
        let corner = player.tray_bar().left_bottom() + vec2(3.0, 3.0);
        player.pointer(TouchPhase::Start, corner);
        player.wait(0.6);
        player.pointer(TouchPhase::End, player.piece(first[2]) + vec2(20.0, 20.0));
        let turned: Vec<QuarterTurns> = first
            .iter()
            .map(|&index| player.place(index).turn + QuarterTurns::QUARTER)
            .collect();
        player.press("Turn the piece");
        assert_eq!(
            first.iter().map(|&index| player.place(index).turn).collect::<Vec<_>>(),
            turned,
            "{device:?}"
        );

        let spot = egui::pos2(420.0, 150.0);
        player.drag(player.piece(first[1]), spot);
        assert_eq!(player.in_tray().len(), 45);
        assert!(
            first
                .iter()
                .all(|&index| (player.piece(index) - spot).length() < 3.0 * player.scale())
        );
    }
}

#[test]
fn in_a_tray_pieces_are_sorted_put_in_order_and_joined() {
    let mut player = Player::with_a_full_tray(None);
    let dealt = player.in_tray();
    player.drag(player.piece(dealt[4]), player.piece(dealt[1]) - vec2(12.0, 0.0));
    assert_eq!(player.in_tray()[..5], [0, 4, 1, 2, 3].map(|nth| dealt[nth]));

    player.press("Sort by shape in the tray");
    let mut corners = player.in_tray()[..4].to_vec();
    corners.sort_unstable();
    assert_eq!(corners, [0, 7, 40, 47]);

    let grip = player.tray_bar().center_top() + vec2(0.0, 4.0);
    player.drag(grip, grip - vec2(0.0, 150.0));
    player.settle();
    let [corner, next] = [0, 1].map(|index| player.table().cut().centre(PieceId::new(index)));
    let Point { x, y } = (next - corner) * 50.0;
    player.drag(player.piece(1), player.piece(0) + vec2(x + 4.0, y));
    let player = player.relaunch("--game jigsaw");
    assert_eq!((player.in_tray().len(), player.table().moves_made()), (47, 1));
}

#[test]
fn the_keyboard_goes_into_a_tray_and_brings_a_piece_out() {
    let mut player = Player::with_a_full_tray(None);
    player.key(Key::I);
    (0..9).for_each(|_| player.key(Key::ArrowUp));
    (0..9).for_each(|_| player.key(Key::ArrowLeft));
    player.key(Key::ArrowRight);
    player.settle();
    assert!(player.sees("Piece 2 in the tray"));
    let second = player.in_tray()[1];
    for key in [Key::Space, Key::I, Key::ArrowUp, Key::Space] {
        player.key(key);
    }
    assert!(player.place(second).rest == RestingOn::OnTable && player.in_tray().len() == 47);
}

#[test]
fn close_up_a_tray_opens_without_moving_the_table() {
    let mut player = Player::launch("~/a.png --style pieces --maxn 12 --seed 1");
    player.key(Key::Z);
    player.settle();
    let before = player.home_of(0);
    player.press("New tray");
    assert!((player.home_of(0) - before).length() < 0.5 && player.sees("Height of the tray"));
}

#[test]
fn a_name_goes_to_the_tray_that_it_was_typed_for() {
    let mut player = Player::with_a_full_tray(None);
    player.press("New tray");
    player.press("Name of the tray");
    player.key_with(Modifiers::COMMAND, Key::A);
    player.send([Event::Text("Sky".into())]);
    player.press("Tray 1 · 48");
    assert!(player.sees("Tray 1 · 48") && player.sees("Sky · 0"));
}

#[test]
fn an_inner_piece_from_a_tray_is_not_hidden_and_a_sort_acts_where_the_mouse_is() {
    let mut player = Player::with_a_full_tray(None);
    player.key(Key::E);
    let inner = player
        .in_tray()
        .into_iter()
        .find(|&index| !player.table().cut().is_on_border(PieceId::new(index)));
    let inner = inner.unwrap();
    let spot = egui::pos2(300.0, 60.0);
    player.drag(player.piece(inner), spot);
    player.drag(spot, spot + vec2(40.0, 0.0));
    assert_eq!(player.table().moves_made(), 2);

    let before = player.in_tray();
    let place = player.place(inner);
    player.pointer(TouchPhase::Move, egui::pos2(500.0, 450.0));
    player.key(Key::C);
    assert!(player.in_tray() != before && player.place(inner) == place);
}

#[test]
fn taking_a_piece_moves_no_other_until_the_tray_is_tidied() {
    let mut player = Player::with_a_full_tray(None);
    let order = player.in_tray();
    let [first, second] = [order[0], order[1]].map(|index| player.piece(index));
    player.drag(first, egui::pos2(500.0, 60.0));
    player.settle();
    assert_eq!((player.in_tray().len(), player.piece(order[1])), (47, second));
    player.drag(player.piece(order[0]), first);
    player.settle();
    assert_eq!((player.in_tray(), player.piece(order[1])), (order.clone(), second));
    player.drag(first, egui::pos2(500.0, 60.0));
    player.press("Tidy up in the tray");
    assert!((player.piece(order[1]).x - first.x).abs() < 12.0);
}

#[test]
fn a_trays_usual_name_follows_the_language() {
    let mut player = Player::with_a_full_tray(None);
    player.window.state_mut().settings.preferences.language = Some(Language::Polish);
    player.settle();
    assert!(player.sees("Tacka 1 · 48") && !player.sees("Tray 1"));
}
