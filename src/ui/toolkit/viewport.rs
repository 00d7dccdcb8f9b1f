//! A play area that can be zoomed and panned.

use egui::{Order, Pos2, Rect, Ui};

use super::Scene;
use super::camera::{Camera, ZOOM_PER_KEY};
use super::command::Zoom;
use super::surface::InputSurface;

/// A play area's input surface, together with the camera that looks at it.
pub struct Viewport {
    pub surface: InputSurface,
    pub camera: Camera,
}

impl Viewport {
    /// Follows zooms and pans within `rect`, of which the camera keeps `margin` clear. Call after the surface is read.
    pub fn follow(&mut self, ui: &Ui, rect: Rect, margin: f32, scene: &Scene) {
        self.camera.aim(ui, rect.shrink(margin), scene.now);
        self.camera.covers = floating(ui);
        self.camera
            .follow_input(ui, |pos| rect.contains(pos) && self.surface.is_exposed(ui, pos));
    }

    pub fn in_world(&self, on_screen: Pos2) -> Pos2 {
        self.camera.world_from_screen() * on_screen
    }

    pub fn zoom(&mut self, zoom: Zoom, bounds: WorldBounds, scene: &Scene) {
        match zoom {
            Zoom::In => self.camera.zoom_smoothly(ZOOM_PER_KEY, scene),
            Zoom::Out => self.camera.zoom_smoothly(1.0 / ZOOM_PER_KEY, scene),
            Zoom::FitAll => self.camera.glide_to(bounds.all, scene),
            Zoom::FitFrame => self.camera.glide_to(bounds.frame, scene),
            Zoom::CloseAndBack => {
                let pointed = self.surface.hover.map(|pos| self.in_world(pos));
                let pointed = pointed
                    .filter(|&point| self.camera.visible().contains(point))
                    .or(bounds.cursor);
                self.camera.go_close_or_back(pointed, bounds.all, scene);
            }
        }
    }
}

/// The rectangles on screen of the small windows that stay over the play area.
fn floating(ui: &Ui) -> Vec<Rect> {
    ui.memory(|memory| {
        let layers = memory
            .layer_ids()
            .filter(|layer| layer.order == Order::Middle && memory.areas().is_visible(layer));
        layers.filter_map(|layer| memory.area_rect(layer.id)).collect()
    })
}

/// The places that a zoom command can aim at, in world coordinates.
#[derive(Clone, Copy)]
pub struct WorldBounds {
    pub all: Rect,
    pub frame: Rect,
    /// Where the keyboard's cursor is.
    pub cursor: Option<Pos2>,
}
