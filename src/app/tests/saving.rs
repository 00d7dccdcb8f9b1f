//! Starting and quitting while the store is locked or a file is being saved.

use std::sync::mpsc::{Sender, channel};

use super::*;
use crate::app::shared::exports::{Export, ExportError};

fn database(home: &TempDir) -> rusqlite::Connection {
    rusqlite::Connection::open(home.path().join("data/piecefall.db")).unwrap()
}

impl Player {
    /// Whether the window closes when it is asked to.
    fn closes(&mut self) -> bool {
        let closes = self.ask_to_close();
        self.settle();
        closes
    }

    /// Asks the window to close, in one frame that waits for no job, and tells whether it does.
    fn ask_to_close(&mut self) -> bool {
        self.viewport().events.push(egui::ViewportEvent::Close);
        self.window.step();
        self.viewport().events.clear();
        !self.commands().contains(&ViewportCommand::CancelClose)
    }

    /// Starts to save `slow.jpg`, whose bytes are those that are sent.
    fn start_slow_save(&mut self) -> Sender<Result<Vec<u8>, ExportError>> {
        let (sender, bytes) = channel();
        let make = Box::new(move |_: &str| bytes.recv().unwrap());
        let host = &mut self.window.state_mut().screens.host;
        host.export(Export {
            title: String::new(),
            name: "slow".into(),
            replaces: None,
            extensions: &["jpg"],
            make,
        });
        while !host.files.exports.is_writing() {
            std::thread::yield_now();
        }
        self.window.step();
        sender
    }
}

#[test]
fn quitting_asks_first_only_if_it_would_lose_moves() {
    let mut player = Player::launch("~/a.png");
    player.swap_tiles([0, 1]);
    assert!(player.closes());
    database(&player.home).pragma_update(None, "user_version", 99).unwrap();
    assert!(player.closes(), "every move is saved");
    player.swap_tiles([2, 3]);
    assert!(!player.closes() && player.sees("Some moves are not saved"));
    player.key(Key::Enter);
    player.settle();
    assert!(!player.sees("Quit anyway") && !player.closes());
    player.press("Quit anyway");
    assert!(player.closes());
}

#[test]
fn a_locked_database_keeps_no_window_away_and_its_games_and_settings_come_once_it_is_free() {
    let mut player = Player::launch("~/a.png");
    player.swap_tiles([0, 1]);
    player.key(Key::M);
    let name = player.jigsaw().name.to_owned();
    let before = player.app().settings.clone();
    assert!(player.flush() && before.preferences.muted);
    let Player { window, home, .. } = player;
    drop(window);
    let other_program = database(&home);
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();

    let mut player = Player::launch_in(home, "--game jigsaw");
    assert!(player.sees("Progress is not being saved") && player.jigsaw().name != name);
    player.key(Key::F9);
    drop(other_program);
    assert!(player.flush());
    player.settle();
    assert!(!player.sees("Progress is not being saved"));
    assert_eq!(
        (player.jigsaw().name, player.jigsaw().progress_so_far.moves),
        (name.as_str(), 1)
    );
    assert!(player.app().settings.preferences.muted && player.app().settings.window.panel_folded);
}

#[test]
fn the_flags_act_on_the_stored_settings_however_long_those_take() {
    let player = Player::launch("~/a.png --style pieces");
    assert!(player.flush());
    let Player { window, home, .. } = player;
    drop(window);
    // A rescue that another window is making holds the store up.
    let rescue = std::fs::File::create(home.path().join("data/piecefall-rescue.lock")).unwrap();
    rescue.lock().unwrap();
    let mut player = Player::open(home, "~/b.png --maxn 25");
    player.window.step();
    assert!(player.app().screens.is_starting);
    drop(rescue);
    player.settle();
    let design = player.jigsaw().design;
    assert_eq!(
        (design.style, design.grid.maxn()),
        (piecefall_rules::jigsaw::Style::Pieces, 25)
    );
    assert_eq!(player.relaunch("").app().settings.next_puzzle.tiles_maxn, 5);
}

#[test]
fn a_save_is_shown_and_a_quit_waits_until_its_file_is_there() {
    let mut player = Player::launch("~/a.png");
    let bytes = player.start_slow_save();
    assert!(player.sees("slow.jpg…"));
    assert!(!player.ask_to_close() && !player.ask_to_close() && player.sees("as soon as your file is saved"));
    bytes.send(Ok(b"whole".to_vec())).unwrap();
    player.step();
    assert!(player.commands().contains(&ViewportCommand::Close) && player.closes());
    assert_eq!(std::fs::read(player.home.path().join("slow.jpg")).unwrap(), b"whole");
}

#[test]
fn a_quit_that_waits_for_a_save_is_called_off_if_that_fails() {
    let mut player = Player::launch("~/a.png");
    let bytes = player.start_slow_save();
    assert!(!player.ask_to_close());
    bytes.send(Err(ExportError::Other("no room".into()))).unwrap();
    player.step();
    assert!(!player.commands().contains(&ViewportCommand::Close));
    assert!(player.sees("no room") && !player.sees("Quit anyway"));
}
