//! What a win ends with: the spare moves become specials, and all specials go off.

use super::event::Log;
use super::turn::{Foresight, Trigger, Turn};
use super::{Cell, Event, Face, Game, Power, Tile};

const POINTS_PER_SPARE_MOVE: u32 = 100;
const MOVES_PER_VOLLEY: u32 = 7;
/// With more spare moves than these take, each volley is larger.
const MAX_VOLLEYS: u32 = 3;

impl Game {
    /// What the finale scores. It is no part of the game's own score.
    pub fn bonus(&self) -> u64 {
        self.finale(&mut ()).tally.score - self.tally.score
    }

    /// It is played on a copy, which is returned.
    pub fn finale(&self, log: &mut impl Log) -> Self {
        let mut game = self.clone();
        let mut spare = self.moves_left().unwrap_or(0);
        let per_volley = MOVES_PER_VOLLEY.max(spare.div_ceil(MAX_VOLLEYS));
        loop {
            let mut charged = Vec::new();
            for _ in 0..spare.min(per_volley) {
                spare -= 1;
                charged.extend(game.charge(spare, log));
            }
            for at in charged {
                game.award(at, POINTS_PER_SPARE_MOVE, log);
            }
            let mut turn = Turn {
                is_calm: true,
                ..Turn::new(Foresight::Whole)
            };
            game.cascade(Trigger::Lit(game.board.specials() - game.board.held()), &mut turn, log);
            if spare == 0 {
                return game;
            }
        }
    }

    /// Gives the cell of the new special.
    fn charge(&mut self, moves_left: u32, log: &mut impl Log) -> Option<Cell> {
        let plain = self.board.plain_tiles();
        let at = plain.iter().nth(self.luck.below(plain.len() as usize))?;
        let (tile, kind) = self.board.tile(at).zip(self.board.kind(at))?;
        let power = [Power::Row, Power::Column, Power::Blast][moves_left as usize % 3];
        self.board.happen(
            Event::Charged {
                at,
                tile: Tile {
                    face: Face::Gem(kind, power),
                    ..tile
                },
                moves_left,
            },
            log,
        );
        Some(at)
    }
}
