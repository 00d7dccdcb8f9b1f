//! What the Match-3 tab is showing: a game, a duel, the editor, or a trial of the editor's draft.

use super::Session;
use super::duel::DuelSession;
use super::editor::Editor;

/// What the Match-3 tab is showing. During a trial, the editor waits behind the game.
#[derive(Default)]
pub(super) enum OnShow {
    #[default]
    Nothing,
    Game(Box<Session>),
    Duel(Box<DuelSession>),
    Editor {
        editor: Box<Editor>,
        /// The last trial, which goes on if the draft is tried again unchanged.
        trial: Option<Box<Session>>,
    },
    Trial {
        editor: Box<Editor>,
        trial: Box<Session>,
    },
}

impl OnShow {
    /// The game or the trial that is being played.
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Game(session) | Self::Trial { trial: session, .. } => Some(session),
            Self::Nothing | Self::Duel(_) | Self::Editor { .. } => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Self::Game(session) | Self::Trial { trial: session, .. } => Some(session),
            Self::Nothing | Self::Duel(_) | Self::Editor { .. } => None,
        }
    }

    pub fn duel(&self) -> Option<&DuelSession> {
        if let Self::Duel(duel) = self { Some(duel) } else { None }
    }

    pub fn duel_mut(&mut self) -> Option<&mut DuelSession> {
        if let Self::Duel(duel) = self { Some(duel) } else { None }
    }

    /// Whether it is a game that the store keeps.
    pub fn is_saved_game(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Duel(_))
    }

    /// The editor, while it is being drawn in.
    pub fn editing(&self) -> Option<&Editor> {
        if let Self::Editor { editor, .. } = self {
            Some(editor)
        } else {
            None
        }
    }

    pub fn editing_mut(&mut self) -> Option<&mut Editor> {
        if let Self::Editor { editor, .. } = self {
            Some(editor)
        } else {
            None
        }
    }

    /// The editor, also while it waits behind a trial.
    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        match self {
            Self::Editor { editor, .. } | Self::Trial { editor, .. } => Some(editor),
            Self::Nothing | Self::Game(_) | Self::Duel(_) => None,
        }
    }

    /// Goes from a trial back to the editor.
    pub fn leave_trial(&mut self) {
        *self = match std::mem::take(self) {
            Self::Trial { editor, trial } => Self::Editor {
                editor,
                trial: Some(trial),
            },
            other => other,
        };
    }

    /// Goes from the editor to this trial, or else to its last one.
    pub fn enter_trial(&mut self, new_trial: Option<Box<Session>>) {
        *self = match (std::mem::take(self), new_trial) {
            (Self::Editor { editor, .. }, Some(trial))
            | (
                Self::Editor {
                    editor,
                    trial: Some(trial),
                },
                None,
            ) => Self::Trial { editor, trial },
            (other, _) => other,
        };
    }
}
