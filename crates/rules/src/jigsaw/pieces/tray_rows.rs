//! Laying groups out in rows, as in a tray. A piece that is taken leaves a gap, so that no other piece moves.

use std::collections::{HashMap, HashSet};

use super::{Area, GroupId, GroupPlace, PieceOrder, Point, Table};

/// The room between two pieces.
const SPACING: f32 = 0.1;

/// One place in the rows.
#[derive(Clone, Copy, Debug)]
struct RowSlot {
    /// The group that lies here, or lay here last.
    group: GroupId,
    room: Point,
    is_gap: bool,
}

/// Some groups in their order, with the gaps between them. Gaps are no part of a game, and are not stored.
#[derive(Clone, Debug, Default)]
pub struct TrayRows(Vec<RowSlot>);

impl TrayRows {
    /// The groups with no gap, except after each kind of shape if they are in that order.
    pub fn new(table: &Table, groups: &[GroupId], order: &PieceOrder) -> Self {
        let mut slots: Vec<RowSlot> = Vec::new();
        for group in table.spaced_by_kind(groups, order, 1) {
            let slot = match group {
                Some(group) => Some(RowSlot {
                    group,
                    room: table.room_in_row(group),
                    is_gap: false,
                }),
                None => slots.last().map(|&last| RowSlot { is_gap: true, ..last }),
            };
            slots.extend(slot);
        }
        Self(slots)
    }

    /// Takes in what the tray now holds. The groups that stayed keep their places, and those that are new or were
    /// `carried` fill a gap if there is one where they belong. Any other new order closes all gaps.
    pub fn follow(&mut self, table: &Table, groups: &[GroupId], carried: &HashSet<GroupId>) {
        let present: HashSet<GroupId> = groups.iter().copied().collect();
        for slot in &mut self.0 {
            slot.is_gap |= !present.contains(&slot.group) || carried.contains(&slot.group);
        }
        let filled = self.0.iter().enumerate().filter(|(_, slot)| !slot.is_gap);
        let stayed: HashMap<GroupId, usize> = filled.map(|(index, slot)| (slot.group, index)).collect();
        if stayed.is_empty() || !groups.iter().filter_map(|group| stayed.get(group)).is_sorted() {
            *self = Self::new(table, groups, &PieceOrder::AsTheyLie);
            return;
        }
        let old = std::mem::take(&mut self.0);
        let mut next = 0;
        for &group in groups {
            // Up to the next group that stayed, all slots are gaps.
            let mut gaps = (next..old.len()).take_while(|&index| old[index].is_gap);
            let own_gap = || gaps.clone().find(|&index| old[index].group == group);
            let index = stayed.get(&group).copied().or_else(own_gap).or_else(|| gaps.next());
            let mut room = table.room_in_row(group);
            if let Some(index) = index {
                self.0.extend(&old[next..index]);
                next = index + 1;
                room = Point::new(room.x.max(old[index].room.x), room.y.max(old[index].room.y));
            }
            self.0.push(RowSlot {
                group,
                room,
                is_gap: false,
            });
        }
        self.0.extend(&old[next..]);
    }

    pub fn widest(&self) -> f32 {
        self.0.iter().map(|slot| slot.room.x).fold(1.0, f32::max)
    }

    /// Places for the groups in rows of this width, from the origin down, and the height of all the rows.
    pub fn places(&self, table: &Table, width: f32) -> (Vec<(GroupId, GroupPlace)>, f32) {
        let mut places = Vec::new();
        let mut top = 0.0;
        let mut rest = &self.0[..];
        while !rest.is_empty() {
            let mut used = 0.0;
            let fits = |slot: &&RowSlot| {
                used += slot.room.x;
                used <= width
            };
            let (row, later) = rest.split_at(rest.iter().take_while(fits).count().max(1));
            let height = row.iter().map(|slot| slot.room.y).fold(0.0, f32::max);
            let mut left = 0.0;
            for &RowSlot { group, room, is_gap } in row {
                if !is_gap {
                    let offset = Point::new(left + room.x / 2.0, top + height / 2.0) - table.snug_box(group).centre();
                    places.push((
                        group,
                        GroupPlace {
                            offset,
                            ..table.place(group)
                        },
                    ));
                }
                left += room.x;
            }
            top += height;
            rest = later;
        }
        (places, top)
    }
}

impl Table {
    /// A box that holds just this group, were the picture's origin at zero.
    fn snug_box(&self, group: GroupId) -> Area {
        let turn = self.place(group).turn;
        let of_piece = |&piece| {
            let bounds = self.cut.bounds(piece);
            Area::around(bounds.centre().turned(turn), (bounds.size() * 0.5).turned(turn))
        };
        self.members(group)
            .iter()
            .map(of_piece)
            .fold(Area::NOTHING, Area::union)
    }

    /// The room that a group takes in a tray's row. A single piece's is the same in every turn, so that turning it
    /// moves no other.
    pub fn room_in_row(&self, group: GroupId) -> Point {
        let size = self.snug_box(group).size() + Point::new(SPACING, SPACING);
        let longest = size.x.max(size.y);
        if self.has_rotation && self.is_loose(group) {
            Point::new(longest, longest)
        } else {
            size
        }
    }

    /// Places for the groups in rows of this width with no gaps, from the origin down.
    pub fn in_rows(&self, groups: &[GroupId], width: f32) -> Vec<(GroupId, GroupPlace)> {
        TrayRows::new(self, groups, &PieceOrder::AsTheyLie)
            .places(self, width)
            .0
    }
}
