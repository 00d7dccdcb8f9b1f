//! The view of a Tiles puzzle, in which the player swaps rectangular tiles on a grid.

mod hand;
mod paint;
mod slots;

use std::sync::Arc;

use egui::{Color32, Rect, Ui, vec2};
use hand::TileSelection;
use paint::{TilesCanvas, TilesSnapshot};
use piecefall_jobs::Jobs;
use piecefall_model::settings::Settings;
use piecefall_model::summary::SavedView;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::{Cut, Pattern};
use piecefall_rules::jigsaw::{Grid, Tiles};
use slots::TileSlots;

use super::JigsawView;
use crate::desktop::sound::Sound;
use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::camera::Camera;
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::surface::{Gesture, InputSurface};
use crate::ui::toolkit::viewport::{Viewport, WorldBounds};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme};
use crate::words::{sentences, tr};

const MARGIN: f32 = 18.0;
/// From this `maxn` on, tiles are small enough for zoom buttons to be worth their room.
const ZOOM_BUTTONS_FROM: u32 = 10;
const ZOOM_BUTTONS_HEIGHT: f32 = 126.0;

/// The view of a Tiles puzzle. It draws the board, and turns gestures on it into swaps.
pub struct TilesView {
    viewport: Viewport,
    slots: TileSlots,
    hand: TileSelection,
    canvas: TilesCanvas,
    hint: Option<[usize; 2]>,
}

impl TilesView {
    /// Removes the hint. A board that moved aside to show the hint comes back.
    fn end_hint(&mut self, scene: &Scene) {
        if self.hint.is_some() && !self.viewport.camera.is_zoomed_in() {
            self.viewport.camera.glide_to(self.slots.whole(), scene);
        }
        self.hint = None;
    }

    fn has_zoom_buttons(&self) -> bool {
        self.slots.grid.maxn() >= ZOOM_BUTTONS_FROM
    }
}

impl JigsawView for TilesView {
    type Game = Tiles;

    fn new(tiles: &Tiles, picture: &Picture, saved: SavedView, _: &Jobs) -> Self {
        let slots = TileSlots::new(tiles.grid(), picture.aspect());
        let mut camera = Camera::new(slots.whole(), slots.whole(), 2.0 * slots.size.min_elem());
        camera.restore(saved.camera);
        let viewport = Viewport {
            surface: InputSurface::new("tiles"),
            camera,
        };
        Self {
            viewport,
            slots,
            hand: TileSelection::default(),
            canvas: TilesCanvas::new(tiles, picture),
            hint: None,
        }
    }

    fn cut(tiles: &Tiles, picture: &Picture) -> Arc<Cut> {
        Arc::new(Cut::new(Pattern::Plain, tiles.grid(), picture.size(), 0))
    }

    fn saved(&self) -> SavedView {
        SavedView {
            camera: Some(self.viewport.camera.saved()),
            ..SavedView::default()
        }
    }

    fn background(&self, _: &Settings) -> Color32 {
        theme::TABLE
    }

    fn board_rect(&self) -> Rect {
        self.viewport.surface.rect()
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn show_controls(&mut self, ui: &mut Ui, _: &Tiles, scene: &mut Scene) -> Option<[usize; 2]> {
        if self.has_zoom_buttons() {
            let corner = ui.available_rect_before_wrap().right_bottom() - vec2(theme::GAP, MARGIN);
            let column = Rect::from_min_max(corner - vec2(theme::CONTROL_HEIGHT, ZOOM_BUTTONS_HEIGHT), corner);
            let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(column));
            for zoom in [Zoom::In, Zoom::Out, Zoom::FitAll] {
                Button::of(zoom).icon_only().show(ui, scene);
            }
        }
        None
    }

    fn read(&mut self, ui: &Ui, _: &Tiles, scene: &mut Scene) -> Vec<Gesture> {
        let mut rect = ui.available_rect_before_wrap();
        if self.has_zoom_buttons() {
            rect.max.x -= theme::CONTROL_HEIGHT + theme::GAP;
        }
        let gestures = self.viewport.surface.read(ui, rect, &tr!("tiles-board"), scene);
        self.viewport.follow(ui, rect, MARGIN, scene);
        gestures
    }

    fn interpret(&mut self, gesture: Gesture, tiles: &Tiles, scene: &mut Scene) -> Option<[usize; 2]> {
        if tiles.is_won() {
            return None;
        }
        let swap = self.hand.interpret(gesture, self.slots, &self.viewport, scene);
        if gesture == Gesture::Escape {
            self.end_hint(scene);
        } else if matches!(gesture, Gesture::Arrow { .. }) {
            self.viewport
                .camera
                .reveal(&[self.slots.rect(self.hand.cursor())], scene);
            scene.announce(describe(self.hand.cursor(), tiles));
        }
        swap
    }

    fn show(&mut self, ui: &mut Ui, tiles: &Tiles, scene: &mut Scene) {
        let Viewport { surface, camera } = &mut self.viewport;
        if let Some(to) = self.hand.carried_to()
            && camera.is_zoomed_in()
        {
            camera.follow_to_edge(ui, surface.rect(), to);
        }
        if surface.has_just_appeared && !tiles.is_won() {
            scene.announce(sentences([tr!("tiles-by-ear"), describe(self.hand.cursor(), tiles)]));
        }
        if surface.is_listened_to(ui) {
            let cell = |slot| {
                (
                    slot,
                    camera.screen_from_world() * self.slots.rect(slot),
                    describe(slot, tiles),
                )
            };
            surface.expose_cells(ui, self.hand.cursor(), (0..tiles.grid().count()).map(cell).collect());
        }
        let snapshot = TilesSnapshot {
            tiles,
            slots: self.slots,
            hand: &self.hand,
            viewport: &self.viewport,
            hint: self.hint,
        };
        self.canvas.paint(ui, &snapshot, scene);
    }

    fn played(&mut self, has_changed: bool, tiles: &Tiles, scene: &mut Scene) {
        if !has_changed {
            scene.sound(Sound::PutDown);
            return;
        }
        self.show_jump(tiles, scene);
        let arrived: Vec<usize> = tiles
            .last_changed()
            .into_iter()
            .filter(|&slot| tiles.is_home(slot))
            .collect();
        scene.sound(if arrived.is_empty() { Sound::Swap } else { Sound::Snap });
        let count = tiles.grid().count();
        let home = (0..count).filter(|&slot| tiles.is_home(slot)).count();
        scene.announce(tr!("tiles-swapped", home = home, count = count));
        self.canvas.glow(arrived, scene);
        if tiles.is_won() {
            self.canvas.celebrate(scene);
            self.zoom(Zoom::FitAll, tiles, scene);
        }
    }

    fn show_jump(&mut self, _: &Tiles, scene: &Scene) {
        self.hand.deselect();
        self.end_hint(scene);
    }

    /// Does nothing, because the canvas notices by itself when the tiles' order changes.
    fn replayed(&mut self, _: &Tiles, _: &Scene) {}

    fn celebrate(&mut self, scene: &Scene) {
        self.canvas.celebrate(scene);
    }

    fn hint(&mut self, tiles: &Tiles, scene: &mut Scene) -> bool {
        self.hint = tiles.hint();
        let Some([from, to]) = self.hint else { return false };
        self.viewport
            .camera
            .reveal(&[from, to].map(|slot| self.slots.rect(slot)), scene);
        scene.announce(tr!(
            "hint-swap",
            from = place_text(from, tiles.grid()),
            to = place_text(to, tiles.grid())
        ));
        true
    }

    fn zoom(&mut self, zoom: Zoom, _: &Tiles, scene: &Scene) {
        let all = self.slots.whole();
        let cursor = self.slots.rect(self.hand.cursor()).center();
        self.viewport.zoom(
            zoom,
            WorldBounds {
                all,
                frame: all,
                cursor: Some(cursor),
            },
            scene,
        );
    }

    /// Does nothing, because a Tiles puzzle has no table.
    fn table_command(&mut self, _: TableCommand, _: &Tiles, _: &mut Scene) -> Option<[usize; 2]> {
        None
    }
}

fn place_text(slot: usize, grid: Grid) -> String {
    let (col, row) = grid.col_row(slot);
    tr!("place", row = row + 1, column = col + 1)
}

fn describe(slot: usize, tiles: &Tiles) -> String {
    let place = place_text(slot, tiles.grid());
    let tile = tiles.order()[slot] + 1;
    let words = tr!(
        if tiles.is_home(slot) { "tile-home" } else { "tile-away" },
        place = place,
        tile = tile
    );
    let is_stuck = tiles.has_fuse() && Grid::STEPS.into_iter().any(|step| tiles.fits_beside(slot, step));
    if is_stuck {
        sentences([words, tr!("tile-in-block")])
    } else {
        words
    }
}
