//! Undo for a duel, which replays its actions from the deal.

use super::{Duel, DuelAction, DuelSetup, Episode, Side};
use crate::rounds::Undoable;

/// The seed that decides a duel's board and refills, and the side that moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuelDeal {
    pub seed: u64,
    pub starter: Side,
}

/// A duel with its deal and all that both sides have done in it.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelPlaythrough {
    deal: DuelDeal,
    opening: Duel,
    duel: Duel,
    actions: Vec<DuelAction>,
    /// The side that took each action.
    actors: Vec<Side>,
}

impl DuelPlaythrough {
    pub fn new(setup: &DuelSetup, deal: DuelDeal) -> Self {
        let opening = Duel::new(setup, deal);
        Self {
            deal,
            duel: opening.clone(),
            opening,
            actions: Vec::new(),
            actors: Vec::new(),
        }
    }

    pub fn deal(&self) -> DuelDeal {
        self.deal
    }

    /// The duel before its first action.
    pub fn opening(&self) -> &Duel {
        &self.opening
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn actions(&self) -> &[DuelAction] {
        &self.actions
    }

    pub fn has_acted(&self, side: Side) -> bool {
        self.actors.contains(&side)
    }

    /// Plays an action and remembers it. Returns `None` if it is not possible.
    pub fn play(&mut self, action: DuelAction) -> Option<Vec<Episode>> {
        let actor = self.duel.mover();
        let episodes = self.duel.play(action)?;
        self.actors.push(actor);
        self.actions.push(action);
        Some(episodes)
    }
}

impl Undoable for DuelPlaythrough {
    fn undo(&mut self) {
        self.actions.pop();
        self.actors.pop();
        self.duel = self.opening.clone();
        for &action in &self.actions {
            self.duel.play(action);
        }
    }
}
