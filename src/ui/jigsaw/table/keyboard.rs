//! Playing the table by keyboard: the arrows hop between pieces, or move the ones in the hand.

use egui::Key;

use super::hand::{Hand, Hold};
use super::{Grip, Laid, TableView, to_point, to_rect};
use crate::rules::jigsaw::pieces::{Area, GroupId, Move, Point, Table};
use crate::ui::Scene;
use crate::ui::surface::Gesture;

/// Fine enough that some step always lands within snapping distance.
const STEP: f32 = 0.25;
/// With Shift, a step is about this many points on screen.
const STRIDE_POINTS: f32 = 90.0;
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

impl TableView {
    pub(super) fn cursor_piece(&self) -> Option<Laid> {
        let cursor = self.cursor?;
        self.laid.iter().find(|laid| laid.piece == cursor && !laid.is_fixed).copied()
    }

    /// What a tray would take now: the hand, or else the selection.
    pub(super) fn offered(&self) -> Vec<GroupId> {
        self.hand().map_or_else(|| self.selection.iter().copied().collect(), |hand| hand.groups.clone())
    }

    pub(super) fn press_key(&mut self, gesture: Gesture, table: &Table, scene: &mut Scene) -> Option<Move> {
        self.is_steered_by_keys |= gesture == Gesture::Confirm;
        match (gesture, &mut self.grip) {
            (Gesture::Arrow(dx, dy), Grip::Carrying(hand)) => {
                let steps = if self.surface.modifiers.shift {
                    (STRIDE_POINTS / self.camera.scale() / STEP).ceil().max(4.0)
                } else {
                    1.0
                };
                let at = hand.at + Point::new(dx as f32, dy as f32) * (STEP * steps);
                (hand.hold, hand.at) = (Hold::Keys, at + Area::around(at, Point::ZERO).shift_into(table.bounds()));
                let at = hand.at;
                self.keep_in_view(at, scene);
            }
            (Gesture::Arrow(dx, dy), _) => self.hop(Point::new(dx as f32, dy as f32), table, scene),
            (Gesture::Confirm, Grip::Carrying(hand)) => return Some(hand.drop()),
            (Gesture::Confirm, _) => match self.cursor_piece() {
                Some(laid) => {
                    let hand = Hand::lift(table, self.groups_with(laid.piece, table), laid.centre, Hold::Keys);
                    self.lift(hand, scene);
                }
                None => self.hop(Point::ZERO, table, scene),
            },
            (Gesture::Key(Key::S), Grip::Idle) => self.toggle_selected(table.group_of(self.pointed_piece(table)?)),
            (Gesture::Key(Key::A), Grip::Idle) if self.surface.modifiers.command => {
                self.selection = self.laid.iter().filter(|laid| !laid.is_fixed).map(|laid| laid.group).collect();
            }
            (Gesture::Key(key), _) => {
                let tray = table.trays().get(DIGITS.iter().position(|&digit| digit == key)?)?.id;
                let groups = Some(self.offered()).filter(|groups| !groups.is_empty());
                return Some(Move::Stow {
                    groups: groups.or_else(|| Some(vec![table.group_of(self.pointed_piece(table)?)]))?,
                    tray,
                });
            }
            _ => {}
        }
        None
    }

    /// Moves the cursor to the nearest piece in a direction. With no cursor, any direction will do.
    fn hop(&mut self, direction: Point, table: &Table, scene: &Scene) {
        self.is_steered_by_keys = true;
        let current = self.cursor_piece();
        let from = self.cursor.map_or_else(|| to_point(self.camera.visible().center()), |piece| table.centre(piece));
        let cost = |laid: &Laid| {
            let (offset, ahead) = (laid.centre - from, (laid.centre - from).dot(direction));
            let aside = (offset - direction * ahead).length();
            match current {
                Some(current) => (laid.group != current.group && ahead > 0.1).then_some(ahead + 2.5 * aside),
                None => Some(offset.length()),
            }
        };
        let reachable = self.laid.iter().filter(|laid| !laid.is_fixed).filter_map(|laid| Some((cost(laid)?, *laid)));
        if let Some((_, laid)) = reachable.min_by(|one, other| one.0.total_cmp(&other.0)) {
            self.cursor = Some(laid.piece);
            self.keep_in_view(laid.centre, scene);
        }
    }

    fn keep_in_view(&mut self, point: Point, scene: &Scene) {
        self.camera.reveal(to_rect(Area::around(point, Point::new(0.8, 0.8))), scene);
    }
}
