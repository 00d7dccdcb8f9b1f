//! Animations, which are worked out from the current time rather than stepped frame by frame.

use egui::emath::easing;
use egui::{Color32, Context, Painter, Rect, Vec2, vec2};
use piecefall_rules::dice::Dice;

use super::{Scene, art, theme};

/// The stretch of time over which an animation runs. The default span is long over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimeSpan {
    start: f64,
    secs: f32,
}

impl TimeSpan {
    /// A span that starts now, for a fade. It lasts `secs` at normal speed, and follows the player's animation speed.
    pub fn fade(scene: &Scene, secs: f32) -> Self {
        Self {
            start: scene.now,
            secs: secs / scene.settings.preferences.animation_speed,
        }
    }

    /// A span that starts now, for a movement. With reduced motion it is already over.
    pub fn movement(scene: &Scene, secs: f32) -> Self {
        if scene.settings.preferences.reduced_motion {
            Self::default()
        } else {
            Self::fade(scene, secs)
        }
    }

    /// The same span, starting `secs` seconds later.
    pub fn after(self, secs: f32) -> Self {
        if self == Self::default() {
            self
        } else {
            Self {
                start: self.start + f64::from(secs),
                ..self
            }
        }
    }

    pub fn has_begun(self, now: f64) -> bool {
        now >= self.start
    }

    /// A value that rises from 0 to 1 and falls back over the span.
    pub fn swell(self, ctx: &Context, now: f64) -> f32 {
        (std::f32::consts::PI * self.progress(ctx, now)).sin().max(0.0)
    }

    pub fn is_over(self, now: f64) -> bool {
        now >= self.start + f64::from(self.secs)
    }

    /// How much of the span has passed, from 0 to 1. While the span runs, this also asks for the next frame.
    pub fn progress(self, ctx: &Context, now: f64) -> f32 {
        if self.is_over(now) {
            return 1.0;
        }
        ctx.request_repaint();
        ((now - self.start) as f32 / self.secs).max(0.0)
    }

    pub fn eased(self, ctx: &Context, now: f64) -> f32 {
        easing::cubic_out(self.progress(ctx, now))
    }
}

/// Paints sparkles that twinkle over a finished board, and then leave it clear.
pub fn celebrate(painter: &Painter, over: Rect, span: TimeSpan, now: f64) {
    const SPARKS: usize = 70;
    const LIFE: f32 = 0.35;
    let progress = span.progress(painter.ctx(), now);
    let mut dice = Dice::new(7);
    for nth in 0..SPARKS {
        let place = vec2(dice.between(0.0, 1.0), dice.between(0.0, 1.0));
        let side = dice.between(18.0, 54.0);
        let age = (progress - (1.0 - LIFE) * nth as f32 / SPARKS as f32) / LIFE;
        if (0.0..0.999).contains(&age) {
            let centre = over.lerp_inside(place) - vec2(0.0, 36.0 * age);
            let rect = Rect::from_center_size(centre, Vec2::splat(side * (age * std::f32::consts::PI).sin()));
            art::SPARK.paint_moving(
                painter,
                54.0,
                rect,
                age,
                [Color32::WHITE, theme::ACCENT_HOVERED][nth % 2],
            );
        }
    }
}
