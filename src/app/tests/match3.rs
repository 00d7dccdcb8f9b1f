//! Playing match-3 in each mode: swaps, clocks, hints, records and bad levels.

use egui_kittest::kittest::NodeT;
use piecefall_rules::match3::{Cell, Game, Mode, Move, RulesEdition, Status, Swap, UnmatchedSwap, campaign};

use super::*;

impl Player {
    pub(super) fn game(&self) -> &Game {
        self.app().screens.tabs.match3.session().unwrap().game()
    }

    pub(super) fn marks(&self) -> piecefall_rules::rounds::HelpTaken {
        self.app()
            .screens
            .tabs
            .match3
            .session()
            .unwrap()
            .in_play
            .journal
            .round()
            .help
    }

    pub(super) fn at(&self, cell: Cell) -> Pos2 {
        self.cell(cell.x(), cell.y()).center()
    }

    pub(super) fn legal_move(&self) -> Swap {
        let [from, to] = self.game().board().legal_moves().iter().next().unwrap().ends();
        Swap { from, to }
    }

    pub(super) fn swap(&mut self, swap: Swap) {
        self.click(self.at(swap.from));
        self.click(self.at(swap.to));
        self.settle();
    }

    pub(super) fn make(&mut self, made: Move) {
        let [from, to] = made.ends();
        self.swap(Swap { from, to });
    }

    pub(super) fn play_out(&mut self) {
        while self.game().status() == Status::Playing {
            let moves = self.game().moves_made();
            self.swap(self.legal_move());
            assert_eq!(self.game().moves_made(), moves + 1);
        }
        self.wait(0.6);
    }

    pub(super) fn hurried(mut self) -> Self {
        self.window.state_mut().settings.preferences.animation_speed = 30.0;
        self
    }
}

pub(super) fn classic() -> Player {
    Player::launch("~/a.png --game match3 --seed 1")
}

pub(super) fn own_level(text: &str) -> Player {
    let player = classic();
    std::fs::write(player.home.path().join("own.toml"), format!("format = 1\n{text}")).unwrap();
    player.relaunch("--level ~/own.toml")
}

#[test]
fn clicks_swipes_and_keys_all_swap_by_mouse_and_by_finger() {
    let mut player = classic().hurried();
    for device in [Device::Mouse, Device::Finger] {
        player.device = device;
        let moves = player.game().moves_made();
        player.swap(player.legal_move());
        for reach in [0.4, 3.0] {
            let from = player.at(player.legal_move().from);
            let to = player.at(player.legal_move().to);
            player.drag(from, from.lerp(to, reach));
            player.settle();
        }
        // A press that strays less than a third of a tile is a click.
        let swap = player.legal_move();
        player.drag(player.at(swap.from), player.at(swap.from) + vec2(0.0, 8.0));
        assert_eq!(player.game().moves_made(), moves + 3);
        player.click(player.at(swap.to));
        player.settle();
        assert_eq!(player.game().moves_made(), moves + 4);
    }
    let Swap { from, to } = player.legal_move();
    for (key, times) in [
        (Key::ArrowLeft, 12),
        (Key::ArrowUp, 8),
        (Key::ArrowRight, from.x()),
        (Key::ArrowDown, from.y()),
    ] {
        (0..times).for_each(|_| player.key(key));
    }
    player.key(Key::Space);
    player.key(if to.x() > from.x() {
        Key::ArrowRight
    } else {
        Key::ArrowDown
    });
    assert!(player.game().moves_made() == 9 && player.sees("points. Score"));
}

#[test]
fn a_swap_without_a_run_is_spent_only_if_the_player_keeps_such_swaps() {
    let mut player = own_level("rules = 'classic'\nboard = '''\n4264\n3#44\n6442\n4163'''");
    let idle = "0,0-1,0".parse().unwrap();
    player.make(idle);
    assert!(player.game().moves_made() == 0 && player.sees("No match"));
    for label in ["Settings", "Keep swaps that don't match", "Close"] {
        player.press(label);
    }
    player.make(idle);
    assert!(player.game().board().rows()[0] == "2464" && player.marks().kept_swaps);
}

#[test]
fn a_move_during_a_cascade_applies_to_the_tiles_that_the_player_saw() {
    let level =
        "rules = 'classic'\nboard = '''\n22345\n34256\n56463\n11534\n46136'''\nrefill = ['61', '53', '64', '', '']";
    let mut player = own_level(level);
    player.window.state_mut().settings.preferences.animation_speed = 0.1;
    let mut expected = player.game().clone();
    let quickly = |player: &mut Player, swap: &str| {
        let [from, to] = swap.parse::<Move>().unwrap().ends();
        player.drag(player.at(from), player.at(to));
    };
    quickly(&mut player, "2,4-2,3");
    quickly(&mut player, "0,3-1,3");
    assert_eq!(player.game().moves_made(), 1, "those tiles are gone");
    // On screen these two have not yet fallen a row.
    quickly(&mut player, "2,1-2,0");
    for swap in ["2,4-2,3", "2,2-2,1"] {
        expected
            .play(swap.parse().unwrap(), UnmatchedSwap::Refuse, &mut ())
            .unwrap();
    }
    assert_eq!(player.game().board(), expected.board());
}

#[test]
fn thirty_moves_end_with_a_marked_record_and_each_way_keeps_its_game() {
    let mut player = classic().hurried();
    player.swap(player.legal_move());
    let endless = player.game().clone();
    player.press("30 moves");
    player.swap(player.legal_move());
    player.press("Undo");
    player.play_out();
    assert!(player.game().moves_made() == 30 && player.sees("That was the last move!"));
    let score = player.game().tally().score;
    player = player.relaunch("--game match3");
    player.press("Endless");
    assert_eq!(*player.game(), endless);
    player.press("Records");
    assert!(player.sees(&format!("Score: {score}. Help taken: undo")));
}

#[test]
fn two_minutes_have_no_undo_hide_the_paused_board_and_end() {
    let mut player = classic();
    player.press("Two minutes");
    player.swap(player.legal_move());
    player.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(player.game().moves_made(), 1);
    player.send([Event::WindowFocused(false)]);
    assert!(player.sees("Paused") && !player.sees("Row 1, column 1:"));
    player.press("Resume");
    for _ in 0..61 {
        player.skip(2.0);
    }
    player.settle();
    player.swap(player.legal_move());
    assert!(player.sees("Time is up!") && player.game().moves_made() == 1);
    assert_eq!(
        player.catalog().records.best_score(&Mode::TwoMinutes),
        Some(player.game().tally().score)
    );
}

#[test]
fn a_hint_comes_by_itself_unmarked_or_on_request_marked() {
    let mut player = classic();
    player.wait(8.5);
    player.settle();
    assert!(player.sees("This move scores") && !player.marks().hint);
    player.press("Hint");
    assert!(player.marks().hint);
}

#[test]
fn a_won_level_saves_its_stars_and_its_picture_can_be_played_as_a_jigsaw() {
    let level = campaign::QUEST
        .iter()
        .find(|level| level.source().contains("picture = true"))
        .unwrap();
    let mut player = classic().relaunch(&format!("--level {}", level.name)).hurried();
    for made in level.level().fixed_deal.solution {
        player.make(made);
    }
    player.wait(0.6);
    assert!(player.sees("Level won!"));
    player.press("Play as jigsaw");
    assert!(player.sees("Tiles board") && player.sees("From under the veil"));
    player = player.relaunch("--game match3");
    player.key_with(Modifiers::COMMAND, Key::L);
    player.settle();
    assert!(player.sees("Stars: 3 of 360"));
}

#[test]
fn after_a_loss_the_win_can_be_watched_and_the_deal_kept_or_changed() {
    let mut player = classic().relaunch("--level dragons-hoard").hurried();
    let opening = player.game().clone();
    player.play_out();
    player.press("Watch the win");
    for _ in 0..20 {
        player.wait(0.5);
    }
    assert_eq!(player.game().status(), Status::Won);
    player.press("Stop watching");
    assert!(player.sees("Out of moves"));
    player.wait(0.6);
    player.press("Same deal");
    assert_eq!(*player.game(), opening);
    player.play_out();
    player.press("New deal");
    assert!(player.game().moves_made() == 0 && player.game().board() != opening.board());
}

#[test]
fn a_missed_day_can_be_played_from_the_calendar() {
    let mut player = classic();
    for label in ["Quest", "Daily", "Calendar", "Previous month"] {
        player.press(label);
    }
    let day = date(2026, 5, 31);
    player.press(&crate::words::date(day));
    assert_eq!(
        player.app().screens.tabs.match3.session().unwrap().setup().mode,
        Mode::Daily(day)
    );
}

#[test]
fn a_bad_level_opens_the_window_with_its_line_and_a_game_to_play() {
    let player = own_level("rules = 'classic'\nboard = '''\n???\n?q?\n???'''");
    assert!(player.sees("own.toml: line 5: unknown symbol 'q'") && player.game().board().width() == 12);
}

#[test]
fn one_game_leaves_one_record_however_often_its_end_is_replayed() {
    let mut player = classic().hurried();
    player.press("30 moves");
    player.play_out();
    for _ in 0..2 {
        player.press("Undo");
        player.play_out();
    }
    let records = player.app().screens.host.saved.store.catalog().wait().unwrap().records;
    assert_eq!(records.scores(&Mode::ThirtyMoves).len(), 1);
}

#[test]
fn minimising_pauses_two_minutes() {
    let mut player = classic();
    player.press("Two minutes");
    player.swap(player.legal_move());
    // A hidden window draws no frame, so it hears of leaving and coming back at once.
    player.send([Event::WindowFocused(false), Event::WindowFocused(true)]);
    player.settle();
    assert!(player.sees("Paused"));
}

#[test]
fn no_control_gives_a_win_away_before_its_cascade_is_shown() {
    let mut player = classic().relaunch("--level first-steps").hurried();
    let line = campaign::QUEST[0].level().fixed_deal.solution;
    let (last, earlier) = line.split_last().unwrap();
    for &made in earlier {
        player.make(made);
    }
    player.window.state_mut().settings.preferences.animation_speed = 0.2;
    player.drag(player.at(last.ends()[0]), player.at(last.ends()[1]));
    player.wait(0.2);
    let disabled = |player: &Player| {
        ["Undo", "Hint", "Pause"].map(|label| player.window.get_by_label(label).accesskit_node().is_disabled())
    };
    assert_eq!((player.game().status(), disabled(&player)), (Status::Won, [false; 3]));
    player.window.state_mut().settings.preferences.animation_speed = 30.0;
    player.settle();
    assert_eq!(disabled(&player), [true; 3]);
}

#[test]
fn a_bad_level_is_explained_briefly_and_in_the_players_language() {
    let mut player = classic();
    player.window.state_mut().settings.preferences.language = Some(Language::Polish);
    let level = format!("format = 1\nrules = '{}'\nboard = '???'", "x".repeat(900_000));
    std::fs::write(player.home.path().join("long.toml"), level).unwrap();
    player.drop_file("long.toml");
    player.settle();
    assert!(player.sees("long.toml: wiersz 2: nieznane zasady") && !player.sees(&"x".repeat(50)));
}

#[test]
fn a_level_whose_stars_cannot_be_won_opens_with_a_warning() {
    let level =
        "rules = 'quest'\nmoves = 22\nstars = [30, 40]\nboard = '''\n?????\n?????\n?????'''\n[goal]\nscore = 30";
    let player = own_level(level);
    assert!(player.game().board().width() == 5 && player.sees("own.toml: line 4: three stars need 40 moves left"));
}

#[test]
fn two_minutes_with_specials_have_a_record_of_their_own() {
    let mut player = classic().hurried();
    player.press("Quest");
    player.press("Two minutes");
    player.swap(player.legal_move());
    for _ in 0..61 {
        player.skip(2.0);
    }
    player.settle();
    assert!(player.sees("Time is up!") && player.game().level().edition() == RulesEdition::Second);
    let records = player.app().screens.host.saved.store.catalog().wait().unwrap().records;
    let best = [Mode::QuestTwoMinutes, Mode::TwoMinutes].map(|mode| records.best_score(&mode));
    assert_eq!(best, [Some(player.game().final_score()), None]);
}
