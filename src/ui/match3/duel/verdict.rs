//! What covers the board once a duel is decided: the winner, or the power that was won, with a guardian's last words.

use egui::emath::easing;
use egui::text::LayoutJob;
use egui::{Align, Color32, Painter, Rect, Vec2, vec2};
use piecefall_rules::match3::duel::{DuelPower, DuelSetup, Opponent, Side};

use super::cast::{self, Mood};
use super::wording::{self, Cue};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::{art, theme, widgets};
use crate::words::tr;

pub(super) const SECS: f32 = 1.2;

/// The end of a duel.
pub(super) struct DuelVerdict<'a> {
    pub setup: &'a DuelSetup,
    pub winner: Side,
    /// The power that this win has earned.
    pub prize: Option<DuelPower>,
}

impl DuelVerdict<'_> {
    pub fn last_words(&self) -> Option<String> {
        let Opponent::Guardian(chapter) = self.setup.opponent else {
            return None;
        };
        let cue = if self.winner == Side::Right {
            Cue::Triumph
        } else {
            Cue::Defeat
        };
        let name = wording::opponent_name(self.setup.opponent);
        Some(format!("{name}: {}", wording::line(chapter, cue)))
    }

    /// `progress` goes from 0 to 1 as the verdict comes in.
    pub fn paint(&self, painter: &Painter, board: Rect, progress: f32) {
        let side = board.width();
        let mut painter = painter.clone();
        painter.set_opacity((4.0 * progress).min(1.0));
        painter.rect_filled(board.expand(3.0), 6.0, Color32::from_black_alpha(215));
        let last_words = self.last_words();
        let middle = board.lerp_inside([0.5, if last_words.is_some() { 0.3 } else { 0.5 }]);
        let share = if last_words.is_some() { 0.36 } else { 0.55 };
        let brush = Brush::new(
            &painter,
            Rect::from_center_size(middle, Vec2::splat((share * side).round())),
        );
        let rays = brush.sized(1.7).swollen(easing::cubic_out(progress)).turned(progress);
        rays.tinted(cast::colour_of(self.winner).gamma_multiply(0.6))
            .art(art::RAYS);
        let brush = brush.swollen(easing::back_out((2.0 * progress).min(1.0)));
        let mut words = Vec::from_iter(last_words);
        if let Some(power) = self.prize {
            brush.art(cast::of_power(power));
            let title = tr!("new-power", name = wording::power_name(power));
            let at = board.lerp_inside([0.5, 0.55]);
            widgets::paint_display(&painter, at, &title, (0.058 * side).round(), 1.0, theme::ACCENT_HOVERED);
            words.insert(0, wording::about_power(power));
        } else {
            cast::paint_character(brush, self.setup.opponent, self.winner, Mood::Smug);
        }
        let font = theme::regular((0.036 * side).max(13.0).round());
        let mut job = LayoutJob::simple(words.join("\n\n"), font, theme::TEXT, 0.92 * side);
        job.halign = Align::Center;
        let galley = painter.layout_job(job);
        let middle = board.lerp_inside([0.5, if self.prize.is_some() { 0.79 } else { 0.72 }]);
        painter.galley(middle - vec2(0.0, galley.size().y / 2.0), galley, theme::TEXT);
    }
}
