//! Draws tiles and features in one cell, wherever that is on screen and however large.

use std::f32::consts::FRAC_PI_2;

use egui::emath::TSTransform;
use egui::{Color32, Painter, Rect, Shape, vec2};
use piecefall_rules::match3::{Face, PlacedFeature, Power, Tile};

use crate::ui::match3::looks;
use crate::ui::match3::looks::DrawLayer;
use crate::ui::toolkit::art::Art;
use crate::ui::toolkit::{art, theme};

/// A tile's share of its cell.
const TILE: f32 = 0.92;
/// The share of its cell that a special tile takes, as it sits on a backing that shows its power.
const SPECIAL_TILE: f32 = 0.66;

/// A painter for one square of the screen. Chained calls scale, shift, turn or tint it, and a last call draws.
#[derive(Clone, Copy)]
pub struct Brush<'a> {
    painter: &'a Painter,
    rect: Rect,
    /// The square's side at rest, which is the size at which the art is rasterised.
    usual_side: f32,
    angle: f32,
    tint: Color32,
}

impl<'a> Brush<'a> {
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self {
            painter,
            rect,
            usual_side: rect.width(),
            angle: 0.0,
            tint: Color32::WHITE,
        }
    }

    /// Scales the square for a moment of an animation, so the art is not rasterised again.
    pub fn swollen(self, scale: f32) -> Self {
        Self {
            rect: self.rect.scale_from_center(scale),
            ..self
        }
    }

    /// Scales the square, and the size at which the art is rasterised with it.
    pub fn sized(self, share: f32) -> Self {
        Self {
            usual_side: self.usual_side * share,
            ..self.swollen(share)
        }
    }

    /// Moves the square by shares of its side.
    pub fn shifted(self, across: f32, down: f32) -> Self {
        Self {
            rect: self.rect.translate(vec2(across, down) * self.rect.width()),
            ..self
        }
    }

    pub fn tinted(self, colour: Color32) -> Self {
        Self {
            tint: self.tint * colour,
            ..self
        }
    }

    /// Swaps left and right. Call it last, just before the drawing.
    pub fn mirrored(self) -> Self {
        Self {
            rect: Rect::from_min_max(self.rect.right_top(), self.rect.left_bottom()),
            ..self
        }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self {
            angle: self.angle + angle,
            ..self
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self {
            tint: self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)),
            ..self
        }
    }

    pub fn art(self, art: Art) {
        art.paint_moving(self.painter, self.usual_side, self.rect, self.angle, self.tint);
    }

    pub fn placed_feature(self, placed_feature: PlacedFeature) {
        (looks::of(placed_feature.feature).paint)(self, placed_feature.value);
    }

    /// Draws text in the middle of the square, in a font as tall as its side.
    pub fn text(self, text: &str) {
        let font = theme::bold(self.usual_side.round().max(1.0));
        let galley = self.painter.layout_no_wrap(text.to_owned(), font, self.tint);
        let centre = self.rect.center();
        let mut shape = Shape::galley(centre - galley.size() / 2.0, galley, self.tint);
        let scale = self.rect.width() / self.usual_side;
        shape.transform(TSTransform::new(centre.to_vec2() * (1.0 - scale), scale));
        self.painter.add(shape);
    }

    pub fn tile(self, tile: Tile) {
        self.face(tile.face);
        if let Some(rider) = tile.rider {
            self.placed_feature(rider);
        }
    }

    /// Draws all that is in a cell: the features under the tile, the tile, and the features over it.
    pub fn cell(self, face: Option<Face>, placed_features: &[PlacedFeature]) {
        let (under, over): (Vec<PlacedFeature>, Vec<PlacedFeature>) = placed_features
            .iter()
            .partition(|placed_feature| looks::of(placed_feature.feature).layer == DrawLayer::Under);
        for placed_feature in under {
            self.placed_feature(placed_feature);
        }
        if let Some(face) = face {
            self.face(face);
        }
        for placed_feature in over {
            self.placed_feature(placed_feature);
        }
    }

    /// Draws a pointing hand, with its fingertip in the middle of the square.
    pub fn hand(self) {
        self.shifted(0.19, 0.44).art(art::HAND);
    }

    pub fn face(self, face: Face) {
        match face {
            Face::Gem(kind, Power::Plain) => self.sized(TILE).art(art::of_kind(kind)),
            Face::Gem(kind, power) => {
                self.backing(power);
                self.sized(SPECIAL_TILE).art(art::of_kind(kind));
            }
            Face::Prism => self.art(art::PRISM),
            Face::Treasure => self.sized(TILE).art(art::TREASURE),
        }
    }

    pub fn backing(self, power: Power) {
        let brush = self.sized(1.04);
        match power {
            Power::Plain => {}
            Power::Row => brush.art(art::LINE),
            Power::Column => brush.turned(FRAC_PI_2).art(art::LINE),
            Power::Blast => brush.art(art::BLAST),
            Power::Flyer => brush.art(art::WINGS),
        }
    }
}
