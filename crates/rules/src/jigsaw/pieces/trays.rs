//! The trays in which pieces are set aside. A tray's groups lie in rows, in an order that is kept in their layers.

use std::collections::HashSet;

use super::{Change, GroupId, GroupPlace, PieceOrder, Point, QuarterTurns, RestingOn, Table, Tray, TrayId};

/// The most trays that a table can have: one for each digit key.
pub const MAX_TRAYS: usize = 9;

impl Table {
    pub fn unused_trays(&self) -> impl Iterator<Item = TrayId> {
        (1..=MAX_TRAYS as u8).map(TrayId).filter(|&id| !self.has_tray(id))
    }

    pub fn has_tray(&self, id: TrayId) -> bool {
        self.trays.iter().any(|tray| tray.id == id)
    }

    /// What the tray holds, in its order.
    pub fn in_tray(&self, tray: TrayId) -> Vec<GroupId> {
        self.as_they_lie(self.groups_at(RestingOn::InTray(tray)).collect())
    }

    pub(super) fn among_tray(&self, tray: TrayId, groups: &[GroupId]) -> Vec<GroupId> {
        let wanted: HashSet<&GroupId> = groups.iter().collect();
        self.in_tray(tray)
            .into_iter()
            .filter(|group| wanted.contains(group))
            .collect()
    }

    /// Sorts groups as they lie: in reading order on the table, and in the tray's own order in a tray.
    fn as_they_lie(&self, mut groups: Vec<GroupId>) -> Vec<GroupId> {
        let row_height = self.slot_pitch().y / 2.0;
        groups.sort_by_cached_key(|&group| {
            let place = self.place(group);
            let centre = self.centre(group.0);
            let on_table = [(centre.y / row_height).round(), centre.x * 256.0].map(|along| along as i64);
            let position = if place.rest == RestingOn::OnTable {
                on_table
            } else {
                [0, i64::from(place.layer)]
            };
            (position, self.lot(group))
        });
        groups
    }

    pub(super) fn add_tray(&mut self, tray: Tray, groups: &[GroupId], turn: QuarterTurns, change: &mut Change) {
        let id = tray.id;
        if self.unused_trays().any(|unused| unused == id) {
            let mut trays = self.trays.clone();
            trays.insert(trays.partition_point(|other| other.id.0 < id.0), tray);
            self.set_trays(trays, change);
            self.stow(groups, turn, id, None, change);
        }
    }

    pub(super) fn rename_tray(&mut self, id: TrayId, name: String, change: &mut Change) {
        let mut trays = self.trays.clone();
        if let Some(tray) = trays.iter_mut().find(|tray| tray.id == id) {
            tray.name = name;
        }
        self.set_trays(trays, change);
    }

    pub(super) fn stow(
        &mut self,
        groups: &[GroupId],
        turn: QuarterTurns,
        tray: TrayId,
        before: Option<GroupId>,
        change: &mut Change,
    ) {
        if !self.has_tray(tray) {
            return;
        }
        let stowed = self.as_they_lie(self.movable(groups));
        let held = self.in_tray(tray);
        let moving: HashSet<GroupId> = stowed.iter().copied().collect();
        let gap = held.iter().take_while(|&&group| Some(group) != before).count();
        let (earlier, later) = held.split_at(gap);
        let staying = |groups: &[GroupId]| groups.iter().copied().filter(|group| !moving.contains(group)).collect();
        self.put_in_order(tray, &[staying(earlier), stowed, staying(later)].concat(), change);
        self.turn_in_tray(groups, turn, change);
    }

    /// Puts the groups in the tray in this order. Only the layers that are out of order change, so that adding a piece
    /// stores no other.
    fn put_in_order(&mut self, tray: TrayId, groups: &[GroupId], change: &mut Change) {
        let rest = RestingOn::InTray(tray);
        let mut last = (0, u64::MAX);
        for &group in groups {
            let place = self.place(group);
            let lot = self.lot(group);
            let is_in_order = place.rest == rest && (place.layer, lot) > last;
            let layer = if is_in_order {
                place.layer
            } else {
                last.0.saturating_add(u32::from(lot <= last.1))
            };
            self.set_place(group, GroupPlace { layer, rest, ..place }, change);
            last = (layer, lot);
        }
    }

    pub(super) fn sort_in_tray(&mut self, tray: TrayId, groups: &[GroupId], order: &PieceOrder, change: &mut Change) {
        let mut sorted = self.among_tray(tray, groups);
        let chosen: HashSet<GroupId> = sorted.iter().copied().collect();
        self.sort(&mut sorted, order);
        let mut all = self.in_tray(tray);
        for (slot, group) in all.iter_mut().filter(|group| chosen.contains(group)).zip(sorted) {
            *slot = group;
        }
        self.put_in_order(tray, &all, change);
    }

    pub(super) fn turn_in_tray(&mut self, groups: &[GroupId], turn: QuarterTurns, change: &mut Change) {
        for group in self.movable(groups) {
            let place = self.place(group);
            if self.allowed(turn) != QuarterTurns::NONE && place.rest != RestingOn::OnTable {
                let turned = place.moved(turn, self.centre(group.0), Point::ZERO);
                self.set_place(group, self.within_bounds(group, turned), change);
            }
        }
    }

    pub(super) fn join_in_tray(&mut self, group: GroupId, with: GroupId, change: &mut Change) {
        let are_movable = self.movable(&[group, with]).len() == 2;
        if !are_movable || self.place(with).rest == RestingOn::OnTable || !self.are_neighbours(group, with) {
            return;
        }
        // A group keeps a place on the table even in a tray, and that must hold both.
        let mut place = self.place(with);
        let both = self.extent(group, place).union(self.extent(with, place));
        place.offset = place.offset + both.shift_into(self.bounds);
        let [absorbed, into] = if self.members(group).len() > self.members(with).len() {
            [with, group]
        } else {
            [group, with]
        };
        self.set_place(into, place, change);
        self.join(absorbed, into, change);
        self.settle_if_won(change);
    }
}
