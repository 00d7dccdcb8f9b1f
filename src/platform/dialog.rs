//! The system's file dialog. Both calls block, so run them in a job.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use super::photo::EXTENSIONS;

#[derive(Debug)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
    /// This system has no file dialog.
    Unavailable,
}

/// The dialog's words, translated on the window's thread.
#[derive(Debug)]
pub struct Captions {
    pub title: String,
    pub photos: String,
    pub all_files: String,
}

pub fn pick_photo(captions: &Captions, folder: Option<&Path>) -> Picked {
    // The filters are case-sensitive, and cameras write capitals.
    let extensions: Vec<String> =
        EXTENSIONS.iter().flat_map(|&lower| [lower.to_owned(), lower.to_uppercase()]).collect();
    let dialog = rfd::FileDialog::new().set_title(&captions.title).add_filter(&captions.photos, &extensions);
    // A Mac merges all filters into one, and takes no wildcard.
    let dialog = if cfg!(target_os = "macos") { dialog } else { dialog.add_filter(&captions.all_files, &["*"]) };
    ask(|| folder.into_iter().fold(dialog, rfd::FileDialog::set_directory).pick_file())
}

pub fn pick_folder(title: &str) -> Picked {
    ask(|| rfd::FileDialog::new().set_title(title).pick_folder())
}

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// rfd answers a missing dialog just as it does Cancel, and tells them apart only in its log.
struct FailureListener;

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            HAS_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}

fn ask(show: impl FnOnce() -> Option<PathBuf>) -> Picked {
    if log::set_logger(&FailureListener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    match show() {
        Some(path) => Picked::Path(path),
        None if HAS_FAILED.take() => Picked::Unavailable,
        None => Picked::Cancelled,
    }
}
