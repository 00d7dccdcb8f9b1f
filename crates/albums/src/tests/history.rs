//! Tests of how skips and bans follow a picture.

use std::path::PathBuf;

use piecefall_model::picture_history::{Eligibility, PictureHistory};
use piecefall_model::picture_ids::PictureKey;

use super::*;

impl PictureChooser {
    fn mark(&mut self, key: PictureKey, eligibility: Eligibility) {
        let history = PictureHistory {
            eligibility,
            ..PictureHistory::default()
        };
        Arc::make_mut(&mut self.picture_histories).insert(key, history);
    }

    fn next_photo(&self) -> Option<PathBuf> {
        match self.next(TODAY, 1, None, &Progress::default()).source {
            PictureSource::File(path) => Some(path),
            PictureSource::BuiltIn(_) => None,
        }
    }
}

fn key_in_format_4(path: &Path) -> PictureKey {
    PictureKey::of_name(path.file_name().unwrap(), path.metadata().unwrap().len())
}

#[test]
fn scans_with_one_name_and_length_are_skipped_apart_and_a_skip_follows_a_renamed_file() {
    let home = tempfile::tempdir().unwrap();
    let [first, second] = ["1", "2"].map(|roll| home.path().join(roll).join("scan001.jpg"));
    write_photo(&first, Some("2001:06:15"));
    write_photo(&second, Some("2010:08:15"));
    assert_eq!(key_in_format_4(&first), key_in_format_4(&second));
    let mut chooser = chooser(vec![known(home.path())]);
    assert_eq!(chooser.next_photo().as_ref(), Some(&first));
    chooser.mark(chooser.albums[0].photos[0].identity.key, Eligibility::Skipped);
    fs::rename(first, home.path().join("renamed.jpg")).unwrap();
    chooser.albums = vec![known(home.path())];
    assert_eq!(chooser.next_photo(), Some(second));
}

#[test]
fn a_skip_from_format_4_holds_for_the_moved_file_and_for_its_edit() {
    let home = tempfile::tempdir().unwrap();
    let photo = home.path().join("moved/a.jpg");
    write_photo(&photo, None);
    write_photo(&home.path().join("moved/a-edited.jpg"), None);
    let mut chooser = chooser(vec![known(home.path())]);
    assert!(chooser.next_photo().is_some());
    chooser.mark(key_in_format_4(&photo), Eligibility::Skipped);
    assert_eq!(chooser.next_photo(), None);
}

#[test]
fn a_ban_from_format_4_holds_only_for_what_may_be_a_keepsake() {
    for (taken, is_offered) in [(Some("2019:01:01"), true), (None, false)] {
        let home = tempfile::tempdir().unwrap();
        let photo = home.path().join("IMG_20190704_123456 jigsaw.jpg");
        write_photo(&photo, taken);
        let mut chooser = chooser(vec![known(home.path())]);
        chooser.mark(key_in_format_4(&photo), Eligibility::Unfit);
        assert_eq!(chooser.next_photo().is_some(), is_offered);
    }
}

#[test]
fn a_half_copied_photo_is_passed_over_but_not_banned() {
    let home = tempfile::tempdir().unwrap();
    let photo = home.path().join("a.jpg");
    write_photo(&photo, Some("2019:06:15"));
    let whole = fs::read(&photo).unwrap();
    let mut chooser = chooser(vec![known(home.path())]);
    for length in [30, whole.len() / 2] {
        fs::write(&photo, &whole[..length]).unwrap();
        assert!(chooser.take(TODAY).starts_with("picture-"));
        chooser.albums[0] = chooser.albums[0].scanned();
    }
    fs::write(&photo, whole).unwrap();
    chooser.albums[0] = chooser.albums[0].scanned();
    assert_eq!(
        (&*chooser.take(TODAY), chooser.albums[0].photos[0].taken),
        ("a.jpg", Some(date(2019, 6, 15)))
    );
}
