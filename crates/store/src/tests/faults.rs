//! Saving when something is in the way: a locked, unwritable or newer database, a bad row, or a second window.

use std::fs;

use piecefall_model::settings::Preferences;

use super::*;

#[test]
fn games_played_while_the_folder_cannot_be_written_stay_on_the_shelf_and_are_saved_later() {
    let parent = tempfile::tempdir().unwrap();
    // A file in the folder's way stops even the superuser, whom permissions do not.
    let folder = parent.path().join("blocked");
    fs::write(&folder, "").unwrap();
    let (store, reports) = start(&folder);
    let shelved = played_puzzle(&store, 1).state();
    let _open = played_puzzle(&store, 2);
    assert!(!store.flush() && matches!(reports.try_recv(), Ok(StoreReport::Outage(_))));
    let waiting = games(&store).into_iter().find(|entry| !entry.is_open).unwrap();
    assert!(
        resume_puzzle(&store, WantedGame::Game(waiting.id))
            .unwrap()
            .journal
            .state()
            == shelved
    );
    fs::remove_file(&folder).unwrap();
    assert!(store.flush());
    assert_eq!(
        (reports.try_recv(), count(&folder, "games"), count(&folder, "photos")),
        (Ok(StoreReport::CaughtUp), 2, 2)
    );
    assert_eq!(
        StoreFault::from(std::io::Error::from(std::io::ErrorKind::ReadOnlyFilesystem)),
        StoreFault::Unwritable
    );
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
        assert!(resume_puzzle(&store, WantedGame::Game(bad)).is_none(), "{damage}");
        assert!(resume_puzzle(&store, WantedGame::Game(good)).is_some() && store.flush());
        assert_eq!(games(&store).len(), 2);
    }
}

#[test]
fn a_newer_database_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (open_before, _) = start(folder.path());
    assert!(open_before.flush());
    sql(folder.path())
        .execute_batch("PRAGMA user_version = 99; CREATE TABLE future (x)")
        .unwrap();
    let before = fs::read(folder.path().join(files::DATABASE)).unwrap();
    let (store, reports) = start(folder.path());
    for store in [&store, &open_before] {
        let _puzzle = played_puzzle(store, 0);
        assert!(!store.flush());
    }
    assert_eq!(reports.try_recv(), Ok(StoreReport::Outage(StoreFault::Newer.into())));
    assert_eq!(
        (
            fs::read(folder.path().join(files::DATABASE)).unwrap(),
            folder.path().read_dir().unwrap().count()
        ),
        (before, 1)
    );
}

#[test]
fn two_windows_that_play_one_game_each_keep_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let one = start(folder.path()).0;
    let other = start(folder.path()).0;
    let mut here = played_puzzle(&one, 0);
    assert!(one.flush());
    let mut there = latest_puzzle::<Tiles>(&other);
    swap(&mut here, [2, 3]);
    assert!(one.flush());
    there.touch();
    assert!(
        other.flush() && count(folder.path(), "games") == 1,
        "looking makes no copy"
    );
    for turn in 4..8 {
        swap(&mut there, [turn, 10]);
        swap(&mut here, [turn, 11]);
        assert!(other.flush() && one.flush());
    }
    let third = start(folder.path()).0;
    let stored: Vec<_> = games(&third)
        .iter()
        .map(|entry| {
            resume_puzzle(&third, WantedGame::Game(entry.id))
                .unwrap()
                .journal
                .state()
        })
        .collect();
    assert!(stored.len() == 2 && stored.contains(&here.state()) && stored.contains(&there.state()));
}

#[test]
fn a_game_that_another_window_deletes_comes_back_with_its_photo_at_the_next_move() {
    let folder = tempfile::tempdir().unwrap();
    let one = start(folder.path()).0;
    let other = start(folder.path()).0;
    let mut here = played_puzzle(&one, 0);
    assert!(one.flush());
    other.delete(games(&other)[0].id);
    assert!(other.flush() && count(folder.path(), "photos") == 0);
    swap(&mut here, [2, 3]);
    assert!(one.flush() && latest_puzzle::<Tiles>(&other).state() == here.state());
}

#[test]
fn opening_a_photo_again_mends_its_damaged_copy() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    drop(played_puzzle(&store, 0));
    assert!(store.flush());
    sql(folder.path())
        .execute_batch("UPDATE photo_bands SET png = x'00'")
        .unwrap();
    drop(played_puzzle(&store, 0));
    assert!(store.flush());
    assert_eq!(
        games(&store)
            .iter()
            .filter_map(|entry| resume_puzzle(&store, WantedGame::Game(entry.id)))
            .count(),
        2
    );
}

#[test]
fn a_locked_database_is_reported_and_caught_up_with_once_it_is_free() {
    let folder = tempfile::tempdir().unwrap();
    let first = start(folder.path()).0;
    drop(played_puzzle(&first, 0));
    assert!(first.flush());
    let other_program = sql(folder.path());
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let (store, reports) = start(folder.path());
    assert!(!store.settings().wait().unwrap().is_complete);
    let resumed = store.resume(WantedGame::LatestIn(jigsaw::SLOT.into()), &Progress::default());
    assert_eq!(
        (resumed.err(), reports.try_recv()),
        (
            Some(CannotResume::Unavailable),
            Ok(StoreReport::Outage(StoreFault::Locked.into()))
        )
    );
    let _meanwhile = played_puzzle(&store, 1);
    drop(other_program);
    assert_eq!(
        (reports.recv(), count(folder.path(), "games")),
        (Ok(StoreReport::CaughtUp), 2)
    );
}

#[test]
fn the_stores_thread_outlives_a_panic_and_tells_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let jobs = Jobs::new(|| ());
    let (store, reports) = Store::start(folder.path().to_owned(), jobs.clone());
    let mut puzzle = played_puzzle(&store, 0);
    store.tell(|_| panic!("a bug"));
    swap(&mut puzzle, [2, 3]);
    assert!(store.flush() && jobs.take_crash());
    assert_eq!(
        reports.try_iter().collect::<Vec<_>>(),
        [StoreReport::Outage(StoreFault::Crashed.into()), StoreReport::CaughtUp]
    );
    assert!(latest_puzzle::<Tiles>(&start(folder.path()).0).state() == puzzle.state());
}

#[test]
fn a_lock_that_only_stops_writing_hides_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    drop(played_puzzle(&store, 0));
    assert!(store.flush());
    let other_program = sql(folder.path());
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(!store.flush());
    let catalog = store.catalog().wait().unwrap();
    assert!(catalog.is_complete && catalog.shelf.unfinished.len() == 1);
    assert_every_game_opens(&store);
}

#[test]
fn a_lower_score_never_replaces_a_deals_best() {
    let folder = tempfile::tempdir().unwrap();
    for score in [300, 5000, 3100] {
        let store = start(folder.path()).0;
        let effort = records::GameEffort {
            moves: 9,
            elapsed: Duration::ZERO,
            help: piecefall_rules::rounds::HelpTaken::default(),
        };
        store.record(&GameResult::of_deal(Mode::Endless, 1, score, effort));
        assert!(store.flush());
    }
    assert_eq!(
        start(folder.path())
            .0
            .catalog()
            .wait()
            .unwrap()
            .records
            .best_score(&Mode::Endless),
        Some(5000)
    );
}

#[test]
fn two_windows_that_draw_on_one_level_each_keep_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let (one, _) = start(folder.path());
    let (other, reports) = start(folder.path());
    let proven = piecefall_rules::match3::draft::LevelDraft::parse(&level_text(campaign::QUEST[0])).unwrap();
    let key = LevelKey::for_new_draft();
    let original = proven.unproven();
    let titled = |title: &str| {
        let mut draft = original.clone();
        draft.captions.title = title.into();
        OwnLevel::drawn(key.clone(), draft)
    };
    let titles = || {
        let levels = start(folder.path()).0.catalog().wait().unwrap().own_levels;
        levels
            .into_iter()
            .map(|level| level.draft.captions.title)
            .collect::<std::collections::BTreeSet<_>>()
    };
    let here = EditorVisit::new(None);
    let there = EditorVisit::new(Some(original.text()));
    one.change_level(here.clone(), OwnLevel::drawn(key.clone(), original.clone()));
    one.change_level(here.clone(), titled("here"));
    assert!(one.flush());
    other.change_level(there.clone(), OwnLevel::drawn(key.clone(), proven));
    assert!(
        other.flush() && titles() == ["here".into()].into(),
        "a winning line makes no copy"
    );
    for turn in 1..=3 {
        other.change_level(there.clone(), titled(&format!("there {turn}")));
        one.change_level(here.clone(), titled(&format!("here {turn}")));
        assert!(other.flush() && one.flush());
    }
    assert_eq!(titles(), ["here 3".into(), "there 3".into()].into());
    assert!(
        matches!(&reports.try_iter().collect::<Vec<_>>()[..], [StoreReport::LevelCopied(copy)] if copy.visit == there)
    );
}

#[test]
fn two_windows_that_change_the_albums_do_not_undo_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let one = start(folder.path()).0;
    let other = start(folder.path()).0;
    let with = |albums: &[&str]| Settings {
        preferences: Preferences {
            albums: albums.iter().map(PathBuf::from).collect(),
            ..Preferences::default()
        },
        ..Settings::default()
    };
    one.save_settings(&with(&[]), &with(&["/old", "/kept"]));
    one.save_settings(&with(&["/old", "/kept"]), &with(&["/kept", "/here"]));
    assert!(one.flush());
    other.save_settings(&with(&["/old", "/kept"]), &with(&["/old", "/kept", "/there"]));
    assert!(other.flush());
    assert_eq!(
        one.settings().wait().unwrap().found,
        with(&["/kept", "/here", "/there"])
    );
}

#[test]
fn nonsense_beside_a_games_steps_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let position = played_puzzle(&store, 0).game().clone();
    assert!(store.flush());
    let stored = |millis: &str, camera: &str| {
        format!(r#"{{"rounds":[{{"millis":{millis},"hint":true}}],"view":{{"camera":{camera},"preview":true}}}}"#)
    };
    let camera = Some([0.0, 0.0, 1.0, 1.0]);
    for (state, expected) in [
        (stored("7000", "[0,0,null,1]"), (7, true, None, true)),
        (stored("7000", "[0,0,1e99,1]"), (7, true, None, true)),
        (stored("7000", "[0,0,1e999,1]"), (7, true, None, true)),
        (stored("-7000", "[0,0,1,1]"), (0, true, camera, true)),
        (stored("18446744073709551615", "[0,0,1,1]"), (0, true, camera, true)),
        (
            r#"{"rounds":[null],"view":{"preview":true}}"#.into(),
            (0, false, None, true),
        ),
        (
            r#"{"rounds":[{"millis":7000}],"view":3}"#.into(),
            (7, false, None, false),
        ),
        ("no JSON".into(), (0, false, None, false)),
    ] {
        sql(folder.path())
            .execute("UPDATE games SET state = ?, millis = -1, progress = 1e99", [&state])
            .unwrap();
        let puzzle = latest_puzzle::<Tiles>(&store);
        let round = puzzle.round();
        let view = puzzle.view();
        assert_eq!(
            (round.elapsed.as_secs(), round.help.hint, view.camera, view.preview),
            expected,
            "{state}"
        );
        assert_eq!(*puzzle.game(), position);
    }
}
