//! The art and words for the conveyor belt, which carries tiles along. Its value is its direction.

use std::f32::consts::FRAC_PI_2;

use egui::Color32;

use super::{DrawLayer, FeatureLook, HelpCard};
use crate::ui::toolkit::art::{Art, drawings};
use crate::words::tr;

drawings!("art": BELT = "belt");

pub static LOOK: FeatureLook = FeatureLook {
    icon: BELT,
    // A veil under it still shows.
    paint: |brush, way| brush.turned(FRAC_PI_2 * f32::from(way - 1)).faded(0.85).art(BELT),
    layer: DrawLayer::Under,
    colour: Color32::from_rgb(0x3f, 0xd0, 0xc0),
    name: |way| tr!(["cell-belt-right", "cell-belt-down", "cell-belt-left", "cell-belt-up"][usize::from(way - 1)]),
    cards: &[HelpCard {
        title: "card-conveyor",
        words: "about-conveyor",
        sketch: "1f> 2f> 3f> > 3f> 1f> 2f>",
    }],
    goal: None,
};
