//! Why a photo did not open.

use std::fmt::Display;
use std::io;

use crate::words::tr;

#[derive(Debug)]
pub enum PhotoError {
    Missing,
    NotAFile,
    Empty,
    Unreadable(io::Error),
    NotAPicture,
    CameraRaw,
    /// Damaged, or a variant that the decoder lacks.
    Undecodable {
        format: &'static str,
        detail: String,
    },
    TooSmall {
        width: u32,
        height: u32,
    },
    TooManyPixels {
        width: u32,
        height: u32,
    },
    FileTooLarge,
    Cancelled,
}

impl PhotoError {
    pub(super) fn undecodable(format: &'static str, detail: impl Display) -> Self {
        let detail = detail.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        Self::Undecodable { format, detail: detail.trim_end_matches('.').chars().take(160).collect() }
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
            Self::Undecodable { format, detail } => tr!("photo-undecodable", format = *format, detail = detail),
            Self::TooSmall { width, height } => tr!("photo-too-small", width = width, height = height),
            Self::TooManyPixels { width, height } => tr!("photo-too-many-pixels", width = width, height = height),
            Self::FileTooLarge => tr!("photo-file-too-large"),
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
