//! A match-3 game as it is stored: the level's text, the seed and the moves. Replaying them gives
//! back the board and the generator's state.

use std::time::Duration;

use piecefall_model::slots::{mode, slot};
use piecefall_model::summary::GameSummary;
use piecefall_rules::match3;
use piecefall_rules::match3::duel::DuelPlaythrough;
use piecefall_rules::match3::{Action, Game, GameSetup, Level, Move, Playthrough, UnmatchedSwap};
use serde::{Deserialize, Serialize};

use crate::journal::SavedAsSteps;
use crate::{GameHeader, GameLease, Journal, SavedGame};

/// Stands among the moves where the player took more of them.
const MORE_MOVES: &str = "more";
/// Stands before the moves of a game that was taken over from a winning line.
const TAKE_OVER: &str = "take-over";
/// Stands between a move of a rush and its time in milliseconds.
const AT: char = '@';

fn read_timed(text: &str) -> Option<(Move, Duration)> {
    let (made, millis) = text.split_once(AT)?;
    Some((
        made.parse().ok()?,
        Duration::from_millis(millis.parse::<u32>().ok()?.into()),
    ))
}

pub fn header(setup: &GameSetup, title: String) -> GameHeader {
    GameHeader {
        slot: slot(&setup.mode),
        title,
        setup: setup.level.source.clone(),
    }
}

fn setup_of(header: &GameHeader) -> Option<GameSetup> {
    Some(GameSetup::new(mode(&header.slot)?, Level::parse(&header.setup).ok()?))
}

pub fn restore(saved: &SavedGame, lease: GameLease) -> Option<Journal<Playthrough>> {
    Journal::restore(saved, lease, setup_of(&saved.header)?)
}

/// The board of a game or a duel as it was left, only to be looked at.
pub fn position(saved: &SavedGame) -> Option<Game> {
    if let Some(setup) = super::duel::setup_of(&saved.header) {
        let played: DuelPlaythrough = saved.position(&setup)?;
        return Some(played.duel().game().clone());
    }
    let played: Playthrough = saved.position(&setup_of(&saved.header)?)?;
    Some(played.game().clone())
}

/// A match-3 deal as it is stored: its seed, and the moves of its winning line.
#[derive(Serialize, Deserialize)]
pub struct StoredDeal {
    seed: u64,
    solution: Vec<String>,
}

impl SavedAsSteps for Playthrough {
    type Dealer = GameSetup;
    type StoredDeal = StoredDeal;
    type StoredMove = String;

    fn saved_deal(&self) -> StoredDeal {
        StoredDeal {
            seed: self.deal().seed,
            solution: self.deal().solution.iter().map(Move::to_string).collect(),
        }
    }

    fn saved_last_move(&self) -> Option<String> {
        Some(match self.actions().last()? {
            Action::Move(made) => made.to_string(),
            Action::TimedMove(made, clock) => format!("{made}{AT}{}", clock.as_millis()),
            Action::MoreMoves => MORE_MOVES.into(),
            Action::TakeOver => TAKE_OVER.into(),
        })
    }

    fn from_deal(setup: &GameSetup, deal: StoredDeal) -> Option<Self> {
        let solution = deal
            .solution
            .iter()
            .map(|text| text.parse().ok())
            .collect::<Option<_>>()?;
        Some(Self::new(
            setup.level.clone(),
            match3::Deal {
                seed: deal.seed,
                solution,
            },
        ))
    }

    fn replay(&mut self, saved: String) -> bool {
        match saved.as_str() {
            MORE_MOVES => self.take_more_moves(),
            TAKE_OVER => self.take_over(),
            timed if timed.contains(AT) => {
                read_timed(timed).is_some_and(|(made, clock)| self.play_at(made, clock, &mut ()).is_ok())
            }
            made => made
                .parse()
                .is_ok_and(|made| self.play(made, UnmatchedSwap::Keep, &mut ()).is_ok()),
        }
    }

    fn summarise(&self, setup: &GameSetup, elapsed: Duration, was_played: bool) -> GameSummary {
        let game = self.game();
        let is_finished = setup.is_over(self.game(), elapsed);
        GameSummary {
            moves: game.moves_made(),
            score: game.tally().score,
            is_finished,
            is_shelved: was_played && !is_finished,
            ..GameSummary::default()
        }
    }
}
