//! Opening the window, and saying why if it cannot be opened.

use std::sync::Arc;

use egui::{Context, ViewportBuilder};
use piecefall_model::clock;
use piecefall_model::settings::MIN_WINDOW;
use piecefall_sharing::local_addresses;

use super::{App, Desktop};
use crate::app::shared::other_apps;
use crate::cli::WindowArgs;
use crate::desktop::dialog::Dialogs;
use crate::desktop::locale;
use crate::desktop::places::Places;
use crate::desktop::sound::Speaker;
use crate::words::tr;

pub const TITLE: &str = "Piecefall";

/// Opens the window, and runs the app until the window closes. The error is one plain line for the player.
pub fn run(args: &WindowArgs) -> Result<(), String> {
    let ctx = Context::default();
    let desktop = Desktop {
        language: locale::language(),
        speaker: Some(Speaker::start()),
        today: clock::today,
        find_places: Box::new(Places::of_this_desktop),
        find_addresses: local_addresses,
    };
    let mut app = App::new(&ctx, args, desktop);
    if args.share.is_some() {
        crate::cli::print(&app.link()?).ok();
    }
    let window = ctx.clone();
    clock::watch_for_new_days(move || window.request_repaint());
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/piecefall.png")).unwrap_or_default();
    let viewport = ViewportBuilder::default()
        .with_app_id("piecefall")
        .with_icon(Arc::new(icon))
        .with_min_inner_size(MIN_WINDOW)
        .with_inner_size(app.settings.window.size)
        // Until a window is open, Wayland rounds a fractional scale up, and so the monitor seems too small.
        .with_clamp_size_to_monitor_size(std::env::var_os("WAYLAND_DISPLAY").is_none())
        .with_maximized(app.settings.window.maximised)
        .with_fullscreen(app.settings.window.full_screen);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        clipboard_shortcuts: false,
        ..Default::default()
    };
    let has_opened = std::cell::Cell::new(false);
    // The window libraries panic when a system library is missing. Later panics are real faults.
    let outcome = piecefall_jobs::unwind::contain(|| {
        let create = |window: &eframe::CreationContext| {
            piecefall_jobs::unwind::report_panics();
            has_opened.set(true);
            app.screens.host.files.dialogs = Some(Dialogs::over(window));
            app.screens.host.files.other_apps.show_in = Arc::new(other_apps::show_on_this_desktop);
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native_ext(TITLE, options, Some(ctx), Box::new(create))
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
