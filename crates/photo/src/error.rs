//! Why a photo did not open.

use std::io;

use super::format::Format;

/// The reason why a photo could not be opened.
#[derive(Debug)]
pub enum PhotoError {
    Missing,
    NotAFile,
    Empty,
    Unreadable(io::Error),
    NotAPicture,
    /// A camera's RAW file with no preview that can be used.
    CameraRaw,
    Video,
    /// A picture in a format that the game does not read, with the format's name.
    OtherFormat(&'static str),
    Variant(Format, Variant),
    /// The file is damaged, or is a variant that its decoder does not name.
    Undecodable(Format),
    /// To the player this is the same as `Undecodable`. Tests tell them apart.
    DecoderPanicked(Format),
    TooSmall {
        width: u32,
        height: u32,
    },
    TooManyPixels {
        width: u32,
        height: u32,
    },
    FileTooLarge,
    /// The system will not give the memory that the decode needs just now.
    OutOfMemory,
    Cancelled,
}

/// A feature that an undamaged file uses and its decoder lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    Compression(&'static str),
    Bits(u32),
    Colours,
    Other,
}

impl PhotoError {
    /// Makes the error for a decoder's failure. A decoder's own words mean nothing to a player, so only the kind of its
    /// error is kept.
    pub(super) fn of_decoder(format: Format, is_unsupported: bool) -> Self {
        if is_unsupported {
            Self::Variant(format, Variant::Other)
        } else {
            Self::Undecodable(format)
        }
    }
}

impl From<io::Error> for PhotoError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound {
            Self::Missing
        } else {
            Self::Unreadable(error)
        }
    }
}
