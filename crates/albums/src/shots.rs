//! Counting each shot once, though it exists as RAW and JPEG, as original and edit, or as identical copies.

use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use piecefall_photo::extensions;
use twox_hash::XxHash3_128;

use crate::facts::FileFacts;
use crate::{PhotoFile, title};

/// What editors add to a name, in lower case. Google's export says it in the account's language.
const EDIT_SUFFIXES: &[&str] = &[
    "edited",
    "edit",
    "modified",
    "enhanced-nr",
    "enhanced",
    "effects",
    "dxo",
    "bewerkt",
    "edytowane",
    "edytowany",
    "bearbeitet",
    "modifié",
    "editado",
    "modificato",
];
/// Folders into which people part the files of one shoot.
const FOLDERS_OF_A_KIND: &[&str] = &[
    "raw", "raws", "dng", "nef", "cr2", "cr3", "arw", "jpg", "jpeg", "jpgs", "jpegs",
];
const FOLDERS_OF_ORIGINALS: &[&str] = &["original", "originals"];
const FOLDERS_OF_EDITS: &[&str] = &["edited", "edits", "export", "exports", "darktable_exported"];

/// What a file is to its shot, from the one that is shown to the one that is least wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// Its name says that it is an edit.
    Edit,
    /// It lies in a folder of edits.
    Export,
    Plain,
    /// An iPhone's own format, which is often converted to a JPEG beside it.
    Heif,
    /// It is named as an original, or lies in a folder of them.
    Original,
    Raw,
}

/// A file that has been read.
pub(crate) type ReadFile<'a> = (&'a Arc<Path>, &'a FileFacts);

/// Splits off the counter that an export adds to a second file of one name, as in `IMG_1(1)`.
pub(crate) fn split_counter(stem: &str) -> (&str, &str) {
    let digits = stem
        .strip_suffix(')')
        .map(|rest| rest.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    let before = digits.and_then(|rest| rest.strip_suffix('(')).unwrap_or(stem);
    stem.split_at(before.len())
}

/// Takes off a suffix such as `-edited`, ` (edited)`, `-Edit-2` or `~2`.
pub(crate) fn without_edit_suffix(stem: &str) -> &str {
    let uncounted = stem
        .strip_suffix(|letter: char| letter.is_ascii_digit())
        .unwrap_or(stem);
    if let Some(original) = uncounted.strip_suffix('~') {
        return original;
    }
    let rest = uncounted.trim_end_matches(['-', '_', ' ', ')']);
    let before = |suffix: &&str| {
        let (before, end) = rest.split_at_checked(rest.len().checked_sub(suffix.len())?)?;
        let original = before.trim_end_matches(['-', '_', ' ', '(']);
        (end.eq_ignore_ascii_case(suffix) && original.len() < before.len() && !original.is_empty()).then_some(original)
    };
    EDIT_SUFFIXES.iter().find_map(before).unwrap_or(stem)
}

/// A hash of the folder and the name that all files of one shot share, and this file's role among them.
fn shot_of(path: &Path) -> (u128, Role) {
    let mut role = Role::Plain;
    let mut stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    // A converter may keep the RAW's extension, as in `IMG_1.CR2.jpg`.
    if extensions::is_raw(Path::new(&stem)) {
        stem.truncate(stem.rfind('.').unwrap_or(stem.len()));
    }
    if extensions::is_among(path, ["heic", "heif", "hif"]) {
        role = Role::Heif;
    }
    let mut folder = path.parent().unwrap_or(path);
    let is_among = |names: &[&str]| {
        names
            .iter()
            .any(|name| folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
    };
    if is_among(FOLDERS_OF_EDITS) {
        role = Role::Export;
    } else if is_among(FOLDERS_OF_ORIGINALS) {
        role = Role::Original;
    }
    if matches!(role, Role::Export | Role::Original) || is_among(FOLDERS_OF_A_KIND) {
        folder = folder.parent().unwrap_or(folder);
    }
    let (uncounted, counter) = split_counter(&stem);
    let unedited = without_edit_suffix(uncounted);
    if unedited.len() < uncounted.len() {
        role = Role::Edit;
        stem = [unedited, counter].concat();
    }
    if let Some(original) = stem.strip_suffix("_original").or(stem.strip_suffix("-original")) {
        role = Role::Original;
        stem.truncate(original.len());
    }
    // Apple exports the edit of `IMG_1234` as `IMG_E1234`, and its original as `IMG_O1234`.
    for (prefix, its_role) in [("img_e", Role::Edit), ("img_o", Role::Original)] {
        if stem
            .strip_prefix(prefix)
            .is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
        {
            role = its_role;
            stem.remove("img_".len());
        }
    }
    // A Pixel names the files of one shot as in `PXL_….RAW-01.COVER` and `PXL_….RAW-02.ORIGINAL`.
    if let Some(dot) = stem.find('.').filter(|_| stem.starts_with("pxl_")) {
        if stem.ends_with(".original") {
            role = Role::Original;
        }
        stem.truncate(dot);
    }
    let of_folder = XxHash3_128::oneshot(folder.as_os_str().as_encoded_bytes());
    let name = XxHash3_128::oneshot_with_seed(of_folder as u64, stem.as_bytes());
    (name, if extensions::is_raw(path) { Role::Raw } else { role })
}

/// One of the files that have one shot's name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Namesake {
    role: Role,
    index: usize,
    taken: Option<Date>,
}

/// Whether two namesakes are one shot. `shown` has the better role. A camera's numbers come round again, so a name
/// alone is not enough.
fn is_same_shot(shown: Namesake, other: Namesake, all: &[Namesake]) -> bool {
    let days = shown.taken.zip(other.taken);
    let days_agree = days.is_none_or(|(one, other)| one == other);
    match (shown.role, other.role) {
        // Without an original, `Holiday~1` and `Holiday~2` are just two names.
        (Role::Edit, Role::Edit) => days_agree && all.iter().any(|file| file.role != Role::Edit),
        (Role::Export, Role::Export) | (Role::Original, Role::Original) => false,
        (Role::Edit | Role::Export, _) | (_, Role::Original | Role::Raw) => days_agree,
        (Role::Plain, Role::Heif) => days.is_some() && days_agree,
        _ => false,
    }
}

/// For each file, the index of the file that is shown for its shot.
pub(crate) fn shown_for_each(files: &[ReadFile]) -> Vec<usize> {
    let mut shown: Vec<usize> = (0..files.len()).collect();
    join_namesakes(files, &mut shown);
    join_copies(files, &mut shown);
    (0..files.len()).map(|index| last_of_chain(&shown, index)).collect()
}

fn join_namesakes(files: &[ReadFile], shown: &mut [usize]) {
    let describe = |(index, (path, facts)): (usize, &ReadFile<'_>)| {
        let (name, role) = shot_of(path);
        (
            name,
            Namesake {
                role,
                index,
                taken: facts.taken,
            },
        )
    };
    let mut by_name: Vec<_> = files.iter().enumerate().map(describe).collect();
    by_name.sort_unstable();
    for group in by_name
        .chunk_by(|one, next| one.0 == next.0)
        .filter(|group| group.len() > 1)
    {
        let all: Vec<Namesake> = group.iter().map(|&(_, file)| file).collect();
        for (nth, &file) in all.iter().enumerate() {
            let stands_for_it =
                |better: &&Namesake| shown[better.index] == better.index && is_same_shot(**better, file, &all);
            if let Some(better) = all[..nth].iter().find(stands_for_it) {
                shown[file.index] = better.index;
            }
        }
    }
}

fn join_copies(files: &[ReadFile], shown: &mut [usize]) {
    let content = |facts: &FileFacts| (facts.key, facts.length, facts.taken.filter(|_| facts.is_date_embedded));
    let mut by_content: Vec<_> = files.iter().map(|(_, facts)| content(facts)).zip(0..).collect();
    by_content.sort_unstable();
    for copies in by_content
        .chunk_by(|one, next| one.0 == next.0)
        .filter(|copies| copies.len() > 1)
    {
        // A copy that another file stands for brings that file, so an edit also stands for copies of its original.
        let rank = |&index: &usize| {
            let (path, facts) = files[index];
            let name = path.file_name().unwrap_or_default();
            (
                shown[index] == index,
                facts.taken.is_none(),
                title::poorness(path),
                name.len(),
                index,
            )
        };
        let Some(best) = copies.iter().map(|&(_, index)| index).min_by_key(rank) else {
            continue;
        };
        let best = last_of_chain(shown, best);
        for &(_, index) in copies {
            if shown[index] == index {
                shown[index] = best;
            }
        }
    }
}

fn last_of_chain(shown: &[usize], mut index: usize) -> usize {
    while shown[index] != index {
        index = shown[index];
    }
    index
}

/// One photo for each shot, in the order of the files. It has the day, the caption and the keys of the others too.
pub(crate) fn merge(files: &[ReadFile], shown: &[usize]) -> Vec<PhotoFile> {
    let mut photos: Vec<Option<PhotoFile>> = Vec::with_capacity(files.len());
    for (index, &(path, facts)) in files.iter().enumerate() {
        photos.push((shown[index] == index).then(|| PhotoFile::new(path.clone(), facts)));
    }
    for (index, &(path, facts)) in files.iter().enumerate().filter(|&(index, _)| shown[index] != index) {
        let Some(photo) = &mut photos[shown[index]] else {
            continue;
        };
        let twin = PhotoFile::new(path.clone(), facts);
        photo.identity.aliases.extend(twin.identity.keys());
        photo.taken = photo.taken.or(twin.taken);
        photo.caption = photo.caption.take().or(twin.caption);
    }
    photos.into_iter().flatten().collect()
}
