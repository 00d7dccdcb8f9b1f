//! The start screen, and the pages that open over the game. Each page is a file with a `PAGE`, listed in `ALL`.

pub mod calendar;
pub mod crop;
pub mod duel_rules;
pub mod frame;
pub mod gallery;
pub mod gift;
pub mod greeting;
pub mod guests_are_playing;
pub mod help;
pub mod invite;
pub mod level_map;
pub mod licences;
pub mod own_levels;
pub mod quit;
pub mod records;
pub mod settings;
pub mod shelf;
pub mod shortcuts;
pub mod start;
mod start_buttons;

use frame::Page;

use crate::ui::toolkit::page_link::PageLink;

pub static ALL: &[&Page] = &[
    &gallery::PAGE,
    &shelf::PAGE,
    &crop::PAGE,
    &gift::PAGE,
    &greeting::PAGE,
    &invite::PAGE,
    &guests_are_playing::PAGE,
    &records::PAGE,
    &level_map::PAGE,
    &duel_rules::PAGE,
    &own_levels::PAGE,
    &calendar::PAGE,
    &settings::PAGE,
    &help::PAGE,
    &licences::PAGE,
    &quit::PAGE,
];

pub fn find(link: PageLink) -> Option<&'static Page> {
    ALL.iter().copied().find(|page| page.link == link)
}
