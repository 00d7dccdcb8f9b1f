//! What the game asks of the desktop: the clipboard, file dialogs, the language, the usual folders, sound and a
//! terminal.

#[cfg(test)]
#[cfg(target_os = "linux")]
mod child_test;
pub mod clipboard;
pub mod dialog;
pub mod locale;
pub mod places;
pub mod sound;
pub mod terminal;
