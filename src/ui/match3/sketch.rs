//! Draws a sketch: the picture of a few cells on a help card, which is written as a line of text.
//!
//! Rows are divided by `/` and cells by spaces. A cell is its symbol in a level file's `board`, and then any
//! of: `m`, `v` or `f` with its symbol in `marks`, `veil` or `floor`; `!` to light it; `h` for a hand on it.
//! `>` is an arrow, and `+` a plus.

use egui::{Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use piecefall_rules::match3::{Face, Kind, PlacedFeature, Power};

use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::{art, theme};

const LARGEST_CELL: f32 = 44.0;

/// One cell of a sketch as read from its text. It may also be a blank, an arrow or a plus.
#[derive(Debug, Default)]
struct SketchCell {
    symbol: char,
    face: Option<Face>,
    placed_features: Vec<PlacedFeature>,
    is_lit: bool,
    has_hand: bool,
}

impl SketchCell {
    fn read(text: &str) -> Option<Self> {
        let mut symbols = text.chars();
        let mut spot = Self {
            symbol: symbols.next()?,
            ..Self::default()
        };
        match (spot.symbol, Kind::from_symbol(spot.symbol)) {
            (_, Some(kind)) => spot.face = Some(Face::Gem(kind, Power::Plain)),
            ('*', _) => spot.face = Some(Face::Prism),
            ('t', _) => spot.face = Some(Face::Treasure),
            ('.' | '_' | '#' | '>' | '+', _) => {}
            (other, _) => spot.placed_features.push(PlacedFeature::from_symbol("board", other)?),
        }
        while let Some(symbol) = symbols.next() {
            match symbol {
                '!' => spot.is_lit = true,
                'h' => spot.has_hand = true,
                'v' => spot
                    .placed_features
                    .push(PlacedFeature::from_symbol("veil", symbols.next()?)?),
                'f' => spot
                    .placed_features
                    .push(PlacedFeature::from_symbol("floor", symbols.next()?)?),
                'm' => spot.mark(symbols.next()?)?,
                _ => return None,
            }
        }
        Some(spot)
    }

    fn mark(&mut self, symbol: char) -> Option<()> {
        match Power::from_mark(symbol) {
            Some(power) => self.face = Some(Face::Gem(self.face?.kind()?, power)),
            None => self.placed_features.push(PlacedFeature::from_symbol("marks", symbol)?),
        }
        Some(())
    }

    fn paint(&self, painter: &Painter, rect: Rect) {
        let brush = Brush::new(painter, rect);
        match self.symbol {
            '.' => {}
            '>' => brush.sized(0.7).tinted(theme::TEXT_QUIET).art(icon::RIGHT),
            '+' => brush.sized(0.7).tinted(theme::TEXT_QUIET).art(icon::PLUS),
            '#' => brush.art(art::STONE),
            _ => {
                let rim = if self.is_lit {
                    Stroke::new(1.5, theme::ACCENT)
                } else {
                    Stroke::NONE
                };
                painter.rect(rect.shrink(0.5), 4.0, theme::CELLS[0], rim, StrokeKind::Inside);
                brush.cell(self.face, &self.placed_features);
            }
        }
        if self.has_hand {
            brush.hand();
        }
    }
}

fn rows(sketch: &str) -> Option<Vec<Vec<SketchCell>>> {
    sketch
        .split('/')
        .map(|row| row.split_whitespace().map(SketchCell::read).collect())
        .collect()
}

pub fn paint(painter: &Painter, room: Rect, sketch: &str) {
    let rows = rows(sketch).expect("a test paints every sketch");
    if !painter.clip_rect().intersects(room) {
        return;
    }
    let cells = vec2(rows.iter().map(Vec::len).max().unwrap_or(1) as f32, rows.len() as f32);
    let side = (room.size() / cells).min_elem().min(LARGEST_CELL).floor();
    let corner = (room.center() - cells * side / 2.0).round();
    for (y, row) in rows.iter().enumerate() {
        for (x, spot) in row.iter().enumerate() {
            spot.paint(
                painter,
                Rect::from_min_size(corner + vec2(x as f32, y as f32) * side, Vec2::splat(side)),
            );
        }
    }
}
