//! A deal and a move at the table, as they are stored. A move is kept as its outcome, so the rules
//! of snapping and sorting are free to change.

use std::time::Duration;

use piecefall_model::summary::GameSummary;
use piecefall_rules::jigsaw::Jigsaw;
use piecefall_rules::jigsaw::pieces::{
    GroupId, GroupPlace, PieceId, PiecesCutter, Point, QuarterTurns, RestingOn, Spread, Table, Tray, TrayId,
};
use serde::{Deserialize, Serialize};

use super::jigsaw::summary;
use super::positions::{self, StoredPositions};
use crate::journal::SavedAsSteps;

/// A deal of pieces as it is stored: the seed of the cut, and how the pieces were spread.
#[derive(Serialize, Deserialize)]
pub struct TableDeal {
    seed: u64,
    #[serde(default)]
    spread: SpreadName,
}

/// How a seed becomes the places where the pieces start. What a released name means never changes.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SpreadName {
    #[default]
    Slots,
    ByHand {
        aspect_tenths: u8,
    },
}

/// A move at the table as it is stored: where groups came to lie, which were joined, and the trays if they changed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableMove {
    Table {
        placed: Vec<StoredPlace>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        laid: Option<StoredPositions>,
        joins: Vec<[u32; 2]>,
        trays: Option<Vec<(u8, String)>>,
        drop: bool,
    },
}

/// A group's place as it is stored: the group, its offset in x and y, its quarter turns, its layer, and what it rests
/// on.
#[derive(Serialize, Deserialize)]
pub struct StoredPlace(u32, f32, f32, u8, u32, i16);

const ON_TABLE: i16 = 0;
const IN_FRAME: i16 = -1;

fn group(index: u32) -> GroupId {
    GroupId(PieceId::new(index as usize))
}

impl StoredPlace {
    fn new((group, place): (GroupId, GroupPlace)) -> Self {
        let rest = match place.rest {
            RestingOn::OnTable => ON_TABLE,
            RestingOn::InFrame => IN_FRAME,
            RestingOn::InTray(TrayId(tray)) => tray.into(),
        };
        Self(
            group.index() as u32,
            place.offset.x,
            place.offset.y,
            place.turn.quarters(),
            place.layer,
            rest,
        )
    }

    fn live(&self) -> (GroupId, GroupPlace) {
        let &Self(index, x, y, quarters, layer, rest) = self;
        let rest = match rest {
            ON_TABLE => RestingOn::OnTable,
            IN_FRAME => RestingOn::InFrame,
            tray => RestingOn::InTray(TrayId(tray as u8)),
        };
        (
            group(index),
            GroupPlace {
                offset: Point::new(x, y),
                turn: QuarterTurns::new(quarters),
                layer,
                rest,
            },
        )
    }
}

impl SavedAsSteps for Table {
    type Dealer = PiecesCutter;
    type StoredDeal = TableDeal;
    type StoredMove = TableMove;

    fn saved_deal(&self) -> TableDeal {
        let spread = match self.spread() {
            Spread::Slots => SpreadName::Slots,
            Spread::ByHand { aspect_tenths } => SpreadName::ByHand { aspect_tenths },
        };
        TableDeal {
            seed: self.cut().seed(),
            spread,
        }
    }

    fn saved_last_move(&self) -> Option<TableMove> {
        let change = self.last_change()?;
        let mut placed = change.placed().collect();
        let laid = positions::take(self.cut(), &mut placed);
        Some(TableMove::Table {
            drop: change.is_counted,
            placed: placed.into_iter().map(StoredPlace::new).collect(),
            laid,
            joins: change
                .joins()
                .iter()
                .map(|pair| pair.map(|group| group.index() as u32))
                .collect(),
            trays: change
                .trays()
                .map(|trays| trays.iter().map(|tray| (tray.id.0, tray.name.clone())).collect()),
        })
    }

    fn from_deal(cutter: &PiecesCutter, deal: TableDeal) -> Option<Self> {
        let spread = match deal.spread {
            SpreadName::Slots => Spread::Slots,
            SpreadName::ByHand { aspect_tenths } => Spread::ByHand { aspect_tenths },
        };
        Some(cutter.lay(deal.seed, spread))
    }

    fn replay(
        &mut self,
        TableMove::Table {
            placed,
            laid,
            joins,
            trays,
            drop,
        }: TableMove,
    ) -> bool {
        let mut placed: Vec<_> = placed.iter().map(StoredPlace::live).collect();
        if let Some(laid) = laid {
            let Some(places) = laid.places(self.cut()) else {
                return false;
            };
            placed.extend(places);
        }
        let joins: Vec<_> = joins.iter().map(|pair| pair.map(group)).collect();
        let trays = trays.map(|trays| {
            trays
                .into_iter()
                .map(|(id, name)| Tray { id: TrayId(id), name })
                .collect()
        });
        self.repeat(&placed, &joins, trays, drop)
    }

    fn summarise(&self, _: &PiecesCutter, _: Duration, was_played: bool) -> GameSummary {
        summary(self.progress_so_far(), was_played)
    }
}
