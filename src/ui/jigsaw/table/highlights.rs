//! The highlights on the pieces: the selection, the glow after a snap, the hovered piece, a hint and the cursor.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use piecefall_rules::jigsaw::pieces::{PieceId, Point};

use super::layout::DrawnPiece;
use super::{TableSnapshot, to_point, to_pos};
use crate::ui::toolkit::theme;

/// More pieces than this get cheaper highlights and shadows.
pub(super) const MANY: usize = 150;

/// Paints one frame's highlights on the table or on the open tray.
pub(super) struct HighlightPainter<'a> {
    pub painter: &'a Painter,
    pub snapshot: &'a TableSnapshot<'a>,
    /// The pieces in view.
    pub shown: &'a [DrawnPiece],
}

impl HighlightPainter<'_> {
    fn scale(&self) -> f32 {
        self.snapshot.camera.scale()
    }

    fn line_width(&self) -> f32 {
        (self.scale() / 25.0).clamp(1.2, 3.0)
    }

    fn on_screen(&self, point: Point) -> Pos2 {
        self.snapshot.camera.screen_from_world() * to_pos(point)
    }

    fn find(&self, piece: PieceId) -> Option<&DrawnPiece> {
        self.shown.iter().find(|laid| laid.piece == piece)
    }

    fn outline(&self, laid: &DrawnPiece, stroke: Stroke) {
        let cut = self.snapshot.table.cut();
        let in_place = |point: Point| self.on_screen(laid.centre + (point - cut.centre(laid.piece)).turned(laid.turn));
        let points = cut.outline(laid.piece, (self.scale().sqrt() * 0.4).ceil() as u32);
        self.painter
            .add(Shape::closed_line(points.into_iter().map(in_place).collect(), stroke));
    }

    fn ring(&self, laid: &DrawnPiece, colour: Color32) {
        let radius = (self.snapshot.table.cut().half_extent().length() * 0.85 * self.scale()).max(13.0);
        for stroke in [Stroke::new(5.0, theme::WELL), Stroke::new(2.5, colour)] {
            self.painter.circle_stroke(self.on_screen(laid.centre), radius, stroke);
        }
    }

    pub fn selected(&self) -> Vec<&DrawnPiece> {
        let selection = self.snapshot.controls.selection();
        self.shown
            .iter()
            .filter(|laid| selection.contains(&laid.group))
            .collect()
    }

    /// Outlines the selected pieces. A dark edge keeps each outline clear on a light table.
    pub fn paint_outlines(&self, selected: &[&DrawnPiece]) {
        let width = self.line_width();
        for stroke in [
            Stroke::new(2.0 * width + 1.5, theme::WELL),
            Stroke::new(1.3 * width, theme::ACCENT),
        ] {
            for laid in selected {
                self.outline(laid, stroke);
            }
        }
    }

    /// Paints a mat for each selected piece, when there are too many to outline. The mats lie under the pieces, so the
    /// pieces' colours stay true.
    pub fn paint_mats(&self, selected: &[&DrawnPiece]) {
        let mut mats = Mesh::default();
        let cell = self.snapshot.table.cut().half_cell() * (2.0 * self.scale());
        for (margin, colour) in [
            (0.2 * self.scale() + 1.0, theme::WELL),
            (0.2 * self.scale(), theme::ACCENT_HOVERED),
        ] {
            for laid in selected {
                let size = cell.turned(laid.turn);
                let body = Rect::from_center_size(self.on_screen(laid.centre), vec2(size.x, size.y).abs());
                mats.add_colored_rect(body.expand(margin), colour);
            }
        }
        self.painter.add(mats);
    }

    pub fn paint_glow(&self, pieces: &[PieceId], strength: f32) {
        if strength > 0.0 && pieces.len() <= MANY {
            for laid in pieces.iter().filter_map(|&piece| self.find(piece)) {
                self.outline(
                    laid,
                    Stroke::new(self.line_width(), Color32::WHITE.gamma_multiply(strength)),
                );
            }
        }
    }

    pub fn paint_pointers(&self) {
        let TableSnapshot {
            table,
            location,
            rect,
            layout,
            controls,
            surface,
            camera,
            hint,
        } = self.snapshot;
        if controls.is_idle()
            && let Some(pos) = surface.hover.filter(|&pos| rect.contains(pos))
            && let Some(piece) = layout.piece_at(to_point(camera.world_from_screen() * pos), table)
            && let Some(laid) = self.find(piece)
        {
            self.outline(
                laid,
                Stroke::new(0.7 * self.line_width(), Color32::from_white_alpha(190)),
            );
        }
        for laid in hint.iter().flatten().filter_map(|&piece| self.find(piece)) {
            self.ring(laid, theme::HINT);
        }
        if controls.location() != *location {
            return;
        }
        if surface.shows_cursor {
            match controls.cursor().and_then(|piece| self.find(piece)) {
                Some(laid) if !laid.is_fixed => self.ring(laid, theme::CURSOR),
                _ if controls.is_carrying() || table.is_won() => {}
                _ => {
                    let stroke = Stroke::new(2.0, theme::CURSOR);
                    self.painter
                        .rect_stroke(rect.shrink(2.0), 6.0, stroke, StrokeKind::Inside);
                }
            }
        }
        if let Some((from, to)) = controls.band() {
            let band = Rect::from_two_pos(self.on_screen(from), to).expand(if surface.is_touch { 24.0 } else { 0.0 });
            let fill = theme::ACCENT.gamma_multiply(0.15);
            let rim = Stroke::new(1.5, theme::ACCENT);
            self.painter.rect(band, 3.0, fill, rim, StrokeKind::Middle);
        }
    }
}
