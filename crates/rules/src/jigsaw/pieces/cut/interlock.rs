//! Putting a knob on every inner edge that has room for one.

use super::graph::{Edge, Graph, Line};
use super::knob::Knob;
use crate::dice::Dice;
use crate::jigsaw::pieces::{PieceId, Point};

/// The least that is left of a piece between a socket and anything else.
const WALL: f32 = 0.1;
/// A knob's size for each unit of its edge's length.
const SIZE_PER_LENGTH: f32 = 1.3;
/// A smaller knob would hang by a hair.
const MIN_SIZE: f32 = 0.5;
const SHRINK: f32 = 0.88;

/// How far edges bend, against the classic cut's.
#[derive(Clone, Copy)]
pub(super) struct Waviness(f32);

pub(super) const EVEN: Waviness = Waviness(0.5);
pub(super) const BY_HAND: Waviness = Waviness(1.5);

pub(super) fn add_knobs(graph: &mut Graph, waviness: Waviness, dice: &mut Dice) {
    let mut sockets_over_knobs = vec![0_i32; graph.piece_count()];
    for number in 0..graph.edges.len() {
        let edge = &graph.edges[number];
        let (Some(right), Some(left), Line::Straight) = (edge.right, edge.left, &edge.line) else {
            continue;
        };
        // Most pieces get about as many knobs as sockets.
        let lead = sockets_over_knobs[right.index()] - sockets_over_knobs[left.index()];
        let usual_side = if lead < 0 || (lead == 0 && dice.one_in(2)) {
            1.0
        } else {
            -1.0
        };
        let Some(knob) = fitted(graph, edge, Knob::new(dice, usual_side), waviness) else {
            continue;
        };
        let [socket, holder] = if knob.sticks_out_right() {
            [right, left]
        } else {
            [left, right]
        };
        sockets_over_knobs[socket.index()] += 1;
        sockets_over_knobs[holder.index()] -= 1;
        graph.edges[number].line = Line::Knob(knob);
    }
}

/// The knob as large as it fits, on its own side or else on the other.
fn fitted(graph: &Graph, edge: &Edge, knob: Knob, Waviness(waviness): Waviness) -> Option<Knob> {
    let ends = graph.ends(edge);
    let length = (ends[1] - ends[0]).length();
    let mut size = (SIZE_PER_LENGTH * length).min(1.0);
    while size >= MIN_SIZE {
        let sized = knob.scaled(size, waviness * length.min(1.0));
        for knob in [sized, sized.flipped()] {
            let socket = if knob.sticks_out_right() { edge.right } else { edge.left };
            if socket.is_some_and(|piece| has_room(graph, piece, edge, knob.head(ends))) {
                return Some(knob);
            }
        }
        size *= SHRINK;
    }
    None
}

fn has_room(graph: &Graph, piece: PieceId, own: &Edge, (head, radius): (Point, f32)) -> bool {
    let is_clear = |point: Point, margin: f32| (point - head).length() >= radius + margin;
    graph.sides(piece).filter(|&edge| !std::ptr::eq(edge, own)).all(|edge| {
        let ends = graph.ends(edge);
        match &edge.line {
            Line::Straight => is_clear(nearest_on(ends, head), WALL),
            Line::Knob(knob) => {
                let (other_head, other_radius) = knob.head(ends);
                is_clear(nearest_on(ends, head), WALL) && is_clear(other_head, other_radius + WALL)
            }
            Line::Drawn(stretch) => stretch
                .points(4)
                .into_iter()
                .chain(ends)
                .all(|point| is_clear(point, 1.3 * WALL)),
        }
    })
}

fn nearest_on([from, to]: [Point; 2], point: Point) -> Point {
    let side = to - from;
    from + side * ((point - from).dot(side) / side.dot(side)).clamp(0.0, 1.0)
}
