//! A chapter's map: its picture, the places on its road, and the markers that stand there.

use std::sync::LazyLock;

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use piecefall_model::built_in::BuiltInPicture;
use piecefall_rules::match3::campaign::{Chapter, LEVELS_PER_CHAPTER};

use super::{Scenery, large_pictures};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::{Scene, art, theme, widgets};

/// The size of a map's picture, in whose pixels the other lengths and the roads' files are given.
const SIZE: Vec2 = vec2(2400.0, 1600.0);
const SIGN_SIZE: Vec2 = vec2(680.0, 900.0);
const MARKER_SIDE: f32 = 132.0;
const LANDMARK_SIDE: f32 = 240.0;

/// Each file has a point on each line: the sign's corner, the levels' stops, and the landmark at the road's end.
const ROAD_FILES: [&str; 6] = [
    include_str!("../../../assets/roads/orchard.txt"),
    include_str!("../../../assets/roads/mine.txt"),
    include_str!("../../../assets/roads/winter.txt"),
    include_str!("../../../assets/roads/workshop.txt"),
    include_str!("../../../assets/roads/festival.txt"),
    include_str!("../../../assets/roads/observatory.txt"),
];

static ROADS: LazyLock<[Vec<Vec2>; 6]> = LazyLock::new(|| {
    ROAD_FILES.map(|file| {
        let numbers: Vec<f32> = file.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        numbers.chunks(2).map(|point| vec2(point[0], point[1])).collect()
    })
});

/// How a level stands on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkerState {
    Ahead,
    Next,
    Won { stars: u8 },
}

/// One chapter's map, in its place on screen.
#[derive(Clone, Copy)]
pub struct ChapterMap {
    pub chapter: Chapter,
    pub rect: Rect,
}

impl ChapterMap {
    fn scale(self) -> f32 {
        self.rect.width() / SIZE.x
    }

    fn point(self, line: usize) -> Pos2 {
        self.rect.min + ROADS[self.chapter as usize][line] * self.scale()
    }

    pub fn sign(self) -> Rect {
        Rect::from_min_size(self.point(0), SIGN_SIZE * self.scale())
    }

    /// The marker of the chapter's `nth` level.
    pub fn marker(self, nth: usize) -> Rect {
        Rect::from_center_size(self.point(1 + nth), Vec2::splat((MARKER_SIDE * self.scale()).round()))
    }

    pub fn landmark(self) -> Rect {
        let side = (LANDMARK_SIDE * self.scale()).round();
        Rect::from_center_size(self.point(1 + LEVELS_PER_CHAPTER), Vec2::splat(side))
    }

    pub fn paint(self, painter: &Painter, tint: Color32, scene: &Scene) {
        let picture = BuiltInPicture::MapOf(self.chapter);
        let texture = large_pictures::texture(painter.ctx(), scene.jobs, picture, self.rect.width());
        painter.image(texture, self.rect, art::WHOLE_TEXTURE, tint);
    }

    pub fn paint_marker(self, painter: &Painter, nth: usize, state: MarkerState) {
        let rect = self.marker(nth);
        let radius = rect.width() / 2.0;
        let scenery = Scenery::of_chapter(self.chapter);
        let (fill, rim, ink) = match state {
            MarkerState::Ahead => (scenery.cells[1], scenery.rim, theme::TEXT),
            MarkerState::Next => (Color32::WHITE, theme::ACCENT, theme::ON_ACCENT),
            MarkerState::Won { .. } => (theme::ACCENT, theme::BEAM, theme::ON_ACCENT),
        };
        let centre = rect.center();
        painter.circle_filled(
            centre + vec2(0.0, 0.12 * radius),
            1.08 * radius,
            Color32::from_black_alpha(150),
        );
        painter.circle(centre, 0.92 * radius, fill, Stroke::new(0.12 * radius, rim));
        let number = self.chapter as usize * LEVELS_PER_CHAPTER + nth + 1;
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            number,
            theme::bold((0.84 * radius).round()),
            ink,
        );
        if self.chapter.levels()[nth].is_hard {
            Brush::new(painter, rect)
                .shifted(-0.42, -0.36)
                .sized(0.6)
                .art(art::HARD);
        }
        if let MarkerState::Won { stars } = state {
            let row = Rect::from_center_size(centre + vec2(0.0, 1.02 * radius), vec2(2.4, 0.8) * radius);
            painter.rect_filled(
                row.expand2(vec2(0.1 * radius, 0.0)),
                radius,
                Color32::from_black_alpha(190),
            );
            widgets::paint_stars(painter, row, stars);
        }
    }

    /// Paints the traveller's balloon over this point of the road.
    pub fn paint_traveller(self, painter: &Painter, over: Pos2) {
        let side = self.marker(0).width();
        let brush = Brush::new(painter, Rect::from_center_size(over, Vec2::splat(side)));
        brush.shifted(0.72, -0.42).sized(1.45).art(art::TRAVELLER);
    }
}

/// Paints what is won by finishing a chapter: a medal with its number, or the crown for the last one.
pub fn paint_emblem(brush: Brush, chapter: Chapter) {
    if chapter.next().is_none() {
        brush.art(art::CROWN);
        return;
    }
    brush.art(art::MEDAL);
    let number = chapter.number().to_string();
    brush
        .shifted(0.0, 0.125)
        .sized(0.3)
        .tinted(theme::ON_ACCENT)
        .text(&number);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_every_map_the_markers_keep_clear_of_each_other_and_of_the_sign() {
        let rect = Rect::from_min_size(Pos2::ZERO, SIZE);
        for chapter in Chapter::ALL {
            let map = ChapterMap { chapter, rect };
            let mut places: Vec<Rect> = (0..LEVELS_PER_CHAPTER).map(|nth| map.marker(nth)).collect();
            places.extend([map.sign(), map.landmark()]);
            for (nth, place) in places.iter().enumerate() {
                let is_clear = places[..nth].iter().all(|other| !other.intersects(*place));
                assert!(is_clear && rect.contains_rect(*place), "{chapter:?} {nth}");
            }
        }
    }
}
