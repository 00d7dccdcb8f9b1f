//! The guests of a shared table, as the window shows them: their hands, the pieces in those, and their moves.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};
use piecefall_rules::jigsaw::pieces::{GroupId, Table};
use piecefall_sharing::{Guest, GuestMove, Hand};

use super::layout::{DrawnPiece, laid_pieces};
use super::{TableOrTray, TableView, everything, to_point, to_pos};
use crate::desktop::sound::Sound;
use crate::ui::jigsaw::sharing;
use crate::ui::toolkit::{Scene, theme, widgets};

const MAX_NAME_WIDTH: f32 = 140.0;

/// The guests' hands, as they were last reported.
#[derive(Default)]
pub(super) struct GuestHands {
    hands: Vec<(Guest, Hand)>,
    /// Whether each group is in one of them, by the group's index. It is empty while none is.
    is_taken: Vec<bool>,
}

impl GuestHands {
    pub fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.hands
            .iter()
            .flat_map(|(_, hand)| &hand.held)
            .map(|&(group, _)| group)
    }
}

impl TableView {
    pub fn set_guest_hands(&mut self, hands: Vec<(Guest, Hand)>, table: &Table) {
        self.guests.hands = hands;
        let mut is_taken = Vec::new();
        for group in self.guests.groups() {
            is_taken.resize(table.cut().count(), false);
            is_taken[group.index()] = true;
            self.controls.selection.remove(&group);
        }
        if is_taken != self.guests.is_taken {
            self.guests.is_taken = is_taken;
            self.mark_taken();
        }
    }

    pub(super) fn mark_taken(&mut self) {
        self.layout.mark_taken(&self.guests.is_taken);
        if let Some(tray) = &mut self.open_tray {
            tray.layout.mark_taken(&self.guests.is_taken);
        }
    }

    /// The host's hand, as the guests are to see it. Over a tray it is nowhere, and its groups stay where they lie.
    pub fn own_hand(&self, table: &Table) -> Hand {
        let pointer = self.viewport.surface.pointer.filter(|&pos| self.rect.contains(pos));
        let at = pointer.map(|pos| to_point(self.viewport.camera.world_from_screen() * pos));
        match self.controls.hand() {
            None => Hand { at, held: Vec::new() },
            Some(hand) if self.controls.location() == TableOrTray::Table => Hand {
                at: Some(hand.at),
                held: hand.places().collect(),
            },
            Some(hand) => Hand {
                at: None,
                held: hand.groups.iter().map(|&group| (group, table.place(group))).collect(),
            },
        }
    }

    /// Puts back what the host holds.
    pub fn let_go(&mut self, table: &Table, scene: &Scene) {
        if self.controls.is_carrying() {
            self.put_back(table, scene);
        }
    }

    /// Shows the moves that guests have made. The host's own gesture goes on. Only while the table `is_on_show` do they
    /// make a sound.
    pub fn show_guest_moves(&mut self, moves: &[GuestMove], is_on_show: bool, table: &Table, scene: &mut Scene) {
        let snapped: Vec<_> = moves
            .iter()
            .filter(|made| made.has_snapped)
            .flat_map(|made| &made.pieces)
            .copied()
            .collect();
        if !snapped.is_empty() && !self.is_border_closed && table.is_border_closed() {
            self.is_border_closed = true;
            self.edges_only = false;
            self.canvas.glow_border(scene);
        }
        let gesture = std::mem::take(&mut self.controls.pointer_state);
        self.table_changed(table, scene);
        self.controls.pointer_state = gesture;
        for made in moves {
            let centre = |piece| made.place.table_from_picture(table.cut().centre(piece));
            self.layout
                .let_go(made.pieces.iter().map(|&piece| (piece, centre(piece))));
        }
        if is_on_show && !snapped.is_empty() {
            scene.sound(Sound::Snap);
            self.canvas.glow(snapped, scene);
        }
        if table.is_won() {
            self.canvas.celebrate(scene);
            self.viewport.camera.glide_to(everything(table, &self.layout), scene);
        }
    }

    pub(super) fn paint_guests(&self, ui: &Ui, table: &Table) {
        if self.guests.hands.is_empty() || table.is_won() {
            return;
        }
        let painter = ui.painter_at(self.rect);
        let camera = &self.viewport.camera;
        let held = self.guests.hands.iter().flat_map(|(_, hand)| &hand.held);
        let carried: Vec<DrawnPiece> = held.flat_map(|&placed| laid_pieces(table, placed)).collect();
        self.canvas.paint_carried(&painter, &carried, camera);
        for (guest, hand) in &self.guests.hands {
            if let Some(at) = hand.at {
                paint_pointer(&painter, camera.screen_from_world() * to_pos(at), guest);
            }
        }
    }
}

/// Paints a guest's pointer with their name beside it.
fn paint_pointer(painter: &Painter, tip: Pos2, guest: &Guest) {
    let colour = sharing::colour_of(guest);
    let name = widgets::fitted(painter, &guest.name, theme::bold(theme::SMALL), MAX_NAME_WIDTH);
    let tag = Rect::from_min_size(tip + vec2(11.0, 13.0), name.size() + vec2(10.0, 3.0));
    let arrow = vec![tip, tip + vec2(17.0, 8.0), tip + vec2(8.0, 17.0)];
    painter.add(Shape::convex_polygon(arrow, colour, Stroke::new(1.2, Color32::BLACK)));
    painter.rect_filled(tag, 0.0, colour);
    painter.galley(tag.min + vec2(5.0, 1.5), name, theme::WELL);
}
