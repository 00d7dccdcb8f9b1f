//! The commands and requests that the interface can send to the Match-3 tab.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut};
use piecefall_model::own_level::LevelKey;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::bot::Difficulty;
use piecefall_rules::match3::campaign::BuiltInLevel;

use super::wording::difficulty_name;
use crate::ui::toolkit::art::{Art, icon};
use crate::ui::toolkit::keys::{ctrl, plain};
use crate::ui::toolkit::request::{CommandKind, RequestKind};

/// A command for the match-3 game on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match3Command {
    MoreMoves,
    SameDeal,
    NewDeal,
    NextLevel,
    NextChapter,
    MeetGuardian,
    /// Goes on to the next ceremony, or from a chapter's opening to its level.
    GoOn,
    PrizeAsJigsaw,
    WatchWin,
    PauseWatching,
    WatchOn,
    Step,
    TakeOver,
    StopWatching,
    CopyResult,
}

impl RequestKind for Match3Command {}

impl CommandKind for Match3Command {
    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::MoreMoves => ("more-moves", icon::PLUS),
            Self::SameDeal => ("same-deal", icon::RESTART),
            Self::NewDeal => ("new-deal", icon::MATCH3),
            Self::NextLevel => ("next-level", icon::RIGHT),
            Self::NextChapter => ("next-chapter", icon::RIGHT),
            Self::MeetGuardian => ("meet-guardian", icon::DUEL),
            Self::GoOn => ("go-on", icon::RIGHT),
            Self::PrizeAsJigsaw => ("picture-as-jigsaw", icon::JIGSAW),
            Self::WatchWin => ("watch-win", icon::EYE),
            Self::PauseWatching => ("pause-watching", icon::PAUSE),
            Self::WatchOn => ("watch-on", icon::PLAY),
            Self::Step => ("step", icon::STEP),
            Self::TakeOver => ("take-over", icon::TAKE_OVER),
            Self::StopWatching => ("stop-watching", icon::CLOSE),
            Self::CopyResult => ("copy-result", icon::COPY),
        }
    }
}

/// A command for the level editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    /// Opens the level on show in the editor, or a copy of that level.
    Edit,
    /// Switches between drawing the level and playing it.
    Try,
    Save,
    CopyCode,
    Tune(Difficulty),
    /// Gives the draft another deal.
    Reroll,
}

impl RequestKind for EditorCommand {}

impl CommandKind for EditorCommand {
    const KEYS: &[(Self, KeyboardShortcut)] = &[(Self::Edit, ctrl(Key::E)), (Self::Try, plain(Key::F5))];

    fn words_and_icon(self) -> (&'static str, Art) {
        match self {
            Self::Edit => ("edit-level", icon::PENCIL),
            Self::Try => ("try-and-back", icon::PLAY),
            Self::Save => ("save-level", icon::SAVE),
            Self::CopyCode => ("copy-code", icon::COPY),
            Self::Reroll => ("another-deal", icon::DICE),
            Self::Tune(difficulty) => (difficulty_name(difficulty), icon::DICE),
        }
    }
}

/// A request that leads to the Match-3 tab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelRequest {
    Open(PathBuf),
    Play(LevelKey),
    Edit(LevelKey),
    EditCopy(BuiltInLevel),
    /// Continues the game that was last played in this mode, or deals a new one.
    PlayMode(Mode),
}

impl RequestKind for LevelRequest {}
