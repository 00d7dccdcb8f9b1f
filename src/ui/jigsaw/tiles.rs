//! The Tiles board.

use std::collections::HashMap;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, TextureId, Ui, Vec2, pos2, vec2};

use crate::platform::photo::Picture;
use crate::platform::sound::Sound;
use crate::rules::jigsaw::{Grid, Tiles};
use crate::ui::camera::{Camera, ZOOM_PER_KEY};
use crate::ui::command::Zoom;
use crate::ui::motion::{self, Span};
use crate::ui::picture_texture::PictureTexture;
use crate::ui::surface::{Gesture, Surface};
use crate::ui::widgets::Button;
use crate::ui::{Scene, art, theme};
use crate::words::tr;

const MARGIN: f32 = 18.0;
/// The selected tile grows by this many points on each side.
const SELECTED_LIFT: f32 = 7.0;
/// From this maxn on, tiles are small enough for zoom buttons to be worth their room.
const ZOOM_BUTTONS_FROM: u32 = 10;

/// The world is measured in tile heights.
pub struct TilesView {
    surface: Surface,
    pub camera: Camera,
    texture: PictureTexture,
    grid: Grid,
    cell: Vec2,
    selected: Option<usize>,
    /// The slot that was pressed, and the point of the world that the press was on.
    pressed: Option<(usize, Pos2)>,
    carried_to: Option<Pos2>,
    cursor: usize,
    hint: Option<[usize; 2]>,
    /// The order last drawn. Any difference from it is animated, whatever its cause.
    shown: Vec<usize>,
    /// By tile: the corner that it flies from.
    flights: HashMap<usize, (Pos2, Span)>,
    glows: Vec<(usize, Span)>,
    celebration: Span,
}

impl TilesView {
    pub fn new(tiles: &Tiles, picture: &Picture) -> Self {
        let grid = tiles.grid();
        let cell = vec2(picture.aspect() * grid.rows as f32 / grid.cols as f32, 1.0);
        let world = Rect::from_min_size(Pos2::ZERO, cell * vec2(grid.cols as f32, grid.rows as f32));
        Self {
            surface: Surface::new("tiles"),
            camera: Camera::new(world, world, 2.0 * cell.min_elem()),
            texture: PictureTexture::default(),
            grid,
            cell,
            selected: None,
            pressed: None,
            carried_to: None,
            cursor: 0,
            hint: None,
            shown: tiles.order().to_vec(),
            flights: HashMap::new(),
            glows: Vec::new(),
            celebration: Span::default(),
        }
    }

    fn world(&self) -> Rect {
        self.slot(0).union(self.slot(self.grid.count() - 1))
    }

    fn slot(&self, index: usize) -> Rect {
        let (col, row) = self.grid.col_row(index);
        Rect::from_min_size((self.cell * vec2(col as f32, row as f32)).to_pos2(), self.cell)
    }

    /// The very edge of the board counts as the tile inside it.
    fn slot_at(&self, pos: Pos2) -> Option<usize> {
        let cells = (self.camera.world_from_screen() * pos).to_vec2() / self.cell;
        let index = self.grid.index((cells.x as u32).min(self.grid.cols - 1), (cells.y as u32).min(self.grid.rows - 1));
        ((self.camera.screen_from_world() * self.world()).expand(3.0).contains(pos)
            && self.surface.rect().contains(pos))
        .then_some(index)
    }

    pub fn read(&mut self, ui: &Ui, scene: &Scene) -> Vec<Gesture> {
        let mut rect = ui.available_rect_before_wrap();
        if self.has_zoom_buttons() {
            rect.max.x -= theme::CONTROL_HEIGHT + theme::GAP;
        }
        let gestures = self.surface.read(ui, rect, &tr!("tiles-board"), scene);
        self.camera.aim(ui, rect.shrink(MARGIN), scene.now);
        self.camera.follow_input(ui, |pos| self.surface.is_exposed(ui, pos));
        gestures
    }

    fn has_zoom_buttons(&self) -> bool {
        self.grid.maxn() >= ZOOM_BUTTONS_FROM
    }

    /// The two slots to swap, if this gesture completes a move.
    pub fn interpret(&mut self, gesture: Gesture, tiles: &Tiles, scene: &mut Scene) -> Option<[usize; 2]> {
        match gesture {
            _ if tiles.is_won() => {}
            Gesture::Press(pos) => {
                self.pressed = self.slot_at(pos).map(|slot| (slot, self.camera.world_from_screen() * pos));
            }
            Gesture::Drag { to, .. } if self.pressed.is_some() => {
                if self.carried_to.replace(to).is_none() {
                    scene.sound(Sound::PickUp);
                }
            }
            Gesture::Release { to, .. } => {
                let (slot, _) = self.pressed?;
                let target = self.slot_at(to);
                self.put_down(tiles, scene);
                // A press that ends on its own tile is a click, however unsteady.
                return if target? == slot { self.click(slot, scene) } else { Some([slot, target?]) };
            }
            Gesture::Cancel => self.put_down(tiles, scene),
            Gesture::Escape => {
                self.put_down(tiles, scene);
                (self.selected, self.hint) = (None, None);
            }
            Gesture::Arrow(dx, dy) => {
                self.cursor = self.grid.step(self.cursor, dx, dy).unwrap_or(self.cursor);
                self.camera.reveal(self.slot(self.cursor), scene);
                scene.announce(self.describe(self.cursor, tiles));
            }
            Gesture::Confirm => return self.click(self.cursor, scene),
            Gesture::Activate(slot) => return self.click(slot, scene),
            Gesture::Drag { .. } | Gesture::SecondaryClick(_) | Gesture::Key(_) => {}
        }
        None
    }

    fn click(&mut self, slot: usize, scene: &mut Scene) -> Option<[usize; 2]> {
        self.cursor = slot;
        match self.selected.take() {
            Some(other) if other != slot => return Some([other, slot]),
            Some(_) => scene.sound(Sound::PutDown),
            None => {
                self.selected = Some(slot);
                scene.sound(Sound::PickUp);
                scene.announce(tr!("selected"));
            }
        }
        None
    }

    fn carried(&self) -> Option<(usize, Rect)> {
        let (slot, grabbed) = self.pressed?;
        Some((slot, self.slot(slot).translate(self.camera.world_from_screen() * self.carried_to? - grabbed)))
    }

    fn put_down(&mut self, tiles: &Tiles, scene: &Scene) {
        if let Some((slot, rect)) = self.carried() {
            self.flights.insert(tiles.order()[slot], (rect.min, Span::movement(scene, theme::SWAP_SECS)));
        }
        (self.pressed, self.carried_to) = (None, None);
    }

    /// Call after a swap by the player.
    pub fn swapped(&mut self, slots: [usize; 2], tiles: &Tiles, scene: &mut Scene) {
        let home: Vec<usize> = slots.into_iter().filter(|&slot| tiles.is_home(slot)).collect();
        scene.sound(if home.is_empty() { Sound::Swap } else { Sound::Snap });
        let in_place = (0..self.grid.count()).filter(|&slot| tiles.is_home(slot)).count();
        scene.announce(tr!("tiles-swapped", home = in_place, count = self.grid.count()));
        self.glows.extend(home.into_iter().map(|slot| (slot, Span::fade(scene, theme::GLOW_SECS))));
        if tiles.is_won() {
            self.celebration = Span::movement(scene, theme::CELEBRATION_SECS);
            self.camera.glide_to(self.world(), scene);
        }
    }

    /// False if there was nothing to hint.
    pub fn hint(&mut self, tiles: &Tiles, scene: &mut Scene) -> bool {
        self.hint = tiles.hint();
        let Some([from, to]) = self.hint else { return false };
        self.camera.reveal(self.slot(from).union(self.slot(to)), scene);
        scene.announce(tr!("hint-swap", from = self.place_text(from), to = self.place_text(to)));
        true
    }

    pub fn zoom(&mut self, zoom: Zoom, scene: &Scene) {
        match zoom {
            Zoom::In => self.camera.zoom_smoothly(ZOOM_PER_KEY, scene),
            Zoom::Out => self.camera.zoom_smoothly(1.0 / ZOOM_PER_KEY, scene),
            Zoom::FitAll => self.camera.glide_to(self.world(), scene),
        }
    }

    fn place_text(&self, slot: usize) -> String {
        let (col, row) = self.grid.col_row(slot);
        tr!("place", row = row + 1, column = col + 1)
    }

    fn describe(&self, slot: usize, tiles: &Tiles) -> String {
        let (place, tile) = (self.place_text(slot), tiles.order()[slot] + 1);
        if tiles.is_home(slot) {
            tr!("tile-home", place = place, tile = tile)
        } else {
            tr!("tile-away", place = place, tile = tile)
        }
    }

    fn catch_up(&mut self, tiles: &Tiles, scene: &Scene) {
        self.flights.retain(|_, (_, span)| !span.is_over(scene.now));
        self.glows.retain(|(_, span)| !span.is_over(scene.now));
        if self.shown != tiles.order() {
            for (slot, tile) in std::mem::replace(&mut self.shown, tiles.order().to_vec()).into_iter().enumerate() {
                let from = self.slot(slot).min;
                if tiles.order()[slot] != tile {
                    self.flights.entry(tile).or_insert((from, Span::movement(scene, 1.5 * theme::SWAP_SECS)));
                }
            }
            (self.selected, self.hint) = (None, None);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, tiles: &Tiles, picture: &Picture, scene: &mut Scene) {
        self.catch_up(tiles, scene);
        if let Some(to) = self.carried_to.filter(|_| self.camera.is_zoomed_in()) {
            self.camera.follow_to_edge(ui, self.surface.rect(), to);
        }
        let (painter, to_screen) = (ui.painter_at(self.surface.rect()), self.camera.screen_from_world());
        let board = to_screen * self.world();
        let texture = self.texture.at_width(ui.ctx(), picture, board.width());
        painter.rect(board.expand(5.0), 8.0, theme::WELL, Stroke::new(1.0, theme::CONTROL), StrokeKind::Outside);
        if tiles.is_won() && self.flights.is_empty() {
            painter.image(texture, board, art::WHOLE_TEXTURE, Color32::WHITE);
            painter.rect_stroke(board.expand(5.0), 8.0, Stroke::new(2.0, theme::ACCENT), StrokeKind::Middle);
            motion::celebrate(&painter, board, self.celebration, scene.now);
        } else {
            self.paint_tiles(&painter, texture, tiles, scene.now);
            self.paint_marks(&painter, scene.now);
        }
        if self.surface.is_listened_to(ui) {
            let cells = (0..self.grid.count())
                .map(|slot| (slot, to_screen * self.slot(slot), self.describe(slot, tiles)))
                .collect();
            self.surface.expose_cells(ui, self.cursor, cells);
        }
        if self.has_zoom_buttons() {
            let column = Rect::from_min_size(
                self.surface.rect().right_bottom() - vec2(0.0, 126.0 + MARGIN),
                vec2(theme::CONTROL_HEIGHT, 126.0),
            );
            let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(column));
            for command in [Zoom::In, Zoom::Out, Zoom::FitAll] {
                Button::of(command).icon_only().show(ui, scene);
            }
        }
    }

    /// Tiles that are rightly side by side have no seam between them.
    fn has_seam(&self, slot: usize, dx: i32, dy: i32, tiles: &Tiles) -> bool {
        self.grid.step(slot, dx, dy).is_some_and(|next| {
            let are_neighbours = self.grid.step(tiles.order()[slot], dx, dy) == Some(tiles.order()[next]);
            !(are_neighbours || tiles.is_home(slot) && tiles.is_home(next))
        })
    }

    fn paint_tiles(&self, painter: &Painter, texture: TextureId, tiles: &Tiles, now: f64) {
        let (to_screen, scale) = (self.camera.screen_from_world(), self.camera.scale());
        let half_seam = (scale * self.cell.min_elem() / 70.0).clamp(0.6, 1.75) / scale;
        let uv = |part: Rect| {
            Rect::from_min_max(
                (part.min.to_vec2() / self.world().size()).to_pos2(),
                (part.max.to_vec2() / self.world().size()).to_pos2(),
            )
        };
        let (mut resting, mut lifted) = (Mesh::with_texture(texture), Vec::new());
        for (slot, &tile) in tiles.order().iter().enumerate() {
            let (rect, source) = (self.slot(slot), self.slot(tile));
            if let Some((_, carried)) = self.carried().filter(|&(carried, _)| carried == slot) {
                lifted.push((carried, source));
            } else if let Some((from, span)) = self.flights.get(&tile) {
                lifted.insert(
                    0,
                    (Rect::from_min_size(from.lerp(rect.min, span.eased(painter.ctx(), now)), self.cell), source),
                );
            } else if self.selected == Some(slot) {
                lifted.push((rect.expand(SELECTED_LIFT / scale), source));
            } else {
                // The seam is cut from the tile, so the picture is never squeezed.
                let [left, top, right, bottom] = [(-1, 0), (0, -1), (1, 0), (0, 1)]
                    .map(|(dx, dy)| f32::from(self.has_seam(slot, dx, dy, tiles)) * half_seam);
                let trim = |rect: Rect| {
                    Rect::from_min_max(rect.min + vec2(left, top), pos2(rect.max.x - right, rect.max.y - bottom))
                };
                resting.add_rect_with_uv(to_screen * trim(rect), uv(trim(source)), Color32::WHITE);
            }
        }
        painter.add(resting);
        let casts_shadows = lifted.len() <= 4;
        for (rect, source) in lifted {
            if casts_shadows {
                painter.add(
                    Shadow { offset: [0, 5], blur: 18, spread: 0, color: Color32::from_black_alpha(140) }
                        .as_shape(to_screen * rect, 2.0),
                );
            }
            painter.image(texture, to_screen * rect, uv(source), Color32::WHITE);
        }
    }

    fn paint_marks(&self, painter: &Painter, now: f64) {
        let on_screen = |slot| self.camera.screen_from_world() * self.slot(slot);
        let outline = |rect: Rect, width: f32, colour| {
            let width = width.min(rect.size().min_elem() / 6.0);
            painter.rect_stroke(
                rect,
                3.0,
                Stroke::new(width + 1.5, Color32::from_black_alpha(170)),
                StrokeKind::Inside,
            );
            painter.rect_stroke(rect, 3.0, Stroke::new(width, colour), StrokeKind::Inside);
        };
        for &(slot, span) in &self.glows {
            let strength = (span.progress(painter.ctx(), now) * std::f32::consts::PI).sin();
            painter.rect_filled(on_screen(slot), 0.0, Color32::WHITE.gamma_multiply(0.3 * strength.max(0.0)));
        }
        if let Some(slot) = self
            .carried_to
            .or(self.surface.hover)
            .and_then(|pos| self.slot_at(pos))
            .filter(|&slot| self.selected != Some(slot))
        {
            outline(on_screen(slot), 2.0, Color32::from_white_alpha(200));
        }
        if let Some([from, to]) = self.hint.map(|slots| slots.map(on_screen)) {
            outline(from, 4.0, theme::HINT);
            outline(to, 4.0, theme::HINT);
            let along = (to.center() - from.center()).normalized() * (from.size().min_elem() / 4.0).clamp(6.0, 18.0);
            for stroke in [Stroke::new(7.0, theme::WELL), Stroke::new(4.0, theme::HINT)] {
                painter.line_segment([from.center(), to.center()], stroke);
                painter.line(
                    vec![
                        to.center() - along + along.rot90() * 0.7,
                        to.center(),
                        to.center() - along - along.rot90() * 0.7,
                    ],
                    stroke,
                );
            }
        }
        if let Some(slot) = self.selected {
            let lifted = on_screen(slot).expand(SELECTED_LIFT);
            // A dark line on both sides keeps it clear on a picture of the same colour.
            painter.rect_stroke(lifted, 3.0, Stroke::new(2.5, theme::WELL), StrokeKind::Outside);
            outline(lifted, 5.0, theme::ACCENT_HOVERED);
        }
        if self.surface.shows_cursor {
            let rect = on_screen(self.cursor);
            outline(rect.shrink(rect.size().min_elem() * 0.06), 3.0, theme::CURSOR);
        }
    }
}
