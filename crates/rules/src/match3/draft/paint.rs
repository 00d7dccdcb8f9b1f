//! What can be put in a cell of a draft. Each paint is one symbol of a level file.

use crate::match3::{Axis, CellLayer, Feature, Kind, PlacedFeature, Power};

/// One of a level file's grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Board,
    Marks,
    Veil,
    Floor,
}

impl Sheet {
    pub const ALL: [Self; 4] = [Self::Board, Self::Marks, Self::Veil, Self::Floor];

    pub fn key(self) -> &'static str {
        ["board", "marks", "veil", "floor"][self as usize]
    }
}

/// The kinds from which a random tile is chosen when the board is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Any,
    FirstThree,
    LastThree,
}

/// Something that the editor can put in a cell: a tile, a kind of ground, a power or a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Drawn(Pool),
    Tile(Kind),
    Prism,
    Treasure,
    Stone,
    Hole,
    /// Floor with no tile on it.
    Gap,
    Power(Power),
    Feature(PlacedFeature),
}

impl Paint {
    pub const ANY_TILE: Self = Self::Drawn(Pool::Any);

    /// All the paints, in groups whose members differ only in a value.
    pub fn families() -> Vec<Vec<Self>> {
        let mut families = vec![
            [Pool::Any, Pool::FirstThree, Pool::LastThree].map(Self::Drawn).into(),
            Kind::ALL.map(Self::Tile).into(),
            vec![Self::Hole],
            vec![Self::Stone],
            vec![Self::Gap],
            [Power::Row, Power::Column, Power::Blast, Power::Flyer]
                .map(Self::Power)
                .into(),
            vec![Self::Prism],
            vec![Self::Treasure],
        ];
        for &feature in Feature::ALL {
            let values = 1..=feature.rules().symbols.len() as u8;
            families.push(values.map(|value| Self::Feature(feature.with(value))).collect());
        }
        families
    }

    /// The paint of this one's family that the editor offers first.
    pub fn usual(self) -> Self {
        match self {
            Self::Feature(PlacedFeature { feature, .. }) => Self::Feature(feature.with(feature.rules().usual_value)),
            other => other,
        }
    }

    pub fn sheet(self) -> Sheet {
        match self {
            Self::Power(_) => Sheet::Marks,
            Self::Feature(placed_feature) => match placed_feature.layer() {
                CellLayer::Veil => Sheet::Veil,
                CellLayer::Floor => Sheet::Floor,
                CellLayer::Block => Sheet::Board,
                CellLayer::Hold | CellLayer::Rider => Sheet::Marks,
            },
            _ => Sheet::Board,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Drawn(Pool::Any) => '?',
            Self::Drawn(Pool::FirstThree) => 'a',
            Self::Drawn(Pool::LastThree) => 'b',
            Self::Tile(kind) => kind.symbol(),
            Self::Prism => '*',
            Self::Treasure => 't',
            Self::Stone => '#',
            Self::Hole => '.',
            Self::Gap => '_',
            Self::Power(power) => power.mark().unwrap_or('.'),
            Self::Feature(placed_feature) => placed_feature.symbol(),
        }
    }

    pub(super) fn is_in_classic(self) -> bool {
        matches!(self, Self::Drawn(_) | Self::Tile(_) | Self::Stone)
    }

    pub(super) fn mirrored(self, axis: Axis) -> Option<Self> {
        let Self::Feature(PlacedFeature { feature, value }) = self else {
            return Some(self);
        };
        Some(Self::Feature(feature.with((feature.rules().mirrored)(value, axis)?)))
    }
}

/// One cell of a draft: a paint on `Sheet::Board`, and maybe one on each other sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftCell([Option<Paint>; 4]);

impl DraftCell {
    pub const PLAIN: Self = Self([Some(Paint::ANY_TILE), None, None, None]);

    pub fn on(self, sheet: Sheet) -> Option<Paint> {
        self.0[sheet as usize]
    }

    pub fn paints(self) -> impl Iterator<Item = Paint> {
        self.0.into_iter().flatten()
    }

    pub fn has(self, paint: Paint) -> bool {
        self.on(paint.sheet()) == Some(paint)
    }

    /// Whether the cell's paint on `Sheet::Board` leaves room for a paint on this sheet.
    pub fn can_hold(self, sheet: Sheet) -> bool {
        match (sheet, self.on(Sheet::Board)) {
            (Sheet::Board, _) => true,
            (Sheet::Marks, ground) => matches!(ground, Some(Paint::Drawn(_) | Paint::Tile(_))),
            (Sheet::Veil | Sheet::Floor, ground) => !matches!(ground, Some(Paint::Stone | Paint::Hole)),
        }
    }

    /// The cell with this paint added. Whatever cannot share a cell with the paint gives way.
    pub fn with(mut self, paint: Paint) -> Self {
        if !self.can_hold(paint.sheet()) {
            self.0[Sheet::Board as usize] = Some(Paint::ANY_TILE);
        }
        self.0[paint.sheet() as usize] = Some(paint);
        for sheet in Sheet::ALL {
            if !self.can_hold(sheet) {
                self.0[sheet as usize] = None;
            }
        }
        self
    }

    pub(super) fn without(mut self, paint: Paint) -> Self {
        if self.has(paint) {
            self.0[paint.sheet() as usize] = Self::PLAIN.on(paint.sheet());
        }
        self
    }
}
