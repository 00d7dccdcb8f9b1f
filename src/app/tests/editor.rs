//! Drawing a level, trying it, keeping it and giving it away.

use piecefall_rules::match3::draft::{LevelDraft, Paint};
use piecefall_rules::match3::{Cell, Feature, Goal, Level, Status, campaign, level_code};

use super::*;
use crate::desktop::clipboard::Pasted;

const CRATE: &str = "Crate";

impl Player {
    fn draft(&self) -> &LevelDraft {
        self.app().screens.tabs.match3.draft().unwrap()
    }

    fn is_drawing(&self) -> bool {
        self.app().screens.tabs.match3.draft().is_some()
    }

    fn stroke_action(&mut self, x: u8, y: u8) {
        self.click(self.cell(x, y).center());
        self.settle();
    }

    fn hit(&mut self, modifiers: Modifiers, key: Key) {
        self.key_with(modifiers, key);
        self.settle();
    }

    /// Presses a button, and gives what that copies.
    fn copy_with(&mut self, label: &str) -> String {
        let (clipboard, copied) = std::sync::mpsc::channel();
        self.window.state_mut().screens.pasting.set_text = Arc::new(move |text| clipboard.send(text).is_ok());
        self.press(label);
        assert!(self.sees("is copied"));
        copied.try_recv().unwrap()
    }

    fn paste(&mut self, message: &str) {
        let games = &mut self.window.state_mut().screens;
        games
            .pasting
            .pretend(Pasted::Code(level_code::find(message).unwrap()), &games.host.jobs);
        self.settle();
    }

    fn open_own_levels(&mut self) {
        self.window.state_mut().open_page("own-levels");
        self.settle();
    }

    fn write_level(&self, title: &str, moves: u32) {
        let board = "board = '''\n?????\n?????\n?????\n?????'''";
        let text =
            format!("format = 2\nrules = 'quest'\ntitle = '{title}'\nmoves = {moves}\n{board}\n[goal]\nscore = 60");
        std::fs::write(self.home.path().join("own.toml"), text).unwrap();
    }
}

#[test]
fn a_stroke_by_mouse_or_finger_is_mirrored_rated_and_undone_as_one() {
    for device in [Device::Mouse, Device::Finger] {
        let mut player = Player {
            device,
            ..Player::launch("--edit")
        };
        player.press("Mirror left and right");
        player.press(CRATE);
        player.drag(player.cell(0_u8, 7_u8).center(), player.cell(2_u8, 7_u8).center());
        player.settle();
        assert!(
            player.draft().text().contains("\nxxx??xxx\n"),
            "{}",
            player.draft().text()
        );
        assert_eq!(player.draft().goals(), [Goal::Clear(Feature::Crate)]);
        assert!(player.draft().is_proven() && player.sees("It is proven that it can be won"));
        assert!(player.sees("Greedy bot wins") && player.sees("in the way of a win. Row 8"));
        player.press("Undo");
        assert_eq!(player.draft().essence(), LevelDraft::default());
        player.wait(1.0);
        player.settle();
        assert_eq!(player.sleep(), Duration::MAX);
    }
}

#[test]
fn the_keyboard_alone_reaches_every_paint() {
    // With a run on the board, no step waits for the bots.
    let player = Player::launch("");
    std::fs::write(
        player.home.path().join("run.toml"),
        "format = 2\nrules = 'quest'\nboard = '''\n???\n???\n111'''",
    )
    .unwrap();
    let mut player = player.relaunch("--edit ~/run.toml");
    let mut painted = Vec::new();
    for _ in Paint::families() {
        player.key(Key::PageDown);
        for _ in 0..15 {
            for key in [Key::Delete, Key::N, Key::Space] {
                player.key(key);
            }
            painted.extend(player.draft().cell(Cell::new(0, 0)).paints());
        }
    }
    assert!(Paint::families().concat().iter().all(|paint| painted.contains(paint)));
}

#[test]
fn a_flawed_draft_says_why_and_where_and_outlives_a_relaunch() {
    let mut player = Player::launch("--edit");
    player.press("Gold lock");
    player.stroke_action(3, 4);
    player.hit(Modifiers::NONE, Key::F5);
    let draft = player.draft().clone();
    assert!(player.sees("this lock has no key of its metal. Row 5, column 4"));

    let mut player = player.relaunch("");
    assert!(player.sees("Untitled. Level editor"));
    player.press("Continue");
    assert_eq!(*player.draft(), draft);
    player.press("Gold key");
    player.stroke_action(1, 1);
    assert!(player.sees("It is proven") && player.catalog().own_levels.len() == 1);
}

#[test]
fn one_key_goes_to_a_try_and_back_and_no_try_reaches_the_shelf() {
    let mut player = Player::launch("--edit").hurried();
    for column in 0..2 {
        player.stroke_action(column, 0);
        player.hit(Modifiers::NONE, Key::F5);
        assert!(!player.is_drawing() && player.game().moves_made() == 0);
        player.make(player.game().level().fixed_deal.solution[0]);
        player.hit(Modifiers::NONE, Key::F5);
        assert!(player.is_drawing());
    }
    player.hit(Modifiers::NONE, Key::F5);
    assert_eq!(player.game().moves_made(), 1);
    player.press("Back to drawing");
    player.press("Undo");
    assert!(!player.draft().cell(Cell::new(1, 0)).has(Paint::Hole));
    player.open_own_levels();
    assert!(player.catalog().shelf.match3.is_empty());
}

#[test]
fn a_try_neither_resumes_nor_replaces_the_real_game_of_its_level() {
    let mut player = Player::launch("--edit dragons-hoard").hurried();
    player.stroke_action(4, 4);
    player.open_own_levels();
    player.press("Play");
    for made in player.game().level().fixed_deal.solution.clone().into_iter().take(2) {
        player.make(made);
    }
    let real_game = player.game().clone();
    player.hit(Modifiers::COMMAND, Key::E);
    player.hit(Modifiers::NONE, Key::F5);
    assert_eq!(player.game().moves_made(), 0);
    player.make(player.game().level().fixed_deal.solution[0]);
    player.press("Back to drawing");
    player.stroke_action(4, 4);
    player.hit(Modifiers::NONE, Key::F5);
    player.make(player.game().level().fixed_deal.solution[0]);

    let mut player = player.relaunch("--game match3");
    assert!(player.is_drawing(), "a quit during a try leads back to the editor");
    let [entry] = &player.catalog().shelf.match3[..] else {
        panic!("not one game on the shelf")
    };
    let resume = crate::ui::pages::frame::request::ShelfRequest::Resume(entry.id);
    player.window.state_mut().requests.push(resume.into());
    player.settle();
    assert_eq!(*player.game(), real_game);
}

#[test]
fn a_tuned_level_is_won_from_its_code_in_another_data_folder() {
    let mut maker = Player::launch("--edit apple-crates");
    maker.press("Set moves and stars for: Hard");
    maker.press("Level");
    maker.type_in("Title", "Cellar \"B\"");
    maker.type_in("Author", "Zofia");
    assert!(
        maker.sees("Hard. It is proven")
            && maker.draft().moves() < campaign::find("apple-crates").unwrap().draft().moves()
    );
    let code = maker.copy_with("Copy code");
    maker.settle();
    maker.press("Save file");
    let saved = std::fs::read_to_string(maker.home.path().join("Cellar B.toml")).unwrap();
    assert!(!Level::parse(&saved).unwrap().fixed_deal.solution.is_empty());

    let mut friend = Player::launch("").hurried();
    friend.paste(&code[..code.len() / 2]);
    assert!(friend.sees("This level code is cut off"));
    friend.paste(&format!("Wear SPF50-cream, and try this: {code}!"));
    assert!(friend.game().level().source == saved && friend.sees("By Zofia"));
    friend.win();
    let stars = friend.game().stars();
    let mut friend = friend.relaunch("");
    friend.open_own_levels();
    assert!(stars > 0 && friend.sees(&format!("Cellar \"B\". From a code · By Zofia. Stars: {stars} of 3")));
    friend.press("Delete");
    friend.press("Keep");
    friend.press("Delete");
    friend.press("Delete");
    assert!(friend.relaunch("").catalog().own_levels.is_empty());
}

#[test]
fn a_new_title_does_not_cost_a_level_its_stars() {
    let mut player = Player::launch("--edit first-steps").hurried();
    player.press("Try");
    player.win();
    player.hit(Modifiers::NONE, Key::F5);
    player.press("Level");
    player.type_in("Title", "Mine");
    player.open_own_levels();
    assert!(player.sees("Mine") && player.sees("Stars: 3 of 3"));
}

#[test]
fn a_dropped_file_is_kept_read_again_on_restart_and_outlives_its_file() {
    let mut player = Player::launch("");
    player.write_level("First", 9);
    player.drop_file("own.toml");
    player.settle();
    player.write_level("Second", 12);
    player.press("Restart");
    assert!(player.game().moves_left() == Some(12) && player.sees("own.toml has changed"));
    std::fs::write(player.home.path().join("own.toml"), "format = 2\nrules = 'quest'").unwrap();
    player.press("Restart");
    assert!(player.game().moves_left() == Some(12) && player.sees("missing field"));

    std::fs::remove_file(player.home.path().join("own.toml")).unwrap();
    let mut player = player.relaunch("--level classic");
    player.open_own_levels();
    assert!(player.sees("Second. own.toml") && !player.sees("First"));
    player.press("Play");
    assert_eq!(player.game().moves_left(), Some(12));
}

#[test]
fn the_map_opens_a_blank_board_or_a_copy_which_is_kept_only_once_it_is_changed() {
    let mut player = Player::launch("--game match3");
    player.hit(Modifiers::COMMAND, Key::L);
    player.press("Edit a copy");
    player.click(player.window.get_by_label_contains("Level 2:").rect().center());
    player.settle();
    let mut copy = campaign::QUEST[1].draft();
    copy.scene = Some(campaign::Chapter::Orchard);
    assert_eq!(*player.draft(), copy);
    player.press("New level");
    assert!(player.draft().essence() == LevelDraft::default() && player.catalog().own_levels.is_empty());
}

#[test]
fn a_daily_win_is_copied_as_one_line() {
    let mut player = Player::launch("--level first-steps").hurried();
    player.press("Daily");
    player.win();
    player.wait(8.0);
    let game = player.game().clone();
    assert_eq!(game.status(), Status::Won);
    let line = format!(
        "Piecefall 2026-06-15 ★★★ {} moves, {} points",
        game.moves_made(),
        game.tally().score
    );
    assert_eq!(player.copy_with("Copy the result"), line);
}

#[test]
fn a_new_level_leaves_the_last_one_whole_and_a_changed_file_is_edited_as_it_is_now() {
    let mut player = Player::launch("--edit");
    player.press(CRATE);
    player.stroke_action(2, 2);
    let drawn = player.draft().clone();
    player.hit(Modifiers::COMMAND, Key::N);
    assert_eq!(player.draft().essence(), LevelDraft::default());
    assert_eq!(player.catalog().own_levels[0].draft, drawn);

    player.write_level("First", 9);
    player.drop_file("own.toml");
    player.settle();
    player.write_level("Second", 12);
    player.hit(Modifiers::COMMAND, Key::E);
    assert_eq!(player.draft().captions.title, "Second");
}

#[test]
fn a_level_with_no_known_win_is_given_with_a_warning() {
    let player = Player::launch("");
    let level = "format = 2\nrules = 'quest'\nmoves = 1\nboard = '''\n????\n????\n????'''\n[goal]\nscore = 900000";
    std::fs::write(player.home.path().join("own.toml"), level).unwrap();
    let mut player = player.relaunch("--edit ~/own.toml");
    player.press("Copy code");
    player.wait(1.5);
    player.settle();
    assert!(player.sees("it goes without a winning line"));
}

#[test]
fn a_code_that_the_clipboard_does_not_take_is_not_said_to_be_copied() {
    let mut player = Player::launch("--edit first-steps");
    player.press("Copy code");
    assert!(player.sees("Nothing was copied") && !player.sees("is copied"));
}

#[test]
fn enter_in_a_text_field_paints_nothing() {
    let mut player = Player::launch("--edit");
    player.press("Level");
    player.type_in("Title", "Mine");
    player.hit(Modifiers::NONE, Key::Enter);
    assert_eq!(player.draft().essence(), LevelDraft::default());
}

#[test]
fn a_rectangle_and_a_fill_paint_by_pointer_and_by_keys_and_are_each_undone_as_one() {
    let mut player = Player::launch("--edit");
    for label in [CRATE, "Rectangle"] {
        player.press(label);
    }
    player.drag(player.cell(7_u8, 6_u8).center(), player.cell(0_u8, 5_u8).center());
    player.settle();
    let walled = player.draft().essence();
    assert!(walled.text().contains("????????\nxxxxxxxx\nxxxxxxxx\n????????"));
    for key in [Key::W, Key::W, Key::ArrowDown, Key::ArrowDown, Key::Space] {
        player.hit(Modifiers::NONE, key);
    }
    assert!(
        player
            .draft()
            .text()
            .contains("????????\nxxxxxxxx\nxxxxxxxx\nxxxxxxxx\n\"")
    );
    player.hit(Modifiers::COMMAND, Key::Z);
    assert_eq!(player.draft().essence(), walled);
}

#[test]
fn another_deal_and_a_scene_are_what_a_try_plays() {
    let mut player = Player::launch("--edit first-steps");
    let first_seed = player.draft().seed();
    player.press("Another deal");
    let seed = player.draft().seed();
    assert!(seed != first_seed && player.draft().is_proven());
    player.window.set_size(vec2(1400.0, 900.0));
    player.settle();
    player.press("Scene: The Mine");
    player.press("Try");
    let session = player.app().screens.tabs.match3.session().unwrap();
    assert_eq!(session.deal().seed, seed);
    assert_eq!(session.game().level().scene, Some(campaign::Chapter::Mine));
}

#[test]
fn my_levels_rates_a_level_and_duplicates_it() {
    let mut player = Player::launch("--edit");
    player.write_level("Pond", 30);
    player = player.relaunch("--level ~/own.toml");
    assert!(!player.sees("Your own level"));
    player.open_own_levels();
    assert!(player.sees("Stars: 0 of 3. Trivial"));
    player.press("Duplicate");
    let player = player.relaunch("");
    let titles = player
        .catalog()
        .own_levels
        .iter()
        .map(|level| &level.draft.captions.title);
    assert!(titles.eq(["Pond (copy)", "Pond"]));
}

#[test]
fn a_copy_of_a_built_in_level_has_its_title_in_the_players_language() {
    let mut player = Player::launch("");
    player.window.state_mut().settings.preferences.language = Some(piecefall_model::language::Language::Dutch);
    player.settle();
    let player = player.relaunch("--edit first-steps");
    assert_eq!(player.draft().captions.title, "Eerste stapjes");
}
