//! The system's file dialog. Each call blocks, so run them in a job.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use piecefall_photo::extensions;

use crate::levels::source;

/// How a file dialog has ended.
#[derive(Debug)]
pub enum DialogAnswer {
    Path(PathBuf),
    Cancelled,
    /// This system has no file dialog.
    Unavailable,
}

/// The dialog's words, translated on the window's thread.
#[derive(Debug)]
pub struct DialogWords {
    pub title: String,
    /// The kind of file.
    pub wanted: String,
    pub all_files: String,
}

/// Makes dialogs that belong to the window, and so stay in front of it.
#[derive(Clone, Debug)]
pub struct Dialogs(rfd::FileDialog);

impl Dialogs {
    pub fn over(window: &eframe::CreationContext) -> Self {
        Self(rfd::FileDialog::new().set_parent(window))
    }

    fn filtered<'a>(self, captions: &DialogWords, extensions: impl Iterator<Item = &'a str>) -> rfd::FileDialog {
        // The filters are case-sensitive, and cameras write capitals.
        let extensions: Vec<String> = extensions
            .flat_map(|lower| [lower.to_owned(), lower.to_uppercase()])
            .collect();
        let dialog = self
            .0
            .set_title(&captions.title)
            .add_filter(&captions.wanted, &extensions);
        // A Mac merges all filters into one, and takes no wildcard.
        if cfg!(target_os = "macos") {
            dialog
        } else {
            dialog.add_filter(&captions.all_files, &["*"])
        }
    }

    pub fn pick_level(self, captions: &DialogWords) -> DialogAnswer {
        ask(|| self.filtered(captions, std::iter::once(source::EXTENSION)).pick_file())
    }

    /// It starts near `last_photo`.
    pub fn pick_photo(self, captions: &DialogWords, last_photo: Option<&Path>) -> DialogAnswer {
        let mut dialog = self.filtered(
            captions,
            extensions::all()
                .chain([piecefall_gift::EXTENSION])
                .chain(piecefall_gift::PAGE_EXTENSIONS),
        );
        if let Some(folder) = last_photo.and_then(nearest_folder) {
            dialog = dialog.set_directory(folder);
        }
        ask(|| dialog.pick_file())
    }

    /// `suggested` gives the folder that it starts in, and the file's name.
    pub fn pick_new_file(self, title: &str, suggested: &Path) -> DialogAnswer {
        let dialog = self
            .0
            .set_title(title)
            .set_file_name(piecefall_files::file_name(suggested));
        ask(|| {
            dialog
                .set_directory(suggested.parent().unwrap_or(suggested))
                .save_file()
        })
    }

    pub fn pick_folder(self, title: &str) -> DialogAnswer {
        ask(|| self.0.set_title(title).pick_folder())
    }
}

/// A dialog does not open in a folder that is gone.
fn nearest_folder(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| folder.read_dir().is_ok())
}

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Listens to the log of rfd, which answers a missing dialog just as it does Cancel, and tells them apart only there.
/// A test holds the log's wording.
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

fn ask(show: impl FnOnce() -> Option<PathBuf>) -> DialogAnswer {
    if log::set_logger(&FailureListener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    match show() {
        Some(path) => DialogAnswer::Path(path),
        None if HAS_FAILED.take() => DialogAnswer::Unavailable,
        None => DialogAnswer::Cancelled,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn a_missing_dialog_is_told_from_a_cancelled_one() {
        // The folder holds neither zenity nor a bus for the portal.
        let empty = tempfile::tempdir().unwrap();
        let folder = empty.path().to_str().unwrap();
        let bus = format!("unix:path={folder}/bus");
        crate::desktop::child_test::in_environment(&[("PATH", folder), ("DBUS_SESSION_BUS_ADDRESS", &bus)], || {
            let dialogs = Dialogs(rfd::FileDialog::new());
            let words = DialogWords {
                title: "Open".into(),
                wanted: "Photos".into(),
                all_files: "All".into(),
            };
            let answers = [
                dialogs.clone().pick_photo(&words, None),
                dialogs.clone().pick_folder("Folder"),
                dialogs.pick_new_file("Save", Path::new("gift")),
            ];
            assert!(
                answers.iter().all(|answer| matches!(answer, DialogAnswer::Unavailable)),
                "{answers:?}"
            );
        });
    }

    #[test]
    fn a_dialog_starts_in_the_nearest_folder_that_is_still_there() {
        let home = tempfile::tempdir().unwrap();
        for photo in ["lake.jpg", "card/DCIM/lake.jpg"] {
            assert_eq!(nearest_folder(&home.path().join(photo)), Some(home.path()));
        }
    }
}
