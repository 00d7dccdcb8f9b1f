//! Keeping the window's size, full screen and scale in step with the settings.

use egui::{Context, Vec2, ViewportCommand};
use piecefall_model::settings::{MIN_WINDOW, Settings};

/// The share of the monitor that a window may fill, which leaves room for its title and a task bar.
const MONITOR_SHARE: f32 = 0.9;
/// The least that a window manager puts above a window.
const TITLE_HEIGHT: f32 = 40.0;
/// The window is hidden for its first frame, and an X11 window manager ignores it until it is shown.
const FIRST_SHOWN_FRAME: u64 = 2;
/// How long the window system may take to do as it was asked.
const SETTLING_SECS: f64 = 1.0;
/// The share of the smallest window in which every view can still be laid out.
const LEAST_ROOM: f32 = 0.75;

/// The window as the window system reports it. Sizes are in the system's own units, whatever the interface size.
#[derive(Clone, Copy)]
struct ReportedWindow {
    size: Vec2,
    monitor: Option<Vec2>,
    is_full_screen: bool,
    is_maximised: bool,
}

impl ReportedWindow {
    fn of(ctx: &Context) -> Self {
        let info = ctx.input(|input| input.viewport().clone());
        let zoom = ctx.zoom_factor();
        Self {
            size: (ctx.viewport_rect().size() * zoom).round(),
            monitor: info.monitor_size.map(|monitor| monitor * zoom),
            is_full_screen: info.fullscreen == Some(true),
            is_maximised: info.maximized == Some(true),
        }
    }

    fn is_free(self) -> bool {
        !self.is_full_screen && !self.is_maximised
    }

    fn largest(self) -> Vec2 {
        self.monitor.map_or(Vec2::INFINITY, |monitor| {
            (monitor * MONITOR_SHARE).max(MIN_WINDOW.into())
        })
    }

    fn fits(self, size: Vec2) -> bool {
        self.monitor
            .is_none_or(|monitor| size.x <= monitor.x && size.y + TITLE_HEIGHT <= monitor.y)
    }
}

/// What the window and the settings said in the last frame. Either may change first.
#[derive(Clone, Copy)]
struct LastAgreed {
    since: f64,
    wants_full_screen: bool,
    is_full_screen: bool,
    interface_size: f32,
}

/// Keeps the window and the settings in step. A new `WindowState` first puts the window as the settings remember it.
#[derive(Default)]
pub struct WindowState(Option<LastAgreed>);

impl WindowState {
    pub fn keep_in_step(&mut self, ctx: &Context, settings: &mut Settings) {
        let window = ReportedWindow::of(ctx);
        scale_interface(ctx, window, settings);
        if ctx.cumulative_frame_nr() < FIRST_SHOWN_FRAME {
            ctx.request_repaint();
            return;
        }
        match self.0 {
            Some(agreed) => follow(ctx, window, agreed, settings),
            None => restore(ctx, window, settings),
        }
        self.0 = Some(LastAgreed {
            since: self.0.map_or(ctx.time(), |agreed| agreed.since),
            wants_full_screen: settings.window.full_screen,
            is_full_screen: window.is_full_screen,
            interface_size: settings.preferences.interface_size,
        });
    }
}

fn restore(ctx: &Context, window: ReportedWindow, settings: &Settings) {
    let stored = Vec2::from(settings.window.size);
    if let Some(monitor) = window.monitor
        && window.is_free()
        && !window.fits(stored)
    {
        let size = stored.min(window.largest());
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / ctx.zoom_factor()));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(
            ((monitor - size) / 2.0 / ctx.zoom_factor()).to_pos2(),
        ));
    } else if window.is_free() && window.monitor.is_some() && window.size != stored {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(stored / ctx.zoom_factor()));
    }
    if settings.window.maximised {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    if settings.window.full_screen {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
    }
}

fn follow(ctx: &Context, window: ReportedWindow, agreed: LastAgreed, settings: &mut Settings) {
    if settings.window.full_screen != agreed.wants_full_screen {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(settings.window.full_screen));
    } else if window.is_full_screen != agreed.is_full_screen {
        settings.window.full_screen = window.is_full_screen;
    }
    if !settings.window.full_screen && !window.is_full_screen && ctx.time() - agreed.since > SETTLING_SECS {
        settings.window.maximised = window.is_maximised;
        if window.is_free() {
            settings.window.size = window.size.into();
        }
    }
    if settings.preferences.interface_size > agreed.interface_size && window.is_free() {
        let needed = Vec2::from(MIN_WINDOW) * settings.preferences.interface_size;
        let size = needed.min(window.largest()).max(window.size);
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / ctx.zoom_factor()));
    }
}

/// Whether there is room to lay the game out. A window manager can force any size on a window. The interface
/// shrinks with it to half, and in one that is much smaller still, nothing is drawn and no game takes keys.
pub fn has_room(ctx: &Context) -> bool {
    (ctx.content_rect().size() / Vec2::from(MIN_WINDOW)).min_elem() >= LEAST_ROOM
}

/// Sets the interface's zoom. It grows only as far as the window has room, in steps of 5 %, so nothing is clipped.
fn scale_interface(ctx: &Context, window: ReportedWindow, settings: &Settings) {
    let room = (window.size / Vec2::from(MIN_WINDOW)).min_elem();
    let stepped = (room * 20.0 + 0.01).floor() / 20.0;
    let zoom = settings.preferences.interface_size.min(stepped.max(0.5));
    if (zoom - ctx.zoom_factor()).abs() > 0.001 {
        ctx.set_zoom_factor(zoom);
    }
}
