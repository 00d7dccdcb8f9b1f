//! Finding room on the table.

use super::Point;

/// The shapes tried for a pile, as width over height. A later one must lie much nearer to be chosen.
const ASPECTS: [f32; 5] = [1.4, 2.8, 0.7, 6.0, 0.3];
/// What a pile of a later shape counts as being further off, for each slot of its side.
const ODD_SHAPE_COST: f32 = 0.35;

/// A rectangle of free slots, with its distance from the point where room is wanted.
#[derive(Clone, Copy)]
struct SlotBlock {
    /// The column and row of its top left slot.
    corner: [usize; 2],
    size: [usize; 2],
    middle: Point,
    distance: f32,
}

/// The table's slots by row and column, with a running count that tells at once if a block is free.
pub(super) struct FreeSlots {
    cols: usize,
    rows: usize,
    pitch: Point,
    centres: Vec<Option<Point>>,
    /// For each crossing of the rows and columns, how many free slots lie above it and to its left.
    counts: Vec<usize>,
}

impl FreeSlots {
    pub fn new(free: &[Point], pitch: Point) -> Self {
        let least = |along: fn(&Point) -> f32| free.iter().map(along).fold(f32::MAX, f32::min);
        let corner = Point::new(least(|slot| slot.x), least(|slot| slot.y));
        let col_row = |&slot: &Point| {
            let offset = slot - corner;
            (
                (offset.x / pitch.x).round() as usize,
                (offset.y / pitch.y).round() as usize,
            )
        };
        let (cols, rows) = free
            .iter()
            .map(col_row)
            .fold((0, 0), |most, (col, row)| (most.0.max(col + 1), most.1.max(row + 1)));
        let mut centres = vec![None; cols * rows];
        for slot in free {
            let (col, row) = col_row(slot);
            centres[row * cols + col] = Some(*slot);
        }
        let mut slots = Self {
            cols,
            rows,
            pitch,
            centres,
            counts: vec![0; (cols + 1) * (rows + 1)],
        };
        slots.count();
        slots
    }

    fn count(&mut self) {
        let stride = self.cols + 1;
        for row in 0..self.rows {
            let mut in_row = 0;
            for col in 0..self.cols {
                in_row += usize::from(self.centres[row * self.cols + col].is_some());
                self.counts[(row + 1) * stride + col + 1] = self.counts[row * stride + col + 1] + in_row;
            }
        }
    }

    fn is_free(&self, [left, top]: [usize; 2], [width, height]: [usize; 2]) -> bool {
        let count = |col: usize, row: usize| self.counts[row * (self.cols + 1) + col];
        let right = left + width;
        let bottom = top + height;
        count(right, bottom) + count(left, top) == count(left, bottom) + count(right, top) + width * height
    }

    /// The free block of `size` columns and rows that is nearest to `near`.
    fn nearest(&self, size: [usize; 2], near: Point) -> Option<SlotBlock> {
        let to_middle = Point::new((size[0] - 1) as f32 * self.pitch.x, (size[1] - 1) as f32 * self.pitch.y) * 0.5;
        let mut best: Option<SlotBlock> = None;
        for top in 0..(self.rows + 1).saturating_sub(size[1]) {
            for left in 0..(self.cols + 1).saturating_sub(size[0]) {
                let Some(first) = self.centres[top * self.cols + left] else {
                    continue;
                };
                let middle = first + to_middle;
                let corner = [left, top];
                let distance = (middle - near).length();
                if best.is_none_or(|best| distance < best.distance) && self.is_free(corner, size) {
                    best = Some(SlotBlock {
                        corner,
                        size,
                        middle,
                        distance,
                    });
                }
            }
        }
        best
    }

    /// A block's slots as indices into `centres`, in reading order.
    fn slots_of(&self, block: SlotBlock) -> Vec<usize> {
        let [left, top] = block.corner;
        let [width, height] = block.size;
        (top..top + height)
            .flat_map(|row| (left..left + width).map(move |col| row * self.cols + col))
            .collect()
    }

    /// Takes the nearest free block that holds something of this size, and gives the block's middle.
    pub fn take_room(&mut self, size: Point, near: Point) -> Option<Point> {
        let in_slots = [size.x / self.pitch.x, size.y / self.pitch.y].map(|slots| slots.ceil() as usize);
        let block = self.nearest(in_slots, near)?;
        for slot in self.slots_of(block) {
            self.centres[slot] = None;
        }
        self.count();
        Some(block.middle)
    }

    /// The slots, in reading order, of a free block near `near` that holds `count` pieces.
    pub fn nearest_block(&self, count: usize, near: Point) -> Option<Vec<Point>> {
        let costed = ASPECTS.into_iter().enumerate().filter_map(|(nth, aspect)| {
            let width = ((count as f32 * aspect).sqrt().round() as usize).clamp(1, count.max(1));
            let block = self.nearest([width, count.div_ceil(width).max(1)], near)?;
            let shape_cost = ODD_SHAPE_COST * nth as f32 * (count as f32).sqrt() * self.pitch.x;
            Some((block.distance + shape_cost, block))
        });
        let (_, block) = costed.min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(
            self.slots_of(block)
                .into_iter()
                .filter_map(|slot| self.centres[slot])
                .collect(),
        )
    }
}
