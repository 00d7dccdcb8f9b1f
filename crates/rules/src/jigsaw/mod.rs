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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Tiles,
    Pieces,
}

impl Style {
    pub fn max_maxn(self) -> u32 {
        match self {
            Self::Tiles => 40,
            Self::Pieces => 120,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleDesign {
    pub style: Style,
    /// There are as many tiles or pieces as it has cells.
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
    /// With every option at its default.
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

/// Every deal of this picture looks solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooPlain;

/// How far a deal has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleProgress {
    pub moves: u32,
    /// From 0 to 1.
    pub progress: f32,
    pub par: Option<u32>,
    /// How many pieces are still loose.
    pub left: Option<usize>,
    pub is_won: bool,
}

/// One deal of a jigsaw, in either style.
pub trait Jigsaw: Undoable + Sized {
    /// What all deals of one design from one picture share.
    type Cutter;
    type Move;

    /// `rgb` holds the picture's rows, three bytes a pixel.
    fn cutter(design: PuzzleDesign, rgb: &[u8], picture_size: [u32; 2]) -> Self::Cutter;
    /// `window_aspect` is the play area's width over its height.
    fn deal(cutter: &Self::Cutter, seed: u64, window_aspect: f32) -> Result<Self, TooPlain>;
    /// False if the move changed nothing.
    fn make(&mut self, made: Self::Move) -> bool;
    fn standing(&self) -> PuzzleProgress;
}
