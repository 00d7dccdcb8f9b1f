//! Points that are scattered evenly, but in no rows.

use super::{UncutPicture, voronoi};
use crate::dice::Dice;
use crate::jigsaw::Grid;
use crate::jigsaw::pieces::{Area, Point};

/// Each site is the loneliest of this many tries.
const TRIES: usize = 6;
/// Each round evens the pieces' sizes out, and brings them nearer to a honeycomb.
const EVENING_OUT_ROUNDS: usize = 2;

/// The points that irregular pieces grow around, called sites. They are kept in square buckets, so that those near a
/// point are quick to find.
pub(super) struct VoronoiSites {
    pub frame: Area,
    pub points: Vec<Point>,
    /// The side of a bucket, which is that of a square as large as a piece.
    pub spacing: f32,
    grid: Grid,
    buckets: Vec<Vec<usize>>,
}

impl VoronoiSites {
    pub fn new(uncut: UncutPicture) -> Self {
        let frame = uncut.frame();
        let spacing = (uncut.cell.x * uncut.cell.y).sqrt();
        let grid = Grid {
            cols: (frame.max.x / spacing) as u32 + 1,
            rows: (frame.max.y / spacing) as u32 + 1,
        };
        Self {
            frame,
            points: Vec::new(),
            spacing,
            grid,
            buckets: vec![Vec::new(); grid.count()],
        }
    }

    /// The column and row of a point's bucket. A point outside the frame belongs to the nearest bucket.
    fn bucket_of(&self, point: Point) -> (u32, u32) {
        let along = |length: f32, count: u32| ((length / self.spacing) as u32).min(count - 1);
        (along(point.x, self.grid.cols), along(point.y, self.grid.rows))
    }

    pub fn add(&mut self, point: Point) {
        let (col, row) = self.bucket_of(point);
        self.buckets[self.grid.index(col, row)].push(self.points.len());
        self.points.push(point);
    }

    /// Every site within `reach` of the point, and some beyond.
    pub fn near(&self, point: Point, reach: f32) -> impl Iterator<Item = usize> {
        let reach = Point::new(reach, reach);
        let (left, top) = self.bucket_of(point - reach);
        let (right, bottom) = self.bucket_of(point + reach);
        let rows =
            (top..=bottom).map(move |row| &self.buckets[self.grid.index(left, row)..=self.grid.index(right, row)]);
        rows.flatten().flatten().copied()
    }

    /// How far the nearest site is, up to `reach`. The frame acts as a mirror, so that no site hugs it.
    pub fn loneliness(&self, point: Point, reach: f32) -> f32 {
        let to_far_corner = self.frame.max - point;
        let to_frame = point.x.min(point.y).min(to_far_corner.x).min(to_far_corner.y);
        self.near(point, reach)
            .map(|site| (self.points[site] - point).length())
            .fold(reach.min(2.0 * to_frame), f32::min)
    }

    /// Adds sites until there are `count`, where `is_free` allows. The earlier ones stay put.
    pub fn scatter(&mut self, count: usize, is_free: impl Fn(Point) -> bool, dice: &mut Dice) {
        let fixed = self.points.len();
        while self.points.len() < count {
            let anywhere = std::iter::repeat_with(|| random_point(self.frame, dice));
            let tries = anywhere.filter(|&point| is_free(point)).take(TRIES);
            let scored = tries.map(|point| (self.loneliness(point, self.spacing), point));
            if let Some((_, loneliest)) = scored.max_by(|one, other| one.0.total_cmp(&other.0)) {
                self.add(loneliest);
            }
        }
        for _ in 0..EVENING_OUT_ROUNDS {
            let mut points = self.points.clone();
            for (site, point) in points.iter_mut().enumerate().skip(fixed) {
                let middle = voronoi::middle_of_cell(self, site);
                if is_free(middle) {
                    *point = middle;
                }
            }
            self.points.clear();
            self.buckets.iter_mut().for_each(Vec::clear);
            for point in points {
                self.add(point);
            }
        }
    }
}

pub(super) fn random_point(area: Area, dice: &mut Dice) -> Point {
    Point::new(
        dice.between(area.min.x, area.max.x),
        dice.between(area.min.y, area.max.y),
    )
}
