//! The art and words for poison, which spreads from cell to cell.

use super::{DrawLayer, FeatureLook, GoalWords, HelpCard};
use crate::ui::toolkit::art::{Art, drawings};
use crate::ui::toolkit::theme;
use crate::words::tr;

drawings!("art": POISON = "poison");

pub static LOOK: FeatureLook = FeatureLook {
    icon: POISON,
    paint: |brush, _| brush.art(POISON),
    layer: DrawLayer::Over,
    colour: theme::OOZE,
    name: |_| tr!("cell-poison"),
    cards: &[HelpCard {
        title: "card-poison",
        words: "about-poison",
        sketch: "p 3 > p p",
    }],
    goal: Some(GoalWords {
        name: "goal-poison",
        served: "why-poison",
        worn: "why-makes-room",
    }),
};
