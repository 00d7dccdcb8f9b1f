//! The art and words for the crate, which blocks a cell. Its value is its number of layers.

use super::{DrawLayer, FeatureLook, GoalWords, HelpCard};
use crate::ui::toolkit::art::{Art, drawings};
use crate::ui::toolkit::theme;
use crate::words::tr;

drawings!("art": ONE = "crate-1", TWO = "crate-2", THREE = "crate-3");

pub static LOOK: FeatureLook = FeatureLook {
    icon: ONE,
    paint: |brush, layers| brush.art([ONE, TWO, THREE][usize::from(layers - 1)]),
    layer: DrawLayer::Over,
    colour: theme::WOOD,
    name: |layers| tr!("cell-crate", layers = layers),
    cards: &[HelpCard {
        title: "card-crate",
        words: "about-crate",
        sketch: "1! 1! 1! . _ _ _ / . y . > . x .",
    }],
    goal: Some(GoalWords {
        name: "goal-crates",
        served: "why-crates",
        worn: "why-cracks",
    }),
};
