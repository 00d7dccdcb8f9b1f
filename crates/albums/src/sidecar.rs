//! The files that lie beside a photo and describe it: Google Takeout's JSON, and the XMP of photo programs.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use piecefall_model::clock;
use piecefall_photo::extensions;
use piecefall_photo::metadata::{self, Description};
use serde_json::Value;

use crate::shots;

const MAX_BYTES: u64 = 4 << 20;
/// Takeout cuts a sidecar's name to this many letters or a few more, before the `.json`.
const SHORTEST_CUT: usize = 46;

/// What one sidecar says.
#[derive(Default)]
pub(crate) struct Sidecar {
    pub description: Description,
    /// The photo was in Google's waste bin.
    pub is_deleted: bool,
}

/// The photo's sidecars, with the XMP first. `exists` tells whether its folder has a file of some name.
pub(crate) fn find(photo: &Path, exists: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let name = piecefall_files::file_name(photo);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let xmp_names = [format!("{name}.xmp"), format!("{stem}.xmp"), format!("{stem}.XMP")];
    let xmp = xmp_names.into_iter().find(|name| exists(name));
    // A second `a.jpg` is exported as `a(1).jpg`, with `a.jpg(1).json`. An edit has only its original's sidecar.
    let (uncounted, counter) = shots::split_counter(stem);
    let json = takeout_names(stem, extension, "")
        .chain(takeout_names(shots::without_edit_suffix(uncounted), extension, counter))
        .find(|name| exists(name));
    xmp.into_iter()
        .chain(json)
        .map(|name| photo.with_file_name(name))
        .collect()
}

/// Every name that Takeout has used for the sidecar of one photo, longest first.
fn takeout_names(stem: &str, extension: &str, counter: &str) -> impl Iterator<Item = String> {
    let name = format!("{stem}.{extension}");
    let longest = format!("{name}.supplemental-metadata");
    let without_extension = format!("{stem}{counter}.json");
    let shortest = name.chars().take(SHORTEST_CUT).map(char::len_utf8).sum();
    let cut_names = (shortest..=longest.len())
        .rev()
        .filter_map(move |length| Some(format!("{}{counter}.json", longest.get(..length)?)));
    cut_names.chain([without_extension])
}

/// Reads a sidecar. One that makes no sense says nothing.
pub(crate) fn read(file: &Path) -> io::Result<Sidecar> {
    let mut bytes = Vec::new();
    // Opening a pipe would wait for ever.
    if file.metadata()?.is_file() {
        std::fs::File::open(file)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    }
    if extensions::is_among(file, ["xmp"]) {
        return Ok(Sidecar {
            description: metadata::describe_xmp(&bytes),
            is_deleted: false,
        });
    }
    let text = String::from_utf8_lossy(&bytes);
    let json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    let Some(taken) = json.get("photoTakenTime") else {
        return Ok(Sidecar::default());
    };
    let timestamp = &taken["timestamp"];
    let seconds = timestamp.as_i64().or_else(|| timestamp.as_str()?.parse().ok());
    // Google writes 0 or -1 for a photo with no date.
    let moment = seconds
        .filter(|seconds| !(-1..=0).contains(seconds))
        .and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
    Ok(Sidecar {
        description: Description {
            days: moment
                .map(|moment| clock::day_of(moment.as_millisecond()))
                .into_iter()
                .collect(),
            captions: json["description"].as_str().map(String::from).into_iter().collect(),
        },
        is_deleted: json["trashed"] == true,
    })
}
