//! A jigsaw as it is stored. A move at the table is kept as its outcome, so the rules of snapping
//! and sorting are free to change.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::platform::photo::{Framing, Picture};
use crate::platform::store::journal::Saved;
use crate::platform::store::{Head, Journal, Lease, SavedGame, Summary};
use crate::rules::jigsaw::pieces::{Cutter, GroupId, PieceId, Place, Point, Rest, Table, Tray, TrayId, Turn};
use crate::rules::jigsaw::{Design, Grid, Jigsaw, Looks, Standing, Style, Tiles};

pub const SLOT: &str = "jigsaw";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pieces: bool,
    cols: u32,
    rows: u32,
    rotation: bool,
    quarter_turns: u8,
    crop: [f32; 4],
}

impl Setup {
    pub fn new(design: Design, framing: Framing) -> Self {
        let (Grid { cols, rows }, Framing { quarter_turns, crop }) = (design.grid, framing);
        Self { pieces: design.style == Style::Pieces, cols, rows, rotation: design.has_rotation, quarter_turns, crop }
    }

    /// `None` unless this is the head of a jigsaw.
    pub fn of(head: &Head) -> Option<Self> {
        let setup: Self = serde_json::from_str(&head.setup).ok()?;
        let sides = 2..=setup.design().style.max_maxn();
        let is_crop = setup.quarter_turns < 4 && setup.crop.iter().all(|share| (0.0..=1.0).contains(share));
        (head.slot == SLOT && is_crop && sides.contains(&setup.cols) && sides.contains(&setup.rows)).then_some(setup)
    }

    pub fn head(self, title: String) -> Head {
        Head { slot: SLOT.into(), title, setup: super::json(&self) }
    }

    pub fn design(self) -> Design {
        let style = if self.pieces { Style::Pieces } else { Style::Tiles };
        Design { style, grid: Grid { cols: self.cols, rows: self.rows }, has_rotation: self.rotation }
    }

    pub fn framing(self) -> Framing {
        Framing { quarter_turns: self.quarter_turns, crop: self.crop }
    }
}

/// A jigsaw whose deals are stored.
pub trait SavedJigsaw: Jigsaw + Saved<Dealer = <Self as Jigsaw>::Cutter> {}

impl SavedJigsaw for Tiles {}
impl SavedJigsaw for Table {}

/// `None` unless the stored game is a valid one of this style, cut from `picture`.
pub fn restore<G: SavedJigsaw>(saved: &SavedGame, lease: Lease, picture: &Picture) -> Option<Journal<G>> {
    let design = Setup::of(&saved.head)?.design();
    if !design.grid.fits(picture.size()) {
        return None;
    }
    Journal::restore(saved, lease, G::cutter(design, picture.full(), picture.size()))
}

fn summary(Standing { moves, progress, is_won, .. }: Standing, was_played: bool) -> Summary {
    Summary { moves, progress, is_finished: is_won, is_shelved: was_played, ..Summary::default() }
}

#[derive(Serialize, Deserialize)]
pub struct TilesDeal {
    order: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct TilesMove {
    swap: [usize; 2],
}

impl Saved for Tiles {
    type Dealer = Arc<Looks>;
    type StoredDeal = TilesDeal;
    type StoredMove = TilesMove;

    fn saved_deal(&self) -> TilesDeal {
        TilesDeal { order: self.dealt().to_vec() }
    }

    fn saved_last_move(&self) -> Option<TilesMove> {
        Some(TilesMove { swap: self.last_move()? })
    }

    fn from_deal(looks: &Arc<Looks>, deal: TilesDeal) -> Option<Self> {
        Self::from_order(looks.clone(), deal.order)
    }

    fn replay(&mut self, saved: TilesMove) -> bool {
        self.swap(saved.swap)
    }

    fn summarise(&self, _: &Arc<Looks>, _: Duration, was_played: bool) -> Summary {
        summary(self.standing(), was_played)
    }
}

#[derive(Serialize, Deserialize)]
pub struct TableDeal {
    seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableMove {
    Table { placed: Vec<Placed>, joins: Vec<[u32; 2]>, trays: Option<Vec<(u8, String)>>, drop: bool },
}

/// Group, offset x and y, quarter turns, layer, and where it rests.
#[derive(Serialize, Deserialize)]
pub struct Placed(u32, f32, f32, u8, u32, i16);

const ON_TABLE: i16 = 0;
const IN_FRAME: i16 = -1;

fn group(index: u32) -> GroupId {
    GroupId(PieceId::new(index as usize))
}

impl Placed {
    fn new((group, place): (GroupId, Place)) -> Self {
        let rest = match place.rest {
            Rest::OnTable => ON_TABLE,
            Rest::InFrame => IN_FRAME,
            Rest::InTray(TrayId(tray)) => tray.into(),
        };
        Self(group.index() as u32, place.offset.x, place.offset.y, place.turn.quarters(), place.layer, rest)
    }

    fn live(&self) -> (GroupId, Place) {
        let &Self(index, x, y, quarters, layer, rest) = self;
        let rest = match rest {
            ON_TABLE => Rest::OnTable,
            IN_FRAME => Rest::InFrame,
            tray => Rest::InTray(TrayId(tray as u8)),
        };
        (group(index), Place { offset: Point::new(x, y), turn: Turn::new(quarters), layer, rest })
    }
}

impl Saved for Table {
    type Dealer = Cutter;
    type StoredDeal = TableDeal;
    type StoredMove = TableMove;

    fn saved_deal(&self) -> TableDeal {
        TableDeal { seed: self.cut().seed() }
    }

    fn saved_last_move(&self) -> Option<TableMove> {
        let change = self.last_change()?;
        Some(TableMove::Table {
            drop: change.is_drop,
            placed: change.placed().map(Placed::new).collect(),
            joins: change.joins().iter().map(|pair| pair.map(|group| group.index() as u32)).collect(),
            trays: change.trays().map(|trays| trays.iter().map(|tray| (tray.id.0, tray.name.clone())).collect()),
        })
    }

    fn from_deal(cutter: &Cutter, deal: TableDeal) -> Option<Self> {
        Self::deal(cutter, deal.seed).ok()
    }

    fn replay(&mut self, TableMove::Table { placed, joins, trays, drop }: TableMove) -> bool {
        self.repeat(
            &placed.iter().map(Placed::live).collect::<Vec<_>>(),
            &joins.iter().map(|pair| pair.map(group)).collect::<Vec<_>>(),
            trays.map(|trays| trays.into_iter().map(|(id, name)| Tray { id: TrayId(id), name }).collect()),
            drop,
        )
    }

    fn summarise(&self, _: &Cutter, _: Duration, was_played: bool) -> Summary {
        summary(self.standing(), was_played)
    }
}
