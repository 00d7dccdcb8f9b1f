//! The tables of best times and scores.

use std::time::Duration;

use egui::{Align, Label, Layout, Ui};
use egui_extras::{Column, TableBuilder};

use super::{Contents, Page, scrolled, section};
use crate::platform::photo::built_in;
use crate::platform::store::formats::results::GameResult;
use crate::rules::match3::Mode;
use crate::ui::Scene;
use crate::ui::art::icon;
use crate::ui::match3::wording;
use crate::ui::{jigsaw, widgets};
use crate::words::tr;

const SCORES_PER_MODE: usize = 5;
const ROW_HEIGHT: f32 = 26.0;

pub static PAGE: Page = Page {
    name: "records",
    icon: icon::RECORDS,
    keys: None,
    size: egui::vec2(720.0, 600.0),
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn marks(result: &GameResult) -> String {
    let marks = [(result.hint, "mark-hint"), (result.undo, "mark-undo"), (result.kept_swaps, "mark-kept-swaps")];
    marks.into_iter().filter(|(is_marked, _)| *is_marked).map(|(_, name)| tr!(name)).collect::<Vec<_>>().join(", ")
}

fn marked(figure: String, result: &GameResult) -> String {
    if result.marks().any() { format!("{figure}  ({})", marks(result)) } else { figure }
}

fn show(ui: &mut Ui, contents: &mut Contents, _: &mut Scene) {
    let records = &contents.catalog.records;
    let puzzles = records.jigsaws().into_iter().map(|record| {
        let time = widgets::clock_text(Duration::from_millis(record.fastest.millis));
        let moves = marked(record.fewest_moves.moves.to_string(), record.fewest_moves);
        [built_in::title(record.title), jigsaw::size_text(record.setup.design()), marked(time, record.fastest), moves]
    });
    let scores = Mode::CLASSIC.into_iter().chain([Mode::QuestEndless]).flat_map(|mode| {
        records.scores(&mode).into_iter().take(SCORES_PER_MODE).map(move |(result, score)| {
            let day = time::UtcDateTime::from_unix_timestamp(result.finished_at / 1000)
                .map(|moment| wording::date(moment.date()));
            [wording::mode_title(&mode, ""), day.unwrap_or_default(), score.to_string(), marks(result)]
        })
    });
    scrolled(ui, |ui| {
        table(ui, "tab-jigsaw", ["picture", "size", "best-time", "fewest-moves"], &puzzles.collect::<Vec<_>>());
        ui.add_space(12.0);
        table(ui, "tab-match3", ["way-of-playing", "day", "score", "help-taken"], &scores.collect::<Vec<_>>());
    });
}

fn table(ui: &mut Ui, title: &str, headers: [&str; 4], rows: &[[String; 4]]) {
    section(ui, tr!(title));
    if rows.is_empty() {
        ui.label(widgets::caption(tr!("no-records")));
        return;
    }
    let width = ui.available_width() - 3.0 * ui.spacing().item_spacing.x;
    let table = TableBuilder::new(ui)
        .id_salt(title)
        .striped(true)
        .vscroll(false)
        .cell_layout(Layout::left_to_right(Align::Center));
    let table = [0.25, 0.27, 0.21, 0.27]
        .into_iter()
        .fold(table, |table, share| table.column(Column::exact((share * width).floor())));
    let table = table.header(ROW_HEIGHT, |mut row| {
        for header in headers {
            row.col(|ui| drop(ui.label(widgets::caption(tr!(header)))));
        }
    });
    table.body(|body| {
        body.rows(ROW_HEIGHT, rows.len(), |mut row| {
            for cell in &rows[row.index()] {
                row.col(|ui| drop(ui.add(Label::new(cell).truncate())));
            }
        });
    });
}
