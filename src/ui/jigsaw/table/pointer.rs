//! Playing the table by mouse and by finger.

use egui::{Pos2, Rect, Ui, Vec2};
use piecefall_rules::jigsaw::pieces::{PieceMove, QuarterTurns};

use super::hand::LiftedBy;
use crate::desktop::sound::Sound;
use crate::ui::jigsaw::table::controls::{Controls, GestureContext, PointerState};
use crate::ui::jigsaw::table::trays::DropTarget;
use crate::ui::jigsaw::table::{TableOrTray, to_pos};
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::surface::InputSurface;

/// A finger that lands within this many points of a piece takes it.
const NEAR_MISS: f32 = 22.0;
const LONG_PRESS_SECS: f64 = 0.45;

impl Controls {
    pub fn press(&mut self, pos: Pos2, at: &mut GestureContext, scene: &mut Scene) {
        self.is_steered_by_keys = false;
        if self.is_carrying() {
            self.drag(pos, at);
            return;
        }
        let surface = at.surface;
        let is_touch = surface.is_touch;
        let is_adding = surface.modifiers.shift || surface.modifiers.command;
        let mut piece = at.piece_at(pos);
        // A tray is so full that a finger could never scroll it, if a near miss counted.
        if piece.is_none() && is_touch && at.location == TableOrTray::Table {
            piece = at
                .layout
                .piece_near(at.point(pos), NEAR_MISS / at.camera.scale(), at.table);
        }
        self.cursor = piece.or(self.cursor);
        match piece {
            Some(piece) if is_adding => self.toggle_selected(at.table.group_of(piece)),
            Some(piece) => self.lift(piece, at.point(pos), LiftedBy::Drag, at, scene),
            None if is_touch => {
                self.pointer_state = PointerState::Resting {
                    at: pos,
                    since: scene.now,
                }
            }
            None => {
                if !is_adding {
                    self.selection.clear();
                }
                self.pointer_state = PointerState::Selecting {
                    from: at.point(pos),
                    to: pos,
                };
            }
        }
    }

    pub fn drag(&mut self, pos: Pos2, at: &mut GestureContext) {
        match &mut self.pointer_state {
            PointerState::Carrying(hand) => {
                hand.at = at.point(pos);
                hand.pointer = Some(pos);
            }
            PointerState::Resting { at: last, .. } | PointerState::Panning(last) => {
                at.camera.pan(pos - *last);
                self.pointer_state = PointerState::Panning(pos);
            }
            PointerState::Selecting { to, .. } => *to = pos,
            PointerState::Idle => {}
        }
    }

    pub fn release(
        &mut self,
        pos: Pos2,
        has_moved: bool,
        at: &mut GestureContext,
        scene: &mut Scene,
    ) -> Option<PieceMove> {
        match &mut self.pointer_state {
            PointerState::Carrying(hand)
                if hand.lifted_by == LiftedBy::Drag && (!has_moved || hand.has_only_slipped(at)) =>
            {
                // A finger has no second button, so its tap turns the piece.
                if at.surface.is_touch && at.table.has_rotation() {
                    self.pointer_state = PointerState::Idle;
                    return self.rotate_piece(self.cursor, QuarterTurns::QUARTER, at, scene);
                }
                hand.lifted_by = LiftedBy::Click;
                return None;
            }
            PointerState::Carrying(_) => return self.drop_at(pos, at),
            PointerState::Selecting { from, .. } => {
                let band = Rect::from_two_pos(to_pos(*from), to_pos(at.point(pos)));
                let caught = at.layout.movable().filter(|laid| band.contains(to_pos(laid.centre)));
                self.selection.extend(caught.map(|laid| laid.group));
            }
            PointerState::Resting { .. } => self.selection.clear(),
            PointerState::Panning(_) | PointerState::Idle => {}
        }
        self.pointer_state = PointerState::Idle;
        None
    }

    fn drop_at(&mut self, pos: Pos2, at: &mut GestureContext) -> Option<PieceMove> {
        match at.trays.target_at(pos) {
            Some(DropTarget::Tray(tray)) => Some(self.stow_offered(tray)),
            Some(DropTarget::NewTray) => self.stow_in_new_tray(at.trays, at.table),
            None => {
                let PointerState::Carrying(hand) = &mut self.pointer_state else {
                    return None;
                };
                // Let go outside the table, it lands at the edge, where it can still be seen.
                if !at.rect.contains(pos) {
                    hand.at = at.point(at.rect.shrink(16.0).clamp(pos));
                }
                Some(hand.drop(at))
            }
        }
    }

    /// The point on screen to which the pointer carries the held pieces, or `None` if it carries none.
    pub fn carried_to(&self, ui: &Ui, surface: &InputSurface) -> Option<Pos2> {
        let hand = self.hand()?;
        match hand.lifted_by {
            LiftedBy::Click if !surface.is_touch => moved_to(ui).or(hand.pointer),
            LiftedBy::Drag => hand.pointer,
            LiftedBy::Click | LiftedBy::Keys => None,
        }
    }

    pub fn secondary_click(&mut self, pos: Pos2, at: &GestureContext, scene: &mut Scene) -> Option<PieceMove> {
        let piece = at.piece_at(pos);
        if piece.is_none() && !self.is_carrying() {
            return None;
        }
        self.rotate_piece(piece, QuarterTurns::QUARTER, at, scene)
    }

    /// Handles the parts of a gesture that depend on time passing: a long press, and scrolling at the edge.
    pub fn follow_pointer(&mut self, ui: &Ui, may_scroll: bool, at: &mut GestureContext, scene: &mut Scene) {
        if moved_to(ui).is_some() {
            self.is_steered_by_keys = false;
        }
        let carried = match self.pointer_state {
            PointerState::Resting { at: pos, since } if scene.now - since >= LONG_PRESS_SECS => {
                self.pointer_state = PointerState::Selecting {
                    from: at.point(pos),
                    to: pos,
                };
                scene.sound(Sound::PickUp);
                return;
            }
            PointerState::Resting { .. } => {
                ui.ctx().request_repaint_after_secs(0.05);
                return;
            }
            PointerState::Carrying(_) => self.carried_to(ui, at.surface),
            PointerState::Selecting { to, .. } => Some(to),
            PointerState::Panning(_) | PointerState::Idle => None,
        };
        if let Some(pos) = carried {
            if may_scroll && at.surface.is_exposed(ui, pos) {
                at.camera.follow_to_edge(ui, at.rect, pos);
            }
            self.drag(pos, at);
        }
    }
}

fn moved_to(ui: &Ui) -> Option<Pos2> {
    ui.input(|input| {
        if input.pointer.delta() == Vec2::ZERO {
            None
        } else {
            input.pointer.latest_pos()
        }
    })
}
