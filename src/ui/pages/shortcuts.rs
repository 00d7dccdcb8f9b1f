//! All keyboard shortcuts in one table, which serves both the keys themselves and the help page.

use std::sync::LazyLock;

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::ui::jigsaw::command::{JigsawCommand, TableCommand};
use crate::ui::match3::command::EditorCommand;
use crate::ui::match3::duel::command::DuelCommand;
use crate::ui::toolkit::command::{AppCommand, LibraryCommand, PlayCommand, Zoom};
use crate::ui::toolkit::keys::DIGITS;
use crate::ui::toolkit::request::{Command, CommandKind};

/// Where a key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyGroup {
    Everywhere,
    Jigsaw,
    Pieces,
    Match3,
    Editor,
}

impl KeyGroup {
    pub const ALL: [Self; 5] = [Self::Everywhere, Self::Jigsaw, Self::Pieces, Self::Match3, Self::Editor];

    /// The group's commands with their keys, in the order of the help page.
    pub fn shortcuts(self) -> Vec<(Command, KeyboardShortcut)> {
        match self {
            Self::Everywhere => {
                let of_pages = super::ALL
                    .iter()
                    .filter_map(|page| Some((page.link.into(), page.link.keys?)));
                [
                    keys_of::<PlayCommand>(),
                    keys_of::<LibraryCommand>(),
                    of_pages.collect(),
                    keys_of::<AppCommand>(),
                ]
                .concat()
            }
            Self::Jigsaw => [keys_of::<JigsawCommand>(), keys_of::<Zoom>()].concat(),
            Self::Pieces => keys_of::<TableCommand>(),
            Self::Match3 => keys_of::<DuelCommand>(),
            Self::Editor => keys_of::<EditorCommand>(),
        }
    }
}

/// Every command that has a shortcut, with its keys.
pub static SHORTCUTS: LazyLock<Vec<(Command, KeyboardShortcut)>> =
    LazyLock::new(|| KeyGroup::ALL.map(KeyGroup::shortcuts).concat());

fn keys_of<C: CommandKind>() -> Vec<(Command, KeyboardShortcut)> {
    C::KEYS.iter().map(|&(command, keys)| (command.into(), keys)).collect()
}

fn command_for(key: Key, modifiers: Modifiers) -> Option<Command> {
    let is_pressed = |keys: &KeyboardShortcut| keys.logical_key == key && modifiers.matches_logically(keys.modifiers);
    // A key with Shift matches the same without too.
    let pressed = SHORTCUTS.iter().filter(|(_, keys)| is_pressed(keys));
    pressed
        .max_by_key(|(_, keys)| keys.modifiers.shift)
        .map(|(command, _)| command.clone())
}

/// Reads a key of the top row as its digit, unless its other sign is a shortcut. Some layouts, such as AZERTY, put the
/// digits behind Shift.
fn read_as_digit(event: &mut Event) {
    if let Event::Key {
        key,
        physical_key: Some(place),
        modifiers,
        ..
    } = event
        && DIGITS.contains(place)
        && !DIGITS.contains(key)
        && command_for(*key, *modifiers).is_none()
    {
        *key = *place;
    }
}

/// Takes the shortcuts out of this frame's input, in the order in which they were pressed.
pub fn take_pressed(ctx: &Context) -> Vec<Command> {
    let mut pressed = Vec::new();
    let is_typing = ctx.text_edit_focused();
    let is_free = |key| !is_typing || matches!(key, Key::F1 | Key::F5 | Key::F9 | Key::F11);
    ctx.input_mut(|input| {
        for mut event in std::mem::take(&mut input.events) {
            if !is_typing {
                read_as_digit(&mut event);
            }
            if let Event::Key {
                key,
                pressed: true,
                repeat,
                modifiers,
                ..
            } = event
                && is_free(key)
                && let Some(command) = command_for(key, modifiers)
            {
                if !repeat || command.repeats {
                    pressed.push(command);
                }
            } else {
                input.events.push(event);
            }
        }
    });
    pressed
}
