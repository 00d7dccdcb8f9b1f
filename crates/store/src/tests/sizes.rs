//! Photos and moves take little room in the database, and still come back exactly.

use std::fs;

use piecefall_model::packed::Packing;
use piecefall_photo::SizeLimit;
use piecefall_rules::jigsaw::pieces::PieceOrder;

use super::*;

fn database_length(folder: &Path) -> u64 {
    folder.join(files::DATABASE).metadata().unwrap().len()
}

#[test]
fn a_puzzle_costs_little_more_than_its_file_and_outlives_it_to_the_pixel() {
    let scene = piecefall_photo::open(
        &in_checkout("assets/pictures/reef.jpg"),
        SizeLimit::LongSide(1200),
        &Progress::default(),
    )
    .unwrap()
    .pixels;
    for name in ["reef.jpg", "reef.png", "reef.webp", "reef.bmp"] {
        let folder = tempfile::tempdir().unwrap();
        let store = start(folder.path()).0;
        let file = folder.path().join(name);
        assert!(store.flush());
        let empty = database_length(folder.path());
        scene.save(&file).unwrap();
        let photo = Photo::load(&file, &Progress::default()).unwrap().photo;
        swap(&mut puzzle(&store, &photo), [0, 1]);
        assert!(store.flush());
        let cost = database_length(folder.path()) - empty;
        let length = file.metadata().unwrap().len();
        assert!(cost <= length + length / 4, "{name}: {cost} for {length}");

        fs::remove_file(file).unwrap();
        let later = start(folder.path()).0;
        let resumed = resume_puzzle(&later, WantedGame::LatestIn(jigsaw::SLOT.into()))
            .unwrap()
            .photo;
        assert!(resumed.pixels == photo.pixels && resumed.id() == photo.id(), "{name}");
        assert!(has_thumbnail(&later, &photo), "{name}");
    }
}

#[test]
fn a_photo_kept_as_pixels_keeps_its_id_and_its_games_when_its_file_is_opened_again() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let from_file = filed_photo(0);
    drop(played_puzzle(&store, 0));
    swap(&mut puzzle(&store, &from_file), [0, 1]);
    assert!(store.flush() && from_file.id() == photo(0).id());
    assert_eq!(
        ["games", "photo_files", "photo_bands"].map(|table| count(folder.path(), table)),
        [2, 1, 0]
    );
    assert_every_game_opens(&store);
}

#[test]
fn a_changed_byte_or_size_of_a_kept_file_is_noticed() {
    let stretched = PackedPhoto {
        size: [121, 90],
        ..(*filed_photo(0).packed).clone()
    };
    assert!(Photo::unpack(stretched.into(), &Progress::default()).is_none());
    let mut packed = (*filed_photo(0).packed).clone();
    let Packing::File { bytes, .. } = &mut packed.packing else {
        panic!("it is kept as pixels")
    };
    *bytes.last_mut().unwrap() ^= 1;
    assert!(Photo::unpack(packed.into(), &Progress::default()).is_none());
}

#[test]
fn a_sort_takes_a_few_bytes_a_piece_and_comes_back_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let store = start(folder.path()).0;
    let mut dice = Dice::new(3);
    let mut table = framed_puzzle::<Table>(&store, &photo(0), Framing::WHOLE, 40);
    let pieces = table.game().cut().count();
    let colours: Vec<[u8; 3]> = (0..pieces).map(|_| [0; 3].map(|_| dice.below(256) as u8)).collect();
    assert!(
        table.play(|game| game.make(PieceMove::Arrange {
            order: PieceOrder::ByColour(colours),
            edges_first: false
        })) && store.flush()
    );
    let query = "SELECT length(deflated) FROM steps WHERE number = 1";
    let bytes: u32 = sql(folder.path()).query_row(query, [], |row| row.get(0)).unwrap();
    assert!(bytes as usize <= 4 * pieces, "{bytes} bytes for {pieces} pieces");
    assert!(latest_puzzle::<Table>(&start(folder.path()).0).state() == table.state());
}

#[test]
fn a_game_names_its_cut_and_spread_and_one_with_an_unknown_name_is_not_guessed_at() {
    for change in [
        r#"UPDATE games SET setup = replace(setup, '"cut":"classic"', '"cut":"later"')"#,
        r#"UPDATE steps SET step = replace(step, '"spread":{"by_hand"', '"spread":{"later"')"#,
    ] {
        let folder = tempfile::tempdir().unwrap();
        let store = start(folder.path()).0;
        let table = puzzle::<Table>(&store, &photo(0));
        assert!(store.flush());
        drop(table);
        assert!(opens(&store, &games(&store)[0]));
        sql(folder.path()).execute_batch(change).unwrap();
        assert!(!opens(&store, &games(&store)[0]), "{change}");
    }
}
