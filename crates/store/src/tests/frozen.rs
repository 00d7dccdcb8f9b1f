//! Databases as released versions wrote them. Every later version must open them whole, so neither
//! they nor their descriptions ever change. A new format adds a new pair.

use std::fmt::Write;
use std::fs;

use piecefall_model::own_level::{LevelKey, OwnLevel};
use piecefall_model::settings::{NextPuzzle, Preferences};
use piecefall_model::{own_level, slots};
use piecefall_rules::jigsaw::pieces::PieceOrder;
use piecefall_rules::match3::daily;
use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::rounds::HelpTaken;
use twox_hash::XxHash3_128;

use super::records::{GameEffort, PuzzleSetup, ResultKind};
use super::*;

pub(super) fn fixture(name: &str) -> PathBuf {
    in_checkout("tests/fixtures/saves").join(name)
}

/// Describes where every piece lies and how it is shaped, to a hundredth of a piece.
fn table_text(table: &Table) -> String {
    let mut text = String::new();
    for piece in table.cut().pieces() {
        let group = table.group_of(piece);
        let outline = table.cut().outline(piece, 1);
        let knob = outline[5 % outline.len()];
        let centre = table.centre(piece);
        let place = table.place(group);
        let tray = table
            .trays()
            .iter()
            .find(|tray| place.rest == piecefall_rules::jigsaw::pieces::RestingOn::InTray(tray.id));
        let turn = place.turn.quarters();
        let tray = tray.map_or("", |tray| &tray.name);
        write!(
            text,
            "{} {:.2} {:.2} {turn} {:.2} {:.2} {tray};",
            group.index(),
            centre.x,
            centre.y,
            knob.x,
            knob.y
        )
        .unwrap();
    }
    text
}

/// Undoes to the very start, and digests every position on the way.
fn history<G: journal::SavedAsSteps>(mut journal: Journal<G>, position: impl Fn(&G) -> String) -> String {
    let HelpTaken { hint, undo, kept_swaps } = journal.round().help;
    let millis = journal.round().elapsed.as_millis();
    let SavedView {
        camera,
        edges_only,
        preview,
    } = journal.view();
    let mut positions = vec![position(journal.game())];
    while journal.rounds().can_undo() {
        journal.undo();
        positions.push(position(journal.game()));
    }
    let digest = XxHash3_128::oneshot(positions.concat().as_bytes()) as u32;
    format!(
        "{millis} ms, marks {hint} {undo} {kept_swaps}, view {camera:?} {edges_only} {preview}, {} positions {digest:08x}",
        positions.len()
    )
}

/// Checks a frozen photo's pixels. Every frozen photo was made by `photo`, in one of the shades that are tried here.
fn assert_is_as_it_was_stored(found: &Photo) {
    let tolerance = if found.jpeg_bytes_per_pixel().is_some() { 6 } else { 0 };
    let matches_shade = |shade| {
        let stored = photo(shade).pixels;
        let mut samples = stored.iter().zip(found.pixels.iter());
        stored.dimensions() == found.pixels.dimensions() && samples.all(|(a, b)| a.abs_diff(*b) <= tolerance)
    };
    assert!(
        [0, 40, 90, 160, 200].into_iter().any(matches_shade),
        "photo {} has other pixels",
        found.id().0
    );
}

fn puzzle_history<G: Shuffler>(store: &Store, wanted: WantedGame, position: impl Fn(&G) -> String) -> String {
    let Restored {
        photo,
        picture,
        journal,
    } = resume_as(store, wanted).unwrap();
    assert!(has_thumbnail(store, &photo));
    assert_is_as_it_was_stored(&photo);
    format!(
        "photo {} {:?}, {}",
        photo.id().0,
        picture.size(),
        history(journal, position)
    )
}

/// A data folder that holds a copy of this frozen database.
pub(super) fn thawed(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(files::DATABASE), fs::read(fixture(name)).unwrap()).unwrap();
    folder
}

pub(super) fn description(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap().replace('\r', "")
}

/// Describes everything that the player would find in this data folder. It undoes every game on the way.
pub(super) fn describe(folder: &Path) -> String {
    let store = start(folder).0;
    let catalog = store.catalog().wait().unwrap();
    let settings = store.settings().wait().unwrap().found;
    let mut lines = vec![format!(
        "settings {:?} {} {}; recent {:?}",
        settings
            .preferences
            .language
            .map(piecefall_model::language::Language::code),
        settings.preferences.muted,
        settings.next_puzzle.pieces_maxn,
        catalog.recent_photos
    )];
    for entry in games(&store) {
        let wanted = WantedGame::Game(entry.id);
        let style = jigsaw::StoredSetup::of(&entry.header).map(|setup| setup.design().style);
        let history = if style == Some(Style::Tiles) {
            puzzle_history(&store, wanted, |tiles: &Tiles| {
                format!("{:?}{}", tiles.order(), tiles.is_won())
            })
        } else if style == Some(Style::Pieces) {
            puzzle_history(&store, wanted, table_text)
        } else {
            history(resume_board(&store, wanted), |played| {
                let game = played.game();
                let board = played.game().board();
                format!(
                    "{:?}{:?}{:?}{}{:?}{}",
                    board.rows(),
                    board.mark_rows(),
                    board.veil_rows(),
                    game.tally().score,
                    game.moves_left(),
                    played.deal().solution.len()
                )
            })
        };
        lines.push(format!(
            "{} \"{}\" finished {}: {history}",
            entry.header.slot, entry.header.title, entry.summary.is_finished
        ));
    }
    for record in catalog.records.jigsaws() {
        lines.push(format!(
            "record \"{}\" {} ms {} moves, hint {}",
            record.title,
            record.fastest.elapsed.as_millis(),
            record.fewest_moves.moves,
            record.fastest.help.hint
        ));
    }
    for level in &catalog.own_levels {
        let digest = XxHash3_128::oneshot(level.text.as_bytes()) as u32;
        let slot = slots::slot(&level.mode);
        lines.push(format!(
            "level {:?} {:?} {digest:08x} as {slot}",
            level.origin, level.draft.captions.title
        ));
    }
    lines.push(format!(
        "best {:?}, stars {:?}",
        catalog.records.best_score(&Mode::ThirtyMoves),
        catalog.records.stars(&Mode::Level("first-light".into()))
    ));
    assert!(store.flush());
    lines.sort();
    lines.join("\n") + "\n"
}

#[test]
fn every_version_opens_whole() {
    let versions = (1..=schema::MIGRATIONS.len()).map(|version| version.to_string());
    // `4-cuts` has a puzzle in each cut and one with Fuse, on photos that are stored as a JPEG and a PNG file.
    for name in versions.chain(["4-cuts".to_owned()]) {
        let folder = thawed(&format!("{name}.db"));
        assert_eq!(describe(folder.path()), description(&format!("{name}.txt")));
        assert!(
            folder.path().read_dir().unwrap().all(|file| !file
                .unwrap()
                .file_name()
                .to_string_lossy()
                .contains("damaged"))
        );
    }
}

fn play_every_kind_of_game(store: &Store) {
    let mut dice = Dice::new(11);
    let mut tiles = puzzle::<Tiles>(store, &photo(0));
    (0..70).for_each(|_| puzzle_step(&mut tiles, &mut dice));
    let mut table = framed_puzzle::<Table>(
        store,
        &filed_photo(90),
        Framing {
            quarter_turns: 3,
            crop: [0.0, 0.2, 0.8, 1.0],
        },
        20,
    );
    (0..70).for_each(|_| puzzle_step(&mut table, &mut dice));
    let colours = (0..table.game().cut().count())
        .map(|piece| [piece as u8, 90, 200])
        .collect();
    assert!(table.play(|game| game.make(PieceMove::Arrange {
        order: PieceOrder::ByColour(colours),
        edges_first: true
    })));
    let mut finished = puzzle::<Tiles>(store, &photo(200));
    while let Some(slots) = finished.game().hint() {
        swap(&mut finished, slots);
    }
    let daily = GameSetup::new(
        Mode::Daily(daily::FIRST_DAY),
        daily::level(daily::FIRST_DAY, &level_file("daily.txt")).unwrap(),
    );
    let game = Playthrough::new(daily.level.clone(), daily.level.fixed_deal.clone());
    let mut boards = vec![Journal::begin(
        store,
        match3::header(&daily, "daily".into()),
        None,
        daily,
        game,
    )];
    boards.extend(Mode::CLASSIC.map(|mode| board(store, mode, campaign::CLASSIC)));
    boards.push(board(store, Mode::QuestEndless, campaign::ENDLESS));
    boards.push(board(
        store,
        Mode::Level(campaign::QUEST[39].name.into()),
        campaign::QUEST[39],
    ));
    boards.push(board(
        store,
        own_level::mode_of_text(&level_text(campaign::QUEST[30])),
        campaign::QUEST[30],
    ));
    for board in &mut boards {
        (0..40).for_each(|_| board_step(board, &mut dice));
    }
}

fn keep_records_and_levels(store: &Store) {
    let design = PuzzleDesign::new(Style::Tiles, photo(200).size(), 5);
    let effort = GameEffort {
        moves: 17,
        elapsed: Duration::from_millis(61_500),
        help: HelpTaken {
            hint: true,
            ..HelpTaken::default()
        },
    };
    for result_kind in [
        ResultKind::Jigsaw {
            title: "lake.jpg".into(),
            puzzle_setup: PuzzleSetup {
                is_shared: false,
                photo: photo(200).id().clone(),
                design,
                framing: Framing::WHOLE,
            },
            origin: PuzzleOrigin::default(),
        },
        ResultKind::Match3 {
            mode: Mode::ThirtyMoves,
            score: 640,
            win: None,
        },
        ResultKind::Match3 {
            mode: Mode::Level("first-light".into()),
            score: 2100,
            win: Some(records::Win {
                stars: 2,
                ..records::Win::default()
            }),
        },
    ] {
        store.record(&GameResult::new(result_kind, effort));
    }
    let source = |name| level_text(campaign::find(name).unwrap());
    let mut unplayable = LevelDraft::parse(&source("jam-jars")).unwrap().unproven();
    unplayable.set_kind_count(3);
    store.keep_level(&OwnLevel::drawn(LevelKey::for_new_draft(), unplayable));
    store.keep_level(&OwnLevel::of_code(source("wormhole")).unwrap());
    store.keep_level(&OwnLevel::of_file(Path::new("/levels/orrery.toml"), source("orrery")).unwrap());
}

#[test]
#[ignore = "writes the fixture for a new format version"]
fn freeze_the_current_version() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    play_every_kind_of_game(&store);
    keep_records_and_levels(&store);
    store.add_recent(Path::new("/photos/lake.jpg"), photo(200).id().clone());
    store.save_settings(
        &Settings::default(),
        &Settings {
            preferences: Preferences {
                language: Some(piecefall_model::language::Language::Dutch),
                muted: true,
                ..Preferences::default()
            },
            next_puzzle: NextPuzzle {
                pieces_maxn: 33,
                ..NextPuzzle::default()
            },
            ..Settings::default()
        },
    );
    assert!(store.flush());
    let version: i64 = sql(folder.path())
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap();
    let database = fixture(&format!("{version}.db"));
    assert!(!database.exists(), "a frozen database never changes");
    fs::copy(folder.path().join(files::DATABASE), &database).unwrap();
    fs::write(
        database.with_extension("txt"),
        describe(thawed(&format!("{version}.db")).path()),
    )
    .unwrap();
}
