//! What a move did to the table. It lists only what moved, and runs backwards exactly.

use super::{GroupId, GroupPlace, MAX_TRAYS, RestingOn, Table, Tray};
use crate::rounds::Undoable;

/// What one move did to the table: the groups that moved or joined, and any change to the list of trays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    /// Each group with its place before and after, in the order of the groups.
    placed: Vec<(GroupId, [GroupPlace; 2])>,
    /// Each group that was absorbed, with the one that absorbed it.
    joins: Vec<[GroupId; 2]>,
    trays: Option<[Vec<Tray>; 2]>,
    /// Whether the change counts as a move. Sorting and stowing do not.
    pub is_counted: bool,
}

impl Change {
    pub fn placed(&self) -> impl Iterator<Item = (GroupId, GroupPlace)> {
        self.placed.iter().map(|&(group, [_, after])| (group, after))
    }

    /// The groups that came out of a tray.
    pub fn taken_out(&self) -> impl Iterator<Item = GroupId> {
        let is_taken_out = |[before, after]: &[GroupPlace; 2]| {
            matches!(before.rest, RestingOn::InTray(_)) && after.rest == RestingOn::OnTable
        };
        self.placed
            .iter()
            .filter(move |(_, places)| is_taken_out(places))
            .map(|&(group, _)| group)
    }

    /// The groups that went into a tray.
    pub fn stowed(&self) -> impl Iterator<Item = GroupId> {
        let is_stowed =
            |[before, after]: &[GroupPlace; 2]| matches!(after.rest, RestingOn::InTray(_)) && before.rest != after.rest;
        self.placed
            .iter()
            .filter(move |(_, places)| is_stowed(places))
            .map(|&(group, _)| group)
    }

    pub fn joins(&self) -> &[[GroupId; 2]] {
        &self.joins
    }

    pub fn trays(&self) -> Option<&[Tray]> {
        self.trays.as_ref().map(|[_, after]| after.as_slice())
    }

    /// Whether anything joined, or went into the frame.
    pub fn snapped(&self) -> bool {
        !self.joins.is_empty() || self.placed().any(|(_, place)| place.rest == RestingOn::InFrame)
    }
}

impl Table {
    pub(super) fn set_place(&mut self, group: GroupId, place: GroupPlace, change: &mut Change) {
        let before = self.place(group);
        self.put(group, place);
        if before != place {
            change.placed.push((group, [before, place]));
        }
    }

    /// What a group adds to the count of pieces left: 1 for a piece that has joined nothing and is not in the frame.
    fn counts_as_left(&self, group: GroupId) -> usize {
        usize::from(self.is_group(group) && self.is_loose(group) && self.place(group).rest != RestingOn::InFrame)
    }

    fn put(&mut self, group: GroupId, place: GroupPlace) {
        self.left -= self.counts_as_left(group);
        self.places[group.index()] = place;
        self.left += self.counts_as_left(group);
    }

    pub(super) fn set_trays(&mut self, trays: Vec<Tray>, change: &mut Change) {
        if trays != self.trays {
            let before = std::mem::replace(&mut self.trays, trays.clone());
            change.trays = Some([before, trays]);
        }
    }

    pub(super) fn join(&mut self, absorbed: GroupId, into: GroupId, change: &mut Change) {
        self.absorb(absorbed, into);
        change.joins.push([absorbed, into]);
    }

    fn absorb(&mut self, absorbed: GroupId, into: GroupId) {
        self.left -= self.counts_as_left(absorbed) + self.counts_as_left(into);
        let pieces = self.members[absorbed.index()].clone();
        for piece in &pieces {
            self.group_of[piece.index()] = into;
        }
        self.members[into.index()].extend(pieces);
        self.group_count -= 1;
    }

    fn split(&mut self, absorbed: GroupId, from: GroupId) {
        let kept = self.members(from).len() - self.members(absorbed).len();
        for piece in self.members[from.index()].split_off(kept) {
            self.group_of[piece.index()] = absorbed;
        }
        self.group_count += 1;
        self.left += self.counts_as_left(absorbed) + self.counts_as_left(from);
    }

    pub(super) fn remember(&mut self, mut change: Change) {
        change.placed.sort_by_key(|&(group, _)| group);
        self.drops += u32::from(change.is_counted);
        self.history.push(change);
    }

    /// Repeats a stored change. Gives false if no move could have made the change, and the table must then be thrown
    /// away.
    pub fn repeat(
        &mut self,
        placed: &[(GroupId, GroupPlace)],
        joins: &[[GroupId; 2]],
        trays: Option<Vec<Tray>>,
        is_counted: bool,
    ) -> bool {
        let mut change = Change {
            is_counted,
            ..Change::default()
        };
        if let Some(trays) = trays {
            self.set_trays(trays, &mut change);
        }
        for &(group, place) in placed {
            if !self.is_group(group) || !self.can_hold(group, place) {
                return false;
            }
            self.set_place(group, place, &mut change);
        }
        for &[absorbed, into] in joins {
            if absorbed == into || !self.is_group(absorbed) || !self.is_group(into) {
                return false;
            }
            self.join(absorbed, into, &mut change);
        }
        let strands_pieces =
            change.trays.is_some() && !self.groups().all(|group| self.can_hold(group, self.place(group)));
        self.remember(change);
        !strands_pieces && self.trays.len() <= MAX_TRAYS
    }

    fn can_hold(&self, group: GroupId, place: GroupPlace) -> bool {
        // Snapping may pull a piece a little past the edge that a drop stops at.
        let near_table = self.bounds.grown(self.cut.frame().size().length());
        match place.rest {
            RestingOn::InTray(id) if self.trays.iter().all(|tray| tray.id != id) => false,
            _ => near_table.contains(place.table_from_picture(self.cut.centre(group.0))),
        }
    }
}

impl Undoable for Table {
    fn undo(&mut self) {
        let Some(change) = self.history.pop() else { return };
        self.drops -= u32::from(change.is_counted);
        for &[absorbed, from] in change.joins.iter().rev() {
            self.split(absorbed, from);
        }
        for &(group, [before, _]) in change.placed.iter().rev() {
            self.put(group, before);
        }
        if let Some([before, _]) = change.trays {
            self.trays = before;
        }
    }
}
