//! Tests of what an album finds in an untidy folder, and of the days that it gives the photos.

use super::*;

/// Writes a photo under each name, and gives the paths and days that an album of them has.
fn found(files: &[(&str, Option<&str>)], more: impl FnOnce(&Path)) -> Vec<String> {
    let home = tempfile::tempdir().unwrap();
    for (name, taken) in files {
        write_photo(&home.path().join(name), *taken);
    }
    more(home.path());
    let line = |photo: &PhotoFile| {
        let path = photo
            .path
            .strip_prefix(home.path())
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        photo.taken.map_or(path.clone(), |day| format!("{path} {day}"))
    };
    known(home.path()).photos.iter().map(line).collect()
}

fn takeout(home: &Path, name: &str, more: &str) {
    let noon = jiff::tz::TimeZone::system()
        .to_timestamp(date(2017, 6, 20).at(12, 0, 0, 0))
        .unwrap();
    let json = format!(r#"{{"photoTakenTime": {{"timestamp": "{}"}}{more}}}"#, noon.as_second());
    fs::write(home.join(name), json).unwrap();
}

#[test]
fn bins_snapshots_thumbnails_bundles_and_marked_folders_are_left_out_but_their_namesakes_are_not() {
    let unwanted = [
        "#recycle",
        "$Recycle.Bin/S-1",
        "@Recycle",
        "Takeout/Google Photos/Bin",
        ".Trash-1000/files",
        "#snapshot/1",
        "@Recently-Snapshot",
        "@GMT-2020.01.01-00.00.00",
        "a/@eaDir/x.jpg",
        "a/Thumbnails",
        "Cat Previews.lrdata/0",
        "iPhoto Library.photolibrary",
        "iPhoto Library",
        "System Volume Information",
        "private/deep",
    ];
    let wanted = ["Bin", "Holiday snapshots", "Recycled art", "Snapshots"];
    let paths: Vec<_> = unwanted
        .iter()
        .chain(&wanted)
        .map(|folder| format!("{folder}/a.jpg"))
        .collect();
    let files: Vec<_> = paths.iter().map(|path| (path.as_str(), None)).collect();
    let listed = found(&files, |home| {
        fs::write(home.join("private/.nomedia"), "").unwrap();
        fs::write(home.join("empty.jpg"), "").unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(home.join("$Recycle.Bin/S-1"), home.join("link")).unwrap();
    });
    assert_eq!(listed, wanted.map(|folder| format!("{folder}/a.jpg")));
}

#[test]
fn a_shot_counts_once_and_its_edit_has_the_originals_day() {
    let day = Some("2019:07:04");
    let files = [
        ("boat.jpg", day),
        ("boat-edited.jpg", None),
        ("DSC_1.NEF", day),
        ("DSC_1-Edit-2.tif", day),
        ("IMG_2.HEIC", day),
        ("IMG_2.JPG", day),
        ("IMG_3.JPG", day),
        ("IMG_E3.JPG", day),
        ("PXL_4.RAW-01.COVER.jpg", day),
        ("PXL_4.RAW-02.ORIGINAL.dng", None),
        ("PXL_5.jpg", day),
        ("PXL_5~2.jpg", day),
        ("x.jpg", day),
        ("Originals/x.jpg", day),
    ];
    let listed = found(&files, |home| {
        fs::create_dir(home.join("A backup")).unwrap();
        for (from, to) in [
            ("x.jpg", "x (1).jpg"),
            ("x.jpg", "A backup/x.jpg"),
            ("boat.jpg", "A backup/boat.jpg"),
        ] {
            fs::copy(home.join(from), home.join(to)).unwrap();
        }
    });
    let shown = [
        "boat-edited.jpg",
        "DSC_1-Edit-2.tif",
        "IMG_2.JPG",
        "IMG_E3.JPG",
        "PXL_4.RAW-01.COVER.jpg",
        "PXL_5~2.jpg",
        "x.jpg",
    ];
    assert_eq!(listed, shown.map(|name| format!("{name} 2019-07-04")));
}

#[test]
fn two_shots_with_one_name_are_both_kept() {
    let files = [
        ("a.jpg", None),
        ("a.png", None),
        ("a (1).jpg", None),
        ("cr.jpg", None),
        ("IMG_7.JPG", Some("2016:01:01")),
        ("IMG_E7.JPG", Some("2022:05:05")),
        ("Edits/b.jpg", None),
        ("Edits/b.png", None),
        ("HOLIDA~2.JPG", None),
        ("HOLIDA~3.JPG", None),
        ("Wedding edit 001.jpg", None),
        ("Wedding edit 002.jpg", None),
        ("credit.jpg", None),
        ("IMG_1.CR2", Some("2010:01:01")),
        ("IMG_1.JPG", Some("2015:01:01")),
        ("roll 1/scan001.tif", None),
        ("roll 2/scan001.tif", None),
    ];
    assert_eq!(found(&files, |_| {}).len(), files.len());
}

#[test]
fn the_day_comes_from_the_file_then_a_sidecar_then_the_name() {
    let long = "A very long name for a photo of the boat on the lake.jpg";
    let files = [
        ("1 IMG-20200101-WA0001.jpg", Some("2019:07:05")),
        ("2 IMG-20200101-WA0002.jpg", None),
        ("3 IMG-20200101-WA0003.jpg", Some("2999:01:01")),
        ("4.jpg", None),
        ("4(1).jpg", None),
        ("5-edited.jpg", None),
        ("6.jpg", None),
        ("7.jpg", None),
        ("8.jpg", None),
        (long, None),
    ];
    let listed = found(&files, |home| {
        for name in [
            "1 IMG-20200101-WA0001.jpg.json",
            "2 IMG-20200101-WA0002.jpg.supplemental-metada.json",
            "4.jpg.supplemental-metadata(1).json",
            "5.jpg.json",
            &format!("{}.json", &long[..46]),
        ] {
            takeout(home, name, "");
        }
        takeout(home, "6.jpg.json", r#", "trashed": true"#);
        fs::write(home.join("7.jpg.json"), r#"{"photoTakenTime": {"timestamp": "0"}}"#).unwrap();
        let xmp = r#"<RDF xmlns="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:e="http://ns.adobe.com/exif/1.0/">
            <Description e:DateTimeOriginal="1985-06-01T10:00"/></RDF>"#;
        fs::write(home.join("8.xmp"), xmp).unwrap();
    });
    assert_eq!(
        listed,
        [
            "1 IMG-20200101-WA0001.jpg 2019-07-05",
            "2 IMG-20200101-WA0002.jpg 2017-06-20",
            "3 IMG-20200101-WA0003.jpg 2020-01-01",
            "4(1).jpg 2017-06-20",
            "4.jpg",
            "5-edited.jpg 2017-06-20",
            "7.jpg",
            "8.jpg 1985-06-01",
            &format!("{long} 2017-06-20"),
        ]
    );
}

#[test]
fn photos_that_are_only_in_the_cloud_are_counted() {
    let home = tempfile::tempdir().unwrap();
    for stub in [".a.HEIC.icloud", "b.jpg.nextcloud", ".notes.txt.icloud"] {
        fs::write(home.path().join(stub), "stub").unwrap();
    }
    let album = known(home.path());
    assert_eq!((album.photos.len(), album.cloud_count), (0, 2));
}

#[test]
fn only_a_file_that_changed_is_read_again_and_it_stays_the_same_picture() {
    let home = tempfile::tempdir().unwrap();
    let [corrected, other] = ["a.jpg", "b.jpg"].map(|name| home.path().join(name));
    write_photo(&corrected, Some("2019:06:15"));
    write_photo(&other, None);
    let before = known(home.path());
    assert!(Arc::ptr_eq(&before.photos, &before.scanned().photos));

    write_photo(&corrected, Some("2018:06:15"));
    fs::File::options()
        .write(true)
        .open(&corrected)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    assert_eq!(before.walked(TODAY, &Progress::default()).unread_count(), 1);
    let after = before.scanned();
    assert_eq!(
        (after.photos[0].taken, &after.photos[0].identity),
        (Some(date(2018, 6, 15)), &before.photos[0].identity)
    );

    takeout(home.path(), "b.jpg.json", "");
    assert_eq!(after.scanned().photos[1].taken, Some(date(2017, 6, 20)));
}

#[test]
fn a_file_that_cannot_be_read_for_a_moment_is_tried_again() {
    let home = tempfile::tempdir().unwrap();
    let [photo, aside] = ["a.jpg", "aside"].map(|name| home.path().join(name));
    write_photo(&photo, Some("2019:06:15"));
    let walked = Album::empty(home.path().to_owned()).walked(TODAY, &Progress::default());
    fs::rename(&photo, &aside).unwrap();
    let unlucky = walked.read_further(Duration::MAX, &Progress::default());
    fs::rename(&aside, &photo).unwrap();
    assert!(unlucky.photos.is_empty());
    assert_eq!(unlucky.scanned().photos[0].taken, Some(date(2019, 6, 15)));
}

#[test]
fn an_edit_stands_only_for_its_own_original() {
    let day = Some("2021:01:01");
    let files = [
        ("IMG_E1.JPG", day),
        ("IMG_1.jpeg", day),
        ("IMG_1.JPG", Some("2015:03:03")),
        ("a.jpg", None),
        ("a(1).jpg", None),
        ("a-edited(1).jpg", None),
    ];
    assert_eq!(
        found(&files, |_| {}),
        [
            "a-edited(1).jpg",
            "a.jpg",
            "IMG_1.JPG 2015-03-03",
            "IMG_E1.JPG 2021-01-01"
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_photo_counts_and_is_read_again_while_its_sidecar_is_unreadable_or_its_day_has_not_come() {
    let home = tempfile::tempdir().unwrap();
    write_photo(&home.path().join("a.jpg"), Some("2019:06:15"));
    write_photo(&home.path().join("b.jpg"), Some("2999:06:15"));
    std::os::unix::fs::symlink("nowhere", home.path().join("a.xmp")).unwrap();
    let album = known(home.path());
    assert_eq!(
        (
            album.photos.len(),
            album.walked(TODAY, &Progress::default()).unread_count()
        ),
        (2, 2)
    );
}

#[test]
fn of_identical_copies_the_one_that_a_person_named_or_filed_is_shown() {
    let listed = found(&[("DCIM/IMG_1.jpg", None), ("DCIM/IMG_2.jpg", None)], |home| {
        fs::create_dir(home.join("Trip to Rome")).unwrap();
        for (from, to) in [
            ("DCIM/IMG_1.jpg", "Ola on the swing.jpg"),
            ("DCIM/IMG_2.jpg", "Trip to Rome/IMG_2.jpg"),
        ] {
            fs::copy(home.join(from), home.join(to)).unwrap();
        }
    });
    assert_eq!(listed, ["Ola on the swing.jpg", "Trip to Rome/IMG_2.jpg"]);
}
