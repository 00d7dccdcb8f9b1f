//! The shape of every piece, from a seed.

use super::{Area, PieceId, Point};
use crate::rules::dice::Dice;
use crate::rules::jigsaw::Grid;

/// How far a corner may stray from the grid along each axis. With the limits in `Knob::new`,
/// this keeps two sockets of one piece well apart.
const CORNER_PLAY: f32 = 0.035;
/// No outline leaves its cell by more than this.
const OVERHANG: f32 = 0.33;

/// The shape of one inner edge, measured along it and out from it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Knob {
    /// 1 or -1: the side that it sticks out to.
    side: f32,
    shift: f32,
    size: f32,
    lean: f32,
    /// The slopes at which the edge leaves its two corners.
    sway: [f32; 2],
}

impl Knob {
    fn new(dice: &mut Dice, usual_side: f32) -> Self {
        Self {
            // Most pieces have the familiar two knobs and two sockets.
            side: if dice.one_in(4) { -usual_side } else { usual_side },
            shift: dice.between(-0.055, 0.055),
            size: dice.between(0.88, 1.08),
            lean: dice.between(-0.018, 0.018),
            sway: [dice.between(-0.1, 0.12), dice.between(-0.12, 0.1)],
        }
    }

    /// The joints of a smooth curve along an edge: each with its direction, and the length of
    /// the handles before and after it.
    fn joints(self, length: f32) -> [(Point, Point, [f32; 2]); 9] {
        let middle = length * (0.5 + self.shift);
        let at =
            |along: f32, out: f32| Point::new(middle + along * self.size + self.lean * out / 0.26, out * self.size);
        let (forward, outward, inward) = (Point::new(1.0, 0.0), Point::new(0.0, 1.0), Point::new(0.0, -1.0));
        let (before, after) = (0.4 * at(-0.15, 0.0).x, 0.4 * (length - at(0.15, 0.0).x));
        let sway = |end: usize| Point::new(1.0, self.sway[end] / length);
        let handle = |length: f32| length * self.size;
        [
            (Point::ZERO, sway(0), [0.0, before]),
            (at(-0.15, -0.028), forward, [before, handle(0.05)]),
            (at(-0.072, 0.032), outward, [handle(0.036), handle(0.045)]),
            (at(-0.122, 0.158), outward, [handle(0.052), handle(0.06)]),
            (at(0.0, 0.262), forward, [handle(0.07), handle(0.07)]),
            (at(0.122, 0.158), inward, [handle(0.06), handle(0.052)]),
            (at(0.072, 0.032), inward, [handle(0.045), handle(0.036)]),
            (at(0.15, -0.028), forward, [handle(0.05), after]),
            (Point::new(length, 0.0), sway(1), [after, 0.0]),
        ]
    }
}

/// A point of the grid, with the edges that leave it to the right and downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Corner {
    at: Point,
    rightward: Option<Knob>,
    downward: Option<Knob>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cut {
    grid: Grid,
    seed: u64,
    cell: Point,
    corners: Vec<Corner>,
}

impl Cut {
    pub fn new(grid: Grid, [width, height]: [u32; 2], seed: u64) -> Self {
        let cell_px = Point::new(width as f32 / grid.cols as f32, height as f32 / grid.rows as f32);
        let shorter_px = cell_px.x.min(cell_px.y);
        let cell = Point::new(cell_px.x / shorter_px, cell_px.y / shorter_px);
        let mut dice = Dice::new(seed);
        let corner = |(col, row): (u32, u32)| {
            let (is_inner_col, is_inner_row) = ((1..grid.cols).contains(&col), (1..grid.rows).contains(&row));
            let mut play = |is_inner| if is_inner { dice.between(-CORNER_PLAY, CORNER_PLAY) } else { 0.0 };
            let at = Point::new(col as f32 * cell.x + play(is_inner_col), row as f32 * cell.y + play(is_inner_row));
            let side = if (col + row).is_multiple_of(2) { 1.0 } else { -1.0 };
            let rightward = is_inner_row.then(|| Knob::new(&mut dice, side));
            Corner { at, rightward, downward: is_inner_col.then(|| Knob::new(&mut dice, side)) }
        };
        let corners = (0..=grid.rows).flat_map(|row| (0..=grid.cols).map(move |col| (col, row))).map(corner).collect();
        Self { grid, seed, cell, corners }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The whole picture.
    pub fn frame(&self) -> Area {
        Area {
            min: Point::ZERO,
            max: Point::new(self.grid.cols as f32 * self.cell.x, self.grid.rows as f32 * self.cell.y),
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..self.grid.count()).map(PieceId::new)
    }

    /// The middle of a piece's cell in the picture.
    pub fn centre(&self, piece: PieceId) -> Point {
        let (col, row) = self.grid.col_row(piece.index());
        Point::new((col as f32 + 0.5) * self.cell.x, (row as f32 + 0.5) * self.cell.y)
    }

    pub fn half_cell(&self) -> Point {
        self.cell * 0.5
    }

    /// Every piece lies within this much of its centre.
    pub fn half_extent(&self) -> Point {
        self.half_cell() + Point::new(OVERHANG, OVERHANG)
    }

    /// A piece's outline in the picture, clockwise, with `steps` points to each curve.
    pub fn outline(&self, piece: PieceId, steps: u32) -> Vec<Point> {
        let (col, row) = self.grid.col_row(piece.index());
        let corner = |dx, dy| self.corners[((row + dy) * (self.grid.cols + 1) + col + dx) as usize];
        let [top_left, top_right, bottom_left, bottom_right] = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];
        let mut outline = Vec::with_capacity(32 * steps as usize);
        // Both neighbours trace an edge in the same direction, so they get the very same points.
        for (from, to, knob, is_reversed) in [
            (top_left, top_right, top_left.rightward, false),
            (top_right, bottom_right, top_right.downward, false),
            (bottom_left, bottom_right, bottom_left.rightward, true),
            (top_left, bottom_left, top_left.downward, true),
        ] {
            outline.push(if is_reversed { to.at } else { from.at });
            let start = outline.len();
            if let Some(knob) = knob {
                trace(from.at, to.at, knob, steps, &mut outline);
            }
            if is_reversed {
                outline[start..].reverse();
            }
        }
        outline
    }

    /// Whether a point of the picture lies on this piece.
    pub fn covers(&self, piece: PieceId, point: Point) -> bool {
        let outline = self.outline(piece, 6);
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        let crosses = |(a, b): &(&Point, &Point)| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        sides.filter(crosses).count() % 2 == 1
    }
}

/// Adds the points strictly between two corners.
fn trace(from: Point, to: Point, knob: Knob, steps: u32, points: &mut Vec<Point>) {
    let length = (to - from).length();
    let along = (to - from) * (1.0 / length);
    let out = along.turned(super::Turn::QUARTER) * knob.side;
    let joints = knob.joints(length);
    for (&(start, leaving, [_, reach_out]), &(end, arriving, [reach_in, _])) in joints.iter().zip(&joints[1..]) {
        let (first, second) = (start + leaving * reach_out, end - arriving * reach_in);
        points.extend((1..=steps).map(|step| {
            let t = step as f32 / steps as f32;
            let u = 1.0 - t;
            let point =
                start * (u * u * u) + first * (3.0 * u * u * t) + second * (3.0 * u * t * t) + end * (t * t * t);
            from + along * point.x + out * point.y
        }));
    }
    points.pop();
}
