//! The art and words for the portal, through which tiles fall to another cell. Its value tells which pair it belongs
//! to, and whether it is the entrance or the exit.

use egui::Color32;

use super::{DrawLayer, FeatureLook, HelpCard};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::art::{Art, drawings};
use crate::words::tr;

drawings!("art": ENTRANCE = "portal-in", EXIT = "portal-out");

/// The letter and the colour that mark each pair of portals.
const PAIRS: [(&str, Color32); 4] = [
    ("A", Color32::from_rgb(0x5c, 0xf2, 0xe0)),
    ("B", Color32::from_rgb(0xff, 0xa8, 0x3c)),
    ("C", Color32::from_rgb(0xb4, 0xf2, 0x4a)),
    ("D", Color32::from_rgb(0xff, 0x8a, 0x9a)),
];

pub static LOOK: FeatureLook = FeatureLook {
    icon: ENTRANCE,
    paint,
    layer: DrawLayer::Over,
    colour: PAIRS[0].1,
    name,
    cards: &[HelpCard {
        title: "card-portal",
        words: "about-portal",
        sketch: "1fA . . _fA . / . _fa > . 1fa",
    }],
    goal: None,
};

fn is_entrance(value: u8) -> bool {
    usize::from(value) <= PAIRS.len()
}

fn pair(value: u8) -> (&'static str, Color32) {
    PAIRS[usize::from(value - 1) % PAIRS.len()]
}

fn paint(brush: Brush, value: u8) {
    let (letter, colour) = pair(value);
    // Each drawing lies within an edge of its own cell, and has a plate for the letter a little off its middle.
    let (art, edge, plate) = if is_entrance(value) {
        (ENTRANCE, 0.33, 0.03)
    } else {
        (EXIT, -0.38, -0.08)
    };
    let on_edge = brush.shifted(0.0, edge);
    on_edge.tinted(colour).art(art);
    on_edge.shifted(0.0, plate).sized(0.3).text(letter);
}

fn name(value: u8) -> String {
    tr!(
        if is_entrance(value) {
            "cell-portal-in"
        } else {
            "cell-portal-out"
        },
        name = pair(value).0
    )
}
