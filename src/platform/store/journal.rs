//! A game that saves itself: every change to it goes through here, and becomes a stored step.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Head, Lease, SavedGame, Store, Summary};
use crate::platform::clock;
use crate::platform::photo::Photo;
use crate::rules::rounds::{Marks, Round, Rounds, Undoable};

/// A running clock is stored this often, as well as with every move.
const CLOCK_SAVE_SECS: u64 = 2;

/// How one kind of game is written as steps, and read back with every step checked.
pub trait Saved: Undoable + Sized {
    /// What all deals of one stored game share.
    type Dealer;
    type StoredDeal: Serialize + DeserializeOwned;
    type StoredMove: Serialize + DeserializeOwned;

    fn saved_deal(&self) -> Self::StoredDeal;
    fn saved_last_move(&self) -> Option<Self::StoredMove>;
    fn from_deal(dealer: &Self::Dealer, deal: Self::StoredDeal) -> Option<Self>;
    /// False if the move is not possible here.
    fn replay(&mut self, saved: Self::StoredMove) -> bool;
    /// Fills in what the shelf shows. `was_played` is set if any deal has had a move.
    fn summarise(dealer: &Self::Dealer, round: &Round<Self>, was_played: bool) -> Summary;
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step<D, M> {
    Deal(D),
    Move(M),
    Undo,
    Redo,
}

/// How the player was looking at a jigsaw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The left, top, right and bottom of what the window showed.
    pub camera: Option<[f32; 4]>,
    pub edges_only: bool,
    pub preview: bool,
}

#[derive(Serialize, Deserialize)]
struct State {
    rounds: Vec<RoundState>,
    view: View,
}

#[derive(Serialize, Deserialize)]
struct RoundState {
    millis: u64,
    hint: bool,
    undo: bool,
    kept_swaps: bool,
}

pub struct Journal<G: Saved> {
    dealer: G::Dealer,
    rounds: Rounds<G>,
    view: View,
    lease: Lease,
}

impl<G: Saved> Journal<G> {
    pub fn begin(store: &Store, head: Head, photo: Option<Photo>, dealer: G::Dealer, game: G) -> Self {
        let deal = Step::Deal(game.saved_deal());
        let journal =
            Self { dealer, rounds: Rounds::new(game), view: View::default(), lease: store.begin(head, photo) };
        journal.save(Some(deal));
        journal
    }

    /// `None` if any step is invalid.
    pub fn restore(saved: &SavedGame, lease: Lease, dealer: G::Dealer) -> Option<Self> {
        let mut steps =
            saved.steps.iter().map(|text| serde_json::from_str::<Step<G::StoredDeal, G::StoredMove>>(text).ok());
        let Step::Deal(first) = steps.next()?? else { return None };
        let mut rounds = Rounds::new(G::from_deal(&dealer, first)?);
        for step in steps {
            match step? {
                Step::Deal(deal) => rounds.restart(G::from_deal(&dealer, deal)?),
                Step::Move(made) => rounds.current_mut().game.replay(made).then(|| rounds.forget_later_rounds())?,
                Step::Undo => rounds.can_undo().then(|| rounds.undo())?,
                Step::Redo => rounds.can_redo().then(|| rounds.redo())?,
            }
        }
        let state: State = serde_json::from_str(&saved.summary.state).ok()?;
        for (round, saved) in rounds.all_mut().iter_mut().zip(state.rounds) {
            round.elapsed = Duration::from_millis(saved.millis);
            round.marks = Marks { hint: saved.hint, undo: saved.undo, kept_swaps: saved.kept_swaps };
        }
        Some(Self { dealer, rounds, view: state.view, lease })
    }

    pub fn dealer(&self) -> &G::Dealer {
        &self.dealer
    }

    pub fn rounds(&self) -> &Rounds<G> {
        &self.rounds
    }

    pub fn round(&self) -> &Round<G> {
        self.rounds.current()
    }

    pub fn game(&self) -> &G {
        &self.round().game
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// `make` returns whether it made a move, which must be exactly one.
    pub fn play(&mut self, make: impl FnOnce(&mut G) -> bool) -> bool {
        let has_moved = make(&mut self.rounds.current_mut().game);
        if has_moved {
            self.rounds.forget_later_rounds();
            self.save(self.game().saved_last_move().map(Step::Move));
        }
        has_moved
    }

    pub fn restart(&mut self, game: G) {
        self.rounds.restart(game);
        self.save(Some(Step::Deal(self.game().saved_deal())));
    }

    pub fn undo(&mut self) {
        if self.rounds.can_undo() {
            self.rounds.undo();
            self.save(Some(Step::Undo));
        }
    }

    pub fn redo(&mut self) {
        if self.rounds.can_redo() {
            self.rounds.redo();
            self.save(Some(Step::Redo));
        }
    }

    pub fn mark(&mut self, mark: impl FnOnce(&mut Marks)) {
        mark(&mut self.rounds.current_mut().marks);
        self.touch();
    }

    pub fn add_time(&mut self, time: Duration) {
        let elapsed = &mut self.rounds.current_mut().elapsed;
        let before = elapsed.as_secs() / CLOCK_SAVE_SECS;
        *elapsed += time;
        if elapsed.as_secs() / CLOCK_SAVE_SECS != before {
            self.touch();
        }
    }

    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.view, view) != view {
            self.touch();
        }
    }

    /// Stores the clock, and makes this the latest game in its slot.
    pub fn touch(&self) {
        self.save(None);
    }

    pub fn was_played(&self) -> bool {
        self.rounds.all().iter().any(|round| round.game.can_undo() || round.game.can_redo())
    }

    fn save(&self, step: Option<Step<G::StoredDeal, G::StoredMove>>) {
        let round_state = |round: &Round<G>| {
            let Marks { hint, undo, kept_swaps } = round.marks;
            RoundState { millis: round.elapsed.as_millis() as u64, hint, undo, kept_swaps }
        };
        let summary = Summary {
            state: super::formats::json(&State {
                rounds: self.rounds.all().iter().map(round_state).collect(),
                view: self.view,
            }),
            elapsed: self.round().elapsed,
            played_at: clock::unix_millis(),
            ..G::summarise(&self.dealer, self.round(), self.was_played())
        };
        self.lease.update(step.map(|step| super::formats::json(&step)), summary);
    }
}
