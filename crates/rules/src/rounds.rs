//! What a player did in one game, across the deals that Restart set aside, so that Restart can be undone.

use std::time::Duration;

/// A game whose moves can be taken back.
pub trait Undoable {
    /// Takes the last move back, if there is one.
    fn undo(&mut self);
}

/// The help that a player took. Records show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpTaken {
    pub hint: bool,
    pub undo: bool,
    pub kept_swaps: bool,
}

impl HelpTaken {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// A guest who has moved at a shared table, and how many joins their moves made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestJoins {
    pub name: String,
    pub joins: u32,
    /// How many moves the round had once this guest had made their last.
    pub last_move: usize,
}

/// One deal and its moves, each written down as an `S`. Undo never takes back the time spent or the help taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Round<S> {
    deal: S,
    /// The moves that are made, and then those that were taken back.
    moves: Vec<S>,
    made: usize,
    pub elapsed: Duration,
    pub help: HelpTaken,
    /// It is empty for a round that one player has played alone.
    pub guests: Vec<GuestJoins>,
}

impl<S> Round<S> {
    fn new(deal: S) -> Self {
        Self {
            deal,
            moves: Vec::new(),
            made: 0,
            elapsed: Duration::ZERO,
            help: HelpTaken::default(),
            guests: Vec::new(),
        }
    }

    /// Notes that the last move was a guest's, with the joins that it made.
    pub fn credit(&mut self, name: &str, joins: u32) {
        match self.guests.iter_mut().find(|guest| guest.name == name) {
            Some(guest) => {
                guest.joins = guest.joins.saturating_add(joins);
                guest.last_move = self.made;
            }
            None => self.guests.push(GuestJoins {
                name: name.to_owned(),
                joins,
                last_move: self.made,
            }),
        }
    }

    /// Whether the last move is a guest's, which nobody may take back.
    pub fn ends_with_guests_move(&self) -> bool {
        self.guests.iter().any(|guest| guest.last_move >= self.made)
    }

    pub fn deal(&self) -> &S {
        &self.deal
    }

    pub fn made(&self) -> &[S] {
        &self.moves[..self.made]
    }

    pub fn has_moves(&self) -> bool {
        self.made > 0
    }
}

/// Where an undo or a redo leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoTarget<'a, S> {
    /// Over this move of the current round.
    Move(&'a S),
    /// Over a Restart, to the round with this index.
    Round(usize),
}

/// The undo history of one game: a round for the first deal, and one for each Restart. It holds no position, so its
/// size does not depend on the board's.
#[derive(Clone, Debug, PartialEq)]
pub struct Rounds<S> {
    /// Never empty.
    rounds: Vec<Round<S>>,
    current: usize,
}

impl<S> Rounds<S> {
    pub fn new(deal: S) -> Self {
        Self {
            rounds: vec![Round::new(deal)],
            current: 0,
        }
    }

    pub fn index(&self) -> usize {
        self.current
    }

    pub fn current(&self) -> &Round<S> {
        &self.rounds[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Round<S> {
        &mut self.rounds[self.current]
    }

    pub fn all(&self) -> &[Round<S>] {
        &self.rounds
    }

    pub fn all_mut(&mut self) -> &mut [Round<S>] {
        &mut self.rounds
    }

    /// Whether any round has had a move, even one that was taken back.
    pub fn was_played(&self) -> bool {
        self.rounds.iter().any(|round| !round.moves.is_empty())
    }

    fn forget_redo(&mut self) {
        self.rounds.truncate(self.current + 1);
        let round = self.current_mut();
        round.moves.truncate(round.made);
    }

    pub fn play(&mut self, made: S) {
        self.forget_redo();
        let round = self.current_mut();
        round.moves.push(made);
        round.made += 1;
    }

    pub fn restart(&mut self, deal: S) {
        self.forget_redo();
        self.rounds.push(Round::new(deal));
        self.current += 1;
    }

    pub fn way_back(&self) -> Option<UndoTarget<'_, S>> {
        match self.current().made().last() {
            Some(made) => Some(UndoTarget::Move(made)),
            None => self.current.checked_sub(1).map(UndoTarget::Round),
        }
    }

    pub fn way_forward(&self) -> Option<UndoTarget<'_, S>> {
        let round = self.current();
        let next = self.current + 1;
        match round.moves.get(round.made) {
            Some(undone) => Some(UndoTarget::Move(undone)),
            None => (next < self.rounds.len()).then_some(UndoTarget::Round(next)),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.way_back().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.way_forward().is_some()
    }

    pub fn undo(&mut self) {
        match self.way_back() {
            Some(UndoTarget::Move(_)) => self.current_mut().made -= 1,
            Some(UndoTarget::Round(index)) => self.current = index,
            None => {}
        }
    }

    pub fn redo(&mut self) {
        match self.way_forward() {
            Some(UndoTarget::Move(_)) => self.current_mut().made += 1,
            Some(UndoTarget::Round(index)) => self.current = index,
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undo_then_redo_changes_nothing_even_across_a_restart() {
        let mut rounds = Rounds::new("first deal");
        rounds.play("a");
        rounds.current_mut().help.hint = true;
        let before_restart = rounds.current().clone();
        rounds.restart("second deal");
        rounds.play("b");
        assert!(!rounds.current().help.hint);
        let last = rounds.clone();
        rounds.undo();
        assert_eq!(rounds.way_back(), Some(UndoTarget::Round(0)));
        rounds.undo();
        assert_eq!(*rounds.current(), before_restart);
        rounds.undo();
        assert!(rounds.current().help.hint && !rounds.can_undo() && rounds.was_played());
        assert_eq!(rounds.way_forward(), Some(UndoTarget::Move(&"a")));
        (0..3).for_each(|_| rounds.redo());
        assert_eq!(rounds, last);
    }

    #[test]
    fn a_new_move_forgets_the_moves_and_deals_ahead() {
        let mut rounds = Rounds::new("first deal");
        rounds.play("a");
        rounds.restart("second deal");
        (0..2).for_each(|_| rounds.undo());
        rounds.play("b");
        assert!(!rounds.can_redo() && rounds.all().len() == 1 && rounds.current().made() == ["b"]);
    }
}
