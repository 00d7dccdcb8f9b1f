//! The position of a cell on the board, and sets of cells.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// The longest side that a board may have.
pub const MAX_SIDE: u8 = 16;
pub const MIN_SIDE: u8 = 3;

/// One of the board's two directions: along a row, or along a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

/// The position of a cell, on a board of up to the largest size. `0,0` is the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        debug_assert!(x < MAX_SIDE && y < MAX_SIDE);
        Self(y * MAX_SIDE + x)
    }

    pub fn checked(x: i32, y: i32) -> Option<Self> {
        let side = 0..i32::from(MAX_SIDE);
        (side.contains(&x) && side.contains(&y)).then(|| Self::new(x as u8, y as u8))
    }

    pub fn x(self) -> u8 {
        self.0 % MAX_SIDE
    }

    pub fn y(self) -> u8 {
        self.0 / MAX_SIDE
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn offset(self, dx: i32, dy: i32) -> Option<Self> {
        Self::checked(i32::from(self.x()) + dx, i32::from(self.y()) + dy)
    }

    pub fn touches(self, other: Self) -> bool {
        self.x().abs_diff(other.x()) + self.y().abs_diff(other.y()) == 1
    }
}

/// A set of cells, one bit each and four rows to a word, so that a question about the whole board
/// is a few instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << (MAX_SIDE - 1);

impl Cells {
    pub const NONE: Self = Self([0; 4]);

    pub fn only(cell: Cell) -> Self {
        let mut cells = Self::NONE;
        cells.insert(cell);
        cells
    }

    /// The cells no further from `centre` than the given reach along each axis.
    pub fn around(centre: Cell, reach_x: u8, reach_y: u8) -> Self {
        let left = centre.x().saturating_sub(reach_x);
        let right = (centre.x() + reach_x).min(MAX_SIDE - 1);
        let row = (u16::MAX << left) & (u16::MAX >> (MAX_SIDE - 1 - right));
        let mut cells = Self::NONE;
        for y in centre.y().saturating_sub(reach_y)..=(centre.y() + reach_y).min(MAX_SIDE - 1) {
            cells.0[usize::from(y / 4)] |= u64::from(row) << (y % 4 * MAX_SIDE);
        }
        cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The cells of the set, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut words = self.0;
        let mut at = 0;
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as u8;
            words[at] &= words[at] - 1;
            Some(Cell(at as u8 * 64 + bit))
        })
    }

    /// One bit for each column that holds a cell.
    pub(super) fn columns(self) -> u16 {
        let rows = self.0.iter().fold(0, |rows, word| rows | word);
        (rows | rows >> 16 | rows >> 32 | rows >> 48) as u16
    }

    #[inline]
    pub(super) fn left(self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] >> 1 & !RIGHT_COLUMN))
    }

    #[inline]
    pub(super) fn right(self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] << 1 & !LEFT_COLUMN))
    }

    #[inline]
    pub(super) fn up(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16])
    }

    #[inline]
    pub(super) fn down(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48])
    }

    /// Every cell that shares a side with one of these.
    pub fn neighbours(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
