//! The art and words for the veil, which lies under the tiles and hides a picture. Its value is its number of layers.

use super::{DrawLayer, FeatureLook, GoalWords, HelpCard};
use crate::ui::toolkit::art::{Art, drawings};
use crate::ui::toolkit::theme;
use crate::words::tr;

drawings!("art": ONE = "veil-1", TWO = "veil-2", THREE = "veil-3");

pub static LOOK: FeatureLook = FeatureLook {
    icon: TWO,
    paint: |brush, layers| brush.art([ONE, TWO, THREE][usize::from(layers - 1)]),
    layer: DrawLayer::Under,
    colour: theme::VEIL,
    name: |layers| {
        if layers == 1 {
            tr!("cell-veiled")
        } else {
            tr!("cell-veil-layers", layers = layers)
        }
    },
    cards: &[
        HelpCard {
            title: "card-veil",
            words: "about-veil",
            sketch: "1vv! 1vv! 1vv! > _ _ _",
        },
        HelpCard {
            title: "card-thick-veil",
            words: "about-thick-veil",
            sketch: "1v3! 1v2! 1vv! / _v2 _vv _",
        },
    ],
    goal: Some(GoalWords {
        name: "goal-picture",
        served: "why-picture",
        worn: "why-thins-veil",
    }),
};
