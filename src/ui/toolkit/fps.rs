//! The counter of frames per second, in the window's corner.

use egui::{Align2, Context, Id, LayerId, Order, vec2};

use super::theme;

const PERIOD_SECS: f64 = 0.25;

/// Measures the frame rate over short periods, and shows it.
#[derive(Debug, Default)]
pub struct Fps {
    /// The time and the frame number at which this period began.
    period: Option<(f64, u64)>,
    shown: f64,
}

impl Fps {
    /// Counts a frame, and returns the mean frame rate over the last whole period.
    fn count(&mut self, now: f64, frame: u64) -> f64 {
        let (since, first_frame) = *self.period.get_or_insert((now, frame));
        if now - since >= PERIOD_SECS {
            self.shown = (frame - first_frame) as f64 / (now - since);
            self.period = Some((now, frame));
        }
        self.shown
    }

    /// Shows the frame rate if `is_on`. The window then repaints without rest, or the figure would mean nothing.
    pub fn show(&mut self, ctx: &Context, now: f64, is_on: bool) {
        if !is_on {
            *self = Self::default();
            return;
        }
        ctx.request_repaint();
        let text = format!("{:.0} FPS", self.count(now, ctx.cumulative_frame_nr()));
        let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("fps")));
        let rect = Align2::RIGHT_TOP.align_size_within_rect(vec2(68.0, 20.0), ctx.content_rect().shrink(2.0));
        painter.rect_filled(rect, 6.0, theme::WELL);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            theme::bold(theme::SMALL),
            theme::HINT,
        );
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_shows_the_mean_of_each_quarter_second() {
        let mut fps = super::Fps::default();
        let shown: Vec<f64> = [0.0, 0.125, 0.25, 0.3125, 0.375, 0.4375, 0.5]
            .into_iter()
            .zip(0..)
            .map(|(now, frame)| fps.count(now, frame))
            .collect();
        assert_eq!(shown, [0.0, 0.0, 8.0, 8.0, 8.0, 8.0, 16.0]);
    }
}
