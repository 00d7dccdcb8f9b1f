//! Undo and redo for a level draft.

use std::collections::VecDeque;

use super::LevelDraft;
use crate::match3::{Deal, Level};

const MAX_UNDOS: usize = 500;

/// The draft that is being edited, with the earlier drafts for undo and the undone ones for redo.
#[derive(Debug)]
pub struct History {
    earlier: VecDeque<LevelDraft>,
    draft: LevelDraft,
    undone: Vec<LevelDraft>,
}

impl History {
    pub fn new(draft: LevelDraft) -> Self {
        Self {
            earlier: VecDeque::new(),
            draft,
            undone: Vec::new(),
        }
    }

    pub fn draft(&self) -> &LevelDraft {
        &self.draft
    }

    pub fn change(&mut self, changed: LevelDraft) {
        if self.earlier.len() == MAX_UNDOS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.draft.clone());
        self.amend(changed);
    }

    /// Replaces the draft as a part of the last change, so that one undo takes back a whole stroke.
    pub fn amend(&mut self, changed: LevelDraft) {
        // A line that the player found should outlive one more move, or a smaller goal.
        let still_wins =
            || changed.rows == self.draft.rows && changed.is_proven() && Level::parse(&changed.text()).is_ok();
        let keeps_line = changed.essence() == self.draft.essence() || still_wins();
        self.draft = if keeps_line { changed } else { changed.unproven() };
        self.undone.clear();
    }

    /// Sets the draft's winning line, or with `None` removes it. This is no change of the player's, and so cannot be
    /// undone.
    pub fn prove(&mut self, proof: Option<Deal>) {
        self.draft.deal = proof.unwrap_or_else(|| Deal::unsolved(self.draft.deal.seed));
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop_back() {
            self.undone.push(std::mem::replace(&mut self.draft, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.earlier.push_back(std::mem::replace(&mut self.draft, later));
        }
    }
}
