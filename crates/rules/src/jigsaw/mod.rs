//! The jigsaw's rules, in both styles.

mod grid;
mod look_alikes;
pub mod pieces;
pub mod ring;
mod route;
mod slot_set;
mod tiles;

pub use grid::Grid;
pub use look_alikes::LookAlikes;
use pieces::Pattern;
pub use tiles::{Tiles, TilesCutter, shuffled};

use super::rounds::Undoable;

/// The two kinds of jigsaw: rectangular tiles that swap places, or cut pieces on a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Tiles,
    Pieces,
}

impl Style {
    /// The most tiles or pieces that this style allows along the picture's longer side.
    pub fn max_maxn(self) -> u32 {
        match self {
            Self::Tiles => 40,
            Self::Pieces => 120,
        }
    }
}

/// The options that decide how a picture is made into a jigsaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleDesign {
    pub style: Style,
    /// The puzzle has as many tiles or pieces as this grid has cells.
    pub grid: Grid,
    /// Tiles are always `Classic`.
    pub pattern: Pattern,
    /// Pieces are dealt in random quarter turns.
    pub has_rotation: bool,
    /// Pieces snap into a frame on the table.
    pub has_frame: bool,
    /// Tiles that are rightly side by side stick together.
    pub has_fuse: bool,
}

impl PuzzleDesign {
    /// A design with `maxn` cells along the picture's longer side, and every option at its default.
    pub fn new(style: Style, picture_size: [u32; 2], maxn: u32) -> Self {
        let grid = Grid::for_picture(picture_size, maxn.min(style.max_maxn()));
        Self {
            style,
            grid,
            pattern: Pattern::Classic,
            has_rotation: false,
            has_frame: true,
            has_fuse: false,
        }
    }
}

/// The error for a picture that is so plain that every deal of it looks solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooPlain;

/// What remains to be done in Pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PiecesLeft {
    /// This many pieces have joined nothing, and are not in the frame.
    Loose(usize),
    /// No piece is loose, and the picture is in this many parts.
    Parts(usize),
}

/// How far a deal has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleProgress {
    pub moves: u32,
    /// From 0 to 1.
    pub progress: f32,
    pub par: Option<u32>,
    pub left: Option<PiecesLeft>,
    pub is_won: bool,
}

/// One deal of a jigsaw, in either style.
pub trait Jigsaw: Undoable + Sized {
    /// What all deals of one design from one picture share.
    type Cutter;
    type Move;

    /// Prepares a picture for dealing. `rgb` holds the picture's rows, three bytes a pixel.
    fn cutter(design: PuzzleDesign, rgb: &[u8], picture_size: [u32; 2]) -> Self::Cutter;
    /// Deals a puzzle from a seed. `window_aspect` is the play area's width over its height.
    fn deal(cutter: &Self::Cutter, seed: u64, window_aspect: f32) -> Result<Self, TooPlain>;
    /// Makes a move. Gives false if the move changed nothing.
    fn make(&mut self, made: Self::Move) -> bool;
    fn progress_so_far(&self) -> PuzzleProgress;
}
