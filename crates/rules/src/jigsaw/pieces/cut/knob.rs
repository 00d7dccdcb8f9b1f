//! The knob that holds two pieces together.

use super::along_curve;
use crate::dice::Dice;
use crate::jigsaw::pieces::{Point, QuarterTurns};

/// The shape of one inner edge, measured along it and out from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Knob {
    /// 1 if it sticks out to the right of its edge, and -1 to the left.
    side: f32,
    shift: f32,
    size: f32,
    lean: f32,
    /// The slopes at which the edge leaves its two corners.
    sway: [f32; 2],
}

impl Knob {
    pub fn new(dice: &mut Dice, usual_side: f32) -> Self {
        Self {
            // Most pieces have the familiar two knobs and two sockets.
            side: if dice.one_in(4) { -usual_side } else { usual_side },
            shift: dice.between(-0.055, 0.055),
            size: dice.between(0.88, 1.08),
            lean: dice.between(-0.018, 0.018),
            sway: [dice.between(-0.1, 0.12), dice.between(-0.12, 0.1)],
        }
    }

    /// This knob made `size` times as large, with its edge bent `bend` times as far.
    pub fn scaled(self, size: f32, bend: f32) -> Self {
        Self {
            size: self.size * size,
            lean: self.lean * size,
            sway: self.sway.map(|sway| sway * bend),
            ..self
        }
    }

    pub fn flipped(self) -> Self {
        Self {
            side: -self.side,
            ..self
        }
    }

    pub fn sticks_out_right(self) -> bool {
        self.side > 0.0
    }

    /// The centre and radius of a circle that roughly matches the knob's round end.
    pub fn head(self, [from, to]: [Point; 2]) -> (Point, f32) {
        let along = (to - from) * (1.0 / (to - from).length());
        let foot = from + (to - from) * (0.5 + self.shift) + along * (0.55 * self.lean);
        (
            foot + along.turned(QuarterTurns::QUARTER) * (self.side * 0.143 * self.size),
            0.128 * self.size,
        )
    }

    /// The joints of a smooth curve along an edge: each with its direction, and the length of
    /// the handles before and after it.
    fn joints(self, length: f32) -> [(Point, Point, [f32; 2]); 9] {
        let middle = length * (0.5 + self.shift);
        let at =
            |along: f32, out: f32| Point::new(middle + along * self.size + self.lean * out / 0.26, out * self.size);
        let forward = Point::new(1.0, 0.0);
        let outward = Point::new(0.0, 1.0);
        let inward = Point::new(0.0, -1.0);
        let before = 0.4 * at(-0.15, 0.0).x;
        let after = 0.4 * (length - at(0.15, 0.0).x);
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

    /// Adds the points strictly between two corners, `steps` to each curve.
    pub fn trace(self, [from, to]: [Point; 2], steps: u32, points: &mut Vec<Point>) {
        let length = (to - from).length();
        let along = (to - from) * (1.0 / length);
        let out = along.turned(QuarterTurns::QUARTER) * self.side;
        let joints = self.joints(length);
        for (&(start, leaving, [_, reach_out]), &(end, arriving, [reach_in, _])) in joints.iter().zip(&joints[1..]) {
            let curve = [start, start + leaving * reach_out, end - arriving * reach_in, end];
            points.extend(along_curve(curve, steps).map(|point| from + along * point.x + out * point.y));
        }
        points.pop();
    }
}
