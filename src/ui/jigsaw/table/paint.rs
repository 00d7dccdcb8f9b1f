//! Drawing the table.

use egui::emath::TSTransform;
use egui::epaint::Vertex;
use egui::{Color32, Id, LayerId, Mesh, Order, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::sprites::{Sprite, Stage};
use super::{Grip, Laid, TableView, to_pos, to_rect};
use crate::rules::jigsaw::pieces::{PieceId, Table};
use crate::ui::{Scene, art, motion, theme};

/// Pieces smaller than this many points are too small to show their thickness.
const THICKNESS_FROM: f32 = 26.0;
const CARDBOARD_SIDE: Color32 = Color32::from_rgba_premultiplied(28, 24, 18, 190);
/// More pieces than this get cheaper marks and shadows.
const MANY: usize = 150;

/// Collects quads into as few meshes as their textures allow, in order.
pub(super) struct Quads<'a> {
    painter: &'a Painter,
    to_screen: TSTransform,
    mesh: Mesh,
}

impl<'a> Quads<'a> {
    pub fn new(painter: &'a Painter, to_screen: TSTransform) -> Self {
        Self { painter, to_screen, mesh: Mesh::default() }
    }

    /// `nudge` is in points.
    pub fn add(&mut self, laid: &Laid, sprite: Option<Sprite>, nudge: Vec2, color: Color32) {
        let Some(Sprite { texture, uv, rect, .. }) = sprite else { return };
        if texture != self.mesh.texture_id {
            self.flush();
            self.mesh.texture_id = texture;
        }
        let (centre, rect) = (self.to_screen * to_pos(laid.centre) + nudge, rect * self.to_screen.scaling);
        let first = self.mesh.vertices.len() as u32;
        let corners = [Rect::left_top, Rect::right_top, Rect::right_bottom, Rect::left_bottom];
        self.mesh.vertices.extend(corners.map(|corner| {
            let (corner, uv) = (super::to_point(corner(&rect)).turned(laid.turn), corner(&uv));
            Vertex { pos: centre + vec2(corner.x, corner.y), uv, color }
        }));
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    fn flush(&mut self) {
        if !self.mesh.is_empty() {
            self.painter.add(std::mem::take(&mut self.mesh));
        }
    }
}

impl Drop for Quads<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

impl TableView {
    pub fn show(&mut self, ui: &Ui, table: &Table, scene: &mut Scene) {
        self.follow_pointer(ui, scene);
        let (painter, to_screen) = (ui.painter_at(self.surface.rect()), self.camera.screen_from_world());
        let frame = to_screen * to_rect(table.cut().frame());
        self.paint_frame(&painter, table, scene);

        let view = (self.camera.world_from_screen() * self.surface.rect()).expand(table.cut().half_extent().length());
        let glide = self.glide.eased(ui.ctx(), scene.now);
        let seen = |&laid: &Laid| match self.came_from[laid.piece.index()] {
            Some(from) if glide < 1.0 => Laid { centre: from + (laid.centre - from) * glide, ..laid },
            _ => laid,
        };
        let shown: Vec<Laid> = self.laid.iter().map(seen).filter(|laid| view.contains(to_pos(laid.centre))).collect();
        let held: Vec<Laid> = self.hand().into_iter().flat_map(super::Hand::pieces).collect();
        self.paint_resting(&painter, &shown);
        self.paint_marks(&painter, &shown, table, scene);
        self.paint_hand(ui, &held, view);
        if table.is_won() {
            // The cut fades away, and leaves the picture whole.
            let whole = (self.celebration.progress(ui.ctx(), scene.now) * 2.0).min(1.0);
            let texture = self.picture_texture.at_width(ui.ctx(), &self.picture, frame.width());
            painter.image(texture, frame, art::WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(whole));
            painter.rect_stroke(frame.expand(3.0), 4.0, Stroke::new(2.0, theme::ACCENT), StrokeKind::Outside);
            motion::celebrate(&painter, frame, self.celebration, scene.now);
        }

        let all = self.laid.iter().chain(&held);
        let within = |share: f32| {
            let area = view.expand2(view.size() * share);
            all.clone().filter(move |laid| area.contains(to_pos(laid.centre))).map(|laid| (laid.piece, laid.turn))
        };
        self.sprites.sharpen(
            ui.ctx(),
            Stage::Table,
            to_screen.scaling * ui.pixels_per_point(),
            &within(0.06),
            within(0.25),
        );
    }

    fn paint_frame(&mut self, painter: &Painter, table: &Table, scene: &Scene) {
        let to_screen = self.camera.screen_from_world();
        let frame = to_screen * to_rect(table.cut().frame());
        let is_light = theme::table_colour(scene.settings.table_colour).intensity() > 0.5;
        let line = if is_light { Color32::from_black_alpha(90) } else { Color32::from_white_alpha(80) };
        painter.rect_stroke(
            to_screen * to_rect(table.bounds()),
            12.0,
            Stroke::new(2.0, line.gamma_multiply(0.4)),
            StrokeKind::Outside,
        );
        if scene.settings.ghost {
            let texture = self.picture_texture.at_width(painter.ctx(), &self.picture, frame.width().min(2000.0));
            painter.image(texture, frame, art::WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(0.3));
        } else {
            // Far out it fades, as filling it costs a software renderer a tenth of the frame.
            let depth = egui::remap_clamp(self.camera.scale(), 20.0..=36.0, 0.0..=50.0) as u8;
            painter.extend((depth > 0).then(|| Shape::rect_filled(frame, 0.0, Color32::from_black_alpha(depth))));
        }
        painter.rect_stroke(frame, 2.0, Stroke::new(1.5, line), StrokeKind::Outside);
    }

    fn paint_resting(&self, painter: &Painter, shown: &[Laid]) {
        let scale = self.camera.scale();
        let sprite = self.sprites.at_scale(Stage::Table, scale * painter.pixels_per_point());
        let mut quads = Quads::new(painter, self.camera.screen_from_world());
        let thickness = vec2(0.012, 0.026) * scale;
        for group in shown.chunk_by(|one, other| one.group == other.group) {
            let has_side = scale >= THICKNESS_FROM && !group[0].is_fixed;
            for (nudge, tint) in
                has_side.then_some((thickness, CARDBOARD_SIDE)).into_iter().chain([(Vec2::ZERO, Color32::WHITE)])
            {
                for laid in group {
                    quads.add(laid, sprite(laid.piece), nudge, tint);
                }
            }
        }
    }

    /// Above every panel, so that pieces can be carried over a tray.
    fn paint_hand(&self, ui: &Ui, held: &[Laid], view: Rect) {
        let painter =
            ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("hand"))).with_clip_rect(ui.max_rect());
        let scale = self.camera.scale();
        let sprite = self.sprites.at_scale(Stage::Table, scale * ui.pixels_per_point());
        let mut quads = Quads::new(&painter, self.camera.screen_from_world());
        let held = || held.iter().filter(|laid| view.expand(120.0 / scale).contains(to_pos(laid.centre)));
        // A soft shadow is many faint copies, spread in a spiral.
        let (copies, alpha) = if held().count() <= MANY { (12, 12) } else { (1, 100) };
        let height = (scale * 0.07).clamp(2.5, 16.0);
        for copy in 0..copies {
            let blur = Vec2::angled(copy as f32 * 2.4) * (copy as f32 / 12.0).sqrt() * height * 0.8;
            held().for_each(|laid| {
                quads.add(laid, sprite(laid.piece), vec2(0.5, 1.1) * height + blur, Color32::from_black_alpha(alpha));
            });
        }
        held().for_each(|laid| quads.add(laid, sprite(laid.piece), Vec2::ZERO, Color32::WHITE));
    }

    fn outline(&self, laid: &Laid, table: &Table, stroke: Stroke) -> Shape {
        let (cut, to_screen) = (table.cut(), self.camera.screen_from_world());
        let points = cut.outline(laid.piece, (to_screen.scaling.sqrt() * 0.4).ceil() as u32).into_iter();
        Shape::closed_line(
            points
                .map(|point| to_screen * to_pos(laid.centre + (point - cut.centre(laid.piece)).turned(laid.turn)))
                .collect(),
            stroke,
        )
    }

    fn paint_marks(&self, painter: &Painter, shown: &[Laid], table: &Table, scene: &Scene) {
        let (to_screen, scale) = (self.camera.screen_from_world(), self.camera.scale());
        let width = (scale / 25.0).clamp(1.2, 3.0);
        let find = |piece: PieceId| shown.iter().find(|laid| laid.piece == piece);
        let mark = |piece: Option<PieceId>, width: f32, colour| {
            painter.extend(piece.and_then(find).map(|laid| self.outline(laid, table, Stroke::new(width, colour))));
        };

        let selected: Vec<&Laid> = shown.iter().filter(|laid| self.selection.contains(&laid.group)).collect();
        if selected.len() <= MANY {
            // The dark edge keeps it clear on a light table.
            for stroke in [Stroke::new(2.0 * width + 1.5, theme::WELL), Stroke::new(1.3 * width, theme::ACCENT)] {
                painter.extend(selected.iter().map(|laid| self.outline(laid, table, stroke)));
            }
        } else {
            let (mut tints, cell) = (Mesh::default(), table.cut().half_cell() * (2.0 * scale));
            for laid in selected {
                let size = cell.turned(laid.turn);
                tints.add_colored_rect(
                    Rect::from_center_size(to_screen * to_pos(laid.centre), vec2(size.x, size.y).abs()),
                    theme::ACCENT.gamma_multiply(0.5),
                );
            }
            painter.add(tints);
        }
        let fade = 1.0 - self.glow.1.progress(painter.ctx(), scene.now);
        if fade > 0.0 && self.glow.0.len() <= MANY {
            self.glow.0.iter().for_each(|&piece| mark(Some(piece), width, Color32::WHITE.gamma_multiply(fade)));
        }
        if matches!(self.grip, Grip::Idle) {
            mark(
                self.surface.hover.and_then(|pos| self.piece_at(pos, table)),
                0.7 * width,
                Color32::from_white_alpha(190),
            );
        }
        let ring = |laid: &Laid, colour| {
            let radius = (table.cut().half_extent().length() * 0.85 * scale).max(13.0);
            painter.circle_stroke(to_screen * to_pos(laid.centre), radius, Stroke::new(5.0, theme::WELL));
            painter.circle_stroke(to_screen * to_pos(laid.centre), radius, Stroke::new(2.5, colour));
        };
        self.hint.into_iter().flatten().filter_map(find).for_each(|laid| ring(laid, theme::HINT));
        if let Some(laid) = self.cursor.and_then(find).filter(|laid| self.surface.shows_cursor && !laid.is_fixed) {
            ring(laid, theme::CURSOR);
        } else if self.surface.shows_cursor && self.hand().is_none() && !table.is_won() {
            painter.rect_stroke(
                self.surface.rect().shrink(2.0),
                6.0,
                Stroke::new(2.0, theme::CURSOR),
                StrokeKind::Inside,
            );
        }
        if let Grip::Selecting { from, to } = self.grip {
            let band =
                Rect::from_two_pos(to_screen * to_pos(from), to).expand(if self.surface.is_touch { 24.0 } else { 0.0 });
            painter.rect(
                band,
                3.0,
                theme::ACCENT.gamma_multiply(0.15),
                Stroke::new(1.5, theme::ACCENT),
                StrokeKind::Middle,
            );
        }
    }
}
