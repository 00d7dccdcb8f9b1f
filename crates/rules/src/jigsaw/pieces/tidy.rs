//! Tidying or sorting the whole table: the loose pieces are laid round the frame, as closely as their shapes allow.

use std::collections::HashMap;

use super::arrange::{FRAME_GAP, PieceSlots, SLOT_PLAY};
use super::{Area, Change, GroupId, PieceId, PieceOrder, Point, RestingOn, Table};

/// Two pieces whose middles are nearer than this lie in a heap.
const HEAP_DISTANCE: f32 = 0.6;
/// The shares of the pieces, in percent, that the smaller slots are tried for.
const ORDINARY_SHARES: [usize; 5] = [97, 94, 90, 85, 80];
/// Two sizes of slot are used only if they take less than this share of the room that one size takes.
const WORTH_TWO_SIZES: f32 = 0.8;
/// The width of the lane between two kinds of shape, in slots.
const LANE_WIDTH: f32 = 1.3;

fn largest(sizes: impl Iterator<Item = Point>) -> Point {
    sizes.fold(Point::ZERO, |most, size| {
        Point::new(most.x.max(size.x), most.y.max(size.y))
    })
}

impl Table {
    /// Lays the loose pieces on the table out in slots. Sorted pieces go round the frame like a wheel.
    pub(super) fn arrange(&mut self, order: &PieceOrder, edges_first: bool, change: &mut Change) {
        let mut loose = self.to_be_tidied();
        let mut is_moving = vec![false; self.cut.count()];
        for group in &loose {
            is_moving[group.index()] = true;
        }
        let staying = self
            .groups_at(RestingOn::OnTable)
            .filter(|group| !is_moving[group.index()]);
        let mut taken: Vec<Area> = staying
            .flat_map(|group| self.members(group))
            .map(|&piece| self.area_of(piece))
            .collect();
        taken.push(self.picture_area().grown(FRAME_GAP));
        loose.sort_by_cached_key(|&group| self.lot(group));
        let (nearer, further): (Vec<_>, Vec<_>) = loose
            .into_iter()
            .partition(|&group| edges_first && self.has_edge_piece(group));
        for batch in [nearer, further] {
            let [large, ordinary] = match order {
                // Pieces of one shape must lie together, whatever their sizes.
                PieceOrder::ByShape => batch
                    .into_iter()
                    .partition(|group| self.cut.figure(group.0).is_some())
                    .into(),
                PieceOrder::AsTheyLie | PieceOrder::ByColour(_) => self.split_by_size(batch),
            };
            self.lay_round_frame(large, order, 0.0, &mut taken, change);
            self.lay_round_frame(ordinary, order, LANE_WIDTH, &mut taken, change);
        }
    }

    /// The loose pieces on the table, without those that the player has parked in the frame. A heap is not parked.
    fn to_be_tidied(&self) -> Vec<GroupId> {
        let loose: Vec<GroupId> = self
            .groups_at(RestingOn::OnTable)
            .filter(|&group| self.is_loose(group))
            .collect();
        let is_in_frame = |group: GroupId| self.has_frame() && self.cut.frame().contains(self.centre(group.0));
        let cell = |point: Point| [point.x.floor() as i32, point.y.floor() as i32];
        let mut by_cell: HashMap<[i32; 2], Vec<GroupId>> = HashMap::new();
        for &group in loose.iter().filter(|&&group| is_in_frame(group)) {
            by_cell.entry(cell(self.centre(group.0))).or_default().push(group);
        }
        let is_in_heap = |group: GroupId| {
            let centre = self.centre(group.0);
            let [col, row] = cell(centre);
            let mut near = (0..9)
                .filter_map(|nth| by_cell.get(&[col + nth % 3 - 1, row + nth / 3 - 1]))
                .flatten();
            near.any(|&other| other != group && (self.centre(other.0) - centre).length() < HEAP_DISTANCE)
        };
        loose
            .into_iter()
            .filter(|&group| !is_in_frame(group) || is_in_heap(group))
            .collect()
    }

    /// The box around a piece as it lies.
    pub(super) fn area_of(&self, piece: PieceId) -> Area {
        let place = self.place(self.group_of(piece));
        let bounds = self.cut.bounds(piece);
        Area::around(
            place.table_from_picture(bounds.centre()),
            (bounds.size() * 0.5).turned(place.turn),
        )
    }

    /// The size of the least slot that holds a loose piece, in any turn that it can take.
    fn slot_for(&self, group: GroupId) -> Point {
        let size = self.cut.bounds(group.0).size() + Point::new(SLOT_PLAY, SLOT_PLAY) * 2.0;
        let longest = size.x.max(size.y);
        if self.has_rotation {
            Point::new(longest, longest)
        } else {
            size
        }
    }

    /// The few pieces that are much larger than the others, and then those others. Slots for Whimsy's figures would
    /// spread all the rest too far.
    fn split_by_size(&self, groups: Vec<GroupId>) -> [Vec<GroupId>; 2] {
        let longest_side = |size: Point| size.x.max(size.y);
        let mut sizes: Vec<Point> = groups.iter().map(|&group| self.slot_for(group)).collect();
        sizes.sort_by(|&one, &other| longest_side(one).total_cmp(&longest_side(other)));
        let room = |sizes: &[Point]| {
            let pitch = largest(sizes.iter().copied());
            sizes.len() as f32 * pitch.x * pitch.y
        };
        let splits = ORDINARY_SHARES.into_iter().filter_map(|share| {
            let (ordinary, large) = sizes.split_at(sizes.len() * share / 100);
            Some((room(ordinary) + room(large), longest_side(*ordinary.last()?)))
        });
        let best = splits.min_by(|one, other| one.0.total_cmp(&other.0));
        let limit = best
            .filter(|&(needed, _)| needed < WORTH_TWO_SIZES * room(&sizes))
            .map_or(f32::MAX, |(_, limit)| limit);
        groups
            .into_iter()
            .partition(|&group| longest_side(self.slot_for(group)) > limit || self.cut.figure(group.0).is_some())
            .into()
    }

    /// Lays pieces in the nearest slots that are not `taken`, and adds those slots to it.
    fn lay_round_frame(
        &mut self,
        mut groups: Vec<GroupId>,
        order: &PieceOrder,
        lane_width: f32,
        taken: &mut Vec<Area>,
        change: &mut Change,
    ) {
        if groups.is_empty() {
            return;
        }
        let pitch = largest(groups.iter().map(|&group| self.slot_for(group)));
        let mut slots = PieceSlots::with_pitch(&self.cut, pitch).free(self.bounds, taken.iter().copied());
        groups.truncate(slots.len());
        self.sort(&mut groups, order);
        let lane_slots = (lane_width * self.ring_depth(groups.len(), pitch)).ceil() as usize;
        let mut spaced = self.spaced_by_kind(&groups, order, lane_slots);
        if spaced.len() > slots.len() {
            spaced.retain(Option::is_some);
        }
        slots.truncate(spaced.len());
        if *order == PieceOrder::AsTheyLie {
            self.match_rows(&mut groups, &mut slots);
            spaced = groups.into_iter().map(Some).collect();
        } else {
            let middle = self.cut.frame().centre();
            let bearing = |slot: &Point| (slot.y - middle.y).atan2(slot.x - middle.x);
            slots.sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
        }
        for (group, slot) in spaced.into_iter().zip(slots) {
            let Some(group) = group else { continue };
            // A lopsided piece is moved off the middle to stay in its slot. Most are not, and so take less to store.
            let lying = self.area_of(group.0);
            let shifted = Area::around(lying.centre() - self.centre(group.0) + slot, lying.size() * 0.5);
            self.lay_at(
                group,
                slot + shifted.shift_into(Area::around(slot, pitch * 0.5).grown(-SLOT_PLAY / 3.0)),
                change,
            );
            taken.push(Area::around(slot, pitch * 0.5).grown(-SLOT_PLAY / 2.0));
        }
    }

    /// How many slots deep a ring of `count` pieces round the frame is.
    fn ring_depth(&self, count: usize, pitch: Point) -> f32 {
        let frame = self.cut.frame().size();
        let inner_length = 2.0 * (frame.x / pitch.x + frame.y / pitch.y);
        // A ring that is `depth` deep has `depth * (inner_length + 4 * depth)` slots.
        ((inner_length * inner_length + 16.0 * count as f32).sqrt() - inner_length) / 8.0
    }
}
