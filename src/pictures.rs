//! Opening and naming a picture from any source: the player's file, or one that comes with the game.

use jiff::civil::Date;
use piecefall_albums::PhotoFile;
use piecefall_files::file_name;
use piecefall_jobs::Progress;
use piecefall_model::built_in::{BuiltInPicture, DELETED, DETAIL, MYSTERY, PASTED, UNTITLED_GIFT};
use piecefall_model::picture_ids::{PictureIdentity, PictureSource};
use piecefall_photo::{OpenedPhoto, PhotoError, SizeLimit, extensions};
use piecefall_puzzle_picture::{LoadedPhoto, Photo};

use crate::words;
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
static FILES: [[&[u8]; 2]; 24] = [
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
    files!("orchard_map"),
    files!("mine_map"),
    files!("winter_map"),
    files!("workshop_map"),
    files!("festival_map"),
    files!("observatory_map"),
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

/// A picture's name and identity.
#[derive(Clone, Debug)]
pub struct NamedPicture {
    /// The name under which a puzzle of it is stored. `title` puts that into words.
    pub name: String,
    /// `None` for a file that cannot be read as a photo.
    pub identity: Option<PictureIdentity>,
}

/// Finds a picture's name and identity. This reads the disk, so it must not run on the window's thread.
pub fn identify(source: &PictureSource) -> NamedPicture {
    let (name, identity) = match source {
        PictureSource::BuiltIn(picture) => (picture.name().into(), Some(picture.key().into())),
        PictureSource::File(path) => match PhotoFile::read(path) {
            Some(photo) => (photo.name(), Some(photo.identity)),
            None => (file_name(path), None),
        },
    };
    NamedPicture { name, identity }
}

/// What a message calls a picture that is being opened: a file by its own name.
pub fn label(source: &PictureSource) -> String {
    match source {
        PictureSource::BuiltIn(picture) => tr!(picture.name()),
        PictureSource::File(path) => file_name(path),
    }
}

/// A picture's name on screen. One that the game gave is translated. One that comes from a photo loses its extension,
/// and has its date in words. Any other is left as it is.
pub fn title(name: &str) -> String {
    if BuiltInPicture::named(name).is_some() || [PASTED, DETAIL, UNTITLED_GIFT, DELETED, MYSTERY].contains(&name) {
        return tr!(name);
    }
    let Some(stem) = photo_stem(name) else {
        return name.to_owned();
    };
    let last_part = stem.rsplit(", ").next().unwrap_or(stem);
    match Date::strptime("%Y-%m-%d", last_part) {
        Ok(day) if last_part == stem => words::date(day),
        Ok(day) => stem[..stem.len() - last_part.len()].to_owned() + &words::short_date(day),
        Err(_) => stem.to_owned(),
    }
}

/// The name without its extension, if it ends as a photo's file does. A name that the player typed does not.
pub fn photo_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    extensions::all()
        .any(|known| extension.eq_ignore_ascii_case(known))
        .then_some(stem)
}
