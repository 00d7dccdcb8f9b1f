//! How Quest feels: its teaching, its endings and its map.

use egui_kittest::kittest::NodeT;
use piecefall_rules::match3::{Cell, Move, Status, campaign};

use super::match3::classic;
use super::*;

const BOARD: &str = "board = '''\n??????\n??????\n??????\n??????\n??????\n??????'''";

fn level_with(keys: &str, goal: &str) -> Player {
    let player = classic();
    let text = format!("format = 2\nrules = 'quest'\n{keys}\n{BOARD}\n[goal]\n{goal}");
    std::fs::write(player.home.path().join("own.toml"), text).unwrap();
    player.relaunch("--level ~/own.toml")
}

impl Player {
    /// Makes a move, and does not wait for it to be shown.
    fn begin(&mut self, made: Move) {
        let [from, to] = made.ends().map(|cell| self.at(cell));
        self.click(from);
        self.click(to);
    }

    pub(super) fn win(&mut self) {
        for made in self
            .app()
            .screens
            .tabs
            .match3
            .session()
            .unwrap()
            .deal()
            .solution
            .clone()
        {
            self.make(made);
        }
        self.wait(0.6);
    }

    /// The most frames in a row, over so many seconds, in which anything changes its place or size.
    fn longest_movement(&mut self, secs: f32) -> usize {
        let outlines = |player: &Self| -> Vec<Rect> {
            player
                .window
                .output()
                .shapes
                .iter()
                .map(|clipped| clipped.shape.visual_bounding_rect())
                .collect()
        };
        let mut last = outlines(self);
        let mut run = 0;
        let mut longest = 0;
        for _ in 0..(secs / FRAME_SECS) as usize {
            self.step();
            let now = outlines(self);
            run = if now == last { 0 } else { run + 1 };
            (last, longest) = (now, longest.max(run));
        }
        longest
    }
}

#[test]
fn a_finale_adds_a_bonus_apart_from_the_score_and_a_click_skips_it() {
    let mut player = level_with("moves = 30", "score = 30");
    player.begin(Move::Swap(player.legal_move()));
    while !player.sees("Click or press Space to skip") {
        player.step();
    }
    player.wait(0.5);
    assert!(!player.sees("Level won!"));
    player.click(player.at(Cell::new(2, 2)));
    player.wait(0.1);
    let score = player.game().tally().score;
    let bonus = player.game().bonus();
    assert!(bonus >= 2900 && player.sees("Level won!"));
    assert!(player.sees(&format!("Score: {score}")) && player.sees(&format!("Bonus: +{bonus}")));
    // Once it has been shown, the window sleeps.
    player.wait(3.0);
    player.settle();
    assert_eq!(player.sleep(), Duration::MAX);
}

#[test]
fn five_more_moves_win_without_stars_and_outlive_a_relaunch() {
    let mut player = level_with("moves = 1\nkinds = 6", "collect = { 1 = 6, 2 = 3 }\nscore = 170").hurried();
    player.play_out();
    assert!(player.sees("Out of moves") && player.sees(&format!("{}% done", player.game().percent_done())));
    player.press("Five more moves, no stars");
    player = player.relaunch("--game match3").hurried();
    assert_eq!(
        (player.game().status(), player.game().moves_left()),
        (Status::Playing, Some(5))
    );
    while player.game().status() != Status::Won {
        match piecefall_rules::match3::bot::hint(player.game()) {
            Some(hint) => player.make(hint.made),
            None => player.press("Five more moves, no stars"),
        }
        player.wait(0.6);
    }
    let session = player.app().screens.tabs.match3.session().unwrap();
    assert_eq!(
        player
            .catalog()
            .records
            .wins(&session.setup().mode)
            .map(|wins| wins.stars),
        Some(0)
    );
}

#[test]
fn the_winning_line_can_be_paused_stepped_through_and_taken_over() {
    let mut player = classic().relaunch("--level dragons-hoard").hurried();
    player.play_out();
    player.click(player.window.get_by_label("Watch the win").rect().center());
    player.wait(0.6);
    player.press("Pause here");
    player.wait(3.0);
    let shown = player.game().moves_made();
    player.press("One move");
    player.wait(1.0);
    let position = player.game().clone();
    assert_eq!(position.moves_made(), shown + 1);
    player.press("Take over");
    assert!(player.game().board() == position.board() && player.marks().hint && !player.sees("The winning line"));

    let mut player = player.relaunch("--game match3").hurried();
    assert_eq!(player.game().board(), position.board());
    let line = player.game().level().fixed_deal.solution.clone();
    line[shown as usize + 1..].iter().for_each(|&made| player.make(made));
    player.wait(8.0);
    assert!(player.game().stars() == 0 && player.sees("Taken over: no stars"));
    let mut player = player.relaunch("--game match3");
    player.window.state_mut().open_page("records");
    player.settle();
    player.key(Key::PageDown);
    player.settle();
    assert!(player.sees("Quest stars: 0. Best score and bonus: taken over"));
}

#[test]
fn a_lesson_shows_its_move_at_once_and_its_card_only_once() {
    let mut player = classic().relaunch("--level wormhole");
    assert!(player.sees("Swap: Row 4, column 7, with Row 4, column 8") && !player.marks().hint);
    let about_portals = "comes out of the portal with the same letter";
    let mut has_read = false;
    while player.sees("Got it") {
        has_read |= player.sees(about_portals);
        player.press("Got it");
    }
    player = player.relaunch("--level wormhole");
    assert!(has_read && !player.sees(about_portals));
    player.key(Key::F1);
    player.settle();
    assert!(player.sees(about_portals) && player.sees("Two prisms"));
}

#[test]
fn a_late_levels_many_cards_can_be_skipped_at_once_and_come_again() {
    let mut player = classic().relaunch("--level grand-alignment");
    let skip = (2..20)
        .map(|count| format!("Skip these cards ({count})"))
        .find(|name| player.sees(name))
        .unwrap();
    player.press(&skip);
    assert!(!player.sees("Got it"));
    assert!(player.relaunch("--level grand-alignment").sees(&skip));
}

#[test]
fn classic_invites_a_newcomer_once() {
    let mut player = classic().hurried();
    for _ in 0..3 {
        assert!(!player.sees("Try Quest"));
        player.swap(player.legal_move());
    }
    assert!(player.sees("Try Quest"));
    player = player.relaunch("--game match3").hurried();
    player.swap(player.legal_move());
    assert!(!player.sees("Try Quest"));
}

#[test]
fn a_double_click_fires_a_special_and_two_slow_clicks_do_not() {
    let mut player = level_with(
        "moves = 9\nmarks = '''\n+.....\n......\n......\n......\n......\n......'''",
        "score = 9000",
    );
    let corner = player.at(Cell::new(0, 0));
    player.click(corner);
    player.wait(0.7);
    player.click(corner);
    assert_eq!(player.game().moves_made(), 0);
    player.begin(Move::Fire(Cell::new(0, 0)));
    assert_eq!(player.game().moves_made(), 1);
}

#[test]
fn the_map_and_the_records_show_a_levels_best_score_and_fewest_moves() {
    let mut player = classic().relaunch("--level first-steps").hurried();
    player.win();
    let game = player.game();
    let best = format!("{} (bonus {})", game.tally().score + game.bonus(), game.bonus());
    let moves = game.moves_made();
    player.key_with(Modifiers::COMMAND, Key::L);
    player.settle();
    assert!(player.sees(&format!("First steps. Stars: 3. Best: {best}. Fewest moves: {moves}")));
    player.press("Close");
    player.press("Records");
    assert!(player.sees(&best));
}

#[test]
fn with_reduced_motion_nothing_glides_from_the_opening_to_the_stars() {
    let longest_movements = |name: &str, reduced_motion| {
        let mut player = classic().relaunch(&format!("--level {name}"));
        // So slowly that one still does not follow straight on another.
        player.window.state_mut().settings.preferences.animation_speed = 0.4;
        player.window.state_mut().settings.preferences.reduced_motion = reduced_motion;
        player.key_with(Modifiers::COMMAND, Key::R);
        let mut lengths = vec![player.longest_movement(6.0)];
        for made in campaign::find(name).unwrap().level().fixed_deal.solution {
            player.begin(made);
            lengths.push(player.longest_movement(4.0));
            player.settle();
        }
        lengths
    };
    // A portal, a conveyor, a fuse, a key, a combo and a flyer, and each ends with a finale.
    for name in [
        "wormhole",
        "assembly-line",
        "first-spark",
        "golden-key",
        "better-together",
        "maiden-flight",
    ] {
        let lengths = longest_movements(name, true);
        assert!(lengths.iter().all(|&frames| frames <= 4), "{name}: {lengths:?}");
    }
    assert!(longest_movements("wormhole", false).iter().all(|&frames| frames > 12));
}

#[test]
fn keys_that_arrive_in_one_frame_each_keep_their_own_shift() {
    let mut player = classic().relaunch("--level wormhole");
    let arrow = |key, modifiers| {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
    };
    let walk = [[Key::ArrowDown; 3], [Key::ArrowRight; 3], [Key::ArrowRight; 3]].concat();
    let walk = walk.into_iter().flat_map(|key| arrow(key, Modifiers::NONE));
    player.send(walk.chain(arrow(Key::ArrowRight, Modifiers::SHIFT)));
    let played = player
        .app()
        .screens
        .tabs
        .match3
        .session()
        .unwrap()
        .in_play
        .journal
        .game();
    assert_eq!(
        played.actions(),
        [piecefall_rules::match3::Action::Move("6,3-7,3".parse().unwrap())]
    );
}

#[test]
fn undo_after_a_win_leaves_the_board_as_its_finale_left_it() {
    let mut player = level_with("moves = 5", "score = 30").hurried();
    player.make(Move::Swap(player.legal_move()));
    player.wait(8.0);
    let shapes = player.window.output().shapes.len();
    player.key_with(Modifiers::COMMAND, Key::Z);
    player.settle();
    assert!(player.sees("Level won!") && player.window.output().shapes.len() == shapes);
}

#[test]
fn a_goals_counter_never_runs_ahead_of_the_animation() {
    let mut player = level_with(
        "moves = 9\nkinds = 3\nmarks = '''\n......\n......\n..+...\n......\n......\n......'''",
        "collect = { 1 = 900, 2 = 900 }",
    );
    let shown = |player: &Player| -> u32 {
        let labels = player.window.query_all_by_label_contains("Collect: ");
        let labels = labels.filter_map(|node| node.accesskit_node().value());
        let counts = labels.filter_map(|label| label.split_once("Left: ")?.1.parse::<u32>().ok());
        counts.sum()
    };
    let mut counts = vec![shown(&player)];
    player.begin(Move::Fire(Cell::new(2, 2)));
    for _ in 0..100 {
        counts.push(shown(&player));
        player.step();
    }
    assert!(counts[..2] == [1800, 1800] && counts[100] < 1800, "{counts:?}");
    assert!(counts.is_sorted_by(|earlier, later| earlier >= later), "{counts:?}");
}
