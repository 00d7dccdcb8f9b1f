//! Side effects: files, threads, the store, dialogs and sound. Nothing here knows egui.

pub mod appraiser;
pub mod clipboard;
pub mod dialog;
pub mod level_source;
pub mod licences;
pub mod locale;
pub mod places;
pub mod sound;
pub mod terminal;
