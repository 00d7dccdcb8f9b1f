//! Laying some pieces out together: a selection, or what a tray held.

use std::collections::HashSet;

use super::arrange::sort_for_reading;
use super::free_slots::FreeSlots;
use super::{Change, GroupId, GroupPlace, PieceOrder, Point, RestingOn, Table};

impl Table {
    /// Lays the loose pieces among `groups` out together. With no `near` they stay about where they are.
    pub(super) fn gather(&mut self, groups: &[GroupId], order: &PieceOrder, near: Option<Point>, change: &mut Change) {
        let mut pile = self.movable(groups);
        pile.retain(|&group| self.is_loose(group) && self.place(group).rest == RestingOn::OnTable);
        if pile.is_empty() {
            return;
        }
        pile.sort_by_cached_key(|&group| self.lot(group));
        let middle = pile.iter().fold(Point::ZERO, |sum, group| sum + self.centre(group.0)) * (1.0 / pile.len() as f32);
        let moving: HashSet<GroupId> = pile.iter().copied().collect();
        let staying = self
            .groups_at(RestingOn::OnTable)
            .filter(|group| !moving.contains(group));
        let frame = self.cut.frame();
        let is_meant_for_frame = match near {
            Some(near) => frame.contains(near),
            None => pile.iter().all(|group| frame.contains(self.centre(group.0))),
        };
        let free = if is_meant_for_frame {
            self.slots_clear_of(staying.chain(self.groups_at(RestingOn::InFrame)), None)
        } else {
            self.free_slots(staying)
        };
        self.sort(&mut pile, order);
        let mut spaced = self.spaced_by_kind(&pile, order, 1);
        if spaced.len() > free.len() {
            spaced.retain(Option::is_some);
        }
        let mut slots = self.room_for(spaced.len(), near.unwrap_or(middle), free);
        if *order == PieceOrder::AsTheyLie {
            pile.truncate(slots.len());
            self.match_rows(&mut pile, &mut slots);
            spaced = pile.into_iter().map(Some).collect();
        }
        for (group, slot) in spaced.into_iter().zip(slots) {
            if let Some(group) = group {
                self.lay_at(group, slot, change);
            }
        }
    }

    /// Brings groups from a tray to the table, in this order.
    pub(super) fn lay_out(&mut self, groups: Vec<GroupId>, near: Point, change: &mut Change) {
        let (loose, joined): (Vec<_>, Vec<_>) = groups.into_iter().partition(|&group| self.is_loose(group));
        let free_centres = self.free_slots(self.groups_at(RestingOn::OnTable));
        let mut slots = self.room_for(loose.len(), near, free_centres).into_iter();
        let beside_them = slots.as_slice().get(loose.len() / 2).copied().unwrap_or(near);
        for group in loose {
            let slot = slots.next().unwrap_or_else(|| self.centre(group.0));
            self.lay_at(group, slot, change);
        }
        let mut free = FreeSlots::new(&self.free_slots(self.groups_at(RestingOn::OnTable)), self.slot_pitch());
        for group in joined {
            let place = GroupPlace {
                rest: RestingOn::OnTable,
                layer: 0,
                ..self.place(group)
            };
            let extent = self.extent(group, place);
            // With no room anywhere, it goes back to where it was taken from.
            let middle = free.take_room(extent.size(), beside_them).unwrap_or(extent.centre());
            let offset = place.offset + middle - extent.centre();
            self.set_place(group, GroupPlace { offset, ..place }, change);
        }
    }

    /// Free slots in reading order: the nearest block that holds `count`, or else the nearest ones.
    fn room_for(&self, count: usize, near: Point, mut free: Vec<Point>) -> Vec<Point> {
        let mut slots = FreeSlots::new(&free, self.slot_pitch())
            .nearest_block(count, near)
            .unwrap_or_else(|| {
                free.sort_by(|one, other| (*one - near).length().total_cmp(&(*other - near).length()));
                free
            });
        slots.truncate(count);
        sort_for_reading(&mut slots);
        slots
    }
}
