//! The finale that follows a win: the spare moves become special tiles, and all special tiles go off. A rush ends
//! with one too, as its closing blast.

use super::event::Log;
use super::rush::CLOSING_CHARGES;
use super::turn::{Foresight, Trigger, Turn};
use super::{Cell, Event, Face, Game, Power, Status, Tile};

const POINTS_PER_SPARE_MOVE: u32 = 100;
const MOVES_PER_VOLLEY: u32 = 7;
/// With more spare moves than these take, each volley is larger.
const MAX_VOLLEYS: u32 = 3;

impl Game {
    /// The points that the finale scores. They are no part of the game's own score.
    pub fn bonus(&self) -> u64 {
        self.finale(&mut ()).winnings.score - self.winnings.score
    }

    /// The score that a game without a goal ends with. A rush's closing blast is part of it.
    pub fn final_score(&self) -> u64 {
        self.winnings.score + if self.has_closing_blast() { self.bonus() } else { 0 }
    }

    /// Whether the game ends with a closing blast when its time is up. A rush does, unless it is lost before that.
    pub fn has_closing_blast(&self) -> bool {
        self.rush.is_some() && self.status == Status::Playing
    }

    /// Plays the finale on a copy of the game, and returns that copy.
    pub fn finale(&self, log: &mut impl Log) -> Self {
        let mut game = self.clone();
        // The closing blast of a rush wins no time, and no streak multiplies it.
        game.rush = None;
        let charges = if self.has_closing_blast() { CLOSING_CHARGES } else { 0 };
        let mut spare = self.moves_left().unwrap_or(charges);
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

    /// Makes a random plain tile special, and returns its cell. Returns `None` if there is no plain tile.
    fn charge(&mut self, moves_left: u32, log: &mut impl Log) -> Option<Cell> {
        let plain = self.board.plain_tiles();
        let at = plain.iter().nth(self.feature_dice.below(plain.len() as usize))?;
        let (tile, kind) = self.board.tile(at).zip(self.board.kind(at))?;
        let power = [Power::Row, Power::Column, Power::Blast][moves_left as usize % 3];
        let face = Face::Gem(kind, power);
        let tile = Tile { face, ..tile };
        self.board.happen(Event::Charged { at, tile, moves_left }, log);
        Some(at)
    }
}
