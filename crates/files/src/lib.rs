//! Writing files so that no failure harms or exposes one.

pub mod private;

use std::io::{self, Write};
use std::path::Path;

/// Writes a file that is whole and on the disk before it gets its name. So a write that fails, or a power cut, leaves
/// no partial file and harms no existing one.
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
    let mut part = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    if let Some(existing) = existing {
        part.as_file().set_permissions(existing.permissions())?;
    }
    part.as_file_mut().write_all(bytes)?;
    part.as_file().sync_all()?;
    part.persist(&output)?;
    sync_names_in(folder);
    Ok(())
}

/// Makes a rename in this folder outlast a power cut. Windows and some network drives cannot open a folder for
/// that, and the rename has succeeded all the same.
pub fn sync_names_in(folder: &Path) {
    std::fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// Makes a write past `ulimit -f` fail like any other. By default, such a write would end the program.
pub fn outlive_file_size_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
}

/// A file's name as text, to show or to compare.
pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

/// Gives the key by which a name is sorted. Its numbers are padded, so that photo 9 comes before photo 10.
pub fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let parts = letters
        .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
        .map(String::from_iter);
    parts
        .map(|part| {
            if part.starts_with(|first: char| first.is_ascii_digit()) {
                format!("{part:0>20}")
            } else {
                part
            }
        })
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    #[test]
    fn a_good_file_is_never_written_over_in_place_even_in_a_folder_that_takes_no_new_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("gift");
        fs::write(&file, "good").unwrap();
        let inode = file.metadata().unwrap().ino();
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o500)).unwrap();
        let outcome = super::write(&file, b"new");
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o700)).unwrap();
        // The superuser may write in any folder, and so gets a new file.
        let is_same_file = file.metadata().unwrap().ino() == inode;
        let expected = if outcome.is_ok() {
            (false, "new")
        } else {
            (true, "good")
        };
        assert_eq!((is_same_file, fs::read_to_string(&file).unwrap().as_str()), expected);
    }
}
