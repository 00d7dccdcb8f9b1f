//! The art and words for the lock, which blocks a cell until a key opens it. Its value is its metal.

use egui::Color32;

use super::{DrawLayer, FeatureLook, GoalWords, HelpCard};
use crate::ui::toolkit::art::{Art, drawings};
use crate::words::tr;

drawings!("art": GOLD = "lock-1", SILVER = "lock-2", COPPER = "lock-3");

pub const CARD: HelpCard = HelpCard {
    title: "card-lock",
    words: "about-lock",
    sketch: "4mk! 4! 4! . _ _ _ / . K . > . _ .",
};

pub static LOOK: FeatureLook = FeatureLook {
    icon: GOLD,
    paint: |brush, metal| brush.art([GOLD, SILVER, COPPER][usize::from(metal - 1)]),
    layer: DrawLayer::Over,
    colour: Color32::from_rgb(0xa8, 0x92, 0x58),
    name: |metal| tr!(["cell-gold-lock", "cell-silver-lock", "cell-copper-lock"][usize::from(metal - 1)]),
    cards: &[CARD],
    goal: Some(GoalWords {
        name: "goal-locks",
        served: "why-unlocks",
        worn: "why-unlocks",
    }),
};
