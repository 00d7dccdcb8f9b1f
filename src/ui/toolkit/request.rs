//! How a view asks the app for something.
//!
//! Each part of the game declares its own kinds of request, beside its views. A button or a notice can hold one
//! of any kind, and `app/requests.rs` sends each kind to its owner.

use std::any::Any;
use std::sync::Arc;

use egui::{Context, Key, KeyboardShortcut};

use super::art::Art;
use crate::words::tr;

/// A type of request that a view can send to the app. Each such type needs a line in `app/requests.rs`.
pub trait RequestKind: Any + Clone + Send + Sync {}

/// A request from a view to the app. It holds a value of any `RequestKind`.
#[derive(Clone, Debug)]
pub struct Request(Arc<dyn Any + Send + Sync>);

impl Request {
    /// The request, if it is of this kind.
    pub fn of_kind<R: RequestKind>(&self) -> Option<R> {
        self.0.downcast_ref().cloned()
    }
}

impl<R: RequestKind> From<R> for Request {
    fn from(request: R) -> Self {
        Self(Arc::new(request))
    }
}

/// A kind of request that has words and an icon, so that a button or a key can ask for it.
pub trait CommandKind: RequestKind + Copy + PartialEq {
    /// The shortcuts for each command. The first one listed for a command is the one that is shown.
    const KEYS: &[(Self, KeyboardShortcut)] = &[];

    /// The Fluent key of the command's name, and the command's icon.
    fn words_and_icon(self) -> (&'static str, Art);

    fn first_keys(self) -> Option<KeyboardShortcut> {
        Self::KEYS
            .iter()
            .find(|(command, _)| *command == self)
            .map(|&(_, keys)| keys)
    }

    /// Whether the command's key works while a page covers the game.
    fn works_under_a_page(self) -> bool {
        false
    }

    /// Whether holding the command's key down asks for it again and again.
    fn repeats(self) -> bool {
        false
    }
}

/// A command of any `CommandKind`: a request, with the name, icon and shortcut that a button shows for it.
#[derive(Clone, Debug)]
pub struct Command {
    words: &'static str,
    pub icon: Art,
    keys: Option<KeyboardShortcut>,
    pub works_under_a_page: bool,
    pub repeats: bool,
    request: Request,
}

impl Command {
    pub fn label(&self) -> String {
        tr!(self.words)
    }

    /// The command's first shortcut, as it is written for the player.
    pub fn keys_text(&self, ctx: &Context) -> Option<String> {
        let keys = self.keys?;
        Some(match keys.logical_key {
            Key::Plus => "+".into(),
            Key::Minus => "−".into(),
            _ => ctx.format_shortcut(&keys).replace("Comma", ","),
        })
    }
}

impl<C: CommandKind> From<C> for Command {
    fn from(command: C) -> Self {
        let (words, icon) = command.words_and_icon();
        Self {
            words,
            icon,
            keys: command.first_keys(),
            works_under_a_page: command.works_under_a_page(),
            repeats: command.repeats(),
            request: command.into(),
        }
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        command.request
    }
}
