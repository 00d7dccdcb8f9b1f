//! Saving a gift or an image where the player says.

use std::path::{Path, PathBuf};

use crate::platform::dialog::{Dialogs, Picked};
use crate::platform::job::{Job, Jobs};
use crate::platform::{gift, output};
use crate::ui::notices::{Notices, Topic};
use crate::words::tr;

const MAX_NAME_CHARS: usize = 50;

pub struct Export {
    /// The dialog's.
    pub title: String,
    /// Any text, from which the file's name is made.
    pub name: String,
    pub extension: &'static str,
    /// Runs in a job, once the player has chosen a place.
    pub make: Box<dyn FnOnce() -> Result<Vec<u8>, Failure> + Send>,
}

pub enum Failure {
    Gift(gift::Flaw),
    /// Its cause, in the system's words.
    Other(String),
}

/// The file, and what came of writing it.
type Written = (PathBuf, Result<(), Failure>);

#[derive(Default)]
pub struct Exports(Option<Job<Option<Written>>>);

impl Exports {
    /// With no dialog to ask in, the file goes into `folder`.
    pub fn start(
        &mut self,
        export: Export,
        dialogs: Option<Dialogs>,
        folder: &Path,
        jobs: &Jobs,
        notices: &mut Notices,
    ) {
        if self.0.is_some() {
            return notices.tell(Topic::Saved, tr!("still-saving"));
        }
        let Export { title, name, extension, make } = export;
        let wished = folder.join(plain_name(&name));
        self.0 = Some(jobs.spawn(move |_| {
            let suggested = unused(&wished, extension);
            let file = match dialogs.map_or(Picked::Unavailable, |dialogs| dialogs.pick_new_file(&title, &suggested)) {
                Picked::Path(file) if file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) => file,
                // The dialog did not ask about replacing a file of the longer name.
                Picked::Path(file) => unused(&file, extension),
                Picked::Unavailable => suggested,
                Picked::Cancelled => return None,
            };
            let write = |bytes: Vec<u8>| output::write(&file, &bytes).map_err(|why| Failure::Other(why.to_string()));
            let outcome = make().and_then(write);
            Some((file, outcome))
        }));
    }

    /// True if a file has just been saved.
    pub fn advance(&mut self, notices: &mut Notices) -> bool {
        let Some(Ok(Some((file, outcome)))) = Job::finished(&mut self.0) else { return false };
        let file = file.to_string_lossy();
        match &outcome {
            Ok(()) => notices.tell(Topic::Saved, tr!("saved-as", file = file)),
            Err(failure) => notices.warn(Topic::Saved, tr!("cannot-save", file = file, cause = failure.cause())),
        }
        outcome.is_ok()
    }
}

impl Failure {
    fn cause(&self) -> String {
        match self {
            Self::Gift(flaw) => flaw.cause(),
            Self::Other(cause) => format!("{cause}."),
        }
    }
}

/// One that every system takes, and that names no folder.
fn plain_name(text: &str) -> String {
    let plain = text.chars().map(|letter| if letter.is_alphanumeric() { letter } else { ' ' }).take(MAX_NAME_CHARS);
    let name = plain.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() { "Piecefall".into() } else { name }
}

/// `stem` with this extension, and with a number if there is such a file already.
fn unused(stem: &Path, extension: &str) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 { format!(".{extension}") } else { format!(" {number}.{extension}") });
        PathBuf::from(name)
    };
    let mut number = 1;
    while numbered(number).symlink_metadata().is_ok() {
        number += 1;
    }
    numbered(number)
}
