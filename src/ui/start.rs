//! The start screen.

use egui::{Color32, Mesh, Rect, TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, emath::Rot2, vec2};

use super::command::AppCommand;
use super::pages;
use super::widgets::{self, Button};
use super::{Scene, art, theme};
use crate::platform::job::Progress;
use crate::platform::photo::built_in::BuiltIn;
use crate::platform::photo::{Framing, Limit, Picture};
use crate::rules::jigsaw::Grid;
use crate::rules::jigsaw::pieces::{Cut, Pattern, PieceId, Turn};
use crate::rules::match3::Kind;
use crate::words::tr;

/// Where things tumble down each side: across and down as shares of the margin, size, and tilt.
const TUMBLE: [(f32, f32, f32, f32); 6] = [
    (0.3, 0.11, 0.8, -0.3),
    (0.72, 0.26, 0.95, 0.25),
    (0.27, 0.43, 1.1, 0.15),
    (0.7, 0.6, 0.85, -0.35),
    (0.28, 0.76, 0.95, 0.4),
    (0.72, 0.9, 0.75, -0.15),
];
const MENU_WIDTH: f32 = 280.0;

#[derive(Default)]
pub struct StartScreen {
    pieces: Option<Vec<TextureHandle>>,
}

impl StartScreen {
    pub fn show(&mut self, ui: &mut Ui, can_continue: bool, scene: &mut Scene) {
        let whole = ui.max_rect();
        let glow = Rect::from_center_size(whole.center(), Vec2::splat(whole.width() * 1.1));
        art::GLOW.paint_moving(ui.painter(), 256.0, glow, 0.0, theme::BOARD_RIM.gamma_multiply(0.7));
        self.decorate(ui, whole);
        let menu = Rect::from_center_size(whole.center(), vec2(380.0, if can_continue { 470.0 } else { 414.0 }));
        ui.scope_builder(UiBuilder::new().max_rect(menu), |ui| {
            ui.vertical_centered(|ui| show_menu(ui, can_continue, scene))
        });
    }

    fn decorate(&mut self, ui: &Ui, whole: Rect) {
        let margin = ((whole.width() - MENU_WIDTH) / 2.0 - 50.0).min(whole.height() * 0.6);
        let usual_side = (whole.height() / 6.0).min(margin * 0.45).round();
        let left = Rect::from_x_y_ranges(whole.min.x + 20.0..=whole.min.x + margin, whole.y_range());
        let right = left.translate(vec2(whole.width() - margin - 20.0, 0.0));
        let pieces = self.pieces.get_or_insert_with(|| cut_pieces(ui).unwrap_or_default());
        for ((&(across, down, size, tilt), kind), piece) in TUMBLE.iter().zip(Kind::ALL).zip(pieces) {
            let tile =
                Rect::from_center_size(right.lerp_inside(vec2(1.0 - across, down)), Vec2::splat(usual_side * size));
            art::of_kind(kind).paint_moving(ui.painter(), usual_side * 1.1, tile, -0.6 * tilt, Color32::WHITE);
            let rect =
                Rect::from_center_size(left.lerp_inside(vec2(across, down)), Vec2::splat(usual_side * size * 1.4));
            let mut mesh = Mesh::with_texture(piece.id());
            mesh.add_rect_with_uv(rect.translate(vec2(2.0, 5.0)), art::WHOLE_TEXTURE, Color32::from_black_alpha(90));
            mesh.add_rect_with_uv(rect, art::WHOLE_TEXTURE, Color32::WHITE);
            mesh.rotate(Rot2::from_angle(tilt), rect.center());
            ui.painter().add(mesh);
        }
    }
}

fn cut_pieces(ui: &Ui) -> Option<Vec<TextureHandle>> {
    let pixels = BuiltIn::Harbour.open(Limit::LongSide(480), &Progress::default()).ok()?.pixels;
    let picture = Picture::new(&pixels.into(), Framing::WHOLE);
    let cut = Cut::new(Pattern::Classic, Grid { cols: 6, rows: 4 }, picture.size(), 4);
    let texture = |index| {
        let sprite =
            super::jigsaw::bake_piece(&picture, &cut, PieceId::new(index), Turn::NONE, 110.0 * ui.pixels_per_point());
        ui.ctx().load_texture("piece", sprite, TextureOptions::LINEAR)
    };
    Some([7, 10, 15, 8, 13, 16].map(texture).into())
}

fn show_menu(ui: &mut Ui, can_continue: bool, scene: &mut Scene) {
    let (logo, _) = ui.allocate_exact_size(Vec2::splat(132.0), egui::Sense::hover());
    art::LOGO.paint(ui.painter(), logo, Color32::WHITE);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.label(widgets::text("Piecefall", theme::bold(theme::TITLE), theme::TEXT));
    ui.label(widgets::text(tr!("tagline"), theme::regular(16.0), theme::TEXT_QUIET));
    ui.add_space(28.0);
    ui.spacing_mut().item_spacing.y = 10.0;
    let commands = can_continue.then_some(AppCommand::Continue).into_iter().chain([AppCommand::StartGame]);
    for (index, command) in commands.enumerate() {
        let response = Button::of(command).primary(index == 0).width(MENU_WIDTH).height(48.0).show(ui, scene);
        let is_unfocused = index == 0 && !scene.is_covered && ui.memory(|memory| memory.focused().is_none());
        if is_unfocused
            && !response.clicked()
            && ui.input(|input| input.key_pressed(egui::Key::Enter) || input.key_pressed(egui::Key::Space))
        {
            scene.request(command);
        }
    }
    ui.allocate_ui_with_layout(
        vec2(MENU_WIDTH, theme::CONTROL_HEIGHT),
        egui::Layout::left_to_right(egui::Align::Center),
        |ui| {
            ui.checkbox(&mut scene.settings.show_fps, tr!("display-fps"));
            ui.add_space(ui.available_width() - 2.0 * theme::CONTROL_HEIGHT - theme::GAP);
            for page in [&pages::settings::PAGE, &pages::help::PAGE] {
                Button::of(page).icon_only().quiet().show(ui, scene);
            }
        },
    );
}
