//! A level as it is being drawn. Unlike a `Level`, it need not be playable.

mod goals;
mod history;
mod paint;

pub use history::History;
pub use paint::{DraftCell, Paint, Pool, Sheet};

use super::campaign::Chapter;
use super::{Axis, Cell, Cells, Deal, Goal, Kind};
use crate::match3::level::usual_stars;

const BLANK_SIDE: usize = 8;
const USUAL_MOVES: u32 = 20;

/// The rules that a draft is played by. Each rulebook allows all that the one before it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rulebook {
    Classic,
    /// Quest in format 1. Such a draft is only read and written, and never edited.
    Format1,
    Full,
}

/// The words that are shown with a level. A caption is empty where the level has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelCaptions {
    pub title: String,
    pub author: String,
    pub tip: String,
}

/// What a stroke does to each cell that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeAction {
    Put(Paint),
    Lift(Paint),
    Erase,
}

/// The directions in which a stroke is mirrored: `across` between left and right, and `down` between top and bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    pub across: bool,
    pub down: bool,
}

/// A level in the editor. It can always be written as a level file, even while it cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelDraft {
    pub captions: LevelCaptions,
    pub scene: Option<Chapter>,
    /// Whether the file has stages or a rush, which a draft does not keep.
    pub(super) had_stages_or_rush: bool,
    /// The rulebook that was asked for. What is drawn may need a fuller one.
    pub(super) rulebook: Rulebook,
    pub(super) kind_count: usize,
    pub(super) moves: Option<u32>,
    pub(super) stars: Option<[u32; 2]>,
    /// The goals, in the same order as a `Level` has them.
    pub(super) goals: Vec<Goal>,
    pub(super) deal: Deal,
    pub(super) rows: Vec<Vec<DraftCell>>,
    /// A script for each column, or none at all.
    pub(super) refill: Vec<String>,
}

impl Default for LevelDraft {
    fn default() -> Self {
        Self {
            captions: LevelCaptions::default(),
            scene: None,
            had_stages_or_rush: false,
            rulebook: Rulebook::Full,
            kind_count: 5,
            moves: Some(USUAL_MOVES),
            stars: None,
            goals: vec![goals::FIRST_GOAL],
            deal: Deal::default(),
            rows: vec![vec![DraftCell::PLAIN; BLANK_SIDE]; BLANK_SIDE],
            refill: Vec::new(),
        }
    }
}

impl LevelDraft {
    pub fn width(&self) -> u8 {
        self.rows[0].len() as u8
    }

    pub fn height(&self) -> u8 {
        self.rows.len() as u8
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width() && cell.y() < self.height()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn cell(&self, cell: Cell) -> DraftCell {
        self.rows[usize::from(cell.y())][usize::from(cell.x())]
    }

    pub(super) fn cell_mut(&mut self, cell: Cell) -> &mut DraftCell {
        &mut self.rows[usize::from(cell.y())][usize::from(cell.x())]
    }

    fn paints(&self) -> impl Iterator<Item = Paint> {
        self.rows.iter().flatten().flat_map(|draft_cell| draft_cell.paints())
    }

    pub fn kinds(&self) -> &'static [Kind] {
        &Kind::ALL[..self.kind_count]
    }

    pub fn moves(&self) -> Option<u32> {
        self.moves
    }

    /// The moves that must be left for two stars and for three.
    pub fn stars(&self) -> [u32; 2] {
        self.stars.unwrap_or(usual_stars(self.moves))
    }

    pub fn seed(&self) -> u64 {
        self.deal.seed
    }

    pub fn is_proven(&self) -> bool {
        !self.deal.solution.is_empty()
    }

    /// A copy with only what decides how the level plays: it has no captions, no scene and no particular deal.
    pub fn essence(&self) -> Self {
        Self {
            captions: LevelCaptions::default(),
            scene: None,
            rulebook: self.rulebook(),
            deal: Deal::default(),
            ..self.clone()
        }
    }

    pub fn unproven(&self) -> Self {
        Self {
            deal: Deal::unsolved(self.deal.seed),
            ..self.clone()
        }
    }

    /// The draft's rulebook. A Classic draft becomes a Quest level once it has anything that Classic lacks.
    pub fn rulebook(&self) -> Rulebook {
        let has_quest_keys = self.captions != LevelCaptions::default()
            || self.scene.is_some()
            || self.kinds() != Kind::ALL
            || self.moves.is_some();
        if self.rulebook == Rulebook::Classic && (has_quest_keys || !self.paints().all(Paint::is_in_classic)) {
            Rulebook::Full
        } else {
            self.rulebook
        }
    }

    /// A copy in format 2, if this is a Quest level of format 1. Its winning line is dropped, as it was for other rules.
    pub fn in_format_2(&self) -> Option<Self> {
        (self.rulebook == Rulebook::Format1).then(|| Self {
            rulebook: Rulebook::Full,
            ..self.unproven()
        })
    }

    /// A copy that is a level of its own, if this draft's file has stages or a rush.
    pub fn without_stages_or_rush(&self) -> Option<Self> {
        self.had_stages_or_rush.then(|| Self {
            had_stages_or_rush: false,
            ..self.clone()
        })
    }

    /// Sets the move limit. Stars that were set still ask for a win in the same number of moves, as far as they can.
    pub fn set_moves(&mut self, moves: u32) {
        let before = self.moves.replace(moves).unwrap_or(moves);
        let shifted = |spare: u32| spare.saturating_add(moves).saturating_sub(before).min(moves - 1);
        self.stars = self.stars.map(|stars| stars.map(shifted));
    }

    pub fn set_deal(&mut self, deal: Deal) {
        self.deal = deal;
    }

    pub fn set_stars(&mut self, stars: [u32; 2]) {
        self.stars = Some(stars);
    }

    pub fn set_kind_count(&mut self, count: usize) {
        self.kind_count = count;
        self.goals
            .retain(|goal| !matches!(goal, Goal::Collect(kind, _) if kind.index() >= count));
    }

    /// The cells that a stroke's action at `at` would change, with its mirror images, and the action in each.
    pub fn images(&self, at: Cell, stroke_action: StrokeAction, mirror: Mirror) -> Vec<(Cell, StrokeAction)> {
        let mut images = vec![(at, stroke_action)];
        for (axis, is_on) in [(Axis::Across, mirror.across), (Axis::Down, mirror.down)] {
            let mirrored = |&(cell, stroke_action): &(Cell, StrokeAction)| {
                let image = match axis {
                    Axis::Across => Cell::new(self.width() - 1 - cell.x(), cell.y()),
                    Axis::Down => Cell::new(cell.x(), self.height() - 1 - cell.y()),
                };
                let stroke_action = match stroke_action {
                    StrokeAction::Put(paint) => StrokeAction::Put(paint.mirrored(axis)?),
                    StrokeAction::Lift(paint) => StrokeAction::Lift(paint.mirrored(axis)?),
                    StrokeAction::Erase => StrokeAction::Erase,
                };
                (is_on && image != cell).then_some((image, stroke_action))
            };
            images.extend(images.iter().filter_map(mirrored).collect::<Vec<_>>());
        }
        images
    }

    pub fn stroke_action(&mut self, at: Cell, stroke_action: StrokeAction, mirror: Mirror) {
        self.change_board(|draft| {
            for (cell, stroke_action) in draft.images(at, stroke_action, mirror) {
                let draft_cell = draft.cell_mut(cell);
                *draft_cell = match stroke_action {
                    StrokeAction::Put(paint) => draft_cell.with(paint),
                    StrokeAction::Lift(paint) => draft_cell.without(paint),
                    StrokeAction::Erase => DraftCell::PLAIN,
                };
            }
        });
    }

    /// The cells that hold the same as `at`, and are joined to it by their sides.
    pub fn area_like(&self, at: Cell) -> Cells {
        let alike: Cells = self.cells().filter(|&cell| self.cell(cell) == self.cell(at)).collect();
        let mut area = Cells::only(at);
        loop {
            let grown = area | (area.neighbours() & alike);
            if grown == area {
                return area;
            }
            area = grown;
        }
    }

    /// The cells of the rectangle that has these two as opposite corners.
    pub fn rectangle(&self, one: Cell, other: Cell) -> Cells {
        let columns = one.x().min(other.x())..=one.x().max(other.x());
        let rows = one.y().min(other.y())..=one.y().max(other.y());
        self.cells()
            .filter(|cell| columns.contains(&cell.x()) && rows.contains(&cell.y()))
            .collect()
    }

    /// Changes the board's size. It grows and shrinks at its right and bottom edges.
    pub fn resize(&mut self, width: u8, height: u8) {
        self.change_board(|draft| {
            draft.rows.resize(height.into(), Vec::new());
            for row in &mut draft.rows {
                row.resize(width.into(), DraftCell::PLAIN);
            }
            if !draft.refill.is_empty() {
                draft.refill.resize(width.into(), String::new());
            }
        });
    }
}
