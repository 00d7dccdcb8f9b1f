//! Playing the table by keyboard: the arrows hop between pieces, or move the ones in the hand.

use egui::Key;
use piecefall_rules::jigsaw::pieces::{Area, PieceMove, Point, TrayId};

use super::hand::LiftedBy;
use crate::ui::jigsaw::table::controls::{Controls, GestureContext, PointerState};
use crate::ui::jigsaw::table::layout::DrawnPiece;
use crate::ui::jigsaw::table::{TableOrTray, to_point, to_pos, to_rect};
use crate::ui::toolkit::{Scene, keys};
use crate::words::{sentences, tr};

/// How far an arrow key moves the hand, in piece widths. It is fine enough that some step always lands within snapping
/// distance.
const STEP: f32 = 0.25;
/// With Shift, a step is about this many points on screen.
const STRIDE_POINTS: f32 = 90.0;

impl Controls {
    pub fn arrow(&mut self, direction: Point, is_striding: bool, at: &mut GestureContext, scene: &mut Scene) {
        let PointerState::Carrying(hand) = &mut self.pointer_state else {
            self.hop(direction, at, scene);
            return;
        };
        let stride = (STRIDE_POINTS / at.camera.scale() / STEP).ceil().max(4.0);
        let steps = if is_striding { stride } else { 1.0 };
        let wished = hand.at + direction * (STEP * steps);
        hand.at = to_point(at.camera.limits().clamp(to_pos(wished)));
        hand.lifted_by = LiftedBy::Keys;
        keep_in_view(hand.at, at, scene);
    }

    pub fn confirm(&mut self, at: &mut GestureContext, scene: &mut Scene) -> Option<PieceMove> {
        self.is_steered_by_keys = true;
        if let Some(hand) = self.hand() {
            return Some(hand.drop(at));
        }
        match self.cursor_piece(at.layout) {
            Some(laid) => self.lift(laid.piece, laid.centre, LiftedBy::Keys, at, scene),
            None => self.hop(Point::ZERO, at, scene),
        }
        None
    }

    pub fn select_all(&mut self, at: &GestureContext) {
        if self.is_idle() {
            self.selection = at.layout.movable().map(|laid| laid.group).collect();
        }
    }

    pub fn key(&mut self, key: Key, at: &mut GestureContext) -> Option<PieceMove> {
        match key {
            Key::S if self.is_idle() => self.toggle_selected(at.table.group_of(self.pointed_piece(at)?)),
            _ => {
                let digit = keys::DIGITS.iter().position(|&digit| digit == key)?;
                return self.stow(TrayId(digit as u8), at);
            }
        }
        None
    }

    /// The move that puts the held, selected or pointed-at pieces in tray `id`, and makes that tray if need be. With no
    /// such pieces, the tray opens instead. A tray keeps the number that it was made with, whichever others come and
    /// go.
    fn stow(&self, id: TrayId, at: &mut GestureContext) -> Option<PieceMove> {
        let mut groups = self.offered();
        if groups.is_empty() {
            groups.extend(self.pointed_piece(at).map(|piece| at.table.group_of(piece)));
        }
        if groups.is_empty() && at.table.has_tray(id) {
            at.trays.open(id);
            return None;
        }
        let turn = self.turn_in_hand();
        if at.table.unused_trays().any(|unused| unused == id) {
            return Some(at.trays.add(id, groups, turn));
        }
        at.table.has_tray(id).then_some(PieceMove::Stow {
            groups,
            turn,
            tray: id,
            before: None,
        })
    }

    /// Gives the keyboard the held pieces, or else moves the cursor to a piece. Call it when the keyboard has just come
    /// to this table or tray.
    pub fn visit(&mut self, at: &mut GestureContext, scene: &mut Scene) {
        match &mut self.pointer_state {
            PointerState::Carrying(hand) => hand.lifted_by = LiftedBy::Keys,
            _ => self.hop(Point::ZERO, at, scene),
        }
    }

    /// If the cursor's piece has left, moves the cursor on to the piece that lay nearest.
    pub fn keep_cursor(&mut self, at: &mut GestureContext, scene: &mut Scene) {
        if self.is_steered_by_keys && self.cursor_piece(at.layout).is_none() {
            self.hop(Point::ZERO, at, scene);
        }
    }

    /// Moves the cursor to the nearest piece in a direction. With no cursor, any direction will do.
    fn hop(&mut self, direction: Point, at: &mut GestureContext, scene: &mut Scene) {
        self.is_steered_by_keys = true;
        let current = self.cursor_piece(at.layout);
        let middle = to_point(at.camera.visible().center());
        let from = match at.location {
            TableOrTray::Table => self.cursor.map(|piece| at.table.centre(piece)),
            TableOrTray::Tray(_) => current.map(|laid| laid.centre),
        };
        let from = from.unwrap_or(middle);
        let cost = |laid: &DrawnPiece| {
            let offset = laid.centre - from;
            let ahead = offset.dot(direction);
            let aside = (offset - direction * ahead).length();
            match current {
                Some(current) => (laid.group != current.group && ahead > 0.4 * aside).then_some(ahead + 2.5 * aside),
                None => Some(offset.length()),
            }
        };
        let reachable = at.layout.movable().filter_map(|laid| Some((cost(laid)?, *laid)));
        if let Some((_, laid)) = reachable.min_by(|one, other| one.0.total_cmp(&other.0)) {
            self.cursor = Some(laid.piece);
            keep_in_view(laid.centre, at, scene);
            scene.announce(describe(&laid, at));
        }
    }
}

/// Words for a screen reader that say what a piece looks like and where it lies, but not where it belongs.
fn describe(laid: &DrawnPiece, at: &GestureContext) -> String {
    let table = at.table;
    let count = table.members(laid.group).len();
    let frame = table.cut().frame();
    let what = if count > 1 {
        tr!("spoken-group", count = count)
    } else if table.cut().figure(laid.piece).is_some() {
        tr!("spoken-figure")
    } else if table.cut().is_on_border(laid.piece) {
        tr!("spoken-edge-piece")
    } else {
        tr!("spoken-inner-piece")
    };
    if at.location != TableOrTray::Table {
        let earlier = at.layout.places().iter().take_while(|(group, _)| *group != laid.group);
        return sentences([what, tr!("tray-piece", number = earlier.count() + 1)]);
    }
    let Point { x, y } = laid.centre - frame.min;
    sentences([
        what,
        tr!(
            if table.has_frame() {
                "spoken-place"
            } else {
                "spoken-place-frameless"
            },
            across = x.floor() as i32 + 1,
            down = y.floor() as i32 + 1
        ),
    ])
}

fn keep_in_view(point: Point, at: &mut GestureContext, scene: &Scene) {
    at.reveal(to_rect(Area::around(point, Point::new(0.8, 0.8))), scene);
}
