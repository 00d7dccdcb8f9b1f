//! Why a photo did not open.

use std::io;

use super::format::Format;

#[derive(Debug)]
pub enum PhotoError {
    Missing,
    NotAFile,
    Empty,
    Unreadable(io::Error),
    NotAPicture,
    /// It has no preview that can be used.
    CameraRaw,
    Video,
    /// A picture in a format of this name.
    OtherFormat(&'static str),
    Variant(Format, Variant),
    /// Damaged, or a variant that its decoder does not name.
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
    /// The system will not give the memory that it needs just now.
    OutOfMemory,
    Cancelled,
}

/// What a sound file uses that its decoder lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    Compression(&'static str),
    Bits(u32),
    Colours,
    Other,
}

impl PhotoError {
    /// A decoder's own words mean nothing to a player, so only the kind of its error is kept.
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
