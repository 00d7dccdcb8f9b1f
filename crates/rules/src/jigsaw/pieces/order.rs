//! The orders in which pieces are laid out. Each goes by what can be seen, so none gives a place away.

use std::cmp::Reverse;

use super::{GroupId, Point, Table};
use crate::dice::Dice;

/// What pieces are sorted by when they are laid out.
#[derive(Clone, Debug, PartialEq)]
pub enum PieceOrder {
    AsTheyLie,
    /// By colour. The list holds each piece's mean sRGB.
    ByColour(Vec<[u8; 3]>),
    ByShape,
}

/// The key by which pieces are sorted by shape. Pieces of one shape have one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct ShapeRank {
    is_figure: Reverse<bool>,
    flat_sides: Reverse<usize>,
    knobs: usize,
    /// It has four sides, and knobs on just two that face each other.
    has_facing_knobs: bool,
    sides: usize,
    /// The least of `knobs_as_turned` over all four turns.
    knobs_in_any_turn: u8,
    /// A bit for each of eight directions.
    knobs_as_turned: u8,
}

/// The heaps into which a person would sort pieces by shape.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ShapeKind {
    Figure,
    Corner,
    Edge,
    Inner { knobs: usize, has_facing_knobs: bool },
}

/// The key by which pieces are sorted by colour: twelve hues and grey, and then lightness within each.
fn colour_rank(colour: [u8; 3]) -> (u8, u16) {
    let [r, g, b] = colour.map(f32::from);
    let reddish = r - f32::midpoint(g, b);
    let yellowish = (g - b) * 0.866;
    let is_grey = reddish.hypot(yellowish) < 12.0;
    let hue = if is_grey {
        12
    } else {
        (yellowish.atan2(reddish).to_degrees().rem_euclid(360.0) / 30.0) as u8 % 12
    };
    let lightness = (r + 2.0 * g + b) as u16;
    // Every other hue runs backwards, so that lightness never jumps between neighbours.
    (hue, if hue % 2 == 0 { lightness } else { u16::MAX - lightness })
}

fn direction_bit(way: Point) -> u8 {
    1 << ((way.y.atan2(way.x).to_degrees() / 45.0).round() as i32).rem_euclid(8)
}

impl Table {
    /// A fixed random number for a group. It settles any order that would otherwise follow the pieces' numbers, and
    /// give their places away.
    pub(super) fn lot(&self, group: GroupId) -> u64 {
        Dice::new(self.cut.seed() ^ (group.index() as u64) << 32).next_seed()
    }

    /// Sorts groups by colour or shape, with larger groups first. Those that rank alike keep their order.
    pub(super) fn sort(&self, groups: &mut [GroupId], order: &PieceOrder) {
        match order {
            PieceOrder::AsTheyLie => return,
            PieceOrder::ByColour(colours) => {
                groups.sort_by_cached_key(|group| colours.get(group.index()).copied().map(colour_rank));
            }
            PieceOrder::ByShape => groups.sort_by_cached_key(|&group| self.shape_rank(group)),
        }
        groups.sort_by_key(|&group| Reverse(self.members(group).len()));
    }

    /// Sorted groups with `gap` empty places after each kind of shape, if they are sorted by shape into several kinds.
    pub(super) fn spaced_by_kind(&self, groups: &[GroupId], order: &PieceOrder, gap: usize) -> Vec<Option<GroupId>> {
        let kind =
            |group: GroupId| (*order == PieceOrder::ByShape && self.is_loose(group)).then(|| self.shape_kind(group));
        let mut spaced = Vec::new();
        for of_one_kind in groups.chunk_by(|&one, &next| kind(one) == kind(next)) {
            spaced.extend(of_one_kind.iter().copied().map(Some));
            if of_one_kind.len() < groups.len() {
                spaced.extend(std::iter::repeat_n(None, gap));
            }
        }
        spaced
    }

    fn shape_kind(&self, group: GroupId) -> ShapeKind {
        let rank = self.shape_rank(group);
        match rank.flat_sides.0 {
            _ if rank.is_figure.0 => ShapeKind::Figure,
            0 => ShapeKind::Inner {
                knobs: rank.knobs,
                has_facing_knobs: rank.has_facing_knobs,
            },
            1 => ShapeKind::Edge,
            _ => ShapeKind::Corner,
        }
    }

    fn shape_rank(&self, group: GroupId) -> ShapeRank {
        let cut = &self.cut;
        let piece = group.0;
        let turn = self.place(group).turn;
        let bits: Vec<u8> = cut
            .knob_directions(piece)
            .map(|way| direction_bit(way.turned(turn)))
            .collect();
        let knobs_as_turned = bits.iter().fold(0, |all, bit| all | bit);
        let in_each_turn = [0, 2, 4, 6].map(|eighths| knobs_as_turned.rotate_left(eighths));
        let sides = cut.neighbours(piece).count() + cut.sides_on_frame(piece);
        ShapeRank {
            has_facing_knobs: sides == 4 && bits.len() == 2 && bits[0].rotate_left(4) == bits[1],
            is_figure: Reverse(cut.figure(piece).is_some()),
            flat_sides: Reverse(if cut.has_knobs() { cut.sides_on_frame(piece) } else { 0 }),
            knobs: bits.len(),
            sides,
            knobs_in_any_turn: in_each_turn.into_iter().fold(u8::MAX, u8::min),
            knobs_as_turned,
        }
    }
}
