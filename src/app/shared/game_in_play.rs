//! A saved game with its clock and its pause. Every game is played through a `GameInPlay`.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use piecefall_model::packed::PackedPhoto;
use piecefall_model::records::GameEffort;
use piecefall_store::{GameHeader, Journal, SavedAsSteps, Store};

use super::focus::{self, Presence};
use super::problem::Problem;
use crate::ui::toolkit::panel::EnabledControls;

/// A game that is ready to be played. A new one is stored only once it is put on show.
pub enum ReadyGame<G: SavedAsSteps> {
    New {
        header: GameHeader,
        photo: Option<Arc<PackedPhoto>>,
        dealer: G::Dealer,
        game: G,
        /// The game is only here because the stored game cannot be read for now.
        is_stand_in: bool,
    },
    Resumed(Journal<G>),
    /// A game of the editor's draft, which is never stored.
    Trial {
        dealer: G::Dealer,
        game: G,
    },
}

impl<G: SavedAsSteps> ReadyGame<G> {
    /// Marks this new game as a stand-in if the store cannot be read for now. Call it when the game takes the place of
    /// a stored one that could not be resumed.
    pub fn replaces_stored_game(&mut self, why: &Problem) {
        if let Self::New { is_stand_in, .. } = self {
            *is_stand_in = matches!(why, Problem::Unavailable);
        }
    }

    pub fn is_stand_in(&self) -> bool {
        matches!(self, Self::New { is_stand_in: true, .. })
    }
}

/// What a game asks of its clock now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Stopped,
    CountsUp,
    Until(Duration),
}

/// Whether a game's clock is stopped, running or paused. Only a pause hides the game until the player resumes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClockState {
    Stopped,
    /// The clock was running when the last frame ended, so the time since then counts.
    Running,
    Paused,
}

/// A game that is being played: the journal that holds and stores its moves, with its clock and its pause.
pub struct GameInPlay<G: SavedAsSteps> {
    pub journal: Journal<G>,
    clock: ClockState,
    is_stand_in: bool,
}

impl<G: SavedAsSteps> GameInPlay<G> {
    pub fn open(ready: ReadyGame<G>, store: &Store) -> Self {
        let is_stand_in = ready.is_stand_in();
        let journal = match ready {
            ReadyGame::New {
                header,
                photo,
                dealer,
                game,
                ..
            } => Journal::begin(store, header, photo, dealer, game),
            ReadyGame::Resumed(journal) => journal,
            ReadyGame::Trial { dealer, game } => Journal::trial(dealer, game),
        };
        journal.touch();
        Self {
            journal,
            clock: ClockState::Stopped,
            is_stand_in,
        }
    }

    /// Whether this game should make way for the stored game, once the store can be read again.
    pub fn is_untouched_stand_in(&self) -> bool {
        self.is_stand_in && !self.journal.rounds().was_played()
    }

    pub fn is_paused(&self) -> bool {
        self.clock == ClockState::Paused
    }

    /// Pauses the game, or ends its pause. Only a game that `is_playing` can be paused.
    pub fn toggle_pause(&mut self, is_playing: bool) {
        self.stop(if is_playing && !self.is_paused() {
            ClockState::Paused
        } else {
            ClockState::Stopped
        });
    }

    pub fn end_pause(&mut self) {
        self.stop(ClockState::Stopped);
    }

    fn stop(&mut self, clock: ClockState) {
        if self.clock == ClockState::Running {
            self.journal.touch();
        }
        self.clock = clock;
    }

    pub fn restart(&mut self, game: G) {
        self.journal.restart(game);
        self.clock = ClockState::Stopped;
    }

    pub fn effort(&self, moves: u32) -> GameEffort {
        let round = self.journal.round();
        GameEffort {
            moves,
            elapsed: round.elapsed,
            help: round.help,
        }
    }

    /// Tells which of the panel's controls can be used. `can_go_back` is false for a game whose history is closed, such
    /// as one that is won.
    pub fn enabled_controls(&self, is_playing: bool, can_go_back: bool) -> EnabledControls {
        let is_live = can_go_back && !self.is_paused();
        EnabledControls {
            can_undo: is_live && self.journal.rounds().can_undo(),
            can_undo_restart: is_live && self.journal.rounds().can_undo() && !self.journal.round().has_moves(),
            can_redo: is_live && self.journal.rounds().can_redo(),
            is_playing,
            is_paused: self.is_paused(),
            is_shared: false,
        }
    }

    /// Adds the time that the player has spent since the last frame. The clock starts with the first move.
    pub fn run_clock(&mut self, ctx: &Context, presence: Presence, timing: Timing) {
        let elapsed = self.journal.round().elapsed;
        let has_started = self.journal.round().has_moves() || !elapsed.is_zero();
        let limit = match timing {
            _ if self.is_paused() => return,
            Timing::CountsUp if has_started => Duration::MAX,
            Timing::Until(limit) if has_started => limit,
            Timing::CountsUp | Timing::Until(_) | Timing::Stopped => {
                self.stop(ClockState::Stopped);
                return;
            }
        };
        match presence {
            Presence::Playing(time) => {
                if self.clock == ClockState::Running {
                    self.journal.add_time(time.min(limit.saturating_sub(elapsed)));
                }
                self.clock = ClockState::Running;
                focus::wake_on_next_second(ctx, self.journal.round().elapsed);
            }
            // Against the clock, the board must not stay there to be studied.
            Presence::Away if timing != Timing::CountsUp && self.clock == ClockState::Running => {
                self.stop(ClockState::Paused);
            }
            Presence::Away | Presence::Elsewhere => self.stop(ClockState::Stopped),
        }
    }
}
