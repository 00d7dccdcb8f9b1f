//! The words under a solved puzzle: those of a gift's giver, and who joined how many at a shared table.

use egui::{Frame, Label, Margin, Panel, ScrollArea, Ui};

use crate::ui::toolkit::{theme, widgets};

const PADDING: f32 = 12.0;
/// Longer words than take this share of the height scroll, so that the picture stays in view.
const MAX_SHARE: f32 = 0.4;

/// Shows the words in a strip taken off the bottom of `ui`, unless there are none.
pub fn show_closing_words(ui: &mut Ui, words: &str) {
    if words.is_empty() {
        return;
    }
    let font = theme::regular(if words.chars().count() > 200 {
        theme::LARGE
    } else {
        theme::HEADING
    });
    let width = ui.available_width() - 4.0 * PADDING - ui.spacing().scroll.allocated_width();
    let needed = ui
        .painter()
        .layout(words.to_owned(), font.clone(), theme::TEXT, width)
        .size()
        .y
        + 2.0;
    let margin = Margin {
        top: 0,
        ..Margin::same(PADDING as i8)
    };
    let frame = Frame::new()
        .fill(theme::PANEL)
        .corner_radius(14)
        .inner_margin(PADDING)
        .outer_margin(margin);
    let height = needed.min(MAX_SHARE * ui.available_height()) + 3.0 * PADDING;
    let panel = Panel::bottom("closing words").frame(frame).exact_size(height);
    panel.resizable(false).show_separator_line(false).show(ui, |ui| {
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.set_max_width(width);
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.vertical_centered(|ui| {
                    for line in words.lines() {
                        widgets::users_text(ui, line, |line| {
                            Label::new(widgets::text(line, font.clone(), theme::BEAM))
                        });
                    }
                });
            });
    });
}
