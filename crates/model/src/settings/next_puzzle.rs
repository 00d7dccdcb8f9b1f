//! The options with which the next jigsaw is cut.

use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::jigsaw::{Grid, PuzzleDesign, Style};

/// How the next jigsaw is to be cut. Resuming a puzzle sets these to its own.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent switch")]
pub struct NextPuzzle {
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
}

impl Default for NextPuzzle {
    fn default() -> Self {
        Self {
            style: Style::Tiles,
            tiles_maxn: 5,
            pieces_maxn: 8,
            preset: None,
            cut: Pattern::Classic,
            rotation: false,
            frame: true,
            fuse: false,
            mystery: false,
        }
    }
}

impl NextPuzzle {
    /// About 50 classic pieces, which take most people ten minutes.
    pub fn for_ten_minutes() -> Self {
        Self {
            style: Style::Pieces,
            preset: Some(50),
            ..Self::default()
        }
    }

    /// The number of tiles or pieces along the picture's longer side, for the current style.
    pub fn maxn(&self) -> u32 {
        match self.style {
            Style::Tiles => self.tiles_maxn,
            Style::Pieces => self.pieces_maxn,
        }
    }

    /// The design that these options give for a picture of this size.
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

    /// Sets the options to those of this design.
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

    /// Sets a size that the player chose directly. For Pieces, this clears the preset.
    pub fn choose_maxn(&mut self, maxn: u32) {
        self.set_maxn(maxn);
        if self.style == Style::Pieces {
            self.preset = None;
        }
    }

    /// Sets the current style's size, within that style's limits.
    pub fn set_maxn(&mut self, maxn: u32) {
        let maxn = maxn.clamp(2, self.style.max_maxn());
        match self.style {
            Style::Tiles => self.tiles_maxn = maxn,
            Style::Pieces => self.pieces_maxn = maxn,
        }
    }
}
