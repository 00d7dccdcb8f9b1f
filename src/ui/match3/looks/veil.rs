use super::{GoalWords, Look};
use crate::ui::art::{Art, drawings};
use crate::ui::theme;
use crate::words::tr;

drawings!("art": VEIL = "veil");

pub static LOOK: Look = Look {
    icon: VEIL,
    paint: |brush, _| brush.art(VEIL),
    colour: theme::VEIL,
    name: |_| tr!("cell-veiled"),
    goal: Some(GoalWords { name: "goal-picture", served: "why-picture", worn: "why-makes-room" }),
};
