//! The finished picture, in a small window that can stay open during play.

use egui::{Align2, Pos2, Rect, Sense, Ui, Window, vec2};

use crate::platform::photo::Picture;
use crate::ui::camera::{Camera, ZOOM_PER_KEY};
use crate::ui::command::{Command, JigsawCommand, Zoom};
use crate::ui::picture_texture::{Part, PictureTexture};
use crate::ui::widgets::{self, Button};
use crate::ui::{Scene, art, theme};
use crate::words::tr;

const BAR_HEIGHT: f32 = 28.0;
const OPENING_SIDE: f32 = 320.0;
const MIN_SIZE: [f32; 2] = [200.0, 130.0];

pub struct Preview {
    camera: Camera,
    texture: PictureTexture,
}

fn world(picture: &Picture) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(picture.aspect(), 1.0))
}

impl Preview {
    pub fn new(picture: &Picture) -> Self {
        let world = world(picture);
        Self { camera: Camera::new(world, world, world.size().min_elem() / 24.0), texture: PictureTexture::default() }
    }

    pub fn show(&mut self, ui: &Ui, over: Rect, picture: &Picture, scene: &mut Scene) {
        let size = world(picture).size() * OPENING_SIDE.min(0.4 * over.size().min_elem())
            / world(picture).size().max_elem()
            + vec2(0.0, BAR_HEIGHT + theme::GAP);
        let window = Window::new(tr!("preview"))
            .id(egui::Id::unique(("preview", picture.size())))
            .title_bar(false)
            .constrain_to(over);
        let window = window
            .default_pos(over.right_top() + vec2(-size.x.max(MIN_SIZE[0]) - 30.0, 12.0))
            .default_size(size)
            .min_size(MIN_SIZE);
        window.show(ui.ctx(), |ui| {
            ui.horizontal(|ui| self.show_bar(ui, scene));
            let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::drag());
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("preview")));
            self.camera.aim(ui, rect, scene.now);
            self.camera.follow_input(ui, |pos| rect.contains(pos) && ui.ctx().layer_id_at(pos) == Some(ui.layer_id()));
            let mut pan = if response.dragged_by(egui::PointerButton::Primary) {
                response.drag_delta()
            } else {
                egui::Vec2::ZERO
            };
            if response.has_focus() {
                let arrows = egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
                ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
                let step = |key| 30.0 * ui.input(|input| input.num_presses(key)) as f32;
                pan += vec2(
                    step(egui::Key::ArrowLeft) - step(egui::Key::ArrowRight),
                    step(egui::Key::ArrowUp) - step(egui::Key::ArrowDown),
                );
            }
            if pan != egui::Vec2::ZERO {
                self.camera.pan(pan);
            }
            let on_screen = self.camera.screen_from_world() * world(picture);
            self.texture.paint(&ui.painter_at(rect), picture, on_screen.width(), &[Part::whole(on_screen)]);
            widgets::focus_ring(ui, &response, 0.0);
        });
    }

    fn show_bar(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (title, _) =
            ui.allocate_exact_size(vec2(ui.available_width() - 3.0 * BAR_HEIGHT, BAR_HEIGHT), Sense::hover());
        widgets::paint_line(
            ui.painter(),
            title.shrink2(vec2(4.0, 0.0)),
            Align2::LEFT_CENTER,
            &tr!("preview"),
            theme::bold(theme::BODY),
            theme::TEXT,
        );
        let mut button =
            |label, icon| ui.add(Button::new(label).icon(icon).icon_only().quiet().height(BAR_HEIGHT)).clicked();
        for (command, factor) in [(Zoom::Out, 1.0 / ZOOM_PER_KEY), (Zoom::In, ZOOM_PER_KEY)] {
            let command = Command::from(command);
            if button(format!("{}: {}", tr!("preview"), command.label()), command.icon()) {
                self.camera.zoom_smoothly(factor, scene);
            }
        }
        if button(tr!("close"), art::icon::CLOSE) {
            scene.request(JigsawCommand::Preview);
        }
    }
}
