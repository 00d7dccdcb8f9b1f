//! The art and words for the key, which rides on a tile and opens a lock. Its value is its metal.

use super::{DrawLayer, FeatureLook};
use crate::ui::toolkit::art::{Art, drawings};
use crate::ui::toolkit::theme;
use crate::words::tr;

drawings!("art": GOLD = "key-1", SILVER = "key-2", COPPER = "key-3");

pub static LOOK: FeatureLook = FeatureLook {
    icon: GOLD,
    paint: |brush, metal| {
        brush
            .shifted(0.17, 0.17)
            .sized(0.68)
            .art([GOLD, SILVER, COPPER][usize::from(metal - 1)]);
    },
    layer: DrawLayer::Tile,
    colour: theme::ACCENT_HOVERED,
    name: |metal| tr!(["cell-gold-key", "cell-silver-key", "cell-copper-key"][usize::from(metal - 1)]),
    cards: &[super::lock::CARD],
    goal: None,
};
