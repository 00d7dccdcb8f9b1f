//! Paints the verdict over the board when a level has ended: the stars of a win, or how close a loss was.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, Painter, Rect, Vec2, vec2};
use piecefall_rules::match3::{Board, Ground};

use super::Placement;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::{art, theme, widgets};
use crate::words::tr;

pub(super) const WIN_SECS: f32 = 1.9;
pub(super) const LOSS_SECS: f32 = 0.9;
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
    fn unit(&self) -> f32 {
        (0.3 * self.placement.rect.size().min_elem())
            .clamp(70.0, 220.0)
            .min(0.3 * self.placement.rect.width())
            .round()
    }

    pub fn dim(&self, board: &Board, colour: Color32) {
        let mut mesh = egui::Mesh::default();
        for cell in board.cells().filter(|&cell| board.ground(cell) != Ground::Hole) {
            mesh.add_colored_rect(
                self.placement.cell(cell),
                colour.gamma_multiply((4.0 * self.progress).min(1.0)),
            );
        }
        self.painter.add(mesh);
    }

    pub fn stars(&self, won: u8) {
        let middle = self.placement.rect.center();
        let unit = self.unit();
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

    /// Paints how much of a lost level was done. The box keeps clear of `cause`, the cell that lost the game.
    pub fn how_close(&self, percent: u64, cause: Option<Rect>) {
        let mut middle = self.placement.rect.center();
        let unit = self.unit();
        if let Some(cause) = cause {
            super::paint::alarm(self.painter, cause);
            let clearance = 0.9 * unit + 0.6 * cause.height();
            let away = (middle.y - cause.center().y).signum();
            middle.y = cause.center().y + away * clearance.max((middle.y - cause.center().y).abs());
        }
        let mut painter = self.painter.clone();
        painter.set_opacity((3.0 * self.progress).min(1.0));
        painter.rect_filled(
            Rect::from_center_size(middle, vec2(2.7, 1.7) * unit),
            14.0,
            theme::PANEL,
        );
        let words = tr!(if percent >= 80 { "so-close" } else { "of-the-way" });
        let at = |down: f32| middle + vec2(0.0, down * unit);
        widgets::paint_display(
            &painter,
            at(-0.35),
            &format!("{percent}%"),
            (0.6 * unit).round(),
            1.0,
            theme::TEXT,
        );
        let filled = if self.is_still {
            1.0
        } else {
            easing::cubic_out(self.progress)
        };
        let meter = Rect::from_center_size(at(0.17), vec2(2.2, 0.11) * unit);
        widgets::paint_meter(&painter, meter, filled * percent as f32 / 100.0);
        let line = Rect::from_center_size(at(0.52), vec2(2.5, 0.3) * unit);
        let font = theme::bold((0.19 * unit).round());
        widgets::paint_line(
            &painter,
            line,
            egui::Align2::CENTER_CENTER,
            &words,
            font,
            theme::TEXT_QUIET,
        );
    }
}
