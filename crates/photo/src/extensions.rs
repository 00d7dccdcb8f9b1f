//! The endings of photos' file names.

use std::path::Path;
use std::sync::LazyLock;

/// The first line has ordinary photos, and the second camera RAW. The packages are made from this file too.
const LISTS: &str = include_str!("extensions.txt");
static ALL: LazyLock<Vec<&str>> = LazyLock::new(|| LISTS.split_whitespace().collect());
static RAW: LazyLock<Vec<&str>> = LazyLock::new(|| LISTS.lines().skip(1).flat_map(str::split_whitespace).collect());

/// Every ending, in lower case and without its dot.
pub fn all() -> impl Iterator<Item = &'static str> {
    ALL.iter().copied()
}

pub fn is_photo(path: &Path) -> bool {
    is_among(path, all())
}

pub fn is_raw(path: &Path) -> bool {
    is_among(path, RAW.iter().copied())
}

/// Whether the path has one of these endings, in any case.
pub fn is_among<'a>(path: &Path, known: impl IntoIterator<Item = &'a str>) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    known.into_iter().any(|known| extension.eq_ignore_ascii_case(known))
}
