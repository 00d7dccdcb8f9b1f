//! Side effects: files, threads, the store, dialogs and sound. Nothing here knows egui.

pub mod albums;
pub mod appraiser;
pub mod clipboard;
pub mod clock;
pub mod dialog;
pub mod gift;
pub mod level_source;
pub mod licences;
pub mod locale;
pub mod occasion;
pub mod own_level;
pub mod photo;
pub mod places;
pub mod settings;
pub mod sound;
pub mod store;
pub mod terminal;

use rand::TryRng;

/// A number that differs on every call, for seeds and ids. It fits a signed 64-bit column.
pub fn entropy() -> u64 {
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock::since_epoch().as_nanos() as u64) >> 1
}
