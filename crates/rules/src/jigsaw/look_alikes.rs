//! Which tiles cannot be told apart by eye.

use std::ops::Range;

use super::grid::{Grid, share};
use super::slot_set::SlotSet;

/// How far two patches may differ and still look alike, out of 255. The tolerances may only grow, or a saved win would
/// come undone.
const COLOUR_TOLERANCE: u8 = 3;
const TEXTURE_TOLERANCE: u8 = 4;
/// A large patch is read from this many rows, which still crosses every upright line in it.
const MAX_ROWS_PER_PATCH: u32 = 16;

/// A small square of a tile. Averaging hides sensor noise, and the spread of brightness keeps a
/// thin wire or a fine pattern from being averaged away with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Patch {
    colour: [u8; 3],
    texture: u8,
}

/// Which tiles of a picture look alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookAlikes {
    grid: Grid,
    /// For each tile, the tiles that look like it, itself included.
    twins: Vec<SlotSet>,
}

impl Patch {
    fn is_like(self, other: Self) -> bool {
        let has_same_colour = self
            .colour
            .iter()
            .zip(other.colour)
            .all(|(one, other)| one.abs_diff(other) <= COLOUR_TOLERANCE);
        has_same_colour && self.texture.abs_diff(other.texture) <= TEXTURE_TOLERANCE
    }
}

impl LookAlikes {
    /// Compares every tile with every other. `rgb` holds the picture's rows, three bytes a pixel.
    pub fn measure(rgb: &[u8], size: [u32; 2], grid: Grid) -> Self {
        let side = ((size[0] / grid.cols).min(size[1] / grid.rows) / 4).clamp(4, 16);
        let patches = (0..grid.count()).flat_map(|tile| {
            let [xs, ys] = grid.pixels(tile, size);
            (0..side * side).map(move |nth| {
                patch(
                    rgb,
                    size[0],
                    share(xs.clone(), nth % side, side),
                    share(ys.clone(), nth / side, side),
                )
            })
        });
        let patches: Vec<Patch> = patches.collect();
        let tiles: Vec<&[Patch]> = patches.chunks((side * side) as usize).collect();
        let mut twins = vec![SlotSet::none(tiles.len()); tiles.len()];
        // Each pair is compared directly, so likeness never chains along a gradient.
        for one in 0..tiles.len() {
            for other in 0..=one {
                let mut pairs = tiles[one].iter().zip(tiles[other]);
                if pairs.all(|(one, other)| one.is_like(*other)) {
                    twins[one].insert(other);
                    twins[other].insert(one);
                }
            }
        }
        Self { grid, twins }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn alike(&self, one: usize, other: usize) -> bool {
        self.twins[one].contains(other)
    }

    /// The slots in which this tile counts as home.
    pub(super) fn twins(&self, tile: usize) -> &SlotSet {
        &self.twins[tile]
    }
}

fn patch(rgb: &[u8], width: u32, xs: Range<u32>, ys: Range<u32>) -> Patch {
    let mut sums = [0_u64; 3];
    let mut squares = 0_u64;
    let mut count = 0_u64;
    let stride = (ys.end - ys.start).div_ceil(MAX_ROWS_PER_PATCH).max(1);
    for y in ys.step_by(stride as usize) {
        let start = y as usize * width as usize + xs.start as usize;
        for &[r, g, b] in &rgb.as_chunks::<3>().0[start..start + xs.len()] {
            let [r, g, b] = [r, g, b].map(u64::from);
            sums = [sums[0] + r, sums[1] + g, sums[2] + b];
            squares += (r + 2 * g + b).pow(2);
        }
        count += xs.len() as u64;
    }
    let count = count.max(1) as f64;
    let mean_brightness = (sums[0] + 2 * sums[1] + sums[2]) as f64 / count;
    let variance = (squares as f64 / count - mean_brightness * mean_brightness).max(0.0);
    Patch {
        colour: sums.map(|sum| (sum as f64 / count).round() as u8),
        texture: (variance.sqrt() / 4.0) as u8,
    }
}
