//! The commands that are not particular to the jigsaw or to match-3, with their keys, names and icons.

use egui::{Key, KeyboardShortcut, Modifiers};
use piecefall_model::settings::Tab;

use crate::ui::toolkit::art::{Art, icon};
use crate::ui::toolkit::keys::{ctrl, plain, shift};
use crate::ui::toolkit::request::{CommandKind, RequestKind};

/// A command for the window as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppCommand {
    StartGame,
    SurpriseMe,
    Continue,
    Show(Tab),
    ClosePage,
    FoldPanel,
    FullScreen,
    Mute,
    Quit,
    QuitAnyway,
    PictureAsJigsaw,
    NewLevel,
    Paste,
}

impl RequestKind for AppCommand {}

impl CommandKind for AppCommand {
    const KEYS: &[(Self, KeyboardShortcut)] = &[
        (Self::Show(Tab::Jigsaw), ctrl(Key::Num1)),
        (Self::Show(Tab::Match3), ctrl(Key::Num2)),
        (Self::Mute, plain(Key::M)),
        (Self::FoldPanel, plain(Key::F9)),
        // A Mac keeps F11 for itself.
        #[cfg(target_os = "macos")]
        (
            Self::FullScreen,
            KeyboardShortcut::new(Modifiers::MAC_CMD.plus(Modifiers::CTRL), Key::F),
        ),
        (Self::FullScreen, plain(Key::F11)),
        (Self::Quit, ctrl(Key::Q)),
    ];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::StartGame => ("start-game", icon::PLAY),
            Self::SurpriseMe => ("surprise-me", icon::DICE),
            Self::Continue => ("continue", icon::RIGHT),
            Self::Show(Tab::Jigsaw) => ("tab-jigsaw", icon::JIGSAW),
            Self::Show(Tab::Match3) => ("tab-match3", icon::MATCH3),
            Self::ClosePage => ("close", icon::CLOSE),
            Self::FoldPanel => ("fold-panel", icon::FOLD),
            Self::FullScreen => ("full-screen", icon::FIT),
            Self::Mute => ("mute", icon::CLOSE),
            Self::Quit => ("quit", icon::CLOSE),
            Self::QuitAnyway => ("quit-anyway", icon::CLOSE),
            Self::PictureAsJigsaw => ("picture-as-jigsaw", icon::JIGSAW),
            Self::NewLevel => ("new-level", icon::PLUS),
            Self::Paste => ("paste-code", icon::PASTE),
        }
    }

    fn works_under_a_page(self) -> bool {
        matches!(self, Self::Quit | Self::FullScreen | Self::Mute)
    }
}

/// A command that opens one of the system's file dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryCommand {
    OpenPhoto,
    AddAlbum,
    OpenLevel,
}

impl RequestKind for LibraryCommand {}

impl CommandKind for LibraryCommand {
    const KEYS: &[(Self, KeyboardShortcut)] = &[(Self::OpenPhoto, ctrl(Key::O))];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::OpenLevel => ("open-level", icon::OPEN),
            Self::OpenPhoto => ("open-photo", icon::OPEN),
            Self::AddAlbum => ("add-album", icon::PLUS),
        }
    }

    fn works_under_a_page(self) -> bool {
        true
    }
}

/// A command for whichever game is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    Restart,
    PlayAgain,
    CancelLoading,
}

impl RequestKind for PlayCommand {}

impl CommandKind for PlayCommand {
    const KEYS: &[(Self, KeyboardShortcut)] = &[
        (Self::Redo, ctrl(Key::Y)),
        (
            Self::Redo,
            KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z),
        ),
        (Self::Undo, ctrl(Key::Z)),
        (Self::Restart, ctrl(Key::R)),
        (Self::Restart, ctrl(Key::N)),
        (Self::Hint, plain(Key::H)),
        (Self::Pause, plain(Key::P)),
    ];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::Undo => ("undo", icon::UNDO),
            Self::Redo => ("redo", icon::REDO),
            Self::Hint => ("hint", icon::HINT),
            Self::Pause => ("pause", icon::PAUSE),
            Self::Resume => ("resume", icon::PLAY),
            Self::Restart => ("restart", icon::RESTART),
            Self::PlayAgain => ("play-again", icon::RESTART),
            Self::CancelLoading => ("cancel", icon::CLOSE),
        }
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo)
    }
}

/// A command for the camera of the puzzle on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    FitAll,
    FitFrame,
    /// Goes close to the pointer, or back to where the view was.
    CloseAndBack,
}

impl RequestKind for Zoom {}

impl CommandKind for Zoom {
    const KEYS: &[(Self, KeyboardShortcut)] = &[
        (Self::In, plain(Key::Plus)),
        (Self::In, plain(Key::Equals)),
        (Self::In, ctrl(Key::Plus)),
        (Self::In, ctrl(Key::Equals)),
        (Self::Out, plain(Key::Minus)),
        (Self::Out, ctrl(Key::Minus)),
        (Self::CloseAndBack, plain(Key::Z)),
        (Self::FitAll, plain(Key::F)),
        (Self::FitAll, ctrl(Key::Num0)),
        (Self::FitFrame, shift(Key::F)),
    ];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::In => ("zoom-in", icon::ZOOM_IN),
            Self::Out => ("zoom-out", icon::ZOOM_OUT),
            Self::FitAll => ("fit-all", icon::FIT),
            Self::FitFrame => ("fit-frame", icon::FIT),
            Self::CloseAndBack => ("close-and-back", icon::ZOOM_IN),
        }
    }

    fn repeats(self) -> bool {
        matches!(self, Self::In | Self::Out)
    }
}

/// A request to put text on the clipboard.
#[derive(Clone, Debug)]
pub struct CopyRequest {
    pub text: String,
    /// What the player is told once the text is copied.
    pub news: String,
}

impl RequestKind for CopyRequest {}
