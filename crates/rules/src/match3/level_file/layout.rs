//! The grids of a level file: `board`, `marks`, `veil` and `floor`.

use super::grid::SymbolGrid;
use super::{CellCause, FlawAtByte, FlawCause, LevelToml, fault, goals};
use crate::match3::deal::{RandomCell, opening_tile};
use crate::match3::{
    Board, Cell, CellLayer, Chutes, Face, Feature, Features, Kind, PlacedFeature, Power, RulesEdition, Ruleset,
};

/// What a level file's grids describe: the board, the cells that are dealt at random, and the chutes.
pub(super) struct BoardLayout {
    /// The board without the tiles that are dealt at random.
    pub fixed: Board,
    pub draws: Vec<RandomCell>,
    pub chutes: Chutes,
}

pub(super) fn fault_in_board<T>(source: &str, file: &LevelToml, at: Cell, cause: CellCause) -> Result<T, FlawAtByte> {
    SymbolGrid::read(source, "board", &file.board)?.fault(at, cause)
}

pub(super) fn read(
    source: &str,
    file: &LevelToml,
    ruleset: Ruleset,
    kind_count: usize,
) -> Result<BoardLayout, FlawAtByte> {
    let grid = SymbolGrid::read(source, "board", &file.board)?;
    let marks = SymbolGrid::read_over(&grid, source, "marks", file.marks.as_ref())?;
    let floor = SymbolGrid::read_over(&grid, source, "floor", file.floor.as_ref())?;
    let (width, height) = grid.size();
    let mut board = Board::empty(width, height, file.edition(ruleset));
    let mut draws = Vec::new();
    let kinds = &Kind::ALL[..kind_count];
    for at in board.cells() {
        let symbol = grid.symbol(at);
        let TileMark { power, rider } = marks
            .as_ref()
            .map_or(Ok(NO_MARK), |marks| read_mark(marks, at, symbol, &mut board))?;
        match (symbol, Kind::from_symbol(symbol)) {
            (_, Some(kind)) => board.put(at, opening_tile(at, Face::Gem(kind, power), rider)),
            ('a', _) => draws.push(RandomCell {
                at,
                from: &Kind::ALL[..3],
                power,
                rider,
            }),
            ('b', _) => draws.push(RandomCell {
                at,
                from: &Kind::ALL[3..],
                power,
                rider,
            }),
            ('?', _) => draws.push(RandomCell {
                at,
                from: kinds,
                power,
                rider,
            }),
            ('#', _) => board.put_stone(at),
            _ if ruleset == Ruleset::Classic => return grid.unknown(at),
            ('.', _) => board.put_hole(at),
            ('_', _) if board.edition() == RulesEdition::Second => {}
            ('_', _) => return grid.fault(at, CellCause::NeedsFormat2(symbol)),
            ('t', _) => board.put(at, opening_tile(at, Face::Treasure, None)),
            ('*', _) => board.put(at, opening_tile(at, Face::Prism, None)),
            _ => board.put_feature(at, grid.placed_feature(at, board.edition())?),
        }
    }
    let first_run = board.runs().first().map(|run| run.start);
    let first_square = board.squares().iter().next();
    if let Some(at) = first_run.or(first_square) {
        return grid.fault(at, CellCause::Run);
    }
    if let Some(floor) = &floor {
        lay(floor, &mut board)?;
    }
    let filled = with_any_tiles(&board, &draws);
    for rules in Features::on(&filled).iter().map(Feature::rules) {
        if let Some((at, words)) = (rules.flaw)(&filled, kinds) {
            let own = [&marks, &floor]
                .into_iter()
                .flatten()
                .find(|other| other.key == rules.layer.grid());
            return own.unwrap_or(&grid).fault(at, CellCause::OfFeature(words));
        }
    }
    let chutes = Chutes::new(&board).or_else(|at| floor.as_ref().unwrap_or(&grid).fault(at, CellCause::EndlessFall))?;
    if let Some(at) = (board.treasure() & chutes.exits).iter().next() {
        return grid.fault(at, CellCause::TreasureAtExit);
    }
    match SymbolGrid::read_over(&grid, source, "veil", file.veil.as_ref())? {
        Some(veil) => lay(&veil, &mut board)?,
        None if goals::wants_picture(file)? => {
            for at in board.floor().iter() {
                board.put_feature(at, Feature::Veil.with(1));
            }
        }
        None => {}
    }
    if let Some(veil) = &file.veil
        && !goals::wants_picture(file)?
    {
        return fault(veil.span(), FlawCause::VeilWithoutGoal);
    }
    Ok(BoardLayout {
        fixed: board,
        draws,
        chutes,
    })
}

/// A copy of the board with some tile in each random cell, so that the riders of those tiles are on it.
fn with_any_tiles(board: &Board, draws: &[RandomCell]) -> Board {
    let mut filled = board.clone();
    for draw in draws {
        filled.put(
            draw.at,
            opening_tile(draw.at, Face::Gem(draw.from[0], draw.power), draw.rider),
        );
    }
    filled
}

/// The power and the rider that the `marks` grid gives to a tile.
struct TileMark {
    power: Power,
    rider: Option<PlacedFeature>,
}

const NO_MARK: TileMark = TileMark {
    power: Power::Plain,
    rider: None,
};

fn read_mark(marks: &SymbolGrid, at: Cell, beneath: char, board: &mut Board) -> Result<TileMark, FlawAtByte> {
    let symbol = marks.symbol(at);
    let mark = match Power::from_mark(symbol) {
        _ if symbol == '.' => return Ok(NO_MARK),
        Some(Power::Flyer) if board.edition() == RulesEdition::First => {
            return marks.fault(at, CellCause::NeedsFormat2(symbol));
        }
        Some(power) => TileMark { power, ..NO_MARK },
        None => {
            let placed_feature = marks.placed_feature(at, board.edition())?;
            board.put_feature(at, placed_feature);
            TileMark {
                rider: (placed_feature.layer() == CellLayer::Rider).then_some(placed_feature),
                ..NO_MARK
            }
        }
    };
    if matches!(beneath, '1'..='6' | 'a' | 'b' | '?') {
        Ok(mark)
    } else {
        marks.fault(at, CellCause::MarkWithoutTile)
    }
}

/// Puts on the board the features of a grid that lies under the tiles. A stone or a hole has nothing under it.
fn lay(grid: &SymbolGrid, board: &mut Board) -> Result<(), FlawAtByte> {
    for at in board.cells().filter(|&at| grid.symbol(at) != '.') {
        let placed_feature = grid.placed_feature(at, board.edition())?;
        if board.floor().contains(at) {
            board.put_feature(at, placed_feature);
        }
    }
    Ok(())
}
