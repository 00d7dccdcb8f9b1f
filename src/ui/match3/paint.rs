//! Drawing the board: its floor, tiles and obstacles.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Mesh, Painter, Pos2, Rect, TextureId, Vec2, vec2};

use super::timeline::Sprite;
use super::{Placement, centre};
use crate::rules::match3::{Board, Cell, Event, Face, Obstacle, Power};
use crate::ui::art::{self, Art};
use crate::ui::theme;

/// A tile's share of its cell.
const TILE: f32 = 0.92;
/// The same, for a tile that sits on a special's backing.
const SPECIAL_TILE: f32 = 0.66;
/// Dims an uncovered picture a little, so that tiles stay readable on it.
const UNDER_TILES: Color32 = Color32::from_gray(170);

fn is_floor(board: &Board, cell: Option<Cell>) -> bool {
    cell.is_some_and(|cell| board.contains(cell) && board.obstacle(cell) != Some(Obstacle::Hole))
}

/// The picture that a level uncovers, and its width over its height.
#[derive(Clone, Copy)]
pub(super) struct Backdrop {
    pub texture: TextureId,
    pub aspect: f32,
}

/// `veil` gives how much of the veil lies on each cell, from 0 to 1.
pub(super) fn floor(
    painter: &Painter,
    placement: Placement,
    board: &Board,
    backdrop: Option<Backdrop>,
    veil: impl Fn(Cell) -> f32,
) {
    let cells = || board.cells().filter(|&cell| is_floor(board, Some(cell)));
    let is_inner = |cell: Cell| (-1..=1).all(|dx| (-1..=1).all(|dy| is_floor(board, cell.offset(dx, dy))));
    for (margin, colour) in [(7.0, theme::BOARD_RIM), (5.0, theme::WELL)] {
        for cell in cells().filter(|&cell| !is_inner(cell)) {
            painter.rect_filled(placement.cell(cell).expand(margin), margin + 2.0, colour);
        }
    }
    let mut mesh = backdrop.map_or_else(Mesh::default, |backdrop| Mesh::with_texture(backdrop.texture));
    for cell in cells() {
        let rect = placement.cell(cell);
        match backdrop {
            Some(backdrop) => {
                let size = vec2(backdrop.aspect, 1.0) * (placement.rect.size() / vec2(backdrop.aspect, 1.0)).max_elem();
                let uv = |pos: Pos2| ((pos - placement.rect.center()) / size + Vec2::splat(0.5)).to_pos2();
                mesh.add_rect_with_uv(rect, Rect::from_min_max(uv(rect.min), uv(rect.max)), UNDER_TILES);
            }
            None => mesh.add_colored_rect(rect, theme::CELLS[usize::from((cell.x() + cell.y()) % 2)]),
        }
    }
    painter.add(mesh);
    for cell in cells().filter(|&cell| veil(cell) > 0.0) {
        art::VEIL.paint(painter, placement.cell(cell), Color32::WHITE.gamma_multiply(veil(cell)));
    }
}

pub(super) fn face(painter: &Painter, usual_side: f32, rect: Rect, face: Face, tint: Color32) {
    let draw = |art: Art, share: f32, angle: f32| {
        art.paint_moving(painter, usual_side * share, rect.scale_from_center(share), angle, tint);
    };
    match face {
        Face::Gem(kind, Power::Plain) => draw(art::of_kind(kind), TILE, 0.0),
        Face::Gem(kind, power) => {
            draw(
                if power == Power::Blast { art::BLAST } else { art::LINE },
                1.04,
                if power == Power::Column { FRAC_PI_2 } else { 0.0 },
            );
            draw(art::of_kind(kind), SPECIAL_TILE, 0.0);
        }
        Face::Prism => draw(art::PRISM, 1.0, 0.0),
        Face::Treasure => draw(art::TREASURE, TILE, 0.0),
    }
}

pub(super) fn tiles(painter: &Painter, placement: Placement, board: &Board, sprites: &mut [Sprite]) {
    // One kind after another, so that the frame switches textures only a few times.
    sprites.sort_by_key(|sprite| {
        (sprite.tile.face.is_special(), sprite.tile.face.kind().map(crate::rules::match3::Kind::index))
    });
    for sprite in sprites {
        // A tile fades as it passes over a hole.
        let (row, share) = ((sprite.at.y - 0.5).floor(), (sprite.at.y - 0.5).rem_euclid(1.0));
        let solid = |row: f32| f32::from(is_floor(board, Cell::checked(sprite.at.x as i32, row as i32)));
        let opacity = (solid(row) * (1.0 - share) + solid(row + 1.0) * share).powi(2);
        if opacity > 0.0 {
            let rect = placement.square(sprite.at, sprite.scale);
            face(
                painter,
                placement.cell_side,
                rect,
                sprite.tile.face,
                Color32::WHITE.gamma_multiply((1.3 * opacity).min(1.0)),
            );
        }
    }
}

/// Drawn over the tiles, which fall behind them. Those that `events` strike shrink away.
pub(super) fn obstacles(painter: &Painter, placement: Placement, board: &Board, events: &[Event], progress: f32) {
    let crate_art = |layers: u8| [art::CRATE_1, art::CRATE_2, art::CRATE_3][usize::from(layers.clamp(1, 3) - 1)];
    let draw = |art: Art, at: Pos2, size: f32, opacity: f32| {
        art.paint_moving(
            painter,
            placement.cell_side,
            placement.square(at, size),
            0.0,
            Color32::WHITE.gamma_multiply(opacity),
        );
    };
    for cell in board.cells() {
        let is_struck = events
            .iter()
            .any(|event| matches!(*event, Event::Cracked(at) | Event::Cured(at) | Event::Unchained(at) if at == cell));
        let gone = if is_struck { progress } else { 0.0 };
        match board.obstacle(cell) {
            Some(Obstacle::Stone) => draw(art::STONE, centre(cell), 1.0, 1.0),
            Some(Obstacle::Poison) => draw(art::POISON, centre(cell), 1.0 - gone, 1.0),
            Some(Obstacle::Crate { layers }) => {
                if is_struck && layers > 1 {
                    draw(crate_art(layers - 1), centre(cell), 1.0, 1.0);
                }
                draw(crate_art(layers), centre(cell), 1.0 + 0.25 * gone, 1.0 - gone);
            }
            None if board.chains().contains(cell) => draw(art::CHAIN, centre(cell), 1.0 + 0.4 * gone, 1.0 - gone),
            Some(Obstacle::Hole) | None => {}
        }
    }
    for event in events {
        if let Event::Poisoned { from, at } = *event {
            draw(art::POISON, centre(from).lerp(centre(at), progress), 0.4 + 0.6 * progress, 1.0);
        }
    }
}

/// Marks where each treasure has to go.
pub(super) fn exits(painter: &Painter, placement: Placement, board: &Board) {
    for exit in board.exits().iter().filter(|exit| board.treasure().iter().any(|treasure| treasure.x() == exit.x())) {
        art::EXIT.paint(painter, placement.square(centre(exit) + vec2(0.0, 0.55), 0.36), Color32::WHITE);
    }
}
