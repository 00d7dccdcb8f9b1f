//! The grids of a level file: `board`, `marks`, `veil` and `floor`.

use toml::Spanned;

use super::{Cause, CellCause, Fault, File, fault, goals};
use crate::rules::match3::cells::MAX_SIDE;
use crate::rules::match3::deal::{Draw, opening_tile};
use crate::rules::match3::{Board, Cell, Chutes, Edition, Face, Feature, Features, Kind, Place, Power, Ruleset, Thing};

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
    let floor = Grid::read_over(&grid, source, "floor", file.floor.as_ref())?;
    let (width, height) = grid.size();
    let (mut board, mut draws) = (Board::empty(width, height, file.edition(ruleset)), Vec::new());
    let kinds = &Kind::ALL[..kind_count];
    for at in board.cells() {
        let symbol = grid.symbol(at);
        let Mark { power, rider } =
            marks.as_ref().map_or(Ok(NO_MARK), |marks| read_mark(marks, at, symbol, &mut board))?;
        match (symbol, Kind::from_symbol(symbol)) {
            (_, Some(kind)) => board.put(at, opening_tile(at, Face::Gem(kind, power), rider)),
            ('a', _) => draws.push(Draw { at, from: &Kind::ALL[..3], power, rider }),
            ('b', _) => draws.push(Draw { at, from: &Kind::ALL[3..], power, rider }),
            ('?', _) => draws.push(Draw { at, from: kinds, power, rider }),
            ('#', _) => board.put_stone(at),
            _ if ruleset == Ruleset::Classic => return grid.unknown(at),
            ('.', _) => board.put_hole(at),
            ('_', _) if board.edition() == Edition::Second => {}
            ('_', _) => return grid.fault(at, CellCause::NeedsFormat2(symbol)),
            ('t', _) => board.put(at, opening_tile(at, Face::Treasure, None)),
            ('*', _) => board.put(at, opening_tile(at, Face::Prism, None)),
            _ => board.put_thing(at, grid.thing(at, board.edition())?),
        }
    }
    if let Some(at) = board.runs().first().map(|run| run.start).or(board.squares().iter().next()) {
        return grid.fault(at, CellCause::Run);
    }
    if let Some(floor) = &floor {
        lay(floor, &mut board)?;
    }
    let filled = with_any_tiles(&board, &draws);
    for rules in Features::on(&filled).iter().map(Feature::rules) {
        if let Some((at, words)) = (rules.flaw)(&filled, kinds) {
            let own = [&marks, &floor].into_iter().flatten().find(|other| other.key == rules.place.grid());
            return own.unwrap_or(&grid).fault(at, CellCause::OfFeature(words));
        }
    }
    let chutes = Chutes::new(&board).or_else(|at| floor.as_ref().unwrap_or(&grid).fault(at, CellCause::EndlessFall))?;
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

/// So that the riders of the drawn tiles are on it.
fn with_any_tiles(board: &Board, draws: &[Draw]) -> Board {
    let mut filled = board.clone();
    for draw in draws {
        filled.put(draw.at, opening_tile(draw.at, Face::Gem(draw.from[0], draw.power), draw.rider));
    }
    filled
}

/// What `marks` says of a tile.
struct Mark {
    power: Power,
    rider: Option<Thing>,
}

const NO_MARK: Mark = Mark { power: Power::Plain, rider: None };

fn read_mark(marks: &Grid, at: Cell, beneath: char, board: &mut Board) -> Result<Mark, Fault> {
    let symbol = marks.symbol(at);
    let mark = match Power::from_mark(symbol) {
        _ if symbol == '.' => return Ok(NO_MARK),
        Some(Power::Flyer) if board.edition() == Edition::First => {
            return marks.fault(at, CellCause::NeedsFormat2(symbol));
        }
        Some(power) => Mark { power, ..NO_MARK },
        None => {
            let thing = marks.thing(at, board.edition())?;
            board.put_thing(at, thing);
            Mark { rider: (thing.place() == Place::Rider).then_some(thing), ..NO_MARK }
        }
    };
    if matches!(beneath, '1'..='6' | 'a' | 'b' | '?') { Ok(mark) } else { marks.fault(at, CellCause::MarkWithoutTile) }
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
