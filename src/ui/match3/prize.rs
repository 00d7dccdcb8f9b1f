//! Paints a prize: a picture of which some jigsaw pieces are earned, and others are still on their way or missing.

use std::sync::LazyLock;

use egui::emath::{Rot2, easing};
use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId, Vec2, pos2, vec2};
use piecefall_model::prize::{MAP_GRID, PICTURE_GRID, Prize};
use piecefall_rules::dice::Dice;
use piecefall_rules::jigsaw::Grid;
use piecefall_rules::jigsaw::pieces::{Cut, Pattern};

use super::large_pictures;
use crate::ui::toolkit::{Scene, art, theme};

/// The width of every prize over its height.
pub const ASPECT: f32 = 1.5;
/// The number of straight steps in each curve of a piece's outline.
const OUTLINE_STEPS: u32 = 3;

/// One jigsaw piece, in shares of its picture's sides.
struct PieceShape {
    outline: Vec<Pos2>,
    triangles: Vec<u32>,
    centre: Pos2,
}

static OF_PICTURE: LazyLock<Vec<PieceShape>> = LazyLock::new(|| cut_into_pieces(PICTURE_GRID));
static OF_MAP: LazyLock<Vec<PieceShape>> = LazyLock::new(|| cut_into_pieces(MAP_GRID));

/// The pieces of a prize, in the order in which they are earned.
fn cut_into_pieces(grid: Grid) -> Vec<PieceShape> {
    let cut = Cut::new(Pattern::Classic, grid, [2400, 1600], 1);
    let frame = cut.frame();
    let share = |x: f32, y: f32| {
        pos2(
            egui::remap(x, frame.min.x..=frame.max.x, 0.0..=1.0),
            egui::remap(y, frame.min.y..=frame.max.y, 0.0..=1.0),
        )
    };
    let shape = |piece| {
        let outline: Vec<Pos2> = cut
            .outline(piece, OUTLINE_STEPS)
            .iter()
            .map(|point| share(point.x, point.y))
            .collect();
        let mut triangles = Vec::new();
        earcut::Earcut::new().earcut(outline.iter().map(|point| [point.x, point.y]), &[], &mut triangles);
        let centre = Rect::from_points(&outline).center();
        PieceShape {
            outline,
            triangles,
            centre,
        }
    };
    let mut pieces: Vec<_> = cut.pieces().map(shape).collect();
    Dice::new(1).shuffle(&mut pieces);
    pieces
}

/// Paints one prize in one place on screen.
pub struct PrizePainter<'a> {
    painter: &'a Painter,
    rect: Rect,
    texture: TextureId,
    pieces: &'static [PieceShape],
}

impl<'a> PrizePainter<'a> {
    pub fn new(painter: &'a Painter, rect: Rect, prize: Prize, scene: &Scene) -> Self {
        Self {
            painter,
            rect,
            texture: large_pictures::texture(painter.ctx(), scene.jobs, prize.picture, rect.width()),
            pieces: if prize.grid == PICTURE_GRID {
                &OF_PICTURE
            } else {
                &OF_MAP
            },
        }
    }

    fn on_screen(&self, share: Pos2) -> Pos2 {
        self.rect.lerp_inside(share.to_vec2())
    }

    /// Paints the frame, with the first `laid` pieces in it.
    pub fn paint(&self, laid: usize) {
        let is_whole = laid == self.pieces.len();
        let rim = (self.rect.width() / 120.0).max(2.0);
        let colour = if is_whole { theme::ACCENT_HOVERED } else { theme::WOOD };
        self.painter.rect(
            self.rect,
            1.0,
            theme::WELL,
            Stroke::new(rim, colour),
            StrokeKind::Outside,
        );
        if is_whole {
            self.paint_seamless(1.0);
            return;
        }
        // The picture shows faintly where its pieces are missing.
        self.paint_seamless(0.1);
        self.paint_pieces(laid);
    }

    /// Paints the first `laid` pieces, and the outlines of all.
    pub fn paint_pieces(&self, laid: usize) {
        let mut mesh = Mesh::with_texture(self.texture);
        for piece in &self.pieces[..laid] {
            add_piece(&mut mesh, piece, |share| self.on_screen(share));
        }
        self.painter.add(mesh);
        for (nth, piece) in self.pieces.iter().enumerate() {
            let colour = if nth < laid {
                Color32::from_black_alpha(90)
            } else {
                Color32::from_white_alpha(14)
            };
            let outline = piece.outline.iter().map(|&share| self.on_screen(share)).collect();
            self.painter.add(Shape::closed_line(outline, (1.0, colour)));
        }
    }

    pub fn paint_seamless(&self, opacity: f32) {
        let tint = Color32::WHITE.gamma_multiply(opacity);
        self.painter.image(self.texture, self.rect, art::WHOLE_TEXTURE, tint);
    }

    /// Paints the `nth` piece on its way from `from` to its place. `progress` is from 0 to 1.
    pub fn paint_flying(&self, nth: usize, from: Pos2, progress: f32) {
        let piece = &self.pieces[nth];
        let home = self.on_screen(piece.centre);
        let arc = (std::f32::consts::PI * progress).sin();
        let centre = from.lerp(home, easing::cubic_in_out(progress)) - vec2(0.0, 0.06 * self.rect.width() * arc);
        let scale = (5.0 * progress).min(1.0) * (1.0 + 1.1 * arc);
        let turn = Rot2::from_angle(2.5 * (1.0 - progress).powi(2));
        let place = |share| centre + turn * (self.on_screen(share) - home) * scale;
        let mut mesh = Mesh::with_texture(self.texture);
        add_piece(&mut mesh, piece, place);
        self.painter.add(mesh);
        let outline = piece.outline.iter().copied().map(place).collect();
        self.painter.add(Shape::closed_line(outline, (2.0, theme::BEAM)));
    }

    /// Paints the glint on the `nth` piece just after it has landed. `age` is from 0 to 1.
    pub fn paint_glint(&self, nth: usize, age: f32) {
        let side = 0.3 * self.rect.width() * (std::f32::consts::PI * age).sin();
        let rect = Rect::from_center_size(self.on_screen(self.pieces[nth].centre), Vec2::splat(side));
        art::SPARK.paint_moving(self.painter, 96.0, rect, age, Color32::WHITE);
    }
}

fn add_piece(mesh: &mut Mesh, piece: &PieceShape, place: impl Fn(Pos2) -> Pos2) {
    let first = mesh.vertices.len() as u32;
    mesh.vertices.extend(piece.outline.iter().map(|&share| Vertex {
        pos: place(share),
        uv: share,
        color: Color32::WHITE,
    }));
    mesh.indices.extend(piece.triangles.iter().map(|index| first + index));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_triangles_of_all_pieces_fill_the_picture_once() {
        for pieces in [&*OF_PICTURE, &*OF_MAP] {
            let area_of = |piece: &PieceShape| -> f32 {
                let area = |corners: &[u32]| {
                    let [a, b, c] = [0, 1, 2].map(|nth| piece.outline[corners[nth] as usize]);
                    (b - a).rot90().dot(c - a).abs() / 2.0
                };
                piece.triangles.chunks(3).map(area).sum()
            };
            assert!((pieces.iter().map(area_of).sum::<f32>() - 1.0).abs() < 1e-3);
        }
    }
}
