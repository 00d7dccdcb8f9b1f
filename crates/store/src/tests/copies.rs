//! The copies that upgrades and rescues leave, and what deleting a puzzle leaves in them.

use std::fs;

use piecefall_files::file_name;
use piecefall_model::catalog::KeptCopy;

use super::frozen::{fixture, thawed};
use super::rescues::{overwrite, pages};
use super::*;

/// Starts as the app does, and gives the names of the files that are then in the folder.
fn start_and_tidy(folder: &Path) -> (Store, Vec<StoreReport>, Vec<String>) {
    let (store, reports) = start(folder);
    store.catalog().wait().unwrap();
    store.tidy();
    assert!(store.flush());
    let mut names: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|entry| file_name(&entry.unwrap().path()))
        .collect();
    names.sort();
    (store, reports.try_iter().collect(), names)
}

/// The puzzle in `4.db` whose photo is kept as a file, with some bytes of that file.
fn filed_puzzle(store: &Store, folder: &Path) -> (GameId, Vec<u8>) {
    let query = "SELECT photo, substr(file, -24, 12) FROM photo_files";
    let (photo, bytes): (String, _) = sql(folder).query_row(query, [], |row| row.try_into()).unwrap();
    (
        games(store)
            .iter()
            .find(|game| game.photo == Some(PhotoId(photo.clone())))
            .unwrap()
            .id,
        bytes,
    )
}

#[test]
fn an_upgrades_copy_goes_at_the_next_start_and_one_that_the_player_has_named_stays() {
    let folder = thawed("4.db");
    fs::write(folder.path().join("piecefall-format-4 mine.db"), "").unwrap();
    assert_eq!(
        start_and_tidy(folder.path()).2,
        ["piecefall-format-4 mine.db", "piecefall-format-4.db", "piecefall.db"]
    );
    assert_eq!(
        start_and_tidy(folder.path()).2,
        ["piecefall-format-4 mine.db", "piecefall.db"]
    );
}

#[test]
fn an_upgrades_copy_is_kept_and_shown_if_the_upgraded_file_loses_something() {
    let folder = thawed("4.db");
    drop(start_and_tidy(folder.path()));
    overwrite(folder.path(), &pages(folder.path(), "name = 'photo_files'"));
    for _ in 0..2 {
        let (store, _, names) = start_and_tidy(folder.path());
        assert_eq!((names.len(), store.catalog().wait().unwrap().kept_copies.len()), (3, 2));
    }
    start(folder.path()).0.delete_kept_copies().wait().unwrap().unwrap();
    assert_eq!(start_and_tidy(folder.path()).2, ["piecefall.db"]);
}

#[test]
fn a_damaged_file_from_an_earlier_version_stays_only_if_its_rescue_lost_something_and_is_told_of_once() {
    let folder = thawed("5.db");
    for (number, bad) in [(1, "sqlite_autoindex_results_1"), (2, "steps")] {
        let earlier = thawed("4.db");
        let damaged = overwrite(earlier.path(), &pages(earlier.path(), &format!("name = '{bad}'"))[..1]);
        fs::write(folder.path().join(format!("piecefall-damaged-{number}.db")), damaged).unwrap();
    }
    let (store, reports, names) = start_and_tidy(folder.path());
    assert_eq!(names, ["piecefall-damaged-2.db", "piecefall.db"]);
    let kept = KeptCopy {
        file: folder.path().join(&names[0]),
        bytes: fixture("4.db").metadata().unwrap().len(),
    };
    assert_eq!(reports, [StoreReport::KeptCopy(kept.file.clone())]);
    assert_eq!(
        (
            store.catalog().wait().unwrap().kept_copies,
            start_and_tidy(folder.path()).1
        ),
        (vec![kept], vec![])
    );
}

#[test]
fn an_upgrade_wipes_what_was_deleted_before_it() {
    let folder = thawed("4.db");
    let added_and_deleted = "INSERT INTO recent_photos VALUES ('/whereabouts, and more', '1');
        INSERT INTO recent_photos VALUES ('/b', '2'); DELETE FROM recent_photos WHERE opened_at = '1'";
    sql(folder.path()).execute_batch(added_and_deleted).unwrap();
    assert!(holds(folder.path(), b"abouts, and"));
    drop(start_and_tidy(folder.path()));
    assert!(!holds(folder.path(), b"abouts, and"));
}

#[test]
fn a_deleted_photo_goes_from_every_copy_and_a_kept_one_keeps_the_other_games() {
    let folder = thawed("4.db");
    let path = "INSERT INTO recent_photos SELECT '/whereabouts/' || title, '1' FROM games WHERE slot = 'jigsaw'";
    sql(folder.path()).execute_batch(&format!("{path} LIMIT 1")).unwrap();
    let kept = folder.path().join("piecefall-damaged-1.db");
    let mut damaged = fs::read(folder.path().join(files::DATABASE)).unwrap();
    damaged[..16].fill(0);
    fs::write(&kept, damaged).unwrap();
    let (store, _, names) = start_and_tidy(folder.path());
    let (game, bytes) = filed_puzzle(&store, folder.path());
    assert!(names.len() == 3 && holds(&kept, &bytes) && holds(&kept, b"whereabouts"));

    store.delete(game);
    assert!(store.flush() && !holds(folder.path(), &bytes) && !holds(folder.path(), b"whereabouts"));
    let other_folder = tempfile::tempdir().unwrap();
    fs::rename(kept, other_folder.path().join(files::DATABASE)).unwrap();
    let rescued = start(other_folder.path()).0;
    assert_every_game_opens(&rescued);
    assert_eq!(games(&rescued).len(), games(&store).len());
}

#[test]
fn an_upgrades_copy_is_kept_if_it_has_games_that_an_earlier_rescue_lost() {
    for (has_lost_games, files) in [(true, 3), (false, 2)] {
        let folder = thawed("4.db");
        drop(start_and_tidy(folder.path()));
        fs::write(folder.path().join("piecefall-damaged-1.db"), [0; 9000]).unwrap();
        if has_lost_games {
            sql(folder.path())
                .execute_batch("DELETE FROM games WHERE slot = 'jigsaw'")
                .unwrap();
        }
        assert_eq!(start_and_tidy(folder.path()).2.len(), files);
    }
}

#[test]
fn a_later_rescue_does_not_forget_which_copies_are_kept() {
    let folder = thawed("4.db");
    drop(start_and_tidy(folder.path()));
    for table in ["photo_files", "sqlite_schema"] {
        let bad = if table == "sqlite_schema" {
            vec![1]
        } else {
            pages(folder.path(), "name = 'photo_files'")
        };
        overwrite(folder.path(), &bad);
        assert!(
            start_and_tidy(folder.path())
                .2
                .contains(&"piecefall-format-4.db".into()),
            "{table}"
        );
    }
}

#[test]
fn a_deleted_photos_path_goes_from_the_place_that_its_row_was_moved_from() {
    let folder = thawed("5.db");
    let path = "/photos/lake.jpg";
    let page = pages(folder.path(), "name = 'recent_photos'")[0] as usize;
    let file = folder.path().join(files::DATABASE);
    let mut bytes = fs::read(&file).unwrap();
    bytes[(page - 1) * 4096 + 2000..][..path.len()].copy_from_slice(path.as_bytes());
    fs::write(&file, bytes).unwrap();
    let store = start(folder.path()).0;
    store.delete(
        games(&store)
            .iter()
            .find(|game| game.photo.as_ref() == Some(photo(200).id()))
            .unwrap()
            .id,
    );
    assert!(store.flush() && !holds(folder.path(), path.as_bytes()));
}

#[test]
fn a_path_from_before_format_5_goes_too_if_it_leads_to_a_copy_of_the_deleted_photo() {
    let folder = thawed("4.db");
    let pictures = tempfile::tempdir().unwrap();
    let file: Vec<u8> = sql(folder.path())
        .query_row("SELECT file FROM photo_files", [], |row| row.get(0))
        .unwrap();
    let copy = pictures.path().join("whereabouts.png");
    fs::write(&copy, file).unwrap();
    sql(folder.path())
        .execute("INSERT INTO recent_photos VALUES (?, '1')", [copy.to_str()])
        .unwrap();
    let store = start(folder.path()).0;
    store.delete(filed_puzzle(&store, folder.path()).0);
    assert!(store.flush() && !holds(folder.path(), b"whereabouts") && holds(folder.path(), b"/photos/lake.jpg"));
}
