//! Points and quarter turns. There is no trigonometry here, so a cut is the same on every machine.

use std::ops::{Add, Mul, Sub};

/// A point, an offset or a size, on the table or in the picture. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn turned(self, turn: QuarterTurns) -> Self {
        match turn.0 {
            0 => self,
            1 => Self::new(-self.y, self.x),
            2 => Self::new(-self.x, -self.y),
            _ => Self::new(self.y, -self.x),
        }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Clockwise quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuarterTurns(u8);

impl QuarterTurns {
    pub const NONE: Self = Self(0);
    pub const QUARTER: Self = Self(1);

    pub fn new(quarters: u8) -> Self {
        Self(quarters % 4)
    }

    pub fn quarters(self) -> u8 {
        self.0
    }

    pub fn reversed(self) -> Self {
        Self::new(4 - self.0)
    }
}

impl Add for QuarterTurns {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    /// What `union` starts from.
    pub const NOTHING: Self = Self {
        min: Point::new(f32::MAX, f32::MAX),
        max: Point::new(f32::MIN, f32::MIN),
    };

    pub fn around(centre: Point, half_size: Point) -> Self {
        let half_size = Point::new(half_size.x.abs(), half_size.y.abs());
        Self {
            min: centre - half_size,
            max: centre + half_size,
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn grown(self, by: f32) -> Self {
        Self {
            min: self.min - Point::new(by, by),
            max: self.max + Point::new(by, by),
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    #[cfg(test)]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    /// The shortest shift that brings this area inside `outer`.
    pub fn shift_into(self, outer: Self) -> Point {
        let shift = |below: f32, above: f32| below.max(0.0) + above.min(0.0);
        Point::new(
            shift(outer.min.x - self.min.x, outer.max.x - self.max.x),
            shift(outer.min.y - self.min.y, outer.max.y - self.max.y),
        )
    }
}
