//! Games, photos and settings come back from the store as they went in.

use std::io::{BufRead, BufReader};

use piecefall_model::settings::{NextPuzzle, Preferences};
use piecefall_model::slots;

use super::*;

#[test]
fn a_jigsaw_comes_back_whole_after_every_step() {
    fn check<G: Shuffler>() {
        let folder = tempfile::tempdir().unwrap();
        let store = start(folder.path()).0;
        let mut dice = Dice::new(1);
        let mut played = framed_puzzle::<G>(
            &store,
            &photo(0),
            Framing {
                quarter_turns: 1,
                crop: [0.1, 0.0, 0.9, 0.7],
            },
            5,
        );
        for _ in 0..80 {
            puzzle_step(&mut played, &mut dice);
            assert!(store.flush());
            let read = resume_as::<G>(&start(folder.path()).0, WantedGame::LatestIn(jigsaw::SLOT.into())).unwrap();
            assert!(read.journal.state() == played.state() && read.journal.view() == played.view());
            assert_eq!(read.photo.pixels, photo(0).pixels);
        }
    }
    check::<Tiles>();
    check::<Table>();
}

#[test]
fn each_way_of_playing_match3_comes_back_whole_after_every_step() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let mut dice = Dice::new(2);
    let level = campaign::QUEST[33];
    let ways = Mode::CLASSIC
        .map(|mode| (mode, campaign::CLASSIC))
        .into_iter()
        .chain([(Mode::Level(level.name.into()), level)]);
    let mut played: Vec<_> = ways.map(|(mode, level)| board(&store, mode, level)).collect();
    for _ in 0..160 {
        let game = &mut played[dice.below(4)];
        board_step(game, &mut dice);
        assert!(store.flush());
        // The comparison covers the generators, so the same tiles will fall.
        assert!(
            resume_board(
                &start(folder.path()).0,
                WantedGame::LatestIn(slots::slot(&game.dealer().mode))
            )
            .state()
                == game.state()
        );
    }
}

#[test]
fn undo_and_redo_give_every_position_again_across_restarts_and_a_resume() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let mut dice = Dice::new(4);
    let mut played = puzzle::<Table>(&store, &photo(0));
    let mut positions = vec![played.game().clone()];
    for number in 1..40 {
        if number % 9 == 0 {
            played.restart(Table::deal(played.dealer(), number, 1.4).unwrap());
        } else if !played.play(|table| table.play(table.random_move(&mut dice))) {
            continue;
        }
        positions.push(played.game().clone());
    }
    for expected in positions.iter().rev().skip(1) {
        played.undo();
        assert!(played.game() == expected);
    }
    drop(played);
    let mut played = latest_puzzle::<Table>(&store);
    for expected in &positions[1..] {
        played.redo();
        assert!(played.game() == expected);
    }
}

/// A game that counts the work that is done on it.
#[derive(Default)]
struct Counter {
    moves_played: u32,
}

impl piecefall_rules::rounds::Undoable for Counter {
    fn undo(&mut self) {}
}

impl SavedAsSteps for Counter {
    /// How often it has been dealt.
    type Dealer = std::cell::Cell<u32>;
    type StoredDeal = ();
    type StoredMove = ();

    fn saved_deal(&self) {}

    fn saved_last_move(&self) -> Option<()> {
        Some(())
    }

    fn from_deal(deals: &Self::Dealer, (): ()) -> Option<Self> {
        deals.update(|count| count + 1);
        Some(Self::default())
    }

    fn replay(&mut self, (): ()) -> bool {
        self.moves_played += 1;
        true
    }

    fn summarise(&self, _: &Self::Dealer, _: Duration, _: bool) -> GameSummary {
        GameSummary {
            is_shelved: true,
            ..GameSummary::default()
        }
    }
}

#[test]
fn a_resume_deals_once_and_plays_only_the_moves_that_stand() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let header = GameHeader {
        slot: "counter".into(),
        title: String::new(),
        setup: String::new(),
    };
    let mut journal = Journal::begin(&store, header, None, 0.into(), Counter::default());
    (0..50).for_each(|_| journal.restart(Counter::default()));
    (0..200).for_each(|_| assert!(journal.play(|_| true)));
    (0..190).for_each(|_| journal.undo());
    let (saved, lease) = store
        .resume(WantedGame::LatestIn("counter".into()), &Progress::default())
        .unwrap();
    let resumed = Journal::<Counter>::restore(&saved, lease, 0.into()).unwrap();
    assert_eq!((resumed.dealer().get(), resumed.game().moves_played), (1, 10));
}

#[test]
fn puzzles_share_their_photo_and_the_last_deletion_removes_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    drop(puzzle::<Table>(&store, &photo(9)));
    assert!(store.flush());
    for _ in 0..2 {
        swap(&mut puzzle::<Tiles>(&store, &photo(0)), [0, 1]);
    }
    assert!(store.flush());
    assert_eq!(
        (count(folder.path(), "games"), count(folder.path(), "photos")),
        (2, 1),
        "the untouched puzzle has gone"
    );
    for photos_left in [1, 0] {
        store.delete(games(&store)[0].id);
        assert!(store.flush());
        assert_eq!(
            (count(folder.path(), "photos"), count(folder.path(), "photo_bands")),
            (photos_left, photos_left)
        );
    }
    assert_eq!(count(folder.path(), "steps"), 0);
}

#[test]
fn settings_merge_by_key_and_a_bad_one_costs_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let one = start(folder.path()).0;
    let other = start(folder.path()).0;
    let usual = Settings::default();
    one.save_settings(
        &usual,
        &Settings {
            preferences: Preferences {
                muted: true,
                ..Preferences::default()
            },
            ..Settings::default()
        },
    );
    other.save_settings(
        &usual,
        &Settings {
            preferences: Preferences {
                language: Some(piecefall_model::language::Language::Polish),
                ..Preferences::default()
            },
            ..Settings::default()
        },
    );
    assert!(one.flush() && other.flush());
    sql(folder.path())
        .execute_batch("INSERT INTO settings VALUES ('volume', '\"loud\"'), ('tiles_maxn', '900'), ('ghost', '{'), ('rotation', CAST(x'ff' AS TEXT))")
        .unwrap();
    assert_eq!(
        one.settings().wait().unwrap().found,
        Settings {
            preferences: Preferences {
                muted: true,
                language: Some(piecefall_model::language::Language::Polish),
                ..Preferences::default()
            },
            next_puzzle: NextPuzzle {
                tiles_maxn: 40,
                ..NextPuzzle::default()
            },
            ..Settings::default()
        }
    );
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_store() {
    use std::os::unix::fs::PermissionsExt;
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("file:new?");
    assert!(start(&folder).0.flush());
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&folder), mode(&folder.join(files::DATABASE))), (0o700, 0o600));
}

/// Takes a step that follows from the number of steps before it, so that any process can tell the states that a writer
/// passed through.
fn numbered_step(puzzle: &mut Journal<Table>, number: u64) {
    puzzle.play(|table| table.play(table.random_move(&mut Dice::new(number))));
    puzzle.add_time(Duration::from_millis(1));
    puzzle.touch();
}

fn steps_taken(puzzle: &Journal<Table>) -> u64 {
    puzzle.round().elapsed.as_millis() as u64
}

/// The test runs itself as the writer.
#[test]
fn a_writer_killed_at_random_moments_leaves_a_state_that_it_passed_through() {
    if let Some(folder) = child_folder() {
        let store = start(&folder).0;
        let mut puzzle = latest_puzzle(&store);
        for _ in 0..10_000 {
            println!("stored {}", steps_taken(&puzzle));
            let number = steps_taken(&puzzle);
            numbered_step(&mut puzzle, number);
            assert!(store.flush());
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let elsewhere = tempfile::tempdir().unwrap();
    let mut expected = puzzle::<Table>(&start(elsewhere.path()).0, &photo(0));
    let first = start(folder.path()).0;
    let begun = puzzle::<Table>(&first, &photo(0));
    assert!(first.flush());
    drop((begun, first));
    let mut dice = Dice::new(3);
    for _ in 0..100 {
        let mut writer = spawn_child(folder.path(), &[]);
        let lines = BufReader::new(writer.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut stored = lines.filter_map(|line| line.split_once("stored ")?.1.parse::<u64>().ok());
        let first = stored.nth(1).unwrap();
        thread::sleep(Duration::from_micros(dice.below(8000) as u64));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let (store, reports) = start(folder.path());
        let found = latest_puzzle(&store);
        assert!(
            steps_taken(&found) >= stored.last().unwrap_or(first) && reports.try_recv().is_err(),
            "a stored move was lost"
        );
        for number in steps_taken(&expected)..steps_taken(&found) {
            numbered_step(&mut expected, number);
        }
        assert!(found.state() == expected.state());
    }
}

#[test]
fn a_new_name_outlasts_another_windows_save() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let other = start(folder.path()).0;
    let puzzle = played_puzzle(&store, 0);
    assert!(store.flush());
    other.rename(games(&other)[0].id, "Bay".into());
    assert!(other.flush());
    puzzle.touch();
    assert!(store.flush());
    assert_eq!(games(&other)[0].header.title, "Bay");
}

#[test]
fn the_game_last_played_stays_the_latest_when_the_clock_is_set_back() {
    let folder = tempfile::tempdir().unwrap();
    let before = start(folder.path()).0;
    drop(played_puzzle(&before, 1));
    assert!(before.flush());
    let an_hour_on = "UPDATE games SET played_at = played_at + 3600000, play_order = play_order + 3600000";
    sql(folder.path()).execute_batch(an_hour_on).unwrap();
    let after = start(folder.path()).0;
    after.catalog().wait().unwrap();
    let latest = played_puzzle(&after, 2);
    assert!(after.flush());
    let [newer, older] = &games(&start(folder.path()).0)[..] else {
        panic!("not two games")
    };
    assert_eq!(newer.photo.as_ref(), Some(photo(2).id()));
    assert!(
        newer.summary.played_at < older.summary.played_at,
        "its date is the clock's"
    );
    drop(latest);
}
