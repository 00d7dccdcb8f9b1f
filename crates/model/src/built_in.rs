//! The names of the pictures that come with the game. Their files are in `assets/pictures`.

use piecefall_rules::match3::campaign::Chapter;

use crate::picture_ids::PictureKey;

/// A picture that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltInPicture {
    Harbour,
    Window,
    Balloons,
    Reef,
    Cranes,
    Poppies,
    Roosters,
    Town,
    Mosaic,
    Canal,
    Quilt,
    Islands,
    /// The picture that is earned with the stars of a Quest chapter.
    Of(Chapter),
    /// The map of a Quest chapter, which is earned with the rest of its stars.
    MapOf(Chapter),
}

const NAMES: [&str; 24] = [
    "picture-harbour",
    "picture-window",
    "picture-balloons",
    "picture-reef",
    "picture-cranes",
    "picture-poppies",
    "picture-roosters",
    "picture-town",
    "picture-mosaic",
    "picture-canal",
    "picture-quilt",
    "picture-islands",
    "picture-orchard",
    "picture-mine",
    "picture-winter",
    "picture-workshop",
    "picture-festival",
    "picture-observatory",
    "picture-orchard-map",
    "picture-mine-map",
    "picture-winter-map",
    "picture-workshop-map",
    "picture-festival-map",
    "picture-observatory-map",
];

impl BuiltInPicture {
    /// The pictures that every player has from the start.
    pub const FIRST: [Self; 12] = [
        Self::Harbour,
        Self::Window,
        Self::Balloons,
        Self::Reef,
        Self::Cranes,
        Self::Poppies,
        Self::Roosters,
        Self::Town,
        Self::Mosaic,
        Self::Canal,
        Self::Quilt,
        Self::Islands,
    ];

    /// The picture's place among them all.
    pub fn index(self) -> usize {
        match self {
            Self::Harbour => 0,
            Self::Window => 1,
            Self::Balloons => 2,
            Self::Reef => 3,
            Self::Cranes => 4,
            Self::Poppies => 5,
            Self::Roosters => 6,
            Self::Town => 7,
            Self::Mosaic => 8,
            Self::Canal => 9,
            Self::Quilt => 10,
            Self::Islands => 11,
            Self::Of(chapter) => Self::FIRST.len() + chapter as usize,
            Self::MapOf(chapter) => Self::FIRST.len() + Chapter::ALL.len() + chapter as usize,
        }
    }

    /// The name under which saved games know the picture.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub fn key(self) -> PictureKey {
        PictureKey::of_name(self.name().as_ref(), 0)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::FIRST
            .into_iter()
            .chain(Chapter::ALL.map(Self::Of))
            .chain(Chapter::ALL.map(Self::MapOf))
            .find(|picture| picture.name() == name)
    }
}

/// The names under which pictures that have none of their own are stored.
pub const PASTED: &str = "picture-pasted";
pub const DETAIL: &str = "picture-detail";
pub const UNTITLED_GIFT: &str = "picture-gift";
/// The title of a record whose photo has been deleted.
pub const DELETED: &str = "picture-deleted";
/// The name that is shown for a mystery picture, whose own name must not be told.
pub const MYSTERY: &str = "a-mystery";
