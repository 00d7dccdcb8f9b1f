//! Measures the Pieces table: the app's time for a frame, and, if there is a display, the launch and whole frames.

mod common;

use std::time::{Duration, Instant};

use common::{Headless, jpeg, median, memory, run_alone};
use egui::{Color32, Event, Modifiers, PointerButton, Pos2, Rect, pos2, vec2};
use piecefall::internal::{App, Pattern, PieceId};

/// Each number of pieces, with the `--maxn` that cuts a 4:3 photo into that many.
const SIZES: [(&str, &str); 2] = [("1,036", "37"), ("10,092", "116")];
const FRAMES: usize = 120;

fn main() {
    let launched = Instant::now();
    let photo = jpeg(4000, 3000);
    let args = std::env::args().collect::<Vec<_>>();
    if let [_, flag, panel, maxn] = &args[..]
        && flag == "--window"
    {
        in_a_window(maxn, panel == "folded", launched);
        return;
    }
    if let [_, flag, cut, maxn] = &args[..]
        && flag == "--cut"
    {
        let mut window = Headless::start(&photo, &format!("{} --cut {cut}", flags(maxn)));
        let ready = launched.elapsed().as_secs_f64();
        let frames = gestures(&mut window);
        window.app.finish();
        println!(
            "on the table in {ready:.2} s, peak {:.0} MiB; {frames}",
            memory("VmHWM")
        );
        return;
    }
    for (count, maxn) in SIZES {
        for cut in Pattern::ALL.map(Pattern::name) {
            println!(
                "{count} {cut} pieces, without drawing: {}",
                run_alone(&["--cut", cut, maxn])
            );
        }
        let display = std::env::var_os("DISPLAY").or(std::env::var_os("WAYLAND_DISPLAY"));
        if display.is_some() || !cfg!(target_os = "linux") {
            for panel in ["open", "open", "open", "folded", "folded", "folded"] {
                println!(
                    "{count} pieces, panel {panel}, {}",
                    run_alone(&["--window", panel, maxn])
                );
            }
        }
    }
}

fn flags(maxn: &str) -> String {
    format!("--style pieces --maxn {maxn} --seed 1")
}

fn gestures(window: &mut Headless) -> String {
    let (table, to_screen) = window.app.table().expect("a table");
    let on_screen = |point: piecefall::internal::Point| to_screen * pos2(point.x, point.y);
    let piece = on_screen(table.centre(PieceId::new(table.cut().count() - 1)));
    let middle = on_screen(table.cut().frame().centre());
    let button = |pos, button, pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let wander = |frame: usize| Event::PointerMoved(middle + vec2((frame % 40) as f32, (frame % 30) as f32));
    let mut run = |name, first: Event, each: &dyn Fn(usize) -> Event, last: Event| {
        window.input.events.push(first);
        window.frame();
        let mut times: Vec<Duration> = (0..FRAMES)
            .map(|frame| {
                std::thread::sleep(Duration::from_millis(12));
                window.input.events.push(each(frame));
                window.frame()
            })
            .collect();
        window.input.events.push(last);
        let ending = window.frame().as_secs_f64() * 1000.0;
        times.sort();
        let worst = times[FRAMES * 95 / 100].as_secs_f64() * 1000.0;
        format!(
            "{name} {:.2} ms (95% within {worst:.2}, letting go {ending:.2})",
            median(times)
        )
    };
    let zoom = |frame: usize| Event::Zoom(if frame < FRAMES / 2 { 1.04 } else { 1.0 / 1.04 });
    [
        run(
            "drag",
            button(piece, PointerButton::Primary, true),
            &wander,
            button(middle, PointerButton::Primary, false),
        ),
        run(
            "pan",
            button(middle, PointerButton::Middle, true),
            &wander,
            button(middle, PointerButton::Middle, false),
        ),
        run("zoom", Event::PointerMoved(piece), &zoom, Event::PointerMoved(piece)),
    ]
    .join(", ")
}

/// A window that draws the app without rest, and then plain quads where its pieces were, to compare their frame times.
struct Comparison {
    app: App,
    /// The side panel is still to be folded.
    must_fold: bool,
    launched: Instant,
    playable_after: Option<Duration>,
    frames_since_playable: usize,
    frame_starts: Vec<Instant>,
    quads: Option<(egui::Mesh, egui::TextureHandle)>,
}

impl Comparison {
    fn plain_quads(&self, ctx: &egui::Context) -> (egui::Mesh, egui::TextureHandle) {
        let (table, to_screen) = self.app.table().expect("a table");
        let texture = ctx.load_texture(
            "plain",
            egui::ColorImage::filled([1024, 768], Color32::GOLD),
            egui::TextureOptions::LINEAR,
        );
        let mut mesh = egui::Mesh::with_texture(texture.id());
        let frame = table.cut().frame().size();
        for piece in table.cut().pieces() {
            let points: Vec<Pos2> = table
                .cut()
                .outline(piece, 2)
                .into_iter()
                .map(|point| pos2(point.x, point.y))
                .collect();
            let bounds = Rect::from_points(&points);
            let offset = table.place(table.group_of(piece)).offset;
            let uv = Rect::from_min_max(
                pos2(bounds.min.x / frame.x, bounds.min.y / frame.y),
                pos2(bounds.max.x / frame.x, bounds.max.y / frame.y),
            );
            mesh.add_rect_with_uv(
                to_screen * bounds.translate(vec2(offset.x, offset.y)),
                uv,
                Color32::WHITE,
            );
        }
        (mesh, texture)
    }

    fn report(&self) {
        let frame = |starts: &[Instant]| median(starts.windows(2).map(|pair| pair[1] - pair[0]).collect());
        let app = frame(&self.frame_starts[..FRAMES]);
        let plain = frame(&self.frame_starts[FRAMES..]);
        let secs = self.playable_after.unwrap_or_default().as_secs_f64();
        println!(
            "on the table after {secs:.2} s, peak {:.0} MiB; whole frame {app:.1} ms, plain quads {plain:.1} ms, {:.2} times",
            memory("VmHWM"),
            app / plain
        );
    }
}

impl eframe::App for Comparison {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        if self.must_fold {
            self.must_fold = false;
            let key = egui::Key::F9;
            let modifiers = Modifiers::NONE;
            input.events.push(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            });
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        // The frame after the first playable one begins when that one is on screen.
        if self.frames_since_playable == 1 {
            self.playable_after = Some(self.launched.elapsed());
            self.app.finish();
        }
        match &self.quads {
            Some((mesh, _)) => drop(ui.painter().add(mesh.clone())),
            None => self.app.show(ui),
        }
        if !self.app.is_playable() {
            return;
        }
        ui.ctx().request_repaint();
        self.frames_since_playable += 1;
        self.frame_starts.push(Instant::now());
        if self.frame_starts.len() == FRAMES {
            self.quads = Some(self.plain_quads(ui.ctx()));
        } else if self.frame_starts.len() == 2 * FRAMES {
            self.report();
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
    }
}

fn in_a_window(maxn: &str, must_fold: bool, launched: Instant) {
    let ctx = egui::Context::default();
    let data = tempfile::tempdir().expect("a folder");
    let app = common::app(&ctx, data.path(), Some(&jpeg(4000, 3000)), &flags(maxn));
    let comparison = Comparison {
        app,
        must_fold,
        launched,
        playable_after: None,
        frames_since_playable: 0,
        frame_starts: Vec::new(),
        quads: None,
    };
    let viewport = egui::ViewportBuilder::default().with_inner_size([1180.0, 740.0]);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    eframe::run_native_ext("Piecefall", options, Some(ctx), Box::new(|_| Ok(Box::new(comparison)))).expect("a window");
}
