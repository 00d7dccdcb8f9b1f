//! Hints: the move that the best bot would make, and why it is a good one.

use super::Bot;
use crate::dice::Dice;
use crate::match3::turn::Foresight;
use crate::match3::{Event, Face, Feature, Game, Goal, Move};

/// A move that is suggested to the player, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub made: Move,
    pub reason: Reason,
}

/// Why a hinted move is good. A reason names only what the move is certain to do, whatever falls next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Combines,
    Makes(Face),
    /// Brings this goal nearer, by so much.
    Serves(Goal, u32),
    /// Strikes an obstacle, though it meets no goal yet.
    Wears(Feature),
    LowersTreasure,
    Fires,
    /// Meets no goal yet, but promises the best next move.
    Prepares,
    Scores(u32),
}

/// Suggests a move, or returns `None` when the game is over. The same position always gets the same hint.
pub fn hint(game: &Game) -> Option<Hint> {
    let made = Bot::Best.choose(game, &mut Dice::new(game.moves_made().into()))?;
    Some(Hint {
        made,
        reason: explain(game, made),
    })
}

fn explain(before: &Game, made: Move) -> Reason {
    let mut after = before.clone();
    let mut events = Vec::new();
    after.resolve(made, Foresight::Certain, &mut events);
    let goals = &before.level().goals;
    let remaining = |goal: Goal, game: &Game| goal.remaining(game.board(), game.tally());
    let served = goals.iter().rev().find_map(|&goal| {
        let gain = remaining(goal, before).saturating_sub(remaining(goal, &after));
        (gain > 0).then_some(Reason::Serves(goal, gain))
    });
    // Only a special that the swap itself makes can be seen coming, and the last move has no use for one.
    let earned = if after.moves_left() == Some(0) {
        None
    } else {
        Event::first_wave(&events).iter().find_map(|event| match event {
            Event::Made { tile, .. } => Some(Reason::Makes(tile.face)),
            _ => None,
        })
    };
    let worn = events.iter().find_map(|event| match event {
        Event::Worn { placed_feature, .. } => Some(placed_feature.feature),
        _ => None,
    });
    let depth = |game: &Game| {
        game.board()
            .treasure()
            .iter()
            .map(|cell| u32::from(cell.y()))
            .sum::<u32>()
    };
    let is_pair =
        matches!(made, Move::Swap(_)) && made.ends().iter().all(|&cell| before.board().specials().contains(cell));
    let fired = events.iter().any(|event| matches!(event, Event::Fired { .. }));

    if after.goals_are_met() {
        Reason::Wins
    } else if is_pair {
        Reason::Combines
    } else if let Some(reason) = earned.or(served) {
        reason
    } else if let Some(feature) = worn {
        Reason::Wears(feature)
    } else if depth(&after) > depth(before) {
        Reason::LowersTreasure
    } else if fired {
        Reason::Fires
    } else if goals.is_empty() {
        Reason::Scores((after.tally().score - before.tally().score) as u32)
    } else {
        Reason::Prepares
    }
}
