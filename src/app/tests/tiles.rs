//! Solving a jigsaw of tiles, and its clock, its crop and its win.

use piecefall_rules::jigsaw::Tiles;

use super::*;

impl Player {
    pub(super) fn tiles(&self) -> &Tiles {
        self.app().puzzle_as::<TilesView>().unwrap().game()
    }

    fn slot(&self, index: usize) -> Pos2 {
        let (col, row) = self.tiles().grid().col_row(index);
        self.cell(col, row).center()
    }

    pub(super) fn swap_tiles(&mut self, slots: [usize; 2]) {
        for slot in slots {
            self.click(self.slot(slot));
        }
    }

    pub(super) fn solve_tiles(&mut self) {
        while let Some(slots) = self.tiles().hint() {
            self.swap_tiles(slots);
        }
        self.wait(1.0);
        self.settle();
    }
}

#[test]
fn start_game_leads_straight_to_a_board_and_the_window_then_sleeps() {
    let mut player = Player::launch("");
    assert!(player.sees("Display FPS") && !player.sees("Continue"));
    player.press("Start game");
    assert_eq!(player.tiles().grid().count(), 15);
    player.wait(2.0);
    assert_eq!(player.sleep(), Duration::MAX);
    player.click(player.window.get_by_label("Display FPS").rect().center());
    player.wait(2.0);
    assert_eq!(player.sleep(), Duration::ZERO);
}

#[test]
fn a_puzzle_is_solved_by_clicks_and_by_drags_with_a_mouse_and_a_finger() {
    for (device, drags) in [
        (Device::Mouse, false),
        (Device::Mouse, true),
        (Device::Finger, false),
        (Device::Finger, true),
    ] {
        let mut player = Player {
            device,
            ..Player::launch("~/a.png --maxn 3")
        };
        for _ in 0..player.tiles().par() {
            let slots = player.tiles().hint().unwrap();
            if drags {
                player.drag(player.slot(slots[0]), player.slot(slots[1]));
            } else {
                player.swap_tiles(slots);
            }
        }
        player.settle();
        player.click(player.slot(0));
        assert!(
            player.tiles().is_won() && player.sees("Solved!") && player.sees("Next picture"),
            "{device:?} {drags}"
        );
    }
}

#[test]
fn a_puzzle_is_solved_by_keyboard_alone() {
    let mut player = Player::launch("~/a.png --maxn 3");
    while let Some(slots) = player.tiles().hint() {
        for (col, row) in slots.map(|slot| player.tiles().grid().col_row(slot)) {
            for (key, times) in [
                (Key::ArrowLeft, 2),
                (Key::ArrowUp, 1),
                (Key::ArrowRight, col),
                (Key::ArrowDown, row),
            ] {
                (0..times).for_each(|_| player.key(key));
            }
            player.key(Key::Space);
        }
        assert!(player.tiles().moves_made() <= player.tiles().par() && player.tiles().is_home(slots[1]));
    }
    player.wait(1.0);
    assert!(player.window.get_by_label("Next picture").is_focused());
}

#[test]
fn two_clicks_within_one_frame_are_not_lost() {
    let mut player = Player::launch("~/a.png");
    let clicks =
        [3, 7].map(|slot| [TouchPhase::Start, TouchPhase::End].map(|phase| player.events(phase, player.slot(slot))));
    player.send(clicks.into_iter().flatten().flatten());
    assert_eq!(player.tiles().last_move(), Some([3, 7]));
}

#[test]
fn escape_focus_loss_a_resize_and_a_tab_switch_end_a_drag() {
    let interruptions: [fn(&mut Player); 4] = [
        |player| player.key(Key::Escape),
        |player| player.send([Event::WindowFocused(false)]),
        |player| _ = player.window.set_size(vec2(900.0, 600.0)),
        |player| {
            for key in [Key::Num2, Key::Num1] {
                player.key_with(Modifiers::COMMAND, key);
            }
        },
    ];
    let mut player = Player::launch("~/a.png");
    for interrupt in interruptions {
        player.pointer(TouchPhase::Start, player.slot(0));
        player.pointer(TouchPhase::Move, player.slot(6));
        interrupt(&mut player);
        player.pointer(TouchPhase::End, player.slot(6));
        assert_eq!(player.tiles().moves_made(), 0);
    }
}

#[test]
fn the_clock_runs_only_while_the_player_can_play() {
    let mut player = Player::launch("~/a.png");
    let secs_in = |player: &mut Player, secs| {
        let before = player.jigsaw().elapsed;
        player.wait(secs);
        player.jigsaw().elapsed.saturating_sub(before).as_secs_f32().round() as u32
    };
    assert_eq!(secs_in(&mut player, 1.0), 0, "it starts with the first move");
    player.swap_tiles([0, 1]);
    assert_eq!(secs_in(&mut player, 2.0), 2);
    assert!(player.sleep() > Duration::ZERO && player.sleep() < Duration::from_millis(1100));
    for (stop, go) in [("Pause", "Resume"), ("Match-3", "Jigsaw"), ("Settings", "Close")] {
        player.press(stop);
        assert_eq!(secs_in(&mut player, 1.0), 0, "{stop}");
        player.press(go);
    }
    player.send([Event::WindowFocused(false)]);
    assert_eq!(secs_in(&mut player, 1.0), 0);
    player.send([Event::WindowFocused(true)]);
    player.skip(3600.0);
    assert_eq!(secs_in(&mut player, 1.0), 1, "an hour's sleep does not count");
}

#[test]
fn the_grid_size_applies_on_release_and_restart_can_be_undone() {
    let mut player = Player::launch("~/a.png");
    let slider = player.window.get_by_role(egui::Role::Slider).rect();
    player.pointer(TouchPhase::Start, slider.center());
    player.wait(0.5);
    assert!(player.tiles().grid().cols == 5 && player.sees("63 tiles"));
    player.pointer(TouchPhase::End, slider.center());
    player.settle();
    assert_eq!(player.tiles().grid().count(), 63);
    player.swap_tiles([0, 1]);
    let played = player.tiles().order().to_vec();
    player.press("Restart");
    assert!(player.tiles().order() != played && player.jigsaw().elapsed.is_zero());
    player.press("Undo");
    assert_eq!(player.tiles().order(), played);
}

#[test]
fn a_bad_file_is_named_and_the_game_goes_on_and_the_later_of_two_photos_wins() {
    let mut player = Player::launch("~/a.png");
    player.swap_tiles([0, 1]);
    std::fs::write(player.home.path().join("notes.jpg"), "no picture").unwrap();
    image::RgbImage::new(90, 90)
        .save(player.home.path().join("black.png"))
        .unwrap();
    for (file, message) in [
        ("notes.jpg", "Cannot open notes.jpg: it is not a picture"),
        ("black.png", "black is too plain"),
    ] {
        player.drop_file(file);
        player.settle();
        assert!(player.sees(message) && player.tiles().moves_made() == 1);
    }
    player.drop_file("a.png");
    player.drop_file("b.png");
    player.settle();
    assert_eq!(player.jigsaw().name, "b.png");
}

#[test]
fn a_panorama_is_offered_a_crop_which_can_also_turn_it() {
    let mut player = Player::launch("~/a.png");
    assert!(!player.sees("panorama"));
    image::RgbImage::from_fn(600, 100, |x, y| image::Rgb([(x / 3) as u8, (2 * y) as u8, 0]))
        .save(player.home.path().join("wide.png"))
        .unwrap();
    player.drop_file("wide.png");
    player.settle();
    assert!(player.sees("panorama"));
    player.press("Options");
    player.press("Crop and turn");
    (0..25).for_each(|_| player.key_with(Modifiers::SHIFT, Key::ArrowLeft));
    player.press("Turn");
    player.press("Cut the puzzle");
    assert_eq!(
        player
            .app()
            .screens
            .tabs
            .jigsaw
            .puzzle()
            .unwrap()
            .puzzle_picture()
            .picture
            .size(),
        [100, 300]
    );
}

#[test]
fn clicks_that_go_on_where_the_board_was_do_not_dismiss_the_win() {
    let mut player = Player::launch("~/a.png --maxn 3");
    let spot = egui::pos2(400.0, 484.0);
    while let Some(slots) = player.tiles().hint() {
        player.click(player.slot(slots[0]));
        player.send(
            [TouchPhase::Start, TouchPhase::End]
                .into_iter()
                .flat_map(|phase| player.events(phase, player.slot(slots[1])))
                .collect::<Vec<_>>(),
        );
    }
    for _ in 0..4 {
        player.click(spot);
        player.wait(0.3);
    }
    player.settle();
    assert!(player.window.get_by_label("Next picture").rect().contains(spot) && player.tiles().is_won());
    player.wait(1.6);
    player.click(spot);
    player.settle();
    assert!(!player.tiles().is_won());
}

#[test]
fn a_close_look_comes_back_on_a_small_board_too() {
    let mut player = Player::launch("~/a.png --maxn 4");
    let far = player.cell(0_u32, 0_u32).width();
    let widths = [0; 2].map(|_| {
        player.key(Key::Z);
        player.settle();
        player.cell(0_u32, 0_u32).width() / far
    });
    assert!(widths[0] > 1.2 && (widths[1] - 1.0).abs() < 0.01, "{widths:?}");
}

#[test]
fn with_fuse_blocks_are_dragged_whole_saved_and_have_a_record_of_their_own() {
    let mut player = Player::launch("~/a.png --maxn 4 --seed 1");
    player.solve_tiles();
    player.toggle_option("Fuse");
    // The top row's first two tiles go home, and are then taken down together.
    for tile in [0, 1] {
        let from = player.tiles().order().iter().position(|&other| other == tile).unwrap();
        player.drag(player.slot(from), player.slot(tile));
    }
    player.drag(player.slot(1), player.slot(6));
    assert_eq!(player.tiles().order()[5..7], [0, 1]);
    let mut player = player.relaunch("--game jigsaw");
    assert_eq!(player.tiles().order()[5..7], [0, 1]);
    player.solve_tiles();
    assert!(player.sees("fusing") && player.catalog().records.jigsaws().len() == 2);
}
