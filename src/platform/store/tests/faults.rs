use std::fs;

use super::*;

fn played_puzzle(store: &Store, shade: u8) -> Journal<Tiles> {
    let mut puzzle = puzzle::<Tiles>(store, &photo(shade));
    swap(&mut puzzle, [0, 1]);
    puzzle
}

#[test]
fn a_full_disk_is_reported_and_caught_up_with() {
    let folder = tempfile::tempdir().unwrap();
    let (store, reports) = start(folder.path());
    store.tell(|vault| vault.limit_pages(1));
    let mut dice = Dice::new(1);
    let noise = Photo::new(RgbImage::from_fn(120, 90, |_, _| Rgb([0; 3].map(|_| dice.below(256) as u8))));
    let mut puzzle = puzzle::<Tiles>(&store, &noise);
    swap(&mut puzzle, [0, 1]);
    store.flush();
    assert_eq!(reports.try_recv(), Ok(Report::NotSaving(Fault::DiskFull)));
    swap(&mut puzzle, [2, 3]);
    assert_eq!(reports.recv(), Ok(Report::CaughtUp), "it tries again by itself");
    assert!(store.flush() && latest_puzzle::<Tiles>(&start(folder.path()).0).state() == puzzle.state());
}

#[test]
fn games_played_while_the_folder_cannot_be_written_stay_on_the_shelf_and_are_saved_later() {
    let parent = tempfile::tempdir().unwrap();
    // A file in the folder's way stops even the superuser, whom permissions do not.
    let folder = parent.path().join("blocked");
    fs::write(&folder, "").unwrap();
    let (store, reports) = start(&folder);
    let shelved = played_puzzle(&store, 1).state();
    let _open = played_puzzle(&store, 2);
    assert!(!store.flush() && matches!(reports.try_recv(), Ok(Report::NotSaving(_))));
    let waiting = games(&store).into_iter().find(|entry| !entry.is_open).unwrap();
    assert!(resume_puzzle(&store, Wanted::Game(waiting.id)).unwrap().journal.state() == shelved);
    fs::remove_file(&folder).unwrap();
    assert!(store.flush());
    assert_eq!((reports.try_recv(), count(&folder, "games"), count(&folder, "photos")), (Ok(Report::CaughtUp), 2, 2));
    assert_eq!(Fault::from(std::io::Error::from(std::io::ErrorKind::ReadOnlyFilesystem)), Fault::ReadOnly);
}

#[test]
fn a_damaged_database_is_set_aside_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let rubbish = b"This was a database once. ".repeat(400);
    fs::write(folder.path().join(database::FILE_NAME), &rubbish).unwrap();
    let (store, reports) = start(folder.path());
    let puzzle = played_puzzle(&store, 0);
    assert!(store.flush());
    let Ok(Report::SetAside(aside)) = reports.try_recv() else { panic!("no report") };
    assert_eq!(fs::read(aside).unwrap(), rubbish);
    assert!(latest_puzzle::<Tiles>(&start(folder.path()).0).state() == puzzle.state());
}

#[test]
fn the_games_in_a_partly_damaged_database_are_salvaged() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let puzzle = played_puzzle(&store, 0);
    assert!(store.flush());
    let page: i64 = sql(folder.path())
        .query_row("SELECT rootpage FROM sqlite_schema WHERE name = 'results'", [], |row| row.get(0))
        .unwrap();
    let file = folder.path().join(database::FILE_NAME);
    let mut bytes = fs::read(&file).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xaa);
    fs::write(&file, bytes).unwrap();
    let (store, reports) = start(folder.path());
    assert!(
        store.catalog().wait().unwrap().shelf.unfinished.len() == 1
            && matches!(reports.try_recv(), Ok(Report::SetAside(_)))
    );
    assert!(latest_puzzle::<Tiles>(&store).state() == puzzle.state());
}

#[test]
fn one_invalid_game_takes_no_other_along() {
    for damage in [
        r#"UPDATE steps SET step = '{"move":{"swap":[0,999]}}' WHERE number = 1 AND game = :game"#,
        "UPDATE steps SET step = 'not JSON' WHERE game = :game",
        "DELETE FROM steps WHERE number = 1 AND game = :game",
        "UPDATE games SET setup = replace(setup, '5', '0') WHERE id = :game",
        "UPDATE photo_bands SET png = x'00' WHERE photo = (SELECT photo FROM games WHERE id = :game)",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let store = start(folder.path()).0;
        drop([1, 2].map(|shade| played_puzzle(&store, shade)));
        assert!(store.flush());
        let [bad, good] = [0, 1].map(|index| games(&store)[index].id);
        sql(folder.path()).execute(damage, [bad.0]).unwrap();
        assert!(resume_puzzle(&store, Wanted::Game(bad)).is_none(), "{damage}");
        assert!(resume_puzzle(&store, Wanted::Game(good)).is_some() && store.flush());
        assert_eq!(games(&store).len(), 2);
    }
}

#[test]
fn a_newer_database_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (open_before, _) = start(folder.path());
    assert!(open_before.flush());
    sql(folder.path()).execute_batch("PRAGMA user_version = 99; CREATE TABLE future (x)").unwrap();
    let before = fs::read(folder.path().join(database::FILE_NAME)).unwrap();
    let (store, reports) = start(folder.path());
    for store in [&store, &open_before] {
        let _puzzle = played_puzzle(store, 0);
        assert!(!store.flush());
    }
    assert_eq!(reports.try_recv(), Ok(Report::NotSaving(Fault::Newer)));
    assert_eq!(
        (fs::read(folder.path().join(database::FILE_NAME)).unwrap(), folder.path().read_dir().unwrap().count()),
        (before, 1)
    );
}

#[test]
fn two_windows_that_play_one_game_each_keep_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let (one, other) = (start(folder.path()).0, start(folder.path()).0);
    let mut here = played_puzzle(&one, 0);
    assert!(one.flush());
    let mut there = latest_puzzle::<Tiles>(&other);
    swap(&mut here, [2, 3]);
    assert!(one.flush());
    there.touch();
    assert!(other.flush() && count(folder.path(), "games") == 1, "looking makes no copy");
    for turn in 4..8 {
        swap(&mut there, [turn, 10]);
        swap(&mut here, [turn, 11]);
        assert!(other.flush() && one.flush());
    }
    let third = start(folder.path()).0;
    let stored: Vec<_> = games(&third)
        .iter()
        .map(|entry| resume_puzzle(&third, Wanted::Game(entry.id)).unwrap().journal.state())
        .collect();
    assert!(stored.len() == 2 && stored.contains(&here.state()) && stored.contains(&there.state()));
}

#[test]
fn a_game_that_another_window_deletes_comes_back_with_its_photo_at_the_next_move() {
    let folder = tempfile::tempdir().unwrap();
    let (one, other) = (start(folder.path()).0, start(folder.path()).0);
    let mut here = played_puzzle(&one, 0);
    assert!(one.flush());
    other.delete(games(&other)[0].id);
    assert!(other.flush() && count(folder.path(), "photos") == 0);
    swap(&mut here, [2, 3]);
    assert!(one.flush() && latest_puzzle::<Tiles>(&other).state() == here.state());
}

#[test]
fn a_bad_page_in_one_photo_or_a_lost_tail_costs_no_other_game() {
    for is_truncated in [false, true] {
        let (folder, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(1));
        let store = start(folder.path()).0;
        for _ in 0..3 {
            let noise = Photo::new(RgbImage::from_fn(120, 90, |_, _| Rgb([0; 3].map(|_| dice.below(256) as u8))));
            swap(&mut puzzle::<Tiles>(&store, &noise), [0, 1]);
            assert!(store.flush());
        }
        let file = folder.path().join(database::FILE_NAME);
        let mut bytes = fs::read(&file).unwrap();
        let in_a_band = "SELECT min(pageno) FROM dbstat WHERE name = 'photo_bands' AND pagetype = 'overflow'";
        let page: u32 = sql(folder.path()).query_row(in_a_band, [], |row| row.get(0)).unwrap();
        if is_truncated {
            bytes.truncate(bytes.len() - 4096);
        } else {
            bytes[page as usize * 4096..][..4096].fill(0);
        }
        fs::write(&file, bytes).unwrap();
        let (store, reports) = start(folder.path());
        let readable =
            games(&store).iter().rev().filter(|entry| resume_puzzle(&store, Wanted::Game(entry.id)).is_some()).count();
        assert!(readable == 2 && matches!(reports.try_recv(), Ok(Report::SetAside(_))), "{readable} are readable");
    }
}

#[test]
fn the_open_game_is_written_whole_after_damage() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let mut puzzle = played_puzzle(&store, 0);
    assert!(store.flush());
    sql(folder.path()).execute_batch("DROP TABLE steps; DELETE FROM photo_bands").unwrap();
    swap(&mut puzzle, [2, 3]);
    assert!(store.flush() && latest_puzzle::<Tiles>(&start(folder.path()).0).state() == puzzle.state());
    assert_eq!(count(folder.path(), "games"), 1);
}

#[test]
fn opening_a_photo_again_mends_its_damaged_copy() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    drop(played_puzzle(&store, 0));
    assert!(store.flush());
    sql(folder.path()).execute_batch("UPDATE photo_bands SET png = x'00'").unwrap();
    drop(played_puzzle(&store, 0));
    assert!(store.flush());
    assert_eq!(games(&store).iter().filter_map(|entry| resume_puzzle(&store, Wanted::Game(entry.id))).count(), 2);
}
