//! Playing the table by keyboard: the arrows hop between pieces, or move the ones in the hand.

use egui::Key;

use super::{AtTable, Controls, Grip, Hold};
use crate::rules::jigsaw::pieces::{Area, Move, Point, Table, TrayId};
use crate::ui::jigsaw::table::layout::Laid;
use crate::ui::jigsaw::table::{to_point, to_rect};
use crate::ui::{Scene, keys};
use crate::words::{sentences, tr};

/// Fine enough that some step always lands within snapping distance.
const STEP: f32 = 0.25;
/// With Shift, a step is about this many points on screen.
const STRIDE_POINTS: f32 = 90.0;

impl Controls {
    pub fn arrow(&mut self, direction: Point, at: &mut AtTable, scene: &mut Scene) {
        let Grip::Carrying(hand) = &mut self.grip else { return self.hop(direction, at, scene) };
        let stride = (STRIDE_POINTS / at.viewport.camera.scale() / STEP).ceil().max(4.0);
        let steps = if at.viewport.surface.modifiers.shift { stride } else { 1.0 };
        let wished = hand.at + direction * (STEP * steps);
        hand.at = wished + Area::around(wished, Point::ZERO).shift_into(at.table.bounds());
        hand.hold = Hold::Keys;
        keep_in_view(hand.at, at, scene);
    }

    pub fn confirm(&mut self, at: &mut AtTable, scene: &mut Scene) -> Option<Move> {
        self.is_steered_by_keys = true;
        if let Some(hand) = self.hand() {
            return Some(hand.drop());
        }
        match self.cursor_piece(at.layout) {
            Some(laid) => self.lift(laid.piece, laid.centre, Hold::Keys, at.table, scene),
            None => self.hop(Point::ZERO, at, scene),
        }
        None
    }

    pub fn key(&mut self, key: Key, at: &mut AtTable) -> Option<Move> {
        match key {
            Key::S if self.is_idle() => self.toggle_selected(at.table.group_of(self.pointed_piece(at)?)),
            Key::A if self.is_idle() && at.viewport.surface.modifiers.command => {
                self.selection = at.layout.movable().map(|laid| laid.group).collect();
            }
            _ => {
                let digit = keys::DIGITS.iter().position(|&digit| digit == key)?;
                return self.stow(TrayId(digit as u8), at);
            }
        }
        None
    }

    /// A tray keeps the number that it was made with, whichever others come and go.
    fn stow(&self, id: TrayId, at: &mut AtTable) -> Option<Move> {
        let mut groups = self.offered();
        if groups.is_empty() {
            groups.push(at.table.group_of(self.pointed_piece(at)?));
        }
        if at.table.unused_trays().any(|unused| unused == id) {
            return Some(at.trays.add_numbered(id, groups));
        }
        at.table.trays().iter().any(|tray| tray.id == id).then_some(Move::Stow { groups, tray: id })
    }

    /// Moves the cursor to the nearest piece in a direction. With no cursor, any direction will do.
    fn hop(&mut self, direction: Point, at: &mut AtTable, scene: &mut Scene) {
        self.is_steered_by_keys = true;
        let current = self.cursor_piece(at.layout);
        let middle = to_point(at.viewport.camera.visible().center());
        let from = self.cursor.map_or(middle, |piece| at.table.centre(piece));
        let cost = |laid: &Laid| {
            let offset = laid.centre - from;
            let ahead = offset.dot(direction);
            let aside = (offset - direction * ahead).length();
            match current {
                Some(current) => (laid.group != current.group && ahead > 0.1).then_some(ahead + 2.5 * aside),
                None => Some(offset.length()),
            }
        };
        let reachable = at.layout.movable().filter_map(|laid| Some((cost(laid)?, *laid)));
        if let Some((_, laid)) = reachable.min_by(|one, other| one.0.total_cmp(&other.0)) {
            self.cursor = Some(laid.piece);
            keep_in_view(laid.centre, at, scene);
            scene.announce(describe(&laid, at.table));
        }
    }
}

/// What can be seen of a piece and where it lies, but nothing of where it belongs.
fn describe(laid: &Laid, table: &Table) -> String {
    let (count, frame) = (table.members(laid.group).len(), table.cut().frame());
    let what = if count > 1 {
        tr!("spoken-group", count = count)
    } else if table.cut().figure(laid.piece).is_some() {
        tr!("spoken-figure")
    } else if table.cut().is_on_border(laid.piece) {
        tr!("spoken-edge-piece")
    } else {
        tr!("spoken-inner-piece")
    };
    let Point { x, y } = laid.centre - frame.min;
    sentences([what, tr!("spoken-place", across = x.floor() as i32 + 1, down = y.floor() as i32 + 1)])
}

fn keep_in_view(point: Point, at: &mut AtTable, scene: &Scene) {
    at.viewport.camera.reveal(to_rect(Area::around(point, Point::new(0.8, 0.8))), scene);
}
