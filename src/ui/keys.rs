//! The keyboard shortcuts. One table serves the keys themselves, tooltips and the help page.

use std::sync::LazyLock;

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};
use piecefall_model::settings::Tab;

use super::command::{
    AppCommand, Command, EditorCommand, JigsawCommand, LibraryCommand, PlayCommand, TableCommand, Zoom,
};
use super::pages;

pub const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// The words for a key with Ctrl, or on a Mac with Cmd.
pub fn with_command(key: &str) -> String {
    format!("{}+{key}", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}

pub const DIGITS: [Key; 10] =
    [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// A command's first key is the one shown.
pub static SHORTCUTS: LazyLock<Vec<(Command, KeyboardShortcut)>> = LazyLock::new(|| {
    let mut shortcuts = vec![
        (AppCommand::Show(Tab::Jigsaw).into(), ctrl(Key::Num1)),
        (AppCommand::Show(Tab::Match3).into(), ctrl(Key::Num2)),
        (LibraryCommand::OpenPhoto.into(), ctrl(Key::O)),
        (PlayCommand::Redo.into(), ctrl(Key::Y)),
        (PlayCommand::Redo.into(), KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z)),
        (PlayCommand::Undo.into(), ctrl(Key::Z)),
        (PlayCommand::Restart.into(), ctrl(Key::R)),
        (PlayCommand::Restart.into(), ctrl(Key::N)),
        (PlayCommand::Hint.into(), plain(Key::H)),
        (PlayCommand::Pause.into(), plain(Key::P)),
        (JigsawCommand::Preview.into(), plain(Key::V)),
        (Zoom::In.into(), plain(Key::Plus)),
        (Zoom::In.into(), plain(Key::Equals)),
        (Zoom::In.into(), ctrl(Key::Plus)),
        (Zoom::In.into(), ctrl(Key::Equals)),
        (Zoom::Out.into(), plain(Key::Minus)),
        (Zoom::Out.into(), ctrl(Key::Minus)),
        (Zoom::CloseAndBack.into(), plain(Key::Z)),
        (Zoom::FitAll.into(), plain(Key::F)),
        (Zoom::FitAll.into(), ctrl(Key::Num0)),
        (Zoom::FitFrame.into(), KeyboardShortcut::new(Modifiers::SHIFT, Key::F)),
        (TableCommand::Rotate.into(), plain(Key::R)),
        (TableCommand::RotateBack.into(), KeyboardShortcut::new(Modifiers::SHIFT, Key::R)),
        (TableCommand::SortByColour.into(), plain(Key::C)),
        (TableCommand::SortByShape.into(), KeyboardShortcut::new(Modifiers::SHIFT, Key::C)),
        (TableCommand::EdgesOnly.into(), plain(Key::E)),
        (TableCommand::Tidy.into(), plain(Key::T)),
        (TableCommand::Gather.into(), plain(Key::B)),
        (TableCommand::Ghost.into(), plain(Key::G)),
        (TableCommand::NewTray.into(), ctrl(Key::T)),
        (TableCommand::VisitTray.into(), plain(Key::I)),
        (EditorCommand::Edit.into(), ctrl(Key::E)),
        (EditorCommand::Try.into(), plain(Key::F5)),
    ];
    shortcuts.extend(pages::ALL.iter().filter_map(|&page| Some((page.into(), page.keys?))));
    // A Mac keeps F11 for itself.
    if cfg!(target_os = "macos") {
        let keys = KeyboardShortcut::new(Modifiers::MAC_CMD.plus(Modifiers::CTRL), Key::F);
        shortcuts.push((AppCommand::FullScreen.into(), keys));
    }
    shortcuts.extend([
        (AppCommand::Mute.into(), plain(Key::M)),
        (AppCommand::FoldPanel.into(), plain(Key::F9)),
        (AppCommand::FullScreen.into(), plain(Key::F11)),
        (AppCommand::Quit.into(), ctrl(Key::Q)),
    ]);
    shortcuts
});

impl Command {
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
        use AppCommand::{FullScreen, Mute, Open, Quit};
        matches!(self, Self::App(Quit | FullScreen | Mute | Open(_)) | Self::Library(_))
    }

    /// Whether holding its key asks for it again and again.
    fn repeats(self) -> bool {
        matches!(self, Self::Play(PlayCommand::Undo | PlayCommand::Redo) | Self::Zoom(Zoom::In | Zoom::Out))
    }
}

fn command_for(key: Key, modifiers: Modifiers) -> Option<Command> {
    let is_pressed = |keys: &KeyboardShortcut| keys.logical_key == key && modifiers.matches_logically(keys.modifiers);
    // A key with Shift matches the same without too.
    let pressed = SHORTCUTS.iter().filter(|(_, keys)| is_pressed(keys));
    pressed.max_by_key(|(_, keys)| keys.modifiers.shift).map(|&(command, _)| command)
}

/// Some layouts, such as AZERTY, put the digits behind Shift. A key of that row is its digit, unless
/// its other sign is a shortcut.
fn read_as_digit(event: &mut Event) {
    if let Event::Key { key, physical_key: Some(place), modifiers, .. } = event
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
            if let Event::Key { key, pressed: true, repeat, modifiers, .. } = event
                && is_free(key)
                && let Some(command) = command_for(key, modifiers)
            {
                if !repeat || command.repeats() {
                    pressed.push(command);
                }
            } else {
                input.events.push(event);
            }
        }
    });
    pressed
}
