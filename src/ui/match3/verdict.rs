//! Paints the verdict over the board when a level has ended: the stars of a win, or the shadow of a loss.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, Painter, Rect, Vec2};
use piecefall_rules::match3::{Board, Ground};

use super::Placement;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::{art, theme};

pub(super) const WIN_SECS: f32 = 1.9;
pub(super) const LOSS_SECS: f32 = 1.1;
/// The share of a win's time that one star takes to come down.
const FALL: f32 = 0.16;

/// The share of a win's animation after which this star lands.
pub(super) fn landing(star: u8) -> f32 {
    0.25 + 0.24 * f32::from(star)
}

/// Paints one frame of the verdict over the board.
pub(super) struct VerdictPainter<'a> {
    pub painter: &'a Painter,
    pub placement: Placement,
    /// How far the verdict's animation has got, from 0 to 1.
    pub progress: f32,
    pub is_still: bool,
}

impl VerdictPainter<'_> {
    /// Darkens the board of a win, so that the stars stand out.
    pub fn dim(&self, board: &Board, colour: Color32) {
        self.cover(board, colour.gamma_multiply(0.8 * (4.0 * self.progress).min(1.0)));
    }

    /// Lets a shadow pass over the board of a loss. It leaves the board clear, as the player may go on with it.
    pub fn shadow(&self, board: &Board) {
        self.cover(
            board,
            Color32::BLACK.gamma_multiply(0.6 * (PI * self.progress).sin().max(0.0)),
        );
    }

    fn cover(&self, board: &Board, colour: Color32) {
        let mut mesh = egui::Mesh::default();
        for cell in board.cells().filter(|&cell| board.ground(cell) != Ground::Hole) {
            mesh.add_colored_rect(self.placement.cell(cell), colour);
        }
        self.painter.add(mesh);
    }

    pub fn stars(&self, room: Rect, won: u8) {
        let middle = room.center();
        let unit = (0.3 * room.height()).max(70.0).min(0.33 * room.width()).round();
        let centred = Brush::new(self.painter, Rect::from_center_size(middle, Vec2::splat(unit)));
        let (grown, turn) = if self.is_still {
            (1.0, 0.0)
        } else {
            (easing::cubic_out(self.progress), self.progress)
        };
        let rays = centred.sized(0.8).swollen(5.0 * grown).turned(0.6 * turn);
        rays.tinted(theme::ACCENT.gamma_multiply(0.15 * f32::from(won + 1)))
            .art(art::RAYS);
        if won == 0 {
            let badge = centred.faded(6.0 * self.progress);
            self.painter.circle_filled(
                middle,
                0.7 * unit,
                theme::SOLVED.gamma_multiply((6.0 * self.progress).min(1.0)),
            );
            badge.tinted(theme::WELL).art(art::icon::CHECK);
            return;
        }
        for (nth, (across, down, size)) in (0..).zip([(-1.0, 0.15, 0.85), (0.0, -0.15, 1.15), (1.0, 0.15, 0.85)]) {
            let place = centred.shifted(across, down).sized(size).turned(0.2 * across);
            place.faded(6.0 * self.progress).art(art::STAR_EMPTY);
            let since = (self.progress - landing(nth)) / FALL;
            if nth >= won || since <= -1.0 {
                continue;
            }
            let height = if self.is_still { 0.0 } else { since.min(0.0).powi(2) };
            place
                .swollen(1.0 + 2.0 * height)
                .turned(-height)
                .faded(1.0 + since)
                .art(art::STAR);
            if (0.0..1.0).contains(&since) && !self.is_still {
                place
                    .swollen(1.0 + 1.2 * since)
                    .tinted(theme::BEAM)
                    .faded((PI * since).sin())
                    .art(art::RING);
            }
        }
    }
}
