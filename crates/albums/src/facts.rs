//! Reading what an album needs to know of one file: which picture it is, its day and its caption.

use std::path::{Path, PathBuf};

use jiff::ToSpan;
use jiff::civil::Date;
use piecefall_model::clock;
use piecefall_model::picture_ids::PictureKey;
use piecefall_photo::PhotoError;
use piecefall_photo::metadata::{self, Description};

use crate::{LeftOut, name_date, sidecar, title};

/// What one photo's file, its sidecars and its name say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileFacts {
    pub key: PictureKey,
    pub length: u64,
    pub taken: Option<Date>,
    /// Whether `taken` is from the file itself, and not from a sidecar or the name.
    pub is_date_embedded: bool,
    pub caption: Option<String>,
    /// A sidecar says that the photo was thrown away.
    pub is_deleted: bool,
}

/// The outcome of reading one file.
pub(crate) struct FileReading {
    pub facts: FileFacts,
    /// False if another reading may find more: a sidecar could not be read, or a day has not yet come by this clock.
    pub is_final: bool,
}

pub(crate) fn read(path: &Path, sidecars: &[PathBuf]) -> Result<FileReading, LeftOut> {
    let metadata = metadata::read(path).map_err(|why| match why {
        PhotoError::Missing | PhotoError::Unreadable(_) => LeftOut::Unreadable,
        _ => LeftOut::NotAPicture,
    })?;
    let Description { mut days, mut captions } = metadata.description;
    let embedded_count = days.len();
    let mut is_final = true;
    let mut is_deleted = false;
    for file in sidecars {
        match sidecar::read(file) {
            Ok(sidecar) => {
                days.extend(sidecar.description.days);
                captions.extend(sidecar.description.captions);
                is_deleted |= sidecar.is_deleted;
            }
            Err(_) => is_final = false,
        }
    }
    // A later day is from a clock that was set wrong. It may already be tomorrow where the photo was taken.
    let latest = clock::today().saturating_add(1.day());
    if days.iter().all(|&day| day > latest) {
        days.extend(name_date::day_in(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        ));
    }
    let best = days.iter().position(|&day| day <= latest);
    let facts = FileFacts {
        key: PictureKey(metadata.fingerprint),
        length: metadata.length,
        taken: best.map(|best| days[best]),
        is_date_embedded: best.is_some_and(|best| best < embedded_count),
        caption: captions.iter().find_map(|caption| title::written_by_a_person(caption)),
        is_deleted,
    };
    is_final &= days.first().is_none_or(|&day| day <= latest);
    Ok(FileReading { facts, is_final })
}
