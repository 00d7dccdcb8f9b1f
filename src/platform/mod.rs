//! Side effects: files, threads, the store, dialogs and sound. Nothing here knows egui.

pub mod acquaintance;
pub mod albums;
pub mod appraiser;
pub mod built_in;
pub mod catalog;
pub mod clipboard;
pub mod clock;
pub mod dialog;
mod entropy;
pub mod framing;
pub mod gift;
pub mod language;
pub mod level_source;
pub mod licences;
pub mod locale;
pub mod occasion;
pub mod own_level;
pub mod packed;
pub mod photo;
pub mod picture;
pub mod picture_ids;
pub mod places;
pub mod records;
pub mod settings;
pub mod slots;
pub mod sound;
pub mod store;
pub mod summary;
pub mod terminal;

pub use entropy::entropy;
