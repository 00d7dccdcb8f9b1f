//! What is left in the data folder once a photo's last puzzle is deleted.

use std::fs;
use std::path::Path;

use super::dated_photo::write_photo;
use super::*;
use crate::ui::pages::frame::request::ShelfRequest;

/// Whether any file in or under this folder has these bytes.
fn holds(path: &Path, bytes: &[u8]) -> bool {
    match path.read_dir() {
        Ok(mut entries) => entries.any(|entry| holds(&entry.unwrap().path(), bytes)),
        Err(_) => memchr::memmem::find(&fs::read(path).unwrap(), bytes).is_some(),
    }
}

impl Player {
    fn data_holds(&self, bytes: impl AsRef<[u8]>) -> bool {
        assert!(self.flush());
        holds(&self.home.path().join("data"), bytes.as_ref())
    }

    fn delete_first_on_shelf(&mut self) {
        self.window.state_mut().open_page("shelf");
        self.settle();
        let shelf = &self.catalog().shelf;
        let game = shelf.unfinished.iter().chain(&shelf.finished).next().unwrap().id;
        self.window.state_mut().requests.push(ShelfRequest::Delete(game).into());
        self.settle();
    }
}

#[test]
fn a_photos_bytes_path_and_name_go_with_its_last_puzzle_and_its_record_stays() {
    let player = Player::launch("");
    let file = player.home.path().join("private/whereabouts.jpg");
    write_photo(&file, Some("1987:06:05"));
    let bytes = fs::read(&file).unwrap();
    let traces = [
        &b"1987:06:05"[..],
        &bytes[bytes.len() / 2..][..24],
        b"private",
        b"whereabouts",
    ];
    let mut player = player.relaunch("~/private/whereabouts.jpg");
    player.solve_tiles();
    let mut player = player.relaunch("~/private/whereabouts.jpg");
    player.swap_tiles([0, 1]);
    let mut player = player.relaunch("~/a.png");

    player.delete_first_on_shelf();
    assert!(
        traces.iter().all(|trace| player.data_holds(trace)),
        "it has another puzzle"
    );
    player.delete_first_on_shelf();
    assert_eq!(traces.map(|trace| player.data_holds(trace)), [false; 4]);
    assert_eq!(player.catalog().recent_photos, [player.home.path().join("a.png")]);
    player.window.state_mut().open_page("records");
    player.settle();
    assert!(player.sees("A deleted picture"));
}

#[test]
fn an_album_lists_a_deleted_puzzles_photo_only_while_its_file_is_there() {
    for is_removed in [false, true] {
        let mut player = Player::launch("");
        let album = player.home.path().join("album");
        for name in ["whereabouts.jpg", "other.jpg"] {
            write_photo(&album.join(name), None);
        }
        player.window.state_mut().add_album(album.clone());
        player.settle();
        let mut player = player.relaunch("~/album/whereabouts.jpg");
        player.swap_tiles([0, 1]);
        if is_removed {
            fs::remove_file(album.join("whereabouts.jpg")).unwrap();
        }
        player.delete_first_on_shelf();
        assert_eq!(
            holds(&player.home.path().join("data/albums"), b"whereabouts"),
            !is_removed
        );
    }
}

#[test]
fn a_kept_damaged_file_is_told_of_and_shown_in_settings_where_it_can_be_deleted() {
    let player = Player::launch("");
    assert!(player.flush());
    let kept = player.home.path().join("data/piecefall-damaged-1.db");
    fs::write(&kept, vec![7; 25_000]).unwrap();
    let mut player = player.relaunch("");
    assert!(player.flush());
    player.settle();
    assert!(player.sees("You can delete it in Settings"));
    for label in ["Settings", "Delete", "Keep", "Delete"] {
        player.press(label);
    }
    assert!(player.sees("(25 kB)") && kept.exists());
    player.press("Delete");
    assert!(!player.sees("25 kB") && !kept.exists());
}
