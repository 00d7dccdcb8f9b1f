//! Straight-sided pieces, and getting rid of the sides that are too short for a knob.

use super::graph::Graph;
use crate::jigsaw::pieces::{Point, QuarterTurns};
use crate::jigsaw::ring::with_next;

/// A shorter side shrinks to a point, or else grows to this.
const SHORT: f32 = 0.42;
/// Three corners would make a sharp little triangle.
const MIN_CORNERS: usize = 4;
/// Stretching one side may shorten the next, so it is done a little at a time.
const STRETCHINGS: usize = 4;
/// No corner is moved so that a piece gets a point sharper than about 55 degrees. This is its cosine.
const SHARPEST: f32 = 0.57;
/// Nor so that its outline turns inwards by more than about 25 degrees. This is its sine.
const DEEPEST_DENT: f32 = 0.42;

/// Where a corner may move while short sides are got rid of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CornerFreedom {
    Free,
    /// The corner may slide along this side of the frame.
    OnFrame(u8),
    Fixed,
}

/// A point where the sides of pieces meet, and how freely it may move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub at: Point,
    pub freedom: CornerFreedom,
}

impl Corner {
    fn can_move_along(self, side: Point) -> bool {
        match self.freedom {
            CornerFreedom::Free => true,
            CornerFreedom::OnFrame(0 | 2) => side.y == 0.0,
            CornerFreedom::OnFrame(_) => side.x == 0.0,
            CornerFreedom::Fixed => false,
        }
    }
}

/// Straight-sided pieces that share their corners, before they become a `Graph` and get knobs.
#[derive(Default)]
pub(super) struct Mesh {
    pub corners: Vec<Corner>,
    /// Each piece's corners, clockwise.
    pub rings: Vec<Vec<usize>>,
}

impl Mesh {
    pub fn into_graph(mut self) -> Graph {
        self.shrink_short_sides();
        let pieces_at = self.pieces_at_corners();
        for _ in 0..STRETCHINGS {
            self.stretch_short_sides(&pieces_at);
        }
        Graph::new(self.corners.iter().map(|corner| corner.at).collect(), self.rings.iter())
    }

    fn pieces_at_corners(&self) -> Vec<Vec<usize>> {
        let mut pieces_at = vec![Vec::new(); self.corners.len()];
        for (piece, ring) in self.rings.iter().enumerate() {
            for &corner in ring {
                pieces_at[corner].push(piece);
            }
        }
        pieces_at
    }

    /// How far the piece's worst corner is too sharp or too deep a dent, or 0.
    fn misshapenness(&self, piece: usize) -> f32 {
        let side = |(&from, &to): (&usize, &usize)| self.corners[to].at - self.corners[from].at;
        let sides = with_next(&self.rings[piece])
            .map(side)
            .filter(|side| *side != Point::ZERO);
        let flaw = |(before, after): (Point, Point)| {
            let lengths = before.length() * after.length();
            let cosine = before.dot(after) / lengths;
            let sine = before.turned(QuarterTurns::QUARTER).dot(after) / lengths;
            (-cosine - SHARPEST).max(-sine - DEEPEST_DENT)
        };
        with_next(sides).map(flaw).fold(0.0, f32::max)
    }

    /// Moves the corners to a point, unless that makes one of the pieces more misshapen. Gives whether they moved.
    fn try_moving(&mut self, corners: &[usize], to: Point, pieces: &[usize]) -> bool {
        let flaws_before: Vec<f32> = pieces.iter().map(|&piece| self.misshapenness(piece)).collect();
        let places_before: Vec<Point> = corners.iter().map(|&corner| self.corners[corner].at).collect();
        for &corner in corners {
            self.corners[corner].at = to;
        }
        let is_sound = pieces
            .iter()
            .zip(flaws_before)
            .all(|(&piece, before)| self.misshapenness(piece) <= before);
        if !is_sound {
            for (&corner, at) in corners.iter().zip(places_before) {
                self.corners[corner].at = at;
            }
        }
        is_sound
    }

    /// The sides that are too short for a knob, shortest first, each given by its corners.
    fn short_sides(&self) -> Vec<[usize; 2]> {
        let sides = self.rings.iter().flat_map(with_next);
        let length = |&[from, to]: &[usize; 2]| (self.corners[from].at - self.corners[to].at).length();
        let mut short: Vec<_> = sides
            .map(|(&from, &to)| [from, to])
            .filter(|side| length(side) < SHORT)
            .collect();
        short.sort_by(|one, other| length(one).total_cmp(&length(other)));
        short
    }

    fn stretch_short_sides(&mut self, pieces_at: &[Vec<usize>]) {
        for [from, to] in self.short_sides() {
            let side = self.corners[to].at - self.corners[from].at;
            let step = side * (0.3 * (SHORT - side.length()).max(0.0) / side.length().max(f32::EPSILON));
            for (corner, step) in [(from, step * -1.0), (to, step)] {
                if self.corners[corner].can_move_along(side) {
                    self.try_moving(&[corner], self.corners[corner].at + step, &pieces_at[corner]);
                }
            }
        }
    }

    /// Shrinks short sides to points. No corner moves twice, so no piece changes much. No corner on the frame moves, as
    /// two cuts that met there would leave sharp points.
    fn shrink_short_sides(&mut self) {
        let pieces_at = self.pieces_at_corners();
        let mut must_stay: Vec<bool> = self
            .corners
            .iter()
            .map(|corner| corner.freedom != CornerFreedom::Free)
            .collect();
        for [kept, gone] in self.short_sides() {
            let mut beside = pieces_at[gone].iter().filter(|piece| pieces_at[kept].contains(piece));
            if must_stay[kept] || must_stay[gone] || beside.any(|&piece| self.rings[piece].len() <= MIN_CORNERS) {
                continue;
            }
            let middle = (self.corners[kept].at + self.corners[gone].at) * 0.5;
            let touched = [&pieces_at[kept][..], &pieces_at[gone]].concat();
            let has_moved = self.try_moving(&[kept, gone], middle, &touched);
            if !has_moved {
                continue;
            }
            must_stay[kept] = true;
            must_stay[gone] = true;
            for &piece in &pieces_at[gone] {
                let ring = &mut self.rings[piece];
                if ring.contains(&kept) {
                    ring.retain(|&corner| corner != gone);
                } else if let Some(corner) = ring.iter_mut().find(|corner| **corner == gone) {
                    *corner = kept;
                }
            }
        }
    }
}
