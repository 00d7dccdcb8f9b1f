//! Drawing the Tiles board.

use std::collections::HashMap;

use egui::{Color32, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, Ui, vec2};
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::ring::with_next;
use piecefall_rules::jigsaw::{Grid, Tiles};

use super::hand::TileSelection;
use super::slots::TileSlots;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::picture_texture::{PicturePart, PictureTexture};
use crate::ui::toolkit::viewport::Viewport;
use crate::ui::toolkit::{Scene, motion, theme};

/// The selected tile grows by this many points on each side.
const SELECTED_LIFT: f32 = 7.0;
const UNDERLINE: Color32 = Color32::from_black_alpha(170);
const MAX_SHADOWS: usize = 12;
const SHADOW: Shadow = Shadow {
    offset: [0, 5],
    blur: 18,
    spread: 0,
    color: Color32::from_black_alpha(140),
};

/// All that is needed to paint one frame of the Tiles board.
pub(super) struct TilesSnapshot<'a> {
    pub tiles: &'a Tiles,
    pub slots: TileSlots,
    pub hand: &'a TileSelection,
    pub viewport: &'a Viewport,
    pub hint: Option<[usize; 2]>,
}

/// Paints the Tiles board. It holds the picture's texture and the running animations.
pub(super) struct TilesCanvas {
    picture: Picture,
    texture: PictureTexture,
    /// The order last drawn. Any difference from it is animated, whatever its cause.
    shown: Vec<usize>,
    /// The tiles that were last drawn in the hand, each with its corner.
    carried: HashMap<usize, Pos2>,
    /// The tiles that are flying to a slot, each with the corner that it left and the time of its flight.
    flights: HashMap<usize, (Pos2, TimeSpan)>,
    glows: Vec<(usize, TimeSpan)>,
    celebration: TimeSpan,
}

impl TilesCanvas {
    pub fn new(tiles: &Tiles, picture: &Picture) -> Self {
        Self {
            picture: picture.clone(),
            texture: PictureTexture::default(),
            shown: tiles.order().to_vec(),
            carried: HashMap::new(),
            flights: HashMap::new(),
            glows: Vec::new(),
            celebration: TimeSpan::default(),
        }
    }

    pub fn glow(&mut self, slots: Vec<usize>, scene: &Scene) {
        self.glows.extend(
            slots
                .into_iter()
                .map(|slot| (slot, TimeSpan::fade(scene, theme::GLOW_SECS))),
        );
    }

    pub fn celebrate(&mut self, scene: &Scene) {
        self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
    }

    fn catch_up(&mut self, snapshot: &TilesSnapshot, scene: &Scene) {
        let order = snapshot.tiles.order();
        self.flights.retain(|_, (_, span)| !span.is_over(scene.now));
        self.glows.retain(|(_, span)| !span.is_over(scene.now));
        if let Some((grasped, shift)) = snapshot.hand.carried(snapshot.viewport) {
            let block = snapshot.tiles.block(grasped).into_iter();
            self.carried = block
                .map(|slot| (order[slot], snapshot.slots.rect(slot).min + shift))
                .collect();
        } else {
            let landing = TimeSpan::movement(scene, theme::SWAP_SECS);
            self.flights
                .extend(self.carried.drain().map(|(tile, corner)| (tile, (corner, landing))));
        }
        for (slot, &tile) in self
            .shown
            .iter()
            .enumerate()
            .filter(|&(slot, &tile)| order[slot] != tile)
        {
            let flight = (
                snapshot.slots.rect(slot).min,
                TimeSpan::movement(scene, 1.5 * theme::SWAP_SECS),
            );
            self.flights.entry(tile).or_insert(flight);
        }
        self.shown.copy_from_slice(order);
    }

    pub fn paint(&mut self, ui: &Ui, snapshot: &TilesSnapshot, scene: &Scene) {
        self.catch_up(snapshot, scene);
        let painter = ui.painter_at(snapshot.viewport.surface.rect());
        let board = snapshot.viewport.camera.screen_from_world() * snapshot.slots.whole();
        painter.rect(
            board.expand(5.0),
            8.0,
            theme::WELL,
            Stroke::new(1.0, theme::CONTROL),
            StrokeKind::Outside,
        );
        if snapshot.tiles.is_won() && self.flights.is_empty() {
            self.texture
                .paint(&painter, &self.picture, board.width(), &[PicturePart::whole(board)]);
            if scene.settings.preferences.keep_cut_lines {
                for slot in 0..snapshot.slots.grid.count() {
                    painter.rect_stroke(
                        snapshot.on_screen(slot),
                        0.0,
                        Stroke::new(0.75, UNDERLINE),
                        StrokeKind::Inside,
                    );
                }
            }
            painter.rect_stroke(
                board.expand(5.0),
                8.0,
                Stroke::new(2.0, theme::ACCENT),
                StrokeKind::Middle,
            );
            motion::celebrate(&painter, board, self.celebration, scene.now);
        } else {
            self.paint_tiles(&painter, board.width(), snapshot, scene.now);
            self.paint_glows(&painter, snapshot, scene.now);
            snapshot.paint_marks(&painter);
        }
    }

    fn paint_tiles(&mut self, painter: &Painter, width: f32, snapshot: &TilesSnapshot, now: f64) {
        let slots = snapshot.slots;
        let to_screen = snapshot.viewport.camera.screen_from_world();
        let share = |pos: Pos2| (pos.to_vec2() / slots.whole().size()).to_pos2();
        let part = |rect: Rect, source: Rect| PicturePart {
            source: Rect::from_min_max(share(source.min), share(source.max)),
            on_screen: to_screen * rect,
            tint: Color32::WHITE,
        };
        let selected = snapshot.selected();
        let mut resting = Vec::new();
        let mut flying = Vec::new();
        let mut held = Vec::new();
        for (slot, &tile) in snapshot.tiles.order().iter().enumerate() {
            let rect = slots.rect(slot);
            let source = slots.rect(tile);
            if let Some(&corner) = self.carried.get(&tile) {
                held.push((Rect::from_min_size(corner, slots.size), source));
            } else if let Some((from, span)) = self.flights.get(&tile) {
                let corner = from.lerp(rect.min, span.eased(painter.ctx(), now));
                flying.push((Rect::from_min_size(corner, slots.size), source));
            } else if selected.binary_search(&slot).is_ok() {
                held.push((rect.expand(lift(&selected) / to_screen.scaling), source));
            } else {
                // The seam is cut from the tile, so the picture is never squeezed.
                let [left, top, right, bottom] = snapshot.seams(slot);
                let trim = |rect: Rect| Rect::from_min_max(rect.min + vec2(left, top), rect.max - vec2(right, bottom));
                resting.push(part(trim(rect), trim(source)));
            }
        }
        self.texture.paint(painter, &self.picture, width, &resting);
        let casts_shadows = flying.len() + held.len() <= MAX_SHADOWS;
        // A block's shadows all lie under it.
        for lifted in [flying, held] {
            if casts_shadows {
                painter.extend(
                    lifted
                        .iter()
                        .map(|&(rect, _)| SHADOW.as_shape(to_screen * rect, 2.0).into()),
                );
            }
            let parts: Vec<PicturePart> = lifted.into_iter().map(|(rect, source)| part(rect, source)).collect();
            self.texture.paint(painter, &self.picture, width, &parts);
        }
    }

    fn paint_glows(&self, painter: &Painter, snapshot: &TilesSnapshot, now: f64) {
        for &(slot, span) in &self.glows {
            let strength = (span.progress(painter.ctx(), now) * std::f32::consts::PI).sin();
            painter.rect_filled(
                snapshot.on_screen(slot),
                0.0,
                Color32::WHITE.gamma_multiply(0.3 * strength.max(0.0)),
            );
        }
    }
}

impl TilesSnapshot<'_> {
    fn on_screen(&self, slot: usize) -> Rect {
        self.viewport.camera.screen_from_world() * self.slots.rect(slot)
    }

    /// How much of the world to trim on the left, top, right and bottom. Tiles that are rightly side
    /// by side have no seam between them.
    fn seams(&self, slot: usize) -> [f32; 4] {
        let tiles = self.tiles;
        let grid = self.slots.grid;
        let scale = self.viewport.camera.scale();
        let half_seam = (scale * self.slots.size.min_elem() / 70.0).clamp(0.6, 1.75) / scale;
        [(-1, 0), (0, -1), (1, 0), (0, 1)].map(|(dx, dy)| {
            let Some(next) = grid.step(slot, dx, dy) else {
                return 0.0;
            };
            // With Fuse, a seam shows what would come apart.
            let look_whole = !tiles.has_fuse() && tiles.is_home(slot) && tiles.is_home(next);
            if look_whole || tiles.fits_beside(slot, (dx, dy)) {
                0.0
            } else {
                half_seam
            }
        })
    }

    /// The slots of the selected tile's block, in reading order.
    fn selected(&self) -> Vec<usize> {
        self.hand
            .selected()
            .map(|slot| self.tiles.block(slot))
            .unwrap_or_default()
    }

    /// The slots where the held or selected tiles would land, or else the slots that a press would take.
    fn pointed(&self) -> Option<Vec<usize>> {
        let pointer = self.hand.carried_to().or(self.viewport.surface.hover)?;
        let slot = self.slots.at(pointer, self.viewport)?;
        let Some(from) = self
            .hand
            .carried(self.viewport)
            .map(|(from, _)| from)
            .or(self.hand.selected())
        else {
            return Some(self.tiles.block(slot));
        };
        let mut landing: Vec<usize> = self
            .tiles
            .swaps_for([from, slot])
            .into_iter()
            .map(|[_, to]| to)
            .collect();
        landing.sort_unstable();
        Some(landing)
    }

    /// Draws a line around a block of slots. `block` must be in reading order.
    fn outline_block(&self, painter: &Painter, block: &[usize], width: f32, colour: Color32) {
        if let &[slot] = block {
            outline(painter, self.on_screen(slot), width, colour);
            return;
        }
        let mut sides = Vec::new();
        for &slot in block {
            let rect = self.on_screen(slot);
            let corners = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
            ];
            for ((dx, dy), side) in Grid::STEPS.into_iter().zip(with_next(corners)) {
                if self
                    .slots
                    .grid
                    .step(slot, dx, dy)
                    .is_none_or(|next| block.binary_search(&next).is_err())
                {
                    sides.push(side);
                }
            }
        }
        for (width, colour) in [(width + 2.5, UNDERLINE), (width, colour)] {
            for &(from, to) in &sides {
                painter.rect_filled(Rect::from_two_pos(from, to).expand(width / 2.0), 1.0, colour);
            }
        }
    }

    fn paint_marks(&self, painter: &Painter) {
        if let Some(block) = self.pointed() {
            self.outline_block(painter, &block, 2.0, Color32::from_white_alpha(200));
        }
        if let Some([from, to]) = self.hint {
            paint_hint(painter, self.on_screen(from), self.on_screen(to));
        }
        let selected = self.selected();
        if let [slot] = selected[..] {
            let lifted = self.on_screen(slot).expand(SELECTED_LIFT);
            // A dark line on both sides keeps it clear on a picture of the same colour.
            painter.rect_stroke(lifted, 3.0, Stroke::new(2.5, theme::WELL), StrokeKind::Outside);
            outline(painter, lifted, 5.0, theme::ACCENT_HOVERED);
        } else {
            self.outline_block(painter, &selected, 4.0, theme::ACCENT_HOVERED);
        }
        if self.viewport.surface.shows_cursor {
            let rect = self.on_screen(self.hand.cursor());
            outline(painter, rect.shrink(rect.size().min_elem() * 0.06), 3.0, theme::CURSOR);
        }
    }
}

/// How many points the selected tiles grow by. The tiles of a block do not grow, as they would cover each other.
fn lift(selected: &[usize]) -> f32 {
    if selected.len() == 1 { SELECTED_LIFT } else { 0.0 }
}

fn outline(painter: &Painter, rect: Rect, width: f32, colour: Color32) {
    let width = width.min(rect.size().min_elem() / 6.0);
    painter.rect_stroke(rect, 3.0, Stroke::new(width + 1.5, UNDERLINE), StrokeKind::Inside);
    painter.rect_stroke(rect, 3.0, Stroke::new(width, colour), StrokeKind::Inside);
}

fn paint_hint(painter: &Painter, from: Rect, to: Rect) {
    outline(painter, from, 4.0, theme::HINT);
    outline(painter, to, 4.0, theme::HINT);
    let tip = to.center();
    let along = (tip - from.center()).normalized() * (from.size().min_elem() / 4.0).clamp(6.0, 18.0);
    let across = along.rot90() * 0.7;
    for stroke in [Stroke::new(7.0, theme::WELL), Stroke::new(4.0, theme::HINT)] {
        painter.line_segment([from.center(), tip], stroke);
        painter.line(vec![tip - along + across, tip, tip - along - across], stroke);
    }
}
