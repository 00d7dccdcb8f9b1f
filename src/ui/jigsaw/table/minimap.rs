//! A small map of the whole table, shown while the view holds only a part of it. A press on the map moves the view
//! there.

use egui::emath::{GuiRounding, RectTransform};
use egui::{
    Align2, Area, Color32, ColorImage, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle, TextureOptions,
    Ui, Vec2, WidgetInfo, pos2,
};
use piecefall_puzzle_picture::{Picture, colour_at};
use piecefall_rules::jigsaw::pieces;
use piecefall_rules::jigsaw::pieces::Table;

use super::layout::PieceLayout;
use super::{to_point, to_pos, to_rect};
use crate::ui::toolkit::camera::Camera;
use crate::ui::toolkit::{art, theme};
use crate::words::tr;

/// The length of the map's longer side. It is cut to at most `MAX_SHARE` of the view's longer side.
const SIDE: f32 = 170.0;
const MAX_SHARE: f32 = 0.24;

/// The small map of the table. It keeps its texture until the table changes.
#[derive(Default)]
pub(super) struct Minimap {
    /// The part of the table that the map shows, and the map's texture.
    drawn: Option<(Rect, TextureHandle)>,
}

/// The state of the table that the map is drawn from.
#[derive(Clone, Copy)]
pub(super) struct MinimapInput<'a> {
    pub table: &'a Table,
    pub layout: &'a PieceLayout,
    pub picture: &'a Picture,
    /// The rectangle around the frame and the pieces.
    pub all: Rect,
    pub ground: Color32,
}

impl Minimap {
    pub fn table_changed(&mut self) {
        self.drawn = None;
    }

    pub fn show(&mut self, ui: &Ui, input: MinimapInput, camera: &mut Camera) {
        let (world, texture) = self.drawn.get_or_insert_with(|| {
            let world = input.all.expand(0.04 * input.all.size().max_elem());
            let image = draw(input, world, SIDE * ui.pixels_per_point() / world.size().max_elem());
            (world, ui.ctx().load_texture("minimap", image, TextureOptions::LINEAR))
        });
        let over = (camera.screen_from_world() * camera.visible()).round_ui();
        let size = world.size() * SIDE.min(MAX_SHARE * over.size().max_elem()) / world.size().max_elem();
        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(size, over).min;
        Area::new(Id::unique("minimap"))
            .fixed_pos(corner)
            .default_size(size)
            .fade_in(false)
            .show(ui.ctx(), |ui| {
                // The keyboard has its own ways to travel, so the map takes no focus.
                let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("minimap")));
                let to_map = RectTransform::from_to(*world, rect);
                if let Some(pos) = response.interact_pointer_pos() {
                    camera.centre_on(to_map.inverse() * rect.clamp(pos));
                }
                ui.painter().rect(
                    rect.expand(4.0),
                    6.0,
                    theme::PANEL,
                    Stroke::new(1.0, theme::TEXT_QUIET),
                    StrokeKind::Inside,
                );
                ui.painter().rect_filled(rect, 2.0, input.ground);
                let painter = ui.painter_at(rect);
                if input.table.has_frame() {
                    let frame = to_map.transform_rect(to_rect(input.table.cut().frame()));
                    painter.rect_filled(frame, 0.0, Color32::from_black_alpha(60));
                }
                painter.image(texture.id(), rect, art::WHOLE_TEXTURE, Color32::WHITE);
                let seen = to_map.transform_rect(camera.visible());
                let seen = Rect::from_two_pos(rect.shrink(1.0).clamp(seen.min), rect.shrink(1.0).clamp(seen.max));
                for stroke in [Stroke::new(4.0, theme::WELL), Stroke::new(2.0, theme::ACCENT_HOVERED)] {
                    painter.rect_stroke(seen, 2.0, stroke, StrokeKind::Middle);
                }
            });
    }
}

/// Draws the map, with each piece as its plain cell of the picture. `scale` is in pixels per table unit.
fn draw(
    MinimapInput {
        table, layout, picture, ..
    }: MinimapInput,
    world: Rect,
    scale: f32,
) -> ColorImage {
    let cut = table.cut();
    let size = (world.size() * scale).round().max(Vec2::splat(1.0));
    let frame = cut.frame().size();
    let source = picture.at_width(cut.frame().size().x * scale);
    let to_map = RectTransform::from_to(world, Rect::from_min_size(Pos2::ZERO, size));
    let mut map = ColorImage::filled([size.x as usize, size.y as usize], Color32::TRANSPARENT);
    for laid in layout.pieces() {
        let body = to_map.transform_rect(to_rect(pieces::Area::around(
            laid.centre,
            cut.half_cell().turned(laid.turn),
        )));
        let pixels = |from: f32, to: f32, limit: usize| {
            (from.round() as usize..to.round() as usize).take_while(move |&at| at < limit)
        };
        for y in pixels(body.min.y, body.max.y.max(body.min.y + 1.0), map.size[1]) {
            for x in pixels(body.min.x, body.max.x.max(body.min.x + 1.0), map.size[0]) {
                let on_table = to_point(to_map.inverse() * pos2(x as f32 + 0.5, y as f32 + 0.5));
                let in_picture = to_pos(cut.centre(laid.piece) + (on_table - laid.centre).turned(laid.turn.reversed()));
                let [r, g, b] = colour_at(source, [in_picture.x / frame.x, in_picture.y / frame.y]);
                map[(x, y)] = Color32::from_rgb(r, g, b);
            }
        }
    }
    map
}
