//! Tests of the titles that photos get.

use piecefall_model::picture_ids::PictureKey;

use super::*;

fn name(path: &str, taken: Option<Date>, caption: Option<&str>) -> String {
    let photo = PhotoFile {
        path: Path::new(path).into(),
        identity: PictureKey(0).into(),
        taken,
        is_date_embedded: false,
        caption: caption.and_then(title::written_by_a_person),
    };
    photo.name()
}

#[test]
fn a_name_that_a_person_gave_stays() {
    for own in [
        "Grandma's 80th.jpg",
        "łódź2019.png",
        "ALPS 3.JPG",
        "b.jpg",
        "Sam.jpg",
        "Night.jpg",
        "京都 1.jpg",
        "IMG_0031 first steps.jpg",
    ] {
        assert_eq!(
            name(&format!("/home/me/Pictures/Trip/{own}"), Some(TODAY), Some("A caption")),
            own
        );
    }
}

#[test]
fn a_cameras_name_gives_way_to_the_caption_or_else_the_folder_and_the_day() {
    for stem in [
        "DSC_0031",
        "P1010001",
        "CIMG0042",
        "_MG_1234",
        "IMG-20181231-WA0001",
        "PXL_20230909_120000000.RAW-01.COVER",
        "scan001",
        "12345678",
        "image",
        "WhatsApp Image 2020-05-06 at 10.11.12",
        "IMG_1-bewerkt",
        "0A1FACE0-BEEF-4CDE-8F90-1234567890AB",
    ] {
        let path = format!("/home/me/Pictures/2026-06 Lake Garda/100CANON/{stem}.jpg");
        assert_eq!(
            name(&path, Some(TODAY), Some("At the jetty\nwith the dog")),
            "At the jetty.jpg"
        );
        assert_eq!(name(&path, Some(TODAY), None), "Lake Garda, 2026-06-15.jpg");
        assert_eq!(name(&path, None, None), "Lake Garda.jpg");
    }
}

#[test]
fn a_cameras_caption_and_a_general_folder_make_no_title() {
    for caption in [
        "OLYMPUS DIGITAL CAMERA",
        "DCIM\\100GOPRO\\GOPR1.JPG",
        "Created with GIMP",
        "default",
        "sdr",
        "IMG_1234",
        "   ",
    ] {
        assert_eq!(
            name("/home/me/Pictures/DSC_1.jpg", Some(TODAY), Some(caption)),
            "2026-06-15.jpg",
            "{caption}"
        );
    }
    for folder in [
        "/home/alice",
        "/run/media/alice/1234-5678",
        "/home/alice/Downloads",
        "/home/alice/Pictures/2019",
        "/media/card/DCIM/100CANON",
        "/a/b/Google Photos/Photos from 2019",
    ] {
        assert_eq!(name(&format!("{folder}/DSC_1.jpg"), None, None), "DSC_1.jpg");
    }
}

#[test]
fn a_folder_loses_only_a_date_at_its_start_and_a_caption_may_hold_signs() {
    for (folder, title) in [
        ("2019-05-01 50th birthday", "50th birthday"),
        ("2019 4th of July", "4th of July"),
        ("1000 Islands", "1000 Islands"),
        ("20190501_Zoo", "Zoo"),
    ] {
        assert_eq!(
            name(&format!("/home/me/Pictures/{folder}/DSC_1.jpg"), None, None),
            format!("{title}.jpg")
        );
    }
    assert_eq!(name("/DSC_1.jpg", None, Some("I <3 you")), "I <3 you.jpg");
}
