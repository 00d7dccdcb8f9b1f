use egui::Color32;

use super::{Card, GoalWords, Layer, Look};
use crate::ui::toolkit::art::{Art, drawings};
use crate::words::tr;

drawings!("art": CHAIN = "chain");

pub static LOOK: Look = Look {
    icon: CHAIN,
    paint: |brush, _| brush.art(CHAIN),
    layer: Layer::Over,
    colour: Color32::from_gray(215),
    name: |_| tr!("cell-chained"),
    cards: &[Card { title: "card-chain", words: "about-chain", sketch: "2! 2mc! 2! > _ 2 _" }],
    goal: Some(GoalWords { name: "goal-chains", served: "why-chains", worn: "why-makes-room" }),
};
