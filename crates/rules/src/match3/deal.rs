//! Deals the opening board, and reshuffles a board that has no move left. Every loop here is bounded.

use super::event::Log;
use super::{Board, Cell, Event, Face, Game, Kind, PlacedFeature, Power, Tile, TileId};
use crate::dice::Dice;

/// The least likely move that a layout can allow turns up in about 1 deal of 36.
const MAX_DEALS: usize = 1000;
const MAX_SHUFFLES: usize = 100;

/// A cell whose tile gets a random kind, one of `from`, when the board is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RandomCell {
    pub at: Cell,
    pub from: &'static [Kind],
    pub power: Power,
    pub rider: Option<PlacedFeature>,
}

/// Opening tiles are numbered by cell, and later ones from here.
pub(super) const FIRST_FREE_ID: u32 = 256;

pub(super) fn opening_tile(at: Cell, face: Face, rider: Option<PlacedFeature>) -> Tile {
    Tile {
        id: TileId(at.index() as u32),
        face,
        rider,
    }
}

/// Fills the cells in `draws` on a copy of `fixed`, so that the board has no run and has a move. Returns `None` if
/// `MAX_DEALS` tries give no such board.
pub(super) fn deal(fixed: &Board, draws: &[RandomCell], dice: &mut Dice) -> Option<Board> {
    (0..MAX_DEALS).find_map(|_| {
        let mut board = fixed.clone();
        for draw in draws {
            let allowed = || draw.from.iter().filter(|&&kind| !board.would_run(draw.at, kind));
            let kind = *allowed().nth(dice.below(allowed().count()))?;
            board.put(draw.at, opening_tile(draw.at, Face::Gem(kind, draw.power), draw.rider));
        }
        is_playable(&board).then_some(board)
    })
}

fn is_playable(board: &Board) -> bool {
    board.runs().is_empty() && board.squares().is_empty() && board.has_move()
}

impl Game {
    /// Rearranges the loose tiles, or failing that deals them anew. Returns false if neither gives a board with a move.
    pub(super) fn reshuffle(&mut self, log: &mut impl Log) -> bool {
        let movable = (self.board.loose() & self.board.occupied()) - self.board.treasure();
        let cells: Vec<Cell> = movable.iter().collect();
        let mut bare = self.board.clone();
        let mut tiles: Vec<Tile> = cells.iter().filter_map(|&cell| bare.take(cell)).collect();
        let shuffled = (0..MAX_SHUFFLES).find_map(|_| shuffle(&bare, &cells, &mut tiles, &mut self.feature_dice));
        let (board, is_new) = match shuffled {
            Some(board) => (board, false),
            None => match self.deal_anew(bare, &cells) {
                Some(board) => (board, true),
                None => return false,
            },
        };
        for at in cells {
            if let Some(tile) = board.tile(at) {
                let tile = if is_new {
                    Tile {
                        rider: tile.rider,
                        ..self.new_tile(tile.face)
                    }
                } else {
                    tile
                };
                self.board.happen(Event::Placed { at, tile }, log);
            }
        }
        true
    }

    /// Deals new kinds to the tiles in `cells`, which `bare` lacks. Special tiles keep their cells and powers. If the
    /// kinds that the level allows in those cells give no move, any of the level's kinds will do.
    fn deal_anew(&mut self, mut bare: Board, cells: &[Cell]) -> Option<Board> {
        let mut draws = Vec::new();
        for &at in cells {
            match self.board.tile(at)? {
                Tile {
                    face: Face::Gem(_, power),
                    rider,
                    ..
                } => {
                    draws.push(RandomCell {
                        at,
                        from: self.level.kinds_dealt_at(at),
                        power,
                        rider,
                    });
                }
                prism => bare.put(at, prism),
            }
        }
        deal(&bare, &draws, &mut self.feature_dice).or_else(|| {
            for draw in &mut draws {
                draw.from = self.level.kinds();
            }
            deal(&bare, &draws, &mut self.feature_dice)
        })
    }
}

/// Lays the tiles out in a random order, passing over any that would make a run.
fn shuffle(bare: &Board, cells: &[Cell], tiles: &mut [Tile], dice: &mut Dice) -> Option<Board> {
    dice.shuffle(tiles);
    let mut board = bare.clone();
    for (laid, &cell) in cells.iter().enumerate() {
        let fits = |tile: &Tile| tile.face.kind().is_none_or(|kind| !board.would_run(cell, kind));
        let chosen = laid + tiles.get(laid..)?.iter().position(fits)?;
        tiles.swap(laid, chosen);
        board.put(cell, tiles[laid]);
    }
    is_playable(&board).then_some(board)
}
