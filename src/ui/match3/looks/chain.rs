//! The art and words for the chain, which holds a tile in place.

use egui::Color32;

use super::{DrawLayer, FeatureLook, GoalWords, HelpCard};
use crate::ui::toolkit::art::{Art, drawings};
use crate::words::tr;

drawings!("art": CHAIN = "chain");

pub static LOOK: FeatureLook = FeatureLook {
    icon: CHAIN,
    paint: |brush, _| brush.art(CHAIN),
    layer: DrawLayer::Over,
    colour: Color32::from_gray(215),
    name: |_| tr!("cell-chained"),
    cards: &[HelpCard {
        title: "card-chain",
        words: "about-chain",
        sketch: "2! 2mc! 2! > _ 2 _",
    }],
    goal: Some(GoalWords {
        name: "goal-chains",
        served: "why-chains",
        worn: "why-makes-room",
    }),
};
