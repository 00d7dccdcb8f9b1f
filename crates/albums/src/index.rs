//! The photos of all albums in groups, as the gallery shows them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Album, PhotoFile, is_anniversary};

/// How the photos are grouped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    #[default]
    ByDate,
    ByFolder,
}

/// What the player wants to see of the albums.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhotoQuery {
    pub grouping: Grouping,
    /// A photo must have every word of this in its path, its caption or its date.
    pub search: String,
    /// The words by which each month can be searched for.
    pub month_words: [String; 12],
    pub today: Date,
}

/// What the photos of one group have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupName {
    /// The first day of a month.
    Month(Date),
    Undated,
    /// A folder's path, from the album's own name on.
    Folder(PathBuf),
}

/// One photo in an album's list. It shares that list, so 50,000 of these are quick to make and to free.
#[derive(Clone, Debug)]
pub struct AlbumPhoto {
    list: Arc<[PhotoFile]>,
    index: usize,
}

impl Deref for AlbumPhoto {
    type Target = PhotoFile;

    fn deref(&self) -> &PhotoFile {
        &self.list[self.index]
    }
}

/// Some photos that are shown under one heading.
#[derive(Debug)]
pub struct PhotoGroup {
    pub name: GroupName,
    pub photos: Vec<AlbumPhoto>,
}

/// The photos that answer a query. It takes a while to make, so do that in a job.
#[derive(Debug, Default)]
pub struct PhotoIndex {
    /// The latest month first and the undated last, or else the folders in their natural order.
    pub groups: Vec<PhotoGroup>,
    /// The photos that were taken on this day of another year, latest first.
    pub of_this_day: Vec<AlbumPhoto>,
}

/// A photo, with its path from its album's own name on.
type PlacedPhoto<'a> = (AlbumPhoto, &'a Path);

impl PhotoIndex {
    pub fn new(albums: &[Album], query: &PhotoQuery) -> Self {
        let mut photos = find(albums, query);
        let is_of_this_day = |photo: &&AlbumPhoto| photo.taken.is_some_and(|day| is_anniversary(day, query.today));
        let mut of_this_day: Vec<_> = photos
            .iter()
            .map(|(photo, _)| photo)
            .filter(is_of_this_day)
            .cloned()
            .collect();
        of_this_day.sort_by_key(|photo| Reverse(photo.taken));
        let month = |photo: &PhotoFile| photo.taken.map(Date::first_of_month);
        if query.grouping == Grouping::ByDate {
            // Within a month the photos tell their story in order.
            photos.sort_by_cached_key(|(photo, _)| (Reverse(month(photo)), photo.taken));
        }
        let is_same_group = |one: &PlacedPhoto, next: &PlacedPhoto| match query.grouping {
            Grouping::ByDate => month(&one.0) == month(&next.0),
            Grouping::ByFolder => one.0.path.parent() == next.0.path.parent(),
        };
        let group = |members: &[PlacedPhoto]| {
            let (first, path) = &members[0];
            PhotoGroup {
                name: match query.grouping {
                    Grouping::ByDate => month(first).map_or(GroupName::Undated, GroupName::Month),
                    Grouping::ByFolder => GroupName::Folder(path.parent().unwrap_or(path).to_owned()),
                },
                photos: members.iter().map(|(photo, _)| photo.clone()).collect(),
            }
        };
        Self {
            groups: photos.chunk_by(is_same_group).map(group).collect(),
            of_this_day,
        }
    }
}

/// The photos that have the words. One that is in an earlier album too is left out.
fn find<'a>(albums: &'a [Album], query: &PhotoQuery) -> Vec<PlacedPhoto<'a>> {
    let search = folded(&query.search);
    let has_every_word = |photo: &PhotoFile, path: &Path| {
        let day = photo
            .taken
            .map(|day| format!("{day} {} {}", day.day(), query.month_words[day.month() as usize - 1]));
        let words = folded(&format!(
            "{} {} {}",
            path.display(),
            photo.caption.as_deref().unwrap_or_default(),
            day.unwrap_or_default()
        ));
        let has = |word: &str| {
            // The 4 of "4 July" must not find the 14th, nor every IMG_4.
            let may_be_a_day = word.len() <= 2 && word.bytes().all(|letter| letter.is_ascii_digit());
            if may_be_a_day {
                words.split([' ', '/', '\\', '.']).any(|own| own == word)
            } else {
                words.contains(word)
            }
        };
        search.split_whitespace().all(has)
    };
    let mut found: Vec<PlacedPhoto> = Vec::new();
    for album in albums.iter().filter(|album| !album.is_away) {
        let earlier: HashSet<_> = found.iter().map(|(photo, _)| photo.identity.key).collect();
        let above = album.folder.parent().unwrap_or(&album.folder);
        for (index, photo) in album.photos.iter().enumerate() {
            let path = photo.path.strip_prefix(above).unwrap_or(&photo.path);
            if !photo.identity.is_among(&earlier) && (search.is_empty() || has_every_word(photo, path)) {
                found.push((
                    AlbumPhoto {
                        list: album.photos.clone(),
                        index,
                    },
                    path,
                ));
            }
        }
    }
    found
}

/// Text in lower case and without accents, so that `lodz` finds `Łódź` however a system has spelled it.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let lower = text.to_lowercase().replace('ł', "l");
    lower.nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}
