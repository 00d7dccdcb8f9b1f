//! Opening the window, and keeping its size, full screen and scale in step with the settings.

use std::sync::Arc;

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand};

use super::{App, Desktop};
use crate::cli::WindowArgs;
use crate::platform::settings::{MIN_WINDOW, Settings};
use crate::platform::sound::Speaker;
use crate::words::{Language, tr};

/// On failure, gives one plain line.
pub fn run(args: &WindowArgs) -> Result<(), String> {
    let language = sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or(Language::English);
    let ctx = Context::default();
    let app = App::new(&ctx, args, Desktop { language, speaker: Some(Speaker::start()), has_dialogs: true });
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/piecefall.png")).unwrap_or_default();
    let viewport = ViewportBuilder::default()
        .with_app_id("piecefall")
        .with_icon(Arc::new(icon))
        .with_min_inner_size(MIN_WINDOW)
        .with_inner_size(app.settings.window_size)
        .with_maximized(app.settings.maximised)
        .with_fullscreen(app.settings.full_screen);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let has_opened = std::cell::Cell::new(false);
    // The window libraries panic when a system library is missing. Later panics are real faults.
    let outcome = crate::platform::unwind::contain(|| {
        let create = |_: &eframe::CreationContext| {
            crate::platform::unwind::report_panics();
            has_opened.set(true);
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native_ext("Piecefall", options, Some(ctx), Box::new(create))
    });
    let one_line = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    match outcome {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => Err(tr!("no-display")),
        Ok(Err(_)) => Err(tr!("no-opengl")),
        Err(panic) if has_opened.get() => Err(one_line(panic)),
        Err(panic) => Err(tr!("no-window", detail = one_line(panic))),
    }
}

/// What was last agreed between the window and the settings. Either side may change first.
pub struct WindowState {
    is_full_screen: bool,
    reported_full_screen: Option<bool>,
    interface_size: f32,
}

impl WindowState {
    pub fn new(settings: &Settings) -> Self {
        Self {
            is_full_screen: settings.full_screen,
            reported_full_screen: None,
            interface_size: settings.interface_size,
        }
    }

    pub fn keep_in_step(&mut self, ctx: &Context, settings: &mut Settings) {
        let (full_screen, maximised) = ctx.input(|input| (input.viewport().fullscreen, input.viewport().maximized));
        if settings.full_screen != self.is_full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(settings.full_screen));
        } else if self.reported_full_screen.is_some_and(|before| Some(before) != full_screen) {
            settings.full_screen = full_screen.unwrap_or(false);
        }
        (self.is_full_screen, self.reported_full_screen) = (settings.full_screen, full_screen);

        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        let is_free = full_screen != Some(true) && maximised != Some(true);
        if !settings.full_screen && full_screen != Some(true) && ctx.cumulative_frame_nr() > 2 {
            settings.maximised = maximised == Some(true);
            settings.window_size = if is_free { size.into() } else { settings.window_size };
        }
        let needed = Vec2::from(MIN_WINDOW) * settings.interface_size;
        if std::mem::replace(&mut self.interface_size, settings.interface_size) < settings.interface_size && is_free {
            let screen = ctx
                .input(|input| input.viewport().monitor_size)
                .map_or(Vec2::INFINITY, |screen| screen * ctx.zoom_factor() * 0.95);
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(needed.min(screen).max(size) / ctx.zoom_factor()));
        }
        // The interface grows only as far as the window has room, so nothing is ever clipped.
        let room = ((size / Vec2::from(MIN_WINDOW)).min_elem() * 20.0 + 0.01).floor() / 20.0;
        let zoom = settings.interface_size.min(room.max(0.5));
        if (zoom - ctx.zoom_factor()).abs() > 0.001 {
            ctx.set_zoom_factor(zoom);
        }
    }
}
