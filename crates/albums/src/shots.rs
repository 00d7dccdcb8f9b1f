//! Counting each shot once, though it exists as RAW and JPEG, as original and edit, or as identical copies.

use std::collections::HashMap;
use std::path::Path;

use piecefall_photo::extensions;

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
pub(crate) type ReadFile<'a> = (&'a std::sync::Arc<Path>, &'a FileFacts);

/// Takes off a suffix such as `-edited`, ` (edited)`, `-Edit-2` or `~2`.
pub(crate) fn without_edit_suffix(stem: &str) -> &str {
    let uncounted = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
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

/// The folder and the name that all files of one shot share, and this file's role among them.
fn shot_of(path: &Path) -> ((&Path, String), Role) {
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
    let unedited = without_edit_suffix(&stem).len();
    if unedited < stem.len() {
        role = Role::Edit;
        stem.truncate(unedited);
    }
    if let Some(original) = stem.strip_suffix("_original").or(stem.strip_suffix("-original")) {
        role = Role::Original;
        stem.truncate(original.len());
    }
    // Apple exports the edit of `IMG_1234` as `IMG_E1234`.
    if stem
        .strip_prefix("img_e")
        .is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
    {
        role = Role::Edit;
        stem.remove("img_".len());
    }
    // A Pixel names the files of one shot as in `PXL_….RAW-01.COVER` and `PXL_….RAW-02.ORIGINAL`.
    if let Some(dot) = stem.find('.').filter(|_| stem.starts_with("pxl_")) {
        if stem.ends_with(".original") {
            role = Role::Original;
        }
        stem.truncate(dot);
    }
    ((folder, stem), if extensions::is_raw(path) { Role::Raw } else { role })
}

/// Whether two files with one shot's name are that shot. `shown` has the better role. A camera's numbers come round
/// again, so a name alone is not enough.
fn is_same_shot(shown: (Role, &FileFacts), other: (Role, &FileFacts)) -> bool {
    let days = shown.1.taken.zip(other.1.taken);
    match (shown.0, other.0) {
        (Role::Edit, _) => true,
        (Role::Export, _) | (_, Role::Original | Role::Raw) => days.is_none_or(|(one, other)| one == other),
        (Role::Plain, Role::Heif) => days.is_some_and(|(one, other)| one == other),
        _ => false,
    }
}

/// For each file, the index of the file that is shown for its shot.
pub(crate) fn shown_for_each(files: &[ReadFile]) -> Vec<usize> {
    let mut shown: Vec<usize> = (0..files.len()).collect();
    let mut by_name: HashMap<_, Vec<(Role, usize)>> = HashMap::with_capacity(files.len());
    let mut by_content: HashMap<_, Vec<usize>> = HashMap::with_capacity(files.len());
    for (index, (path, facts)) in files.iter().enumerate() {
        let (name, role) = shot_of(path);
        by_name.entry(name).or_default().push((role, index));
        let own_day = facts.taken.filter(|_| facts.is_date_embedded);
        by_content
            .entry((facts.key, facts.length, own_day))
            .or_default()
            .push(index);
    }
    for mut namesakes in by_name.into_values().filter(|namesakes| namesakes.len() > 1) {
        namesakes.sort_unstable();
        for (nth, &(role, index)) in namesakes.iter().enumerate() {
            let stands_for_it = |&&(its_role, better): &&(Role, usize)| {
                shown[better] == better && is_same_shot((its_role, files[better].1), (role, files[index].1))
            };
            if let Some(&(_, better)) = namesakes[..nth].iter().find(stands_for_it) {
                shown[index] = better;
            }
        }
    }
    let mut all_copies: Vec<_> = by_content.into_values().filter(|copies| copies.len() > 1).collect();
    all_copies.sort_unstable();
    for copies in all_copies {
        // A copy that another file stands for brings that file, so an edit also stands for copies of its original.
        let rank = |&index: &usize| {
            let (path, facts) = files[index];
            let name = path.file_name().unwrap_or_default();
            (
                shown[index] == index,
                facts.taken.is_none(),
                title::is_named_as_copy(path),
                name.len(),
                index,
            )
        };
        let Some(best) = copies.iter().copied().min_by_key(rank) else {
            continue;
        };
        let best = last_of_chain(&shown, best);
        for index in copies {
            if shown[index] == index {
                shown[index] = best;
            }
        }
    }
    (0..files.len()).map(|index| last_of_chain(&shown, index)).collect()
}

fn last_of_chain(shown: &[usize], mut index: usize) -> usize {
    while shown[index] != index {
        index = shown[index];
    }
    index
}

/// One photo for each shot, in the order of the files. It has the day, the caption and the keys of the others too.
pub(crate) fn merge(files: &[ReadFile]) -> Vec<PhotoFile> {
    let shown = shown_for_each(files);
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
        // An editor may have stamped its own day on the edit.
        photo.taken = photo.taken.into_iter().chain(twin.taken).min();
        photo.caption = photo.caption.take().or(twin.caption);
    }
    photos.into_iter().flatten().collect()
}
