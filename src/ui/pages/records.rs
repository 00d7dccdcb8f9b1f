//! The tables of best times and scores.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, vec2};

use super::{Contents, Page, card, scrolled, section};
use crate::platform::photo::built_in;
use crate::platform::store::records::{HighScore, JigsawRecord};
use crate::rules::match3::Mode;
use crate::rules::rounds::Marks;
use crate::ui::art::icon;
use crate::ui::match3::wording;
use crate::ui::{Scene, jigsaw, theme, widgets};
use crate::words::{sentences, tr};

const ROW_HEIGHT: f32 = 30.0;
/// Where each column begins and the last one ends, as shares of the width.
const COLUMNS: [f32; 5] = [0.0, 0.25, 0.53, 0.74, 1.0];

type Row = [String; 4];

pub static PAGE: Page = Page {
    name: "records",
    icon: icon::RECORDS,
    keys: None,
    size: egui::vec2(720.0, 600.0),
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn marks_text(marks: Marks) -> String {
    let marks = [(marks.hint, "mark-hint"), (marks.undo, "mark-undo"), (marks.kept_swaps, "mark-kept-swaps")];
    marks.into_iter().filter(|(is_marked, _)| *is_marked).map(|(_, name)| tr!(name)).collect::<Vec<_>>().join(", ")
}

fn marked(figure: String, marks: Marks) -> String {
    if marks.any() { format!("{figure}  ({})", marks_text(marks)) } else { figure }
}

fn puzzle_row(JigsawRecord { title, challenge, fastest, fewest_moves }: &JigsawRecord) -> Row {
    let time = marked(widgets::clock_text(fastest.elapsed), fastest.marks);
    let moves = marked(fewest_moves.moves.to_string(), fewest_moves.marks);
    [built_in::title(title), jigsaw::size_text(challenge.design), time, moves]
}

fn score_row((mode, high): (&Mode, &HighScore)) -> Row {
    let day =
        time::UtcDateTime::from_unix_timestamp(high.finished_at / 1000).map(|moment| wording::date(moment.date()));
    [wording::mode_title(mode, ""), day.unwrap_or_default(), high.score.to_string(), marks_text(high.marks)]
}

fn show(ui: &mut Ui, contents: &mut Contents, _: &mut Scene) {
    let records = &contents.catalog.records;
    let modes: Vec<Mode> = Mode::CLASSIC.into_iter().chain([Mode::QuestEndless]).collect();
    let scores: Vec<_> =
        modes.iter().flat_map(|mode| records.scores(mode).iter().map(move |high| (mode, high))).collect();
    let puzzles = records.jigsaws();
    scrolled(ui, |ui| {
        section(ui, tr!("tab-jigsaw"));
        table(ui, ["picture", "size", "best-time", "fewest-moves"], puzzles.len(), |row| puzzle_row(&puzzles[row]));
        ui.add_space(12.0);
        section(ui, tr!("tab-match3"));
        table(ui, ["way-of-playing", "day", "score", "help-taken"], scores.len(), |row| score_row(scores[row]));
    });
}

/// Only the rows in view are put into words.
fn table(ui: &mut Ui, headers: [&str; 4], count: usize, row: impl Fn(usize) -> Row) {
    if count == 0 {
        ui.label(widgets::caption(tr!("no-records")));
        return;
    }
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (header, _) = ui.allocate_exact_size(size, Sense::hover());
    let headers = headers.map(|name| tr!(name));
    paint_row(ui, header, &headers, &theme::regular(theme::SMALL), theme::TEXT_QUIET);
    let (whole, response) = ui.allocate_exact_size(vec2(size.x, size.y * count as f32), Sense::hover());
    for index in card::rows_within(ui.clip_rect(), whole, ROW_HEIGHT, count) {
        let (rect, cells) = (Rect::from_min_size(whole.min + vec2(0.0, size.y * index as f32), size), row(index));
        if index.is_multiple_of(2) {
            ui.painter().rect_filled(rect, 0.0, ui.visuals().faint_bg_color);
        }
        paint_row(ui, rect, &cells, &theme::regular(theme::BODY), theme::TEXT);
        widgets::describe(&ui.interact(rect, response.id.with(index), Sense::hover()), || {
            let filled = headers.iter().zip(&cells).filter(|(_, cell)| !cell.is_empty());
            sentences(filled.map(|(header, cell)| format!("{header}: {cell}")))
        });
    }
}

fn paint_row(ui: &Ui, rect: Rect, cells: &Row, font: &FontId, ink: Color32) {
    for (cell, sides) in cells.iter().zip(COLUMNS.windows(2)) {
        let [left, right] = [sides[0], sides[1]].map(|share| egui::lerp(rect.x_range(), share));
        let room = Rect::from_x_y_ranges(left..=right, rect.y_range()).shrink2(vec2(6.0, 0.0));
        widgets::paint_line(ui.painter(), room, Align2::LEFT_CENTER, cell, font.clone(), ink);
    }
}
