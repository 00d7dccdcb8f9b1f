//! A jigsaw as it is stored: its setup, and the deals and moves of Tiles.

use std::time::Duration;

use piecefall_model::framing::Framing;
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::summary::GameSummary;
use piecefall_rules::jigsaw::pieces::{Pattern, Table};
use piecefall_rules::jigsaw::{Grid, Jigsaw, PuzzleDesign, PuzzleProgress, Style, Tiles, TilesCutter};
use serde::{Deserialize, Serialize};

use super::origin::StoredPuzzleOrigin;
use crate::journal::SavedAsSteps;
use crate::{GameHeader, GameLease, Journal, SavedGame};

pub const SLOT: &str = "jigsaw";

/// A jigsaw's design and the framing of its photo, as they are stored in the game's header.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the format")]
pub struct StoredSetup {
    pieces: bool,
    cols: u32,
    rows: u32,
    rotation: bool,
    quarter_turns: u8,
    crop: [f32; 4],
    #[serde(default)]
    cut: CutName,
    #[serde(default)]
    frameless: bool,
    #[serde(default)]
    fuse: bool,
}

/// The JSON in a jigsaw's header: one object, with the keys of its setup and of its origin side by side.
#[derive(Serialize)]
struct WithOrigin {
    #[serde(flatten)]
    setup: StoredSetup,
    #[serde(flatten)]
    origin: StoredPuzzleOrigin,
}

pub fn origin_of(header: &GameHeader) -> PuzzleOrigin {
    serde_json::from_str::<StoredPuzzleOrigin>(&header.setup)
        .unwrap_or_default()
        .of_puzzle(&header.title)
}

/// A cut's pattern, stored by its name. A name that this version lacks cannot be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct CutName(Pattern);

impl TryFrom<String> for CutName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Pattern::named(&name).map(Self).ok_or(name)
    }
}

impl From<CutName> for String {
    fn from(CutName(pattern): CutName) -> Self {
        pattern.name().into()
    }
}

impl StoredSetup {
    pub fn new(design: PuzzleDesign, framing: Framing) -> Self {
        let Grid { cols, rows } = design.grid;
        let Framing { quarter_turns, crop } = framing;
        let pieces = design.style == Style::Pieces;
        Self {
            pieces,
            cols,
            rows,
            rotation: design.has_rotation,
            quarter_turns,
            crop,
            cut: CutName(design.pattern),
            frameless: !design.has_frame,
            fuse: design.has_fuse,
        }
    }

    /// Reads the setup in a game's header. `None` unless the header is that of a valid jigsaw.
    pub fn of(header: &GameHeader) -> Option<Self> {
        let setup: Self = serde_json::from_str(&header.setup).ok()?;
        let sides = 2..=setup.design().style.max_maxn();
        let is_crop = setup.quarter_turns < 4 && setup.crop.iter().all(|share| (0.0..=1.0).contains(share));
        (header.slot == SLOT && is_crop && sides.contains(&setup.cols) && sides.contains(&setup.rows)).then_some(setup)
    }

    pub fn header(self, title: String, origin: PuzzleOrigin) -> GameHeader {
        GameHeader {
            slot: SLOT.into(),
            title,
            setup: super::json(&WithOrigin {
                setup: self,
                origin: origin.into(),
            }),
        }
    }

    pub fn design(self) -> PuzzleDesign {
        let style = if self.pieces { Style::Pieces } else { Style::Tiles };
        PuzzleDesign {
            style,
            grid: Grid {
                cols: self.cols,
                rows: self.rows,
            },
            pattern: self.cut.0,
            has_rotation: self.rotation,
            has_frame: !self.frameless,
            has_fuse: self.fuse,
        }
    }

    pub fn framing(self) -> Framing {
        Framing {
            quarter_turns: self.quarter_turns,
            crop: self.crop,
        }
    }
}

/// A jigsaw whose deals are stored.
pub trait SavedJigsaw: Jigsaw + SavedAsSteps<Dealer = <Self as Jigsaw>::Cutter> {}

impl SavedJigsaw for Tiles {}
impl SavedJigsaw for Table {}

/// Takes a stored jigsaw up again. `None` unless it is a valid one of this style, cut from this picture.
pub fn restore<G: SavedJigsaw>(saved: &SavedGame, lease: GameLease, rgb: &[u8], size: [u32; 2]) -> Option<Journal<G>> {
    let design = StoredSetup::of(&saved.header)?.design();
    if !design.grid.fits(size) {
        return None;
    }
    Journal::restore(saved, lease, G::cutter(design, rgb, size))
}

pub(super) fn summary(
    PuzzleProgress {
        moves,
        progress,
        is_won,
        ..
    }: PuzzleProgress,
    was_played: bool,
) -> GameSummary {
    GameSummary {
        moves,
        progress,
        is_finished: is_won,
        is_shelved: was_played,
        ..GameSummary::default()
    }
}

/// A deal of Tiles as it is stored: the order of the shuffled tiles.
#[derive(Serialize, Deserialize)]
pub struct TilesDeal {
    order: Vec<usize>,
}

/// A move of Tiles as it is stored: the two slots whose tiles were swapped.
#[derive(Serialize, Deserialize)]
pub struct TilesMove {
    swap: [usize; 2],
}

impl SavedAsSteps for Tiles {
    type Dealer = TilesCutter;
    type StoredDeal = TilesDeal;
    type StoredMove = TilesMove;

    fn saved_deal(&self) -> TilesDeal {
        TilesDeal {
            order: self.dealt().to_vec(),
        }
    }

    fn saved_last_move(&self) -> Option<TilesMove> {
        Some(TilesMove {
            swap: self.last_move()?,
        })
    }

    fn from_deal(cutter: &TilesCutter, deal: TilesDeal) -> Option<Self> {
        Self::from_order(cutter, deal.order)
    }

    fn replay(&mut self, saved: TilesMove) -> bool {
        self.make(saved.swap)
    }

    fn summarise(&self, _: &TilesCutter, _: Duration, was_played: bool) -> GameSummary {
        summary(self.progress_so_far(), was_played)
    }
}
