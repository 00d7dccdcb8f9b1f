//! A duel as it is stored: its board's text and its two sides, the seed and the actions. Replaying them gives back the
//! duel. A bot's actions are stored like a person's, so a bot can change without changing a saved duel.

use std::sync::Arc;
use std::time::Duration;

use piecefall_model::slots;
use piecefall_model::summary::GameSummary;
use piecefall_rules::match3::duel::{
    DuelDeal, DuelPlaythrough, DuelPower, DuelSetup, Entrant, HEALTH_CHOICES, Opponent, Side,
};
use piecefall_rules::match3::{Level, Mode};
use serde::{Deserialize, Serialize};

use crate::journal::SavedAsSteps;
use crate::{GameHeader, GameLease, Journal, SavedGame};

/// An `Entrant` as it is stored, in a duel and in the settings.
#[derive(Serialize, Deserialize)]
pub struct StoredEntrant {
    name: String,
    health: i32,
    power: String,
}

impl StoredEntrant {
    pub(super) fn write(entrants: &[Entrant; 2]) -> [Self; 2] {
        entrants.each_ref().map(|entrant| Self {
            name: entrant.name.clone(),
            health: entrant.health,
            power: entrant.power.name().into(),
        })
    }

    pub(super) fn read([left, right]: [Self; 2]) -> Option<[Entrant; 2]> {
        let read = |Self { name, health, power }| {
            let power = DuelPower::named(&power)?;
            HEALTH_CHOICES
                .contains(&health)
                .then_some(Entrant { name, health, power })
        };
        Some([read(left)?, read(right)?])
    }
}

/// The JSON in a duel's `setup` column.
#[derive(Serialize, Deserialize)]
struct StoredDuelSetup {
    board: String,
    sides: [StoredEntrant; 2],
}

pub fn header(setup: &DuelSetup, title: String) -> GameHeader {
    let stored = StoredDuelSetup {
        board: setup.level.source.clone(),
        sides: StoredEntrant::write(&setup.entrants),
    };
    GameHeader {
        slot: slots::slot(&Mode::Duel(setup.opponent)),
        title,
        setup: super::json(&stored),
    }
}

/// The opponent in a stored game, or `None` if the game is no duel.
pub fn opponent(header: &GameHeader) -> Option<Opponent> {
    match slots::mode(&header.slot)? {
        Mode::Duel(opponent) => Some(opponent),
        _ => None,
    }
}

pub(super) fn setup_of(header: &GameHeader) -> Option<DuelSetup> {
    let stored: StoredDuelSetup = serde_json::from_str(&header.setup).ok()?;
    Some(DuelSetup {
        opponent: opponent(header)?,
        entrants: StoredEntrant::read(stored.sides)?,
        level: Arc::new(Level::parse(&stored.board).ok()?),
    })
}

pub fn restore(saved: &SavedGame, lease: GameLease) -> Option<Journal<DuelPlaythrough>> {
    Journal::restore(saved, lease, setup_of(&saved.header)?)
}

/// A `DuelDeal` as it is stored.
#[derive(Serialize, Deserialize)]
pub struct StoredDuelDeal {
    seed: u64,
    right_starts: bool,
}

impl SavedAsSteps for DuelPlaythrough {
    type Dealer = DuelSetup;
    type StoredDeal = StoredDuelDeal;
    type StoredMove = String;

    fn saved_deal(&self) -> StoredDuelDeal {
        StoredDuelDeal {
            seed: self.deal().seed,
            right_starts: self.deal().starter == Side::Right,
        }
    }

    fn saved_last_move(&self) -> Option<String> {
        Some(self.actions().last()?.to_string())
    }

    fn from_deal(setup: &DuelSetup, StoredDuelDeal { seed, right_starts }: StoredDuelDeal) -> Option<Self> {
        let starter = if right_starts { Side::Right } else { Side::Left };
        Some(Self::new(setup, DuelDeal { seed, starter }))
    }

    fn replay(&mut self, saved: String) -> bool {
        saved.parse().is_ok_and(|action| self.play(action).is_some())
    }

    fn summarise(&self, _: &DuelSetup, _: Duration, was_played: bool) -> GameSummary {
        let is_finished = self.duel().winner().is_some();
        GameSummary {
            moves: self.duel().game().moves_made(),
            is_finished,
            is_shelved: was_played && !is_finished,
            ..GameSummary::default()
        }
    }
}
