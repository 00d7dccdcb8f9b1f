//! The art and words for the urn, which blocks a cell. Its value is the kind of tile that breaks it.

use egui::Color32;
use piecefall_rules::match3::Kind;

use super::{DrawLayer, FeatureLook, GoalWords, HelpCard};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::art::{Art, drawings};
use crate::ui::toolkit::{art, theme};
use crate::words::tr;

drawings!("art": URN = "urn");

pub static LOOK: FeatureLook = FeatureLook {
    icon: URN,
    paint,
    layer: DrawLayer::Over,
    colour: Color32::from_rgb(0xe8, 0xd8, 0xc8),
    name: |value| tr!("cell-urn", kind = super::kind_name(kind(value))),
    cards: &[HelpCard {
        title: "card-urn",
        words: "about-urn",
        sketch: "2! 2! 2! . _ _ _ / . B . > . _ .",
    }],
    goal: Some(GoalWords {
        name: "goal-urns",
        served: "why-breaks-urn",
        worn: "why-breaks-urn",
    }),
};

fn kind(value: u8) -> Kind {
    Kind::ALL[usize::from(value - 1)]
}

fn paint(brush: Brush, value: u8) {
    brush.tinted(theme::colour_of(kind(value))).art(URN);
    brush.shifted(0.0, 0.08).sized(0.44).art(art::of_kind(kind(value)));
}
