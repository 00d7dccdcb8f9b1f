//! Saving a gift, an image or a level where the player says.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use piecefall_jobs::{Crashed, Job, Jobs};
use piecefall_model::picture_ids::PictureKey;

use crate::desktop::dialog::{DialogAnswer, Dialogs};
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::{refusals, tr};

const MAX_NAME_CHARS: usize = 50;

/// A function that makes a file's bytes. It runs in a job once the player has chosen a place, and is given the chosen
/// extension.
pub type MakeBytes = Box<dyn FnOnce(&str) -> Result<Vec<u8>, ExportError> + Send>;

/// A file that the player wants to save: what the dialog suggests, and how to make the bytes.
pub struct Export {
    /// The dialog's title.
    pub title: String,
    /// Any text, from which the file's name is made.
    pub name: String,
    /// A file that the dialog suggests in place of that name.
    pub replaces: Option<PathBuf>,
    /// The extensions that the file may have. The first is suggested.
    pub extensions: &'static [&'static str],
    pub make: MakeBytes,
}

/// Why a file could not be made or written.
pub enum ExportError {
    Gift(piecefall_gift::GiftError),
    /// Any other failure, with its cause in the system's words.
    Other(String),
}

/// The file, and what came of writing it.
type WrittenFile = (PathBuf, Result<Option<PictureKey>, ExportError>);

/// How a save has ended.
pub enum ExportOutcome {
    /// With the key of the file, if it is a picture.
    Saved(Option<PictureKey>),
    Cancelled,
    Failed,
}

/// A save, from its dialog until its file is on the disk.
struct RunningExport {
    job: Job<Option<WrittenFile>>,
    /// The file that the player has chosen. The job sets it once the dialog has closed.
    file: Arc<OnceLock<PathBuf>>,
    is_told: bool,
}

/// Saves files for the player. Only one save can be under way at a time.
#[derive(Default)]
pub struct Exports {
    running: Option<RunningExport>,
    /// The file that the last save has written.
    pub saved: Option<PathBuf>,
}

impl Exports {
    /// Asks the player where to save a file, and then writes it. With no dialog to ask in, the file goes into `folder`.
    pub fn start(
        &mut self,
        export: Export,
        dialogs: Option<Dialogs>,
        folder: &Path,
        jobs: &Jobs,
        notices: &mut Notices,
    ) {
        if self.is_under_way() {
            notices.tell(Topic::Saved, tr!("still-saving"));
            return;
        }
        let Export {
            title,
            name,
            replaces,
            extensions,
            make,
        } = export;
        self.saved = None;
        let wished = folder.join(plain_name(&name));
        let file = Arc::new(OnceLock::new());
        let chosen = file.clone();
        let window = jobs.clone();
        let job = jobs.spawn(move |_| {
            let new = unused(&wished, extensions[0]);
            let suggested = replaces.unwrap_or_else(|| new.clone());
            let file = match dialogs.map_or(DialogAnswer::Unavailable, |dialogs| {
                dialogs.pick_new_file(&title, &suggested)
            }) {
                DialogAnswer::Path(file) => file,
                DialogAnswer::Unavailable => new,
                DialogAnswer::Cancelled => return None,
            };
            let (file, extension) = with_extension(file, extensions);
            chosen.get_or_init(|| file.clone());
            window.wake();
            let outcome = make(extension).and_then(|bytes| write(&file, &bytes));
            Some((file, outcome))
        });
        self.running = Some(RunningExport {
            job,
            file,
            is_told: false,
        });
    }

    /// Whether a dialog is open or a file is being written.
    pub fn is_under_way(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_writing(&self) -> bool {
        self.running.as_ref().is_some_and(|saving| saving.file.get().is_some())
    }

    /// Blocks while a file is being written, but no longer than `patience`.
    pub fn wait(&self, patience: Duration) {
        if let Some(saving) = &self.running
            && self.is_writing()
        {
            saving.job.wait_for(patience);
        }
    }

    /// Tells the player how the save is going, and gives its end once it has one.
    pub fn advance(&mut self, notices: &mut Notices) -> Option<ExportOutcome> {
        let saving = self.running.as_mut()?;
        let Some(outcome) = saving.job.poll() else {
            if let Some(file) = saving.file.get()
                && !saving.is_told
            {
                saving.is_told = true;
                notices.tell(Topic::Saved, tr!("saving-file", file = file.to_string_lossy()));
            }
            return None;
        };
        self.running = None;
        notices.withdraw_news(Topic::Saved);
        Some(match outcome {
            Ok(Some((file, Ok(key)))) => {
                notices.tell(Topic::Saved, tr!("saved-as", file = file.to_string_lossy()));
                self.saved = Some(file);
                ExportOutcome::Saved(key)
            }
            Ok(Some((file, Err(failure)))) => {
                notices.warn(
                    Topic::Saved,
                    tr!("cannot-save", file = file.to_string_lossy(), cause = failure.cause()),
                );
                ExportOutcome::Failed
            }
            Ok(None) => ExportOutcome::Cancelled,
            Err(Crashed) => ExportOutcome::Failed,
        })
    }
}

impl ExportError {
    fn cause(&self) -> String {
        match self {
            Self::Gift(flaw) => refusals::gift_cause(*flaw),
            Self::Other(cause) => format!("{cause}."),
        }
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result<Option<PictureKey>, ExportError> {
    piecefall_files::write(file, bytes).map_err(|why| ExportError::Other(why.to_string()))?;
    Ok(piecefall_photo::metadata::fingerprint_of(bytes).map(PictureKey))
}

/// Gives the file to write, and which of `extensions` it has. The first is added to a name that has none of them.
fn with_extension(file: PathBuf, extensions: &[&'static str]) -> (PathBuf, &'static str) {
    let own = file.extension().unwrap_or_default();
    match extensions.iter().find(|extension| own.eq_ignore_ascii_case(extension)) {
        Some(extension) => (file, extension),
        // The dialog did not ask about replacing a file of the longer name.
        None => (unused(&file, extensions[0]), extensions[0]),
    }
}

/// Makes a file name from any text. Every system takes the name, and it names no folder.
fn plain_name(text: &str) -> String {
    let plain = text
        .chars()
        .map(|letter| if letter.is_alphanumeric() { letter } else { ' ' })
        .take(MAX_NAME_CHARS);
    let name = plain
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    if name.is_empty() { "Piecefall".into() } else { name }
}

/// Gives `stem` with this extension, and with a number if there is such a file already.
fn unused(stem: &Path, extension: &str) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 {
            format!(".{extension}")
        } else {
            format!(" {number}.{extension}")
        });
        PathBuf::from(name)
    };
    let mut number = 1;
    while numbered(number).symlink_metadata().is_ok() {
        number += 1;
    }
    numbered(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_extension_is_kept_and_any_other_name_gets_the_first() {
        for (typed, name, extension) in [
            ("out.PNG", "out.PNG", "png"),
            ("out", "out.jpg", "jpg"),
            ("St. Ives", "St. Ives.jpg", "jpg"),
        ] {
            assert_eq!(with_extension(typed.into(), &["jpg", "png"]), (name.into(), extension));
        }
    }
}
