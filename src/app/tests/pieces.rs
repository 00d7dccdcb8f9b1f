//! Solving a jigsaw of shaped pieces on the table, by mouse, finger and keyboard.

use piecefall_rules::jigsaw::pieces::{PieceId, Point, QuarterTurns, RestingOn, Table};

use super::*;

impl Player {
    pub(super) fn table(&self) -> &Table {
        self.app().table().unwrap().0
    }

    fn on_screen(&self, point: Point) -> Pos2 {
        self.app().table().unwrap().1 * egui::pos2(point.x, point.y)
    }

    pub(super) fn piece(&self, index: usize) -> Pos2 {
        let piece = PieceId::new(index);
        self.app()
            .piece_in_open_tray(piece)
            .unwrap_or(self.on_screen(self.table().centre(piece)))
    }

    pub(super) fn home_of(&self, index: usize) -> Pos2 {
        self.on_screen(self.table().cut().centre(PieceId::new(index)))
    }

    pub(super) fn place(&self, index: usize) -> piecefall_rules::jigsaw::pieces::GroupPlace {
        self.table().place(self.table().group_of(PieceId::new(index)))
    }

    fn open_cuts(&mut self) {
        self.press("Options");
    }

    pub(super) fn toggle_option(&mut self, option: &str) {
        self.open_cuts();
        self.press(option);
        self.key(Key::Escape);
        self.settle();
    }

    /// Drags the size slider from its left end, until it is drawn to the notch for this number of pieces.
    pub(super) fn choose_notch(&mut self, count: usize) {
        let slider = self.window.get_by_label("Grid size").rect();
        let mut pos = slider.left_center() + vec2(1.0, 0.0);
        self.pointer(TouchPhase::Start, pos);
        while self.app().settings.next_puzzle.preset != Some(count) {
            pos.x += 2.0;
            assert!(slider.contains(pos), "there is no such notch");
            self.pointer(TouchPhase::Move, pos);
        }
        self.pointer(TouchPhase::End, pos);
        self.settle();
    }

    pub(super) fn hinted(&self) -> [PieceId; 2] {
        self.app()
            .puzzle_as::<crate::ui::jigsaw::table::TableView>()
            .unwrap()
            .view()
            .hinted()
            .unwrap()
    }

    pub(super) fn scale(&self) -> f32 {
        self.app().table().unwrap().1.scaling
    }
}

pub(super) fn table() -> Player {
    Player::launch("~/a.png --style pieces --maxn 4 --seed 1")
}

#[test]
fn a_puzzle_is_solved_by_dragging_with_and_without_rotation() {
    for (device, has_rotation) in [(Device::Mouse, false), (Device::Mouse, true), (Device::Finger, true)] {
        let mut player = table();
        if has_rotation {
            player.toggle_option("Rotation");
            assert!((0..12).any(|index| player.place(index).turn != QuarterTurns::NONE));
        }
        player.device = device;
        for index in 0..12 {
            for _ in 0..player.place(index).turn.reversed().quarters() {
                let pos = player.piece(index);
                let right_click = [true, false].map(|pressed| Event::PointerButton {
                    pos,
                    button: PointerButton::Secondary,
                    pressed,
                    modifiers: Modifiers::NONE,
                });
                if device == Device::Finger {
                    player.click(pos);
                } else {
                    player.send(right_click);
                }
            }
            player.drag(player.piece(index), player.home_of(index) + vec2(4.0, -3.0));
        }
        player.settle();
        assert!(
            player.table().is_won() && player.sees("Solved!"),
            "{device:?} {has_rotation}"
        );
    }
}

#[test]
fn each_cut_is_chosen_solved_by_dragging_and_has_a_record_of_its_own() {
    let mut player = table();
    for (solved, name) in ["Plain", "Hexagons", "Pentagons", "Irregular", "Whimsy"]
        .into_iter()
        .enumerate()
    {
        player.open_cuts();
        player.press(name);
        for index in 0..12 {
            if index == 6 {
                player = player.relaunch("--game jigsaw");
            }
            // The middle of a piece's box need not be on the piece.
            let cut = player.table().cut();
            let piece = PieceId::new(index);
            let mut inward = cut
                .outline(piece, 1)
                .into_iter()
                .map(|point| (point - cut.centre(piece)) * 0.4);
            let is_well_inside = |&grip: &Point| {
                [0, 1, 2, 3]
                    .map(QuarterTurns::new)
                    .iter()
                    .all(|&way| cut.covers(piece, cut.centre(piece) + grip + Point::new(0.04, 0.0).turned(way)))
            };
            let grip = inward.find(is_well_inside).unwrap() * player.scale();
            player.drag(
                player.piece(index) + vec2(grip.x, grip.y),
                player.home_of(index) + vec2(grip.x + 3.0, grip.y),
            );
        }
        player.settle();
        assert!(
            player.table().is_won() && player.sees(&format!("{name} · 12 pieces")),
            "{name}"
        );
        assert_eq!(player.catalog().records.jigsaws().len(), solved + 1);
    }
}

#[test]
fn a_click_lifts_and_the_next_drops_and_undo_parts_a_join() {
    let mut player = table();
    let spot = vec2(20.0, 20.0);
    for index in [0, 1] {
        player.click(player.piece(index));
        player.pointer(TouchPhase::Move, player.home_of(index) + spot);
        assert_eq!(player.table().moves_made() as usize, index);
        player.click(player.home_of(index) + spot);
    }
    assert_eq!(player.table().groups().count(), 11);
    player.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(player.table().groups().count(), 12);
}

#[test]
fn a_selection_moves_as_one_and_goes_into_a_named_tray_and_out_again() {
    let mut player = table();
    let board = player.window.get_by_label("Jigsaw table").rect().shrink(2.0);
    player.drag(board.min, board.center_bottom());
    let selected: Vec<usize> = (0..12)
        .filter(|&index| player.piece(index).x < board.center().x)
        .collect();
    player.drag(player.piece(selected[0]), player.piece(selected[0]) + vec2(12.0, 9.0));
    assert_eq!(player.table().last_change().unwrap().placed().count(), selected.len());
    player.press("New tray");
    assert!(player.sees(&format!("Tray 1 · {}", selected.len())));
    player.press("Name of the tray");
    player.key_with(Modifiers::COMMAND, Key::A);
    player.send([Event::Text("Sky".into())]);
    player.key(Key::Enter);
    player.settle();
    player.drag(player.piece(selected[0]), board.center_top() + vec2(0.0, 60.0));
    player.settle();
    assert!(player.sees(&format!("Sky · {}", selected.len() - 1)));
    player.press("Remove the tray");
    assert_eq!(player.table().groups_at(RestingOn::OnTable).count(), 12);
}

#[test]
fn a_finger_pans_pinches_selects_by_a_long_press_and_may_miss_a_little() {
    let mut player = Player {
        device: Device::Finger,
        ..table()
    };
    let middle = player.home_of(5);
    let before = player.piece(0);
    player.drag(middle, middle + vec2(0.0, 30.0));
    assert!((player.piece(0) - before - vec2(0.0, 30.0)).length() < 0.5 && player.table().moves_made() == 0);

    let scale = player.scale();
    let spread = vec2(20.0, 0.0);
    player.pointer(TouchPhase::Start, middle - spread);
    player.send([touch(1, TouchPhase::Start, middle + spread)]);
    player.send([touch(1, TouchPhase::Move, middle + spread)]);
    player.send([touch(1, TouchPhase::Move, middle + 3.0 * spread)]);
    player.send([touch(1, TouchPhase::End, middle + 3.0 * spread)]);
    player.pointer(TouchPhase::End, middle - spread);
    assert!((player.scale() / scale - 2.0).abs() < 0.05);
    player.press("Fit all");

    let miss = player.piece(0) + Vec2::splat(0.62 * player.scale());
    player.drag(miss, miss + vec2(0.0, 16.0));
    assert_eq!(
        player.table().last_change().unwrap().placed().next().unwrap().0.index(),
        0
    );
    player.pointer(TouchPhase::Start, player.home_of(5));
    player.wait(0.6);
    player.pointer(
        TouchPhase::End,
        player.piece(3) + (player.piece(3) - player.home_of(5)).normalized() * 15.0,
    );
    player.press("New tray");
    assert!(matches!(player.place(3).rest, RestingOn::InTray(_)));
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_a_trackpad_pans_and_the_view_is_saved() {
    let mut player = table();
    let pos = player.home_of(5);
    let scale = player.scale();
    player.send([
        Event::PointerMoved(pos),
        scroll(egui::MouseWheelUnit::Line, vec2(0.0, 3.0)),
    ]);
    assert!(player.scale() > 1.25 * scale && (player.home_of(5) - pos).length() < 0.5);
    player.send([scroll(egui::MouseWheelUnit::Point, vec2(14.0, -9.0))]);
    let seen = player.home_of(5);
    assert!((seen - pos - vec2(14.0, -9.0)).length() < 0.5);
    assert!((player.relaunch("--game jigsaw").home_of(5) - seen).length() < 0.5);
}

#[test]
fn a_piece_is_put_in_the_frame_by_keyboard() {
    let mut player = table();
    player.key(Key::ArrowLeft);
    player.key(Key::H);
    let [piece, _] = player.hinted();
    let way = (player.table().cut().centre(piece) - player.table().centre(piece)) * 4.0;
    player.key(Key::Space);
    for (steps, keys) in [
        (way.x, [Key::ArrowLeft, Key::ArrowRight]),
        (way.y, [Key::ArrowUp, Key::ArrowDown]),
    ] {
        (0..steps.abs().round() as u32).for_each(|_| player.key(keys[usize::from(steps > 0.0)]));
    }
    player.key(Key::Space);
    assert!(player.place(piece.index()).rest == RestingOn::InFrame && player.jigsaw().help.hint);
}

#[test]
fn the_largest_puzzle_fits_textures_of_2048() {
    let mut player = table();
    image::RgbImage::from_fn(2100, 2100, |x, y| image::Rgb([x as u8, y as u8, 0]))
        .save(player.home.path().join("square.bmp"))
        .unwrap();
    player = player.relaunch("~/square.bmp --maxn 120");
    for key in [Key::G, Key::Plus, Key::Plus] {
        player.key(key);
        player.wait(0.4);
        player.settle();
    }
    assert_eq!(player.table().groups().count(), 14_400);
    let textures = player.window.ctx.tex_manager();
    assert!(
        textures
            .read()
            .allocated()
            .all(|(_, texture)| texture.size[0].max(texture.size[1]) <= 2048)
    );
}

#[test]
fn a_digit_makes_its_tray_and_what_is_emptied_arrives_selected_and_in_view() {
    let mut player = Player::launch("~/a.png --style pieces --maxn 8 --seed 1");
    player.key_with(Modifiers::COMMAND, Key::A);
    player.key(Key::Num7);
    for _ in 0..4 {
        player.key(Key::Plus);
    }
    player.settle();
    assert!(player.sees("Tray 7 · 48"));
    player.press("Empty onto the table");
    let board = player.window.get_by_label("Jigsaw table").rect();
    assert!((0..48).all(|index| board.contains(player.piece(index))));
    player.key(Key::Num2);
    player.settle();
    assert!(player.sees("Tray 2 · 48"));
}

#[test]
fn closing_the_border_is_announced_and_ends_edges_only() {
    let mut player = table();
    player.key(Key::E);
    for index in [0, 1, 2, 3, 4, 7, 8, 9, 10, 11] {
        assert!(!player.sees("The border is closed"));
        player.drag(player.piece(index), player.home_of(index));
    }
    player.settle();
    assert!(player.sees("The border is closed") && player.sees("Left: 2"));
    player.drag(player.piece(5), player.home_of(5));
    assert_eq!(player.place(5).rest, RestingOn::InFrame, "it is no longer hidden");
}

#[test]
fn shift_turns_a_piece_the_other_way() {
    let mut player = table();
    player.toggle_option("Rotation");
    let before = player.place(0).turn;
    player.pointer(TouchPhase::Move, player.piece(0));
    player.key_with(Modifiers::SHIFT, Key::R);
    assert_eq!(player.place(0).turn + QuarterTurns::QUARTER, before);
}

#[test]
fn a_preset_keeps_its_count_from_photo_to_photo_until_a_size_is_chosen() {
    let mut player = table();
    player.choose_notch(50);
    let wide = image::RgbImage::from_fn(300, 100, |x, y| image::Rgb([x as u8, y as u8, 0]));
    wide.save(player.home.path().join("wide.png")).unwrap();
    let player = player.relaunch("~/wide.png");
    assert_eq!(
        (
            player.table().cut().count(),
            player.app().settings.next_puzzle.pieces_maxn
        ),
        (48, 12)
    );
    assert_eq!(
        player
            .relaunch("~/wide.png --maxn 6")
            .relaunch("~/a.png")
            .jigsaw()
            .design
            .grid
            .maxn(),
        6
    );
}

#[test]
fn one_key_goes_close_to_the_pointer_and_back_and_another_fits_the_frame() {
    let mut player = Player::launch("~/a.png --style pieces --maxn 12 --seed 1");
    let pos = player.home_of(30);
    let scale = player.scale();
    player.pointer(TouchPhase::Move, pos);
    player.key(Key::Z);
    player.settle();
    assert!(player.scale() > 2.0 * scale && (player.home_of(30) - pos).length() < 1.0);
    player.key(Key::Z);
    player.settle();
    assert!((player.scale() / scale - 1.0).abs() < 0.01);
    player.key_with(Modifiers::SHIFT, Key::F);
    player.settle();
    let board = player.window.get_by_label("Jigsaw table").rect();
    assert!(board.contains(player.home_of(0)) && 12.0 * player.scale() > 0.85 * board.width());
}

#[test]
fn a_screen_reader_hears_which_piece_the_keyboard_is_on() {
    let mut player = Player::launch("~/a.png --style pieces --maxn 2");
    player.key(Key::ArrowRight);
    player.settle();
    assert!(player.sees("An edge piece. ") && player.sees("down from the frame's corner"));
}

#[test]
fn a_puzzle_without_a_frame_is_saved_as_one() {
    let mut player = table();
    player.toggle_option("A frame to build in");
    player.drag(player.piece(0), player.home_of(0));
    let player = player.relaunch("--game jigsaw");
    assert!(player.place(0).rest == RestingOn::OnTable && player.table().moves_made() == 1 && player.sees("no frame"));
}
