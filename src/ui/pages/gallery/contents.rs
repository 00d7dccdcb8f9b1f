//! The list beside the gallery's pictures, which leads straight to a year, a month or a folder.

use egui::{Align2, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::sections::Section;
use crate::ui::toolkit::{card, theme, widgets};

const ROW_HEIGHT: f32 = 30.0;
const INDENT: f32 = 14.0;

pub(super) fn width(page_width: f32) -> f32 {
    (0.19 * page_width).min(200.0).round()
}

/// One row of the list: a chapter by its first section, or a section of the chapter on show.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
struct ContentsRow {
    section: usize,
    is_chapter: bool,
}

/// The state of the list.
#[derive(Default)]
pub(super) struct Contents {
    /// The section whose row was last scrolled into view.
    followed: usize,
}

impl Contents {
    /// Shows the list with the `current` section marked. Returns the section that the player has chosen.
    pub fn show(&mut self, ui: &mut Ui, sections: &[Section], current: usize) -> Option<usize> {
        let rows = rows(sections, current);
        let marked = rows.iter().rposition(|row| row.section <= current);
        let mut chosen = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let (whole, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), rows.len() as f32 * ROW_HEIGHT),
                Sense::hover(),
            );
            let place = |nth: usize| {
                Rect::from_min_size(
                    whole.min + vec2(0.0, nth as f32 * ROW_HEIGHT),
                    vec2(whole.width(), ROW_HEIGHT),
                )
            };
            if let Some(marked) = marked.filter(|_| self.followed != current) {
                self.followed = current;
                ui.scroll_to_rect(place(marked), None);
            }
            for nth in card::rows_within(ui.clip_rect().expand(2.0 * ROW_HEIGHT), whole, ROW_HEIGHT, rows.len()) {
                if show_row(
                    ui,
                    place(nth),
                    rows[nth],
                    sections[rows[nth].section],
                    marked == Some(nth),
                ) {
                    chosen = Some(rows[nth].section);
                }
            }
        });
        chosen
    }
}

fn rows(sections: &[Section], current: usize) -> Vec<ContentsRow> {
    let mut rows = Vec::new();
    let mut first = 0;
    for chapter in sections.chunk_by(|one, next| one.chapter().is_some() && one.chapter() == next.chapter()) {
        let its_sections = first..first + chapter.len();
        rows.push(ContentsRow {
            section: first,
            is_chapter: true,
        });
        if chapter.len() > 1 && its_sections.contains(&current) {
            rows.extend(its_sections.map(|section| ContentsRow {
                section,
                is_chapter: false,
            }));
        }
        first += chapter.len();
    }
    rows
}

/// Returns whether the row was clicked.
fn show_row(ui: &Ui, rect: Rect, row: ContentsRow, section: Section, is_marked: bool) -> bool {
    let name = match section.chapter() {
        Some(chapter) if row.is_chapter => chapter.name(),
        _ => section.short_heading(),
    };
    let response = ui.interact(rect, ui.scope_id().with(row), Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: Some(is_marked),
        ..WidgetInfo::labeled(Role::Link, true, &name)
    });
    if is_marked || response.hovered() {
        ui.painter().rect_filled(rect.shrink(1.0), 6.0, theme::CONTROL);
    }
    let (font, ink, indent) = if row.is_chapter {
        (theme::bold(theme::BODY), theme::TEXT, 0.0)
    } else {
        (theme::regular(13.5), theme::TEXT_QUIET, INDENT)
    };
    let words = rect.shrink2(vec2(theme::GAP, 0.0));
    let ink = if is_marked { theme::ACCENT_HOVERED } else { ink };
    widgets::paint_line(
        ui.painter(),
        words.with_min_x(words.min.x + indent),
        Align2::LEFT_CENTER,
        &name,
        font,
        ink,
    );
    widgets::focus_ring(ui, &response, 6.0);
    response.clicked()
}
