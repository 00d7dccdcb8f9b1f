//! What can go wrong while a game is got ready, in the player's words.

use piecefall_photo::PhotoError;
use piecefall_rules::match3::LevelFlaw;
use piecefall_store::CannotResume;

use crate::levels::source::BadLevel;
use crate::pictures;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::{flaws, refusals, tr};

/// Why a game could not be got ready, or what the player should know about one that was.
#[derive(Debug)]
pub enum Problem {
    BadPhoto {
        file: String,
        why: PhotoError,
    },
    BadGift {
        file: String,
        flaw: piecefall_gift::GiftError,
    },
    IncompletePhoto {
        file: String,
    },
    TooPlain {
        name: String,
    },
    BadLevel {
        file: String,
        why: BadLevel,
    },
    FlawedLevel {
        file: String,
        flaw: LevelFlaw,
    },
    /// The level's file has changed and was read again. That is no fault, but the player should know why the board is
    /// another.
    Reread {
        file: String,
    },
    Unproven,
    NoNewDeal,
    Unreadable {
        title: String,
    },
    /// There is no such game, or another window has deleted it.
    Gone,
    /// The store cannot be read for now.
    Unavailable,
    Crashed,
}

impl From<CannotResume> for Problem {
    fn from(missed: CannotResume) -> Self {
        match missed {
            CannotResume::Gone => Self::Gone,
            CannotResume::Unavailable => Self::Unavailable,
            CannotResume::Unreadable { title } => Self::Unreadable { title },
        }
    }
}

impl Problem {
    /// Tells the player of this problem, in a notice.
    pub fn report(&self, topic: Topic, notices: &mut Notices) {
        match self {
            Self::Reread { .. } => notices.tell(topic, self.message()),
            // However many owners hear of one crash, it is told once.
            Self::Crashed => notices.warn(Topic::Crash, self.message()),
            _ => notices.warn(topic, self.message()),
        }
    }

    /// Gives this problem, unless it only says that there is no game to go back to. That is nothing to tell of, when a
    /// new game takes its place.
    pub fn unless_gone(self) -> Option<Self> {
        if matches!(self, Self::Gone | Self::Unavailable) {
            None
        } else {
            Some(self)
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::BadPhoto { file, why } => refusals::of_photo(file, why),
            Self::BadGift { file, flaw } => refusals::of_gift(file, *flaw),
            Self::IncompletePhoto { file } => tr!("photo-incomplete", file = file),
            Self::TooPlain { name } => tr!("photo-too-plain", file = pictures::title(name)),
            Self::BadLevel { file, why } => tr!("cannot-open", file = file, cause = as_sentence(&why.cause())),
            Self::FlawedLevel { file, flaw } => format!("{file}: {}", as_sentence(&flaws::describe(flaw))),
            Self::Reread { file } => tr!("level-reread", file = file),
            Self::Unproven => tr!("deal-unproven"),
            Self::NoNewDeal => tr!("no-new-deal"),
            Self::Unreadable { title } => tr!("game-unreadable", title = pictures::title(title)),
            Self::Gone => tr!("game-gone"),
            Self::Unavailable => tr!("game-unavailable"),
            Self::Crashed => tr!("job-crashed"),
        }
    }
}

/// Ends `cause` with a full stop, and replaces its backticks. The window's font draws a backtick as an accent on the
/// next letter.
fn as_sentence(cause: &str) -> String {
    cause.replace('`', "'") + "."
}
