//! Undo for match-3, which replays a game's moves from a checkpoint.

use std::sync::Arc;
use std::time::Duration;

use super::event::Log;
use super::{Deal, Game, Level, Move, Refusal, UnmatchedSwap};
use crate::rounds::Undoable;

/// Undo replays from the last checkpoint. They are spaced by work and not by moves, as one move can
/// take fifty waves on a large board with few kinds.
const WAVES_PER_CHECKPOINT: u32 = 64;

/// One thing that the player did, and that one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    /// A move of a rush, with the time on the game's clock at which it was made.
    TimedMove(Move, Duration),
    /// The player has lost, and goes on all the same.
    MoreMoves,
    /// The moves that follow begin with those of a winning line that the player watched.
    TakeOver,
}

/// A copy of the game as it stood after the first `actions` actions. Undo replays from it.
#[derive(Clone, Debug, PartialEq)]
struct Checkpoint {
    actions: usize,
    game: Game,
}

/// A game with its deal and all that the player has done in it, so that each action can be undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough {
    deal: Deal,
    game: Game,
    actions: Vec<Action>,
    /// The first checkpoint is the opening position.
    checkpoints: Vec<Checkpoint>,
    waves_since_checkpoint: u32,
}

impl Playthrough {
    pub fn new(level: Arc<Level>, deal: Deal) -> Self {
        let game = Game::new(level, deal.seed);
        let checkpoints = vec![Checkpoint {
            actions: 0,
            game: game.clone(),
        }];
        Self {
            deal,
            checkpoints,
            game,
            actions: Vec::new(),
            waves_since_checkpoint: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Plays a move and remembers it. Returns the number of waves.
    pub fn play(&mut self, made: Move, unmatched: UnmatchedSwap, log: &mut impl Log) -> Result<u32, Refusal> {
        let waves = self.game.play(made, unmatched, log)?;
        self.remember(Action::Move(made), waves);
        Ok(waves)
    }

    /// Plays a move of a rush and remembers it. Returns the number of waves.
    pub fn play_at(&mut self, made: Move, clock: Duration, log: &mut impl Log) -> Result<u32, Refusal> {
        // Only whole milliseconds are stored, and a replay must come out the same.
        let clock = Duration::from_millis(clock.as_millis() as u64);
        let waves = self.game.play_at(made, clock, log)?;
        self.remember(Action::TimedMove(made, clock), waves);
        Ok(waves)
    }

    fn remember(&mut self, action: Action, waves: u32) {
        self.actions.push(action);
        self.waves_since_checkpoint += waves.max(1);
        if self.waves_since_checkpoint >= WAVES_PER_CHECKPOINT {
            self.checkpoints.push(Checkpoint {
                actions: self.actions.len(),
                game: self.game.clone(),
            });
            self.waves_since_checkpoint = 0;
        }
    }

    /// Lets a lost game go on with more moves. Returns false if they are not on offer.
    pub fn take_more_moves(&mut self) -> bool {
        let is_taken = self.game.take_more_moves();
        if is_taken {
            self.actions.push(Action::MoreMoves);
        }
        is_taken
    }

    /// Marks the game as taken over from a winning line that the player watched, which gives up its stars. Call this
    /// before the watched moves are played: it returns false once the game has any action.
    pub fn take_over(&mut self) -> bool {
        if !self.actions.is_empty() {
            return false;
        }
        self.game.is_taken_over = true;
        self.actions.push(Action::TakeOver);
        true
    }
}

impl Undoable for Playthrough {
    fn undo(&mut self) {
        self.actions.pop();
        let kept = self
            .checkpoints
            .partition_point(|checkpoint| checkpoint.actions <= self.actions.len());
        self.checkpoints.truncate(kept);
        let last = &self.checkpoints[kept - 1];
        self.game = last.game.clone();
        self.waves_since_checkpoint = 0;
        for &action in &self.actions[last.actions..] {
            match action {
                Action::Move(made) => self.waves_since_checkpoint += self.game.turn(made, &mut ()).max(1),
                Action::TimedMove(made, clock) => {
                    self.waves_since_checkpoint += self.game.play_at(made, clock, &mut ()).unwrap_or(1);
                }
                Action::MoreMoves => _ = self.game.take_more_moves(),
                Action::TakeOver => self.game.is_taken_over = true,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::match3::bot::Bot;

    #[test]
    fn undo_is_exact_and_replays_little_however_long_the_cascades_are() {
        let board = vec!["?".repeat(16); 16].join("\n");
        let level = Level::parse(&format!(
            "format = 1\nrules = 'quest'\nkinds = 3\nboard = '''\n{board}'''"
        ))
        .unwrap();
        let mut played = Playthrough::new(Arc::new(level), Deal::unsolved(1));
        let mut dice = Dice::new(1);
        let mut earlier = Vec::new();
        let mut waves = 0;
        for _ in 0..20 {
            earlier.push(played.clone());
            let made = Bot::Random.choose(played.game(), &mut dice).unwrap();
            waves += played.play(made, UnmatchedSwap::Refuse, &mut ()).unwrap();
        }
        assert!(waves > 5 * WAVES_PER_CHECKPOINT);
        while let Some(expected) = earlier.pop() {
            played.undo();
            assert!(played == expected && played.waves_since_checkpoint < WAVES_PER_CHECKPOINT);
        }
    }
}
