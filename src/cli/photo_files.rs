//! The photo that a subcommand reads, and the file that it makes from it.

use std::path::Path;

use piecefall_gift::Gift;
use piecefall_jobs::Progress;
use piecefall_photo::{OpenedPhoto, SizeLimit};

use super::CliError;
use crate::words::{refusals, tr};

pub(super) fn cannot_write(output: &Path, why: impl std::fmt::Display) -> CliError {
    CliError::Refused(format!("cannot write {}: {why}", output.display()))
}

pub(super) fn open(photo: &Path, output: &Path, limit: SizeLimit) -> Result<OpenedPhoto, CliError> {
    let is_same_file = output
        .canonicalize()
        .is_ok_and(|output| photo.canonicalize().is_ok_and(|photo| photo == output));
    if is_same_file {
        return Err(cannot_write(output, "it is the photo itself"));
    }
    let file = photo.display().to_string();
    let opened = match Gift::open(photo) {
        Some(gift) => gift
            .and_then(|gift| gift.picture(limit, &Progress::default()))
            .map_err(|flaw| refusals::of_gift(&file, flaw)),
        None => {
            piecefall_photo::open(photo, limit, &Progress::default()).map_err(|why| refusals::of_photo(&file, &why))
        }
    };
    let opened = opened.map_err(CliError::Refused)?;
    if opened.is_incomplete {
        eprintln!("piecefall: warning: {}", tr!("photo-incomplete", file = &file));
    }
    Ok(opened)
}

pub(super) fn write(output: &Path, bytes: &[u8]) -> Result<(), CliError> {
    piecefall_files::write(output, bytes).map_err(|why| cannot_write(output, why))
}
