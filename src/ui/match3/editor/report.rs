//! The level editor's report, which shows in words and meters what the bots found when they played the draft.

use egui::{Align2, Color32, Rect, Sense, Ui, vec2};
use piecefall_rules::match3::bot::{Appraisal, Bot, Difficulty};
use piecefall_rules::match3::{Cell, Cells, FlawCause};

use crate::levels::appraiser::LevelFinding;
use crate::ui::match3::wording;
use crate::ui::toolkit::widgets::Stat;
use crate::ui::toolkit::{theme, widgets};
use crate::words::{flaws, sentences, tr};

const BOT_NAMES: [&str; 3] = ["bot-random", "bot-greedy", "bot-best"];

/// What is known about the draft in the editor: its flaw, or how well the bots played it.
#[derive(Clone, Copy)]
pub struct DraftReport<'a> {
    /// The latest finding, or `None` until the first one arrives.
    pub finding: Option<&'a LevelFinding>,
    /// False while the finding is about the draft as it was before the last change.
    pub is_fresh: bool,
    pub has_goal: bool,
    pub is_tuning: bool,
}

/// The report's conclusion: how hard the draft is, or why it has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftVerdict {
    Pending,
    Flawed,
    NoGoal,
    TooLong,
    Unwon,
    Rated(Difficulty),
}

impl DraftVerdict {
    pub fn is_playable(self) -> bool {
        self != Self::Flawed
    }

    /// The keys of the verdict's headline and of the line under it.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Pending => ("verdict-pending", "bots-are-playing"),
            Self::Flawed => ("verdict-flawed", "mend-the-board"),
            Self::NoGoal => ("verdict-no-goal", "add-a-goal"),
            Self::TooLong => ("verdict-too-long", "make-it-shorter"),
            Self::Unwon => ("verdict-unwon", "win-it-yourself"),
            Self::Rated(difficulty) => (wording::difficulty_name(difficulty), "can-be-won"),
        }
    }

    fn colour(self) -> Color32 {
        match self {
            Self::Pending | Self::NoGoal | Self::TooLong => theme::TEXT_QUIET,
            Self::Rated(Difficulty::Trivial | Difficulty::Easy) => theme::SOLVED,
            Self::Rated(Difficulty::Normal) => theme::ACCENT_HOVERED,
            Self::Rated(Difficulty::Hard) => theme::FIRE,
            Self::Rated(Difficulty::Brutal) | Self::Flawed | Self::Unwon => theme::URGENT,
        }
    }
}

impl<'a> DraftReport<'a> {
    fn appraisal(self) -> Option<&'a Appraisal> {
        if let Some(LevelFinding::Playable(appraisal)) = self.finding {
            Some(appraisal)
        } else {
            None
        }
    }

    pub fn verdict(self) -> DraftVerdict {
        match self.finding {
            None => DraftVerdict::Pending,
            Some(LevelFinding::Flawed(_)) => DraftVerdict::Flawed,
            Some(LevelFinding::Playable(_)) if !self.has_goal => DraftVerdict::NoGoal,
            Some(LevelFinding::Playable(appraisal)) if appraisal.games(Bot::Greedy) == 0 => DraftVerdict::TooLong,
            Some(LevelFinding::Playable(appraisal)) => {
                appraisal.difficulty().map_or(DraftVerdict::Unwon, DraftVerdict::Rated)
            }
        }
    }

    pub fn flaw(self) -> Option<String> {
        let Some(LevelFinding::Flawed(cause)) = self.finding else {
            return None;
        };
        Some(tr!(
            "cannot-be-played",
            cause = flaws::without_place(cause).replace('`', "'")
        ))
    }

    pub(super) fn flawed_cell(self) -> Option<Cell> {
        if let Some(&LevelFinding::Flawed(FlawCause::AtCell(cell, _))) = self.finding {
            Some(cell)
        } else {
            None
        }
    }

    pub(super) fn stubborn_cells(self) -> Cells {
        self.appraisal().map_or(Cells::NONE, Appraisal::stubborn_cells)
    }

    /// The key of the text that says why cells are ringed.
    pub(super) fn about_stubborn_cells(self) -> &'static str {
        if self.appraisal().is_some_and(Appraisal::is_lost_to_blow_ups) {
            "about-deadly-cells"
        } else {
            "about-stubborn-cells"
        }
    }

    /// The row and column, in words, of the flawed cell and the first few stubborn cells that are marked on the board.
    pub(super) fn places(self) -> impl Iterator<Item = String> {
        self.flawed_cell()
            .into_iter()
            .chain(self.stubborn_cells().iter().take(8))
            .map(wording::place)
    }

    pub fn spoken(self) -> String {
        let (word, line) = self.verdict().words();
        match self.flaw() {
            Some(flaw) => sentences(std::iter::once(flaw).chain(self.places())),
            None => sentences([tr!(word), tr!(line)]),
        }
    }

    /// The verdict in short, for the side panel when it is folded.
    pub fn stat(self) -> Stat {
        let verdict = self.verdict();
        Stat {
            colour: verdict.colour(),
            ..Stat::new(tr!("level"), tr!(verdict.words().0))
        }
    }

    pub(super) fn show(self, ui: &mut Ui) {
        let (whole, response) = ui.allocate_exact_size(vec2(ui.available_width(), 116.0), Sense::hover());
        let mut painter = ui.painter().clone();
        let room = whole.shrink2(vec2(10.0, 6.0));
        let verdict = self.verdict();
        painter.rect_filled(whole, theme::ROUNDING, theme::WELL);
        painter.multiply_opacity(if self.is_fresh { 1.0 } else { 0.55 });
        let (word, line) = verdict.words();
        let small = theme::regular(theme::SMALL);
        widgets::paint_line(
            &painter,
            room,
            Align2::LEFT_TOP,
            &tr!(word),
            theme::bold(21.0),
            verdict.colour(),
        );
        let under = room.with_min_y(room.min.y + 28.0);
        widgets::paint_line(
            &painter,
            under,
            Align2::LEFT_TOP,
            &tr!(line),
            small.clone(),
            theme::TEXT,
        );
        let heading = room.with_max_y(room.min.y + 48.0);
        widgets::describe(
            &ui.interact(heading, response.id.with("verdict"), Sense::hover()),
            || self.spoken(),
        );
        for (nth, player) in Bot::ALL.into_iter().enumerate() {
            let row = Rect::from_min_size(
                heading.left_bottom() + vec2(0.0, 2.0 + 18.0 * nth as f32),
                vec2(room.width(), 18.0),
            );
            let won = self.appraisal().and_then(|appraisal| appraisal.percent_won(player));
            let name = tr!(BOT_NAMES[nth]);
            let figure = won.map_or("–".into(), |won| format!("{won}%"));
            let meter = Rect::from_x_y_ranges(row.min.x + 94.0..=row.max.x - 38.0, row.shrink(6.0).y_range());
            let for_name = row.with_max_x(meter.min.x - 4.0);
            widgets::paint_line(
                &painter,
                for_name,
                Align2::LEFT_CENTER,
                &name,
                small.clone(),
                theme::TEXT_QUIET,
            );
            painter.rect_filled(meter, 3.0, theme::CONTROL);
            painter.rect_filled(
                meter.with_max_x(meter.min.x + meter.width() * won.unwrap_or(0) as f32 / 100.0),
                3.0,
                theme::ACCENT,
            );
            widgets::paint_line(&painter, row, Align2::RIGHT_CENTER, &figure, small.clone(), theme::TEXT);
            let games = self.appraisal().map_or(0, |appraisal| appraisal.games(player));
            let words = tr!("bot-wins", bot = name, share = figure, games = games);
            widgets::describe(
                &ui.interact(row, response.id.with(nth), Sense::hover())
                    .on_hover_text(&words),
                || words.clone(),
            );
        }
    }
}
