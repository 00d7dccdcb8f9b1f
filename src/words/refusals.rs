//! Why a photo, a gift or a level code was refused, in words. Each gives the cause and what to do.

use piecefall_photo::{PhotoError, Variant};
use piecefall_rules::match3::level_code::BadCode;

use super::tr;

pub fn of_photo(file: &str, error: &PhotoError) -> String {
    tr!("cannot-open", file = file, cause = photo_cause(error))
}

fn photo_cause(error: &PhotoError) -> String {
    match error {
        PhotoError::Missing => tr!("photo-missing"),
        PhotoError::NotAFile => tr!("photo-not-a-file"),
        PhotoError::Empty => tr!("photo-empty"),
        PhotoError::Unreadable(error) => tr!("photo-unreadable", detail = error.to_string()),
        PhotoError::NotAPicture => tr!("photo-not-a-picture"),
        PhotoError::CameraRaw => tr!("photo-raw"),
        PhotoError::Video => tr!("photo-video"),
        PhotoError::OtherFormat(name) => tr!("photo-other-format", format = *name),
        PhotoError::Variant(format, variant) => {
            tr!("photo-variant", format = format.name(), variant = variant_text(variant))
        }
        PhotoError::Undecodable(format) | PhotoError::DecoderPanicked(format) => {
            tr!("photo-undecodable", format = format.name())
        }
        PhotoError::TooSmall { width, height } => tr!("photo-too-small", width = width, height = height),
        PhotoError::TooManyPixels { width, height } => tr!("photo-too-many-pixels", width = width, height = height),
        PhotoError::FileTooLarge => tr!("photo-file-too-large"),
        PhotoError::OutOfMemory => tr!("photo-out-of-memory"),
        PhotoError::Cancelled => tr!("photo-cancelled"),
    }
}

fn variant_text(variant: &Variant) -> String {
    match *variant {
        Variant::Compression(name) => tr!("variant-compression", name = name),
        Variant::Bits(count) => tr!("variant-bits", count = count),
        Variant::Colours => tr!("variant-colours"),
        Variant::Other => tr!("variant-other"),
    }
}

pub fn of_gift(file: &str, flaw: piecefall_gift::GiftError) -> String {
    tr!("cannot-open", file = file, cause = gift_cause(flaw))
}

pub fn gift_cause(flaw: piecefall_gift::GiftError) -> String {
    match flaw {
        piecefall_gift::GiftError::CutOff => tr!("gift-cut-off"),
        piecefall_gift::GiftError::Damaged => tr!("gift-damaged"),
        piecefall_gift::GiftError::TooLarge => tr!("gift-too-large"),
        piecefall_gift::GiftError::TooPlain => tr!("gift-too-plain"),
        piecefall_gift::GiftError::Newer => tr!("gift-newer"),
    }
}

pub fn of_code(why: BadCode) -> String {
    match why {
        BadCode::CutOff => tr!("code-cut-off"),
        BadCode::Damaged => tr!("code-damaged"),
        BadCode::TooLarge => tr!("code-too-large"),
        BadCode::Newer => tr!("code-newer"),
    }
}
