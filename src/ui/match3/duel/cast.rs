//! The drawings of a duel: its characters in their moods, its powers and its tricks.

use egui::Color32;
use piecefall_rules::match3::Feature;
use piecefall_rules::match3::duel::{DuelPower, Opponent, Side, Trick};

use crate::ui::match3::looks::{self, brush::Brush};
use crate::ui::toolkit::art::{Art, drawings};
use crate::ui::toolkit::theme;

drawings!("duel":
    HEART = "heart", BOLT = "power-bolt", MEND = "power-mend", HARVEST = "power-harvest", PICKAXE = "power-pickaxe",
    VENOM = "power-venom", WIND_UP = "power-windup", FIREWORK = "power-firework", ECLIPSE = "power-eclipse",
);

/// The face that a character makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Smug,
    Hurt,
    Beaten,
}

/// A character: a figure without a face, and a face for each mood.
#[derive(Clone, Copy)]
pub struct Portrait {
    figure: Art,
    faces: [Art; 4],
}

macro_rules! portrait {
    ($name:literal) => {
        Portrait {
            figure: portrait!($name, ""),
            faces: [
                portrait!($name, "-calm"),
                portrait!($name, "-smug"),
                portrait!($name, "-hurt"),
                portrait!($name, "-beaten"),
            ],
        }
    };
    ($name:literal, $mood:literal) => {
        Art::new(
            concat!("duel/", $name, $mood),
            include_bytes!(concat!("../../../../assets/duel/", $name, $mood, ".svg")),
        )
    };
}

static GUARDIANS: [Portrait; 6] = [
    portrait!("orchard"),
    portrait!("mine"),
    portrait!("winter"),
    portrait!("workshop"),
    portrait!("festival"),
    portrait!("observatory"),
];
static BOTS: [Portrait; 3] = [portrait!("squire"), portrait!("knight"), portrait!("champion")];
/// These two face right, and all the others left.
static PEOPLE: [Portrait; 2] = [portrait!("fox"), portrait!("hare")];

impl Portrait {
    fn paint(self, brush: Brush, mood: Mood) {
        brush.art(self.figure);
        brush.art(self.faces[mood as usize]);
    }
}

/// Paints the character on one side of a duel against `opponent`, facing the board.
pub fn paint_character(brush: Brush, opponent: Opponent, side: Side, mood: Mood) {
    match (side, opponent) {
        (Side::Left, _) => PEOPLE[side].paint(brush, mood),
        (Side::Right, Opponent::Person) => PEOPLE[side].paint(brush.mirrored(), mood),
        (Side::Right, Opponent::Bot(bot)) => BOTS[bot as usize].paint(brush, mood),
        (Side::Right, Opponent::Guardian(chapter)) => GUARDIANS[chapter as usize].paint(brush, mood),
    }
}

/// The colour that marks a side and its turn.
pub fn colour_of(side: Side) -> Color32 {
    [theme::ACCENT, theme::RIVAL][side]
}

pub fn of_power(power: DuelPower) -> Art {
    [BOLT, MEND, HARVEST, PICKAXE, VENOM, WIND_UP, FIREWORK, ECLIPSE][power as usize]
}

pub(super) fn of_trick(trick: Trick) -> Art {
    let feature = match trick {
        Trick::Crates => Feature::Crate,
        Trick::Lock => Feature::Lock,
        Trick::Poison => Feature::Poison,
        Trick::Conveyor => Feature::Conveyor,
        Trick::Fuse => Feature::Fuse,
        Trick::Portals => Feature::Portal,
    };
    looks::of(feature).icon
}
