//! Giving a photo a title that a person would give it.

use std::path::Path;
use std::sync::LazyLock;

use piecefall_files::file_name;
use piecefall_photo::extensions;
use regex::Regex;

use crate::{PhotoFile, shots};

const MAX_CAPTION_CHARS: usize = 80;
/// How many folders above a photo are tried for its title.
const MAX_FOLDERS: usize = 3;

/// The words that cameras, scanners and apps put in the names of files and folders.
const MACHINE_WORDS: &[&str] = &[
    "img",
    "imgp",
    "image",
    "images",
    "imag",
    "photo",
    "photos",
    "foto",
    "pic",
    "pict",
    "picture",
    "pano",
    "mvimg",
    "vid",
    "scan",
    "scans",
    "gopr",
    "gopro",
    "dji",
    "sam",
    "cimg",
    "burst",
    "cover",
    "original",
    "originals",
    "raw",
    "jpeg",
    "portrait",
    "night",
    "signal",
    "whatsapp",
    "telegram",
    "viber",
    "snapchat",
    "received",
    "mmexport",
    "kakaotalk",
    "camera",
    "sent",
    "screenshot",
    "fullsizerender",
    "unnamed",
    "untitled",
    "download",
    "file",
    "copy",
    "kopie",
    "kopia",
    "edited",
    "edits",
    "export",
    "exports",
    "from",
    "new",
    "folder",
    "import",
    "imports",
    "apple",
    "canon",
    "nikon",
    "olymp",
    "fuji",
    "pana",
    "andro",
    "media",
    "resized",
    "pro",
    "win",
    "afbeelding",
    "zdjęcie",
    "obraz",
    "bild",
];
/// Those of them that a person may well choose as a whole name.
const ALSO_NAMES: &[&str] = &["sam", "night", "portrait", "apple", "fuji", "cover", "signal"];
/// Folders that hold all sorts, so that neither they nor those above them tell of a photo.
const GENERAL_FOLDERS: &[&str] = &[
    "pictures",
    "my pictures",
    "dcim",
    "camera roll",
    "camera uploads",
    "downloads",
    "desktop",
    "documents",
    "google photos",
    "takeout",
    "icloud photos",
    "onedrive",
    "dropbox",
    "tmp",
    "temp",
    "obrazy",
    "zdjęcia",
    "pobrane",
    "pulpit",
    "dokumenty",
    "afbeeldingen",
    "foto's",
    "bureaublad",
    "documenten",
    "bilder",
];
/// The folders directly in these are named after an account or a drive.
const PARENTS_OF_ACCOUNTS: &[&str] = &["home", "users", "mnt", "media", "volumes"];
/// Parts of the captions that cameras and programs write by themselves.
const MACHINE_CAPTIONS: &[&str] = &[
    "digital camera",
    "sony dsc",
    "dcim",
    "created with",
    "processed with",
    "lead technologies",
    "exif_jpeg",
    "maker:",
    "samsung",
    "konica minolta",
    "kodak digital",
];
/// Whole captions of that kind. Huawei's phones name their mode.
const MACHINE_MODES: &[&str] = &[
    "default", "dav", "cof", "mde", "dig", "oznor", "nor", "edf", "ozedf", "btf", "bty", "fbt", "smart", "soft",
    "vivid",
];

static LEADING_DATE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(19|20)[0-9]{2}([-_.]?[0-9]{2}){0,2}[-_. ]+").expect("it is valid"));

fn is_real_word(token: &str) -> bool {
    let word = token.trim_matches(|letter: char| letter.is_ascii_digit());
    let lower = word.to_lowercase();
    // A few capitals before a number are a camera's own prefix.
    let is_prefix =
        word.len() <= 4 && word.len() < token.len() && word.bytes().all(|letter| letter.is_ascii_uppercase());
    let can_be_said = !word.is_ascii() || (word.len() >= 3 && lower.contains(['a', 'e', 'i', 'o', 'u', 'y']));
    word.chars().all(char::is_alphabetic) && can_be_said && !is_prefix && !MACHINE_WORDS.contains(&lower.as_str())
}

/// Whether a person chose this name of a folder, or of a file without its extension.
fn is_chosen_name(name: &str) -> bool {
    let is_hash = name.len() >= 16
        && name
            .bytes()
            .all(|letter| letter.is_ascii_hexdigit() || b"-_".contains(&letter));
    let mut tokens = name.split(|letter: char| !letter.is_alphanumeric());
    if name.contains(|letter: char| letter.is_ascii_digit()) {
        !is_hash && tokens.any(is_real_word)
    } else {
        let is_machines =
            |word: &str| word.is_empty() || (MACHINE_WORDS.contains(&word) && !ALSO_NAMES.contains(&word));
        tokens.any(|token| !is_machines(&token.to_lowercase()))
    }
}

/// A caption's first line, cut to a title's length. `None` if a camera or a program wrote it.
pub(crate) fn written_by_a_person(caption: &str) -> Option<String> {
    let line = caption.trim().lines().next()?.replace(char::is_control, " ");
    let lower = line.to_lowercase();
    let is_machines = line.starts_with('<')
        || MACHINE_CAPTIONS.iter().any(|part| lower.contains(part))
        || MACHINE_MODES.contains(&lower.as_str());
    let has_a_word = line.split(|letter: char| !letter.is_alphanumeric()).any(is_real_word);
    if is_machines || !has_a_word || extensions::is_photo(Path::new(&line)) {
        return None;
    }
    let mut title: String = line.chars().take(MAX_CAPTION_CHARS).collect();
    if title.len() < line.len() {
        title.push('…');
    }
    Some(title)
}

/// How little a path tells of its photo. Of identical copies, the one with the least of this is shown.
pub(crate) fn poorness(path: &Path) -> impl Ord {
    let has_chosen_name = is_chosen_name(&path.file_stem().unwrap_or_default().to_string_lossy());
    (is_named_as_copy(path), !has_chosen_name, telling_folder(path).is_none())
}

/// Whether a file, or its folder, is named as a file manager names a copy.
fn is_named_as_copy(path: &Path) -> bool {
    path.iter().rev().take(2).any(|name| {
        let name = name.to_string_lossy().to_lowercase();
        ["copy", "copies", "kopi", "backup", "duplicate"]
            .iter()
            .any(|word| name.contains(word))
    })
}

/// The name of the nearest folder above a photo that a person has named, without a date at its start.
fn telling_folder(photo: &Path) -> Option<String> {
    let is_among = |folder: &Path, names: &[&str]| names.contains(&file_name(folder).to_lowercase().as_str());
    let may_tell = |folder: &&Path| {
        let is_at_the_top = folder
            .parent()
            .is_none_or(|parent| parent.parent().is_none() || is_among(parent, PARENTS_OF_ACCOUNTS));
        !is_at_the_top && !is_among(folder, GENERAL_FOLDERS) && !file_name(folder).starts_with('.')
    };
    let folders = photo.ancestors().skip(1).take(MAX_FOLDERS).take_while(may_tell);
    let name = folders.map(file_name).find(|name| is_chosen_name(name))?;
    Some(LEADING_DATE.replace(&name, "").into_owned())
}

impl PhotoFile {
    /// The name that a person would have given this file: the one that it has, or else its caption, or else its folder
    /// and its day, as in `Lake Garda, 2019-07-04.jpg`. The extension stays, as it tells this from a name that the
    /// player typed.
    pub fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        if is_chosen_name(shots::without_edit_suffix(&stem)) {
            return file_name(&self.path);
        }
        let title = match (&self.caption, telling_folder(&self.path), self.taken) {
            (Some(caption), ..) => caption.clone(),
            (None, Some(folder), Some(day)) => format!("{folder}, {day}"),
            (None, Some(folder), None) => folder,
            (None, None, Some(day)) => day.to_string(),
            (None, None, None) => return file_name(&self.path),
        };
        let extension = self.path.extension().filter(|_| extensions::is_photo(&self.path));
        format!(
            "{title}.{}",
            extension.map_or("jpg".into(), |own| own.to_string_lossy())
        )
    }
}
