//! What the player holds, has selected and points at, and the moves that their gestures make.

mod hand;
mod keyboard;
mod pointer;

use std::collections::BTreeSet;

use egui::Pos2;
use hand::Hand;
pub(super) use hand::Hold;

use super::layout::{Laid, Layout};
use super::to_point;
use super::trays::Trays;
use crate::platform::sound::Sound;
use crate::rules::jigsaw::pieces::{GroupId, Move, PieceId, Point, Table, Turn};
use crate::ui::Scene;
use crate::ui::viewport::Viewport;

/// What a gesture is read against.
pub(super) struct AtTable<'a> {
    pub table: &'a Table,
    pub layout: &'a Layout,
    pub viewport: &'a mut Viewport,
    pub trays: &'a mut Trays,
}

impl AtTable<'_> {
    fn point(&self, pos: Pos2) -> Point {
        to_point(self.viewport.in_world(pos))
    }

    fn piece_at(&self, pos: Pos2) -> Option<PieceId> {
        self.layout.piece_at(self.point(pos), self.table)
    }
}

/// What the pointer is doing.
#[derive(Debug, Default)]
enum Grip {
    #[default]
    Idle,
    Carrying(Hand),
    /// A finger on the empty table: a pan if it moves, and a selection if it stays.
    Resting {
        at: Pos2,
        since: f64,
    },
    Panning(Pos2),
    Selecting {
        from: Point,
        to: Pos2,
    },
}

#[derive(Debug, Default)]
pub(super) struct Controls {
    grip: Grip,
    selection: BTreeSet<GroupId>,
    /// The keyboard's piece.
    cursor: Option<PieceId>,
    /// An arrow key was used since the mouse last moved, so keys act on the cursor's piece.
    is_steered_by_keys: bool,
}

impl Controls {
    pub fn is_idle(&self) -> bool {
        matches!(self.grip, Grip::Idle)
    }

    fn hand(&self) -> Option<&Hand> {
        if let Grip::Carrying(hand) = &self.grip { Some(hand) } else { None }
    }

    pub fn is_carrying(&self) -> bool {
        self.hand().is_some()
    }

    pub fn holds(&self, group: GroupId) -> bool {
        self.hand().is_some_and(|hand| hand.holds(group))
    }

    /// The pieces in the hand, where they are now.
    pub fn held(&self) -> Vec<Laid> {
        self.hand().into_iter().flat_map(Hand::pieces).collect()
    }

    /// The corners of the selection that is being drawn: one on the table, and one on screen.
    pub fn band(&self) -> Option<(Point, Pos2)> {
        if let Grip::Selecting { from, to } = self.grip { Some((from, to)) } else { None }
    }

    pub fn selection(&self) -> &BTreeSet<GroupId> {
        &self.selection
    }

    pub fn deselect(&mut self) {
        self.selection.clear();
    }

    pub fn select(&mut self, groups: BTreeSet<GroupId>) {
        self.selection = groups;
    }

    pub fn cursor(&self) -> Option<PieceId> {
        self.cursor
    }

    pub fn point_at(&mut self, piece: PieceId, scene: &Scene) {
        self.cursor = Some(piece);
        self.is_steered_by_keys = scene.uses_keyboard;
    }

    /// What a tray would take now: the hand, or else the selection.
    pub fn offered(&self) -> Vec<GroupId> {
        self.hand().map_or_else(|| self.selection.iter().copied().collect(), |hand| hand.groups.clone())
    }

    /// Lets go of everything, and unselects what is no longer there to be moved.
    pub fn table_changed(&mut self, layout: &Layout) {
        self.grip = Grip::Idle;
        if !self.selection.is_empty() {
            self.selection =
                layout.movable().map(|laid| laid.group).filter(|group| self.selection.contains(group)).collect();
        }
    }

    /// `pointer` is where the press on the tray was, unless it came from the keyboard.
    pub fn lift_from_tray(
        &mut self,
        group: GroupId,
        hold: Hold,
        pointer: Option<Pos2>,
        at: &mut AtTable,
        scene: &mut Scene,
    ) {
        let middle = at.table.extent(group, at.table.place(group)).centre();
        let mut hand = Hand::lift(at.table, vec![group], middle, hold);
        hand.at = at.point(pointer.unwrap_or(at.viewport.surface.rect().center()));
        hand.pointer = pointer;
        if let (Some(pos), Hold::Drag) = (pointer, hold) {
            at.viewport.surface.adopt_drag(pos);
        }
        at.viewport.surface.take_focus_next_frame();
        self.cursor = Some(group.0);
        self.carry(hand, scene);
    }

    /// Turns what is in the hand, or else the piece that is pointed at.
    pub fn rotate(&mut self, turn: Turn, at: &AtTable, scene: &mut Scene) -> Option<Move> {
        self.rotate_piece(self.pointed_piece(at), turn, at.table, scene)
    }

    fn rotate_piece(&mut self, piece: Option<PieceId>, turn: Turn, table: &Table, scene: &mut Scene) -> Option<Move> {
        if !table.has_rotation() {
            return None;
        }
        if let Grip::Carrying(hand) = &mut self.grip {
            hand.turn = hand.turn + turn;
            scene.sound(Sound::Swap);
            return None;
        }
        let piece = piece?;
        let groups = self.take_up(piece, table);
        Some(Move::Drop { groups, turn, pivot: table.centre(piece), shift: Point::ZERO })
    }

    fn cursor_piece(&self, layout: &Layout) -> Option<Laid> {
        let cursor = self.cursor?;
        layout.movable().find(|laid| laid.piece == cursor).copied()
    }

    /// The piece under the mouse, or else the one that the keyboard or a finger was last on.
    fn pointed_piece(&self, at: &AtTable) -> Option<PieceId> {
        let pointer = if self.is_steered_by_keys { None } else { at.viewport.surface.pointer };
        pointer.and_then(|pos| at.piece_at(pos)).or(self.cursor_piece(at.layout).map(|laid| laid.piece))
    }

    /// A selected piece brings the whole selection with it. Any other ends the selection.
    fn take_up(&mut self, piece: PieceId, table: &Table) -> Vec<GroupId> {
        let group = table.group_of(piece);
        if !self.selection.contains(&group) {
            self.selection.clear();
            return vec![group];
        }
        table.stacking().into_iter().filter(|group| self.selection.contains(group)).collect()
    }

    fn lift(&mut self, piece: PieceId, grasped: Point, hold: Hold, table: &Table, scene: &mut Scene) {
        let groups = self.take_up(piece, table);
        self.carry(Hand::lift(table, groups, grasped, hold), scene);
    }

    fn carry(&mut self, hand: Hand, scene: &mut Scene) {
        self.grip = Grip::Carrying(hand);
        scene.sound(Sound::PickUp);
    }

    fn toggle_selected(&mut self, group: GroupId) {
        if self.selection.contains(&group) {
            self.selection.remove(&group);
        } else {
            self.selection.insert(group);
        }
    }
}
