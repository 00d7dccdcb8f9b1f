//! The gallery's sections in one long scroll. Only the rows in view are laid out.

use std::collections::HashSet;

use egui::{Align, Align2, Key, Layout, Rect, ScrollArea, Sense, Ui, vec2};
use piecefall_model::picture_ids::PictureSource;

use super::sections::Section;
use super::{cards, today};
use crate::ui::pages::frame::{PageData, follow_page_keys};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::{sentences, tr};

const HEADING_HEIGHT: f32 = 38.0;
const SHOW_ALL_WIDTH: f32 = 190.0;
/// The scroll bar floats over this much of the right side.
const BAR_ROOM: f32 = 12.0;

/// The state of the scroll.
#[derive(Default)]
pub(super) struct Wall {
    /// The section at the top of the view.
    current: usize,
    /// The section that was last jumped to, and the offset that this came to. One near the end cannot reach the top.
    reached: Option<(usize, f32)>,
    wanted: Option<usize>,
    /// The keys of the short lists that the player has unfolded.
    unfolded: HashSet<&'static str>,
}

impl Wall {
    pub fn current_section(&self) -> usize {
        self.reached.map_or(self.current, |(section, _)| section)
    }

    pub fn scroll_to(&mut self, section: usize) {
        self.wanted = Some(section);
    }

    pub fn show(&mut self, ui: &mut Ui, sections: &[Section], data: &mut PageData, scene: &mut Scene) {
        let width = ui.available_width() - BAR_ROOM;
        let grid = cards::grid_for(width);
        let can_fold = !data.albums.is_empty();
        // The short lists keep to one row, so that the albums are never far.
        let shown_count = |section: Section| match section.key() {
            Some(key) if can_fold && !self.unfolded.contains(key) => section.card_count().min(grid.columns),
            _ => section.card_count(),
        };
        let counts: Vec<usize> = sections.iter().copied().map(shown_count).collect();
        let mut tops = vec![0.0];
        for (section, &count) in sections.iter().zip(&counts) {
            let height = match section {
                Section::Today => today::HEIGHT,
                _ => HEADING_HEIGHT + grid.height(count),
            };
            tops.push(tops[tops.len() - 1] + height);
        }
        self.follow_keys(ui, sections.len());
        let wanted = self.wanted.take().filter(|&section| section < sections.len());
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if let Some(section) = wanted {
            let last_offset = (tops[sections.len()] - ui.available_height()).max(0.0);
            area = area.vertical_scroll_offset(tops[section].min(last_offset));
            ui.ctx().request_repaint();
        }
        let shown = area.show_viewport(ui, |ui, viewport| {
            follow_page_keys(ui);
            let (whole, _) = ui.allocate_exact_size(vec2(width, tops[sections.len()]), Sense::hover());
            // The keyboard can reach the row beyond each end of the view.
            let seen = ui.clip_rect().expand(grid.height(1)).translate(-whole.min.to_vec2());
            let first = tops.partition_point(|&top| top <= seen.min.y).saturating_sub(1);
            for index in (first..sections.len()).take_while(|&index| tops[index] < seen.max.y) {
                let rect = Rect::from_min_size(
                    whole.min + vec2(0.0, tops[index]),
                    vec2(width, tops[index + 1] - tops[index]),
                );
                self.show_section(ui, rect, sections[index], counts[index], data, scene);
            }
            viewport.min.y
        });
        let offset = shown.inner;
        self.current = tops[..sections.len()]
            .partition_point(|&top| top <= offset + HEADING_HEIGHT)
            .saturating_sub(1);
        self.reached = wanted.map(|section| (section, offset)).or(self.reached);
        self.reached = self.reached.filter(|(_, its_offset)| (its_offset - offset).abs() < 1.0);
    }

    fn follow_keys(&mut self, ui: &Ui, section_count: usize) {
        let is_pressed = |key| !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key));
        if is_pressed(Key::Home) {
            self.scroll_to(0);
        } else if is_pressed(Key::End) {
            self.scroll_to(section_count - 1);
        }
    }

    /// Shows a section's heading and the first `count` of its cards.
    fn show_section(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        section: Section,
        count: usize,
        data: &mut PageData,
        scene: &mut Scene,
    ) {
        if matches!(section, Section::Today) {
            today::show(&mut cards::place(ui, rect, "today"), data, scene);
            return;
        }
        let (heading, below) = rect.split_top_bottom_at_y(rect.min.y + HEADING_HEIGHT);
        self.show_heading(ui, heading, section, count);
        let list = section.key().unwrap_or("albums");
        let grid = cards::grid_for(rect.width());
        for (index, rect) in grid.in_view(ui.clip_rect(), below, count) {
            match section {
                Section::Today => {}
                Section::OfThisDay(photos) => cards::show_photo(ui, rect, list, &photos[index], data, scene),
                Section::Group(group) => cards::show_photo(ui, rect, list, &group.photos[index], data, scene),
                Section::Recent(paths) => cards::show_recent(ui, rect, &paths[index], data, scene),
                Section::BuiltIn(pictures) => {
                    cards::show(ui, rect, list, PictureSource::BuiltIn(pictures[index]), data, scene);
                }
            }
        }
    }

    fn show_heading(&mut self, ui: &mut Ui, rect: Rect, section: Section, shown_count: usize) {
        let (left, right) = rect.split_left_right_at_x(rect.max.x - SHOW_ALL_WIDTH);
        let heading = section.heading();
        widgets::paint_line(
            ui.painter(),
            left,
            Align2::LEFT_CENTER,
            &heading,
            theme::bold(16.0),
            theme::ACCENT_HOVERED,
        );
        let count = section.card_count();
        let id = ui.scope_id().with(("heading", &heading));
        widgets::describe(&ui.interact(left, id, Sense::hover()), || {
            sentences([&heading, &tr!("photo-count", count = count)])
        });
        match section.key() {
            Some(key) if shown_count < count => {
                let button = Button::new(tr!("show-all", count = count))
                    .quiet()
                    .named(&heading)
                    .height(30.0);
                let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(SHOW_ALL_WIDTH, 30.0), right);
                let ui = &mut cards::place(ui, place, key);
                if ui
                    .with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(button))
                    .inner
                    .clicked()
                {
                    self.unfolded.insert(key);
                }
            }
            Some(_) => {}
            None => {
                let words = tr!("photo-count", count = count);
                widgets::paint_line(
                    ui.painter(),
                    right,
                    Align2::RIGHT_CENTER,
                    &words,
                    theme::regular(theme::SMALL),
                    theme::TEXT_QUIET,
                );
            }
        }
    }
}
