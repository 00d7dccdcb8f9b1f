//! Drawing the pieces' sprites as textured rectangles, or quads.

use egui::emath::TSTransform;
use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};

use super::layout::DrawnPiece;
use super::sprites::PieceSprite;
use super::{to_point, to_pos};

/// Collects quads, in order, into as few meshes as their textures allow. The last mesh is painted on drop.
pub(super) struct Quads<'a> {
    painter: &'a Painter,
    to_screen: TSTransform,
    mesh: Mesh,
}

impl<'a> Quads<'a> {
    pub fn new(painter: &'a Painter, to_screen: TSTransform) -> Self {
        Self {
            painter,
            to_screen,
            mesh: Mesh::default(),
        }
    }

    /// Adds a piece's sprite, if it has one, shifted by `nudge` points on screen.
    pub fn add(&mut self, laid: &DrawnPiece, sprite: Option<PieceSprite>, nudge: Vec2, color: Color32) {
        let Some(PieceSprite { texture, uv, rect, .. }) = sprite else {
            return;
        };
        if texture != self.mesh.texture_id {
            self.flush();
            self.mesh.texture_id = texture;
        }
        let centre = self.to_screen * to_pos(laid.centre) + nudge;
        let rect = rect * self.to_screen.scaling;
        let first = self.mesh.vertices.len() as u32;
        let corners = [Rect::left_top, Rect::right_top, Rect::right_bottom, Rect::left_bottom];
        self.mesh.vertices.extend(corners.map(|corner| {
            let (corner, uv) = (to_point(corner(&rect)).turned(laid.turn), corner(&uv));
            Vertex {
                pos: centre + vec2(corner.x, corner.y),
                uv,
                color,
            }
        }));
        self.mesh
            .indices
            .extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    fn flush(&mut self) {
        if !self.mesh.is_empty() {
            self.painter.add(std::mem::take(&mut self.mesh));
        }
    }
}

impl Drop for Quads<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
