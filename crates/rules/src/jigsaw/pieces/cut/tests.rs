//! Tests that every pattern cuts the whole picture into sound pieces, and that released cuts never change.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::*;
use crate::jigsaw::pieces::pins::assert_pinned;
use crate::jigsaw::pieces::{Spread, Table};

/// A picture's size, and the number of pieces along its longer side.
type Shape = ([u32; 2], u32);

/// The pictures that are cut, from a square to a panorama.
const SHAPES: [Shape; 9] = [
    ([400, 300], 2),
    ([400, 300], 4),
    ([300, 400], 5),
    ([500, 500], 8),
    ([600, 400], 16),
    ([2000, 200], 2),
    ([2000, 200], 9),
    ([2000, 200], 20),
    ([1200, 300], 14),
];

/// Chance gives each of these a hairline, a sliver or a piece that nothing holds, unless it is prevented.
const UNLUCKY: [(Pattern, Shape, u64); 6] = [
    (Pattern::Whimsy, ([600, 400], 16), 11),
    (Pattern::Whimsy, ([600, 400], 16), 68),
    (Pattern::Whimsy, ([500, 500], 8), 17),
    (Pattern::Irregular, ([600, 400], 16), 92),
    (Pattern::Irregular, ([2000, 200], 20), 889),
    (Pattern::Whimsy, ([2000, 200], 20), 587),
];

fn cut(pattern: Pattern, (size, maxn): Shape, seed: u64) -> Cut {
    Cut::new(pattern, Grid::for_picture(size, maxn), size, seed)
}

/// The cuts to test, each with words that name it. `CUT_SEEDS` sets the number of seeds, for a long run.
fn cuts() -> impl Iterator<Item = (Cut, Pattern, String)> {
    let seeds = std::env::var("CUT_SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    let cases = Pattern::ALL
        .into_iter()
        .flat_map(move |pattern| (0..seeds).flat_map(move |seed| SHAPES.map(|shape| (pattern, shape, seed))));
    cases
        .chain(UNLUCKY)
        .map(|case @ (pattern, shape, seed)| (cut(pattern, shape, seed), pattern, format!("{case:?}")))
}

fn sides(outline: &[Point]) -> Vec<[Point; 2]> {
    (0..outline.len())
        .map(|at| [outline[at], outline[(at + 1) % outline.len()]])
        .collect()
}

fn cross(one: Point, other: Point) -> f64 {
    f64::from(one.x) * f64::from(other.y) - f64::from(one.y) * f64::from(other.x)
}

fn area(outline: &[Point]) -> f64 {
    sides(outline).into_iter().map(|[from, to]| cross(from, to) / 2.0).sum()
}

/// The least distance between two points that are far apart along the outline: the thinnest neck of
/// the piece, or of a neighbour's knob.
fn thinnest(outline: &[Point]) -> f32 {
    let mut points = Vec::new();
    let mut walked = 0.0;
    for [from, to] in sides(outline) {
        let length = (to - from).length();
        let count = ((to - from).length() / 0.03).ceil().max(1.0);
        let shares = (0..count as u32).map(|nth| nth as f32 / count);
        points.extend(shares.map(|share| (from + (to - from) * share, walked + length * share)));
        walked += length;
    }
    let mut least = f32::MAX;
    for (index, &(point, along)) in points.iter().enumerate() {
        let far = points[..index]
            .iter()
            .filter(|(_, other)| (0.3..walked - 0.3).contains(&(along - other)));
        least = far.map(|&(other, _)| (other - point).length()).fold(least, f32::min);
    }
    least
}

#[test]
fn the_pieces_tile_the_picture_exactly_and_know_their_neighbours() {
    for (cut, _, case) in cuts() {
        let bits = |point: Point| (point.x.to_bits(), point.y.to_bits());
        let mut unmatched = HashMap::new();
        let mut touching = BTreeSet::new();
        let mut whole = 0.0;
        for piece in cut.pieces() {
            let outline = cut.outline(piece, 3);
            whole += area(&outline);
            for [from, to] in sides(&outline) {
                match unmatched.remove(&(bits(to), bits(from))) {
                    Some((other, _)) => touching.extend([(piece, other), (other, piece)]),
                    None => assert!(
                        unmatched
                            .insert((bits(from), bits(to)), (piece, (from + to) * 0.5))
                            .is_none()
                    ),
                }
            }
        }
        let frame = cut.frame();
        let is_on_frame = |point| frame.contains(point) && !frame.grown(-1e-4).contains(point);
        assert!(
            unmatched.values().all(|&(_, middle)| is_on_frame(middle)),
            "{case}: only the frame is unshared"
        );
        assert!((whole - f64::from(frame.max.x * frame.max.y)).abs() < 1e-3, "{case}");
        let neighbours = cut
            .pieces()
            .flat_map(|piece| cut.neighbours(piece).map(move |other| (piece, other)));
        assert_eq!(neighbours.collect::<Vec<_>>().len(), touching.len(), "{case}");
        assert!(
            touching
                .iter()
                .all(|&(piece, other)| cut.neighbours(piece).any(|next| next == other)),
            "{case}"
        );
        let border: HashSet<_> = unmatched.values().map(|&(piece, _)| piece).collect();
        assert!(
            cut.pieces()
                .all(|piece| cut.is_on_border(piece) == border.contains(&piece)),
            "{case}"
        );
        assert_eq!(cut.count(), cut.uncut.grid.count(), "{case}");
    }
}

#[test]
fn no_piece_is_a_sliver_hangs_by_a_hair_or_leaves_its_extent() {
    let mut faults = Vec::new();
    for (cut, _, case) in cuts() {
        for piece in cut.pieces() {
            let outline = cut.outline(piece, 3);
            let extent = Area::around(cut.centre(piece), cut.half_extent());
            assert!(outline.iter().all(|&point| extent.contains(point)), "{case} {piece:?}");
            let area = area(&outline);
            let neck = thinnest(&outline);
            // An outline that crossed itself would have a neck of almost nothing.
            if (area < 0.25 && cut.figure(piece).is_none()) || neck < 0.045 {
                faults.push(format!("{case} {piece:?}: area {area:.2}, neck {neck:.3}"));
            }
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults: {:#?}",
        faults.len(),
        &faults[..faults.len().min(20)]
    );
}

#[test]
fn every_cut_but_plain_interlocks() {
    for (cut, pattern, case) in cuts() {
        for piece in cut.pieces() {
            let holds = cut
                .layout
                .graph
                .sides(piece)
                .filter(|edge| edge.line != graph::Line::Straight)
                .count();
            assert!(
                if pattern == Pattern::Plain {
                    holds == 0
                } else {
                    holds >= 2.min(cut.neighbours(piece).count() - 1)
                },
                "{case} {piece:?}"
            );
        }
    }
}

#[test]
fn hex_has_six_sides_cairo_five_and_no_two_irregular_pieces_are_alike() {
    let shape = ([600, 400], 16);
    for (pattern, count) in [(Pattern::Hex, 6), (Pattern::Cairo, 5)] {
        let cut = cut(pattern, shape, 1);
        assert!(
            cut.pieces()
                .all(|piece| cut.is_on_border(piece) || cut.neighbours(piece).count() == count)
        );
    }
    let cut = cut(Pattern::Irregular, shape, 1);
    let areas: HashSet<_> = cut
        .pieces()
        .map(|piece| (area(&cut.outline(piece, 2)) * 1e7) as u32)
        .collect();
    assert_eq!(areas.len(), cut.count());
}

#[test]
fn about_one_whimsy_piece_in_twenty_is_a_whole_figure() {
    for (cut, _, case) in cuts().filter(|(cut, pattern, _)| *pattern == Pattern::Whimsy && cut.count() >= 12) {
        let count = cut.layout.figures.len();
        assert!(
            (cut.count() / 30..=cut.count() / 12).contains(&count) && count > 0,
            "{case}: {count}"
        );
        for piece in cut.pieces().take(count) {
            let figure = figures::FIGURES
                .iter()
                .find(|figure| Some(figure.name) == cut.figure(piece))
                .unwrap();
            assert_eq!(
                cut.outline(piece, 1).len(),
                figure.curves.len(),
                "{case}: {}",
                figure.name
            );
        }
    }
    let large = cut(Pattern::Whimsy, ([600, 400], 39), 1);
    assert_eq!(
        large.layout.figures.iter().collect::<HashSet<_>>().len(),
        figures::FIGURES.len()
    );
}

#[test]
fn every_point_is_picked_by_one_piece() {
    let mut dice = Dice::new(1);
    for pattern in Pattern::ALL {
        let cut = cut(pattern, ([400, 300], 4), 3);
        for _ in 0..200 {
            let point = sites::random_point(cut.frame(), &mut dice);
            assert_eq!(
                cut.pieces().filter(|&piece| cut.covers(piece, point)).count(),
                1,
                "{pattern:?} {point:?}"
            );
        }
    }
}

/// Every bit of every outline, with the neighbours and the opening spread.
fn digest(cut: Cut) -> u64 {
    let cut = Arc::new(cut);
    let mut words = Vec::new();
    let table = Table::new(cut.clone(), cut.seed() % 2 == 1, Spread::Slots);
    for piece in cut.pieces() {
        let points = cut
            .outline(piece, 3)
            .into_iter()
            .chain([table.centre(piece), table.bounds().max]);
        words.extend(points.flat_map(|point| [point.x.to_bits(), point.y.to_bits()]));
        words.extend(cut.neighbours(piece).map(|other| other.index() as u32));
    }
    twox_hash::XxHash3_128::oneshot(&words.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>()) as u64
}

/// Saved games are cut again from their seeds, so a released figure here never changes.
#[test]
fn each_cut_and_its_spread_are_pinned() {
    let shapes = [
        ([400, 300], 7),
        ([300, 400], 5),
        ([2000, 200], 2),
        ([2000, 200], 9),
        ([500, 500], 8),
    ];
    let pin = |pattern| {
        (0..6)
            .flat_map(|seed| shapes.map(|shape| digest(cut(pattern, shape, seed))))
            .fold(0, u64::wrapping_add)
    };
    for pattern in Pattern::ALL {
        assert_pinned(pattern, "shapes", pin(pattern));
    }
}
