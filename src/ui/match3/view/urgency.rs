//! Warns the player of the last moves and seconds, with a pulsing rim, a glow, a heartbeat and callouts.

use egui::{Align2, Color32, Context, Mesh, Painter, Rect};
use piecefall_rules::match3::Status;

use super::{BoardOnShow, BoardView};
use crate::desktop::sound::Sound;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

const LAST_MOVES: u32 = 5;
const LAST_SECS: u32 = 10;
const PULSE_SECS: f32 = 0.6;
const GLOW: Color32 = Color32::from_rgb(0xff, 0x2a, 0x1a);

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

    /// Paints a red glow that closes in from the edges of the stage in the last seconds, and beats with them.
    pub fn paint_glow(&self, painter: &Painter, stage: Rect, now: f64) {
        let Some(Remaining::Secs(secs)) = self.left else { return };
        let heat = 1.0 - secs as f32 / (LAST_SECS + 2) as f32;
        let strength = (0.25 + 0.4 * heat) * (1.0 + 0.4 * self.swell(painter.ctx(), now));
        let clear = stage.shrink((0.12 + 0.2 * heat) * stage.size().min_elem());
        let mut mesh = Mesh::default();
        for corner in [
            Align2::LEFT_TOP,
            Align2::RIGHT_TOP,
            Align2::RIGHT_BOTTOM,
            Align2::LEFT_BOTTOM,
        ] {
            let outer = mesh.vertices.len() as u32;
            let next = (outer + 2) % 8;
            mesh.colored_vertex(corner.pos_in_rect(&stage), GLOW.gamma_multiply(strength));
            mesh.colored_vertex(corner.pos_in_rect(&clear), Color32::TRANSPARENT);
            mesh.add_triangle(outer, outer + 1, next);
            mesh.add_triangle(outer + 1, next + 1, next);
        }
        painter.add(mesh);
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
    pub(super) fn feel_urgency(&mut self, board_on_show: BoardOnShow, scene: &mut Scene) {
        let game = board_on_show.game;
        let time_left = self.shown_time_left(board_on_show, scene);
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
