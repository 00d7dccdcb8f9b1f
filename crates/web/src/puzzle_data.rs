//! A puzzle as the player reads it. The types are described in `player/table.js` and `player/tiles.js`.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use piecefall_rules::jigsaw::Tiles;
use piecefall_rules::jigsaw::pieces::{Area, Cut, GroupId, GroupPlace, PieceId, Point, RestingOn, Table};
use serde::Serialize;

/// An outline's points are whole numbers of steps, with this many to a piece's side.
const OUTLINE_STEPS: f32 = 400.0;

fn pair(point: Point) -> [f32; 2] {
    [point.x, point.y]
}

pub(crate) fn sides(area: Area) -> [f32; 4] {
    [area.min.x, area.min.y, area.max.x, area.max.y]
}

/// A picture cut into pieces, with the rules of its table.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CutData {
    frame: [f32; 4],
    half_extent: [f32; 2],
    has_frame: bool,
    has_rotation: bool,
    pieces: Vec<PieceData>,
}

/// One piece as it lies in the whole picture.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PieceData {
    centre: [f32; 2],
    r#box: [f32; 4],
    neighbours: Vec<usize>,
    is_border: bool,
    outline: String,
}

impl CutData {
    pub fn of(table: &Table) -> Self {
        let cut = table.cut();
        Self {
            frame: sides(cut.frame()),
            half_extent: pair(cut.half_extent()),
            has_frame: table.has_frame(),
            has_rotation: table.has_rotation(),
            pieces: cut.pieces().map(|piece| PieceData::of(cut, piece)).collect(),
        }
    }
}

impl PieceData {
    fn of(cut: &Cut, piece: PieceId) -> Self {
        // The fewer the pieces, the larger each is shown, and the finer its curves must be.
        let points_per_curve = match cut.count() {
            ..=100 => 10,
            101..=600 => 5,
            _ => 4,
        };
        Self {
            centre: pair(cut.centre(piece)),
            r#box: sides(cut.bounds(piece)),
            neighbours: cut.neighbours(piece).map(PieceId::index).collect(),
            is_border: cut.is_on_border(piece),
            outline: svg_path(&cut.outline(piece, points_per_curve)),
        }
    }
}

/// A closed path in which each point is given from the one before.
fn svg_path(outline: &[Point]) -> String {
    let mut path = String::from("m");
    let mut last = [0, 0];
    for &point in outline {
        let [x, y] = pair(point).map(|length| (length * OUTLINE_STEPS).round() as i32);
        write!(path, "{:+}{:+}", x - last[0], y - last[1]).ok();
        last = [x, y];
    }
    path + "z"
}

/// Where a group lies.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlaceData {
    offset: [f32; 2],
    turn: u8,
    layer: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_in_frame: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_in_tray: bool,
}

impl From<GroupPlace> for PlaceData {
    fn from(place: GroupPlace) -> Self {
        Self {
            offset: pair(place.offset),
            turn: place.turn.quarters(),
            layer: place.layer,
            is_in_frame: place.rest == RestingOn::InFrame,
            is_in_tray: matches!(place.rest, RestingOn::InTray(_)),
        }
    }
}

/// Each piece's group, and each group's place.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PositionData {
    group_of: Vec<usize>,
    places: Vec<PlaceData>,
}

impl PositionData {
    pub fn of(table: &Table) -> Self {
        let pieces = || table.cut().pieces();
        Self {
            group_of: pieces().map(|piece| table.group_of(piece).index()).collect(),
            places: pieces().map(|piece| table.place(GroupId(piece)).into()).collect(),
        }
    }
}

/// A deal of Tiles, with the tiles that look alike.
#[derive(Serialize)]
pub(crate) struct TilesData {
    columns: u32,
    rows: u32,
    order: Vec<usize>,
    twins: String,
}

impl TilesData {
    pub fn of(tiles: &Tiles) -> Self {
        let count = tiles.order().len();
        let mut bits = vec![0_u8; (count * count).div_ceil(8)];
        for pair in (0..count * count).filter(|pair| tiles.look_alikes().alike(pair / count, pair % count)) {
            bits[pair / 8] |= 1 << (pair % 8);
        }
        Self {
            columns: tiles.grid().cols,
            rows: tiles.grid().rows,
            order: tiles.order().to_vec(),
            twins: BASE64_STANDARD.encode(bits),
        }
    }
}
