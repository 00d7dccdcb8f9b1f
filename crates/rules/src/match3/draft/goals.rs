//! The goals of a level draft. A goal that asks for something on the board comes and goes with that thing.

use super::{LevelDraft, Paint, USUAL_MOVES};
use crate::match3::{Feature, Goal, Kind};

/// What a blank board asks for, until something better is drawn on it.
pub(super) const FIRST_GOAL: Goal = Goal::Collect(Kind::Diamond, 25);
const USUAL_SCORE: u32 = 5000;
const USUAL_COUNT: u32 = 20;

/// A goal's place in a level's list of goals. Goals that differ only in their target number have the same rank.
fn rank(goal: Goal) -> (u8, usize) {
    match goal {
        Goal::Score(_) => (0, 0),
        Goal::Collect(kind, _) => (1, kind.index()),
        Goal::Clear(feature) => (2, feature as usize),
        Goal::Treasure => (3, 0),
    }
}

fn goal_of(paint: Paint) -> Option<Goal> {
    match paint {
        Paint::Treasure => Some(Goal::Treasure),
        Paint::Feature(placed_feature) => placed_feature
            .feature
            .rules()
            .goal
            .map(|_| Goal::Clear(placed_feature.feature)),
        _ => None,
    }
}

impl LevelDraft {
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    fn goals_on_board(&self) -> Vec<Goal> {
        let mut goals: Vec<_> = self.paints().filter_map(goal_of).collect();
        goals.sort_by_key(|&goal| rank(goal));
        goals.dedup();
        goals
    }

    /// The goals that the draft could have, and does not have yet.
    pub fn goals_on_offer(&self) -> Vec<Goal> {
        let mut goals = vec![Goal::Score(USUAL_SCORE)];
        goals.extend(self.kinds().iter().map(|&kind| Goal::Collect(kind, USUAL_COUNT)));
        goals.extend(self.goals_on_board());
        goals.retain(|&goal| self.goals.iter().all(|&asked| rank(asked) != rank(goal)));
        goals
    }

    /// Adds a goal. It takes the place of the same goal with another target number.
    pub fn ask(&mut self, goal: Goal) {
        self.goals.retain(|&asked| rank(asked) != rank(goal));
        self.goals.push(goal);
        self.goals.sort_by_key(|&goal| rank(goal));
        self.moves.get_or_insert(USUAL_MOVES);
    }

    /// Whether the player may remove this goal. The veil's goal must stay, as a veil is there only to be lifted.
    pub fn can_drop(goal: Goal) -> bool {
        goal != Goal::Clear(Feature::Veil)
    }

    pub fn drop_goal(&mut self, goal: Goal) {
        self.goals.retain(|&asked| asked != goal || !Self::can_drop(goal));
    }

    /// Drops the goals that ask for something that is not on the board, and adds the veil's goal if there is a veil. A
    /// draft's file may be wrong in either way.
    pub(in crate::match3) fn match_goals_to_board(&mut self) {
        let on_board = self.goals_on_board();
        self.goals
            .retain(|goal| matches!(goal, Goal::Score(_) | Goal::Collect(..)) || on_board.contains(goal));
        for goal in on_board {
            if !Self::can_drop(goal) {
                self.ask(goal);
            }
        }
    }

    pub(super) fn change_board(&mut self, change: impl FnOnce(&mut Self)) {
        let earlier = self.goals_on_board();
        let had_goals = !self.goals.is_empty();
        change(self);
        for goal in self.goals_on_board().into_iter().filter(|goal| !earlier.contains(goal)) {
            if self.goals == [FIRST_GOAL] {
                self.goals.clear();
            }
            self.ask(goal);
        }
        self.match_goals_to_board();
        if had_goals && self.goals.is_empty() {
            self.ask(FIRST_GOAL);
        }
    }
}
