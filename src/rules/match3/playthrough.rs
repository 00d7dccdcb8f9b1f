//! A game with its deal and its moves, for undo.

use std::sync::Arc;

use super::event::Log;
use super::{Deal, Game, Level, Move, Refusal, Unmatched};
use crate::rules::rounds::Undoable;

/// Undo replays from the last checkpoint. They are spaced by work and not by moves, as one move can
/// take fifty waves on a large board with few kinds.
const WAVES_PER_CHECKPOINT: u32 = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough {
    deal: Deal,
    game: Game,
    moves: Vec<Move>,
    /// The first is the opening position.
    checkpoints: Vec<Game>,
    waves_since_checkpoint: u32,
}

impl Playthrough {
    pub fn new(level: Arc<Level>, deal: Deal) -> Self {
        let game = Game::new(level, deal.seed);
        Self { deal, checkpoints: vec![game.clone()], game, moves: Vec::new(), waves_since_checkpoint: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// Returns the number of waves.
    pub fn play(&mut self, made: Move, unmatched: Unmatched, log: &mut impl Log) -> Result<u32, Refusal> {
        let waves = self.game.play(made, unmatched, log)?;
        self.moves.push(made);
        self.waves_since_checkpoint += waves.max(1);
        if self.waves_since_checkpoint >= WAVES_PER_CHECKPOINT {
            self.checkpoints.push(self.game.clone());
            self.waves_since_checkpoint = 0;
        }
        Ok(waves)
    }
}

impl Undoable for Playthrough {
    fn undo(&mut self) {
        self.moves.pop();
        let kept = self.checkpoints.partition_point(|game| game.moves_made() as usize <= self.moves.len());
        self.checkpoints.truncate(kept);
        self.game = self.checkpoints[kept - 1].clone();
        self.waves_since_checkpoint = 0;
        for &made in &self.moves[self.game.moves_made() as usize..] {
            self.waves_since_checkpoint += self.game.turn(made, &mut ()).max(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::Dice;
    use crate::rules::match3::bot::Player;

    #[test]
    fn undo_is_exact_and_replays_little_however_long_the_cascades_are() {
        let board = vec!["?".repeat(16); 16].join("\n");
        let level = Level::parse(&format!("format = 1\nrules = 'quest'\nkinds = 3\nboard = '''\n{board}'''")).unwrap();
        let (mut played, mut dice) = (Playthrough::new(Arc::new(level), Deal::unsolved(1)), Dice::new(1));
        let (mut earlier, mut waves) = (Vec::new(), 0);
        for _ in 0..20 {
            earlier.push(played.clone());
            let made = Player::Random.choose(played.game(), &mut dice).unwrap();
            waves += played.play(made, Unmatched::Refuse, &mut ()).unwrap();
        }
        assert!(waves > 5 * WAVES_PER_CHECKPOINT);
        while let Some(expected) = earlier.pop() {
            played.undo();
            assert!(played == expected && played.waves_since_checkpoint < WAVES_PER_CHECKPOINT);
        }
    }
}
