//! The pieces being carried. Nothing changes on the table until they are dropped.

use egui::Pos2;

use super::{Laid, laid_pieces};
use crate::rules::jigsaw::pieces::{GroupId, Move, Point, Table, Turn};

/// What keeps the pieces in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    /// They drop when the button is let go.
    Drag,
    /// They follow the pointer until the next click.
    Click,
    Keys,
}

#[derive(Debug)]
pub(super) struct Hand {
    pub groups: Vec<GroupId>,
    pub hold: Hold,
    /// The point of the table at which they were grasped, and where that point is now.
    pub grasped: Point,
    pub at: Point,
    /// Where the pointer last was, so that they stay under it when the view moves.
    pub pointer: Option<Pos2>,
    pub turn: Turn,
    lifted: Vec<Laid>,
}

impl Hand {
    pub fn lift(table: &Table, groups: Vec<GroupId>, grasped: Point, hold: Hold) -> Self {
        let lifted = groups.iter().flat_map(|&group| laid_pieces(table, group)).collect();
        Self { groups, hold, grasped, at: grasped, pointer: None, turn: Turn::NONE, lifted }
    }

    pub fn pieces(&self) -> impl Iterator<Item = Laid> + Clone {
        self.lifted.iter().map(|&laid| Laid {
            centre: self.at + (laid.centre - self.grasped).turned(self.turn),
            turn: laid.turn + self.turn,
            ..laid
        })
    }

    pub fn drop(&self) -> Move {
        Move::Drop { groups: self.groups.clone(), turn: self.turn, pivot: self.grasped, shift: self.at - self.grasped }
    }
}
