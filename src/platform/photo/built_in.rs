//! The pictures that come with the game.

use super::{Limit, Opened, PhotoError, PictureKey};
use crate::platform::job::Progress;
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltIn {
    Harbour,
    Window,
    Balloons,
    Reef,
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
static FILES: [[&[u8]; 2]; 4] = [files!("harbour"), files!("window"), files!("balloons"), files!("reef")];

impl BuiltIn {
    pub const ALL: [Self; 4] = [Self::Harbour, Self::Window, Self::Balloons, Self::Reef];

    /// The name under which saved games know it.
    pub fn name(self) -> &'static str {
        ["picture-harbour", "picture-window", "picture-balloons", "picture-reef"][self as usize]
    }

    pub fn key(self) -> PictureKey {
        PictureKey::new(self.name().as_ref(), 0)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|picture| picture.name() == name)
    }

    pub(super) fn file(self) -> &'static [u8] {
        FILES[self as usize][0]
    }

    pub fn open(self, limit: Limit, progress: &Progress) -> Result<Opened, PhotoError> {
        let is_small = matches!(limit, Limit::Thumbnail | Limit::LongSide(..=480));
        super::open_bytes(FILES[self as usize][usize::from(is_small)], limit, progress)
    }
}

/// The names under which pictures that have none of their own are stored.
pub const PASTED: &str = "picture-pasted";
pub const UNTITLED_GIFT: &str = "picture-gift";
/// Stands for a name that must not be told.
pub const MYSTERY: &str = "a-mystery";

/// A picture's name on screen: one that the game gave is translated, and any other is left as it is.
pub fn title(name: &str) -> String {
    if BuiltIn::named(name).is_some() || [PASTED, UNTITLED_GIFT, MYSTERY].contains(&name) {
        tr!(name)
    } else {
        name.to_owned()
    }
}
