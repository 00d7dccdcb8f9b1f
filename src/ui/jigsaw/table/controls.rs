//! What the player holds, has selected and points at, and the moves that their gestures make.

use std::collections::BTreeSet;

use egui::{Pos2, Rect};
use piecefall_rules::jigsaw::pieces::{Area, GroupId, PieceId, PieceMove, Point, QuarterTurns, Table, TrayId};

use super::layout::{DrawnPiece, PieceLayout};
use super::trays::Trays;
use super::{TableOrTray, to_point};
use crate::desktop::sound::Sound;
use crate::ui::jigsaw::table::hand::{LiftedBy, LiftedPieces};
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::camera::Camera;
use crate::ui::toolkit::surface::InputSurface;

/// The place where a gesture happens, which is the table or the open tray, with all that is needed to act on it.
pub(super) struct GestureContext<'a> {
    pub table: &'a Table,
    pub location: TableOrTray,
    /// Where the table or the tray is on screen.
    pub rect: Rect,
    pub layout: &'a PieceLayout,
    pub camera: &'a mut Camera,
    pub surface: &'a InputSurface,
    pub trays: &'a mut Trays,
}

impl GestureContext<'_> {
    pub(super) fn point(&self, pos: Pos2) -> Point {
        to_point(self.camera.world_from_screen() * pos)
    }

    pub fn reveal(&mut self, area: Rect, scene: &Scene) {
        match self.location {
            TableOrTray::Table => self.camera.reveal(&[area], scene),
            TableOrTray::Tray(_) => self.camera.scroll_to(area),
        }
    }

    pub(super) fn piece_at(&self, pos: Pos2) -> Option<PieceId> {
        self.layout.piece_at(self.point(pos), self.table)
    }
}

/// What the mouse or the finger is in the middle of doing.
#[derive(Debug, Default)]
pub(super) enum PointerState {
    #[default]
    Idle,
    Carrying(LiftedPieces),
    /// A finger rests on the empty table. It starts a pan if it moves, and a selection if it stays.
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

/// The state of the player's input on the Pieces table: what is held, what is selected, and where the cursor is.
#[derive(Debug, Default)]
pub(super) struct Controls {
    /// Whether the grip, the selection and the cursor are on the table or in a tray.
    location: TableOrTray,
    pub(super) pointer_state: PointerState,
    pub(super) selection: BTreeSet<GroupId>,
    /// The piece that the keyboard's cursor is on.
    pub(super) cursor: Option<PieceId>,
    /// An arrow key was used since the mouse last moved, so keys act on the cursor's piece.
    pub(super) is_steered_by_keys: bool,
}

impl Controls {
    pub fn location(&self) -> TableOrTray {
        self.location
    }

    /// Moves the controls to the table or tray of `at`. Pieces in the hand come along. With an empty hand, any gesture
    /// under way and the selection end.
    pub fn enter(&mut self, at: &GestureContext) {
        if self.location == at.location {
            return;
        }
        self.location = at.location;
        if let PointerState::Carrying(hand) = &mut self.pointer_state {
            hand.at = to_point(at.camera.visible().center());
        } else {
            self.pointer_state = PointerState::Idle;
            self.selection.clear();
        }
    }

    /// Whether a key acts on what the mouse points at, wherever that is.
    pub fn follows_mouse(&self) -> bool {
        self.is_idle() && self.selection.is_empty() && !self.is_steered_by_keys
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.pointer_state, PointerState::Idle)
    }

    pub(super) fn hand(&self) -> Option<&LiftedPieces> {
        if let PointerState::Carrying(hand) = &self.pointer_state {
            Some(hand)
        } else {
            None
        }
    }

    pub fn is_carrying(&self) -> bool {
        self.hand().is_some()
    }

    pub fn holds(&self, group: GroupId) -> bool {
        self.hand().is_some_and(|hand| hand.holds(group))
    }

    /// The pieces in the hand, where they are now.
    pub fn held(&self) -> Vec<DrawnPiece> {
        self.hand().into_iter().flat_map(LiftedPieces::pieces).collect()
    }

    /// The corners of the selection that is being drawn: one on the table, and one on screen.
    pub fn band(&self) -> Option<(Point, Pos2)> {
        if let PointerState::Selecting { from, to } = self.pointer_state {
            Some((from, to))
        } else {
            None
        }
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

    /// The groups that would go into a tray now: those in the hand, or else the selected ones.
    pub fn offered(&self) -> Vec<GroupId> {
        self.hand()
            .map_or_else(|| self.selection.iter().copied().collect(), |hand| hand.groups.clone())
    }

    pub fn stow_offered(&self, tray: TrayId) -> PieceMove {
        PieceMove::Stow {
            groups: self.offered(),
            turn: self.turn_in_hand(),
            tray,
            before: None,
        }
    }

    pub fn stow_in_new_tray(&self, trays: &mut Trays, table: &Table) -> Option<PieceMove> {
        Some(trays.add(table.unused_trays().next()?, self.offered(), self.turn_in_hand()))
    }

    pub(super) fn turn_in_hand(&self) -> QuarterTurns {
        self.hand().map_or(QuarterTurns::NONE, |hand| hand.turn)
    }

    /// Lets go of pieces that were carried between the table and a tray. They stay selected where they came from.
    pub fn return_to_source(&mut self) {
        let Some(hand) = self.hand() else { return };
        let source = hand.source;
        if source != self.location {
            self.location = source;
            self.pointer_state = PointerState::Idle;
        }
    }

    /// Lets go of everything, and unselects what is no longer there to be moved.
    pub fn table_changed(&mut self, layout: &PieceLayout) {
        self.pointer_state = PointerState::Idle;
        if !self.selection.is_empty() {
            self.selection = layout
                .movable()
                .map(|laid| laid.group)
                .filter(|group| self.selection.contains(group))
                .collect();
        }
    }

    /// Turns what is in the hand, or else the selection, or else the piece that is pointed at.
    pub fn rotate(&mut self, turn: QuarterTurns, at: &GestureContext, scene: &mut Scene) -> Option<PieceMove> {
        let is_meant =
            |&piece: &PieceId| self.selection.is_empty() || self.selection.contains(&at.table.group_of(piece));
        self.rotate_piece(self.pointed_piece(at).filter(is_meant), turn, at, scene)
    }

    pub(super) fn rotate_piece(
        &mut self,
        piece: Option<PieceId>,
        turn: QuarterTurns,
        at: &GestureContext,
        scene: &mut Scene,
    ) -> Option<PieceMove> {
        if !at.table.has_rotation() {
            return None;
        }
        if let PointerState::Carrying(hand) = &mut self.pointer_state {
            hand.turn = hand.turn + turn;
            scene.sound(Sound::Swap);
            return None;
        }
        let groups = match piece {
            Some(piece) => self.take_up(piece, at),
            None => self.offered(),
        };
        match at.location {
            TableOrTray::Table => {
                let all = groups
                    .iter()
                    .map(|&group| at.table.extent(group, at.table.place(group)))
                    .reduce(Area::union)?;
                let pivot = piece.map_or(all.centre(), |piece| at.table.centre(piece));
                Some(PieceMove::Drop {
                    groups,
                    turn,
                    pivot,
                    shift: Point::ZERO,
                })
            }
            TableOrTray::Tray(_) => Some(PieceMove::TurnInTray(groups, turn)),
        }
    }

    pub(super) fn cursor_piece(&self, layout: &PieceLayout) -> Option<DrawnPiece> {
        layout
            .find(self.cursor?)
            .filter(|laid| !laid.is_fixed && !laid.is_taken)
    }

    /// The piece under the mouse, or else the one that the keyboard or a finger was last on.
    pub(super) fn pointed_piece(&self, at: &GestureContext) -> Option<PieceId> {
        let pointer = if self.is_steered_by_keys {
            None
        } else {
            at.surface.pointer.filter(|&pos| at.rect.contains(pos))
        };
        pointer
            .and_then(|pos| at.piece_at(pos))
            .or(self.cursor_piece(at.layout).map(|laid| laid.piece))
    }

    /// The groups that move when `piece` is taken. A selected piece brings the whole selection with it. Any other piece
    /// ends the selection.
    pub(super) fn take_up(&mut self, piece: PieceId, at: &GestureContext) -> Vec<GroupId> {
        let group = at.table.group_of(piece);
        if !self.selection.contains(&group) {
            self.selection.clear();
            return vec![group];
        }
        at.layout
            .places()
            .iter()
            .map(|&(group, _)| group)
            .filter(|group| self.selection.contains(group))
            .collect()
    }

    pub(super) fn lift(
        &mut self,
        piece: PieceId,
        grasped: Point,
        hold: LiftedBy,
        at: &GestureContext,
        scene: &mut Scene,
    ) {
        let groups = self.take_up(piece, at);
        self.pointer_state = PointerState::Carrying(if at.location != TableOrTray::Table && groups.len() > 1 {
            LiftedPieces::scoop(at.table, at.location, &groups, grasped, hold)
        } else {
            let is_taken = |(group, _): &(GroupId, _)| *group == groups[0] || self.selection.contains(group);
            LiftedPieces::lift(
                at.table,
                at.location,
                at.layout.places().iter().copied().filter(is_taken).collect(),
                grasped,
                hold,
            )
        });
        scene.sound(Sound::PickUp);
    }

    pub(super) fn toggle_selected(&mut self, group: GroupId) {
        if self.selection.contains(&group) {
            self.selection.remove(&group);
        } else {
            self.selection.insert(group);
        }
    }
}
