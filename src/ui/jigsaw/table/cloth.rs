//! The surfaces that the Pieces table can have, and the choice of one that sets a picture off.

use egui::{
    Color32, ColorImage, Context, Id, Painter, Rect, TextureHandle, TextureId, TextureOptions, TextureWrapMode,
};
use piecefall_puzzle_picture::Picture;

/// The mean brightness of each of the grain pictures.
const GRAIN_MEAN: f32 = 0.88;
/// Colours about this far apart, out of 255, are easily told apart.
const CONTRAST: f32 = 46.0;
/// A pale table tires the eye, so it must hide this much less of the picture to be chosen.
const GLARE: f32 = 0.2;

/// What the table's surface is made of, which decides its grain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Material {
    Felt,
    Wood,
}

/// One surface for the table: a material in a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cloth {
    /// The Fluent key of the cloth's name.
    pub name: &'static str,
    pub colour: Color32,
    pub material: Material,
}

/// Every cloth. The table colour setting is an index into this list, so new cloths go at its end.
pub const ALL: [Cloth; 8] = [
    Cloth::new("colour-night", [0x2e, 0x45, 0x59], Material::Felt),
    Cloth::new("colour-felt", [0x1f, 0x4d, 0x3a], Material::Felt),
    Cloth::new("colour-wine", [0x4d, 0x22, 0x2e], Material::Felt),
    Cloth::new("colour-walnut", [0x5c, 0x42, 0x2c], Material::Wood),
    Cloth::new("colour-slate", [0x69, 0x72, 0x7b], Material::Felt),
    Cloth::new("colour-linen", [0xdc, 0xd3, 0xc1], Material::Felt),
    Cloth::new("colour-oak", [0xa9, 0x7e, 0x50], Material::Wood),
    Cloth::new("colour-billiard", [0x2c, 0x78, 0x5c], Material::Felt),
];

impl Cloth {
    const fn new(name: &'static str, [r, g, b]: [u8; 3], material: Material) -> Self {
        Self {
            name,
            colour: Color32::from_rgb(r, g, b),
            material,
        }
    }

    /// The cloth that the table colour setting names, or `None` if it names none.
    pub fn chosen(setting: Option<usize>) -> Option<Self> {
        ALL.get(setting?).copied()
    }

    /// The cloth on which the least of the picture would be hard to see.
    pub fn best_for_picture(picture: &Picture) -> Self {
        let small = picture.at_width(32.0);
        let cost = |cloth: &Self| {
            let hidden = small.pixels().map(|pixel| cloth.likeness(pixel.0)).sum::<f32>() / small.pixels().len() as f32;
            hidden + GLARE * cloth.colour.intensity().powi(2)
        };
        ALL.into_iter()
            .min_by(|one, other| cost(one).total_cmp(&cost(other)))
            .unwrap_or(ALL[0])
    }

    /// How much `colour` looks like this cloth, from 0 to 1. Lightness weighs more than hue, because the eye finds an
    /// edge mainly by lightness.
    fn likeness(self, colour: [u8; 3]) -> f32 {
        let [r, g, b] = [0, 1, 2].map(|channel| f32::from(colour[channel]) - f32::from(self.colour[channel]));
        let lighter = 0.3 * r + 0.59 * g + 0.11 * b;
        let redder = 0.45 * (r - g);
        let bluer = 0.3 * (b - f32::midpoint(r, g));
        (-(lighter * lighter + redder * redder + bluer * bluer) / (CONTRAST * CONTRAST)).exp()
    }

    pub fn is_light(self) -> bool {
        self.colour.intensity() > 0.5
    }

    /// The colour by which the grain is multiplied, so that the cloth has its own colour on average.
    pub fn tint(self) -> [u8; 3] {
        [0, 1, 2].map(|channel| (f32::from(self.colour[channel]) / GRAIN_MEAN).round() as u8)
    }

    /// Fills `rect` with the cloth. `tile` is where one repeat of the grain lies on screen.
    pub fn paint(self, painter: &Painter, rect: Rect, tile: Rect, opacity: f32) {
        let in_tiles = |corner: egui::Pos2| ((corner - tile.min) / tile.size()).to_pos2();
        let [r, g, b] = self.tint();
        let tint = Color32::from_rgb(r, g, b).gamma_multiply(opacity);
        let repeats = Rect::from_min_max(in_tiles(rect.min), in_tiles(rect.max));
        painter.image(self.material.grain(painter.ctx()), rect, repeats, tint);
    }
}

impl Material {
    pub fn grain_file(self) -> &'static [u8] {
        match self {
            Self::Felt => include_bytes!("../../../../assets/tables/felt.jpg"),
            Self::Wood => include_bytes!("../../../../assets/tables/wood.jpg"),
        }
    }

    fn grain(self, ctx: &Context) -> TextureId {
        let id = Id::unique(("grain", self));
        if let Some(texture) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
            return texture.id();
        }
        let grey = image::load_from_memory(self.grain_file())
            .unwrap_or_default()
            .into_luma8();
        let image = ColorImage::from_gray([grey.width() as usize, grey.height() as usize], &grey);
        let options = TextureOptions {
            wrap_mode: TextureWrapMode::Repeat,
            ..TextureOptions::LINEAR
        };
        let texture = ctx.load_texture("grain", image, options);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture.id()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use image::{Rgb, RgbImage};
    use piecefall_model::framing::Framing;

    use super::*;

    fn chosen_for(colours: [[u8; 3]; 2]) -> Cloth {
        let pixels = RgbImage::from_fn(64, 64, |_, y| Rgb(colours[y as usize / 32]));
        Cloth::best_for_picture(&Picture::new(&Arc::new(pixels), Framing::WHOLE))
    }

    #[test]
    fn a_night_gets_a_lighter_table_and_snow_a_dark_one() {
        assert!(chosen_for([[12, 14, 30], [45, 50, 60]]).colour.intensity() > 0.4);
        assert!(chosen_for([[240, 240, 245], [170, 200, 235]]).colour.intensity() < 0.3);
    }

    #[test]
    fn no_picture_gets_a_table_of_its_own_colour() {
        for cloth in ALL {
            let [r, g, b, _] = cloth.colour.to_array();
            assert!(
                chosen_for([[r, g, b], [250, 250, 250]]).likeness([r, g, b]) < 0.25,
                "{}",
                cloth.name
            );
        }
    }
}
