//! How much time the player has really spent at the window.

use std::time::Duration;

use egui::{Context, Event};

/// A running clock wakes the window every second, so a longer gap means that the computer slept.
const ASLEEP_AFTER_SECS: f64 = 3.0;

/// Where the player has been since the last frame, as one game sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Playing(Duration),
    /// On the other tab, a page or the start screen.
    Elsewhere,
    /// In another window.
    Away,
}

/// Follows whether the window has the focus, to tell how much of the time between frames was spent playing.
#[derive(Debug, Default)]
pub struct Focus {
    last_frame: Option<f64>,
    is_away: bool,
    /// A hidden window draws no frame, so it may hear of leaving and coming back at once.
    has_been_away: bool,
}

impl Focus {
    pub fn miss_a_frame(&mut self) {
        self.has_been_away = true;
    }

    /// Tells where the player has been since the last frame, as the game on show sees it. Call it once a frame.
    pub fn presence(&mut self, ctx: &Context) -> Presence {
        let gap = ctx.time() - self.last_frame.unwrap_or(ctx.time());
        self.last_frame = Some(ctx.time());
        let counts = !self.is_away && (0.0..ASLEEP_AFTER_SECS).contains(&gap);
        ctx.input(|input| {
            for event in &input.events {
                match event {
                    Event::WindowFocused(is_focused) => {
                        self.is_away = !is_focused;
                        self.has_been_away |= self.is_away;
                    }
                    // A press counts as coming back, for window managers that never say so.
                    Event::PointerButton { pressed: true, .. } | Event::Key { pressed: true, .. } => {
                        self.is_away = false;
                    }
                    _ => {}
                }
            }
        });
        let has_been_away = std::mem::take(&mut self.has_been_away);
        if has_been_away {
            ctx.request_repaint();
        }
        if self.is_away || has_been_away {
            Presence::Away
        } else {
            Presence::Playing(Duration::from_secs_f64(if counts { gap } else { 0.0 }))
        }
    }
}

/// Asks for a frame just after a running clock next changes.
pub fn wake_on_next_second(ctx: &Context, elapsed: Duration) {
    // egui wakes one frame early, which for a clock would mean waking twice.
    let early = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
    ctx.request_repaint_after(Duration::from_millis(1005 - u64::from(elapsed.subsec_millis())) + early);
}
