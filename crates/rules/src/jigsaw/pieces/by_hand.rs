//! The opening spread as a hand would lay it: close around the frame, a little uneven, and none
//! covering another. Saved games rely on it never changing.
//!
//! Each side of the frame gets rows of pieces, and each piece is pushed up against those before it.

use super::{Area, Point};
use crate::dice::Dice;

const FRAME_GAP: f32 = 0.12;
/// The most that is left between two pieces, other than a row's spare length.
const MAX_GAP: f32 = 0.09;
const MAX_SPARE_GAP: f32 = 0.4;
/// How much of the table the pieces' boxes cover.
const COVER: f32 = 0.8;
/// The length of the steps in which the outer edge of a `SideOfFrame` is followed.
const STEP: f32 = 0.1;

/// The pieces on one side of the frame, measured along that side and out from it.
struct SideOfFrame {
    length: f32,
    /// How far out from the frame the pieces reach at each step.
    depths: Vec<f32>,
}

impl SideOfFrame {
    fn new(length: f32) -> Self {
        Self {
            length,
            depths: vec![FRAME_GAP; (length / STEP) as usize + 2],
        }
    }

    fn depth(&self) -> f32 {
        self.depths.iter().copied().fold(0.0, f32::max)
    }

    /// Lays as many of these sizes as fit in a row, and at least one. Gives their centres.
    fn lay_row(&mut self, sizes: impl Iterator<Item = Point>, dice: &mut Dice) -> Vec<Point> {
        let mut row = Vec::new();
        let mut used = 0.0;
        for size in sizes {
            let gap = dice.between(0.0, MAX_GAP);
            if used + gap + size.x > self.length && !row.is_empty() {
                break;
            }
            used += gap + size.x;
            row.push((gap, size));
        }
        let spare_gap = ((self.length - used) / row.len() as f32).clamp(0.0, MAX_SPARE_GAP);
        let mut along = (self.length - used - spare_gap * row.len() as f32) / 2.0;
        let below = self.depths.clone();
        let mut centres = Vec::new();
        for (gap, size) in row {
            let start = along + gap + dice.between(0.0, spare_gap);
            let steps = (start / STEP) as usize..(((start + size.x) / STEP) as usize + 1).min(below.len());
            let out = below[steps.clone()].iter().copied().fold(0.0, f32::max) + dice.between(0.0, MAX_GAP);
            for depth in &mut self.depths[steps] {
                *depth = depth.max(out + size.y);
            }
            centres.push(Point::new(start, out) + size * 0.5);
            along += gap + size.x + spare_gap;
        }
        centres
    }
}

/// A centre for a box of each size. Together with the frame they are about `aspect` times as wide
/// as high.
pub(super) fn centres(sizes: &[Point], frame: Area, aspect: f32, dice: &mut Dice) -> Vec<Point> {
    let pieces_area = sizes.iter().map(|size| size.x * size.y).sum::<f32>() / COVER;
    let width = ((pieces_area + frame.size().x * frame.size().y) * aspect).sqrt();
    let piece_side = (pieces_area / sizes.len() as f32).sqrt();
    let window_height = |centres: &Vec<Point>| {
        let size = around_all(centres, sizes, frame).size();
        size.y.max(size.x / aspect)
    };
    // Rows are whole, so a column more or fewer can fill the window better.
    let spreads = [-1.5, -0.5, 0.5, 1.5].map(|columns| within(width + columns * piece_side, sizes, frame, dice));
    spreads
        .into_iter()
        .min_by(|one, other| window_height(one).total_cmp(&window_height(other)))
        .unwrap_or_default()
}

fn around_all(centres: &[Point], sizes: &[Point], frame: Area) -> Area {
    centres
        .iter()
        .zip(sizes)
        .map(|(&centre, &size)| Area::around(centre, size * 0.5))
        .fold(frame, Area::union)
}

/// Lays columns beside the frame until they span `width`, and the rest in rows above and below.
fn within(width: f32, sizes: &[Point], frame: Area, dice: &mut Dice) -> Vec<Point> {
    let frame_size = frame.size();
    let mut centres = Vec::new();
    let mut sides = [0; 2].map(|_| SideOfFrame::new(frame_size.y));
    while centres.len() < sizes.len() && frame_size.x + sides[0].depth() + sides[1].depth() < width {
        let is_right = sides[1].depth() < sides[0].depth();
        let turned = sizes[centres.len()..].iter().map(|size| Point::new(size.y, size.x));
        for Point { x: along, y: out } in sides[usize::from(is_right)].lay_row(turned, dice) {
            centres.push(Point::new(
                if is_right { frame.max.x + out } else { frame.min.x - out },
                along,
            ));
        }
    }

    // One large piece can be longer than the frame's side.
    let band = around_all(&centres, sizes, frame);
    let mut ends = [0; 2].map(|_| SideOfFrame::new(band.size().x));
    while centres.len() < sizes.len() {
        let is_below = ends[1].depth() < ends[0].depth();
        let rest = sizes[centres.len()..].iter().copied();
        for Point { x: along, y: out } in ends[usize::from(is_below)].lay_row(rest, dice) {
            centres.push(Point::new(
                band.min.x + along,
                if is_below { band.max.y + out } else { band.min.y - out },
            ));
        }
    }
    centres
}
