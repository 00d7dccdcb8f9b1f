//! Draws and names the paints and cells of a level's draft.

use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};
use piecefall_rules::match3::draft::{DraftCell, LevelDraft, Paint, Pool, Sheet};
use piecefall_rules::match3::{Cell, Face, Kind, Power};

use crate::ui::match3::looks::brush::Brush;
use crate::ui::match3::looks::{self, DrawLayer};
use crate::ui::match3::wording;
use crate::ui::toolkit::{art, theme};
use crate::words::tr;

pub(super) fn name(paint: Paint) -> String {
    match paint {
        Paint::Drawn(Pool::Any) => tr!("paint-any-tile"),
        Paint::Drawn(Pool::FirstThree) => tr!("paint-first-three"),
        Paint::Drawn(Pool::LastThree) => tr!("paint-last-three"),
        Paint::Tile(kind) => crate::ui::match3::looks::kind_name(kind),
        Paint::Prism => tr!("cell-prism"),
        Paint::Treasure => tr!("cell-treasure"),
        Paint::Stone => tr!("cell-stone"),
        Paint::Hole => tr!("cell-hole"),
        Paint::Gap => tr!("cell-empty"),
        Paint::Power(power) => wording::power(power).unwrap_or_default(),
        Paint::Feature(placed_feature) => (looks::of(placed_feature.feature).name)(placed_feature.value),
    }
}

/// A paint's name where it stands alone, with a capital.
pub(super) fn label(paint: Paint) -> String {
    crate::words::capitalised(&name(paint))
}

/// The keys of two texts about a paint's family: its name, and an explanation of what it does.
pub(super) fn family_words(paint: Paint) -> (&'static str, &'static str) {
    match paint {
        Paint::Drawn(_) => ("paints-drawn", "about-drawn"),
        Paint::Tile(_) => ("paints-fixed", "about-fixed"),
        Paint::Prism => ("card-prism", "about-prism"),
        Paint::Treasure => ("card-treasure", "about-treasure"),
        Paint::Stone => ("paints-stone", "about-stone"),
        Paint::Hole => ("paints-hole", "about-hole"),
        Paint::Gap => ("paints-gap", "about-gap"),
        Paint::Power(_) => ("specials", "about-specials"),
        Paint::Feature(placed_feature) => {
            let card = &looks::of(placed_feature.feature).cards[0];
            (card.title, card.words)
        }
    }
}

pub(super) fn is_on_edge(paint: Paint) -> bool {
    let Paint::Feature(placed_feature) = paint else {
        return false;
    };
    paint.sheet() == Sheet::Floor && looks::of(placed_feature.feature).layer == DrawLayer::Over
}

pub(super) fn describe(draft: &LevelDraft, cell: Cell) -> String {
    let parts: Vec<_> = draft.cell(cell).paints().map(name).collect();
    format!("{}: {}", wording::place(cell), parts.join(", "))
}

/// Paints the contents of a draft's cell, without the floor under them.
pub(super) fn paint(brush: Brush, draft_cell: DraftCell) {
    let placed_features = |is_under: bool| {
        for paint in draft_cell.paints().collect::<Vec<_>>().into_iter().rev() {
            if let Paint::Feature(placed_feature) = paint
                && (looks::of(placed_feature.feature).layer == DrawLayer::Under) == is_under
            {
                brush.placed_feature(placed_feature);
            }
        }
    };
    placed_features(true);
    let power = if let Some(Paint::Power(power)) = draft_cell.on(Sheet::Marks) {
        power
    } else {
        Power::Plain
    };
    match draft_cell.on(Sheet::Board) {
        Some(Paint::Drawn(pool)) => {
            brush.backing(power);
            paint_undrawn(brush.sized(if power == Power::Plain { 0.8 } else { 0.62 }), pool);
        }
        Some(Paint::Tile(kind)) => brush.face(Face::Gem(kind, power)),
        Some(Paint::Prism) => brush.face(Face::Prism),
        Some(Paint::Treasure) => brush.face(Face::Treasure),
        Some(Paint::Stone) => brush.art(art::STONE),
        _ => {}
    }
    placed_features(false);
}

fn paint_undrawn(brush: Brush, pool: Pool) {
    brush.art(art::UNDRAWN);
    let kinds = match pool {
        Pool::Any => {
            brush.sized(0.45).tinted(theme::TEXT_QUIET).text("?");
            return;
        }
        Pool::FirstThree => &Kind::ALL[..3],
        Pool::LastThree => &Kind::ALL[3..],
    };
    for (&kind, (across, down)) in kinds.iter().zip([(0.0, -0.2), (-0.2, 0.15), (0.2, 0.15)]) {
        brush.shifted(across, down).sized(0.46).art(art::of_kind(kind));
    }
}

/// Paints a small map of a draft, in which each cell is a dot of colour.
pub fn paint_miniature(painter: &Painter, room: Rect, draft: &LevelDraft) {
    let cells = vec2(draft.width().into(), draft.height().into());
    let side = (room.size() / cells).min_elem().floor();
    let corner = (room.center() - cells * side / 2.0).round();
    let mut mesh = Mesh::default();
    for cell in draft.cells() {
        let colour = |paint| match paint {
            Paint::Hole => Some(Color32::TRANSPARENT),
            Paint::Stone => Some(Color32::from_gray(70)),
            Paint::Gap => Some(theme::MAP_FLOOR.gamma_multiply(0.4)),
            Paint::Treasure => Some(theme::ACCENT_HOVERED),
            Paint::Feature(placed_feature) => Some(looks::of(placed_feature.feature).colour),
            _ => None,
        };
        let rect = Rect::from_min_size(
            corner + vec2(cell.x().into(), cell.y().into()) * side,
            Vec2::splat(side - 1.0),
        );
        mesh.add_colored_rect(
            rect,
            draft.cell(cell).paints().find_map(colour).unwrap_or(theme::MAP_FLOOR),
        );
    }
    painter.add(mesh);
}
