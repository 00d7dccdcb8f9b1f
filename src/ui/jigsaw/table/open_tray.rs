//! The tray that is open below the table. It is like a small table of its own, whose pieces lie in rows.

use egui::{Area, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use piecefall_rules::jigsaw::pieces::{GroupId, GroupPlace, Table, TrayId, TrayRows};

use super::layout::{DrawnPiece, PieceLayout};
use crate::ui::toolkit::camera::Camera;
use crate::ui::toolkit::surface::InputSurface;
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

const MARGIN: f32 = 6.0;
const SCROLL_BAR_WIDTH: f32 = 18.0;
/// The width of a piece in the tray, in points, until the player zooms.
pub(super) const USUAL_SCALE: f32 = 50.0;
pub(super) const SCALES: egui::Rangef = egui::Rangef { min: 22.0, max: 170.0 };

/// The tray that is open, with the layout of its pieces and the camera that scrolls over them.
pub(super) struct OpenTray {
    pub id: TrayId,
    /// Where the tray is on screen, without its bar.
    pub rect: Rect,
    pub layout: PieceLayout,
    pub camera: Camera,
    /// The scale that was asked for. A group that is too wide for the tray makes the real scale smaller.
    scale: f32,
}

fn viewport(rect: Rect) -> Rect {
    let inner = rect.shrink(MARGIN).with_max_x(rect.max.x - SCROLL_BAR_WIDTH);
    Rect::from_min_size(inner.min, inner.size().max(Vec2::splat(1.0)))
}

/// The places of what the tray holds, and a camera on them with `top` at its top.
fn lay_out(table: &Table, rows: &TrayRows, rect: Rect, scale: f32, top: f32) -> (Vec<(GroupId, GroupPlace)>, Camera) {
    let viewport = viewport(rect);
    let scale = scale.min(viewport.width() / rows.widest());
    let (places, height) = rows.places(table, viewport.width() / scale);
    (places, Camera::scrolling(viewport, scale, height, top))
}

impl OpenTray {
    pub fn new(table: &Table, id: TrayId, rows: &TrayRows, rect: Rect, scale: f32) -> Self {
        let (places, camera) = lay_out(table, rows, rect, scale, 0.0);
        Self {
            id,
            rect,
            layout: PieceLayout::new(table, places),
            camera,
            scale,
        }
    }

    pub fn table_changed(&mut self, table: &Table, rows: &TrayRows, let_go: &[DrawnPiece], scene: &Scene) {
        let (places, camera) = lay_out(table, rows, self.rect, self.scale, self.camera.visible().min.y);
        self.layout.update(table, places, let_go, scene);
        self.camera = camera;
    }

    pub fn fit(&mut self, table: &Table, rows: &TrayRows, rect: Rect, scale: f32) {
        let top = self.camera.visible().min.y;
        let is_same_scale = scale.to_bits() == self.scale.to_bits();
        if !is_same_scale || rect.x_range() != self.rect.x_range() {
            // Larger pieces make both more rows and taller ones.
            let (places, camera) = lay_out(table, rows, rect, scale, top * scale / self.scale);
            *self = Self {
                id: self.id,
                rect,
                layout: PieceLayout::new(table, places),
                camera,
                scale,
            };
        } else if rect != self.rect {
            self.rect = rect;
            self.camera = Camera::scrolling(
                viewport(rect),
                self.camera.scale(),
                rows.places(table, self.camera.limits().width()).1,
                top,
            );
        }
    }

    /// Scrolls the tray by the wheel, by two fingers, and by a drag with the middle or right button. Returns the zoom
    /// factor that the player asked for.
    pub fn follow_input(&mut self, ui: &Ui, surface: &InputSurface) -> f32 {
        let (touch, pointer) = ui.input(|input| (input.multi_touch(), input.pointer.clone()));
        let about = touch.map(|touch| touch.center_pos).or(pointer.hover_pos());
        if !about.is_some_and(|pos| self.rect.contains(pos) && surface.is_exposed(ui, pos)) {
            return 1.0;
        }
        let mut pan = ui.input(|input| input.smooth_scroll_delta);
        pan += touch.map_or(Vec2::ZERO, |touch| touch.translation_delta);
        if pointer.middle_down() || pointer.secondary_down() {
            pan += pointer.delta();
        }
        if pan != Vec2::ZERO {
            self.camera.pan(pan);
        }
        ui.input(egui::InputState::zoom_delta)
    }

    pub fn show_scroll_bar(&mut self, ui: &Ui) {
        let all = self.camera.limits().height();
        let seen = self.camera.visible().y_range();
        if seen.span() > 0.999 * all {
            return;
        }
        let track = self.rect.with_min_x(self.rect.max.x - SCROLL_BAR_WIDTH);
        let area = Area::new(Id::unique("tray scroll bar"))
            .fixed_pos(track.min)
            .default_size(track.size());
        area.constrain(false).fade_in(false).show(ui.ctx(), |ui| {
            // The tray follows the keyboard by itself, so this takes no focus.
            let (track, response) = ui.allocate_exact_size(track.size(), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, tr!("tray-scroll")));
            let length = (track.height() * seen.span() / all).max(24.0);
            let travel = track.height() - length;
            let hidden = all - seen.span();
            if let Some(pos) = response.interact_pointer_pos() {
                let top = hidden * (pos.y - track.min.y - length / 2.0) / travel;
                self.camera.pan(vec2(0.0, (seen.min - top) * self.camera.scale()));
            }
            let top = travel * self.camera.visible().min.y / hidden;
            let thumb = Rect::from_min_size(track.min + vec2(0.0, top), vec2(track.width(), length));
            ui.painter().rect_filled(track, 0.0, theme::PANEL);
            let ink = if response.hovered() {
                theme::TEXT_QUIET
            } else {
                theme::BOARD_RIM
            };
            ui.painter().rect_filled(thumb.shrink2(vec2(5.0, 2.0)), 4.0, ink);
        });
    }
}
