//! The gallery's sections, and the words that head them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use piecefall_albums::index::{AlbumPhoto, GroupName, PhotoGroup};
use piecefall_model::built_in::BuiltInPicture;

use super::search::PhotoSearch;
use crate::ui::pages::frame::PageData;
use crate::words::tr;

/// One heading of the gallery, with what lies under it.
#[derive(Clone, Copy)]
pub(super) enum Section<'a> {
    Today,
    OfThisDay(&'a [AlbumPhoto]),
    Recent(&'a [PathBuf]),
    BuiltIn(&'a [BuiltInPicture]),
    Group(&'a PhotoGroup),
}

/// What neighbouring groups are listed under in the contents: their year, or their album and its subfolder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chapter<'a> {
    Year(i16),
    Folder(Option<&'a OsStr>, Option<&'a OsStr>),
}

/// The sections that have anything to show. A search shows only what it has found.
pub(super) fn all<'a>(
    search: &'a PhotoSearch,
    built_in: &'a [BuiltInPicture],
    data: &PageData<'a>,
) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    if !search.has_words() {
        let lists = [
            Section::OfThisDay(&search.found.of_this_day),
            Section::Recent(&data.catalog.recent_photos),
            Section::BuiltIn(built_in),
        ];
        sections.push(Section::Today);
        sections.extend(lists.into_iter().filter(|section| section.card_count() > 0));
    }
    sections.extend(search.found.groups.iter().map(Section::Group));
    sections
}

impl<'a> Section<'a> {
    pub fn card_count(self) -> usize {
        match self {
            Self::Today => 0,
            Self::OfThisDay(photos) => photos.len(),
            Self::Recent(paths) => paths.len(),
            Self::BuiltIn(pictures) => pictures.len(),
            Self::Group(group) => group.photos.len(),
        }
    }

    /// The key of the heading, for a section that is no group of an album.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Today => Some("today"),
            Self::OfThisDay(_) => Some("on-this-day"),
            Self::Recent(_) => Some("recent-photos"),
            Self::BuiltIn(_) => Some("built-in-pictures"),
            Self::Group(_) => None,
        }
    }

    fn group_name(self) -> Option<&'a GroupName> {
        if let Self::Group(group) = self {
            Some(&group.name)
        } else {
            None
        }
    }

    pub fn heading(self) -> String {
        match self.group_name() {
            Some(GroupName::Month(first)) => {
                tr!("month-of-year", month = first.month(), year = first.year().to_string())
            }
            Some(GroupName::Folder(path)) => joined(path, 0),
            Some(GroupName::Undated) | None => tr!(self.key().unwrap_or("no-date")),
        }
    }

    /// The section's name under its chapter.
    pub fn short_heading(self) -> String {
        match self.group_name() {
            Some(GroupName::Month(first)) => tr!("month", month = first.month()),
            Some(GroupName::Folder(path)) => joined(path, path.iter().count().saturating_sub(1).min(2)),
            Some(GroupName::Undated) | None => self.heading(),
        }
    }

    pub fn chapter(self) -> Option<Chapter<'a>> {
        match self.group_name()? {
            GroupName::Month(first) => Some(Chapter::Year(first.year())),
            GroupName::Folder(path) => Some(Chapter::Folder(path.iter().next(), path.iter().nth(1))),
            GroupName::Undated => None,
        }
    }
}

impl Chapter<'_> {
    pub fn name(self) -> String {
        match self {
            Self::Year(year) => year.to_string(),
            Self::Folder(album, subfolder) => subfolder.or(album).unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

/// The names in a path, without the first few.
fn joined(path: &Path, skipped: usize) -> String {
    let names: Vec<_> = path.iter().skip(skipped).map(OsStr::to_string_lossy).collect();
    names.join(" / ")
}
