//! What a player can do at the table, and the snapping that follows a drop.

use super::{Area, Change, GroupId, Order, PieceId, Place, Point, Rest, Table, Tray, TrayId, Turn};

/// One for each digit key.
pub const MAX_TRAYS: usize = 9;
/// Two offsets this close count as the same.
const SNAP_DISTANCE: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Turns the groups about `pivot`, shifts them, and lets go. They may come from a tray.
    Drop {
        groups: Vec<GroupId>,
        turn: Turn,
        pivot: Point,
        shift: Point,
    },
    Stow {
        groups: Vec<GroupId>,
        tray: TrayId,
    },
    /// Spreads the loose pieces out, in the order in which they lie.
    Tidy {
        edges_first: bool,
    },
    /// Lays the loose pieces out as a colour wheel. `colours` holds each piece's mean sRGB.
    Sort {
        colours: Vec<[u8; 3]>,
        edges_first: bool,
    },
    /// Lays the loose ones among these out together: near a point, or else about where they lie.
    Gather {
        groups: Vec<GroupId>,
        order: Order,
        near: Option<Point>,
    },
    AddTray {
        id: TrayId,
        name: String,
        groups: Vec<GroupId>,
    },
    RenameTray {
        tray: TrayId,
        name: String,
    },
    /// Its pieces arrive together, in the tray's order, as near to the point as there is room.
    EmptyTray(TrayId, Point),
    /// It is emptied first.
    RemoveTray(TrayId, Point),
}

impl Table {
    /// False if the move changed nothing.
    pub fn play(&mut self, made: Move) -> bool {
        let mut change = Change::default();
        let is_drop = matches!(made, Move::Drop { .. });
        match made {
            Move::Drop { groups, turn, pivot, shift } => self.drop(&groups, turn, pivot, shift, &mut change),
            Move::Stow { groups, tray } => self.stow(&groups, tray, &mut change),
            Move::Tidy { edges_first } => self.arrange(None, edges_first, &mut change),
            Move::Sort { colours, edges_first } => self.arrange(Some(&colours), edges_first, &mut change),
            Move::Gather { groups, order, near } => self.gather(&groups, &order, near, &mut change),
            Move::AddTray { id, name, groups } => {
                if self.unused_trays().any(|unused| unused == id) {
                    let mut trays = self.trays.clone();
                    trays.insert(trays.iter().take_while(|tray| tray.id.0 < id.0).count(), Tray { id, name });
                    self.set_trays(trays, &mut change);
                    self.stow(&groups, id, &mut change);
                }
            }
            Move::RenameTray { tray, name } => {
                let renamed =
                    |old: &Tray| if old.id == tray { Tray { id: tray, name: name.clone() } } else { old.clone() };
                self.set_trays(self.trays.iter().map(renamed).collect(), &mut change);
            }
            Move::EmptyTray(tray, near) => self.empty_tray(tray, near, &mut change),
            Move::RemoveTray(tray, near) => {
                self.empty_tray(tray, near, &mut change);
                self.set_trays(self.trays.iter().filter(|kept| kept.id != tray).cloned().collect(), &mut change);
            }
        }
        let changed = change != Change::default();
        if changed {
            change.is_drop = is_drop;
            self.remember(change);
        }
        changed
    }

    pub fn unused_trays(&self) -> impl Iterator<Item = TrayId> {
        (1..=MAX_TRAYS as u8).map(TrayId).filter(|&id| self.trays.iter().all(|tray| tray.id != id))
    }

    pub(super) fn movable(&self, groups: &[GroupId]) -> Vec<GroupId> {
        let mut movable: Vec<_> = groups
            .iter()
            .copied()
            .filter(|&group| self.is_group(group) && self.place(group).rest != Rest::InFrame)
            .collect();
        movable.sort_unstable();
        movable.dedup();
        movable
    }

    fn top_layer(&self) -> u32 {
        self.history.len() as u32 + 1
    }

    fn stow(&mut self, groups: &[GroupId], tray: TrayId, change: &mut Change) {
        if self.trays.iter().any(|known| known.id == tray) {
            for group in self.movable(groups) {
                self.set_place(
                    group,
                    Place { rest: Rest::InTray(tray), layer: self.top_layer(), ..self.place(group) },
                    change,
                );
            }
        }
    }

    fn drop(&mut self, groups: &[GroupId], turn: Turn, pivot: Point, shift: Point, change: &mut Change) {
        let groups = self.movable(groups);
        let turn = if self.has_rotation { turn } else { Turn::NONE };
        let wished = |table: &Self, group| table.place(group).moved(turn, pivot, shift);
        let together =
            groups.iter().map(|&group| self.extent(group, wished(self, group))).fold(Area::NOTHING, Area::union);
        let back = together.shift_into(self.bounds);
        for &group in &groups {
            let mut place = Place { rest: Rest::OnTable, layer: self.top_layer(), ..wished(self, group) };
            place.offset = place.offset + back;
            // A turned selection can be wider than the table, so each group is also checked alone.
            place.offset = place.offset + self.extent(group, place).shift_into(self.bounds);
            self.set_place(group, place, change);
        }
        // Listed first, as groups grow while they snap, and a large one must not be walked twice.
        let carried: Vec<Vec<PieceId>> = groups.iter().map(|&group| self.members(group).to_vec()).collect();
        for (group, pieces) in groups.into_iter().zip(carried) {
            self.snap(self.group_of(group.0), pieces, change);
        }
        if self.is_won() {
            self.settle_in_frame(self.group_of(PieceId::new(0)), change);
        }
    }

    fn fits_frame(&self, place: Place) -> bool {
        self.has_frame() && place.turn == Turn::NONE && place.offset.length() <= SNAP_DISTANCE
    }

    /// How far `other` is from fitting a group at `place`, if it is close enough to snap.
    fn misfit(&self, place: Place, other: GroupId) -> Option<f32> {
        let other = self.place(other);
        let distance = (other.offset - place.offset).length();
        (other.turn == place.turn && !matches!(other.rest, Rest::InTray(_)) && distance <= SNAP_DISTANCE)
            .then_some(distance)
    }

    /// Whether the group would join another, or go into the frame, if it were dropped this much further on.
    pub fn would_snap(&self, group: GroupId, shift: Point) -> bool {
        let place = self.place(group).moved(Turn::NONE, Point::ZERO, shift);
        let neighbours = self.members(group).iter().flat_map(|&piece| self.cut.neighbours(piece));
        let mut others = neighbours.map(|piece| self.group_of(piece)).filter(|&other| other != group);
        self.fits_frame(place) || others.any(|other| self.misfit(place, other).is_some())
    }

    /// Moves the group onto its best fit, then pulls in everything else that fits it there.
    /// `unchecked` are its pieces whose neighbours have not been looked at.
    fn snap(&mut self, mut group: GroupId, mut unchecked: Vec<PieceId>, change: &mut Change) {
        let place = self.place(group);
        let others = unchecked.iter().flat_map(|&piece| self.cut.neighbours(piece)).map(|piece| self.group_of(piece));
        let fits = others.filter(|&other| other != group).filter_map(|other| Some((self.misfit(place, other)?, other)));
        let best_fit = fits.min_by(|one, other| one.0.total_cmp(&other.0));
        if self.fits_frame(place) {
            self.settle_in_frame(group, change);
        } else if let Some((_, anchor)) = best_fit {
            self.set_place(group, Place { offset: self.place(anchor).offset, ..place }, change);
        } else {
            return;
        }
        let cut = self.cut.clone();
        while let Some(piece) = unchecked.pop() {
            for neighbour in cut.neighbours(piece) {
                let (other, place) = (self.group_of(neighbour), self.place(group));
                let Some(misfit) = self.misfit(place, other).filter(|_| other != group) else { continue };
                // A group that did not have to move has no new neighbours of its own.
                if misfit > 0.0 {
                    unchecked.extend(self.members(other));
                }
                let place = if self.place(other).rest == Rest::InFrame { self.place(other) } else { place };
                let [absorbed, into] =
                    if self.members(other).len() > self.members(group).len() { [group, other] } else { [other, group] };
                self.set_place(into, place, change);
                self.join(absorbed, into, change);
                group = into;
            }
        }
    }

    fn settle_in_frame(&mut self, group: GroupId, change: &mut Change) {
        self.set_place(group, Place { offset: Point::ZERO, turn: Turn::NONE, layer: 0, rest: Rest::InFrame }, change);
    }
}
