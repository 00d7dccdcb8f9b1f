//! Reads a level file as a draft. The editor must be able to show the level, but it need not be playable.

use toml::Spanned;

use super::grid::SymbolGrid;
use super::{CellCause, FlawAtByte, LevelFlaw, LevelToml, goals};
use crate::match3::draft::{DraftCell, LevelCaptions, LevelDraft, Paint, Rulebook, Sheet};
use crate::match3::{Feature, RulesEdition, Ruleset};

impl LevelDraft {
    pub fn parse(source: &str) -> Result<Self, LevelFlaw> {
        read(source).map_err(|fault| fault.located(source))
    }
}

fn text(value: Option<&Spanned<String>>) -> String {
    value.map(|text| text.get_ref().clone()).unwrap_or_default()
}

fn read(source: &str) -> Result<LevelDraft, FlawAtByte> {
    let file = LevelToml::read(source)?;
    let ruleset = file.ruleset()?;
    let kind_count = file.kind_count()?;
    let board = SymbolGrid::read(source, "board", &file.board)?;
    let (width, height) = board.size();
    let mut draft = LevelDraft {
        captions: LevelCaptions {
            title: text(file.title.as_ref()),
            author: text(file.author.as_ref()),
            tip: text(file.tip.as_ref()),
        },
        scene: file.scene(),
        had_stages_or_rush: file.points.is_some() || file.rush.is_some(),
        rulebook: match (ruleset, file.edition(ruleset)) {
            (Ruleset::Classic, _) => Rulebook::Classic,
            (Ruleset::Quest, RulesEdition::First) => Rulebook::Format1,
            (Ruleset::Quest, RulesEdition::Second) => Rulebook::Full,
        },
        kind_count,
        moves: file.move_limit()?,
        stars: file.stars()?,
        goals: goals::read(&file, kind_count, |_| true)?,
        deal: file.deal()?,
        rows: vec![vec![DraftCell::PLAIN; width.into()]; height.into()],
        refill: file
            .refill(width)?
            .iter()
            .map(|script| script.iter().map(|kind| kind.symbol()).collect())
            .collect(),
    };
    lay(&board, Sheet::Board, &mut draft)?;
    for (sheet, text) in [
        (Sheet::Marks, &file.marks),
        (Sheet::Veil, &file.veil),
        (Sheet::Floor, &file.floor),
    ] {
        if let Some(grid) = SymbolGrid::read_over(&board, source, sheet.key(), text.as_ref())? {
            lay(&grid, sheet, &mut draft)?;
        }
    }
    if file.veil.is_none() && goals::wants_picture(&file)? {
        for draft_cell in draft
            .rows
            .iter_mut()
            .flatten()
            .filter(|draft_cell| draft_cell.can_hold(Sheet::Veil))
        {
            *draft_cell = draft_cell.with(Paint::Feature(Feature::Veil.with(1)));
        }
    }
    draft.match_goals_to_board();
    Ok(draft)
}

fn lay(grid: &SymbolGrid, sheet: Sheet, draft: &mut LevelDraft) -> Result<(), FlawAtByte> {
    let paints: Vec<_> = Paint::families()
        .concat()
        .into_iter()
        .filter(|paint| paint.sheet() == sheet)
        .collect();
    for at in draft
        .cells()
        .filter(|&at| sheet == Sheet::Board || grid.symbol(at) != '.')
    {
        let Some(&paint) = paints.iter().find(|paint| paint.symbol() == grid.symbol(at)) else {
            return grid.unknown(at);
        };
        let draft_cell = draft.cell_mut(at);
        if draft_cell.can_hold(sheet) {
            *draft_cell = draft_cell.with(paint);
        } else if sheet == Sheet::Marks {
            return grid.fault(at, CellCause::MarkWithoutTile);
        }
    }
    Ok(())
}
