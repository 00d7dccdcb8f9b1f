//! Reading what an album needs to know of one file: which picture it is, its day and its caption.

use std::path::{Path, PathBuf};

use jiff::ToSpan;
use jiff::civil::Date;
use piecefall_model::clock;
use piecefall_model::picture_ids::PictureKey;
use piecefall_photo::{PhotoError, metadata};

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

impl FileFacts {
    pub fn read(path: &Path, sidecars: &[PathBuf]) -> Result<Self, LeftOut> {
        let metadata = metadata::read(path).map_err(|why| match why {
            PhotoError::Missing | PhotoError::Unreadable(_) => LeftOut::Unreadable,
            _ => LeftOut::NotAPicture,
        })?;
        // A later day is from a clock that was set wrong. It may already be tomorrow where the photo was taken.
        let latest = clock::today().saturating_add(1.day());
        let is_possible = |day: &Date| *day <= latest;
        let mut taken = metadata.description.day.filter(is_possible);
        let is_date_embedded = taken.is_some();
        let mut captions = metadata.description.captions;
        let mut is_deleted = false;
        for file in sidecars {
            let sidecar = sidecar::read(file).map_err(|_| LeftOut::Unreadable)?;
            taken = taken.or(sidecar.description.day.filter(is_possible));
            captions.extend(sidecar.description.captions);
            is_deleted |= sidecar.is_deleted;
        }
        let in_name = || name_date::day_in(&path.file_stem()?.to_string_lossy()).filter(is_possible);
        Ok(Self {
            key: PictureKey(metadata.fingerprint),
            length: metadata.length,
            taken: taken.or_else(in_name),
            is_date_embedded,
            caption: captions.iter().find_map(|caption| title::written_by_a_person(caption)),
            is_deleted,
        })
    }
}
