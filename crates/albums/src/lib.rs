//! The player's own folders of photos, and choosing a picture from them. Nothing here changes a photo.

mod album;
mod cache;
mod choose;
mod facts;
pub mod folder;
pub mod index;
mod judge;
mod left_out;
mod name_date;
mod photo_file;
mod shots;
mod sidecar;
mod title;
mod walk;

#[cfg(test)]
#[path = "../../../tests/support/dated_photo.rs"]
mod dated_photo;
#[cfg(test)]
mod tests;

pub use album::Album;
pub use cache::AlbumCache;
pub use choose::{PictureChoice, PictureChooser};
use jiff::civil::Date;
pub use left_out::LeftOut;
pub use photo_file::PhotoFile;

/// Whether both are the same day of different years.
pub fn is_anniversary(day: Date, today: Date) -> bool {
    (day.month(), day.day()) == (today.month(), today.day()) && day.year() != today.year()
}
