//! What a player can ask for. A command's type names its owner, and `app/requests.rs` sends it there.

use std::path::PathBuf;

use jiff::civil::Date;
use piecefall_model::framing::Framing;
use piecefall_model::own_level::LevelKey;
use piecefall_model::picture_ids::{PictureKey, Source};
use piecefall_model::settings::Tab;
use piecefall_model::summary::GameId;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::bot::Difficulty;
use piecefall_rules::match3::campaign::BuiltIn;

use super::art::{Art, icon};
use super::match3::wording::difficulty_name;
use super::pages::Page;
use crate::words::tr;

/// Something with a name and an icon, which a button or a key can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    App(AppCommand),
    Library(LibraryCommand),
    Play(PlayCommand),
    Jigsaw(JigsawCommand),
    Zoom(Zoom),
    Table(TableCommand),
    Match3(Match3Command),
    Editor(EditorCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppCommand {
    StartGame,
    SurpriseMe,
    Continue,
    Show(Tab),
    Open(&'static Page),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryCommand {
    OpenPhoto,
    ChooseFolder,
    AddAlbum,
    OpenLevel,
}

/// For whichever game is on show.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JigsawCommand {
    Preview,
    NextPicture,
    CutLines,
    SaveImage,
    WatchAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    FitAll,
    FitFrame,
    /// Goes close to the pointer, or back to where the view was.
    CloseAndBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCommand {
    SortByColour,
    SortByShape,
    EdgesOnly,
    Tidy,
    Gather,
    Ghost,
    Rotate,
    RotateBack,
    NewTray,
    /// Takes the keyboard into the open tray, or back to the table.
    VisitTray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match3Command {
    MoreMoves,
    SameDeal,
    NewDeal,
    NextLevel,
    WatchWin,
    PauseWatching,
    WatchOn,
    Step,
    TakeOver,
    StopWatching,
    CopyResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    /// The level on show, or a copy of it.
    Edit,
    /// Goes from drawing to playing, and back.
    Try,
    Save,
    CopyCode,
    Tune(Difficulty),
}

/// A command, or something that needs more than a name.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(Command),
    Puzzle(PuzzleRequest),
    /// The player has chosen another style, size or rotation in the settings.
    Recut,
    /// The puzzle on show gets this name.
    Rename(String),
    /// It is saved as a gift.
    Give(GiftWishes),
    Library(LibraryRequest),
    Shelf(ShelfRequest),
    Play(Mode),
    Level(LevelRequest),
    /// Puts `text` on the clipboard. The player is told `news` once it is there.
    Copy {
        text: String,
        news: String,
    },
}

/// Each leads to the Match-3 tab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelRequest {
    Open(PathBuf),
    Play(LevelKey),
    Edit(LevelKey),
    EditCopy(BuiltIn),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GiftWishes {
    pub title: String,
    pub message: String,
    pub is_mystery: bool,
}

/// A picture that the game chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Next,
    OfDay(Date),
}

/// Each leads to a new puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleRequest {
    Open(Source),
    Choose(Pick),
    ChooseAnother {
        skipped: PictureKey,
        pick: Pick,
    },
    Reframe(Framing),
    /// A new deal of a stored puzzle.
    Replay(GameId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryRequest {
    Browse(PathBuf),
    ForgetRecent(PathBuf),
    /// It is never chosen again.
    Skip(PictureKey),
    BringBackSkipped,
    LookAtAlbums,
    DeleteLevel(LevelKey),
    DeleteKeptCopies,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShelfRequest {
    Rename(GameId, String),
    Resume(GameId),
    Delete(GameId),
}

macro_rules! wrap {
    ($outer:ident: $($variant:ident($inner:ty)),+) => {$(
        impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )+};
}

wrap!(Command: App(AppCommand), Library(LibraryCommand), Play(PlayCommand), Jigsaw(JigsawCommand));
wrap!(Command: Zoom(Zoom), Table(TableCommand), Match3(Match3Command), Editor(EditorCommand));
wrap!(Request: Puzzle(PuzzleRequest), Library(LibraryRequest), Shelf(ShelfRequest), Level(LevelRequest));

impl From<&'static Page> for Command {
    fn from(page: &'static Page) -> Self {
        Self::App(AppCommand::Open(page))
    }
}

impl<C: Into<Command>> From<C> for Request {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

impl Command {
    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::App(AppCommand::StartGame) => ("start-game", icon::PLAY),
            Self::App(AppCommand::SurpriseMe) => ("surprise-me", icon::DICE),
            Self::App(AppCommand::Continue) => ("continue", icon::RIGHT),
            Self::App(AppCommand::Show(Tab::Jigsaw)) => ("tab-jigsaw", icon::JIGSAW),
            Self::App(AppCommand::Show(Tab::Match3)) => ("tab-match3", icon::MATCH3),
            Self::App(AppCommand::Open(page)) => (page.name, page.icon),
            Self::App(AppCommand::ClosePage) => ("close", icon::CLOSE),
            Self::App(AppCommand::FoldPanel) => ("fold-panel", icon::FOLD),
            Self::App(AppCommand::FullScreen) => ("full-screen", icon::FIT),
            Self::App(AppCommand::Mute) => ("mute", icon::CLOSE),
            Self::App(AppCommand::Quit) => ("quit", icon::CLOSE),
            Self::App(AppCommand::QuitAnyway) => ("quit-anyway", icon::CLOSE),
            Self::App(AppCommand::PictureAsJigsaw) => ("picture-as-jigsaw", icon::JIGSAW),
            Self::App(AppCommand::NewLevel) => ("new-level", icon::PLUS),
            Self::App(AppCommand::Paste) => ("paste-code", icon::PASTE),
            Self::Library(LibraryCommand::OpenLevel) => ("open-level", icon::OPEN),
            Self::Library(LibraryCommand::OpenPhoto) => ("open-photo", icon::OPEN),
            Self::Library(LibraryCommand::ChooseFolder) => ("choose-folder", icon::FOLDER),
            Self::Library(LibraryCommand::AddAlbum) => ("add-album", icon::PLUS),
            Self::Play(PlayCommand::Undo) => ("undo", icon::UNDO),
            Self::Play(PlayCommand::Redo) => ("redo", icon::REDO),
            Self::Play(PlayCommand::Hint) => ("hint", icon::HINT),
            Self::Play(PlayCommand::Pause) => ("pause", icon::PAUSE),
            Self::Play(PlayCommand::Resume) => ("resume", icon::PLAY),
            Self::Play(PlayCommand::Restart) => ("restart", icon::RESTART),
            Self::Play(PlayCommand::PlayAgain) => ("play-again", icon::RESTART),
            Self::Play(PlayCommand::CancelLoading) => ("cancel", icon::CLOSE),
            Self::Jigsaw(JigsawCommand::Preview) => ("preview", icon::EYE),
            Self::Jigsaw(JigsawCommand::NextPicture) => ("next-picture", icon::RIGHT),
            Self::Jigsaw(JigsawCommand::CutLines) => ("cut-lines", icon::JIGSAW),
            Self::Jigsaw(JigsawCommand::SaveImage) => ("save-image", icon::SAVE),
            Self::Jigsaw(JigsawCommand::WatchAgain) => ("watch-again", icon::PLAY),
            Self::Zoom(Zoom::In) => ("zoom-in", icon::ZOOM_IN),
            Self::Zoom(Zoom::Out) => ("zoom-out", icon::ZOOM_OUT),
            Self::Zoom(Zoom::FitAll) => ("fit-all", icon::FIT),
            Self::Zoom(Zoom::FitFrame) => ("fit-frame", icon::FIT),
            Self::Zoom(Zoom::CloseAndBack) => ("close-and-back", icon::ZOOM_IN),
            Self::Table(TableCommand::SortByColour) => ("sort-by-colour", icon::SORT),
            Self::Table(TableCommand::SortByShape) => ("sort-by-shape", icon::SHAPE),
            Self::Table(TableCommand::VisitTray) => ("visit-tray", icon::TRAY),
            Self::Table(TableCommand::EdgesOnly) => ("edges-only", icon::EDGES),
            Self::Table(TableCommand::Tidy) => ("tidy", icon::TIDY),
            Self::Table(TableCommand::Ghost) => ("ghost", icon::GHOST),
            Self::Table(TableCommand::Rotate) => ("rotate", icon::ROTATE),
            Self::Table(TableCommand::RotateBack) => ("rotate-back", icon::ROTATE_BACK),
            Self::Table(TableCommand::Gather) => ("gather", icon::GATHER),
            Self::Table(TableCommand::NewTray) => ("new-tray", icon::PLUS),
            Self::Match3(Match3Command::MoreMoves) => ("more-moves", icon::PLUS),
            Self::Match3(Match3Command::SameDeal) => ("same-deal", icon::RESTART),
            Self::Match3(Match3Command::NewDeal) => ("new-deal", icon::MATCH3),
            Self::Match3(Match3Command::NextLevel) => ("next-level", icon::RIGHT),
            Self::Match3(Match3Command::WatchWin) => ("watch-win", icon::EYE),
            Self::Match3(Match3Command::PauseWatching) => ("pause-watching", icon::PAUSE),
            Self::Match3(Match3Command::WatchOn) => ("watch-on", icon::PLAY),
            Self::Match3(Match3Command::Step) => ("step", icon::STEP),
            Self::Match3(Match3Command::TakeOver) => ("take-over", icon::TAKE_OVER),
            Self::Match3(Match3Command::StopWatching) => ("stop-watching", icon::CLOSE),
            Self::Match3(Match3Command::CopyResult) => ("copy-result", icon::COPY),
            Self::Editor(EditorCommand::Edit) => ("edit-level", icon::PENCIL),
            Self::Editor(EditorCommand::Try) => ("try-and-back", icon::PLAY),
            Self::Editor(EditorCommand::Save) => ("save-level", icon::SAVE),
            Self::Editor(EditorCommand::CopyCode) => ("copy-code", icon::COPY),
            Self::Editor(EditorCommand::Tune(difficulty)) => (difficulty_name(difficulty), icon::DICE),
        }
    }

    pub fn label(self) -> String {
        tr!(self.words_and_icon().0)
    }

    pub fn icon(self) -> Art {
        self.words_and_icon().1
    }
}
