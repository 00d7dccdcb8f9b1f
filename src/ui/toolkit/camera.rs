//! Zooming and panning, by mouse, trackpad, touch and keys.

use egui::emath::TSTransform;
use egui::{Event, MouseWheelUnit, Pos2, Rect, Ui, Vec2, vec2};

use super::motion::TimeSpan;
use super::{Scene, theme};

const ZOOM_PER_NOTCH: f32 = 1.1;
pub const ZOOM_PER_KEY: f32 = 1.25;
/// A close look shows this many times the least that can be shown.
const CLOSE_LOOK: f32 = 3.5;
const POINTS_PER_LINE: f32 = 40.0;
/// Nothing can be made out in a narrower part of the viewport.
const MIN_STRIP: f32 = 40.0;
const EDGE_WIDTH: f32 = 28.0;
/// A piece that only crosses the edge, on its way to a tray, scrolls nothing.
const EDGE_DWELL_SECS: f64 = 0.2;
const EDGE_POINTS_PER_SEC: f32 = 700.0;
/// One step of a trackpad can look like a wheel's, so a scroll stays a pan for this long.
const TRACKPAD_MEMORY_SECS: f64 = 0.6;

/// Maps a play area's own coordinates, called the world, to the screen. The camera stores the part of the world that
/// must be in view, so that part stays in view when the window is resized.
#[derive(Clone, Debug)]
pub struct Camera {
    focus: Rect,
    /// The camera shows no more of the world than this, and does not stray outside it.
    limits: Rect,
    /// The camera shows no less of the world than a square of this side.
    closest: f32,
    glide: (Rect, TimeSpan),
    viewport: Rect,
    /// The rectangles on screen of the windows that float over the viewport.
    pub covers: Vec<Rect>,
    screen_from_world: TSTransform,
    trackpad_seen_at: f64,
    at_edge_since: Option<f64>,
    /// The focus before the last close look, to which the camera can go back.
    way_back: Option<Rect>,
}

impl Camera {
    pub fn new(focus: Rect, limits: Rect, closest: f32) -> Self {
        let viewport = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
        let screen_from_world = TSTransform::IDENTITY;
        Self {
            focus,
            limits,
            closest,
            glide: (focus, TimeSpan::default()),
            viewport,
            covers: Vec::new(),
            screen_from_world,
            trackpad_seen_at: f64::MIN,
            at_edge_since: None,
            way_back: None,
        }
    }

    /// A camera for a list that is `height` long and only scrolls up and down. `top` is at the top of the viewport.
    pub fn scrolling(viewport: Rect, scale: f32, height: f32, top: f32) -> Self {
        let size = viewport.size() / scale;
        let limits = Rect::from_min_size(Pos2::ZERO, vec2(size.x, height.max(size.y)));
        let focus = Rect::from_min_size(Pos2::new(0.0, top.min(limits.height() - size.y).max(0.0)), size);
        let mut camera = Self {
            viewport,
            ..Self::new(focus, limits, size.min_elem())
        };
        camera.screen_from_world = camera.showing(focus);
        camera
    }

    pub fn limits(&self) -> Rect {
        self.limits
    }

    pub fn saved(&self) -> [f32; 4] {
        [self.focus.min.x, self.focus.min.y, self.focus.max.x, self.focus.max.y]
    }

    pub fn restore(&mut self, saved: Option<[f32; 4]>) {
        let focus = saved.map(|[left, top, right, bottom]| Rect::from_x_y_ranges(left..=right, top..=bottom));
        let is_sane = |focus: &Rect| {
            focus.size().min_elem() > self.closest * 1e-3 && self.limits.scale_from_center(100.0).contains_rect(*focus)
        };
        if let Some(focus) = focus.filter(is_sane) {
            self.focus = focus;
        }
    }

    /// Works out this frame's mapping from the world to `viewport`. Call it once a frame, before anything else.
    pub fn aim(&mut self, ui: &Ui, viewport: Rect, now: f64) {
        self.viewport = Rect::from_min_size(viewport.min, viewport.size().max(Vec2::splat(1.0)));
        let shown = self
            .glide
            .0
            .lerp_towards(&self.focus, self.glide.1.eased(ui.ctx(), now));
        self.screen_from_world = self.showing(shown);
    }

    fn showing(&self, focus: Rect) -> TSTransform {
        let scale = (self.viewport.size() / focus.size()).min_elem();
        TSTransform::new(self.viewport.center() - focus.center() * scale, scale)
    }

    pub fn screen_from_world(&self) -> TSTransform {
        self.screen_from_world
    }

    pub fn world_from_screen(&self) -> TSTransform {
        self.screen_from_world.inverse()
    }

    pub fn scale(&self) -> f32 {
        self.screen_from_world.scaling
    }

    pub fn visible(&self) -> Rect {
        self.world_from_screen() * self.viewport
    }

    pub fn is_zoomed_in(&self) -> bool {
        self.showing(self.focus).scaling > self.showing(self.limits).scaling * 1.01
    }

    pub fn glide_to(&mut self, focus: Rect, scene: &Scene) {
        self.glide = (self.visible(), TimeSpan::movement(scene, theme::GLIDE_SECS));
        self.focus = focus;
    }

    /// Whether all these parts can be brought into view with hardly any zooming out.
    pub fn has_room_for(&self, parts: &[Rect]) -> bool {
        let needed = parts.iter().copied().fold(Rect::NOTHING, Rect::union).size() * self.showing(self.focus).scaling;
        let room = self.viewport.size() * ZOOM_PER_KEY;
        needed.x <= room.x && needed.y <= room.y
    }

    /// Moves, and zooms out if it must, until all these parts are in view with nothing lying over them.
    pub fn reveal(&mut self, parts: &[Rect], scene: &Scene) {
        let aimed = self.showing(self.focus);
        let is_seen = |&part: &Rect| {
            let on_screen = (aimed * part).shrink(0.5);
            self.viewport.contains_rect(on_screen) && !self.covers.iter().any(|cover| cover.intersects(on_screen))
        };
        if parts.iter().all(is_seen) {
            return;
        }
        let area = parts.iter().copied().fold(Rect::NOTHING, Rect::union);
        let on_screen = aimed * area;
        let clear = self
            .covers
            .iter()
            .fold(self.viewport, |clear, &cover| beside(cover, clear, area.size()));
        let scale = aimed.scaling.min((clear.size() / area.size()).min_elem());
        let play = Rect::from_center_size(clear.center(), (clear.size() - area.size() * scale).max(Vec2::ZERO));
        let wanted = TSTransform::new(play.clamp(on_screen.center()) - area.center() * scale, scale);
        self.glide_to(wanted.inverse() * self.viewport, scene);
    }

    /// Pans at once, as far as the limits allow, until `area` is in view.
    pub fn scroll_to(&mut self, area: Rect) {
        let visible = self.visible();
        let shift = (area.min - visible.min).min(Vec2::ZERO) + (area.max - visible.max).max(Vec2::ZERO);
        self.pan(-shift * self.scale());
    }

    /// Keeps everything where it is on screen, although the viewport is about to become `viewport`.
    pub fn hold_still(&mut self, viewport: Rect) {
        self.focus = self.showing(self.focus).inverse() * viewport;
        self.glide.1 = TimeSpan::default();
    }

    /// Puts a point of the world in the middle at once.
    pub fn centre_on(&mut self, point: Pos2) {
        self.pan(self.viewport.center() - self.screen_from_world * point);
    }

    pub fn zoom_smoothly(&mut self, factor: f32, scene: &Scene) {
        let before = self.visible();
        self.screen_from_world = self.showing(self.focus);
        self.adjust(factor, self.viewport.center(), Vec2::ZERO);
        self.glide = (before, TimeSpan::movement(scene, theme::SWAP_SECS));
    }

    /// Zooms in on `pointed` for a close look. A view that is close already goes back to where it was, or out to `all`
    /// if there is no way back.
    pub fn go_close_or_back(&mut self, pointed: Option<Pos2>, all: Rect, scene: &Scene) {
        let before = self.visible();
        let side = (0.5 * all.size().min_elem()).clamp(self.closest, CLOSE_LOOK * self.closest);
        let factor = self.viewport.size().min_elem() / side / self.showing(self.focus).scaling;
        if factor < ZOOM_PER_NOTCH {
            let way_back = self.way_back.take().unwrap_or(all);
            self.glide_to(way_back, scene);
            return;
        }
        self.way_back = Some(self.focus);
        self.screen_from_world = self.showing(self.focus);
        self.adjust(
            factor,
            pointed.map_or(self.viewport.center(), |point| self.screen_from_world * point),
            Vec2::ZERO,
        );
        self.glide = (before, TimeSpan::movement(scene, theme::GLIDE_SECS));
    }

    pub fn pan(&mut self, by: Vec2) {
        self.adjust(1.0, Pos2::ZERO, by);
    }

    fn adjust(&mut self, zoom: f32, about: Pos2, pan: Vec2) {
        let furthest = self.showing(self.limits).scaling;
        let scale = (self.scale() * zoom)
            .min(self.viewport.size().min_elem() / self.closest)
            .max(furthest);
        let anchor = self.world_from_screen() * about;
        let centre = anchor + (self.viewport.center() - about - pan) / scale;
        let size = self.viewport.size() / scale;
        let play = Rect::from_center_size(self.limits.center(), (self.limits.size() - size).max(Vec2::ZERO));
        self.focus = if scale <= furthest {
            self.limits
        } else {
            Rect::from_center_size(play.clamp(centre), size)
        };
        self.glide.1 = TimeSpan::default();
        self.screen_from_world = self.showing(self.focus);
    }

    /// Follows the wheel, pinches, two-finger pans, and drags with the middle or right button.
    pub fn follow_input(&mut self, ui: &Ui, is_ours: impl Fn(Pos2) -> bool) {
        let input = ui.input(Clone::clone);
        let touch = input.multi_touch();
        let Some(about) = touch
            .map(|touch| touch.center_pos)
            .or(input.pointer.hover_pos())
            .filter(|&pos| is_ours(pos))
        else {
            return;
        };
        // This covers a pinch, and scrolling with Ctrl held.
        let mut zoom = input.zoom_delta();
        let mut pan = touch.map_or(Vec2::ZERO, |touch| touch.translation_delta);
        if (input.pointer.middle_down() || input.pointer.secondary_down()) && !input.pointer.any_pressed() {
            pan += input.pointer.delta();
        }
        for event in &input.events {
            let &Event::MouseWheel {
                unit, delta, modifiers, ..
            } = event
            else {
                continue;
            };
            // Few systems say which device scrolled. A fine wheel reports any fraction of a line.
            if unit == MouseWheelUnit::Point || delta.x != 0.0 {
                self.trackpad_seen_at = input.time;
            }
            if modifiers.command || modifiers.ctrl {
                continue;
            }
            if input.time - self.trackpad_seen_at < TRACKPAD_MEMORY_SECS {
                let points_per_unit = if unit == MouseWheelUnit::Point {
                    1.0
                } else {
                    POINTS_PER_LINE
                };
                pan += delta * points_per_unit;
            } else {
                zoom *= ZOOM_PER_NOTCH.powf(delta.y);
            }
        }
        if (zoom - 1.0).abs() > f32::EPSILON || pan != Vec2::ZERO {
            self.adjust(zoom, about, pan);
        }
    }

    /// Scrolls while something is carried near the edge of `area`.
    pub fn follow_to_edge(&mut self, ui: &Ui, area: Rect, carried: Pos2) {
        let depth = |low: f32, at: f32, high: f32| {
            ((low + EDGE_WIDTH - at).max(0.0) - (at - high + EDGE_WIDTH).max(0.0)) / EDGE_WIDTH
        };
        let push = vec2(
            depth(area.min.x, carried.x, area.max.x),
            depth(area.min.y, carried.y, area.max.y),
        );
        if push == Vec2::ZERO || !area.contains(carried) {
            self.at_edge_since = None;
            return;
        }
        let now = ui.ctx().time();
        let before = self.screen_from_world;
        let at_edge_since = *self.at_edge_since.get_or_insert(now);
        if now - at_edge_since < EDGE_DWELL_SECS {
            ui.ctx().request_repaint();
            return;
        }
        self.pan(push * EDGE_POINTS_PER_SEC * ui.input(|input| input.stable_dt).min(0.05));
        if (self.screen_from_world.translation - before.translation).length() > 0.01 {
            ui.ctx().request_repaint();
        }
    }
}

/// The strip of `room` beside `cover` in which something of this shape can be shown largest.
fn beside(cover: Rect, room: Rect, shape: Vec2) -> Rect {
    if !cover.intersects(room) {
        return room;
    }
    let strips = [
        room.with_max_x(cover.min.x),
        room.with_min_x(cover.max.x),
        room.with_max_y(cover.min.y),
        room.with_min_y(cover.max.y),
    ];
    let fit = |strip: &Rect| (strip.size() / shape).min_elem();
    let usable = strips.into_iter().filter(|strip| strip.size().min_elem() >= MIN_STRIP);
    usable
        .max_by(|one, other| fit(one).total_cmp(&fit(other)))
        .unwrap_or(room)
}
