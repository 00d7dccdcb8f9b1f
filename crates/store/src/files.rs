//! The files in the data folder. Only their owner can read them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use piecefall_files::private::create_file;

pub const DATABASE: &str = "piecefall.db";

/// Creates a lock file, and waits until no other window holds it. The lock is held until the `File` is dropped.
pub fn lock(file: &Path) -> io::Result<File> {
    let file = create_file(file)?;
    file.lock()?;
    Ok(file)
}

/// A file that is being written, and is removed unless it is finished.
pub struct UnfinishedFile(PathBuf);

impl UnfinishedFile {
    /// Creates the file empty, even if a killed run left one behind.
    pub fn create(file: PathBuf) -> io::Result<Self> {
        create_file(&file)?.set_len(0)?;
        Ok(Self(file))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Gives the file its final name, once all of it is on the disk.
    pub fn finish_as(self, name: &Path) -> io::Result<()> {
        create_file(&self.0)?.sync_all()?;
        rename(&self.0, name)
    }
}

/// Renames a file within the data folder, so that the new name outlasts a power cut.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    piecefall_files::sync_names_in(to.parent().unwrap_or(to));
    Ok(())
}

impl Drop for UnfinishedFile {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}
