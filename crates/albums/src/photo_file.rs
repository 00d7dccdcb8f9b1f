//! One of the player's photos, as the game knows it without decoding it.

use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use piecefall_model::picture_ids::{PictureIdentity, PictureKey};

use crate::facts::{self, FileFacts};
use crate::sidecar;

/// A photo's file, with which picture it is, its day and its caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhotoFile {
    pub path: Arc<Path>,
    pub identity: PictureIdentity,
    pub taken: Option<Date>,
    /// Whether the file itself holds a date, as no image that the game saves does.
    pub(crate) is_date_embedded: bool,
    pub caption: Option<String>,
}

impl PhotoFile {
    /// Reads a file that may be in no album. This reads the disk, so it must not run on the window's thread.
    pub fn read(path: &Path) -> Option<Self> {
        let path = std::path::absolute(path).ok()?;
        let sidecars = sidecar::find(&path, |name| path.with_file_name(name).is_file());
        let facts = facts::read(&path, &sidecars).ok()?.facts;
        Some(Self::new(path.into(), &facts))
    }

    /// The key of the file's own name and length.
    pub(crate) fn key_of_name(&self) -> Option<PictureKey> {
        self.identity.aliases.first().copied()
    }

    pub(crate) fn new(path: Arc<Path>, facts: &FileFacts) -> Self {
        Self {
            identity: PictureIdentity {
                key: facts.key,
                aliases: vec![PictureKey::of_name(path.file_name().unwrap_or_default(), facts.length)],
            },
            path,
            taken: facts.taken,
            is_date_embedded: facts.is_date_embedded,
            caption: facts.caption.clone(),
        }
    }
}
