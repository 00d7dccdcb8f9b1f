//! A QR code, drawn in whole pixels so that a camera reads it.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};
use qrcode::{Color, QrCode};

/// The standard asks for a light border of this many modules.
const QUIET_ZONE: f32 = 4.0;

/// The code of one text.
#[derive(Default)]
pub struct QrPicture {
    text: String,
    side: usize,
    modules: Vec<Color>,
}

impl QrPicture {
    /// Paints the code of `text` in a square. It is worked out again only when the text changes.
    pub fn paint(&mut self, painter: &Painter, square: Rect, text: &str) {
        if self.text != text
            && let Ok(code) = QrCode::new(text)
        {
            *self = Self {
                text: text.to_owned(),
                side: code.width(),
                modules: code.into_colors(),
            };
        }
        let pixels = painter.pixels_per_point();
        let module = (square.width() * pixels / (self.side as f32 + 2.0 * QUIET_ZONE)).floor() / pixels;
        let corner = (square.center() - Vec2::splat(module * self.side as f32 / 2.0)).round_to_pixels(pixels);
        let mut mesh = Mesh::default();
        for (index, _) in self
            .modules
            .iter()
            .enumerate()
            .filter(|&(_, &colour)| colour == Color::Dark)
        {
            let at = corner + module * vec2((index % self.side) as f32, (index / self.side) as f32);
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
        painter.rect_filled(square, 12.0, Color32::WHITE);
        painter.add(mesh);
    }
}
