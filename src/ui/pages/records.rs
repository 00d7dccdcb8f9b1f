//! The records page, with its tables of best times and scores.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, vec2};
use piecefall_model::clock;
use piecefall_model::duel_records::DuelRecord;
use piecefall_model::feat::{Feat, FeatRecord};
use piecefall_model::records::{HighScore, JigsawRecord, LevelRecord, Records};
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Mode, campaign};
use piecefall_rules::rounds::HelpTaken;

use crate::ui::jigsaw;
use crate::ui::match3::wording;
use crate::ui::pages::frame::{Page, PageData, scrolled, section};
use crate::ui::toolkit::thumbnails::ThumbnailOf;
use crate::ui::toolkit::widgets::Stat;
use crate::ui::toolkit::{Scene, card, page_link, theme, widgets};
use crate::words::{self, sentences, tr};

const HEADER_HEIGHT: f32 = 24.0;
const PICTURE_WIDTH: f32 = 66.0;

/// The texts of the four cells in one row of a table.
type RecordRow = [String; 4];

/// The headers and measurements of one table on the records page.
struct TableStyle {
    headers: [&'static str; 4],
    /// Where each column begins and the last one ends, as shares of the width.
    columns: [f32; 5],
    row_height: f32,
    /// The room for a picture before the columns.
    indent: f32,
}

const PUZZLES: TableStyle = TableStyle {
    headers: ["picture", "best-time", "fewest-moves", "day"],
    columns: [0.0, 0.38, 0.58, 0.77, 1.0],
    row_height: 50.0,
    indent: PICTURE_WIDTH + 6.0,
};
const SCORES: TableStyle = TableStyle {
    headers: ["way-of-playing", "score", "help-taken", "day"],
    columns: [0.0, 0.3, 0.48, 0.79, 1.0],
    row_height: 30.0,
    indent: 0.0,
};
const FEATS: TableStyle = TableStyle {
    headers: ["feat", "feat-value", "feat-place", "day"],
    ..SCORES
};
const DUELS: TableStyle = TableStyle {
    headers: ["opponent", "duels-won", "duels-won-unaided", "duels-lost"],
    ..SCORES
};
const LEVELS: TableStyle = TableStyle {
    headers: ["level", "total-stars", "best-score-and-bonus", "fewest-moves"],
    columns: [0.0, 0.3, 0.42, 0.8, 1.0],
    row_height: 30.0,
    indent: 0.0,
};

pub static PAGE: Page = Page {
    link: page_link::RECORDS,
    size: egui::vec2(800.0, 620.0),
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn marks_text(marks: HelpTaken) -> String {
    let marks = [
        (marks.hint, "mark-hint"),
        (marks.undo, "mark-undo"),
        (marks.kept_swaps, "mark-kept-swaps"),
    ];
    marks
        .into_iter()
        .filter(|(is_marked, _)| *is_marked)
        .map(|(_, name)| tr!(name))
        .collect::<Vec<_>>()
        .join(", ")
}

fn marked(figure: String, marks: HelpTaken) -> String {
    if marks.any() {
        format!("{figure}  ({})", marks_text(marks))
    } else {
        figure
    }
}

fn puzzle_row(record: &JigsawRecord, is_hidden: bool) -> RecordRow {
    let JigsawRecord {
        title,
        puzzle_setup,
        fastest,
        fewest_moves,
        finished_at,
    } = record;
    let time = marked(widgets::clock_text(fastest.elapsed), fastest.help);
    let moves = marked(fewest_moves.moves.to_string(), fewest_moves.help);
    let mut size = jigsaw::size_text(puzzle_setup.design);
    if puzzle_setup.is_shared {
        size = tr!("with-guests", size = size);
    }
    let name = format!("{}\n{size}", jigsaw::title(title, is_hidden).replace('\n', " "));
    [name, time, moves, words::date(clock::day_of(*finished_at))]
}

fn score_row((mode, high): (&Mode, &HighScore)) -> RecordRow {
    [
        wording::mode_title(mode, ""),
        high.score.to_string(),
        marks_text(high.help),
        words::date(clock::day_of(high.finished_at)),
    ]
}

fn feat_row(feat: Feat, record: &FeatRecord) -> RecordRow {
    let place = match &record.mode {
        Mode::Level(name) => campaign::find(name).map(wording::level_title).unwrap_or_default(),
        Mode::Daily(_) => tr!("daily-level"),
        mode if mode.is_classic() => format!("{}: {}", tr!("classic"), wording::mode_title(mode, "")),
        mode => wording::mode_title(mode, ""),
    };
    [
        tr!(feat.name()),
        record.value.to_string(),
        place,
        words::date(clock::day_of(record.finished_at)),
    ]
}

fn duel_row((opponent, record): (Opponent, DuelRecord)) -> RecordRow {
    [
        wording::mode_title(&Mode::Duel(opponent), ""),
        record.wins.to_string(),
        record.unaided_wins.to_string(),
        record.losses.to_string(),
    ]
}

/// The row for a Quest level that was won. `index` is the level's place on the map.
fn level_row((index, wins): (usize, LevelRecord)) -> RecordRow {
    let name = format!("{}. {}", index + 1, wording::level_title(campaign::QUEST[index]));
    let score = if wins.is_taken_over {
        wording::best_score(wins)
    } else {
        marked(wording::best_score(wins), wins.help)
    };
    [name, wins.stars.to_string(), score, wins.fewest_moves.to_string()]
}

fn show(ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
    let catalog = data.catalog;
    let records = &data.catalog.records;
    let modes: Vec<Mode> = Mode::CLASSIC
        .into_iter()
        .chain([
            Mode::QuestEndless,
            Mode::QuestTwoMinutes,
            Mode::EarlierEndless,
            Mode::EarlierTwoMinutes,
        ])
        .collect();
    let scores: Vec<_> = modes
        .iter()
        .flat_map(|mode| records.scores(mode).iter().map(move |high| (mode, high)))
        .collect();
    let mut feats = Vec::new();
    for feat in Feat::ALL {
        for game in [Mode::QuestEndless, Mode::Endless] {
            feats.extend(records.feat(feat, &game).map(|record| (feat, record)));
        }
    }
    let duels: Vec<_> = Opponent::all()
        .filter_map(|opponent| Some((opponent, records.duels.against(opponent)?)))
        .collect();
    let puzzles = records.jigsaws();
    let wins = campaign::QUEST.iter().map(|&level| records.wins(&level.into()));
    let levels: Vec<_> = wins
        .enumerate()
        .filter_map(|(index, wins)| Some((index, wins?)))
        .collect();
    scrolled(ui, |ui| {
        widgets::stats(ui, &totals(records, scene));
        section(ui, tr!("tab-jigsaw"));
        table(ui, &PUZZLES, puzzles.len(), |ui, rect, row| {
            let puzzle_setup = &puzzles[row].puzzle_setup;
            let picture = rect.with_max_x(rect.min.x + PICTURE_WIDTH + 6.0).shrink(3.0);
            data.paint_thumbnail(
                ui.painter(),
                picture,
                ThumbnailOf::Photo(puzzle_setup.photo.clone(), puzzle_setup.framing),
            );
            puzzle_row(&puzzles[row], catalog.hides_photo(&puzzle_setup.photo))
        });
        ui.add_space(12.0);
        section(ui, tr!("feats"));
        table(ui, &FEATS, feats.len(), |_, _, row| {
            feat_row(feats[row].0, feats[row].1)
        });
        ui.add_space(12.0);
        section(ui, tr!("high-scores"));
        table(ui, &SCORES, scores.len(), |_, _, row| score_row(scores[row]));
        ui.add_space(12.0);
        if !duels.is_empty() {
            section(ui, tr!("duel"));
            table(ui, &DUELS, duels.len(), |_, _, row| duel_row(duels[row]));
            ui.add_space(12.0);
        }
        section(ui, tr!("quest"));
        table(ui, &LEVELS, levels.len(), |_, _, row| level_row(levels[row]));
    });
}

fn totals(records: &Records, scene: &Scene) -> [Stat; 5] {
    let totals = records.totals();
    [
        Stat::new(tr!("total-puzzles"), totals.puzzles),
        Stat::new(tr!("total-pieces"), totals.pieces),
        Stat::new(tr!("total-time"), widgets::clock_text(totals.elapsed)),
        Stat::new(tr!("total-stars"), records.stars_in(campaign::QUEST)),
        Stat::new(tr!("total-streak"), records.streak(scene.today)),
    ]
}

/// Shows a table of `count` rows. `row` gives the texts of a row, and is called only for the rows in view.
fn table(ui: &mut Ui, look: &TableStyle, count: usize, mut row: impl FnMut(&Ui, Rect, usize) -> RecordRow) {
    if count == 0 {
        ui.label(widgets::caption(tr!("no-records")));
        return;
    }
    let size = vec2(ui.available_width(), look.row_height);
    let (header, _) = ui.allocate_exact_size(vec2(size.x, HEADER_HEIGHT), Sense::hover());
    let headers = look.headers.map(|name| tr!(name));
    look.paint_row(ui, header, &headers, &theme::regular(theme::SMALL), theme::TEXT_QUIET);
    let (whole, response) = ui.allocate_exact_size(vec2(size.x, size.y * count as f32), Sense::hover());
    for index in card::rows_within(ui.clip_rect(), whole, size.y, count) {
        let rect = Rect::from_min_size(whole.min + vec2(0.0, size.y * index as f32), size);
        if index.is_multiple_of(2) {
            ui.painter().rect_filled(rect, 0.0, ui.visuals().faint_bg_color);
        }
        let cells = row(ui, rect, index);
        look.paint_row(ui, rect, &cells, &theme::regular(theme::BODY), theme::TEXT);
        widgets::describe(&ui.interact(rect, response.id.with(index), Sense::hover()), || {
            let filled = headers.iter().zip(&cells).filter(|(_, cell)| !cell.is_empty());
            sentences(filled.map(|(header, cell)| format!("{header}: {cell}")))
        });
    }
}

impl TableStyle {
    /// Paints one row. If a cell has a second line, that is painted as a small caption.
    fn paint_row(&self, ui: &Ui, rect: Rect, cells: &RecordRow, font: &FontId, ink: Color32) {
        let rect = rect.with_min_x(rect.min.x + self.indent);
        for (cell, sides) in cells.iter().zip(self.columns.windows(2)) {
            let [left, right] = [sides[0], sides[1]].map(|share| egui::lerp(rect.x_range(), share));
            let room = Rect::from_x_y_ranges(left..=right, rect.y_range()).shrink2(vec2(6.0, 5.0));
            let Some((first, second)) = cell.split_once('\n') else {
                widgets::paint_line(ui.painter(), room, Align2::LEFT_CENTER, cell, font.clone(), ink);
                continue;
            };
            widgets::paint_line(ui.painter(), room, Align2::LEFT_TOP, first, font.clone(), ink);
            widgets::paint_line(
                ui.painter(),
                room,
                Align2::LEFT_BOTTOM,
                second,
                theme::regular(theme::SMALL),
                theme::TEXT_QUIET,
            );
        }
    }
}
