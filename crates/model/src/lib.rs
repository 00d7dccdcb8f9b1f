//! What the player has: the shelf, records, levels, settings, and the names of pictures. It is plain data, and knows
//! neither how it is stored nor how it is shown.

pub mod built_in;
pub mod catalog;
pub mod clock;
pub mod duel_records;
mod entropy;
pub mod feat;
pub mod framing;
pub mod language;
pub mod origin;
pub mod own_level;
pub mod packed;
pub mod picture_history;
pub mod picture_ids;
pub mod prize;
pub mod records;
pub mod settings;
pub mod slots;
pub mod summary;

pub use entropy::entropy;
