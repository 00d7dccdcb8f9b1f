//! How a picture is divided into rows and columns.

use std::ops::Range;

const MIN_TILE_PX: u32 = 4;

/// The columns and rows that a picture is divided into. Cells are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub cols: u32,
    pub rows: u32,
}

impl Grid {
    /// The most pieces that a browser plays. A wish for no more than this is never rounded up past it.
    pub const MOST_IN_BROWSER: usize = 2000;

    /// The steps to the cells that share a side, clockwise from the one above.
    pub const STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

    /// The grid with `maxn` cells along the picture's longer side, or fewer where a cell would be under 4 px.
    pub fn for_picture(size: [u32; 2], maxn: u32) -> Self {
        let [width, height] = size;
        let long = u64::from(width.max(height));
        let short = u64::from(width.min(height));
        let grid = |along: u32| {
            let across = ((2 * u64::from(along) * short + long) / (2 * long)).max(2) as u32;
            if width >= height {
                Self {
                    cols: along,
                    rows: across,
                }
            } else {
                Self {
                    cols: across,
                    rows: along,
                }
            }
        };
        (2..=maxn)
            .rev()
            .map(grid)
            .find(|grid| grid.fits(size))
            .unwrap_or_else(|| grid(2))
    }

    /// The `maxn`, up to `most`, whose grid has nearest to `count` cells.
    pub fn maxn_for(count: usize, size: [u32; 2], most: u32) -> u32 {
        let count_at = |maxn| Self::for_picture(size, maxn).count();
        (2..=most)
            .filter(|&maxn| count > Self::MOST_IN_BROWSER || count_at(maxn) <= Self::MOST_IN_BROWSER)
            .min_by_key(|&maxn| count_at(maxn).abs_diff(count))
            .unwrap_or(2)
    }

    pub fn fits(self, [width, height]: [u32; 2]) -> bool {
        self.cols.min(self.rows) >= 2 && width / self.cols >= MIN_TILE_PX && height / self.rows >= MIN_TILE_PX
    }

    /// The number of cells along the longer side.
    pub fn maxn(self) -> u32 {
        self.cols.max(self.rows)
    }

    pub fn count(self) -> usize {
        self.cols as usize * self.rows as usize
    }

    pub fn index(self, col: u32, row: u32) -> usize {
        (row * self.cols + col) as usize
    }

    pub fn col_row(self, index: usize) -> (u32, u32) {
        (index as u32 % self.cols, index as u32 / self.cols)
    }

    /// Each cell's column and row.
    pub fn cells(self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| (col, row)))
    }

    pub fn step(self, index: usize, dx: i32, dy: i32) -> Option<usize> {
        let (col, row) = self.col_row(index);
        let col = col.checked_add_signed(dx)?;
        let row = row.checked_add_signed(dy)?;
        (col < self.cols && row < self.rows).then(|| self.index(col, row))
    }

    pub fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        Self::STEPS
            .into_iter()
            .filter_map(move |(dx, dy)| self.step(index, dx, dy))
    }

    /// The pixel columns and rows of one cell. Together the cells cover the picture exactly.
    pub fn pixels(self, index: usize, [width, height]: [u32; 2]) -> [Range<u32>; 2] {
        let (col, row) = self.col_row(index);
        [share(0..width, col, self.cols), share(0..height, row, self.rows)]
    }
}

/// Part `nth` of a range that is cut into nearly equal `parts`.
pub(super) fn share(whole: Range<u32>, nth: u32, parts: u32) -> Range<u32> {
    let at = |nth| whole.start + (u64::from(whole.end - whole.start) * u64::from(nth) / u64::from(parts)) as u32;
    at(nth)..at(nth + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shorter_side_is_rounded_and_at_least_two() {
        for (size, maxn, cols, rows) in [
            ([4000, 3000], 5, 5, 4),
            ([3000, 4000], 5, 4, 5),
            ([2000, 1000], 5, 5, 3),
            ([9000, 500], 5, 5, 2),
            ([1000, 1000], 120, 120, 120),
            ([16, 16], 40, 4, 4),
            ([29, 100], 40, 7, 25),
        ] {
            assert_eq!(Grid::for_picture(size, maxn), Grid { cols, rows }, "{size:?} at {maxn}");
        }
    }
}
