//! The player's choices. `store/formats/settings.rs` lists how each is stored.

use std::collections::BTreeSet;
use std::path::PathBuf;

use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::jigsaw::{Grid, PuzzleDesign, Style};
use piecefall_rules::match3::Mode;

use super::own_level::LevelKey;
use crate::language::Language;

pub const MIN_WINDOW: [f32; 2] = [800.0, 560.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Jigsaw,
    Match3,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent switch")]
pub struct Settings {
    /// Without one, the system's language is used.
    pub language: Option<Language>,
    pub volume: f32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub animation_speed: f32,
    pub interface_size: f32,
    pub full_screen: bool,
    pub maximised: bool,
    pub window_size: [f32; 2],
    pub panel_folded: bool,
    pub show_fps: bool,
    pub show_clock: bool,
    pub tab: Tab,

    pub style: Style,
    pub tiles_maxn: u32,
    pub pieces_maxn: u32,
    /// The number of pieces last chosen from the presets. It outranks `pieces_maxn` for a new photo.
    pub preset: Option<usize>,
    pub cut: Pattern,
    pub rotation: bool,
    pub frame: bool,
    pub fuse: bool,
    pub mystery: bool,
    pub keep_cut_lines: bool,
    pub albums: Vec<PathBuf>,
    pub ghost: bool,
    /// Without one, each picture gets the table that sets it off.
    pub table_colour: Option<usize>,
    /// In points.
    pub tray_height: f32,
    pub reference_is_out: bool,
    /// The left, top, width and height of the finished picture's window.
    pub reference_place: Option<[f32; 4]>,
    pub gallery_folder: Option<PathBuf>,

    /// The way in which match-3 was last played.
    pub match3_mode: Mode,
    /// The level that is being drawn, while the editor is on show.
    pub draft: Option<LevelKey>,
    pub idle_hints: bool,
    pub keep_swaps: bool,
    /// The names of the things that are shown only once.
    pub seen: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 0.7,
            muted: false,
            reduced_motion: false,
            animation_speed: 1.0,
            interface_size: 1.0,
            full_screen: false,
            maximised: false,
            window_size: [1180.0, 740.0],
            panel_folded: false,
            show_fps: false,
            show_clock: true,
            tab: Tab::Jigsaw,
            style: Style::Tiles,
            tiles_maxn: 5,
            pieces_maxn: 8,
            preset: None,
            cut: Pattern::Classic,
            rotation: false,
            frame: true,
            fuse: false,
            mystery: false,
            keep_cut_lines: false,
            albums: Vec::new(),
            ghost: false,
            table_colour: None,
            tray_height: 224.0,
            reference_is_out: false,
            reference_place: None,
            gallery_folder: None,
            match3_mode: Mode::Endless,
            draft: None,
            idle_hints: true,
            keep_swaps: false,
            seen: BTreeSet::new(),
        }
    }
}

impl Settings {
    pub fn maxn(&self) -> u32 {
        match self.style {
            Style::Tiles => self.tiles_maxn,
            Style::Pieces => self.pieces_maxn,
        }
    }

    /// How they would have a picture of this size cut.
    pub fn design(&self, picture_size: [u32; 2]) -> PuzzleDesign {
        match self.style {
            Style::Tiles => PuzzleDesign {
                has_fuse: self.fuse,
                ..PuzzleDesign::new(Style::Tiles, picture_size, self.tiles_maxn)
            },
            Style::Pieces => {
                let most = Style::Pieces.max_maxn();
                let maxn = self
                    .preset
                    .map_or(self.pieces_maxn, |count| Grid::maxn_for(count, picture_size, most));
                let usual = PuzzleDesign::new(Style::Pieces, picture_size, maxn);
                PuzzleDesign {
                    pattern: self.cut,
                    has_rotation: self.rotation,
                    has_frame: self.frame,
                    ..usual
                }
            }
        }
    }

    pub fn add_album(&mut self, folder: PathBuf) {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        if !self.albums.contains(&folder) {
            self.albums.push(folder);
        }
    }

    /// Makes them ask for this design.
    pub fn adopt(&mut self, design: PuzzleDesign) {
        self.style = design.style;
        self.choose_maxn(design.grid.maxn());
        match design.style {
            Style::Tiles => self.fuse = design.has_fuse,
            Style::Pieces => {
                self.cut = design.pattern;
                self.rotation = design.has_rotation;
                self.frame = design.has_frame;
            }
        }
    }

    /// A size that is chosen as such ends the preset.
    pub fn choose_maxn(&mut self, maxn: u32) {
        self.set_maxn(maxn);
        if self.style == Style::Pieces {
            self.preset = None;
        }
    }

    /// Sets it for the current style.
    pub fn set_maxn(&mut self, maxn: u32) {
        let maxn = maxn.clamp(2, self.style.max_maxn());
        match self.style {
            Style::Tiles => self.tiles_maxn = maxn,
            Style::Pieces => self.pieces_maxn = maxn,
        }
    }
}
