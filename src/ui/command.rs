//! What a player can ask for. One table gives buttons, keys and the help page their words.

use std::path::PathBuf;

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::art::{Art, icon};
use crate::platform::photo::{Framing, Source};
use crate::platform::store::GameId;
use crate::rules::match3::Mode;
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    StartGame,
    Continue,
    ShowJigsaw,
    ShowMatch3,
    Open(Page),
    ClosePage,
    OpenPhoto,
    ChooseFolder,
    CancelLoading,
    FoldPanel,
    FullScreen,
    Mute,
    Quit,

    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    Restart,
    PlayAgain,

    Preview,
    NextPicture,
    ZoomIn,
    ZoomOut,
    FitAll,
    SortByColour,
    EdgesOnly,
    Tidy,
    Ghost,
    Rotate,
    NewTray,

    SameDeal,
    NewDeal,
    NextLevel,
    WatchWin,
    StopWatching,
    PictureAsJigsaw,
}

/// Something shown over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Gallery,
    Shelf,
    Crop,
    Records,
    LevelMap,
    Calendar,
    Settings,
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(Command),
    OpenPicture(Source),
    Reframe(Framing),
    Browse(PathBuf),
    ForgetRecent(PathBuf),
    ResumeGame(GameId),
    Replay(GameId),
    Delete(GameId),
    Play(Mode),
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// A command's first key is the one shown. Shift+Ctrl+Z stands before Ctrl+Z, which would match it too.
pub const SHORTCUTS: &[(Command, KeyboardShortcut)] = &[
    (Command::ShowJigsaw, ctrl(Key::Num1)),
    (Command::ShowMatch3, ctrl(Key::Num2)),
    (Command::OpenPhoto, ctrl(Key::O)),
    (Command::Redo, ctrl(Key::Y)),
    (Command::Redo, KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z)),
    (Command::Undo, ctrl(Key::Z)),
    (Command::Restart, ctrl(Key::R)),
    (Command::Restart, ctrl(Key::N)),
    (Command::Hint, plain(Key::H)),
    (Command::Pause, plain(Key::P)),
    (Command::Preview, plain(Key::V)),
    (Command::ZoomIn, plain(Key::Plus)),
    (Command::ZoomIn, plain(Key::Equals)),
    (Command::ZoomIn, ctrl(Key::Plus)),
    (Command::ZoomIn, ctrl(Key::Equals)),
    (Command::ZoomOut, plain(Key::Minus)),
    (Command::ZoomOut, ctrl(Key::Minus)),
    (Command::FitAll, plain(Key::F)),
    (Command::FitAll, ctrl(Key::Num0)),
    (Command::Rotate, plain(Key::R)),
    (Command::SortByColour, plain(Key::C)),
    (Command::EdgesOnly, plain(Key::E)),
    (Command::Tidy, plain(Key::T)),
    (Command::Ghost, plain(Key::G)),
    (Command::NewTray, ctrl(Key::T)),
    (Command::Open(Page::Gallery), ctrl(Key::G)),
    (Command::Open(Page::Shelf), ctrl(Key::S)),
    (Command::Open(Page::LevelMap), ctrl(Key::L)),
    (Command::Open(Page::Settings), ctrl(Key::Comma)),
    (Command::Open(Page::Help), plain(Key::F1)),
    (Command::Mute, plain(Key::M)),
    (Command::FoldPanel, plain(Key::F9)),
    (Command::FullScreen, plain(Key::F11)),
    (Command::Quit, ctrl(Key::Q)),
];

impl Command {
    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::StartGame => ("start-game", icon::PLAY),
            Self::Continue => ("continue", icon::RIGHT),
            Self::ShowJigsaw => ("tab-jigsaw", icon::JIGSAW),
            Self::ShowMatch3 => ("tab-match3", icon::MATCH3),
            Self::Open(Page::Gallery) => ("gallery", icon::GALLERY),
            Self::Open(Page::Shelf) => ("shelf", icon::SHELF),
            Self::Open(Page::Crop) => ("crop", icon::CROP),
            Self::Open(Page::Records) => ("records", icon::RECORDS),
            Self::Open(Page::LevelMap) => ("level-map", icon::MAP),
            Self::Open(Page::Calendar) => ("calendar", icon::CALENDAR),
            Self::Open(Page::Settings) => ("settings", icon::SETTINGS),
            Self::Open(Page::Help) => ("help", icon::HELP),
            Self::ClosePage => ("close", icon::CLOSE),
            Self::OpenPhoto => ("open-photo", icon::OPEN),
            Self::ChooseFolder => ("choose-folder", icon::FOLDER),
            Self::CancelLoading => ("cancel", icon::CLOSE),
            Self::FoldPanel => ("fold-panel", icon::FOLD),
            Self::FullScreen => ("full-screen", icon::FIT),
            Self::Mute => ("mute", icon::CLOSE),
            Self::Quit => ("quit", icon::CLOSE),
            Self::Undo => ("undo", icon::UNDO),
            Self::Redo => ("redo", icon::REDO),
            Self::Hint => ("hint", icon::HINT),
            Self::Pause => ("pause", icon::PAUSE),
            Self::Resume => ("resume", icon::PLAY),
            Self::Restart => ("restart", icon::RESTART),
            Self::PlayAgain => ("play-again", icon::RESTART),
            Self::Preview => ("preview", icon::EYE),
            Self::NextPicture => ("next-picture", icon::RIGHT),
            Self::ZoomIn => ("zoom-in", icon::ZOOM_IN),
            Self::ZoomOut => ("zoom-out", icon::ZOOM_OUT),
            Self::FitAll => ("fit-all", icon::FIT),
            Self::SortByColour => ("sort-by-colour", icon::SORT),
            Self::EdgesOnly => ("edges-only", icon::EDGES),
            Self::Tidy => ("tidy", icon::TIDY),
            Self::Ghost => ("ghost", icon::GHOST),
            Self::Rotate => ("rotate", icon::ROTATE),
            Self::NewTray => ("new-tray", icon::PLUS),
            Self::SameDeal => ("same-deal", icon::RESTART),
            Self::NewDeal => ("new-deal", icon::MATCH3),
            Self::NextLevel => ("next-level", icon::RIGHT),
            Self::WatchWin => ("watch-win", icon::EYE),
            Self::StopWatching => ("stop-watching", icon::CLOSE),
            Self::PictureAsJigsaw => ("picture-as-jigsaw", icon::JIGSAW),
        }
    }

    pub fn label(self) -> String {
        tr!(self.words_and_icon().0)
    }

    pub fn icon(self) -> Art {
        self.words_and_icon().1
    }

    pub fn keys(self, ctx: &Context) -> Option<String> {
        let (_, shortcut) = SHORTCUTS.iter().find(|(command, _)| *command == self)?;
        Some(match shortcut.logical_key {
            Key::Plus => "+".into(),
            Key::Minus => "−".into(),
            _ => ctx.format_shortcut(shortcut).replace("Comma", ","),
        })
    }

    /// Whether its key works while a page covers the game.
    pub fn is_global(self) -> bool {
        matches!(self, Self::Quit | Self::FullScreen | Self::Mute | Self::OpenPhoto | Self::Open(_))
    }

    /// Takes the shortcuts out of this frame's input, in the order in which they were pressed.
    pub fn take_pressed(ctx: &Context) -> Vec<Self> {
        let (mut pressed, is_typing) = (Vec::new(), ctx.text_edit_focused());
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let &egui::Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return true };
                let found = SHORTCUTS
                    .iter()
                    .find(|(_, keys)| keys.logical_key == key && modifiers.matches_logically(keys.modifiers));
                let found = found.map(|&(command, _)| command).filter(|_| !is_typing);
                pressed.extend(found.filter(|command| {
                    !repeat || matches!(command, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
                }));
                found.is_none()
            });
        });
        pressed
    }
}
