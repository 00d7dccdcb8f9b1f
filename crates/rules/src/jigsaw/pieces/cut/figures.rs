//! The figures of the whimsy cut. Each is one clockwise path in `figures`, which lies within
//! the circle that fills its 100 by 100 box.

use std::sync::LazyLock;

use super::along_curve;
use crate::jigsaw::pieces::{Point, QuarterTurns};

macro_rules! drawings {
    ($($name:literal)+) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/figures/", $name, ".svg")))),+]
    };
}

/// The list and its drawings are part of the cut, so neither changes once it is released.
pub(super) static FIGURES: LazyLock<[Figure; 16]> = LazyLock::new(|| {
    let drawings = drawings!(
        "bird" "boat" "butterfly" "cat" "duck" "elephant" "fish" "heart"
        "key" "leaf" "moon" "mushroom" "rabbit" "star" "tree" "turtle"
    );
    drawings.map(|(name, svg)| Figure::new(name, svg))
});

/// Curves are split until their handles span no more than this, so that any point of a figure is
/// near the end of one.
const MAX_SPAN: f32 = 0.3;
/// The neighbours' edges meet a figure at points at least this far apart.
const MIN_ANCHOR_GAP: f32 = 0.62;
/// They come closer where a figure would stick out this far between two, and pinch its neighbour.
const MAX_BULGE: f32 = 0.2;

/// A cubic Bézier curve.
pub(super) type Bezier = [Point; 4];

/// The outline of a whimsy piece, such as a bird. It lies within a circle of radius 1 about the origin.
#[derive(Debug)]
pub(super) struct Figure {
    pub name: &'static str,
    pub curves: Vec<Bezier>,
    /// The curves at whose starts it sticks out furthest, in order. Those points make a convex shape.
    pub anchors: Vec<usize>,
}

impl Figure {
    fn new(name: &'static str, svg: &str) -> Self {
        let mut curves = Vec::new();
        for curve in read_path(svg) {
            push_split(curve, &mut curves);
        }
        let anchors = anchors(&curves.iter().map(|curve| curve[0]).collect::<Vec<_>>());
        Self { name, curves, anchors }
    }
}

/// Reads absolute `M`, `L` and `C` commands, with a space between any two words.
fn read_path(svg: &str) -> Vec<Bezier> {
    let path = svg
        .split("d=\"")
        .nth(1)
        .and_then(|rest| rest.split('"').next())
        .unwrap_or_default();
    let mut curves = Vec::new();
    let mut at = Point::ZERO;
    for command in path.split(['M', 'L', 'C', 'Z']) {
        let numbers: Vec<f32> = command
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect();
        let points: Vec<_> = numbers
            .as_chunks()
            .0
            .iter()
            .map(|&[x, y]| Point::new(x - 50.0, y - 50.0) * 0.02)
            .collect();
        match points[..] {
            [first, second, end] => curves.push([at, first, second, end]),
            // The first point is only where the path starts.
            [end] if at != Point::ZERO => curves.push(straight(at, end)),
            _ => {}
        }
        at = points.last().copied().unwrap_or(at);
    }
    curves
}

fn straight(start: Point, end: Point) -> Bezier {
    let third = (end - start) * (1.0 / 3.0);
    [start, start + third, end - third, end]
}

fn push_split(curve: Bezier, curves: &mut Vec<Bezier>) {
    if curve.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum::<f32>() <= MAX_SPAN {
        curves.push(curve);
        return;
    }
    let [start, first, second, end] = curve;
    let between = |one: Point, other: Point| (one + other) * 0.5;
    let early = between(start, first);
    let middle = between(first, second);
    let late = between(second, end);
    let before = between(early, middle);
    let after = between(middle, late);
    let half = between(before, after);
    push_split([start, early, before, half], curves);
    push_split([half, after, late, end], curves);
}

/// Chooses the points at which the neighbours' edges meet a figure. The outermost points come first, so that a beak or
/// an ear is not passed over for a point beside it.
fn anchors(points: &[Point]) -> Vec<usize> {
    let directions = [(1.0, 0.0), (3.0, 1.0), (3.0, 2.0), (1.0, 1.0), (2.0, 3.0), (1.0, 3.0)];
    let all_round = (0..4).flat_map(|turn| directions.map(|(x, y)| Point::new(x, y).turned(QuarterTurns::new(turn))));
    let furthest =
        |way: Point| (0..points.len()).max_by(|&one, &other| points[one].dot(way).total_cmp(&points[other].dot(way)));
    let mut hull: Vec<usize> = all_round.filter_map(furthest).collect();
    hull.sort_by(|&one, &other| points[other].length().total_cmp(&points[one].length()));
    let mut anchors: Vec<usize> = Vec::new();
    for &point in &hull {
        if anchors
            .iter()
            .all(|&anchor| (points[anchor] - points[point]).length() >= MIN_ANCHOR_GAP)
        {
            anchors.push(point);
        }
    }
    anchors.sort_unstable();
    for point in hull {
        let next = anchors.partition_point(|&anchor| anchor < point);
        let [from, to] = [next + anchors.len() - 1, next].map(|nth| points[anchors[nth % anchors.len()]]);
        let outward = (to - from).turned(QuarterTurns::QUARTER.reversed());
        if (points[point] - from).dot(outward) > MAX_BULGE * outward.length() {
            anchors.insert(next, point);
        }
    }
    anchors
}

/// A part of a figure's outline, where it lies in the picture.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OutlinePart(pub Vec<Bezier>);

impl OutlinePart {
    pub fn reversed(&self) -> Self {
        Self(
            self.0
                .iter()
                .rev()
                .map(|&[start, first, second, end]| [end, second, first, start])
                .collect(),
        )
    }

    /// The points strictly between its ends.
    pub fn points(&self, steps: u32) -> Vec<Point> {
        let mut points: Vec<Point> = self.0.iter().flat_map(|&curve| along_curve(curve, steps)).collect();
        points.pop();
        points
    }
}
