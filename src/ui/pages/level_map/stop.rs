//! One level on the map: its marker, its name, and its records for whoever points at it.

use egui::{Align2, Color32, Painter, Rect, Response, Ui, vec2};
use piecefall_model::records::LevelRecord;
use piecefall_rules::match3::campaign::{self, LEVELS_PER_CHAPTER};

use crate::ui::match3::chapter_map::{ChapterMap, MarkerState};
use crate::ui::match3::wording;
use crate::ui::toolkit::{card, theme};
use crate::words::{sentences, tr};

/// The button for one level on the map.
pub(super) struct Stop<'a> {
    /// The level's place in the whole Quest.
    pub index: usize,
    pub title: &'a str,
    pub wins: Option<LevelRecord>,
    pub is_next: bool,
}

impl Stop<'_> {
    pub fn show(&self, ui: &Ui, map: ChapterMap) -> Response {
        let nth = self.index % LEVELS_PER_CHAPTER;
        let marker = map.marker(nth);
        if ui.is_rect_visible(marker.scale_from_center(2.0)) {
            let state = match self.wins {
                Some(wins) => MarkerState::Won { stars: wins.stars },
                None if self.is_next => MarkerState::Next,
                None => MarkerState::Ahead,
            };
            map.paint_marker(ui.painter(), nth, state);
        }
        let lines = self.lines();
        let response = card::clickable(
            ui,
            marker.expand(3.0),
            ui.scope_id().with(self.index),
            &sentences(&lines),
        );
        if response.has_focus() && !response.hovered() {
            response.show_tooltip_text(lines.join("\n"));
        }
        response.on_hover_text(lines.join("\n"))
    }

    fn lines(&self) -> Vec<String> {
        let stars = self.wins.map_or(0, |wins| wins.stars);
        let mut lines = vec![tr!(
            "level-on-map",
            number = self.index + 1,
            title = self.title,
            stars = stars
        )];
        lines.extend(campaign::QUEST[self.index].is_hard.then(|| tr!("hard-level")));
        if let Some(wins) = self.wins {
            lines.push(tr!("best-score", score = wording::best_score(wins)));
            lines.push(format!("{}: {}", tr!("fewest-moves"), wins.fewest_moves));
        }
        lines
    }
}

/// Paints a level's title on a flag under its marker.
pub(super) fn paint_flag(painter: &Painter, map: ChapterMap, marker: Rect, title: &str) {
    let font = theme::bold((0.28 * marker.width()).max(13.0).round());
    let galley = painter.layout_no_wrap(title.to_owned(), font, theme::ON_ACCENT);
    let size = galley.size() + vec2(16.0, 4.0);
    let mut flag = Align2::CENTER_TOP.anchor_size(marker.center_bottom() + vec2(0.0, 0.12 * marker.width()), size);
    flag = flag.translate(vec2(
        (map.rect.min.x - flag.min.x).max(0.0) + (map.rect.max.x - flag.max.x).min(0.0),
        0.0,
    ));
    painter.rect_filled(flag.expand(2.0), size.y, Color32::from_black_alpha(170));
    painter.rect_filled(flag, size.y, Color32::WHITE);
    painter.galley(flag.center() - galley.size() / 2.0, galley, theme::ON_ACCENT);
}
