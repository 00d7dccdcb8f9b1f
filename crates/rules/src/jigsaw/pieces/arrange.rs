//! The slots around the frame, in which pieces are laid so that none covers another.

use std::collections::HashSet;

use super::{Area, Change, Cut, GroupId, GroupPlace, Point, RestingOn, Table};

/// How far the deal may nudge a piece within its slot, so the table looks laid by hand.
pub(super) const SLOT_PLAY: f32 = 0.03;
pub(super) const FRAME_GAP: f32 = 0.05;
/// Pieces spread in about the shape of a window's play area.
const SPREAD_ASPECT: f32 = 1.4;
/// The table reaches past the opening spread by this share of its longer side.
const ELBOW_ROOM: f32 = 0.3;
/// Pieces are laid on whole multiples of this, so that where they lie takes few bytes to store.
const LATTICE: f32 = 1.0 / 256.0;

/// The grid of slots, centred on the frame. Each holds one piece, in any turn that it can take.
pub(super) struct PieceSlots {
    middle: Point,
    /// The top left corner of the slot at column and row 0.
    corner: Point,
    pitch: Point,
}

impl PieceSlots {
    fn new(cut: &Cut, has_rotation: bool) -> Self {
        let size = (cut.half_extent() + Point::new(SLOT_PLAY, SLOT_PLAY)) * 2.0;
        let longest = size.x.max(size.y);
        Self::with_pitch(
            cut,
            if has_rotation {
                Point::new(longest, longest)
            } else {
                size
            },
        )
    }

    pub fn with_pitch(cut: &Cut, pitch: Point) -> Self {
        let frame = cut.frame();
        // An odd or an even number of slots spans the frame, whichever hugs it closer.
        let shift = |side: f32, pitch: f32| ((side + 2.0 * FRAME_GAP) / pitch).ceil() % 2.0 * pitch / 2.0;
        let shift = Point::new(shift(frame.size().x, pitch.x), shift(frame.size().y, pitch.y));
        Self {
            middle: frame.centre(),
            corner: frame.centre() + shift,
            pitch,
        }
    }

    /// The slots that an area touches.
    fn under(&self, area: Area) -> impl Iterator<Item = (i32, i32)> + use<> {
        let min = area.min - self.corner;
        let max = area.max - self.corner;
        let span = |min: f32, max: f32, pitch: f32| (min / pitch).floor() as i32..=(max / pitch).floor() as i32;
        let cols = span(min.x, max.x, self.pitch.x);
        span(min.y, max.y, self.pitch.y).flat_map(move |row| cols.clone().map(move |col| (col, row)))
    }

    /// The centres of the slots within `bounds` that no `taken` area touches, nearest first.
    pub fn free(&self, bounds: Area, taken: impl Iterator<Item = Area>) -> Vec<Point> {
        let taken: HashSet<_> = taken.flat_map(|area| self.under(area)).collect();
        let centre = |(col, row)| {
            Point::new((col as f32 + 0.5) * self.pitch.x, (row as f32 + 0.5) * self.pitch.y)
                + (self.corner - self.middle)
        };
        let mut free: Vec<Point> = self
            .under(bounds)
            .filter(|slot| !taken.contains(slot))
            .map(centre)
            .collect();
        let remoteness = |slot: &Point| (slot.x.abs() / SPREAD_ASPECT).max(slot.y.abs());
        free.sort_by(|one, other| {
            remoteness(one)
                .total_cmp(&remoteness(other))
                .then(one.length().total_cmp(&other.length()))
        });
        let is_inside = |&slot: &Point| Area::around(slot, self.pitch * 0.5).shift_into(bounds) == Point::ZERO;
        free.into_iter()
            .map(|slot| slot + self.middle)
            .filter(is_inside)
            .collect()
    }
}

/// One slot for each piece, and the bounds of a table that holds them with room to spare.
pub(super) fn opening_slots(cut: &Cut, has_rotation: bool) -> (Vec<Point>, Area) {
    let slots = PieceSlots::new(cut, has_rotation);
    let frame = cut.frame();
    let count = cut.count();
    let ample = frame.grown((count as f32 * slots.pitch.x * slots.pitch.y).sqrt() + 2.0 * slots.pitch.length());
    let mut free = slots.free(ample, std::iter::once(frame.grown(FRAME_GAP)));
    free.truncate(count);
    let spread = free
        .iter()
        .map(|&slot| Area::around(slot, slots.pitch * 0.5))
        .fold(frame, Area::union);
    // Square, so that a group fits however it is turned.
    let half_side = (0.5 + ELBOW_ROOM) * spread.size().x.max(spread.size().y);
    (free, Area::around(frame.centre(), Point::new(half_side, half_side)))
}

pub(super) fn sort_for_reading(slots: &mut [Point]) {
    slots.sort_by(|one, other| one.y.total_cmp(&other.y).then(one.x.total_cmp(&other.x)));
}

impl Table {
    /// Whether the group is a single piece.
    pub fn is_loose(&self, group: GroupId) -> bool {
        self.members(group).len() == 1
    }

    pub(super) fn slot_pitch(&self) -> Point {
        PieceSlots::new(&self.cut, self.has_rotation).pitch
    }

    /// The centres of the slots that are clear of the `staying` groups, and of the frame if the table has one.
    pub(super) fn free_slots(&self, staying: impl Iterator<Item = GroupId>) -> Vec<Point> {
        self.slots_clear_of(staying, self.has_frame().then(|| self.cut.frame()))
    }

    pub(super) fn slots_clear_of(&self, staying: impl Iterator<Item = GroupId>, room: Option<Area>) -> Vec<Point> {
        let half = self.cut.half_extent();
        let taken = staying.flat_map(|group| {
            self.members(group)
                .iter()
                .map(move |&piece| Area::around(self.centre(piece), half.turned(self.place(group).turn)))
        });
        PieceSlots::new(&self.cut, self.has_rotation)
            .free(self.bounds, taken.chain(room.map(|room| room.grown(FRAME_GAP))))
    }

    pub(super) fn lay_at(&mut self, group: GroupId, centre: Point, change: &mut Change) {
        let mut place = GroupPlace {
            rest: RestingOn::OnTable,
            layer: 0,
            ..self.place(group)
        };
        let shift = centre - self.extent(group, place).centre();
        // Rounding must not make a second tidying count as a move.
        if shift.length() > 0.01 || self.place(group).rest != RestingOn::OnTable {
            let centre = Point::new((centre.x / LATTICE).round(), (centre.y / LATTICE).round()) * LATTICE;
            place.offset = centre - self.cut.centre(group.0).turned(place.turn);
            self.set_place(group, self.within_bounds(group, place), change);
        }
    }

    /// Puts both lists in reading order, filling each row of slots with the next highest pieces.
    pub(super) fn match_rows(&self, batch: &mut [GroupId], slots: &mut [Point]) {
        sort_for_reading(slots);
        batch.sort_by(|one, other| self.centre(one.0).y.total_cmp(&self.centre(other.0).y));
        let mut start = 0;
        for row in slots.chunk_by(|one, other| one.y.total_cmp(&other.y).is_eq()) {
            batch[start..start + row.len()]
                .sort_by(|one, other| self.centre(one.0).x.total_cmp(&self.centre(other.0).x));
            start += row.len();
        }
    }
}
