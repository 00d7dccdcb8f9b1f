//! Random clicks, drags, keys, resizes and tab switches over the whole app.

use egui_kittest::kittest::NodeT;
use piecefall_rules::dice::Dice;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Mode, Status};

use super::*;
use crate::app::match3::Session;
use crate::ui::match3::command::LevelRequest;
use crate::ui::match3::duel::command::DuelCommand;
use crate::ui::pages::shortcuts::SHORTCUTS;

const KEYS: [Key; 12] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Space,
    Key::Space,
    Key::Enter,
    Key::Tab,
    Key::Escape,
    Key::S,
    Key::Num1,
    Key::PageDown,
];

/// Sizes for a side of the window. A window manager can force any size on a window, whatever that asks for.
const EXTREME_SIDES: [f32; 6] = [1.0, 40.0, 420.0, 600.0, 600.0, 8000.0];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

impl Player {
    /// Does one random thing, and returns how many events it sent.
    fn act_at_random(&mut self, dice: &mut Dice) -> usize {
        let size = self.window.ctx.content_rect().size();
        let mut spot = || egui::pos2(dice.between(-10.0, size.x + 10.0), dice.between(-10.0, size.y + 10.0));
        let pos = spot();
        let far = spot();
        let near = pos + (far - pos).normalized() * 45.0;
        let stroke = |player: &Self, to| {
            [(TouchPhase::Start, pos), (TouchPhase::Move, to), (TouchPhase::End, to)]
                .map(|(phase, at)| player.events(phase, at))
        };
        let keys = |key, modifiers| {
            vec![
                [true, false]
                    .map(|pressed| Event::Key {
                        key,
                        physical_key: None,
                        pressed,
                        repeat: false,
                        modifiers,
                    })
                    .to_vec(),
            ]
        };
        let frames: Vec<Vec<Event>> = match dice.below(40) {
            0..=4 => vec![stroke(self, pos).concat()],
            5..=9 => stroke(self, near).into(),
            10..=12 => stroke(self, far).into(),
            13..=18 => {
                let controls: Vec<_> = self
                    .window
                    .query_all_by_role(egui::Role::Button)
                    .map(|button| button.rect().center())
                    .collect();
                let pos = controls.get(dice.below(controls.len())).copied().unwrap_or(pos);
                [TouchPhase::Start, TouchPhase::End]
                    .map(|phase| self.events(phase, pos))
                    .into()
            }
            19..=27 => keys(
                KEYS[dice.below(KEYS.len())],
                if dice.one_in(4) {
                    Modifiers::SHIFT
                } else {
                    Modifiers::NONE
                },
            ),
            28..=30 => {
                let (_, shortcut) = &SHORTCUTS[dice.below(SHORTCUTS.len())];
                keys(shortcut.logical_key, shortcut.modifiers)
            }
            31 => keys([Key::Num1, Key::Num2][dice.below(2)], Modifiers::COMMAND),
            32 => vec![self.events([TouchPhase::Start, TouchPhase::End][dice.below(2)], pos)],
            33 => {
                let wheel = scroll(egui::MouseWheelUnit::Line, vec2(0.0, dice.below(9) as f32 - 4.0));
                vec![vec![Event::PointerMoved(pos), wheel, Event::Text("ż".into())]]
            }
            34 => vec![vec![Event::WindowFocused(dice.one_in(2))]],
            35 | 36 => self.good_move(),
            37 => {
                self.device = if dice.one_in(3) { Device::Finger } else { Device::Mouse };
                keys(Key::Escape, Modifiers::NONE)
            }
            38 if dice.one_in(4) => {
                self.window
                    .set_size(vec2(dice.between(800.0, 1400.0), dice.between(560.0, 900.0)).round());
                vec![Vec::new()]
            }
            38 if dice.one_in(6) => {
                let mut extreme = || EXTREME_SIDES[dice.below(EXTREME_SIDES.len())];
                self.window.set_size(vec2(extreme(), extreme()));
                vec![Vec::new()]
            }
            39 if dice.one_in(4) => {
                self.drop_file(["a.png", "b.png", "missing.png"][dice.below(3)]);
                vec![Vec::new()]
            }
            _ => vec![self.events(TouchPhase::Move, pos)],
        };
        let count = frames.iter().map(Vec::len).sum::<usize>().max(1);
        for events in frames {
            self.send(events);
        }
        count
    }

    /// Gives the events of a legal swap, or of the move that a hint shows. Chance alone would seldom finish a game.
    fn good_move(&self) -> Vec<Vec<Event>> {
        let cells = match self.app().settings.last_visit.tab {
            Tab::Match3 => {
                let tab = &self.app().screens.tabs.match3;
                let game = tab
                    .session()
                    .map(Session::game)
                    .or(tab.duel().map(|duel| duel.duel().game()));
                let swap = game.and_then(|game| game.board().legal_moves().iter().next());
                swap.map(|swap| swap.ends().map(|cell| (cell.x().into(), cell.y().into())))
            }
            Tab::Jigsaw => self
                .app()
                .puzzle_as::<TilesView>()
                .and_then(|puzzle| Some(puzzle.game().hint()?.map(|slot| puzzle.game().grid().col_row(slot)))),
        };
        let find = |(x, y): (u32, u32)| {
            Some(
                self.window
                    .query_all_by_label_contains(&format!("Row {}, column {}:", y + 1, x + 1))
                    .next()?
                    .rect()
                    .center(),
            )
        };
        let spots = cells.into_iter().flatten().filter_map(find);
        vec![
            spots
                .flat_map(|pos| [TouchPhase::Start, TouchPhase::End].map(|phase| self.events(phase, pos)))
                .flatten()
                .collect(),
        ]
    }

    fn assert_valid(&self) {
        let games = &self.app().screens;
        if let Some(game) = games.tabs.match3.session().map(super::super::match3::Session::game) {
            let board = game.board();
            assert!(game.is_at_rest(), "{}", game.level().source);
            assert!(game.status() != Status::Playing || !board.legal_moves().is_empty());
        }
        if let Some(tiles) = self
            .app()
            .puzzle_as::<TilesView>()
            .map(super::super::jigsaw::StyledPuzzle::game)
        {
            assert_eq!(
                tiles.order().iter().collect::<std::collections::BTreeSet<_>>().len(),
                tiles.grid().count()
            );
        }
        if let Some((table, _)) = self.app().table() {
            assert_eq!(
                table.groups().map(|group| table.members(group).len()).sum::<usize>(),
                table.cut().count()
            );
            assert!(
                table
                    .cut()
                    .pieces()
                    .all(|piece| table.bounds().contains(table.centre(piece)))
            );
        }
    }
}

/// Sends random events to a new app, and returns all that a screen reader would find at the end.
fn run_monkey(seed: u64, events: u64) -> Vec<String> {
    // Shown only if the test fails.
    println!("to replay: MONKEY_SEED={seed} MONKEY_EVENTS={events} cargo test a_monkey_causes");
    let mut player = Player::launch(&format!("~/a.png --seed {seed}"));
    let mut dice = Dice::new(seed);
    let mut sent = 0;
    while sent < events as usize {
        // Large grids only make the frames slow.
        let settings = &mut player.window.state_mut().settings;
        settings.next_puzzle.tiles_maxn = settings.next_puzzle.tiles_maxn.min(11);
        settings.next_puzzle.pieces_maxn = settings.next_puzzle.pieces_maxn.min(14);
        sent += player.act_at_random(&mut dice);
        player.assert_valid();
    }
    player.app().finish();
    player.assert_every_game_opens();
    let home = player.home.path().to_str().unwrap();
    let catalog = player.app().screens.host.saved.store.catalog().wait().unwrap();
    let on_screen = player.window.root().children_recursive().map(|node| {
        let node = node.accesskit_node();
        format!("{:?} {:?}", node.label(), node.value()).replace(home, "~")
    });
    on_screen
        .chain(
            catalog
                .shelf
                .unfinished
                .iter()
                .map(|entry| format!("{} {:?}", entry.title, entry.kind)),
        )
        .collect()
}

#[test]
fn a_monkey_causes_no_panic_and_no_invalid_state() {
    run_monkey(setting("MONKEY_SEED", 1), setting("MONKEY_EVENTS", 2500));
}

#[test]
fn a_monkey_does_the_same_again_from_its_seed() {
    assert_eq!(run_monkey(2, 700), run_monkey(2, 700));
}

#[test]
fn a_monkey_cannot_break_a_duel_in_a_window_of_any_size() {
    let mut dice = Dice::new(setting("MONKEY_SEED", 1));
    let mut player = super::duel::fighting(Opponent::Person);
    for opponent in [Opponent::Guardian(Chapter::Mine), Opponent::Person] {
        for size in [
            vec2(1.0, 1.0),
            vec2(300.0, 8000.0),
            vec2(8000.0, 120.0),
            vec2(800.0, 560.0),
        ] {
            player.window.set_size(size);
            player.request(LevelRequest::PlayMode(Mode::Duel(opponent)));
            player.request(DuelCommand::OpenLobby);
            player.request(DuelCommand::Begin);
            for _ in 0..setting("MONKEY_EVENTS", 2500) / 80 {
                player.act_at_random(&mut dice);
                player.assert_valid();
            }
        }
    }
    player.app().finish();
    player.assert_every_game_opens();
}

#[test]
fn every_key_and_page_works_in_a_window_of_any_size() {
    for args in ["~/a.png", "~/a.png --style pieces", "--level first-steps", "--edit"] {
        let mut player = Player::launch(args);
        for size in [
            vec2(1.0, 1.0),
            vec2(600.0, 420.0),
            vec2(600.0, 8000.0),
            vec2(8000.0, 420.0),
        ] {
            player.window.set_size(size);
            // A digit makes a tray and opens it.
            let plain_keys = KEYS.into_iter().chain([Key::Num1]).map(|key| (Modifiers::NONE, key));
            let shortcuts = SHORTCUTS.iter().map(|(_, keys)| (keys.modifiers, keys.logical_key));
            for (modifiers, key) in plain_keys.chain(shortcuts.filter(|(modifiers, _)| !modifiers.command)) {
                player.key_with(modifiers, key);
                player.step();
                player.assert_valid();
                // The keys after this one must find the game neither paused nor covered.
                player.window.state_mut().open_page("none");
                if player
                    .app()
                    .screens
                    .tabs
                    .get(player.app().settings.last_visit.tab)
                    .enabled_controls()
                    .is_paused
                {
                    player.key_with(modifiers, key);
                }
                player.step();
            }
            for page in App::page_names().chain(["none"]) {
                player.window.state_mut().open_page(page);
                player.wait(0.1);
            }
        }
        player.window.set_size(vec2(800.0, 560.0));
        player.settle();
        player.app().finish();
        player.assert_every_game_opens();
    }
}
