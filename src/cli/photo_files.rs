//! The photo that a subcommand reads, and the file that it makes from it.

use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use crate::platform::job::Progress;
use crate::platform::photo::{self, Limit, Opened};
use crate::words::tr;

pub(super) fn cannot_write(output: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::Refused(format!("cannot write {}: {why}", output.display()))
}

pub(super) fn open(photo: &Path, output: &Path, limit: Limit) -> Result<Opened, Failure> {
    if output.canonicalize().is_ok_and(|output| photo.canonicalize().is_ok_and(|photo| photo == output)) {
        return Err(cannot_write(output, "it is the photo itself"));
    }
    let file = photo.display().to_string();
    let opened = photo::open(photo, limit, &Progress::default()).map_err(|why| Failure::Refused(why.message(&file)))?;
    if opened.is_incomplete {
        eprintln!("piecefall: warning: {}", tr!("photo-incomplete", file = &file));
    }
    Ok(opened)
}

/// A write that fails leaves no partial file, and harms no existing one.
pub(super) fn write(output: &Path, bytes: &[u8]) -> Result<(), Failure> {
    replace(output, bytes).map_err(|why| cannot_write(output, why))
}

fn replace(output: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = output.metadata().ok();
    // A pipe or a device, such as `/dev/stdout`, must be written to and not replaced.
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return std::fs::write(output, bytes);
    }
    // Renaming would replace even a file that is protected from writing.
    if existing.is_some() {
        std::fs::File::options().write(true).open(output)?;
    }
    let output = output.canonicalize().or_else(|_| std::path::absolute(output))?;
    let folder = output.parent().unwrap_or(&output);
    // Made as any new file is, where `tempfile`'s own would be private.
    let mut part = match tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path)) {
        // The file may be writable though its folder is not.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return std::fs::write(output, bytes),
        part => part?,
    };
    if let Some(existing) = existing {
        part.as_file().set_permissions(existing.permissions())?;
    }
    part.as_file_mut().write_all(bytes)?;
    part.persist(output)?;
    Ok(())
}
