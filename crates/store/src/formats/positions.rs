//! The outcome of a move that lays out many loose pieces, such as a sort, in a few bytes a piece.
//!
//! Such pieces lie in rows and columns, so each is stored as a row and a column, and only those
//! have positions.

use piecefall_rules::jigsaw::pieces::{Cut, GroupId, GroupPlace, PieceId, Point, QuarterTurns, RestingOn};
use serde::{Deserialize, Serialize};

/// The unit of a position, as a share of a piece.
const UNIT: f32 = 1.0 / 256.0;
/// For fewer pieces than this, rows and columns save nothing.
const MIN_PIECES: usize = 16;

/// The places of many loose pieces. `xs` and `ys` are the positions of the columns and rows. The other four lists have
/// an entry for each piece, in the order of the pieces.
#[derive(Serialize, Deserialize)]
pub struct StoredPositions {
    xs: Vec<i32>,
    ys: Vec<i32>,
    /// How many pieces were passed over since the one before.
    gaps: Vec<u32>,
    cols: Vec<usize>,
    rows: Vec<usize>,
    turns: Vec<u8>,
}

fn place(cut: &Cut, group: GroupId, [x, y]: [i32; 2], turn: QuarterTurns) -> GroupPlace {
    let centre = Point::new(x as f32, y as f32) * UNIT;
    GroupPlace {
        offset: centre - cut.centre(group.0).turned(turn),
        turn,
        layer: 0,
        rest: RestingOn::OnTable,
    }
}

/// The position from which `place` gives exactly this place back, if there is one.
fn position(cut: &Cut, group: GroupId, wanted: GroupPlace) -> Option<[i32; 2]> {
    let centre = wanted.table_from_picture(cut.centre(group.0));
    let position = [centre.x, centre.y].map(|along| (along / UNIT).round() as i32);
    (place(cut, group, position, wanted.turn) == wanted).then_some(position)
}

fn distinct(values: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut values: Vec<i32> = values.collect();
    values.sort_unstable();
    values.dedup();
    values
}

/// Takes out of `placed`, which is in the order of its groups, all that can be stored this way.
pub fn take(cut: &Cut, placed: &mut Vec<(GroupId, GroupPlace)>) -> Option<StoredPositions> {
    let mut pieces = Vec::new();
    let mut others = Vec::new();
    for places in placed.chunk_by(|(one, _), (other, _)| one == other) {
        if let &[(group, place)] = places
            && let Some(position) = position(cut, group, place)
        {
            pieces.push((group.index(), position, place.turn));
        } else {
            others.extend_from_slice(places);
        }
    }
    if pieces.len() < MIN_PIECES {
        return None;
    }
    *placed = others;
    let xs = distinct(pieces.iter().map(|&(_, [x, _], _)| x));
    let ys = distinct(pieces.iter().map(|&(_, [_, y], _)| y));
    let mut laid = StoredPositions {
        xs,
        ys,
        gaps: Vec::new(),
        cols: Vec::new(),
        rows: Vec::new(),
        turns: Vec::new(),
    };
    let mut next = 0;
    for (index, [x, y], turn) in pieces {
        laid.gaps.push((index - next) as u32);
        laid.cols.push(laid.xs.partition_point(|&other| other < x));
        laid.rows.push(laid.ys.partition_point(|&other| other < y));
        laid.turns.push(turn.quarters());
        next = index + 1;
    }
    Some(laid)
}

impl StoredPositions {
    /// The place of each stored piece. `None` if the lists do not fit each other or the cut.
    pub fn places(&self, cut: &Cut) -> Option<Vec<(GroupId, GroupPlace)>> {
        let mut places = Vec::new();
        let mut next = 0;
        for (entry, &gap) in self.gaps.iter().enumerate() {
            let index = next + gap as usize;
            if index >= cut.count() {
                return None;
            }
            let col = *self.cols.get(entry)?;
            let row = *self.rows.get(entry)?;
            let turn = *self.turns.get(entry)?;
            let group = GroupId(PieceId::new(index));
            let position = [*self.xs.get(col)?, *self.ys.get(row)?];
            places.push((group, place(cut, group, position, QuarterTurns::new(turn))));
            next = index + 1;
        }
        Some(places)
    }
}
