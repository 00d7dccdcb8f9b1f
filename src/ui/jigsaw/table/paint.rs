//! Drawing the table, its frame and its pieces.

use egui::{Align2, Color32, Id, LayerId, Order, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use piecefall_jobs::Jobs;
use piecefall_model::settings::Settings;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::{PieceId, Table};

use super::highlights::{HighlightPainter, MANY};
use super::layout::DrawnPiece;
use super::quads::Quads;
use super::sprites::Sprites;
use super::{TableSnapshot, to_pos, to_rect};
use crate::ui::jigsaw::table::cloth::{Cloth, Material};
use crate::ui::toolkit::camera::Camera;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::picture_texture::{PicturePart, PictureTexture};
use crate::ui::toolkit::{Scene, art, motion, theme, widgets};
use crate::words::tr;

/// Pieces smaller than this many points are too small to show their thickness.
const THICKNESS_FROM: f32 = 26.0;
/// The side of one repeat of the grain, in piece widths.
const FELT_REPEAT: f32 = 3.5;
const WOOD_REPEAT: f32 = 22.0;
const CARDBOARD_SIDE: Color32 = Color32::from_rgba_premultiplied(28, 24, 18, 190);

/// Paints the table and the open tray. It holds their sprites, textures and running animations.
pub(super) struct TableCanvas {
    pub sprites: Sprites,
    pub is_mystery: bool,
    picture: Picture,
    texture: PictureTexture,
    best_cloth: Cloth,
    /// The pieces that just snapped.
    glowing: Vec<PieceId>,
    glow: TimeSpan,
    border_glow: TimeSpan,
    celebration: TimeSpan,
}

impl TableCanvas {
    pub fn new(table: &Table, picture: &Picture, jobs: &Jobs) -> Self {
        let all = table
            .cut()
            .pieces()
            .map(|piece| (piece, table.place(table.group_of(piece)).turn))
            .collect();
        Self {
            sprites: Sprites::new(picture.clone(), table.cut().clone(), all, jobs.clone()),
            is_mystery: false,
            picture: picture.clone(),
            texture: PictureTexture::default(),
            best_cloth: Cloth::best_for_picture(picture),
            glowing: Vec::new(),
            glow: TimeSpan::default(),
            border_glow: TimeSpan::default(),
            celebration: TimeSpan::default(),
        }
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn cloth(&self, settings: &Settings) -> Cloth {
        Cloth::chosen(settings.preferences.table_colour).unwrap_or(self.best_cloth)
    }

    pub fn glow(&mut self, pieces: Vec<PieceId>, scene: &Scene) {
        self.glowing = pieces;
        self.glow = TimeSpan::fade(scene, theme::GLOW_SECS);
    }

    pub fn glow_border(&mut self, scene: &Scene) {
        self.border_glow = TimeSpan::fade(scene, 3.0 * theme::GLOW_SECS);
    }

    pub fn celebrate(&mut self, scene: &Scene) {
        self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
    }

    pub fn paint_table(&mut self, ui: &Ui, snapshot: &TableSnapshot, scene: &Scene) {
        let TableSnapshot { table, camera, .. } = snapshot;
        let painter = ui.painter_at(snapshot.rect);
        self.paint_frame(&painter, table, camera, scene);
        self.paint_pieces(ui, &painter, snapshot, scene);
        self.paint_border_glow(&painter, snapshot, scene.now);
        if table.is_won() {
            self.paint_win(
                &painter,
                camera.screen_from_world() * to_rect(table.cut().frame()),
                scene,
            );
        }
    }

    /// Paints the open tray and its pieces. The tray is lined with the table's colour, a little darker as if in shade.
    pub fn paint_tray(&mut self, ui: &Ui, snapshot: &TableSnapshot, scene: &Scene) {
        let painter = ui.painter_at(snapshot.rect);
        let cloth = self.cloth(scene.settings);
        let lining = Cloth {
            colour: cloth.colour.lerp_to_gamma(Color32::BLACK, 0.14),
            material: Material::Felt,
            ..cloth
        };
        lining.paint(&painter, snapshot.rect, repeat_of(FELT_REPEAT, snapshot.camera), 1.0);
        if snapshot.layout.pieces().is_empty() {
            let words = tr!("tray-is-empty");
            let font = theme::regular(theme::BODY);
            let ink = if cloth.is_light() { theme::WELL } else { theme::TEXT };
            widgets::paint_line(
                &painter,
                snapshot.rect.shrink(theme::GAP),
                Align2::CENTER_CENTER,
                &words,
                font,
                ink,
            );
        }
        self.paint_pieces(ui, &painter, snapshot, scene);
    }

    fn paint_pieces(&mut self, ui: &Ui, painter: &Painter, snapshot: &TableSnapshot, scene: &Scene) {
        let TableSnapshot {
            table,
            location,
            layout,
            controls,
            camera,
            ..
        } = snapshot;
        let view = (camera.world_from_screen() * snapshot.rect).expand(table.cut().half_extent().length());
        let is_shown =
            |laid: &DrawnPiece| view.contains(to_pos(laid.centre)) && !controls.holds(laid.group) && !laid.is_taken;
        let shown: Vec<DrawnPiece> = layout.seen(ui.ctx(), scene.now).filter(is_shown).collect();
        let held = if controls.location() == *location {
            controls.held()
        } else {
            Vec::new()
        };
        let marks = HighlightPainter {
            painter,
            snapshot,
            shown: &shown,
        };
        let selected = marks.selected();
        let (outlined, on_mats) = if selected.len() <= MANY {
            (&selected[..], &[][..])
        } else {
            (&[][..], &selected[..])
        };
        marks.paint_mats(on_mats);
        self.paint_resting(painter, &shown, camera);
        marks.paint_outlines(outlined);
        marks.paint_glow(&self.glowing, 1.0 - self.glow.progress(ui.ctx(), scene.now));
        marks.paint_pointers();
        self.paint_hand(ui, &held, view, camera);

        let all = layout
            .pieces()
            .iter()
            .filter(|laid| !controls.holds(laid.group))
            .chain(&held);
        let within = |share: f32| {
            let area = view.expand2(view.size() * share);
            all.clone()
                .filter(move |laid| area.contains(to_pos(laid.centre)))
                .map(|laid| (laid.piece, laid.turn))
        };
        let scale = camera.scale() * ui.pixels_per_point();
        self.sprites
            .sharpen(ui.ctx(), *location, scale, &within(0.06), within(0.25));
    }

    /// Paints a warm line that swells and fades around the closed border, wherever that lies.
    fn paint_border_glow(&self, painter: &Painter, snapshot: &TableSnapshot, now: f64) {
        let table = snapshot.table;
        let progress = self.border_glow.progress(painter.ctx(), now);
        if progress >= 1.0 {
            return;
        }
        let Some(piece) = table.border().next() else { return };
        let place = table.place(table.group_of(piece));
        let frame = table.cut().frame();
        let [one, other] = [frame.min, frame.max].map(|corner| to_pos(place.table_from_picture(corner)));
        let border = snapshot.camera.screen_from_world() * Rect::from_two_pos(one, other);
        let strength = (progress * std::f32::consts::PI).sin().max(0.0);
        for (width, share) in [(14.0, 0.2), (8.0, 0.35), (3.0, 1.0)] {
            let stroke = Stroke::new(width * strength, theme::ACCENT_HOVERED.gamma_multiply(share * strength));
            painter.rect_stroke(border, 3.0, stroke, StrokeKind::Outside);
        }
    }

    /// Paints the solved puzzle. The cut lines fade away, unless the player keeps them.
    fn paint_win(&mut self, painter: &Painter, frame: Rect, scene: &Scene) {
        let whole = (self.celebration.progress(painter.ctx(), scene.now) * 2.0).min(1.0);
        let part = PicturePart {
            tint: Color32::WHITE.gamma_multiply(whole),
            ..PicturePart::whole(frame)
        };
        if !scene.settings.preferences.keep_cut_lines {
            self.texture.paint(painter, &self.picture, frame.width(), &[part]);
        }
        painter.rect_stroke(
            frame.expand(3.0),
            4.0,
            Stroke::new(2.0, theme::ACCENT),
            StrokeKind::Outside,
        );
        motion::celebrate(painter, frame, self.celebration, scene.now);
    }

    fn paint_frame(&mut self, painter: &Painter, table: &Table, camera: &Camera, scene: &Scene) {
        let [frame, bounds] =
            [table.cut().frame(), table.bounds()].map(|area| camera.screen_from_world() * to_rect(area));
        let cloth = self.cloth(scene.settings);
        paint_grain(painter, cloth, camera);
        let line = if cloth.is_light() {
            Color32::from_black_alpha(90)
        } else {
            Color32::from_white_alpha(80)
        };
        painter.rect_stroke(
            bounds,
            12.0,
            Stroke::new(2.0, line.gamma_multiply(0.4)),
            StrokeKind::Outside,
        );
        if !table.has_frame() {
            return;
        }
        // Far out the hollow fades, as filling it costs a software renderer a tenth of the frame.
        let depth = egui::remap_clamp(camera.scale(), 20.0..=36.0, 0.0..=50.0) as u8;
        if scene.settings.preferences.ghost && !self.is_mystery {
            let texture = self.texture.whole(painter.ctx(), &self.picture, frame.width());
            painter.image(texture, frame, art::WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(0.3));
        } else if depth > 0 {
            painter.rect_filled(frame, 0.0, Color32::from_black_alpha(depth));
        }
        painter.rect_stroke(frame, 2.0, Stroke::new(1.5, line), StrokeKind::Outside);
    }

    /// Paints the pieces in guests' hands, each with a plain shadow.
    pub fn paint_carried(&self, painter: &Painter, carried: &[DrawnPiece], camera: &Camera) {
        let sprite = self.sprites.at_scale(camera.scale() * painter.pixels_per_point());
        let mut quads = Quads::new(painter, camera.screen_from_world());
        let shadow = vec2(0.5, 1.1) * (camera.scale() * 0.07).clamp(2.5, 16.0);
        for (nudge, tint) in [(shadow, Color32::from_black_alpha(100)), (Vec2::ZERO, Color32::WHITE)] {
            for laid in carried {
                quads.add(laid, sprite(laid.piece), nudge, tint);
            }
        }
    }

    fn paint_resting(&self, painter: &Painter, shown: &[DrawnPiece], camera: &Camera) {
        let scale = camera.scale();
        let sprite = self.sprites.at_scale(scale * painter.pixels_per_point());
        let mut quads = Quads::new(painter, camera.screen_from_world());
        let thickness = vec2(0.012, 0.026) * scale;
        for group in shown.chunk_by(|one, other| one.group == other.group) {
            if scale >= THICKNESS_FROM && !group[0].is_fixed {
                for laid in group {
                    quads.add(laid, sprite(laid.piece), thickness, CARDBOARD_SIDE);
                }
            }
            for laid in group {
                quads.add(laid, sprite(laid.piece), Vec2::ZERO, Color32::WHITE);
            }
        }
    }

    /// Paints the held pieces and their shadow. They go above every panel, so that they can be carried over a tray.
    fn paint_hand(&self, ui: &Ui, held: &[DrawnPiece], view: Rect, camera: &Camera) {
        let layer = LayerId::new(Order::Tooltip, Id::unique("hand"));
        let painter = ui.ctx().layer_painter(layer).with_clip_rect(ui.max_rect());
        let scale = camera.scale();
        let sprite = self.sprites.at_scale(scale * ui.pixels_per_point());
        let mut quads = Quads::new(&painter, camera.screen_from_world());
        let held: Vec<&DrawnPiece> = held
            .iter()
            .filter(|laid| view.expand(120.0 / scale).contains(to_pos(laid.centre)))
            .collect();
        // A soft shadow is many faint copies, spread in a spiral.
        let (copies, alpha) = if held.len() <= MANY { (12, 12) } else { (1, 100) };
        let height = (scale * 0.07).clamp(2.5, 16.0);
        for copy in 0..copies {
            let blur = Vec2::angled(copy as f32 * 2.4) * (copy as f32 / 12.0).sqrt() * height * 0.8;
            for laid in &held {
                quads.add(
                    laid,
                    sprite(laid.piece),
                    vec2(0.5, 1.1) * height + blur,
                    Color32::from_black_alpha(alpha),
                );
            }
        }
        for laid in held {
            quads.add(laid, sprite(laid.piece), Vec2::ZERO, Color32::WHITE);
        }
    }
}

/// Paints the cloth's grain. The window has already been cleared to the cloth's colour.
fn paint_grain(painter: &Painter, cloth: Cloth, camera: &Camera) {
    let scale = camera.scale();
    let (side, opacity) = match cloth.material {
        // From afar felt is plain.
        Material::Felt => (FELT_REPEAT, egui::remap_clamp(scale, 22.0..=40.0, 0.0..=1.0)),
        Material::Wood => (WOOD_REPEAT, egui::remap_clamp(scale, 7.0..=14.0, 0.0..=1.0)),
    };
    if opacity > 0.0 {
        cloth.paint(painter, painter.clip_rect(), repeat_of(side, camera), opacity);
    }
}

fn repeat_of(side: f32, camera: &Camera) -> Rect {
    camera.screen_from_world() * Rect::from_min_size(Pos2::ZERO, Vec2::splat(side))
}
