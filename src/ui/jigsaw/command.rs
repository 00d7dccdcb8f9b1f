//! The commands and requests that a view can send to the Jigsaw tab.

use std::net::IpAddr;
use std::path::PathBuf;

use egui::{Key, KeyboardShortcut};
use jiff::civil::Date;
use piecefall_albums::PictureChoice;
use piecefall_model::framing::Framing;
use piecefall_model::picture_ids::{PictureKey, PictureSource};
use piecefall_model::summary::GameId;
use piecefall_rules::jigsaw::PuzzleDesign;
use piecefall_sharing::GuestId;

use crate::ui::toolkit::art::{Art, icon};
use crate::ui::toolkit::keys::{ctrl, plain, shift};
use crate::ui::toolkit::request::{CommandKind, RequestKind};

/// A command for the puzzle on show, in either style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JigsawCommand {
    Preview,
    NextPicture,
    CutLines,
    SaveImage,
    WatchAgain,
}

impl RequestKind for JigsawCommand {}

impl CommandKind for JigsawCommand {
    const KEYS: &[(Self, KeyboardShortcut)] = &[(Self::Preview, plain(Key::V))];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::Preview => ("preview", icon::EYE),
            Self::NextPicture => ("next-picture", icon::RIGHT),
            Self::CutLines => ("cut-lines", icon::JIGSAW),
            Self::SaveImage => ("save-image", icon::SAVE),
            Self::WatchAgain => ("watch-again", icon::PLAY),
        }
    }
}

/// A command for the table of a Pieces puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCommand {
    SortByColour,
    SortByShape,
    EdgesOnly,
    Tidy,
    Gather,
    Ghost,
    Rotate,
    RotateBack,
    NewTray,
    /// Takes the keyboard into the open tray, or back to the table.
    VisitTray,
}

impl RequestKind for TableCommand {}

impl CommandKind for TableCommand {
    const KEYS: &[(Self, KeyboardShortcut)] = &[
        (Self::Rotate, plain(Key::R)),
        (Self::RotateBack, shift(Key::R)),
        (Self::SortByColour, plain(Key::C)),
        (Self::SortByShape, shift(Key::C)),
        (Self::EdgesOnly, plain(Key::E)),
        (Self::Tidy, plain(Key::T)),
        (Self::Gather, plain(Key::B)),
        (Self::Ghost, plain(Key::G)),
        (Self::NewTray, ctrl(Key::T)),
        (Self::VisitTray, plain(Key::I)),
    ];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::SortByColour => ("sort-by-colour", icon::SORT),
            Self::SortByShape => ("sort-by-shape", icon::SHAPE),
            Self::VisitTray => ("visit-tray", icon::TRAY),
            Self::EdgesOnly => ("edges-only", icon::EDGES),
            Self::Tidy => ("tidy", icon::TIDY),
            Self::Ghost => ("ghost", icon::GHOST),
            Self::Rotate => ("rotate", icon::ROTATE),
            Self::RotateBack => ("rotate-back", icon::ROTATE_BACK),
            Self::Gather => ("gather", icon::GATHER),
            Self::NewTray => ("new-tray", icon::PLUS),
        }
    }
}

/// A request that replaces the puzzle on show with another one.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleRequest {
    Open(PictureSource),
    Choose(Pick),
    /// Opens the picture that the calendar shows for a day.
    OpenForDay(PictureChoice, Date),
    ChooseAnother {
        skipped: PictureKey,
        pick: Pick,
    },
    Reframe(Framing),
    /// Deals a stored puzzle afresh.
    Replay(GameId),
}

impl RequestKind for PuzzleRequest {}

/// Which picture the game should choose for the player: the next one, or the one for a given day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Next,
    OfDay(Date),
}

/// A request about the puzzle on show.
#[derive(Clone, Debug)]
pub enum JigsawRequest {
    /// The player has chosen another style, size or cut.
    Recut,
    Rename(String),
    /// Saves the puzzle as a gift.
    Give(GiftWishes),
    PreviewGift(GiftWishes),
    ShowInFolder(PathBuf),
}

impl RequestKind for JigsawRequest {}

/// What the giver has put on a gift's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GiftWishes {
    pub title: String,
    pub message: String,
    pub reveal: String,
    pub design: PuzzleDesign,
    pub is_mystery: bool,
}

/// A command about sharing the table with guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharingCommand {
    /// Opens the invitation, and starts to share if the table is not yet shared.
    Invite,
    /// Shows the puzzle on show to the guests. It is cut again first if a browser cannot play it as it is.
    ShareThisPuzzle,
    Stop,
    Remove(GuestId),
    ListenOn(IpAddr),
    /// Goes on to the puzzle that the host has chosen, although guests are playing this one.
    ChangePuzzle,
}

impl RequestKind for SharingCommand {}

impl CommandKind for SharingCommand {
    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::Invite | Self::ListenOn(_) => ("invite", icon::INVITE),
            Self::ShareThisPuzzle => ("share-this-puzzle", icon::JIGSAW),
            Self::Stop => ("stop-sharing", icon::CLOSE),
            Self::Remove(_) => ("remove-guest", icon::CLOSE),
            Self::ChangePuzzle => ("change-puzzle", icon::RIGHT),
        }
    }
}
