use std::fs;

use super::*;
use crate::platform::photo::built_in::BuiltIn;
use crate::platform::photo::{Limit, Packing, Source};

fn database_length(folder: &Path) -> u64 {
    folder.join(files::DATABASE).metadata().unwrap().len()
}

#[test]
fn a_puzzle_costs_little_more_than_its_file_and_outlives_it_to_the_pixel() {
    let scene = Source::BuiltIn(BuiltIn::Reef).open(Limit::LongSide(1200), &Progress::default()).unwrap().pixels;
    for name in ["reef.jpg", "reef.png", "reef.webp", "reef.bmp"] {
        let folder = tempfile::tempdir().unwrap();
        let (store, file) = (start(folder.path()).0, folder.path().join(name));
        assert!(store.flush());
        let empty = database_length(folder.path());
        scene.save(&file).unwrap();
        let (photo, _) = Source::File(file.clone()).load(&Progress::default()).unwrap();
        swap(&mut puzzle(&store, &photo), [0, 1]);
        assert!(store.flush());
        let (cost, length) = (database_length(folder.path()) - empty, file.metadata().unwrap().len());
        assert!(cost <= length + length / 4, "{name}: {cost} for {length}");

        fs::remove_file(file).unwrap();
        let later = start(folder.path()).0;
        let resumed = resume_puzzle(&later, Wanted::LatestIn(jigsaw::SLOT.into())).unwrap().photo;
        assert!(resumed.pixels == photo.pixels && resumed.id() == photo.id(), "{name}");
        assert!(later.thumbnail(photo.id().clone()).wait().unwrap().is_some(), "{name}");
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
    assert_eq!(["games", "photo_files", "photo_bands"].map(|table| count(folder.path(), table)), [2, 1, 0]);
    assert_every_game_opens(&store);
}

#[test]
fn a_changed_byte_in_a_kept_file_is_noticed() {
    let mut packed = (*filed_photo(0).packed).clone();
    let Packing::File { bytes, .. } = &mut packed.packing else { panic!("it is kept as pixels") };
    *bytes.last_mut().unwrap() ^= 1;
    assert!(Photo::unpack(packed.into(), &Progress::default()).is_none());
}
