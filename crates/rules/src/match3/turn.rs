//! All that follows from one move: its cascade, and what the board's features then do.

use super::event::Log;
use super::features::Aftermath;
use super::{Cells, Event, Feature, Features, Game, Loss, Move, Status, Swap};

/// More than the longest refill scripts can sustain. A cascade that gets here is reshuffled.
pub(super) const MAX_WAVES: u32 = 6000;

/// How much of a move is played out: all of it, or only the part that does not depend on chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Foresight {
    Whole,
    /// Nothing enters and nothing is left to chance, which shows a bot what a move is sure to do.
    Certain,
}

/// What starts a wave. It is `Nothing` for a wave that follows by itself, after tiles have moved.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    Swap(Swap),
    /// These cells are hit, and the specials among them go off.
    Lit(Cells),
    Nothing,
}

/// The state of a turn while it is played: how many waves it has had, and which features they struck.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub foresight: Foresight,
    pub waves: u32,
    pub struck: Features,
    /// Refills avoid making matches from the first wave on.
    pub is_calm: bool,
}

impl Turn {
    pub fn new(foresight: Foresight) -> Self {
        Self {
            foresight,
            waves: 0,
            struck: Features::default(),
            is_calm: false,
        }
    }
}

impl Game {
    /// Plays a move, its cascade and what the features then do, and returns the number of waves. Unlike `turn`, it does
    /// not reshuffle or check the move limit.
    pub(super) fn resolve(&mut self, made: Move, foresight: Foresight, log: &mut impl Log) -> u32 {
        let mut turn = Turn::new(foresight);
        let trigger = match made {
            Move::Swap(swap) => {
                self.board.happen(Event::Swapped(swap), log);
                Trigger::Swap(swap)
            }
            Move::Fire(at) => Trigger::Lit(Cells::only(at)),
        };
        self.moves_made = self.moves_made.saturating_add(1);
        self.cascade(trigger, &mut turn, log);
        for feature in self.features.iter() {
            if self.status == Status::Playing && !self.goals_are_met() {
                self.let_act(feature, &mut turn, log);
            }
        }
        if self.goals_are_met() {
            self.status = Status::Won;
        }
        turn.waves
    }

    pub(super) fn cascade(&mut self, mut trigger: Trigger, turn: &mut Turn, log: &mut impl Log) {
        while turn.waves < MAX_WAVES && self.wave(trigger, turn, log) {
            trigger = Trigger::Nothing;
            self.fall(turn, log);
        }
    }

    fn let_act(&mut self, feature: Feature, turn: &mut Turn, log: &mut impl Log) {
        let luck = (turn.foresight == Foresight::Whole).then_some(&mut self.feature_dice);
        let aftermath = Aftermath {
            was_struck: turn.struck.contains(feature),
            feature_dice: luck,
        };
        let mut has_moved_tiles = false;
        for event in (feature.rules().after_move)(&self.board, aftermath) {
            has_moved_tiles |= matches!(event, Event::Carried { .. });
            if matches!(event, Event::Blew { .. }) {
                self.status = Status::Lost(Loss::To(feature));
            }
            self.board.happen(event, log);
        }
        if !has_moved_tiles {
            return;
        }
        match turn.foresight {
            Foresight::Whole => {
                self.fall(turn, log);
                self.cascade(Trigger::Nothing, turn, log);
            }
            // The gaps on a bot's board stand for tiles, so nothing may fall into them.
            Foresight::Certain => _ = self.wave(Trigger::Nothing, turn, log),
        }
    }
}
