//! The system's clipboard. Another program answers for it, however slowly, so use it from a job.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use image::RgbaImage;
use piecefall_rules::match3::level_code;
use piecefall_rules::match3::level_code::BadCode;

/// Something on the clipboard that the game can open.
pub enum Pasted {
    File(PathBuf),
    Picture(RgbaImage),
    /// A level code: the text of the level file in it, or why it cannot be read.
    Code(Result<String, BadCode>),
}

/// A shared handle on the clipboard. It is opened at its first use and then kept, as on X11 what was copied is lost
/// when it closes.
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

    pub fn playable(&self) -> Option<Pasted> {
        self.file_or_picture()
            .or_else(|| level_code::find(&self.text()?).map(Pasted::Code))
    }

    /// The copied file, or else the copied picture. A file manager offers a copied photo as both, and its file has more
    /// to it.
    fn file_or_picture(&self) -> Option<Pasted> {
        let files = self.with(|clipboard| clipboard.get().file_list());
        if let Some(file) = files.and_then(|files| files.into_iter().next()) {
            return Some(Pasted::File(file));
        }
        let image = self.with(arboard::Clipboard::get_image)?;
        RgbaImage::from_raw(image.width as u32, image.height as u32, image.bytes.into_owned()).map(Pasted::Picture)
    }

    /// Copies a text. False if the clipboard did not take it.
    pub fn set_text(&self, text: String) -> bool {
        self.with(|clipboard| clipboard.set_text(text)).is_some()
    }
}
