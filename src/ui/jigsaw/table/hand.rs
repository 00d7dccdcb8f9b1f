//! The pieces being carried. Nothing changes on the table until they are dropped.

use egui::Pos2;
use piecefall_rules::jigsaw::pieces::{Area, GroupId, GroupPlace, PieceMove, Point, QuarterTurns, Table};

use crate::ui::jigsaw::table::TableOrTray;
use crate::ui::jigsaw::table::controls::GestureContext;
use crate::ui::jigsaw::table::layout::{DrawnPiece, laid_pieces};
use crate::ui::toolkit::surface::WIDE_SLACK;

/// How the pieces were picked up, which decides how they are put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiftedBy {
    /// They drop when the button is let go.
    Drag,
    /// They follow the pointer until the next click.
    Click,
    Keys,
}

/// The groups of pieces in the player's hand, with how far they have been carried and turned.
#[derive(Debug)]
pub struct LiftedPieces {
    pub(super) groups: Vec<GroupId>,
    pub(super) lifted_by: LiftedBy,
    pub(super) source: TableOrTray,
    /// The point at which the pieces were grasped, in the table or tray that they came from.
    grasped: Point,
    /// Where that point is now, in the table or tray that the pieces are over.
    pub(super) at: Point,
    /// Where the pointer last was, so that the pieces stay under it when the view moves.
    pub(super) pointer: Option<Pos2>,
    pub(super) turn: QuarterTurns,
    places: Vec<(GroupId, GroupPlace)>,
    lifted: Vec<DrawnPiece>,
    /// Whether each group is in the hand, by the group's index.
    is_lifted: Vec<bool>,
}

impl LiftedPieces {
    pub(super) fn lift(
        table: &Table,
        source: TableOrTray,
        places: Vec<(GroupId, GroupPlace)>,
        grasped: Point,
        hold: LiftedBy,
    ) -> Self {
        let groups: Vec<GroupId> = places.iter().map(|&(group, _)| group).collect();
        let lifted = places.iter().flat_map(|&placed| laid_pieces(table, placed)).collect();
        let mut is_lifted = vec![false; table.cut().count()];
        for group in &groups {
            is_lifted[group.index()] = true;
        }
        Self {
            groups,
            lifted_by: hold,
            source,
            grasped,
            at: grasped,
            pointer: None,
            turn: QuarterTurns::NONE,
            places,
            lifted,
            is_lifted,
        }
    }

    /// Lifts groups from all over a tray, and brings them together in the hand.
    pub(super) fn scoop(
        table: &Table,
        source: TableOrTray,
        groups: &[GroupId],
        grasped: Point,
        hold: LiftedBy,
    ) -> Self {
        let rooms = groups.iter().map(|&group| table.room_in_row(group));
        let places = table.in_rows(groups, 1.3 * rooms.map(|room| room.x * room.y).sum::<f32>().sqrt());
        let pile = places
            .iter()
            .map(|&(group, place)| table.extent(group, place))
            .fold(Area::NOTHING, Area::union);
        Self {
            at: grasped,
            ..Self::lift(table, source, places, pile.centre(), hold)
        }
    }

    pub(super) fn holds(&self, group: GroupId) -> bool {
        self.is_lifted[group.index()]
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = DrawnPiece> {
        self.lifted.iter().map(|&laid| DrawnPiece {
            centre: self.at + (laid.centre - self.grasped).turned(self.turn),
            turn: laid.turn + self.turn,
            ..laid
        })
    }

    pub(super) fn places(&self) -> impl Iterator<Item = (GroupId, GroupPlace)> {
        self.places
            .iter()
            .map(|&(group, place)| (group, place.moved(self.turn, self.grasped, self.at - self.grasped)))
    }

    /// Whether a drag was really a click by a shaky hand: it moved only a few points, and would snap nothing.
    pub(super) fn has_only_slipped(&self, at: &GestureContext) -> bool {
        let shift = self.at - self.grasped;
        let would_snap =
            at.location == TableOrTray::Table && self.groups.iter().any(|&group| at.table.would_snap(group, shift));
        self.turn == QuarterTurns::NONE
            && at.location == self.source
            && shift.length() * at.camera.scale() <= WIDE_SLACK
            && !would_snap
    }

    pub(super) fn drop(&self, at: &GestureContext) -> PieceMove {
        let TableOrTray::Tray(tray) = at.location else {
            return PieceMove::DropAt(self.places().collect());
        };
        let lying = at.layout.places();
        if let [held] = self.places().collect::<Vec<_>>()[..]
            && let Some(&(partner, _)) = lying.iter().find(|&&other| at.table.would_join(held, other))
        {
            return PieceMove::JoinInTray {
                group: held.0,
                with: partner,
            };
        }
        PieceMove::Stow {
            groups: self.groups.clone(),
            turn: self.turn,
            tray,
            before: self.next_in_tray(at),
        }
    }

    /// The group in the tray before which the held pieces would go. `None` puts them at the end.
    fn next_in_tray(&self, at: &GestureContext) -> Option<GroupId> {
        let lying = at.layout.places();
        let offset = |&(group, place): &(GroupId, GroupPlace)| self.at - at.table.extent(group, place).centre();
        let offsets = lying.iter().map(offset).enumerate();
        let (nearest, offset) = offsets.min_by(|one, other| one.1.length().total_cmp(&other.1.length()))?;
        let is_over_it = offset.length() < at.table.room_in_row(lying[nearest].0).length() * 0.6;
        if !is_over_it {
            // It is over a gap, or past the last piece.
            let comes_later = |&&(group, place): &&(GroupId, GroupPlace)| {
                let centre = at.table.extent(group, place).centre();
                let is_in_its_row = (centre.y - self.at.y).abs() <= at.table.room_in_row(group).y / 2.0;
                if is_in_its_row {
                    centre.x > self.at.x
                } else {
                    centre.y > self.at.y
                }
            };
            return lying.iter().find(comes_later).map(|&(group, _)| group);
        }
        let next = if offset.x > 0.0 { nearest + 1 } else { nearest };
        lying.get(next).map(|&(group, _)| group)
    }
}
