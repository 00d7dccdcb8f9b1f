//! The road on the level map, and the traveller who walks on it.

use std::f32::consts::PI;

use egui::epaint::CubicBezierShape;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use piecefall_rules::match3::campaign;
use piecefall_rules::match3::campaign::{Chapter, LEVELS_PER_CHAPTER};

use crate::ui::toolkit::{art, theme};

const PER_ROW: usize = 5;
const ROW_HEIGHT: f32 = 138.0;
const BAND_PADDING: f32 = 16.0;
const BAND_HEIGHT: f32 = ROW_HEIGHT * (LEVELS_PER_CHAPTER / PER_ROW) as f32 + 2.0 * BAND_PADDING;
/// The room beside the outer stops, in which the road turns.
const VERGE: f32 = 14.0;
const TRAVELLER: f32 = 56.0;

/// The geometry of the level map. Each chapter has a band with a sign, and each level is a stop on the road.
#[derive(Clone, Copy)]
pub(super) struct Road {
    whole: Rect,
    /// The width of the column in which each chapter has its sign.
    sign_width: f32,
}

impl Road {
    pub const HEIGHT: f32 = BAND_HEIGHT * Chapter::ALL.len() as f32;

    pub fn new(whole: Rect) -> Self {
        Self {
            whole,
            sign_width: (0.28 * whole.width()).round(),
        }
    }

    pub fn band(self, chapter: usize) -> Rect {
        Rect::from_min_size(
            self.whole.min + vec2(0.0, BAND_HEIGHT * chapter as f32),
            vec2(self.whole.width(), BAND_HEIGHT),
        )
    }

    pub fn sign(self, chapter: usize) -> Rect {
        self.band(chapter)
            .with_max_x(self.whole.min.x + self.sign_width)
            .shrink(12.0)
    }

    /// The distance across from one stop to the next.
    pub fn pitch(self) -> f32 {
        (self.whole.width() - self.sign_width - 2.0 * VERGE) / PER_ROW as f32
    }

    pub fn stop(self, index: usize) -> Pos2 {
        let row = index % LEVELS_PER_CHAPTER / PER_ROW;
        let step = index % PER_ROW;
        let column = if row.is_multiple_of(2) {
            step
        } else {
            PER_ROW - 1 - step
        };
        let top = self.band(index / LEVELS_PER_CHAPTER).min.y + BAND_PADDING + ROW_HEIGHT * row as f32;
        let rise = if column.is_multiple_of(2) { 6.0 } else { -6.0 };
        pos2(
            self.whole.min.x + self.sign_width + VERGE + self.pitch() * (column as f32 + 0.5),
            top + 44.0 + rise,
        )
        .round()
    }

    /// The stretch of road that leads to this stop from the one before.
    fn leg(self, index: usize) -> CubicBezierShape {
        let from = self.stop(index - 1);
        let to = self.stop(index);
        let outward = if (index / PER_ROW).is_multiple_of(2) { -1.0 } else { 1.0 };
        let [leaves, arrives] = if index.is_multiple_of(PER_ROW) {
            [vec2(outward * (self.pitch() / 2.0 + 4.0) * 4.0 / 3.0, 0.0); 2]
        } else {
            [0.5, -0.5].map(|share| vec2(share * (to.x - from.x), 0.0))
        };
        CubicBezierShape::from_points_stroke(
            [from, from + leaves, to + arrives, to],
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        )
    }

    pub fn paint(self, painter: &Painter, is_won: impl Fn(usize) -> bool) {
        let is_near = |&index: &usize| painter.clip_rect().expand(2.0 * ROW_HEIGHT).contains(self.stop(index));
        for index in (1..campaign::QUEST.len()).filter(is_near) {
            let points = self.leg(index).flatten(Some(0.3));
            painter.line(points.clone(), Stroke::new(12.0, Color32::from_black_alpha(110)));
            if is_won(index - 1) {
                painter.line(points, Stroke::new(5.0, theme::ACCENT));
            } else {
                painter.extend(Shape::dashed_line(
                    &points,
                    Stroke::new(3.0, Color32::from_white_alpha(130)),
                    7.0,
                    7.0,
                ));
            }
        }
    }

    /// Paints the traveller on the way to the stop `goal`. `progress` is how far they have come from the stop before.
    pub fn paint_traveller(self, painter: &Painter, goal: usize, progress: f32) {
        let place = if progress < 1.0 {
            self.leg(goal).sample(progress)
        } else {
            self.stop(goal)
        };
        let hop = 7.0 * (5.0 * PI * progress).sin().abs();
        let rect = Rect::from_center_size(place + vec2(38.0, -6.0 - hop), Vec2::splat(TRAVELLER));
        art::TRAVELLER.paint_moving(painter, TRAVELLER, rect, 0.0, Color32::WHITE);
    }
}
