//! Opening and naming a picture from any source: the player's file, or one that comes with the game.

use piecefall_files::file_name;
use piecefall_jobs::Progress;
use piecefall_model::built_in::{BuiltInPicture, DELETED, DETAIL, MYSTERY, PASTED, UNTITLED_GIFT};
use piecefall_model::picture_ids::PictureSource;
use piecefall_photo::{OpenedPhoto, PhotoError, SizeLimit};
use piecefall_puzzle_picture::{LoadedPhoto, Photo};

use crate::words::tr;

macro_rules! files {
    ($name:literal) => {
        [
            include_bytes!(concat!("../assets/pictures/", $name, ".jpg")),
            include_bytes!(concat!("../assets/pictures/", $name, "-small.jpg")),
        ]
    };
}

/// Each built-in picture and a small copy of it, in the order of their indices.
static FILES: [[&[u8]; 2]; 18] = [
    files!("harbour"),
    files!("window"),
    files!("balloons"),
    files!("reef"),
    files!("cranes"),
    files!("poppies"),
    files!("roosters"),
    files!("town"),
    files!("mosaic"),
    files!("canal"),
    files!("quilt"),
    files!("islands"),
    files!("orchard"),
    files!("mine"),
    files!("winter"),
    files!("workshop"),
    files!("festival"),
    files!("observatory"),
];

pub fn open(source: &PictureSource, limit: SizeLimit, progress: &Progress) -> Result<OpenedPhoto, PhotoError> {
    match source {
        PictureSource::BuiltIn(picture) => open_built_in(*picture, limit, progress),
        PictureSource::File(path) => piecefall_photo::open(path, limit, progress),
    }
}

pub fn open_built_in(
    picture: BuiltInPicture,
    limit: SizeLimit,
    progress: &Progress,
) -> Result<OpenedPhoto, PhotoError> {
    let [full, small] = FILES[picture.index()];
    let is_small_enough = matches!(limit, SizeLimit::Thumbnail | SizeLimit::LongSide(..=480));
    piecefall_photo::open_bytes(if is_small_enough { small } else { full }, limit, progress)
}

/// Makes the working copy that a puzzle is cut from.
pub fn load(source: &PictureSource, progress: &Progress) -> Result<LoadedPhoto, PhotoError> {
    match source {
        PictureSource::BuiltIn(picture) => Photo::load_bytes(FILES[picture.index()][0].to_vec(), progress),
        PictureSource::File(path) => Photo::load(path, progress),
    }
}

/// The name under which a puzzle is stored. `title` puts it into words.
pub fn name(source: &PictureSource) -> String {
    match source {
        PictureSource::BuiltIn(picture) => picture.name().into(),
        PictureSource::File(path) => file_name(path),
    }
}

/// A picture's name on screen: one that the game gave is translated, and any other is left as it is.
pub fn title(name: &str) -> String {
    if BuiltInPicture::named(name).is_some() || [PASTED, DETAIL, UNTITLED_GIFT, DELETED, MYSTERY].contains(&name) {
        tr!(name)
    } else {
        name.to_owned()
    }
}
