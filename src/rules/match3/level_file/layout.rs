//! The three grids of a level file: `board`, `marks` and `veil`.

use toml::Spanned;

use super::{Cause, CellCause, Fault, File, fault, goals};
use crate::rules::match3::cells::MAX_SIDE;
use crate::rules::match3::deal::{Draw, opening_tile};
use crate::rules::match3::{Board, Cell, Chutes, Edition, Face, Feature, Kind, Power, Ruleset, Thing};

const MIN_SIDE: usize = 3;

struct Grid {
    key: &'static str,
    /// Each row's symbols, and the byte of the file at which it stands.
    rows: Vec<(usize, Vec<char>)>,
}

impl Grid {
    /// Blank lines and the spaces around a row are ignored, as people indent these blocks.
    fn read(source: &str, key: &'static str, text: &Spanned<String>) -> Result<Self, Fault> {
        let span = text.span();
        let mut rows: Vec<(usize, Vec<char>)> = Vec::new();
        let mut searched = span.start;
        for row in text.get_ref().lines().map(str::trim).filter(|row| !row.is_empty()) {
            // A row written with escapes is not in the file as such, and takes the last row's line.
            let found = source[searched..span.end].find(row).map(|offset| searched + offset);
            let at = found.unwrap_or(searched);
            searched = found.map_or(searched, |at| at + row.len());
            let symbols: Vec<char> = row.chars().collect();
            if let Some(&symbol) = symbols.iter().find(|symbol| symbol.is_whitespace()) {
                return Err(Fault(at, Cause::SpaceInRow { key, symbol }));
            }
            if let Some((_, first)) = rows.first().filter(|(_, first)| first.len() != symbols.len()) {
                let (length, expected) = (symbols.len(), first.len());
                return Err(Fault(at, Cause::UnequalRows { length, expected }));
            }
            if rows.len().max(symbols.len() - 1) >= usize::from(MAX_SIDE) {
                return Err(Fault(at, Cause::TooLarge { key }));
            }
            rows.push((at, symbols));
        }
        if rows.len() < MIN_SIDE || rows[0].1.len() < MIN_SIDE {
            return fault(span, Cause::TooSmall { key });
        }
        Ok(Self { key, rows })
    }

    /// An optional grid that lies over `board`.
    fn read_over(
        board: &Self,
        source: &str,
        key: &'static str,
        text: Option<&Spanned<String>>,
    ) -> Result<Option<Self>, Fault> {
        let Some(text) = text else { return Ok(None) };
        let grid = Self::read(source, key, text)?;
        if grid.size() == board.size() { Ok(Some(grid)) } else { fault(text.span(), Cause::NotBoardSize { key }) }
    }

    fn size(&self) -> (u8, u8) {
        (self.rows[0].1.len() as u8, self.rows.len() as u8)
    }

    fn symbol(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y())].1[usize::from(cell.x())]
    }

    fn fault<T>(&self, cell: Cell, cause: CellCause) -> Result<T, Fault> {
        Err(Fault(self.rows[usize::from(cell.y())].0, Cause::AtCell(cell, cause)))
    }

    fn thing(&self, cell: Cell, edition: Edition) -> Result<Thing, Fault> {
        let Some(thing) = Thing::from_symbol(self.key, self.symbol(cell)) else { return self.unknown(cell) };
        if edition == Edition::First && thing.value > thing.feature.rules().in_format_1 {
            return self.fault(cell, CellCause::NeedsFormat2(self.symbol(cell)));
        }
        Ok(thing)
    }

    fn unknown<T>(&self, cell: Cell) -> Result<T, Fault> {
        self.fault(cell, CellCause::UnknownSymbol { key: self.key, symbol: self.symbol(cell) })
    }
}

pub(super) struct Layout {
    /// The board without its drawn tiles.
    pub fixed: Board,
    pub draws: Vec<Draw>,
    pub chutes: Chutes,
}

pub(super) fn fault_in_board<T>(source: &str, file: &File, at: Cell, cause: CellCause) -> Result<T, Fault> {
    Grid::read(source, "board", &file.board)?.fault(at, cause)
}

pub(super) fn read(source: &str, file: &File, ruleset: Ruleset, kind_count: usize) -> Result<Layout, Fault> {
    let grid = Grid::read(source, "board", &file.board)?;
    let marks = Grid::read_over(&grid, source, "marks", file.marks.as_ref())?;
    let (width, height) = grid.size();
    let (mut board, mut draws) = (Board::empty(width, height, file.edition(ruleset)), Vec::new());
    for at in board.cells() {
        let symbol = grid.symbol(at);
        let power = marks.as_ref().map_or(Ok(Power::Plain), |marks| read_mark(marks, at, symbol, &mut board))?;
        match (symbol, Kind::from_symbol(symbol)) {
            (_, Some(kind)) => board.put(at, opening_tile(at, Face::Gem(kind, power))),
            ('a', _) => draws.push(Draw { at, from: &Kind::ALL[..3], power }),
            ('b', _) => draws.push(Draw { at, from: &Kind::ALL[3..], power }),
            ('?', _) => draws.push(Draw { at, from: &Kind::ALL[..kind_count], power }),
            ('#', _) => board.put_stone(at),
            _ if ruleset == Ruleset::Classic => return grid.unknown(at),
            ('.', _) => board.put_hole(at),
            ('_', _) if board.edition() == Edition::Second => {}
            ('_', _) => return grid.fault(at, CellCause::NeedsFormat2(symbol)),
            ('t', _) => board.put(at, opening_tile(at, Face::Treasure)),
            ('*', _) => board.put(at, opening_tile(at, Face::Prism)),
            _ => board.put_thing(at, grid.thing(at, board.edition())?),
        }
    }
    if let Some(at) = board.runs().first().map(|run| run.start).or(board.squares().iter().next()) {
        return grid.fault(at, CellCause::Run);
    }
    let chutes = Chutes::new(&board).or_else(|at| grid.fault(at, CellCause::EndlessFall))?;
    if let Some(at) = (board.treasure() & chutes.exits).iter().next() {
        return grid.fault(at, CellCause::TreasureAtExit);
    }
    match Grid::read_over(&grid, source, "veil", file.veil.as_ref())? {
        Some(veil) => lay(&veil, &mut board)?,
        None if goals::wants_picture(file)? => {
            for at in board.floor().iter() {
                board.put_thing(at, Feature::Veil.with(1));
            }
        }
        None => {}
    }
    if let Some(veil) = &file.veil
        && !goals::wants_picture(file)?
    {
        return fault(veil.span(), Cause::VeilWithoutGoal);
    }
    Ok(Layout { fixed: board, draws, chutes })
}

fn read_mark(marks: &Grid, at: Cell, beneath: char, board: &mut Board) -> Result<Power, Fault> {
    if marks.symbol(at) == '.' {
        return Ok(Power::Plain);
    }
    let power = Power::from_mark(marks.symbol(at));
    if power == Some(Power::Flyer) && board.edition() == Edition::First {
        return marks.fault(at, CellCause::NeedsFormat2(marks.symbol(at)));
    }
    if power.is_none() {
        board.put_thing(at, marks.thing(at, board.edition())?);
    }
    if !matches!(beneath, '1'..='6' | 'a' | 'b' | '?') {
        return marks.fault(at, CellCause::MarkWithoutTile);
    }
    Ok(power.unwrap_or(Power::Plain))
}

/// For a grid of what lies under the tiles. A stone or a hole has nothing under it.
fn lay(grid: &Grid, board: &mut Board) -> Result<(), Fault> {
    for at in board.cells().filter(|&at| grid.symbol(at) != '.') {
        let thing = grid.thing(at, board.edition())?;
        if board.floor().contains(at) {
            board.put_thing(at, thing);
        }
    }
    Ok(())
}
