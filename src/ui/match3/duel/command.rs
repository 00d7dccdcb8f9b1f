//! The commands for the duel on show.

use egui::{Key, KeyboardShortcut};

use crate::ui::toolkit::art::{Art, icon};
use crate::ui::toolkit::keys::plain;
use crate::ui::toolkit::request::{CommandKind, RequestKind};

/// A command for the duel on show, or for its lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelCommand {
    OpenLobby,
    /// Leaves the lobby for a new duel, as it is set up there.
    Begin,
    /// Leaves the lobby for the duel that is under way.
    BackToDuel,
    UsePower,
    /// The same deal again, with the other side moving first.
    SwapSides,
    /// A new deal for two people, with the other one moving first.
    Rematch,
    Watch,
    StopWatching,
    NextOpponent,
    /// Goes on to the chapter's ending without beating its guardian.
    WalkPast,
}

impl RequestKind for DuelCommand {}

impl CommandKind for DuelCommand {
    const KEYS: &[(Self, KeyboardShortcut)] = &[(Self::UsePower, plain(Key::U))];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::OpenLobby => ("open-lobby", icon::DUEL),
            Self::Begin => ("begin-duel", icon::DUEL),
            Self::BackToDuel => ("back-to-duel", icon::PLAY),
            Self::UsePower => ("use-power", icon::DUEL),
            Self::SwapSides => ("swap-sides", icon::MIRROR_ACROSS),
            Self::Rematch => ("rematch", icon::RESTART),
            Self::Watch => ("watch-duel", icon::EYE),
            Self::StopWatching => ("stop-watching", icon::CLOSE),
            Self::NextOpponent => ("next-opponent", icon::RIGHT),
            Self::WalkPast => ("walk-past", icon::RIGHT),
        }
    }
}
