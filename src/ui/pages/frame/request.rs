//! The requests that pages can make of the app, other than for a game to play.

use std::path::PathBuf;

use jiff::civil::Date;
use piecefall_model::own_level::{LevelKey, OwnLevel};
use piecefall_model::picture_ids::PictureKey;
use piecefall_model::summary::GameId;

use crate::ui::toolkit::request::RequestKind;

/// A request about the player's pictures, albums, levels or files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryRequest {
    /// Shows a folder in the gallery.
    Browse(PathBuf),
    BrowseLastFolder,
    StopBrowsing,
    ForgetRecent(PathBuf),
    /// Keeps a picture from being chosen again.
    Skip(PictureKey),
    BringBackSkipped,
    LookAtAlbums,
    /// Asks for the calendar's pictures of the month that starts on this day.
    PicturesOfMonth(Date),
    KeepLevel(Box<OwnLevel>),
    DeleteLevel(LevelKey),
    DeleteKeptCopies,
}

impl RequestKind for LibraryRequest {}

/// A request about a game on the shelf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShelfRequest {
    Rename(GameId, String),
    Resume(GameId),
    Delete(GameId),
}

impl RequestKind for ShelfRequest {}
