//! The state of a duel, and how its turns pass.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::fighter::Attempt;
use super::{Cause, DuelDeal, DuelPower, DuelSetup, Episode, Fighter, Forecast, Gauges, Guardian, Side};
use crate::dice::Dice;
use crate::match3::turn::Foresight;
use crate::match3::{BadMove, Event, Face, Game, Move, Power, Status};

/// After this many moves of both sides, the one with more health wins.
pub const MAX_DUEL_MOVES: u32 = 100;
/// The most extra moves that matches can earn in one turn.
pub const MAX_EXTRA_MOVES: u8 = 2;
/// Makes up for not moving first.
pub const SECOND_MOVERS_ARMOUR: i32 = 20;

/// What a side can do in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelAction {
    Move(Move),
    /// This costs no move.
    UsePower,
}

impl fmt::Display for DuelAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(made) => made.fmt(f),
            Self::UsePower => f.write_str("power"),
        }
    }
}

impl FromStr for DuelAction {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        match text {
            "power" => Ok(Self::UsePower),
            made => made.parse().map(Self::Move),
        }
    }
}

/// The state of one duel: its board, its fighters and whose turn it is. `DuelPlaythrough` adds undo to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub(super) game: Game,
    pub(super) fighters: [Fighter; 2],
    /// The guardian on the right side, if it is one.
    pub(super) guardian: Option<Guardian>,
    /// How many of its turns the guardian has yet to end before its next trick.
    pub(super) turns_to_trick: u8,
    pub(super) winner: Option<Side>,
    starter: Side,
    mover: Side,
    /// The extra moves that matches have earned in this turn.
    extra_moves: u8,
    /// Whether the mover has used their power since the last move.
    has_used_power: bool,
}

impl Duel {
    pub fn new(setup: &DuelSetup, deal: DuelDeal) -> Self {
        let mut fighters = setup.entrants.each_ref().map(|entrant| Fighter {
            gauges: Gauges {
                health: entrant.health,
                ..Gauges::default()
            },
            full_health: entrant.health,
            power: entrant.power,
            is_power_in_effect: false,
        });
        fighters[deal.starter.other()].gauges.armour = SECOND_MOVERS_ARMOUR;
        Self {
            game: Game::new(setup.level.clone(), deal.seed),
            fighters,
            guardian: setup.opponent.guardian(),
            turns_to_trick: 1,
            winner: None,
            starter: deal.starter,
            mover: deal.starter,
            extra_moves: 0,
            has_used_power: false,
        }
    }

    /// The board that the duel is fought on, with the count of both sides' moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn fighter(&self, side: Side) -> Fighter {
        self.fighters[side]
    }

    pub fn guardian(&self) -> Option<Guardian> {
        self.guardian
    }

    /// The side whose turn it is.
    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    pub fn moves_left(&self) -> u32 {
        MAX_DUEL_MOVES - self.game.moves_made
    }

    pub fn can_use_power(&self) -> bool {
        let fighter = self.fighters[self.mover];
        self.winner.is_none() && fighter.is_charged() && !fighter.is_power_in_effect && !self.has_used_power
    }

    /// Plays an action of the side whose turn it is, and tells all that follows from it. Returns `None` if the action is
    /// not possible.
    pub fn play(&mut self, action: DuelAction) -> Option<Vec<Episode>> {
        let mut episodes = match action {
            DuelAction::Move(made) if self.can_make(made) => self.make(made),
            DuelAction::UsePower if self.can_use_power() => vec![self.use_power()],
            DuelAction::Move(_) | DuelAction::UsePower => return None,
        };
        let last = episodes.last_mut()?;
        let is_playable = self.winner.is_some() || self.game.board.has_move() || self.game.reshuffle(&mut last.events);
        if self.winner.is_none() && (!is_playable || self.moves_left() == 0) {
            self.winner = Some(self.healthier());
        }
        Some(episodes)
    }

    fn can_make(&self, made: Move) -> bool {
        self.winner.is_none() && self.game.refusal(made).is_none()
    }

    /// The side with more health. A tie goes to the side that moved second.
    fn healthier(&self) -> Side {
        let [left, right] = self.fighters.map(|fighter| fighter.gauges.health);
        match left.cmp(&right) {
            Ordering::Greater => Side::Left,
            Ordering::Less => Side::Right,
            Ordering::Equal => self.starter.other(),
        }
    }

    fn use_power(&mut self) -> Episode {
        let mut episode = Episode::new(self.mover, Cause::Power(self.fighters[self.mover].power));
        self.has_used_power = true;
        self.unleash(&mut episode);
        episode
    }

    fn make(&mut self, made: Move) -> Vec<Episode> {
        let mut episode = self.resolve(made, Foresight::Whole);
        self.has_used_power = false;
        self.wear_off(self.mover, DuelPower::Firework);
        if episode.earns_move {
            self.extra_moves += 1;
        } else {
            episode.earns_move = self.wear_off(self.mover, DuelPower::WindUp);
        }
        let turn_passes = !episode.earns_move;
        let blast = self.blow_up(&episode.events);
        let mut episodes = vec![episode];
        episodes.extend(blast);
        if turn_passes {
            self.pass_turn(&mut episodes);
        }
        episodes
    }

    /// Plays a move on the board, and counts its tiles. The turn does not pass.
    pub(super) fn resolve(&mut self, made: Move, foresight: Foresight) -> Episode {
        let was_locked = self.is_locked();
        let mut events = Vec::new();
        self.game.resolve(made, foresight, &mut events);
        // A fuse that blows does not end a duel.
        self.game.status = Status::Playing;
        self.episode_of(made, events, was_locked)
    }

    fn episode_of(&mut self, made: Move, events: Vec<Event>, was_locked: bool) -> Episode {
        let mut episode = Episode::new(self.mover, Cause::Move(made));
        episode.earns_move = self.extra_moves < MAX_EXTRA_MOVES && events.iter().any(is_large_match);
        self.count(events, was_locked, &mut episode);
        episode
    }

    /// Ends this power's effect on the side, and tells whether it was in effect.
    fn wear_off(&mut self, side: Side, power: DuelPower) -> bool {
        let was_in_effect = self.fighters[side].is_under(power);
        if was_in_effect {
            self.fighters[side].is_power_in_effect = false;
        }
        was_in_effect
    }

    fn pass_turn(&mut self, episodes: &mut Vec<Episode>) {
        episodes.extend(self.suffer_poison());
        if self.mover == Side::Right {
            episodes.extend(self.take_toll());
            episodes.extend(self.play_trick());
        }
        if self.winner.is_none() {
            self.mover = self.mover.other();
            self.extra_moves = 0;
            self.wear_off(self.mover, DuelPower::Eclipse);
        }
    }

    /// Turns half of the mover's poison, rounded up, to wounds.
    fn suffer_poison(&mut self) -> Option<Episode> {
        let wounds = (self.fighters[self.mover].gauges.poison + 1) / 2;
        if wounds == 0 || self.winner.is_some() {
            return None;
        }
        let change = Gauges {
            poison: -wounds,
            ..self.fighters[self.mover].change_by(Attempt::Wound(wounds))
        };
        let mut episode = Episode::new(self.mover, Cause::Poison);
        self.change(self.mover, change, &mut episode);
        Some(episode)
    }

    /// What a move is certain to do, or `None` if it cannot be made.
    pub fn forecast(&self, made: Move) -> Option<Forecast> {
        if !self.can_make(made) {
            return None;
        }
        let mut events = Vec::new();
        self.game.clone().resolve(made, Foresight::Certain, &mut events);
        let mut after = self.clone();
        let episode = after.episode_of(made, Event::first_wave(&events).to_vec(), self.is_locked());
        Some(Forecast {
            made,
            cleared: Event::cleared_cells(&episode.events),
            changes: episode.changes(),
            backfire: episode.backfire(),
            earns_move: episode.earns_move || self.fighters[self.mover].is_under(DuelPower::WindUp),
            wins: after.winner == Some(self.mover),
        })
    }

    /// A copy of the duel with a made-up future, for a bot.
    pub(super) fn imagined(&self, dice: &mut Dice) -> Self {
        Self {
            game: self.game.imagined(dice),
            ..self.clone()
        }
    }
}

/// Whether the event comes from four or more in a row, or from an L or a T. A square makes a flyer, and is no such match.
fn is_large_match(event: &Event) -> bool {
    matches!(event, Event::Made { tile, .. } if !matches!(tile.face, Face::Gem(_, Power::Flyer)))
}
