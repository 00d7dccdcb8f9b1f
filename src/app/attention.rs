//! How much time the player has really spent at the window.

use std::time::Duration;

use egui::{Context, Event};

/// A running clock wakes the window every second, so a longer gap means that the computer slept.
const ASLEEP_AFTER_SECS: f64 = 3.0;

#[derive(Debug, Default)]
pub struct Attention {
    last_frame: Option<f64>,
    is_away: bool,
}

impl Attention {
    /// The time since the last frame that counts, or `None` while the player is in another window.
    pub fn attended_time(&mut self, ctx: &Context) -> Option<Duration> {
        let gap = self.last_frame.replace(ctx.time()).map_or(0.0, |last| ctx.time() - last);
        let counts = !self.is_away && (0.0..ASLEEP_AFTER_SECS).contains(&gap);
        // A press counts as coming back, for window managers that never say so.
        let has_left = |event: &Event| match event {
            Event::WindowFocused(is_focused) => Some(!is_focused),
            Event::PointerButton { pressed: true, .. } | Event::Key { pressed: true, .. } => Some(false),
            _ => None,
        };
        self.is_away = ctx.input(|input| input.events.iter().rev().find_map(has_left)).unwrap_or(self.is_away);
        (!self.is_away).then(|| Duration::from_secs_f64(if counts { gap } else { 0.0 }))
    }
}

/// Asks for a frame just after a running clock next changes.
pub fn wake_on_next_second(ctx: &Context, elapsed: Duration) {
    // egui wakes one frame early, which for a clock would mean waking twice.
    let early = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
    ctx.request_repaint_after(Duration::from_millis(1005 - u64::from(elapsed.subsec_millis())) + early);
}
