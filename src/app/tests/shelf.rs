//! Resuming, replaying and deleting stored puzzles, and opening photos from the gallery.

use super::*;

#[test]
fn continue_brings_back_the_puzzle_with_its_undo_history_though_the_photo_is_gone() {
    let mut player = Player::launch("~/a.png --maxn 4");
    player.swap_tiles([0, 5]);
    player.wait(1.0);
    let left = player.tiles().clone();
    std::fs::remove_file(player.home.path().join("a.png")).unwrap();
    player = player.relaunch("");
    player.press("Continue");
    assert!(*player.tiles() == left && player.jigsaw().elapsed >= Duration::from_millis(900));
    player.press("Undo");
    assert_eq!(player.tiles().order(), player.tiles().dealt());
    assert_eq!(
        player.relaunch("~/b.png").tiles().grid().cols,
        4,
        "the last size is remembered"
    );
}

#[test]
fn a_puzzle_with_progress_is_shelved_offered_again_and_deleted_only_after_asking() {
    let mut player = Player::launch("~/a.png");
    player.swap_tiles([0, 5]);
    let left = player.tiles().clone();
    for file in ["b.png", "a.png"] {
        player.drop_file(file);
        player.settle();
    }
    assert!(player.sees("unfinished puzzle") && player.tiles().moves_made() == 0);
    player.press("Resume");
    assert_eq!(*player.tiles(), left);
    player.press("Pieces");
    assert!(
        player.sees("unfinished puzzle"),
        "a change of style says where the last puzzle went"
    );
    for label in ["Shelf", "Delete", "Keep"] {
        player.press(label);
    }
    assert!(player.sees("a. 5×4 · 20 tiles"));
    player.press("Delete");
    player.press("Delete");
    assert!(!player.sees("a. 5×4 · 20 tiles"));
}

#[test]
fn a_finished_puzzle_leaves_a_record_and_can_be_played_again_from_the_shelf() {
    let mut player = Player::launch("~/a.png --maxn 3");
    player.press("Hint");
    player.solve_tiles();
    let moves = player.tiles().moves_made();
    player.press("Records");
    assert!(player.sees(&format!("{moves}  (hint)")));
    for label in ["Close", "Shelf", "Play again"] {
        player.press(label);
    }
    assert!(player.tiles().moves_made() == 0 && player.tiles().grid().count() == 6);
    player.press("Shelf");
    assert!(player.sees("Finished"));
}

#[test]
fn the_gallery_opens_a_photo_from_a_folder_of_thousands_and_forgets_a_recent_one() {
    let mut player = Player::launch("~/a.png");
    let folder = player.home.path().join("many");
    std::fs::create_dir(&folder).unwrap();
    for number in 0..5000 {
        std::fs::hard_link(
            player.home.path().join("b.png"),
            folder.join(format!("{number:04}.PNG")),
        )
        .unwrap();
    }
    player.window.set_size(vec2(800.0, 740.0));
    for label in ["Gallery", "Remove a from recent photos"] {
        player.press(label);
    }
    assert!(!player.sees("Recent"));
    player.drop_file("many");
    player.settle();
    assert!((4..40).contains(&player.window.query_all_by_label_contains("many").count()));
    player.press("many");
    assert_eq!(player.jigsaw().name, "many.PNG");
}

#[test]
fn a_store_that_cannot_be_written_says_so_and_the_game_goes_on() {
    let player = Player::launch("~/a.png");
    player.app().finish();
    rusqlite::Connection::open(player.home.path().join("data/piecefall.db"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let mut player = player.relaunch("~/b.png --maxn 2");
    player.solve_tiles();
    assert!(player.sees("saved by a newer Piecefall") && player.sees("Solved!"));
}

#[test]
fn with_no_file_dialog_open_photo_leads_to_the_folders() {
    let mut player = Player::launch("~/a.png");
    player.press("Open photo");
    assert!(player.sees("Add to albums") && player.window.query_by_label("b").is_some());
}
