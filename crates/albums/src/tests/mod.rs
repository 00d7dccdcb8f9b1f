//! Tests of finding an album's photos, caching them, judging them and choosing among them.

mod history;
mod index;
mod titles;
mod untidy;

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use image::buffer::ConvertBuffer;
use image::{Rgb, RgbImage, imageops};
use jiff::civil::date;
use piecefall_jobs::Progress;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::picture_ids::PictureSource;
use piecefall_photo::{OpenedPhoto, SizeLimit};
use piecefall_rules::dice::Dice;

use super::judge::WhyUnfit;
use super::*;
use crate::dated_photo::write_photo;

const TODAY: Date = date(2026, 6, 15);

fn harbour() -> RgbImage {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/pictures/harbour-small.jpg");
    piecefall_photo::open(&file, SizeLimit::Thumbnail, &Progress::default())
        .unwrap()
        .pixels
}

fn known(folder: &Path) -> Album {
    Album::empty(folder.to_owned()).scanned()
}

impl Album {
    fn scanned(&self) -> Self {
        self.walked(TODAY, &Progress::default())
            .read_further(Duration::MAX, &Progress::default())
    }
}

fn names(album: &Album) -> Vec<String> {
    album
        .photos
        .iter()
        .map(|photo| piecefall_files::file_name(&photo.path))
        .collect()
}

fn chooser(albums: Vec<Album>) -> PictureChooser {
    PictureChooser {
        albums,
        built_in: BuiltInPicture::FIRST.into(),
        picture_histories: Arc::default(),
        played: Arc::default(),
    }
}

impl PictureChooser {
    /// Chooses a day's picture, remembers the choice as the app does, and gives the picture's name.
    fn take(&mut self, day: Date) -> String {
        let choice = self.for_day(day, &Progress::default());
        let changes = choice.changes(&self.picture_histories, Some(day));
        Arc::make_mut(&mut self.picture_histories).extend(changes);
        match choice.source {
            PictureSource::BuiltIn(picture) => picture.name().into(),
            PictureSource::File(path) => piecefall_files::file_name(&path),
        }
    }
}

#[test]
fn an_album_has_its_subfolders_but_nothing_hidden_and_one_size_of_a_wallpaper() {
    let home = tempfile::tempdir().unwrap();
    for name in [
        "b/day 10.jpg",
        "b/day 9.JPG",
        "a/c/lake.jpg",
        ".cache/x.jpg",
        "w/800x600.jpg",
        "w/1920x1080.jpg",
        "w/screenshot.jpg",
    ] {
        write_photo(&home.path().join(name), None);
    }
    assert_eq!(
        names(&known(home.path())),
        ["lake.jpg", "day 9.JPG", "day 10.jpg", "1920x1080.jpg"]
    );
}

#[cfg(unix)]
#[test]
fn links_are_followed_once_and_never_upwards_and_a_pipe_is_no_photo() {
    use std::os::unix::fs::symlink;
    let home = tempfile::tempdir().unwrap();
    let [album, camera] = ["album", "camera"].map(|name| home.path().join(name));
    for path in [
        album.join("in/a.jpg"),
        camera.join("b.jpg"),
        home.path().join("private.jpg"),
    ] {
        write_photo(&path, None);
    }
    for (name, target) in [
        ("in/loop", &*album),
        ("one", &camera),
        ("two", &camera),
        ("up", home.path()),
    ] {
        symlink(target, album.join(name)).unwrap();
    }
    symlink("self.jpg", album.join("self.jpg")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(album.join("pipe.jpg"))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(names(&known(&album)), ["a.jpg", "b.jpg"]);
}

#[test]
fn a_raw_and_its_jpeg_twin_are_one_picture() {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "a.JPG",
        "A.CR3",
        "b.nef",
        "b.dng",
        "c.jpg",
        "RAW/c.arw",
        "other day/a.raf",
    ] {
        write_photo(&folder.path().join(name), None);
    }
    assert_eq!(names(&known(folder.path())), ["a.JPG", "b.dng", "c.jpg", "a.raf"]);
}

#[test]
fn an_album_is_remembered_with_its_dates_and_outlives_its_drive() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("card");
    let cache = AlbumCache::in_data_folder(home.path());
    write_photo(&folder.join("a.jpg"), Some("2019:06:15"));
    write_photo(&folder.join("b.jpg"), Some("0000:00:00"));
    write_photo(&folder.join("b.nef"), None);
    cache.keep(&known(&folder));
    assert_eq!(cache.recall(&folder).unwrap().photos, known(&folder).photos);
    let dates = |album: &Album| album.photos.iter().map(|photo| photo.taken).collect::<Vec<_>>();
    fs::rename(&folder, home.path().join("away")).unwrap();
    fs::create_dir(&folder).unwrap();
    let away = cache.recall(&folder).unwrap().walked(TODAY, &Progress::default());
    assert!(away.is_away && chooser(vec![away.clone()]).take(TODAY).starts_with("picture-"));
    fs::remove_dir(&folder).unwrap();
    fs::rename(home.path().join("away"), &folder).unwrap();
    let back = away.walked(TODAY, &Progress::default());
    assert!(!back.is_away && dates(&back) == [Some(date(2019, 6, 15)), None]);
}

#[test]
fn a_day_prefers_its_anniversary_keeps_its_picture_and_none_repeats_until_it_must() {
    let home = tempfile::tempdir().unwrap();
    for (name, taken) in [
        ("then", "2019:06:15"),
        ("now", "2026:06:15"),
        ("c", "2020:01:01"),
        ("d", "2021:07:15"),
    ] {
        write_photo(&home.path().join(name).with_extension("jpg"), Some(taken));
    }
    write_photo(&home.path().join("Screenshots/e.jpg"), Some("2018:06:15"));
    fs::write(home.path().join("broken.jpg"), "no picture").unwrap();
    let mut chooser = chooser(vec![known(home.path())]);
    assert_eq!([chooser.take(TODAY), chooser.take(TODAY)], ["then.jpg"; 2]);
    let days: Vec<String> = (1..8)
        .map(|later| chooser.take(TODAY + jiff::Span::new().days(later)))
        .collect();
    let mut first_round = days[..4].to_vec();
    first_round.sort();
    assert_eq!(first_round, ["c.jpg", "d.jpg", "now.jpg", "then.jpg"]);
    assert_eq!((&*days[3], &days[4..]), ("then.jpg", &days[..3]));
}

#[test]
fn a_built_in_picture_gives_way_to_the_first_album_and_the_next_is_never_the_one_on_show() {
    let home = tempfile::tempdir().unwrap();
    let mut chooser = chooser(Vec::new());
    assert_eq!([chooser.take(TODAY), chooser.take(TODAY)], ["picture-window"; 2]);
    write_photo(&home.path().join("only.jpg"), None);
    chooser.albums.push(known(home.path()));
    assert_eq!(chooser.take(TODAY), "only.jpg");
    let next = chooser.next(
        TODAY,
        1,
        Some(chooser.albums[0].photos[0].identity.key),
        &Progress::default(),
    );
    assert_eq!(next.source, PictureSource::BuiltIn(BuiltInPicture::Balloons));
    write_photo(&home.path().join("then.jpg"), Some("2019:06:15"));
    chooser.albums = vec![known(home.path())];
    assert_eq!([chooser.take(TODAY), chooser.take(TODAY)], ["then.jpg"; 2]);
}

#[test]
fn what_would_make_a_poor_jigsaw_is_told_from_what_would_not() {
    let fault = |pixels, full_size| {
        judge::fault(
            Path::new("a.jpg"),
            &OpenedPhoto {
                pixels,
                full_size,
                is_incomplete: false,
            },
        )
    };
    let mut dice = Dice::new(1);
    let mut noisy = |paint: &dyn Fn(u32, u32) -> [u8; 3]| {
        RgbImage::from_fn(480, 320, |x, y| {
            Rgb(paint(x, y).map(|sample| sample.saturating_add(dice.below(5) as u8)))
        })
    };
    let is_ink = |x: u32, y: u32| y % 12 < 5 && (x * 7 + y * 3) % 5 < 2 && (40..440).contains(&x);
    let mut window = RgbImage::from_pixel(480, 320, Rgb([40, 70, 110]));
    imageops::replace(&mut window, &imageops::thumbnail(&harbour(), 300, 200), 20, 40);
    let night = RgbImage::from_fn(380, 250, {
        let harbour = harbour();
        move |x, y| Rgb(harbour[(x, y)].0.map(|sample| sample / 6))
    });
    for (pixels, expected) in [
        (harbour(), None),
        (imageops::grayscale(&harbour()).convert(), None),
        (night, Some(WhyUnfit::Dark)),
        (
            noisy(&|x, y| if is_ink(x, y) { [60; 3] } else { [226, 220, 200] }),
            Some(WhyUnfit::Text),
        ),
        (window, Some(WhyUnfit::Screenshot)),
        (noisy(&|_, y| [60, 110 + y as u8 / 8, 220]), Some(WhyUnfit::Plain)),
    ] {
        assert_eq!(fault(pixels, [3000, 2000]), expected);
    }
    assert_eq!(fault(harbour(), [640, 480]), Some(WhyUnfit::Small));
}
