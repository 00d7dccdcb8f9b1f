//! A game together with the deals that Restart set aside, so that Restart can be undone.

use std::time::Duration;

/// A game that keeps its own moves for undo and redo.
pub trait Undoable {
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);
    fn forget_redo(&mut self);
}

/// The help that a player took. Records show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub hint: bool,
    pub undo: bool,
    pub kept_swaps: bool,
}

impl Marks {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// One deal. Its clock and marks lie outside the game, so undo never takes them back.
#[derive(Clone, Debug, PartialEq)]
pub struct Round<G> {
    pub game: G,
    pub elapsed: Duration,
    pub marks: Marks,
}

impl<G> Round<G> {
    fn new(game: G) -> Self {
        Self { game, elapsed: Duration::ZERO, marks: Marks::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rounds<G> {
    /// Never empty.
    rounds: Vec<Round<G>>,
    current: usize,
}

impl<G: Undoable> Rounds<G> {
    pub fn new(game: G) -> Self {
        Self { rounds: vec![Round::new(game)], current: 0 }
    }

    pub fn current(&self) -> &Round<G> {
        &self.rounds[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Round<G> {
        &mut self.rounds[self.current]
    }

    pub fn all(&self) -> &[Round<G>] {
        &self.rounds
    }

    pub fn all_mut(&mut self) -> &mut [Round<G>] {
        &mut self.rounds
    }

    /// Call after a move: the deals that redo could have reached are no longer ahead.
    pub fn forget_later_rounds(&mut self) {
        self.rounds.truncate(self.current + 1);
    }

    pub fn restart(&mut self, game: G) {
        self.current_mut().game.forget_redo();
        self.forget_later_rounds();
        self.rounds.push(Round::new(game));
        self.current += 1;
    }

    pub fn can_undo(&self) -> bool {
        self.current().game.can_undo() || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current().game.can_redo() || self.current + 1 < self.rounds.len()
    }

    pub fn undo(&mut self) {
        if self.current().game.can_undo() {
            self.current_mut().game.undo();
        } else {
            self.current = self.current.saturating_sub(1);
        }
    }

    pub fn redo(&mut self) {
        if self.current().game.can_redo() {
            self.current_mut().game.redo();
        } else {
            self.current = (self.current + 1).min(self.rounds.len() - 1);
        }
    }
}

/// The moves made and those taken back, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct History<M> {
    moves: Vec<M>,
    made: usize,
}

impl<M> Default for History<M> {
    fn default() -> Self {
        Self { moves: Vec::new(), made: 0 }
    }
}

impl<M> History<M> {
    pub fn made(&self) -> &[M] {
        &self.moves[..self.made]
    }

    pub fn push(&mut self, made: M) {
        self.forget_redo();
        self.moves.push(made);
        self.made += 1;
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    /// Steps back, and gives the move to reverse.
    pub fn undo(&mut self) -> Option<&M> {
        self.made = self.made.checked_sub(1)?;
        self.moves.get(self.made)
    }

    /// Steps forward, and gives the move to make again.
    pub fn redo(&mut self) -> Option<&M> {
        let next = self.moves.get(self.made)?;
        self.made += 1;
        Some(next)
    }

    pub fn forget_redo(&mut self) {
        self.moves.truncate(self.made);
    }
}
