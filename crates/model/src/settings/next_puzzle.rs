//! The next puzzle's options.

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
