//! Rescuing databases that are damaged in many ways, and rescues that are cut short.

use std::fs;

use super::*;

const PAGE: usize = 4096;
const GAMES: usize = 60;

/// Waits until the store's thread has ended, as Windows renames no file that is open.
fn close(store: Store, reports: &Receiver<StoreReport>) {
    assert!(store.flush());
    drop(store);
    while reports.recv().is_ok() {}
}

/// A data folder with played puzzles, each with its own photo, and as many results.
fn library() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut dice = Dice::new(1);
    let (store, reports) = start(folder.path());
    for seed in 0..GAMES as u64 {
        drop(noisy_puzzle(&store, 70, &mut dice));
        let effort = records::GameEffort {
            moves: 30,
            elapsed: Duration::ZERO,
            help: piecefall_rules::rounds::HelpTaken::default(),
        };
        store.record(&GameResult::of_deal(Mode::ThirtyMoves, seed, 100, effort));
    }
    close(store, &reports);
    folder
}

fn copy_of(original: &Path) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(original.join(files::DATABASE), folder.path().join(files::DATABASE)).unwrap();
    folder
}

/// The pages that a condition on `dbstat` picks, in the order of their rows.
pub(super) fn pages(folder: &Path, condition: &str) -> Vec<u32> {
    let database = sql(folder);
    let mut select = database
        .prepare(&format!("SELECT pageno FROM dbstat WHERE {condition} ORDER BY path"))
        .unwrap();
    select
        .query_map([], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

fn change_file(folder: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(folder.join(files::DATABASE)).unwrap();
    change(&mut bytes);
    fs::write(folder.join(files::DATABASE), &bytes).unwrap();
    bytes
}

pub(super) fn overwrite(folder: &Path, pages: &[u32]) -> Vec<u8> {
    change_file(folder, |bytes| {
        for &page in pages {
            bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0xaa);
        }
    })
}

/// Does damage that the first look at the catalog meets, and that costs no game.
fn overwrite_recent_photos(folder: &Path) -> Vec<u8> {
    overwrite(folder, &pages(folder, "name = 'recent_photos'"))
}

/// Starts as the app does, opens every game, and gives how many opened, with what was reported.
fn open_all(folder: &Path) -> (usize, Vec<StoreReport>) {
    let (store, reports) = start(folder);
    store.catalog().wait().unwrap();
    let opened = games(&store).iter().filter(|game| opens(&store, game)).count();
    (opened, reports.try_iter().collect())
}

fn tally(reports: &[StoreReport]) -> SalvageCounts {
    let [StoreReport::Rescuing, StoreReport::Rescued(Some(rescued))] = reports else {
        panic!("{reports:?}")
    };
    rescued.counts
}

#[test]
fn a_file_that_is_no_database_is_set_aside_untouched_and_nothing_is_said_to_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    let rubbish = b"This was a database once. ".repeat(400);
    fs::write(folder.path().join(files::DATABASE), &rubbish).unwrap();
    let (store, reports) = start(folder.path());
    let puzzle = played_puzzle(&store, 0);
    assert!(store.flush());
    let Some(StoreReport::Rescued(Some(rescued))) = reports.try_iter().last() else {
        panic!("no report")
    };
    assert_eq!(
        (
            fs::read(rescued.set_aside.unwrap()).unwrap(),
            rescued.counts.whole_games
        ),
        (rubbish, 0)
    );
    assert!(latest_puzzle::<Tiles>(&start(folder.path()).0).state() == puzzle.state());
}

#[test]
fn a_rescue_says_what_it_really_kept() {
    let damages: [fn(&Path); 5] = [
        |folder| drop(overwrite_recent_photos(folder)),
        |folder| {
            drop(overwrite(
                folder,
                &pages(folder, "name = 'photo_bands' AND pagetype = 'overflow'")[..1],
            ));
        },
        |folder| drop(change_file(folder, |bytes| bytes.truncate(bytes.len() - 3 * PAGE))),
        |folder| {
            drop(overwrite(
                folder,
                &pages(folder, "name = 'steps' AND pagetype = 'leaf'")[1..2],
            ));
        },
        |folder| {
            drop(overwrite(
                folder,
                &pages(folder, "name = 'results' AND pagetype = 'leaf'")[1..2],
            ));
        },
    ];
    let sound = library();
    for (number, damage) in damages.into_iter().enumerate() {
        let folder = copy_of(sound.path());
        damage(folder.path());
        let (opened, reports) = open_all(folder.path());
        let tally = tally(&reports);
        assert_eq!(tally.whole_games + tally.shortened_games, opened, "damage {number}");
        assert_eq!(tally.results as i64, count(folder.path(), "results"), "damage {number}");
        assert!(
            opened > 0 && opened + tally.lost_games <= GAMES,
            "damage {number}: {tally:?}"
        );
        if number < 2 {
            assert_eq!(
                (opened, tally.games_without_photo, tally.results),
                (GAMES - number, number, GAMES)
            );
        }
    }
}

#[test]
fn zeros_over_the_header_or_the_top_of_any_table_cost_nothing_and_leave_no_copy() {
    let sound = library();
    let tops = pages(
        sound.path(),
        "path = '/' AND pagetype = 'internal' AND name != 'sqlite_schema'",
    );
    assert!(tops.len() >= 5);
    let tops = tops
        .into_iter()
        .map(|page| (page as usize - 1) * PAGE..page as usize * PAGE);
    for zeros in [0..16, 0..PAGE].into_iter().chain(tops) {
        let folder = copy_of(sound.path());
        change_file(folder.path(), |bytes| bytes[zeros.clone()].fill(0));
        let tally = rescue::run(folder.path()).unwrap().unwrap().counts;
        assert_eq!(
            tally,
            SalvageCounts {
                whole_games: GAMES,
                results: GAMES,
                ..SalvageCounts::default()
            },
            "{zeros:?}"
        );
        assert_eq!(
            (open_all(folder.path()).0, folder.path().read_dir().unwrap().count()),
            (GAMES, 1),
            "{zeros:?}"
        );
    }
}

#[test]
fn every_released_format_is_rescued_whole_without_its_first_page() {
    for version in [1, 4, 5] {
        let folder = frozen::thawed(&format!("{version}.db"));
        change_file(folder.path(), |bytes| bytes[..PAGE].fill(0));
        assert!(tally(&open_all(folder.path()).1).has_lost_nothing());
        assert_eq!(
            frozen::describe(folder.path()),
            frozen::description(&format!("{version}.txt"))
        );
    }
}

/// The rows of all that the player has, but for the photos' own bytes.
fn work(folder: &Path) -> Vec<Vec<rusqlite::types::Value>> {
    let database = sql(folder);
    let mut rows = Vec::new();
    for table in ["games", "steps", "results", "levels"] {
        let mut select = database
            .prepare(&format!("SELECT * FROM {table} ORDER BY 1, 2"))
            .unwrap();
        let columns = select.column_count();
        let found = select
            .query_map([], |row| (0..columns).map(|column| row.get(column)).collect())
            .unwrap();
        rows.extend(found.map(Result::unwrap));
    }
    rows
}

#[test]
fn no_single_bad_page_costs_a_move_a_result_or_a_level() {
    let sound = frozen::thawed("5.db");
    let before = work(sound.path());
    let games = count(sound.path(), "games") as usize;
    let of_photos = pages(
        sound.path(),
        "name IN ('photo_files', 'photo_bands') AND pagetype != 'internal'",
    );
    let of_choices = pages(sound.path(), "name IN ('settings', 'recent_photos', 'pictures')");
    let page_count = fs::metadata(sound.path().join(files::DATABASE)).unwrap().len() as usize / PAGE;
    let mut rescues = 0;
    for (page, filling) in (1..=page_count).flat_map(|page| [(page, 0), (page, 0xaa)]) {
        let folder = copy_of(sound.path());
        change_file(folder.path(), |bytes| bytes[(page - 1) * PAGE..][..PAGE].fill(filling));
        let rescued = rescue::run(folder.path()).unwrap();
        assert!(work(folder.path()) == before, "page {page}");
        // A photo whose last page is zeros does not make a file damaged.
        let Some(Rescued {
            counts: tally,
            set_aside,
        }) = rescued
        else {
            continue;
        };
        rescues += 1;
        assert_eq!(tally.whole_games + tally.games_without_photo, games, "page {page}");
        assert_eq!(
            tally.games_without_photo > 0,
            of_photos.contains(&(page as u32)),
            "page {page}"
        );
        let may_lose = of_photos.contains(&(page as u32)) || of_choices.contains(&(page as u32));
        assert!(may_lose || set_aside.is_none(), "page {page}: {tally:?}");
    }
    assert!(rescues >= 2 * page_count - of_photos.len());
}

/// Changes every copy of this text in the main tables, and none in their spares.
fn garble(folder: &Path, text: &str, change: fn(&mut [u8])) {
    let primaries = pages(folder, "name IN ('games', 'steps', 'results', 'levels')");
    change_file(folder, |bytes| {
        for &page in &primaries {
            let page = &mut bytes[(page as usize - 1) * PAGE..][..PAGE];
            while let Some(at) = memchr::memmem::find(page, text.as_bytes()) {
                change(&mut page[at..]);
            }
        }
    });
}

#[test]
fn a_file_is_kept_if_a_row_and_its_spare_differ_and_both_make_sense() {
    let folder = frozen::thawed("5.db");
    garble(folder.path(), "lake.jpg", |text| text[0] = b'c');
    assert!(rescue::run(folder.path()).unwrap().unwrap().set_aside.is_some());
}

#[test]
fn a_version_that_cannot_be_is_damage_and_a_damaged_file_of_a_newer_one_is_kept() {
    let folder = frozen::thawed("5.db");
    change_file(folder.path(), |bytes| bytes[56..100].fill(0x55));
    assert!(tally(&open_all(folder.path()).1).has_lost_nothing());
    let newer = change_file(folder.path(), |bytes| {
        bytes[..16].fill(0);
        bytes[63] += 1;
    });
    assert!(fs::read(rescue::run(folder.path()).unwrap().unwrap().set_aside.unwrap()).unwrap() == newer);
}

#[test]
fn changed_bytes_that_sqlite_does_not_notice_are_mended_from_the_spare() {
    let sound = frozen::thawed("5.db");
    let changes: [fn(&mut [u8]); 2] = [|text| text[..3].fill(0), |text| text[1] ^= 1];
    for (text, change) in [
        r#""move":{"swap""#,
        r#""origin":"drawn""#,
        r#""pieces":false"#,
        r#""board":{"match3""#,
    ]
    .into_iter()
    .flat_map(|text| changes.map(|change| (text, change)))
    {
        let folder = copy_of(sound.path());
        garble(folder.path(), text, change);
        let (store, reports) = start(folder.path());
        store.tidy();
        assert!(store.flush());
        assert!(
            tally(&reports.try_iter().collect::<Vec<_>>()).has_lost_nothing(),
            "{text}"
        );
        assert!(work(folder.path()) == work(sound.path()), "{text}");
    }
}

#[test]
fn a_game_whose_row_and_spare_are_both_gone_is_counted_as_lost_and_its_file_is_kept() {
    let folder = library();
    let bad =
        ["games", "spare_games"].map(|table| pages(folder.path(), &format!("name = '{table}' AND pagetype = 'leaf'")));
    let damaged = overwrite(folder.path(), &bad.concat());
    let Rescued {
        counts: tally,
        set_aside,
    } = rescue::run(folder.path()).unwrap().unwrap();
    assert_eq!((tally.lost_games, tally.results), (GAMES, GAMES));
    assert!(fs::read(set_aside.unwrap()).unwrap() == damaged);
}

#[test]
fn the_photos_between_a_bad_first_and_a_bad_last_one_are_found() {
    let folder = library();
    let all = pages(
        folder.path(),
        "name = 'photo_bands' AND pagetype = 'overflow' AND path LIKE '%+000000'",
    );
    overwrite(folder.path(), &[all[0], all[10], all[GAMES - 1]]);
    let (opened, reports) = open_all(folder.path());
    assert_eq!((opened, tally(&reports).games_without_photo), (GAMES - 3, 3));
}

#[test]
fn a_game_that_lost_a_step_opens_at_the_move_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let (store, reports) = start(folder.path());
    let mut puzzle = played_puzzle(&store, 0);
    let before_the_gap = puzzle.game().clone();
    (2..5).for_each(|slot| swap(&mut puzzle, [0, slot]));
    drop(puzzle);
    close(store, &reports);
    sql(folder.path())
        .execute_batch("DELETE FROM steps WHERE number = 2")
        .unwrap();
    overwrite_recent_photos(folder.path());
    assert_eq!(
        tally(&open_all(folder.path()).1),
        SalvageCounts {
            shortened_games: 1,
            ..SalvageCounts::default()
        }
    );
    assert_eq!(*latest_puzzle::<Tiles>(&start(folder.path()).0).game(), before_the_gap);
}

#[test]
fn a_damaged_database_of_the_first_format_is_rescued_whole() {
    let folder = frozen::thawed("1.db");
    overwrite(
        folder.path(),
        &pages(folder.path(), "name = 'sqlite_autoindex_results_1'"),
    );
    fs::write(folder.path().join(rescue::OWED), "").unwrap();
    assert_eq!(
        tally(&open_all(folder.path()).1),
        SalvageCounts {
            whole_games: 10,
            results: 3,
            ..SalvageCounts::default()
        }
    );
    assert_eq!(frozen::describe(folder.path()), frozen::description("1.txt"));
}

#[cfg(unix)]
#[test]
fn a_rescue_without_room_changes_nothing_and_is_made_at_the_next_start() {
    if let Some(folder) = child_folder() {
        piecefall_files::outlive_file_size_limit();
        let (opened, reports) = open_all(&folder);
        assert_eq!(
            reports,
            [
                StoreReport::Rescuing,
                StoreReport::Outage(StoreFault::Unwritable.blocks(BlockedWork::Rescue))
            ]
        );
        return assert_eq!(opened, GAMES, "they can be played meanwhile");
    }
    let folder = library();
    let damaged = overwrite_recent_photos(folder.path());
    let child = spawn_child(folder.path(), &["sh", "-c", r#"ulimit -f 500 && exec "$@""#, "sh"]);
    assert!(child.wait_with_output().unwrap().status.success());
    assert!(fs::read(folder.path().join(files::DATABASE)).unwrap() == damaged);
    assert!(!folder.path().join(rescue::UNFINISHED).exists());
    let (store, reports) = start(folder.path());
    assert!(store.flush(), "though this does not touch the bad page");
    assert_eq!(tally(&reports.try_iter().collect::<Vec<_>>()).whole_games, GAMES);
}

#[test]
fn a_rescue_that_is_killed_at_any_moment_loses_nothing() {
    if let Some(folder) = child_folder() {
        return drop(start(&folder).0.catalog().wait());
    }
    let damaged = overwrite_recent_photos(library().path());
    for millis in [0, 1, 2, 4, 8, 16, 32, 64, 128] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(files::DATABASE), &damaged).unwrap();
        let child = spawn_child(folder.path(), &[]);
        kill_after_it_makes(
            child,
            &folder.path().join(rescue::UNFINISHED),
            Duration::from_millis(millis),
        );
        assert_eq!(open_all(folder.path()).0, GAMES, "killed after {millis} ms");
    }
}

#[test]
fn a_rescue_that_stopped_between_its_two_renames_is_finished() {
    let folder = library();
    fs::write(folder.path().join(rescue::OWED), "").unwrap();
    fs::rename(
        folder.path().join(files::DATABASE),
        folder.path().join(rescue::FINISHED),
    )
    .unwrap();
    assert_eq!(open_all(folder.path()).0, GAMES);
}

#[test]
fn a_second_window_does_not_set_the_rescued_file_aside() {
    let folder = tempfile::tempdir().unwrap();
    let one = start(folder.path()).0;
    let other = start(folder.path()).0;
    let mut puzzle = played_puzzle(&other, 0);
    assert!(other.flush());
    sql(folder.path()).execute_batch("DROP TABLE recent_photos").unwrap();
    for store in [&one, &other] {
        store.catalog().wait().unwrap();
    }
    swap(&mut puzzle, [2, 3]);
    assert!(other.flush() && latest_puzzle::<Tiles>(&one).state() == puzzle.state());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_open_game_is_written_whole_after_damage() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let mut puzzle = played_puzzle(&store, 0);
    assert!(store.flush());
    sql(folder.path())
        .execute_batch("DROP TABLE steps; DELETE FROM photo_bands")
        .unwrap();
    swap(&mut puzzle, [2, 3]);
    assert!(store.flush() && latest_puzzle::<Tiles>(&start(folder.path()).0).state() == puzzle.state());
    assert_eq!(count(folder.path(), "games"), 1);
}
