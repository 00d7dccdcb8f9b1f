//! One level on the map: its board's shape, its stars and its records.

use egui::{Align2, Color32, Painter, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};
use piecefall_model::records::LevelRecord;
use piecefall_rules::match3::campaign;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::draft::LevelDraft;

use crate::ui::match3::{Scenery, editor, wording};
use crate::ui::toolkit::{art, card, theme, widgets};
use crate::words::{sentences, tr};

const SIDE: f32 = 62.0;
const LINE: f32 = 15.0;

/// The button for one level on the map, with a miniature of its board, its title and its records.
pub(super) struct LevelMarker<'a> {
    pub index: usize,
    pub title: &'a str,
    /// The level's board, or `None` until it is read.
    pub layout: Option<&'a LevelDraft>,
    pub wins: Option<LevelRecord>,
    pub is_next: bool,
}

impl LevelMarker<'_> {
    fn is_hard(&self) -> bool {
        campaign::QUEST[self.index].is_hard
    }

    /// Shows the marker around `centre`. `width` is the room for the words under it.
    pub fn show(&self, ui: &Ui, centre: Pos2, width: f32) -> Response {
        let node = Rect::from_center_size(centre, Vec2::splat(SIDE));
        if ui.is_rect_visible(node.expand(SIDE)) {
            self.paint_node(ui.painter(), node);
            self.paint_words(ui.painter(), node, width - 4.0);
        }
        let stars = self.wins.map_or(0, |wins| wins.stars);
        let mut parts = vec![tr!(
            "level-on-map",
            number = self.index + 1,
            title = self.title,
            stars = stars
        )];
        parts.extend(self.is_hard().then(|| tr!("hard-level")));
        if let Some(wins) = self.wins {
            parts.push(tr!("best-score", score = wording::best_score(wins)));
            parts.push(format!("{}: {}", tr!("fewest-moves"), wins.fewest_moves));
        }
        let label = sentences(parts);
        card::clickable(ui, node, ui.scope_id().with(self.index), &label).on_hover_text(&label)
    }

    fn paint_node(&self, painter: &Painter, node: Rect) {
        let scenery = Scenery::of_chapter(Chapter::ALL[self.index / campaign::LEVELS_PER_CHAPTER]);
        let rim = match (self.is_next, self.is_hard()) {
            (true, _) => Stroke::new(3.5, Color32::WHITE),
            (false, true) => Stroke::new(2.5, theme::URGENT),
            (false, false) => Stroke::new(2.0, scenery.rim),
        };
        painter.rect(node, theme::ROUNDING, scenery.plate, rim, StrokeKind::Outside);
        if let Some(layout) = self.layout {
            editor::paint_miniature(painter, node.shrink(5.0), layout);
        }
        let is_reached = self.wins.is_some() || self.is_next;
        let (fill, ink) = if is_reached {
            (theme::ACCENT, theme::ON_ACCENT)
        } else {
            (theme::CONTROL_HOVERED, theme::TEXT)
        };
        painter.circle_filled(node.left_top(), 12.5, fill);
        painter.text(
            node.left_top(),
            Align2::CENTER_CENTER,
            self.index + 1,
            theme::bold(12.0),
            ink,
        );
        if self.is_hard() {
            // The traveller rests on the next level's corner.
            let place = if self.is_next {
                node.center_top()
            } else {
                node.right_top()
            };
            art::HARD.paint(
                painter,
                Rect::from_center_size(place, Vec2::splat(28.0)),
                Color32::WHITE,
            );
        }
        if let Some(wins) = self.wins {
            widgets::paint_stars(
                painter,
                Rect::from_center_size(node.center_bottom(), vec2(57.0, 19.0)),
                wins.stars,
            );
        }
    }

    fn paint_words(&self, painter: &Painter, node: Rect, width: f32) {
        let mut lines = vec![(self.title.to_owned(), theme::bold(12.0), theme::TEXT)];
        if let Some(wins) = self.wins {
            for line in [wording::best_score(wins), tr!("move-count", count = wins.fewest_moves)] {
                lines.push((line, theme::regular(11.0), theme::TEXT_QUIET));
            }
        }
        let galleys: Vec<_> = lines
            .into_iter()
            .map(|(line, font, ink)| (widgets::fitted(painter, &line, font, width - 6.0), ink))
            .collect();
        let widest = galleys.iter().map(|(galley, _)| galley.size().x).fold(0.0, f32::max);
        let top = node.center_bottom() + vec2(0.0, 10.0);
        let size = vec2(widest + 8.0, LINE * galleys.len() as f32 + 3.0);
        painter.rect_filled(
            Align2::CENTER_TOP.anchor_size(top, size),
            6.0,
            Color32::from_black_alpha(150),
        );
        for (nth, (galley, ink)) in galleys.into_iter().enumerate() {
            painter.galley(top + vec2(-galley.size().x / 2.0, LINE * nth as f32), galley, ink);
        }
    }
}
