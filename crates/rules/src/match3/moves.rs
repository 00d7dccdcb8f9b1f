//! A player's move, and how it is written as text.

use std::fmt;
use std::str::FromStr;

use super::Cell;

/// A move in which the tile at `from` changes places with the tile at `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Cell,
    pub to: Cell,
}

/// What a player does in one turn: swap two tiles, or fire a special tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Swap(Swap),
    /// Sets off the special tile here.
    Fire(Cell),
}

impl Move {
    /// The cells in which the move begins and ends.
    pub fn ends(self) -> [Cell; 2] {
        match self {
            Self::Swap(Swap { from, to }) => [from, to],
            Self::Fire(at) => [at, at],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(Swap { from, to }) => write!(f, "{},{}-{},{}", from.x(), from.y(), to.x(), to.y()),
            Self::Fire(at) => write!(f, "{},{}", at.x(), at.y()),
        }
    }
}

/// Why a text cannot be read as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("a move is written x,y-x,y, or x,y to fire a special")]
    Malformed,
    #[error("it lies outside the board")]
    OffBoard,
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let number = |text: &str| text.parse::<u32>().map_err(|_| BadMove::Malformed);
        let pair = |text: &str| {
            let (x, y) = text.split_once(',').ok_or(BadMove::Malformed)?;
            Ok((number(x)?, number(y)?))
        };
        let cell = |(x, y): (u32, u32)| Cell::checked(x as i32, y as i32).ok_or(BadMove::OffBoard);
        let Some((from, to)) = text.split_once('-') else {
            return Ok(Self::Fire(cell(pair(text)?)?));
        };
        let from = pair(from)?;
        let to = pair(to)?;
        Ok(Self::Swap(Swap {
            from: cell(from)?,
            to: cell(to)?,
        }))
    }
}
