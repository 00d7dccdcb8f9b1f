use egui::Color32;

use super::{GoalWords, Layer, Look};
use crate::ui::art::{Art, drawings};
use crate::words::tr;

drawings!("art": CHAIN = "chain");

pub static LOOK: Look = Look {
    icon: CHAIN,
    paint: |brush, _| brush.art(CHAIN),
    layer: Layer::Over,
    colour: Color32::from_gray(215),
    name: |_| tr!("cell-chained"),
    goal: Some(GoalWords { name: "goal-chains", served: "why-chains", worn: "why-makes-room" }),
};
