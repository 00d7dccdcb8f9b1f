//! A game with its deal and its moves, for undo and redo.

use std::sync::Arc;

use super::event::Log;
use super::{Deal, Game, Level, Refusal, Swap, Unmatched};
use crate::rules::rounds::{History, Undoable};

/// Undo replays from the last checkpoint, so history costs two bytes a move and a rare copy.
const MOVES_PER_CHECKPOINT: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough {
    deal: Deal,
    game: Game,
    history: History<Swap>,
    checkpoints: Vec<Game>,
}

impl Playthrough {
    pub fn new(level: Arc<Level>, deal: Deal) -> Self {
        let game = Game::new(level, deal.seed);
        Self { deal, checkpoints: vec![game.clone()], game, history: History::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn last_move(&self) -> Option<Swap> {
        self.history.made().last().copied()
    }

    /// Returns the number of waves.
    pub fn play(&mut self, swap: Swap, unmatched: Unmatched, log: &mut impl Log) -> Result<u32, Refusal> {
        let waves = self.game.play(swap, unmatched, log)?;
        self.history.push(swap);
        self.keep_checkpoint();
        Ok(waves)
    }

    fn keep_checkpoint(&mut self) {
        if self.history.made().len().is_multiple_of(MOVES_PER_CHECKPOINT) {
            self.checkpoints.push(self.game.clone());
        }
    }
}

impl Undoable for Playthrough {
    fn can_undo(&self) -> bool {
        !self.history.made().is_empty()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn undo(&mut self) {
        self.history.undo();
        let checkpoint = self.history.made().len() / MOVES_PER_CHECKPOINT;
        self.checkpoints.truncate(checkpoint + 1);
        self.game = self.checkpoints[checkpoint].clone();
        for &swap in &self.history.made()[checkpoint * MOVES_PER_CHECKPOINT..] {
            self.game.turn(swap, &mut ());
        }
    }

    fn redo(&mut self) {
        if let Some(&swap) = self.history.redo() {
            self.game.turn(swap, &mut ());
            self.keep_checkpoint();
        }
    }

    fn forget_redo(&mut self) {
        self.history.forget_redo();
    }
}
