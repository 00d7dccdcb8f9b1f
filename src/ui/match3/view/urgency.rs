//! Warns the player of the last moves and seconds, with a pulsing rim, a heartbeat and callouts.

use egui::{Color32, Context};
use piecefall_rules::match3::Status;

use super::{BoardOnShow, BoardView};
use crate::desktop::sound::Sound;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

const LAST_MOVES: u32 = 5;
const LAST_SECS: u32 = 10;
const PULSE_SECS: f32 = 0.6;

/// The few moves or seconds that are left of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Remaining {
    Moves(u32),
    Secs(u32),
}

/// The state of the warning that a game is about to run out of moves or time.
#[derive(Debug, Default)]
pub(super) struct Urgency {
    /// What is left of the game, or `None` unless its end is near.
    left: Option<Remaining>,
    pulse: TimeSpan,
}

impl Urgency {
    pub fn is_felt(&self) -> bool {
        self.left.is_some()
    }

    pub fn swell(&self, ctx: &Context, now: f64) -> f32 {
        self.pulse.swell(ctx, now)
    }

    pub fn rim(&self, usual: Color32, ctx: &Context, now: f64) -> Color32 {
        if self.is_felt() {
            theme::URGENT.lerp_to_gamma(Color32::WHITE, 0.6 * self.swell(ctx, now))
        } else {
            usual
        }
    }
}

impl BoardView {
    /// Updates the warning, and sounds it when the count changes. Moves are counted once their cascade has been shown,
    /// as a move that wins is no cause for alarm.
    pub(super) fn feel_urgency(&mut self, BoardOnShow { game, time_left, .. }: BoardOnShow, scene: &mut Scene) {
        let secs = time_left.map(|left| left.as_secs_f32().ceil() as u32);
        let left = match (secs, game.moves_left()) {
            (Some(secs @ 1..=LAST_SECS), _) => Some(Remaining::Secs(secs)),
            (None, _) if !self.is_settled() => return,
            (None, Some(moves @ 1..=LAST_MOVES)) if game.moves_made() > 0 => Some(Remaining::Moves(moves)),
            _ => None,
        };
        let has_short_fuse = game.status() == Status::Playing && !game.urgent_cells().is_empty();
        if has_short_fuse && game.moves_made() > 0 && self.is_settled() && self.remark.is_none() {
            self.remark = Some(tr!("fuse-is-short"));
            scene.announce(tr!("fuse-is-short"));
        }
        let left = if game.status() == Status::Playing { left } else { None };
        if left == self.urgency.left {
            return;
        }
        self.urgency.left = left;
        let Some(left) = left else { return };
        self.urgency.pulse = TimeSpan::movement(scene, PULSE_SECS);
        scene.sound(Sound::Heartbeat);
        let words = match left {
            Remaining::Moves(LAST_MOVES) => tr!("five-moves-left"),
            Remaining::Moves(1) => tr!("last-move"),
            Remaining::Secs(LAST_SECS) => tr!("ten-seconds-left"),
            Remaining::Moves(_) | Remaining::Secs(_) => return,
        };
        scene.announce(words.clone());
        // The callout would cover a short fuse, which matters more.
        if !has_short_fuse {
            self.callouts.say(words, theme::URGENT, scene);
        }
    }
}
