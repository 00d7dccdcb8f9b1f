//! The finished picture, which the player can look at during play. It lies in the side panel, or is pulled out into a
//! small window.

use egui::{
    Align2, Id, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, Window,
    pos2, vec2,
};
use piecefall_puzzle_picture::Picture;

use crate::ui::jigsaw::command::JigsawCommand;
use crate::ui::toolkit::camera::{Camera, ZOOM_PER_KEY};
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::picture_texture::{PicturePart, PictureTexture};
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, art, theme, thumbnails, widgets};
use crate::words::tr;

const BAR_HEIGHT: f32 = 28.0;
const OPENING_SIDE: f32 = 320.0;
const MIN_SIZE: [f32; 2] = [200.0, 130.0];

/// What the window adds around the picture.
const SURROUND: Vec2 = vec2(2.0 * theme::GAP + 2.0, BAR_HEIGHT + 3.0 * theme::GAP + 2.0);
const LOUPE_ZOOM: f32 = 3.0;

/// The reference picture, and the state of the window that it can be pulled out into.
pub struct ReferenceWindow {
    picture: Picture,
    texture: PictureTexture,
    is_pulled_out: bool,
    size_in_panel: Vec2,
    /// Where the window was before the mouse button went down.
    resting_place: Option<Rect>,
    camera: Camera,
}

fn world(picture: &Picture) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(picture.aspect(), 1.0))
}

impl ReferenceWindow {
    pub fn new(picture: &Picture, is_pulled_out: bool) -> Self {
        let world = world(picture);
        let camera = Camera::new(world, world, world.size().min_elem() / 24.0);
        Self {
            picture: picture.clone(),
            texture: PictureTexture::default(),
            is_pulled_out,
            size_in_panel: Vec2::ZERO,
            resting_place: None,
            camera,
        }
    }

    pub fn is_pulled_out(&self) -> bool {
        self.is_pulled_out
    }

    pub fn pull_out(&mut self, is_pulled_out: bool) {
        self.is_pulled_out = is_pulled_out;
    }

    pub fn show_mystery(ui: &Ui, rect: Rect) {
        thumbnails::paint_mystery(ui.painter(), rect);
        let response = ui.interact(rect, ui.scope_id().with("mystery"), Sense::hover());
        widgets::describe(&response.on_hover_text(tr!("about-mystery")), || tr!("about-mystery"));
    }

    /// Shows the picture in the side panel. The mouse magnifies the part under it, and a click or a drag pulls the
    /// picture out, or puts it back.
    pub fn show_in_panel(&mut self, ui: &Ui, rect: Rect, scene: &mut Scene) {
        self.size_in_panel = rect.size();
        let response = ui.interact(rect, ui.scope_id().with("picture"), Sense::click_and_drag());
        let name = if self.is_pulled_out {
            tr!("put-picture-back")
        } else {
            tr!("pull-picture-out")
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if self.is_pulled_out {
            let painter = ui.painter();
            painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
            art::icon::EYE.paint(
                painter,
                Rect::from_center_size(rect.center(), Vec2::splat(28.0)),
                theme::BOARD_RIM,
            );
        } else {
            self.paint_in_panel(ui, rect, &response);
        }
        widgets::focus_ring(ui, &response, 0.0);
        if response.clicked() || response.drag_stopped() {
            scene.request(JigsawCommand::Preview);
        }
    }

    fn paint_in_panel(&mut self, ui: &Ui, rect: Rect, response: &Response) {
        let is_touched = ui.input(egui::InputState::any_touches);
        let loupe_at = if is_touched { None } else { response.hover_pos() };
        let shown = match loupe_at {
            Some(pos) => Rect::from_min_size(pos + (rect.min - pos) * LOUPE_ZOOM, rect.size() * LOUPE_ZOOM),
            None => rect,
        };
        self.texture.paint(
            &ui.painter_at(rect),
            &self.picture,
            shown.width(),
            &[PicturePart::whole(shown)],
        );
        ui.painter()
            .rect_stroke(rect, 2.0, Stroke::new(1.0, theme::BOARD_RIM), StrokeKind::Outside);
    }

    pub fn show_pulled_out(&mut self, ui: &Ui, over: Rect, scene: &mut Scene) {
        if !self.is_pulled_out {
            return;
        }
        let place = match scene.settings.window.reference_place {
            Some([left, top, width, height]) => Rect::from_min_size(pos2(left, top), vec2(width, height)),
            None => self.opening_place(over),
        };
        let window = Window::new(tr!("preview"))
            .id(Id::unique("reference"))
            .title_bar(false)
            .constrain_to(over);
        let mut window = window
            .default_pos(place.min)
            .default_size(place.size())
            .min_size(self.least_size().min(over.size()));
        let (is_down, is_released) = ui.input(|input| (input.pointer.primary_down(), input.pointer.primary_released()));
        // A tray or a smaller window may have pushed it aside for a while.
        if !is_down && !is_released {
            window = window.current_pos(place.min);
        }
        let shown = window.show(ui.ctx(), |ui| {
            ui.horizontal(|ui| self.show_bar(ui, scene));
            self.show_picture(ui, scene);
        });
        let Some(rect) = shown.map(|shown| shown.response.rect) else {
            return;
        };
        if is_released && self.resting_place.is_some_and(|resting| resting != rect) {
            scene.settings.window.reference_place = Some([rect.min.x, rect.min.y, rect.width(), rect.height()]);
        }
        if !is_down {
            self.resting_place = Some(rect);
        }
    }

    /// The picture is never smaller in its window than in the panel.
    fn least_size(&self) -> Vec2 {
        (self.size_in_panel + SURROUND).max(MIN_SIZE.into())
    }

    fn opening_place(&self, over: Rect) -> Rect {
        let shape = world(&self.picture).size();
        let picture = shape * OPENING_SIDE.min(0.55 * over.size().min_elem()) / shape.max_elem();
        let size = (picture.max(1.2 * self.size_in_panel) + SURROUND).max(self.least_size());
        Align2::RIGHT_TOP.align_size_within_rect(size, over.shrink(12.0))
    }

    fn show_picture(&mut self, ui: &mut Ui, scene: &Scene) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("preview")));
        self.camera.aim(ui, rect, scene.now);
        self.camera.follow_input(ui, |pos| {
            rect.contains(pos) && ui.ctx().layer_id_at(pos) == Some(ui.layer_id())
        });
        let mut pan = if response.dragged_by(PointerButton::Primary) {
            response.drag_delta()
        } else {
            Vec2::ZERO
        };
        pan -= widgets::arrow_presses(ui, &response) * 30.0;
        if pan != Vec2::ZERO {
            self.camera.pan(pan);
        }
        let on_screen = self.camera.screen_from_world() * world(&self.picture);
        self.texture.paint(
            &ui.painter_at(rect),
            &self.picture,
            on_screen.width(),
            &[PicturePart::whole(on_screen)],
        );
        widgets::focus_ring(ui, &response, 0.0);
    }

    fn show_bar(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (title, _) = ui.allocate_exact_size(
            vec2(ui.available_width() - 3.0 * BAR_HEIGHT, BAR_HEIGHT),
            Sense::hover(),
        );
        widgets::paint_line(
            ui.painter(),
            title.shrink2(vec2(4.0, 0.0)),
            Align2::LEFT_CENTER,
            &tr!("preview"),
            theme::bold(theme::BODY),
            theme::TEXT,
        );
        let mut button = |label, icon| {
            ui.add(Button::new(label).icon(icon).icon_only().quiet().height(BAR_HEIGHT))
                .clicked()
        };
        for (command, factor) in [(Zoom::Out, 1.0 / ZOOM_PER_KEY), (Zoom::In, ZOOM_PER_KEY)] {
            let command = Command::from(command);
            if button(format!("{}: {}", tr!("preview"), command.label()), command.icon) {
                self.camera.zoom_smoothly(factor, scene);
            }
        }
        if button(tr!("put-picture-back"), art::icon::FOLD) {
            scene.request(JigsawCommand::Preview);
        }
    }
}
