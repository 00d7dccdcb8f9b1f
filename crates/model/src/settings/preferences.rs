//! The player's lasting choices.

use std::path::PathBuf;

use crate::language::Language;

/// How the player likes the game to look, sound and behave. These hold until the player changes them.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent switch")]
pub struct Preferences {
    /// The chosen language. Without one, the system's language is used.
    pub language: Option<Language>,
    pub volume: f32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub animation_speed: f32,
    pub interface_size: f32,
    pub show_fps: bool,
    pub show_clock: bool,
    pub keep_cut_lines: bool,
    pub albums: Vec<PathBuf>,
    pub ghost: bool,
    /// The chosen colour of the table. Without one, each picture gets the colour that sets it off.
    pub table_colour: Option<usize>,
    pub idle_hints: bool,
    pub keep_swaps: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            volume: 0.7,
            muted: false,
            reduced_motion: false,
            animation_speed: 1.0,
            interface_size: 1.0,
            show_fps: false,
            show_clock: true,
            keep_cut_lines: false,
            albums: Vec::new(),
            ghost: false,
            table_colour: None,
            idle_hints: true,
            keep_swaps: false,
        }
    }
}

impl Preferences {
    pub fn add_album(&mut self, folder: PathBuf) {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        if !self.albums.contains(&folder) {
            self.albums.push(folder);
        }
    }
}
