//! Writing a file for the player.

use std::io::{self, Write};
use std::path::Path;

/// A write that fails leaves no partial file, and harms no existing one.
pub fn write(output: &Path, bytes: &[u8]) -> io::Result<()> {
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
