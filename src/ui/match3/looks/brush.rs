//! Drawing in one cell, wherever it is on screen and however large.

use std::f32::consts::FRAC_PI_2;

use egui::{Align2, Color32, Painter, Rect, vec2};
use piecefall_rules::match3::{Face, PlacedFeature, Power, Tile};

use crate::ui::match3::looks;
use crate::ui::match3::looks::DrawLayer;
use crate::ui::toolkit::art::Art;
use crate::ui::toolkit::{art, theme};

/// A tile's share of its cell.
const TILE: f32 = 0.92;
/// The same, for a tile that sits on a special's backing.
const SPECIAL_TILE: f32 = 0.66;

#[derive(Clone, Copy)]
pub struct Brush<'a> {
    painter: &'a Painter,
    rect: Rect,
    /// The side at rest, at which the art is rasterised.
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

    /// For a moment only, so the art is not rasterised again.
    pub fn swollen(self, scale: f32) -> Self {
        Self {
            rect: self.rect.scale_from_center(scale),
            ..self
        }
    }

    pub fn sized(self, share: f32) -> Self {
        Self {
            usual_side: self.usual_side * share,
            ..self.swollen(share)
        }
    }

    /// By shares of its side.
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

    pub fn thing(self, thing: PlacedFeature) {
        (looks::of(thing.feature).paint)(self, thing.value);
    }

    /// As tall as its side.
    pub fn text(self, text: &str) {
        let font = theme::bold(self.usual_side.round().max(1.0));
        self.painter
            .text(self.rect.center(), Align2::CENTER_CENTER, text, font, self.tint);
    }

    pub fn tile(self, tile: Tile) {
        self.face(tile.face);
        if let Some(rider) = tile.rider {
            self.thing(rider);
        }
    }

    /// All that is in a cell.
    pub fn cell(self, face: Option<Face>, things: &[PlacedFeature]) {
        let (under, over): (Vec<PlacedFeature>, Vec<PlacedFeature>) = things
            .iter()
            .partition(|thing| looks::of(thing.feature).layer == DrawLayer::Under);
        for thing in under {
            self.thing(thing);
        }
        if let Some(face) = face {
            self.face(face);
        }
        for thing in over {
            self.thing(thing);
        }
    }

    /// With its fingertip in the middle.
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
