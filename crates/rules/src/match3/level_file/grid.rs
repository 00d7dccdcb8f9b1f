//! Reads one grid of symbols from a level file.

use toml::Spanned;

use super::{CellCause, FlawAtByte, FlawCause, fault};
use crate::match3::{Cell, MAX_SIDE, MIN_SIDE, PlacedFeature, RulesEdition};

/// One grid of a level file, such as `board`. It is a rectangle of an allowed size, with a symbol for each cell.
pub(super) struct SymbolGrid {
    pub key: &'static str,
    /// Each row's symbols, and the byte of the file at which it stands.
    rows: Vec<(usize, Vec<char>)>,
}

impl SymbolGrid {
    /// Reads the grid in `text`. Blank lines and the spaces around a row are ignored, as people indent these blocks.
    pub fn read(source: &str, key: &'static str, text: &Spanned<String>) -> Result<Self, FlawAtByte> {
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
                return Err(FlawAtByte(at, FlawCause::SpaceInRow { key, symbol }));
            }
            if let Some((_, first)) = rows.first().filter(|(_, first)| first.len() != symbols.len()) {
                let length = symbols.len();
                let expected = first.len();
                return Err(FlawAtByte(at, FlawCause::UnequalRows { length, expected }));
            }
            if rows.len().max(symbols.len() - 1) >= usize::from(MAX_SIDE) {
                return Err(FlawAtByte(at, FlawCause::TooLarge { key }));
            }
            rows.push((at, symbols));
        }
        if rows.len() < MIN_SIDE.into() || rows[0].1.len() < MIN_SIDE.into() {
            return fault(span, FlawCause::TooSmall { key });
        }
        Ok(Self { key, rows })
    }

    /// Reads an optional grid that lies over `board`, and so must have the same size.
    pub fn read_over(
        board: &Self,
        source: &str,
        key: &'static str,
        text: Option<&Spanned<String>>,
    ) -> Result<Option<Self>, FlawAtByte> {
        let Some(text) = text else { return Ok(None) };
        let grid = Self::read(source, key, text)?;
        if grid.size() == board.size() {
            Ok(Some(grid))
        } else {
            fault(text.span(), FlawCause::NotBoardSize { key })
        }
    }

    pub fn size(&self) -> (u8, u8) {
        (self.rows[0].1.len() as u8, self.rows.len() as u8)
    }

    pub fn symbol(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y())].1[usize::from(cell.x())]
    }

    pub fn fault<T>(&self, cell: Cell, cause: CellCause) -> Result<T, FlawAtByte> {
        Err(FlawAtByte(
            self.rows[usize::from(cell.y())].0,
            FlawCause::AtCell(cell, cause),
        ))
    }

    pub fn placed_feature(&self, cell: Cell, edition: RulesEdition) -> Result<PlacedFeature, FlawAtByte> {
        let Some(placed_feature) = PlacedFeature::from_symbol(self.key, self.symbol(cell)) else {
            return self.unknown(cell);
        };
        if edition == RulesEdition::First && placed_feature.value > placed_feature.feature.rules().symbols_in_format_1 {
            return self.fault(cell, CellCause::NeedsFormat2(self.symbol(cell)));
        }
        Ok(placed_feature)
    }

    pub fn unknown<T>(&self, cell: Cell) -> Result<T, FlawAtByte> {
        self.fault(
            cell,
            CellCause::UnknownSymbol {
                key: self.key,
                symbol: self.symbol(cell),
            },
        )
    }
}
