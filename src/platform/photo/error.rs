//! Why a photo did not open.

use std::io;

use super::format::Format;
use crate::words::tr;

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

impl Variant {
    fn words(&self) -> String {
        match *self {
            Self::Compression(name) => tr!("variant-compression", name = name),
            Self::Bits(count) => tr!("variant-bits", count = count),
            Self::Colours => tr!("variant-colours"),
            Self::Other => tr!("variant-other"),
        }
    }
}

impl PhotoError {
    /// A decoder's own words mean nothing to a player, so only the kind of its error is kept.
    pub(super) fn of_decoder(format: Format, is_unsupported: bool) -> Self {
        if is_unsupported { Self::Variant(format, Variant::Other) } else { Self::Undecodable(format) }
    }

    /// Names the file, the cause and what to do.
    pub fn message(&self, file: &str) -> String {
        let cause = match self {
            Self::Missing => tr!("photo-missing"),
            Self::NotAFile => tr!("photo-not-a-file"),
            Self::Empty => tr!("photo-empty"),
            Self::Unreadable(error) => tr!("photo-unreadable", detail = error.to_string()),
            Self::NotAPicture => tr!("photo-not-a-picture"),
            Self::CameraRaw => tr!("photo-raw"),
            Self::Video => tr!("photo-video"),
            Self::OtherFormat(name) => tr!("photo-other-format", format = *name),
            Self::Variant(format, variant) => tr!("photo-variant", format = format.name(), variant = variant.words()),
            Self::Undecodable(format) => tr!("photo-undecodable", format = format.name()),
            Self::TooSmall { width, height } => tr!("photo-too-small", width = width, height = height),
            Self::TooManyPixels { width, height } => tr!("photo-too-many-pixels", width = width, height = height),
            Self::FileTooLarge => tr!("photo-file-too-large"),
            Self::OutOfMemory => tr!("photo-out-of-memory"),
            Self::Cancelled => tr!("photo-cancelled"),
        };
        tr!("cannot-open", file = file, cause = cause)
    }
}

impl From<io::Error> for PhotoError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Unreadable(error) }
    }
}
