//! Paints the parts of a match-3 board: its floor, tiles and obstacles.

use egui::{Color32, Mesh, Painter, Pos2, Rect, StrokeKind, TextureId, Vec2, vec2};
use piecefall_rules::match3::{Board, Cell, Cells, Chutes, Event, Feature, Ground, RulesEdition};

use super::beat::{Beat, TileSprite};
use super::{Placement, Scenery, centre};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::{art, theme};

/// How much of an uncovered picture shows through the floor. With more, the tiles on it are hard to read.
const PICTURE_OPACITY: f32 = 0.42;

fn is_floor(board: &Board, cell: Option<Cell>) -> bool {
    cell.is_some_and(|cell| board.contains(cell) && board.ground(cell) != Ground::Hole)
}

/// The picture that a level uncovers, and its width over its height.
#[derive(Clone, Copy)]
pub(super) struct Backdrop {
    pub texture: TextureId,
    pub aspect: f32,
}

pub(super) fn floor(
    painter: &Painter,
    placement: Placement,
    board: &Board,
    scenery: &Scenery,
    rim: Color32,
    backdrop: Option<Backdrop>,
) {
    let cells = || board.cells().filter(|&cell| is_floor(board, Some(cell)));
    let is_inner = |cell: Cell| (-1..=1).all(|dx| (-1..=1).all(|dy| is_floor(board, cell.offset(dx, dy))));
    for (margin, colour) in [(8.0, rim), (5.0, scenery.plate)] {
        for cell in cells().filter(|&cell| !is_inner(cell)) {
            painter.rect_filled(placement.cell(cell).expand(margin), margin + 2.0, colour);
        }
    }
    let mut ground = Mesh::default();
    for cell in cells() {
        ground.add_colored_rect(
            placement.cell(cell),
            scenery.cells[usize::from((cell.x() + cell.y()) % 2)],
        );
    }
    painter.add(ground);
    if let Some(Backdrop { texture, aspect }) = backdrop {
        let size = vec2(aspect, 1.0) * (placement.rect.size() / vec2(aspect, 1.0)).max_elem();
        let uv = |pos: Pos2| ((pos - placement.rect.center()) / size + Vec2::splat(0.5)).to_pos2();
        let tint = Color32::WHITE.gamma_multiply(PICTURE_OPACITY);
        let mut picture = Mesh::with_texture(texture);
        for rect in cells().map(|cell| placement.cell(cell)) {
            picture.add_rect_with_uv(rect, Rect::from_min_max(uv(rect.min), uv(rect.max)), tint);
        }
        painter.add(picture);
    }
    pits(painter, placement, cells().collect(), scenery);
}

/// Paints each hole of one cell as a dark pit. With the board's rim around it, it would look like the cursor.
pub(super) fn pits(painter: &Painter, placement: Placement, floor: Cells, scenery: &Scenery) {
    let is_enclosed = |&hole: &Cell| (Cells::only(hole).neighbours() & floor).len() == 4;
    for hole in (floor.neighbours() - floor).iter().filter(is_enclosed) {
        let rect = placement.cell(hole);
        let side = rect.width();
        painter.rect_filled(rect, 0.0, scenery.plate);
        // Its walls step down into the dark.
        for step in 1..=4_u8 {
            painter.rect_filled(
                rect.shrink(0.06 * side * f32::from(step)),
                0.08 * side,
                Color32::from_black_alpha(70),
            );
        }
    }
}

pub(super) fn tiles(painter: &Painter, placement: Placement, board: &Board, sprites: &mut [TileSprite]) {
    // One kind after another, so that the frame switches textures only a few times.
    sprites.sort_by_key(|sprite| {
        (
            sprite.scale > 1.1,
            sprite.tile.face.is_special(),
            sprite.tile.face.kind().map(piecefall_rules::match3::Kind::index),
        )
    });
    for sprite in sprites {
        // A tile fades as it passes over a hole.
        let row = (sprite.at.y - 0.5).floor();
        let share = (sprite.at.y - 0.5).rem_euclid(1.0);
        let solid = |row: f32| f32::from(is_floor(board, Cell::checked(sprite.at.x as i32, row as i32)));
        let opacity = (solid(row) * (1.0 - share) + solid(row + 1.0) * share).powi(2);
        if opacity > 0.0 {
            let brush = Brush::new(painter, placement.square(sprite.at, 1.0));
            brush.swollen(sprite.scale).faded(1.3 * opacity).tile(sprite.tile);
        }
    }
}

pub(super) fn stones(painter: &Painter, placement: Placement, board: &Board) {
    for cell in board.cells().filter(|&cell| board.ground(cell) == Ground::Stone) {
        Brush::new(painter, placement.cell(cell)).art(art::STONE);
    }
}

/// The state from which one frame of the board is drawn.
#[derive(Clone, Copy)]
pub(super) struct BoardSnapshot<'a> {
    pub board: &'a Board,
    /// The beat that starts from that board, and how far it has got.
    pub beat: Option<(&'a Beat, f32)>,
}

/// Paints the features that pass `is_wanted`, from the bottom up. Those that the beat strikes fade away.
pub(super) fn placed_features(
    painter: &Painter,
    placement: Placement,
    snapshot: BoardSnapshot,
    is_wanted: impl Fn(Feature) -> bool,
) {
    let (events, progress) = snapshot
        .beat
        .map_or((&[][..], 1.0), |(beat, progress)| (&beat.events[..], progress));
    let mut features: Vec<_> = Feature::ALL
        .iter()
        .copied()
        .filter(|&feature| is_wanted(feature))
        .collect();
    features.sort_by_key(|feature| feature.rules().layer);
    for feature in features {
        let struck = |event: &Event| match *event {
            Event::Worn { at, placed_feature, .. } if placed_feature.feature == feature => Some(at),
            _ => None,
        };
        let struck: Cells = events.iter().filter_map(struck).collect();
        for (at, value) in snapshot.board.values(feature) {
            let placed_feature = feature.with(value);
            let brush = Brush::new(painter, placement.cell(at));
            let gone = match snapshot.beat {
                Some((beat, progress)) if struck.contains(at) => beat.popped(at, progress),
                _ => 0.0,
            };
            if gone > 0.0
                && let Some(left) = placed_feature.worn()
            {
                brush.placed_feature(left);
            }
            brush
                .swollen(1.0 + 0.25 * gone)
                .faded(1.0 - gone)
                .placed_feature(placed_feature);
        }
    }
    for event in events {
        if let Event::Spread {
            from,
            at,
            placed_feature,
        } = *event
            && is_wanted(placed_feature.feature)
        {
            let rect = placement.square(centre(from).lerp(centre(at), progress), 1.0);
            Brush::new(painter, rect)
                .swollen(0.4 + 0.6 * progress)
                .placed_feature(placed_feature);
        }
    }
}

/// Marks where each treasure has to go.
pub(super) fn exits(painter: &Painter, placement: Placement, board: &Board, chutes: &Chutes) {
    // In the second edition a treasure may slide or pass a portal, and end up at any exit.
    let leads_to = |treasure: Cell, exit: Cell| board.edition() == RulesEdition::Second || treasure.x() == exit.x();
    for exit in chutes
        .exits
        .iter()
        .filter(|&exit| board.treasure().iter().any(|treasure| leads_to(treasure, exit)))
    {
        art::EXIT.paint(
            painter,
            placement.square(centre(exit) + vec2(0.0, 0.55), 0.36),
            Color32::WHITE,
        );
    }
}

pub(super) fn alarm(painter: &Painter, cell: Rect) {
    painter.rect_stroke(cell, 9.0, (5.0, theme::WELL), StrokeKind::Middle);
    painter.rect_stroke(cell, 9.0, (3.0, theme::URGENT), StrokeKind::Middle);
}

/// Paints a small picture of a board at rest, in its scenery.
pub fn small_board(painter: &Painter, rect: Rect, board: &Board, scenery: &Scenery) {
    // Boards of all sizes share one size of the art, or a page of them would keep rasterising it.
    const ART_SIDE: f32 = 22.0;
    scenery.paint_rounded(painter, rect, theme::ROUNDING);
    let cells = vec2(board.width().into(), board.height().into());
    let cell_side = (rect.shrink(6.0).size() / cells).min_elem();
    let placement = Placement {
        rect: Rect::from_center_size(rect.center(), cells * cell_side),
        cell_side,
    };
    let floor = || board.cells().filter(|&cell| is_floor(board, Some(cell)));
    for cell in floor() {
        painter.rect_filled(placement.cell(cell).expand(1.5), 2.0, scenery.plate);
    }
    for cell in floor() {
        let square = Rect::from_center_size(placement.cell(cell).center(), Vec2::splat(ART_SIDE));
        let brush = Brush::new(painter, square).swollen(cell_side / ART_SIDE);
        if board.ground(cell) == Ground::Stone {
            brush.art(art::STONE);
        }
        brush.cell(board.face(cell), &board.placed_features(cell).collect::<Vec<_>>());
    }
}
