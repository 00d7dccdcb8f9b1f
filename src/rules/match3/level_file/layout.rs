//! The three grids of a level file: `board`, `marks` and `veil`.

use toml::Spanned;

use super::{Cause, CellCause, Fault, File, fault};
use crate::rules::match3::cells::MAX_SIDE;
use crate::rules::match3::deal::{Draw, opening_tile};
use crate::rules::match3::{Board, Cell, Cells, Face, Kind, Obstacle, Power, Ruleset};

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

    fn unknown<T>(&self, cell: Cell) -> Result<T, Fault> {
        self.fault(cell, CellCause::UnknownSymbol { key: self.key, symbol: self.symbol(cell) })
    }
}

/// Gives the board without its drawn tiles, and the cells to draw.
pub(super) fn read(
    source: &str,
    file: &File,
    ruleset: Ruleset,
    kind_count: usize,
) -> Result<(Board, Vec<Draw>), Fault> {
    let grid = Grid::read(source, "board", &file.board)?;
    let marks = Grid::read_over(&grid, source, "marks", file.marks.as_ref())?;
    let (width, height) = grid.size();
    let (mut board, mut draws) = (Board::empty(width, height), Vec::new());
    for at in board.cells() {
        let symbol = grid.symbol(at);
        let power = marks.as_ref().map_or(Ok(Power::Plain), |marks| read_mark(marks, at, symbol, &mut board))?;
        match (symbol, Kind::from_symbol(symbol)) {
            (_, Some(kind)) => board.put(at, opening_tile(at, Face::Gem(kind, power))),
            ('a', _) => draws.push(Draw { at, from: &Kind::ALL[..3], power }),
            ('b', _) => draws.push(Draw { at, from: &Kind::ALL[3..], power }),
            ('?', _) => draws.push(Draw { at, from: &Kind::ALL[..kind_count], power }),
            ('#', _) => board.put_obstacle(at, Obstacle::Stone),
            _ if ruleset == Ruleset::Classic => return grid.unknown(at),
            ('.', _) => board.put_obstacle(at, Obstacle::Hole),
            ('x'..='z', _) => board.put_obstacle(at, Obstacle::Crate { layers: symbol as u8 - b'w' }),
            ('p', _) => board.put_obstacle(at, Obstacle::Poison),
            ('t', _) => board.put(at, opening_tile(at, Face::Treasure)),
            ('*', _) => board.put(at, opening_tile(at, Face::Prism)),
            _ => return grid.unknown(at),
        }
    }
    if let Some(run) = board.runs().first() {
        return grid.fault(run.start, CellCause::Run);
    }
    if let Some(at) = (board.treasure() & board.exits()).iter().next() {
        return grid.fault(at, CellCause::TreasureAtExit);
    }
    let veil = match Grid::read_over(&grid, source, "veil", file.veil.as_ref())? {
        Some(veil) => read_veil(&veil, &board)?,
        None if file.wants_picture() => board.floor(),
        None => Cells::NONE,
    };
    if let Some(veil) = file.veil.as_ref().filter(|_| !file.wants_picture()) {
        return fault(veil.span(), Cause::VeilWithoutGoal);
    }
    board.put_veil(veil);
    Ok((board, draws))
}

fn read_mark(marks: &Grid, at: Cell, beneath: char, board: &mut Board) -> Result<Power, Fault> {
    let power = match marks.symbol(at) {
        '.' => return Ok(Power::Plain),
        'c' => {
            board.put_chain(at);
            Power::Plain
        }
        '-' => Power::Row,
        '|' => Power::Column,
        '+' => Power::Blast,
        _ => return marks.unknown(at),
    };
    if matches!(beneath, '1'..='6' | 'a' | 'b' | '?') { Ok(power) } else { marks.fault(at, CellCause::MarkWithoutTile) }
}

fn read_veil(veil: &Grid, board: &Board) -> Result<Cells, Fault> {
    let veiled = |at| match veil.symbol(at) {
        'v' => Some(Ok(at)),
        '.' => None,
        _ => Some(veil.unknown(at)),
    };
    board.cells().filter_map(veiled).collect()
}
