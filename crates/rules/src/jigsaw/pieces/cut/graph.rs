//! Corners, and the edges between them that pieces share.

use std::collections::HashMap;

use super::figures::OutlinePart;
use super::knob::Knob;
use crate::jigsaw::pieces::{Area, PieceId, Point};
use crate::jigsaw::ring::with_next;

/// More than an edge with a knob ever bends from the line between its corners.
const BEND: f32 = 0.05;

/// The shape of an edge between its two corners.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Line {
    Straight,
    Knob(Knob),
    /// The edge follows a figure's outline.
    Drawn(OutlinePart),
}

/// The border between two pieces, or between a piece and the frame, from one corner to the next.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Edge {
    /// The edge runs from the corner with the lower number to the one with the higher.
    pub corners: [u32; 2],
    pub line: Line,
    /// The pieces on either side. Each is `None` outside the frame.
    pub right: Option<PieceId>,
    pub left: Option<PieceId>,
}

impl Edge {
    pub fn across_from(&self, piece: PieceId) -> Option<PieceId> {
        if self.right == Some(piece) {
            self.left
        } else {
            self.right
        }
    }
}

/// The corners and edges of a cut, and which edges go round each piece.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Graph {
    corners: Vec<Point>,
    pub edges: Vec<Edge>,
    /// Each piece's edges, clockwise.
    sides: Vec<Vec<u32>>,
}

impl Graph {
    /// Builds the graph from each piece's corners, given clockwise. All edges start straight.
    pub fn new(corners: Vec<Point>, pieces: impl Iterator<Item = impl AsRef<[usize]>>) -> Self {
        let mut graph = Self {
            corners,
            edges: Vec::new(),
            sides: Vec::new(),
        };
        let mut known = HashMap::new();
        for (index, ring) in pieces.enumerate() {
            let ring = ring.as_ref();
            let mut sides = Vec::new();
            for (&from, &to) in with_next(ring) {
                let corners = [from.min(to) as u32, from.max(to) as u32];
                let number = *known.entry(corners).or_insert(graph.edges.len());
                if number == graph.edges.len() {
                    graph.edges.push(Edge {
                        corners,
                        line: Line::Straight,
                        right: None,
                        left: None,
                    });
                }
                let edge = &mut graph.edges[number];
                let side = if from < to { &mut edge.right } else { &mut edge.left };
                *side = Some(PieceId::new(index));
                sides.push(number as u32);
            }
            graph.sides.push(sides);
        }
        graph
    }

    pub fn piece_count(&self) -> usize {
        self.sides.len()
    }

    pub fn side_numbers(&self, piece: PieceId) -> &[u32] {
        &self.sides[piece.index()]
    }

    pub fn sides(&self, piece: PieceId) -> impl Iterator<Item = &Edge> {
        self.sides[piece.index()]
            .iter()
            .map(|&number| &self.edges[number as usize])
    }

    pub fn ends(&self, edge: &Edge) -> [Point; 2] {
        edge.corners.map(|corner| self.corners[corner as usize])
    }

    /// Adds the points that lie strictly between an edge's corners.
    fn trace(&self, edge: &Edge, steps: u32, points: &mut Vec<Point>) {
        match &edge.line {
            Line::Straight => {}
            Line::Knob(knob) => knob.trace(self.ends(edge), steps, points),
            Line::Drawn(stretch) => points.extend(stretch.points(steps)),
        }
    }

    pub fn inner_edges(&self, steps: u32) -> impl Iterator<Item = Vec<Point>> {
        self.edges
            .iter()
            .filter(|edge| edge.right.is_some() && edge.left.is_some())
            .map(move |edge| {
                let [from, to] = self.ends(edge);
                let mut points = vec![from];
                self.trace(edge, steps, &mut points);
                points.push(to);
                points
            })
    }

    /// A box that holds the piece, found without tracing its knobs.
    pub fn bounds(&self, piece: PieceId) -> Area {
        let around = |point: Point, reach: f32| Area::around(point, Point::new(reach, reach));
        let of_edge = |edge: &Edge| {
            let ends = self.ends(edge);
            let straight = around(ends[0], 0.001).union(around(ends[1], 0.001));
            match &edge.line {
                Line::Straight => straight,
                Line::Knob(knob) if knob.sticks_out_right() == (edge.right == Some(piece)) => straight.grown(BEND),
                Line::Knob(knob) => {
                    let (head, radius) = knob.head(ends);
                    straight.grown(BEND).union(around(head, 1.1 * radius))
                }
                Line::Drawn(stretch) => stretch
                    .points(4)
                    .into_iter()
                    .map(|point| around(point, 0.01))
                    .fold(straight, Area::union),
            }
        };
        self.sides(piece).map(of_edge).fold(Area::NOTHING, Area::union)
    }

    pub fn outline(&self, piece: PieceId, steps: u32) -> Vec<Point> {
        let mut outline = Vec::with_capacity(32 * steps as usize);
        // Both neighbours trace an edge in the same direction, so they get the very same points.
        for edge in self.sides(piece) {
            let [from, to] = self.ends(edge);
            let is_reversed = edge.left == Some(piece);
            outline.push(if is_reversed { to } else { from });
            let start = outline.len();
            self.trace(edge, steps, &mut outline);
            if is_reversed {
                outline[start..].reverse();
            }
        }
        outline
    }
}
