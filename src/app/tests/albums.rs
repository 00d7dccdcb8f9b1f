//! Albums, today's jigsaw, and the pictures that the game chooses for the player.

use piecefall_model::framing::Framing;
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::picture_ids::{PhotoId, PictureKey};
use piecefall_model::records::{GameEffort, GameResult, PuzzleSetup, ResultKind};
use piecefall_model::settings::NextPuzzle;
use piecefall_rules::jigsaw::Style;
use piecefall_rules::rounds::HelpTaken;

use super::dated_photo::write_photo;
use super::*;

impl Player {
    /// Launches on the start screen, with the home folder as an album of three photos that are fit for a jigsaw.
    fn with_an_album() -> Self {
        let mut player = Self::launch("").with_daily_tiles();
        for (name, taken) in [
            ("2019/lake.jpg", "2019:06:15"),
            ("2020/b.jpg", "2020:01:02"),
            ("2021/c.jpg", "2021:03:04"),
        ] {
            write_photo(&player.home.path().join(name), Some(taken));
        }
        for label in ["Add your own photos", "Add the Pictures folder"] {
            player.press(label);
        }
        assert!(player.sees("On this day. One photo"));
        player.press("Close");
        player
    }

    /// Tiles are the quickest to solve.
    fn with_daily_tiles(mut self) -> Self {
        self.window.state_mut().settings.daily_puzzle = NextPuzzle::default();
        self
    }

    fn go_to_next_day(&mut self) {
        self.window.state_mut().today = || date(2026, 6, 16);
        self.settle();
    }
}

#[test]
fn no_folder_is_read_unasked_and_a_built_in_picture_stands_in() {
    let mut player = Player::launch("");
    write_photo(&player.home.path().join("lake.jpg"), Some("2019:06:15"));
    player.press("Today’s jigsaw");
    assert!(player.jigsaw().name == "picture-window" && !player.home.path().join("data/albums").exists());
}

#[test]
fn todays_jigsaw_is_of_this_day_stays_all_day_and_two_days_make_a_streak() {
    let mut player = Player::with_an_album();
    assert!(player.sees("Taken on this day in 2019"));
    player.press("Today’s jigsaw");
    assert!(player.jigsaw().name == "lake.jpg" && player.sees("Today’s jigsaw. Taken on this day in 2019."));
    player.swap_tiles([0, 1]);
    let mut player = player.relaunch("~/a.png").relaunch("");
    player.press("Today’s jigsaw");
    assert_eq!((player.jigsaw().name, player.tiles().moves_made()), ("lake.jpg", 1));
    player.solve_tiles();

    player.go_to_next_day();
    player.press("Gallery");
    assert!(!player.sees("in a row"), "one day is no streak");
    player.press("Today’s jigsaw");
    assert!(["b.jpg", "c.jpg"].contains(&player.jigsaw().name));
    player.solve_tiles();
    for label in ["Gallery", "Calendar"] {
        player.press(label);
    }
    assert!(player.sees("2 days in a row") && player.sees("15 June 2026. Its jigsaw is solved"));
    player.press("15 June 2026. Its jigsaw is solved");
    assert!(player.jigsaw().name == "lake.jpg" && player.tiles().is_won());
}

#[test]
fn not_this_one_skips_a_picture_for_good_even_where_it_is_moved_to() {
    let mut player = Player::with_an_album();
    for label in ["Today’s jigsaw", "Not this one"] {
        player.press(label);
    }
    let instead = player.jigsaw().name.to_owned();
    assert!(instead != "lake.jpg" && player.jigsaw().origin.day.is_some());
    std::fs::rename(player.home.path().join("2019"), player.home.path().join("old")).unwrap();
    let mut player = player.relaunch("");
    player.press("Today’s jigsaw");
    assert_eq!(player.jigsaw().name, instead);
    for _ in 0..4 {
        let before = player.jigsaw().name.to_owned();
        for label in ["Gallery", "Surprise me"] {
            player.press(label);
        }
        assert!(["b.jpg", "c.jpg"].contains(&player.jigsaw().name) && player.jigsaw().name != before);
    }
}

#[test]
fn start_game_and_next_picture_move_on_and_the_gallery_marks_what_was_played() {
    let mut player = Player::launch("--maxn 3");
    player.press("Start game");
    player.solve_tiles();
    let mut player = player.relaunch("");
    player.press("Start game");
    let second = player.jigsaw().title();
    player.swap_tiles([0, 1]);
    player.press("Gallery");
    assert!(
        player.sees("Harbour town. Solved") && player.sees(&format!("{second}. In progress")),
        "{second}"
    );
}

#[test]
fn an_album_whose_drive_is_gone_says_so_and_the_day_still_has_a_jigsaw() {
    let mut player = Player::launch("");
    player.window.state_mut().settings.preferences.albums = vec![player.home.path().join("unplugged")];
    player.settle();
    player.press("Gallery");
    assert!(player.sees("Is its drive plugged in?"));
    for label in ["Close", "Today’s jigsaw"] {
        player.press(label);
    }
    assert!(player.jigsaw().origin.day.is_some());
}

#[test]
fn with_every_picture_skipped_the_window_still_rests_and_the_day_keeps_its_puzzle() {
    let mut player = Player::launch("~/a.png").with_daily_tiles();
    player.press("Gallery");
    (0..14).for_each(|_| player.press("Not this one"));
    player.press("Today’s jigsaw");
    player.swap_tiles([0, 1]);
    player.toggle_option("Fuse");
    for label in ["Gallery", "Today’s jigsaw"] {
        player.press(label);
    }
    assert_eq!(player.tiles().moves_made(), 1, "the door opens the one that it shows");
}

#[test]
fn a_days_jigsaw_has_a_size_of_its_own_which_only_the_player_changes() {
    let mut player = Player::launch("~/a.png --style pieces --maxn 20");
    player.toggle_option("Rotation");
    let own = player.app().settings.next_puzzle.clone();
    for label in ["Gallery", "Today’s jigsaw"] {
        player.press(label);
    }
    let daily = player.jigsaw().design;
    assert_eq!(
        (daily.style, daily.grid.count(), daily.has_rotation),
        (Style::Pieces, 54, false)
    );

    player.press("Tiles");
    let mut player = player.relaunch("");
    player.go_to_next_day();
    player.press("Today’s jigsaw");
    assert_eq!(player.jigsaw().design.style, Style::Tiles);
    assert_eq!(player.app().settings.next_puzzle, own);
}

#[test]
fn the_gallery_goes_straight_to_a_year_searches_and_opens_a_photo_under_its_title() {
    let mut player = Player::with_an_album();
    for year in 1990..2000 {
        write_photo(
            &player.home.path().join(format!("Łódź/DSC_{year}.jpg")),
            Some(&format!("{year}:03:04")),
        );
    }
    player.key_with(Modifiers::COMMAND, Key::G);
    player.settle();
    player.press("1996");
    assert!(player.sees("Łódź, 4 Mar 1996") && !player.sees("Łódź, 4 Mar 1999"));
    player.type_in("Search", "lodz march 1999");
    assert!(!player.sees("1996") && !player.sees("Built in"));
    player.press("By folder");
    assert!(player.sees("/ Łódź. One photo"));
    player.press("Łódź, 4 Mar 1999");
    assert_eq!(player.app().title, "Łódź, 4 Mar 1999 – Piecefall");
    player.toggle_option("Mystery");
    assert_eq!(player.app().title, "A mystery – Piecefall");
}

#[test]
fn an_album_that_is_only_in_the_cloud_says_so_and_can_be_taken_off_the_list() {
    let mut player = Player::launch("");
    let folder = player.home.path().join("iCloud");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join(".IMG_1.HEIC.icloud"), "stub").unwrap();
    player.window.state_mut().add_album(folder);
    player.settle();
    player.press("Gallery");
    assert!(player.sees("The photos in iCloud are only in the cloud (1)") && !player.sees("no photos"));
    for label in ["Albums", "Take iCloud off the list"] {
        player.press(label);
    }
    assert!(player.sees("Add the Pictures folder") && !player.sees("cloud"));
}

#[test]
fn a_missed_day_opens_the_picture_that_the_calendar_shows_and_looking_uses_up_none() {
    let mut player = Player::with_an_album();
    let offered = |player: &Player| {
        player
            .catalog()
            .picture_histories
            .values()
            .filter(|known| known.turn > 0)
            .count()
    };
    let before = offered(&player);
    player.press("Calendar");
    let shown = player.app().screens.library.calendar.chosen.clone();
    let name = |day| &shown[&date(2026, 6, day)].name;
    assert_eq!((shown.len(), offered(&player)), (15, before));
    assert!(name(15) == "lake.jpg" && name(14) != name(15) && name(13) != name(14));
    player.press("13 June 2026");
    assert_eq!(
        (player.jigsaw().name, player.jigsaw().origin.day),
        (name(13).as_str(), Some(date(2026, 6, 13)))
    );
}

#[test]
fn a_skip_and_a_solved_mark_from_format_4_outlast_a_renaming() {
    let mut player = Player::launch("");
    let photo = player.home.path().join("lake.jpg");
    write_photo(&photo, Some("2019:06:15"));
    let by_name = PictureKey::of_name("lake.jpg".as_ref(), photo.metadata().unwrap().len());
    let puzzle_setup = PuzzleSetup {
        is_shared: false,
        photo: PhotoId("gone".into()),
        design: player.jigsaw().design,
        framing: Framing::WHOLE,
    };
    let origin = PuzzleOrigin {
        opened_from: Some(by_name),
        ..PuzzleOrigin::default()
    };
    let solved = ResultKind::Jigsaw {
        title: "lake.jpg".into(),
        puzzle_setup,
        origin,
    };
    let effort = GameEffort {
        moves: 1,
        elapsed: Duration::ZERO,
        help: HelpTaken::default(),
    };
    let saved = &mut player.window.state_mut().screens.host.saved;
    saved.record(GameResult::new(solved, effort));
    saved.skip_picture(by_name);
    for label in ["Add your own photos", "Add the Pictures folder"] {
        player.press(label);
    }
    std::fs::rename(&photo, photo.with_file_name("pond.jpg")).unwrap();
    let mut player = player.relaunch("");
    player.press("Gallery");
    assert!(player.sees("pond. Solved. Skipped") && !player.sees("Taken on this day"));
}

#[test]
fn the_arrow_keys_go_down_through_the_gallery() {
    let mut player = Player::with_an_album();
    player.key_with(Modifiers::COMMAND, Key::G);
    player.settle();
    player.window.get_all_by_label("Today’s jigsaw").last().unwrap().focus();
    player.settle();
    for _ in 0..7 {
        player.key(Key::ArrowDown);
        player.settle();
    }
    assert!(player.sees("No date. 2 photos") && !player.sees("Surprise me"));
}
