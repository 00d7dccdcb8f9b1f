//! The art and words for the fuse, a bomb that rides on a tile. Its value is the number of moves until it blows.

use egui::Color32;

use super::{DrawLayer, FeatureLook, GoalWords, HelpCard};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::art::{Art, drawings};
use crate::ui::toolkit::theme;
use crate::words::tr;

drawings!("art": BOMB = "fuse");

pub static LOOK: FeatureLook = FeatureLook {
    icon: BOMB,
    paint,
    layer: DrawLayer::Tile,
    colour: theme::URGENT,
    name: |left| tr!("cell-fuse", count = left),
    cards: &[HelpCard {
        title: "card-fuse",
        words: "about-fuse",
        sketch: "2m3 > 2m2 > 2m1",
    }],
    goal: Some(GoalWords {
        name: "goal-fuses",
        served: "why-defuses",
        worn: "why-defuses",
    }),
};

fn paint(brush: Brush, left: u8) {
    let bomb = brush.shifted(0.22, 0.16).sized(0.66);
    let is_short = left <= 3;
    if is_short {
        bomb.sized(1.7).tinted(theme::URGENT).art(crate::ui::toolkit::art::GLOW);
    }
    bomb.art(BOMB);
    let ink = if is_short { theme::URGENT } else { Color32::WHITE };
    bomb.shifted(-0.03, 0.05).sized(0.5).tinted(ink).text(&left.to_string());
}
