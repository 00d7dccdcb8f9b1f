//! Laying some pieces out together: a selection, or what a tray held.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::arrange::{colour_rank, sort_for_reading};
use super::{Change, GroupId, Place, Point, Rest, Table, TrayId};
use crate::rules::dice::Dice;

/// The shapes tried for a pile, as width over height. A later one must lie much nearer to be chosen.
const ASPECTS: [f32; 5] = [1.4, 2.8, 0.7, 6.0, 0.3];
/// What a pile of a later shape counts as being further off, for each slot of its side.
const ODD_SHAPE_COST: f32 = 0.35;

/// The order in which a pile is laid, row by row.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    AsTheyLie,
    /// It holds each piece's mean sRGB.
    ByColour(Vec<[u8; 3]>),
}

impl Table {
    /// Settles any order that would otherwise follow the pieces' numbers, and give their places away.
    pub(super) fn lot(&self, group: GroupId) -> u64 {
        Dice::new(self.cut.seed() ^ (group.index() as u64) << 32).next_seed()
    }

    /// What the tray holds, newest first.
    pub fn in_tray(&self, tray: TrayId) -> Vec<GroupId> {
        let mut groups: Vec<GroupId> = self.groups_at(Rest::InTray(tray)).collect();
        groups.sort_by_cached_key(|&group| (Reverse(self.place(group).layer), self.lot(group)));
        groups
    }

    /// Only the loose ones move. With no `near` they stay about where they are.
    pub(super) fn gather(&mut self, groups: &[GroupId], order: &Order, near: Option<Point>, change: &mut Change) {
        let mut pile = self.movable(groups);
        pile.retain(|&group| self.is_loose(group) && self.place(group).rest == Rest::OnTable);
        if pile.is_empty() {
            return;
        }
        pile.sort_by_cached_key(|&group| self.lot(group));
        let middle = pile.iter().fold(Point::ZERO, |sum, group| sum + self.centre(group.0)) * (1.0 / pile.len() as f32);
        let moving: HashSet<GroupId> = pile.iter().copied().collect();
        let staying = self.groups_at(Rest::OnTable).filter(|group| !moving.contains(group));
        let mut slots = self.room_for(pile.len(), near.unwrap_or(middle), staying);
        pile.truncate(slots.len());
        match order {
            Order::AsTheyLie => self.match_rows(&mut pile, &mut slots),
            Order::ByColour(colours) => {
                pile.sort_by_cached_key(|group| colours.get(group.index()).copied().map(colour_rank));
            }
        }
        for (group, slot) in pile.into_iter().zip(slots) {
            self.lay_at(group, slot, change);
        }
    }

    pub(super) fn empty_tray(&mut self, tray: TrayId, near: Point, change: &mut Change) {
        let (loose, joined): (Vec<_>, Vec<_>) = self.in_tray(tray).into_iter().partition(|&group| self.is_loose(group));
        // A joined group needs more than a slot, so it goes back to where it was taken from.
        for group in joined {
            self.set_place(group, Place { rest: Rest::OnTable, ..self.place(group) }, change);
        }
        let mut slots = self.room_for(loose.len(), near, self.groups_at(Rest::OnTable)).into_iter();
        for group in loose {
            let slot = slots.next().unwrap_or_else(|| self.centre(group.0));
            self.lay_at(group, slot, change);
        }
    }

    /// Free slots in reading order: the nearest block that holds `count`, or else the nearest ones.
    fn room_for(&self, count: usize, near: Point, staying: impl Iterator<Item = GroupId>) -> Vec<Point> {
        let mut free = self.free_slots(staying);
        let mut slots = FreeSlots::new(&free, self.slot_pitch()).nearest_block(count, near).unwrap_or_else(|| {
            free.sort_by(|one, other| (*one - near).length().total_cmp(&(*other - near).length()));
            free
        });
        slots.truncate(count);
        sort_for_reading(&mut slots);
        slots
    }
}

/// The table's slots by row and column, with a running count that tells at once if a block is free.
struct FreeSlots {
    cols: usize,
    rows: usize,
    pitch: Point,
    centres: Vec<Option<Point>>,
    /// For each crossing of the rows and columns, how many free slots lie above it and to its left.
    counts: Vec<usize>,
}

impl FreeSlots {
    fn new(free: &[Point], pitch: Point) -> Self {
        let least = |along: fn(&Point) -> f32| free.iter().map(along).fold(f32::MAX, f32::min);
        let corner = Point::new(least(|slot| slot.x), least(|slot| slot.y));
        let col_row = |&slot: &Point| {
            let offset = slot - corner;
            ((offset.x / pitch.x).round() as usize, (offset.y / pitch.y).round() as usize)
        };
        let (cols, rows) =
            free.iter().map(col_row).fold((0, 0), |most, (col, row)| (most.0.max(col + 1), most.1.max(row + 1)));
        let (mut centres, mut counts) = (vec![None; cols * rows], vec![0; (cols + 1) * (rows + 1)]);
        for slot in free {
            let (col, row) = col_row(slot);
            centres[row * cols + col] = Some(*slot);
        }
        for row in 0..rows {
            let mut in_row = 0;
            for col in 0..cols {
                in_row += usize::from(centres[row * cols + col].is_some());
                counts[(row + 1) * (cols + 1) + col + 1] = counts[row * (cols + 1) + col + 1] + in_row;
            }
        }
        Self { cols, rows, pitch, centres, counts }
    }

    fn is_free(&self, [left, top]: [usize; 2], [width, height]: [usize; 2]) -> bool {
        let count = |col: usize, row: usize| self.counts[row * (self.cols + 1) + col];
        let (right, bottom) = (left + width, top + height);
        count(right, bottom) + count(left, top) == count(left, bottom) + count(right, top) + width * height
    }

    /// Its slots in reading order.
    fn nearest_block(&self, count: usize, near: Point) -> Option<Vec<Point>> {
        let (mut best, mut least_cost) = (None, f32::MAX);
        for (nth, aspect) in ASPECTS.into_iter().enumerate() {
            let width = ((count as f32 * aspect).sqrt().round() as usize).clamp(1, count.max(1));
            let size = [width, count.div_ceil(width).max(1)];
            let to_middle = Point::new((size[0] - 1) as f32 * self.pitch.x, (size[1] - 1) as f32 * self.pitch.y) * 0.5;
            let shape_cost = ODD_SHAPE_COST * nth as f32 * (count as f32).sqrt() * self.pitch.x;
            for top in 0..(self.rows + 1).saturating_sub(size[1]) {
                for left in 0..(self.cols + 1).saturating_sub(size[0]) {
                    let Some(first) = self.centres[top * self.cols + left] else { continue };
                    let cost = (first + to_middle - near).length() + shape_cost;
                    if cost < least_cost && self.is_free([left, top], size) {
                        least_cost = cost;
                        best = Some(([left, top], size));
                    }
                }
            }
        }
        let ([left, top], [width, height]) = best?;
        Some(
            (top..top + height)
                .flat_map(|row| &self.centres[row * self.cols + left..][..width])
                .flatten()
                .copied()
                .collect(),
        )
    }
}
