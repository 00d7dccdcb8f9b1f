//! The pieces being carried. Nothing changes on the table until they are dropped.

use egui::Pos2;

use crate::rules::jigsaw::pieces::{GroupId, Move, Point, Rest, Table, Turn};
use crate::ui::jigsaw::table::layout::{Laid, laid_pieces};
use crate::ui::surface::WIDE_SLACK;

/// What keeps the pieces in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// They drop when the button is let go.
    Drag,
    /// They follow the pointer until the next click.
    Click,
    Keys,
}

#[derive(Debug)]
pub struct Hand {
    pub(super) groups: Vec<GroupId>,
    pub(super) hold: Hold,
    /// The point of the table at which they were grasped, and where that point is now.
    grasped: Point,
    pub(super) at: Point,
    /// Where the pointer last was, so that they stay under it when the view moves.
    pub(super) pointer: Option<Pos2>,
    pub(super) turn: Turn,
    lifted: Vec<Laid>,
    /// By group.
    is_lifted: Vec<bool>,
}

impl Hand {
    pub(super) fn lift(table: &Table, groups: Vec<GroupId>, grasped: Point, hold: Hold) -> Self {
        let lifted = groups.iter().flat_map(|&group| laid_pieces(table, group)).collect();
        let mut is_lifted = vec![false; table.cut().count()];
        for group in &groups {
            is_lifted[group.index()] = true;
        }
        Self { groups, hold, grasped, at: grasped, pointer: None, turn: Turn::NONE, lifted, is_lifted }
    }

    pub(super) fn holds(&self, group: GroupId) -> bool {
        self.is_lifted[group.index()]
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Laid> {
        self.lifted.iter().map(|&laid| Laid {
            centre: self.at + (laid.centre - self.grasped).turned(self.turn),
            turn: laid.turn + self.turn,
            ..laid
        })
    }

    /// A drag of a few points that would snap nothing is a click by a shaky hand. `scale` is points a unit.
    pub(super) fn has_only_slipped(&self, table: &Table, scale: f32) -> bool {
        let shift = self.at - self.grasped;
        let is_on_table = |&group: &GroupId| table.place(group).rest == Rest::OnTable;
        self.turn == Turn::NONE
            && shift.length() * scale <= WIDE_SLACK
            && self.groups.iter().all(|group| is_on_table(group) && !table.would_snap(*group, shift))
    }

    pub(super) fn drop(&self) -> Move {
        Move::Drop { groups: self.groups.clone(), turn: self.turn, pivot: self.grasped, shift: self.at - self.grasped }
    }
}
