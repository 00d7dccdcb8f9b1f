//! Lets tiles fall into gaps, and chooses the new tiles that enter at the top.

use super::cells::MAX_SIDE;
use super::event::Log;
use super::turn::{Foresight, Turn};
use super::{Cell, Event, Face, Game, Kind, Power, RulesEdition};
use crate::dice::Dice;

/// From this wave on, random refills avoid making runs, so that a cascade dies out even on a
/// large board with few kinds.
const CALM_FROM_WAVE: u32 = 40;

/// The source of new tiles. Each column draws from its own stream of dice, so taking a move back and playing elsewhere
/// first cannot change what falls in that column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Refills {
    streams: [Dice; MAX_SIDE as usize],
    /// How far each column has read in the level's script.
    scripted: [u16; MAX_SIDE as usize],
}

impl Refills {
    pub fn new(dice: &mut Dice) -> Self {
        Self {
            streams: std::array::from_fn(|_| dice.fork()),
            scripted: [0; MAX_SIDE as usize],
        }
    }

    /// Refills that are all random, as they start past the end of any script.
    pub fn unscripted(dice: &mut Dice) -> Self {
        Self {
            scripted: [u16::MAX; MAX_SIDE as usize],
            ..Self::new(dice)
        }
    }
}

impl Game {
    pub(super) fn fall(&mut self, turn: &Turn, log: &mut impl Log) {
        match self.board.edition() {
            RulesEdition::First => self.fall_past_everything(turn, log),
            RulesEdition::Second => self.tumble(turn, log),
        }
    }

    fn fall_past_everything(&mut self, turn: &Turn, log: &mut impl Log) {
        let loose = self.board.loose();
        let gaps = (loose - self.board.occupied()).columns();
        for x in (0..self.board.width()).filter(|x| gaps >> x & 1 == 1) {
            let upward = (0..self.board.height())
                .rev()
                .map(|y| Cell::new(x, y))
                .filter(|&cell| loose.contains(cell));
            let mut landings = upward.clone();
            for from in upward {
                if self.board.tile(from).is_some()
                    && let Some(to) = landings.next()
                    && to != from
                {
                    self.board.happen(Event::Fell { from, to }, log);
                }
            }
            if turn.foresight == Foresight::Whole {
                for at in landings {
                    self.refill(at, x, turn, log);
                }
            }
        }
    }

    /// Puts a new tile in `at`. `column` is the column in which the tile enters the board.
    pub(super) fn refill(&mut self, at: Cell, column: u8, turn: &Turn, log: &mut impl Log) {
        let kind = self.next_kind(at, column.into(), turn.is_calm || turn.waves >= CALM_FROM_WAVE);
        let tile = self.new_tile(Face::Gem(kind, Power::Plain));
        self.board.happen(Event::Entered { at, tile }, log);
    }

    fn next_kind(&mut self, at: Cell, column: usize, calm: bool) -> Kind {
        let read = &mut self.refills.scripted[column];
        let script = self.level.refill.get(column);
        if let Some(&kind) = script.and_then(|script| script.get(usize::from(*read))) {
            *read += 1;
            return kind;
        }
        let kinds = self.level.kinds();
        let drawn = self.refills.streams[column].below(kinds.len());
        if !calm {
            return kinds[drawn];
        }
        let mut in_turn = kinds.iter().cycle().skip(drawn).take(kinds.len()).copied();
        in_turn
            .find(|&kind| !self.board.would_run(at, kind))
            .unwrap_or(kinds[drawn])
    }
}
