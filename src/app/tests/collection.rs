//! Which puzzles the shelf keeps, finding them there, and the start screen's buttons that lead back to a game.

use egui_kittest::kittest::NodeT;

use super::*;

impl Player {
    fn rename(&mut self, name: &str) {
        self.press("Rename");
        self.type_over(name);
        self.key(Key::Enter);
        self.settle();
    }

    /// The titles on the shelf, as its page shows them.
    fn shelved(&mut self) -> Vec<String> {
        let cards = self.window.query_all_by_label_contains(" tiles. ");
        cards
            .filter_map(|card| Some(card.accesskit_node().label()?.split_once(". ")?.0.to_owned()))
            .collect()
    }
}

#[test]
fn a_cropped_or_named_puzzle_is_kept_once_and_one_merely_opened_is_not() {
    let mut player = Player::launch("~/a.png");
    player.press("Options");
    player.press("Crop and turn");
    player.key_with(Modifiers::SHIFT, Key::ArrowLeft);
    player.press("Cut the puzzle");
    player.toggle_option("Fuse");
    assert!(
        !player.sees("Resume"),
        "the puzzle that was cut again is no other to go back to"
    );
    let mut player = player.relaunch("~/b.png");
    player.rename("Bay");
    assert_eq!(player.app().title, "Bay – Piecefall");
    let mut player = player.relaunch("~/a.png").relaunch("~/b.png");
    player.press("Shelf");
    let titles: Vec<_> = player
        .catalog()
        .shelf
        .unfinished
        .iter()
        .map(|entry| &entry.title)
        .collect();
    assert_eq!(titles, ["Bay", "a.png"]);
}

#[test]
fn the_shelf_is_renamed_sorted_and_searched() {
    let mut player = Player::launch("~/a.png --maxn 6");
    player.swap_tiles([0, 1]);
    let mut player = player.relaunch("~/b.png --maxn 3");
    player.swap_tiles([0, 1]);
    player.press("Shelf");
    assert_eq!(player.shelved(), ["b", "a"]);
    player.rename("Zoo'; --");
    assert_eq!(player.shelved(), ["b", "Zoo'; --"], "a new name is no new move");
    for label in ["Order", "Largest first"] {
        player.press(label);
    }
    assert_eq!(player.shelved(), ["Zoo'; --", "b"]);
    player.type_in("Search", "TILES zoo");
    assert_eq!(player.shelved(), ["Zoo'; --"]);
}

#[test]
fn continue_says_what_it_continues_and_the_other_buttons_lead_into_their_games() {
    let mut player = Player::launch("~/a.png");
    player.swap_tiles([0, 1]);
    let mut player = player.relaunch("");
    assert!(player.sees("a. ") && player.sees("Stars: 0 of") && player.app().title == "Piecefall");
    player.press("Today’s level");
    assert_eq!(player.app().title, "15 June 2026 – Piecefall");
    let mut player = player.relaunch("");
    assert!(player.sees("15 June 2026. Score 0"));
    player.press("Quest");
    assert!(player.sees("Level 1 of"));
}

#[test]
fn continue_passes_over_a_puzzle_that_was_merely_opened() {
    let mut player = Player::launch("~/a.png");
    player.swap_tiles([0, 1]);
    let mut player = player.relaunch("~/b.png").relaunch("");
    player.press("Continue");
    assert_eq!(
        (player.jigsaw().name, player.jigsaw().progress_so_far.moves),
        ("a.png", 1)
    );
}

#[test]
fn continue_prefers_an_unfinished_puzzle_to_a_solved_one() {
    let mut player = Player::launch("~/a.png");
    player.swap_tiles([0, 1]);
    let mut player = player.relaunch("~/b.png --maxn 2");
    player.solve_tiles();
    let mut player = player.relaunch("");
    player.press("Continue");
    assert_eq!((player.jigsaw().name, player.tiles().moves_made()), ("a.png", 1));
}
