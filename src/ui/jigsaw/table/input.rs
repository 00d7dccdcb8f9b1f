//! Turning pointer gestures at the table into moves.

use egui::{Pos2, Rect, Ui};

use super::hand::{Hand, Hold};
use super::{Grip, TableView, to_pos};
use crate::platform::sound::Sound;
use crate::rules::jigsaw::pieces::{GroupId, Move, PieceId, Point, Table, Turn};
use crate::ui::Scene;
use crate::ui::surface::Gesture;

/// A finger that lands within this many points of a piece takes it.
const NEAR_MISS: f32 = 22.0;
const LONG_PRESS_SECS: f64 = 0.45;

impl TableView {
    /// The topmost loose piece whose outline holds `pos`.
    pub(super) fn piece_at(&self, pos: Pos2, table: &Table) -> Option<PieceId> {
        let (point, reach) = (self.table_point(pos), table.cut().half_extent().length());
        let mut near = self
            .laid
            .iter()
            .rev()
            .filter(|laid| !laid.is_fixed && (laid.centre - point).dot(laid.centre - point) < reach * reach);
        near.find(|laid| table.covers(laid.piece, point)).map(|laid| laid.piece)
    }

    fn piece_near(&self, pos: Pos2, table: &Table) -> Option<PieceId> {
        let point = self.table_point(pos);
        let gaps = self.laid.iter().filter(|laid| !laid.is_fixed).map(|laid| {
            let (offset, half) = ((point - laid.centre).turned(laid.turn.reversed()), table.cut().half_cell());
            (Point::new((offset.x.abs() - half.x).max(0.0), (offset.y.abs() - half.y).max(0.0)).length(), laid.piece)
        });
        let (gap, piece) = gaps.min_by(|one, other| one.0.total_cmp(&other.0))?;
        (gap * self.camera.scale() <= NEAR_MISS).then_some(piece)
    }

    /// The piece under the mouse, or else the one that the keyboard or a finger was last on.
    pub(super) fn pointed_piece(&self, table: &Table) -> Option<PieceId> {
        let pointer = self.surface.pointer.filter(|_| !self.is_steered_by_keys);
        pointer.and_then(|pos| self.piece_at(pos, table)).or(self.cursor_piece().map(|laid| laid.piece))
    }

    /// A selected piece brings the whole selection with it.
    pub(super) fn groups_with(&mut self, piece: PieceId, table: &Table) -> Vec<GroupId> {
        let group = table.group_of(piece);
        if !self.selection.contains(&group) {
            self.selection.clear();
            return vec![group];
        }
        table.stacking().into_iter().filter(|group| self.selection.contains(group)).collect()
    }

    pub(super) fn lift(&mut self, hand: Hand, scene: &mut Scene) {
        let mut is_lifted = vec![false; self.came_from.len()];
        hand.groups.iter().for_each(|group| is_lifted[group.index()] = true);
        self.laid.retain(|laid| !is_lifted[laid.group.index()]);
        self.grip = Grip::Carrying(hand);
        scene.sound(Sound::PickUp);
    }

    /// Turns what is in the hand, or else `piece` where it lies.
    pub(super) fn rotate(&mut self, piece: Option<PieceId>, table: &Table, scene: &mut Scene) -> Option<Move> {
        table.has_rotation().then_some(())?;
        if let Grip::Carrying(hand) = &mut self.grip {
            hand.turn = hand.turn + Turn::QUARTER;
            scene.sound(Sound::Swap);
            return None;
        }
        Some(Move::Drop {
            groups: self.groups_with(piece?, table),
            turn: Turn::QUARTER,
            pivot: table.centre(piece?),
            shift: Point::ZERO,
        })
    }

    pub fn interpret(&mut self, gesture: Gesture, table: &Table, scene: &mut Scene) -> Option<Move> {
        match gesture {
            _ if table.is_won() => {}
            Gesture::Press(pos) => self.press(pos, table, scene),
            Gesture::Drag { to, .. } => self.drag(to),
            Gesture::Release { to, has_moved, .. } => return self.release(to, has_moved, table, scene),
            Gesture::SecondaryClick(pos) => return self.rotate(self.piece_at(pos, table), table, scene),
            Gesture::Cancel if matches!(self.grip, Grip::Idle) => {}
            Gesture::Cancel => self.table_changed(table, scene),
            Gesture::Escape => {
                if matches!(self.grip, Grip::Idle) {
                    self.trays.open.take_if(|_| self.selection.is_empty());
                    self.selection.clear();
                    self.hint = None;
                }
                self.table_changed(table, scene);
            }
            Gesture::Arrow(..) | Gesture::Confirm | Gesture::Key(_) => return self.press_key(gesture, table, scene),
            Gesture::Activate(_) => {}
        }
        None
    }

    fn press(&mut self, pos: Pos2, table: &Table, scene: &mut Scene) {
        self.is_steered_by_keys = false;
        if self.hand().is_some() {
            return self.drag(pos);
        }
        let (is_touch, is_adding) =
            (self.surface.is_touch, self.surface.modifiers.shift || self.surface.modifiers.command);
        let piece = self.piece_at(pos, table).or_else(|| self.piece_near(pos, table).filter(|_| is_touch));
        self.cursor = piece.or(self.cursor);
        match piece {
            Some(piece) if is_adding => self.toggle_selected(table.group_of(piece)),
            Some(piece) => {
                let hand = Hand::lift(table, self.groups_with(piece, table), self.table_point(pos), Hold::Drag);
                self.lift(hand, scene);
            }
            None if is_touch => self.grip = Grip::Resting { at: pos, since: scene.now },
            None => {
                if !is_adding {
                    self.selection.clear();
                }
                self.grip = Grip::Selecting { from: self.table_point(pos), to: pos };
            }
        }
    }

    pub(super) fn toggle_selected(&mut self, group: GroupId) {
        if !self.selection.remove(&group) {
            self.selection.insert(group);
        }
    }

    fn drag(&mut self, pos: Pos2) {
        let point = self.table_point(pos);
        match &mut self.grip {
            Grip::Carrying(hand) => (hand.at, hand.pointer) = (point, Some(pos)),
            Grip::Resting { at: last, .. } | Grip::Panning(last) => {
                self.camera.pan(pos - *last);
                self.grip = Grip::Panning(pos);
            }
            Grip::Selecting { to, .. } => *to = pos,
            Grip::Idle => {}
        }
    }

    fn release(&mut self, pos: Pos2, has_moved: bool, table: &Table, scene: &mut Scene) -> Option<Move> {
        match &mut self.grip {
            Grip::Carrying(hand) if hand.hold == Hold::Drag && !has_moved => {
                // A finger has no second button, so its tap turns the piece.
                if self.surface.is_touch && table.has_rotation() {
                    self.table_changed(table, scene);
                    return self.rotate(self.cursor, table, scene);
                }
                hand.hold = Hold::Click;
                return None;
            }
            Grip::Carrying(hand) => {
                let dropped = hand.drop();
                return match self.trays.target_at(pos) {
                    Some(Some(tray)) => Some(Move::Stow { groups: hand.groups.clone(), tray }),
                    Some(None) => self.new_tray(table),
                    None if self.surface.rect().contains(pos) => Some(dropped),
                    // Let go outside the table, it lands at the edge, where it can still be seen.
                    None => {
                        self.drag(self.surface.rect().shrink(16.0).clamp(pos));
                        self.hand().map(Hand::drop)
                    }
                };
            }
            Grip::Selecting { from, .. } => {
                let band = Rect::from_two_pos(to_pos(*from), to_pos(self.table_point(pos)));
                let caught = self.laid.iter().filter(|laid| !laid.is_fixed && band.contains(to_pos(laid.centre)));
                self.selection.extend(caught.map(|laid| laid.group));
            }
            Grip::Resting { .. } => self.selection.clear(),
            Grip::Panning(_) | Grip::Idle => {}
        }
        self.grip = Grip::Idle;
        None
    }

    /// The part of a gesture that passes with time: a long press, and scrolling at the edge.
    pub(super) fn follow_pointer(&mut self, ui: &Ui, scene: &mut Scene) {
        let latest = ui.input(|input| input.pointer.latest_pos().filter(|_| input.pointer.delta() != egui::Vec2::ZERO));
        self.is_steered_by_keys &= latest.is_none();
        let carried = match self.grip {
            Grip::Resting { at, since } if scene.now - since >= LONG_PRESS_SECS => {
                self.grip = Grip::Selecting { from: self.table_point(at), to: at };
                return scene.sound(Sound::PickUp);
            }
            Grip::Resting { .. } => return ui.ctx().request_repaint_after_secs(0.05),
            Grip::Carrying(Hand { hold: Hold::Click, pointer, .. }) if !self.surface.is_touch => latest.or(pointer),
            Grip::Carrying(Hand { hold: Hold::Drag, pointer, .. }) => pointer,
            Grip::Selecting { to, .. } => Some(to),
            _ => None,
        };
        if let Some(pos) = carried {
            if self.surface.is_exposed(ui, pos) {
                self.camera.follow_to_edge(ui, self.surface.rect(), pos);
            }
            self.drag(pos);
        }
    }
}
