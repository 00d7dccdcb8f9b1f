//! The pictures that come with the game.

use piecefall_jobs::Progress;
use piecefall_rules::match3::campaign::Chapter;

use super::{Limit, Opened, PhotoError, PictureKey};
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltIn {
    Harbour,
    Window,
    Balloons,
    Reef,
    /// It is earned in Quest.
    Of(Chapter),
}

macro_rules! files {
    ($name:literal) => {
        [
            include_bytes!(concat!("../../../assets/pictures/", $name, ".jpg")),
            include_bytes!(concat!("../../../assets/pictures/", $name, "-small.jpg")),
        ]
    };
}

/// Each picture, and a small copy of it.
static FILES: [[&[u8]; 2]; 10] = [
    files!("harbour"),
    files!("window"),
    files!("balloons"),
    files!("reef"),
    files!("orchard"),
    files!("mine"),
    files!("winter"),
    files!("workshop"),
    files!("festival"),
    files!("observatory"),
];
const NAMES: [&str; 10] = [
    "picture-harbour",
    "picture-window",
    "picture-balloons",
    "picture-reef",
    "picture-orchard",
    "picture-mine",
    "picture-winter",
    "picture-workshop",
    "picture-festival",
    "picture-observatory",
];

impl BuiltIn {
    /// Those that every player has from the start.
    pub const FIRST: [Self; 4] = [Self::Harbour, Self::Window, Self::Balloons, Self::Reef];

    fn index(self) -> usize {
        match self {
            Self::Harbour => 0,
            Self::Window => 1,
            Self::Balloons => 2,
            Self::Reef => 3,
            Self::Of(chapter) => Self::FIRST.len() + chapter as usize,
        }
    }

    /// The name under which saved games know it.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub fn key(self) -> PictureKey {
        PictureKey::new(self.name().as_ref(), 0)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::FIRST.into_iter().chain(Chapter::ALL.map(Self::Of)).find(|picture| picture.name() == name)
    }

    pub(super) fn file(self) -> &'static [u8] {
        FILES[self.index()][0]
    }

    pub fn open(self, limit: Limit, progress: &Progress) -> Result<Opened, PhotoError> {
        let is_small = matches!(limit, Limit::Thumbnail | Limit::LongSide(..=480));
        super::open_bytes(FILES[self.index()][usize::from(is_small)], limit, progress)
    }
}

/// The names under which pictures that have none of their own are stored.
pub const PASTED: &str = "picture-pasted";
pub const DETAIL: &str = "picture-detail";
pub const UNTITLED_GIFT: &str = "picture-gift";
/// A record goes by this once its photo has been deleted.
pub const DELETED: &str = "picture-deleted";
/// Stands for a name that must not be told.
pub const MYSTERY: &str = "a-mystery";

/// A picture's name on screen: one that the game gave is translated, and any other is left as it is.
pub fn title(name: &str) -> String {
    if BuiltIn::named(name).is_some() || [PASTED, DETAIL, UNTITLED_GIFT, DELETED, MYSTERY].contains(&name) {
        tr!(name)
    } else {
        name.to_owned()
    }
}
