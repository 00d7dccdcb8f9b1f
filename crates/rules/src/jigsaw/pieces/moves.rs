//! What a player can do at the table, and the snapping that follows a drop.

use super::{
    Area, Change, GroupId, GroupPlace, PieceId, PieceOrder, Point, QuarterTurns, RestingOn, Table, Tray, TrayId,
};

/// Two offsets this close count as the same.
const SNAP_DISTANCE: f32 = 0.25;

/// Something that the player does with the pieces or the trays. One undo takes it back.
#[derive(Clone, Debug, PartialEq)]
pub enum PieceMove {
    /// Turns the groups about `pivot`, shifts them, and lets go.
    Drop {
        groups: Vec<GroupId>,
        turn: QuarterTurns,
        pivot: Point,
        shift: Point,
    },
    /// Lets go of each group at a place of its own, as when they come from a tray.
    DropAt(Vec<(GroupId, GroupPlace)>),
    /// Lays all loose pieces out around the frame.
    Arrange {
        order: PieceOrder,
        edges_first: bool,
    },
    /// Lays the loose pieces among these groups out together: near a point, or else about where they lie.
    Gather {
        groups: Vec<GroupId>,
        order: PieceOrder,
        near: Option<Point>,
    },
    /// Turns the groups, and puts them in front of one that is in the tray, or else at its end.
    Stow {
        groups: Vec<GroupId>,
        turn: QuarterTurns,
        tray: TrayId,
        before: Option<GroupId>,
    },
    /// Turns each group where it lies in its tray.
    TurnInTray(Vec<GroupId>, QuarterTurns),
    /// The group, wherever it was, joins one that lies in a tray.
    JoinInTray {
        group: GroupId,
        with: GroupId,
    },
    /// Sorts these groups of a tray among the places that they hold.
    SortInTray {
        tray: TrayId,
        groups: Vec<GroupId>,
        order: PieceOrder,
    },
    /// Takes these groups out of their tray, as if it held no others and were emptied.
    TakeOut {
        tray: TrayId,
        groups: Vec<GroupId>,
        near: Point,
    },
    AddTray {
        id: TrayId,
        name: String,
        groups: Vec<GroupId>,
        turn: QuarterTurns,
    },
    RenameTray {
        tray: TrayId,
        name: String,
    },
    /// Lays a tray's pieces out together, in the tray's order, as near to the point as there is room.
    EmptyTray(TrayId, Point),
    /// Empties a tray near the point, and then removes it.
    RemoveTray(TrayId, Point),
}

impl PieceMove {
    /// Whether this adds to the count of moves. Sorting and stowing are free.
    fn counts(&self) -> bool {
        matches!(
            self,
            Self::Drop { .. } | Self::DropAt(_) | Self::TurnInTray(..) | Self::JoinInTray { .. }
        )
    }
}

/// How far apart two places are, if they are close enough to snap.
fn misfit(one: GroupPlace, other: GroupPlace) -> Option<f32> {
    let distance = (other.offset - one.offset).length();
    (other.turn == one.turn && distance <= SNAP_DISTANCE).then_some(distance)
}

impl Table {
    /// Makes a move and keeps it for undo. Gives false if the move changed nothing.
    pub fn play(&mut self, made: PieceMove) -> bool {
        let mut change = Change::default();
        let is_counted = made.counts();
        self.carry_out(made, &mut change);
        let changed = change != Change::default();
        if changed {
            change.is_counted = is_counted;
            self.remember(change);
        }
        changed
    }

    /// Makes a move while other players hold some groups. Those are neither taken nor joined.
    pub fn play_beside(&mut self, made: PieceMove, held: &[GroupId]) -> bool {
        self.held.extend(held);
        self.held.sort_unstable();
        let changed = self.play(made);
        self.held.clear();
        changed
    }

    fn is_held(&self, group: GroupId) -> bool {
        self.held.binary_search(&group).is_ok()
    }

    fn carry_out(&mut self, made: PieceMove, change: &mut Change) {
        match made {
            PieceMove::Drop {
                groups,
                turn,
                pivot,
                shift,
            } => {
                let moved = |group| (group, self.place(group).moved(self.allowed(turn), pivot, shift));
                self.drop(self.movable(&groups).into_iter().map(moved).collect(), change);
            }
            PieceMove::DropAt(places) => self.drop(places, change),
            PieceMove::Arrange { order, edges_first } => self.arrange(&order, edges_first, change),
            PieceMove::Gather { groups, order, near } => self.gather(&groups, &order, near, change),
            PieceMove::Stow {
                groups,
                turn,
                tray,
                before,
            } => self.stow(&groups, turn, tray, before, change),
            PieceMove::TurnInTray(groups, turn) => self.turn_in_tray(&groups, turn, change),
            PieceMove::JoinInTray { group, with } => self.join_in_tray(group, with, change),
            PieceMove::SortInTray { tray, groups, order } => self.sort_in_tray(tray, &groups, &order, change),
            PieceMove::TakeOut { tray, groups, near } => self.lay_out(self.among_tray(tray, &groups), near, change),
            PieceMove::AddTray { id, name, groups, turn } => self.add_tray(Tray { id, name }, &groups, turn, change),
            PieceMove::RenameTray { tray, name } => self.rename_tray(tray, name, change),
            PieceMove::EmptyTray(tray, near) => self.lay_out(self.in_tray(tray), near, change),
            PieceMove::RemoveTray(tray, near) => {
                self.lay_out(self.in_tray(tray), near, change);
                let others = self.trays.iter().filter(|kept| kept.id != tray).cloned().collect();
                self.set_trays(others, change);
            }
        }
    }

    /// The turn, or no turn if this puzzle has no rotation.
    pub(super) fn allowed(&self, turn: QuarterTurns) -> QuarterTurns {
        if self.has_rotation { turn } else { QuarterTurns::NONE }
    }

    fn is_movable(&self, group: GroupId) -> bool {
        self.is_group(group) && self.place(group).rest != RestingOn::InFrame && !self.is_held(group)
    }

    pub(super) fn movable(&self, groups: &[GroupId]) -> Vec<GroupId> {
        let mut movable: Vec<_> = groups.iter().copied().filter(|&group| self.is_movable(group)).collect();
        movable.sort_unstable();
        movable.dedup();
        movable
    }

    fn drop(&mut self, mut places: Vec<(GroupId, GroupPlace)>, change: &mut Change) {
        places.retain(|&(group, _)| self.is_movable(group));
        places.sort_by_key(|&(group, _)| group);
        let together = places
            .iter()
            .map(|&(group, place)| self.extent(group, place))
            .fold(Area::NOTHING, Area::union);
        let back = together.shift_into(self.bounds);
        let top_layer = self.history.len() as u32 + 1;
        for &(group, place) in &places {
            let place = GroupPlace {
                offset: place.offset + back,
                rest: RestingOn::OnTable,
                layer: top_layer,
                ..place
            };
            // A turned selection can be wider than the table, so each group is also checked alone.
            self.set_place(group, self.within_bounds(group, place), change);
        }
        let groups: Vec<GroupId> = places.into_iter().map(|(group, _)| group).collect();
        // Listed first, as groups grow while they snap, and a large one must not be walked twice.
        let carried: Vec<Vec<PieceId>> = groups.iter().map(|&group| self.members(group).to_vec()).collect();
        for (group, pieces) in groups.into_iter().zip(carried) {
            self.snap(self.group_of(group.0), pieces, change);
        }
        self.settle_if_won(change);
    }

    pub(super) fn within_bounds(&self, group: GroupId, place: GroupPlace) -> GroupPlace {
        GroupPlace {
            offset: place.offset + self.extent(group, place).shift_into(self.bounds),
            ..place
        }
    }

    pub(super) fn settle_if_won(&mut self, change: &mut Change) {
        if self.is_won() {
            self.settle_in_frame(self.group_of(PieceId::new(0)), change);
        }
    }

    pub(super) fn are_neighbours(&self, group: GroupId, other: GroupId) -> bool {
        let mut neighbours = self.members(group).iter().flat_map(|&piece| self.cut.neighbours(piece));
        group != other && neighbours.any(|piece| self.group_of(piece) == other)
    }

    /// Whether two groups would join, were they at these places.
    pub fn would_join(
        &self,
        (group, place): (GroupId, GroupPlace),
        (other, other_place): (GroupId, GroupPlace),
    ) -> bool {
        misfit(place, other_place).is_some() && self.are_neighbours(group, other)
    }

    fn fits_frame(&self, place: GroupPlace) -> bool {
        self.has_frame() && place.turn == QuarterTurns::NONE && place.offset.length() <= SNAP_DISTANCE
    }

    fn misfit_on_table(&self, place: GroupPlace, other: GroupId) -> Option<f32> {
        let other_place = self.place(other);
        if matches!(other_place.rest, RestingOn::InTray(_)) || self.is_held(other) {
            return None;
        }
        misfit(place, other_place)
    }

    /// Whether the group would join another, or go into the frame, if it were dropped this much further on.
    pub fn would_snap(&self, group: GroupId, shift: Point) -> bool {
        let place = self.place(group).moved(QuarterTurns::NONE, Point::ZERO, shift);
        let neighbours = self.members(group).iter().flat_map(|&piece| self.cut.neighbours(piece));
        let mut others = neighbours
            .map(|piece| self.group_of(piece))
            .filter(|&other| other != group);
        self.fits_frame(place) || others.any(|other| self.misfit_on_table(place, other).is_some())
    }

    /// Moves the group onto its best fit, then pulls in everything else that fits it there.
    /// `unchecked` are its pieces whose neighbours have not been looked at.
    fn snap(&mut self, mut group: GroupId, mut unchecked: Vec<PieceId>, change: &mut Change) {
        let place = self.place(group);
        let others = unchecked
            .iter()
            .flat_map(|&piece| self.cut.neighbours(piece))
            .map(|piece| self.group_of(piece));
        let fits = others
            .filter(|&other| other != group)
            .filter_map(|other| Some((self.misfit_on_table(place, other)?, other)));
        let best_fit = fits.min_by(|one, other| one.0.total_cmp(&other.0));
        if self.fits_frame(place) {
            self.settle_in_frame(group, change);
        } else if let Some((_, anchor)) = best_fit {
            let offset = self.place(anchor).offset;
            self.set_place(group, GroupPlace { offset, ..place }, change);
        } else {
            return;
        }
        let cut = self.cut.clone();
        while let Some(piece) = unchecked.pop() {
            for neighbour in cut.neighbours(piece) {
                let other = self.group_of(neighbour);
                if other == group {
                    continue;
                }
                let place = self.place(group);
                let Some(misfit) = self.misfit_on_table(place, other) else {
                    continue;
                };
                // A group that did not have to move has no new neighbours of its own.
                if misfit > 0.0 {
                    unchecked.extend(self.members(other));
                }
                let place = if self.place(other).rest == RestingOn::InFrame {
                    self.place(other)
                } else {
                    place
                };
                let [absorbed, into] = if self.members(other).len() > self.members(group).len() {
                    [group, other]
                } else {
                    [other, group]
                };
                self.set_place(into, place, change);
                self.join(absorbed, into, change);
                group = into;
            }
        }
    }

    fn settle_in_frame(&mut self, group: GroupId, change: &mut Change) {
        self.set_place(
            group,
            GroupPlace {
                offset: Point::ZERO,
                turn: QuarterTurns::NONE,
                layer: 0,
                rest: RestingOn::InFrame,
            },
            change,
        );
    }
}
