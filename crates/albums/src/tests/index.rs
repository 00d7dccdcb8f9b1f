//! Tests of grouping and searching the albums' photos.

use super::*;
use crate::index::{AlbumPhoto, GroupName, Grouping, PhotoIndex, PhotoQuery};

#[test]
fn photos_are_grouped_by_month_or_folder_and_found_by_path_and_date() {
    let home = tempfile::tempdir().unwrap();
    let pictures = home.path().join("Pictures");
    for (name, taken) in [
        ("a.jpg", None),
        ("Łódź/b.jpg", Some("2019:06:20")),
        ("Łódź/c.jpg", Some("2021:01:02")),
        ("Zoo/d.jpg", Some("2019:06:15")),
    ] {
        write_photo(&pictures.join(name), taken);
    }
    let albums = [known(&pictures), known(&pictures.join("Zoo"))];
    let index = |grouping, search: &str| {
        let month_words = std::array::from_fn(|month| if month == 5 { "June".into() } else { String::new() });
        PhotoIndex::new(
            &albums,
            &PhotoQuery {
                grouping,
                search: search.into(),
                month_words,
                today: TODAY,
            },
        )
    };
    let groups = |grouping, search| {
        let letters = |photos: &[AlbumPhoto]| photos.iter().map(|photo| photo.name().remove(0)).collect::<String>();
        index(grouping, search)
            .groups
            .into_iter()
            .map(|group| (group.name, letters(&group.photos)))
            .collect::<Vec<_>>()
    };
    let june = GroupName::Month(date(2019, 6, 1));
    assert_eq!(
        groups(Grouping::ByDate, ""),
        [
            (GroupName::Month(date(2021, 1, 1)), "c".into()),
            (june.clone(), "db".into()),
            (GroupName::Undated, "a".into())
        ]
    );
    assert_eq!(groups(Grouping::ByDate, "20 june LODZ 2019"), [(june, "b".into())]);
    assert_eq!(
        groups(Grouping::ByFolder, "lo\u{301}dź"),
        [(GroupName::Folder("Pictures/Łódź".into()), "bc".into())]
    );
    assert_eq!(groups(Grouping::ByDate, "2 june"), []);
    assert_eq!(index(Grouping::ByFolder, "").of_this_day.len(), 1);
}
