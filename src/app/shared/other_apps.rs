//! Handing a file to another program: a gift's preview to the browser, and a saved file to the file manager.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use piecefall_jobs::{Job, Jobs};
use tempfile::TempPath;

use crate::browser::GiftParts;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::{self, refusals, tr};

/// The program that a file is handed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherApp {
    Browser,
    FileManager,
}

/// A function that has a program show a file, or else gives the system's words for why not. It may block.
pub type ShowIn = Arc<dyn Fn(OtherApp, &Path) -> Result<(), String> + Send + Sync>;

pub fn show_on_this_desktop(app: OtherApp, file: &Path) -> Result<(), String> {
    let shown = match app {
        OtherApp::Browser => opener::open_browser(file),
        OtherApp::FileManager => opener::reveal(file),
    };
    shown.map_err(|why| why.to_string())
}

/// Shows files in other programs.
pub struct OtherApps {
    /// Until there is a real window, this starts nothing.
    pub show_in: ShowIn,
    /// The job gives the preview's file if it made one, or else a message.
    showing: Option<Job<Result<Option<TempPath>, String>>>,
    /// The last preview. Only its owner can read it, and it is deleted with the next one or at the exit.
    preview: Option<TempPath>,
}

impl Default for OtherApps {
    fn default() -> Self {
        Self {
            show_in: Arc::new(|_, _| Ok(())),
            showing: None,
            preview: None,
        }
    }
}

impl OtherApps {
    pub fn is_busy(&self) -> bool {
        self.showing.is_some()
    }

    pub fn show_in_folder(&mut self, file: PathBuf, jobs: &Jobs) {
        let show_in = self.show_in.clone();
        let language = words::spoken();
        self.showing = Some(jobs.spawn(move |_| {
            words::speak(language);
            show_in(OtherApp::FileManager, &file).map_err(|cause| tr!("cannot-show-folder", cause = cause))?;
            Ok(None)
        }));
    }

    /// Shows a gift in the browser. `home` is the player's home folder.
    pub fn preview(&mut self, mut gift: GiftParts, home: &Path, jobs: &Jobs) {
        // With a seed of its own it is another puzzle, so solving it does not solve the gift in this browser.
        gift.card.seed = piecefall_model::entropy();
        // A browser from Snap sees neither the system's temporary folder nor a hidden one.
        let folder = if cfg!(target_os = "linux") {
            home.to_owned()
        } else {
            std::env::temp_dir()
        };
        let show_in = self.show_in.clone();
        self.showing = Some(jobs.spawn(move |_| {
            words::speak(gift.language);
            write_and_show(&gift, &folder, &show_in)
                .map(Some)
                .map_err(|cause| tr!("cannot-preview", cause = cause))
        }));
    }

    pub fn advance(&mut self, notices: &mut Notices) {
        match Job::finished(&mut self.showing) {
            Some(Ok(Ok(Some(preview)))) => self.preview = Some(preview),
            Some(Ok(Err(message))) => notices.warn(Topic::Saved, message),
            Some(Ok(Ok(None)) | Err(_)) | None => {}
        }
    }
}

fn write_and_show(gift: &GiftParts, folder: &Path, show_in: &ShowIn) -> Result<TempPath, String> {
    let page = gift.wrap("html").map_err(refusals::gift_cause)?;
    let mut file = tempfile::Builder::new()
        .prefix("Piecefall preview ")
        .suffix(".html")
        .tempfile_in(folder)
        .map_err(|why| why.to_string())?;
    file.write_all(&page).map_err(|why| why.to_string())?;
    let file = file.into_temp_path();
    show_in(OtherApp::Browser, &file)?;
    Ok(file)
}
