//! The system's clipboard. Another program answers for it, however slowly, so use it from a job.

use std::sync::{Arc, Mutex, PoisonError};

/// Opened at its first use, and kept: on X11 what was copied goes with it.
#[derive(Clone, Default)]
pub struct Clipboard(Arc<Mutex<Option<arboard::Clipboard>>>);

impl Clipboard {
    fn with<T>(&self, work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
        let mut opened = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if opened.is_none() {
            *opened = arboard::Clipboard::new().ok();
        }
        work(opened.as_mut()?).ok()
    }

    pub fn text(&self) -> Option<String> {
        self.with(arboard::Clipboard::get_text)
    }

    pub fn set_text(&self, text: String) {
        self.with(|clipboard| clipboard.set_text(text));
    }
}
