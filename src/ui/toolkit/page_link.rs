//! Links with which a view can open a page without depending on the page's code. Only a page that the games' own views
//! lead to needs a link here.

use egui::{Key, KeyboardShortcut};

use crate::ui::toolkit::art::{Art, icon};
use crate::ui::toolkit::keys::{ctrl, plain};
use crate::ui::toolkit::request::{CommandKind, RequestKind};

pub const CALENDAR: PageLink = PageLink {
    name: "calendar",
    icon: icon::CALENDAR,
    keys: None,
};
pub const CROP: PageLink = PageLink {
    name: "crop",
    icon: icon::CROP,
    keys: None,
};
pub const DUEL_RULES: PageLink = PageLink {
    name: "duel-rules",
    icon: icon::HELP,
    keys: None,
};
pub const GALLERY: PageLink = PageLink {
    name: "gallery",
    icon: icon::GALLERY,
    keys: Some(ctrl(Key::G)),
};
pub const GIFT: PageLink = PageLink {
    name: "make-gift",
    icon: icon::GIFT,
    keys: None,
};
pub const GUESTS_ARE_PLAYING: PageLink = PageLink {
    name: "guests-are-playing",
    icon: icon::INVITE,
    keys: None,
};
pub const GREETING: PageLink = PageLink {
    name: "greeting",
    icon: icon::LETTER,
    keys: None,
};
pub const HELP: PageLink = PageLink {
    name: "help",
    icon: icon::HELP,
    keys: Some(plain(Key::F1)),
};
pub const INVITE: PageLink = PageLink {
    name: "shared-table",
    icon: icon::INVITE,
    keys: None,
};
pub const LEVEL_MAP: PageLink = PageLink {
    name: "level-map",
    icon: icon::MAP,
    keys: Some(ctrl(Key::L)),
};
pub const OWN_LEVELS: PageLink = PageLink {
    name: "own-levels",
    icon: icon::FOLDER,
    keys: None,
};
pub const RECORDS: PageLink = PageLink {
    name: "records",
    icon: icon::RECORDS,
    keys: None,
};
pub const SETTINGS: PageLink = PageLink {
    name: "settings",
    icon: icon::SETTINGS,
    keys: Some(ctrl(Key::Comma)),
};
pub const SHELF: PageLink = PageLink {
    name: "shelf",
    icon: icon::SHELF,
    keys: Some(ctrl(Key::S)),
};

/// The command that opens a page.
#[derive(Clone, Copy, Debug)]
pub struct PageLink {
    /// The Fluent key of the page's title. No two pages have the same key.
    pub name: &'static str,
    pub icon: Art,
    pub keys: Option<KeyboardShortcut>,
}

impl PartialEq for PageLink {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl RequestKind for PageLink {}

impl CommandKind for PageLink {
    fn words_and_icon(self) -> (&'static str, Art) {
        (self.name, self.icon)
    }

    fn first_keys(self) -> Option<KeyboardShortcut> {
        self.keys
    }

    fn works_under_a_page(self) -> bool {
        true
    }
}
