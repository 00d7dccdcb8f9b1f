//! A game that saves itself: every change to it goes through here, and becomes a stored step.
//!
//! Only the round on show is played out. The others stay as steps until undo or redo reaches them.

use std::sync::Arc;
use std::time::Duration;

use piecefall_model::clock;
use piecefall_model::packed::PackedPhoto;
use piecefall_model::summary::{GameSummary, SavedView};
use piecefall_rules::rounds::{HelpTaken, Round, Rounds, UndoTarget, Undoable};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::formats::state;
use super::formats::step::{Step, StepContent};
use super::{GameHeader, GameLease, SavedGame, Store};

/// A running clock is stored this often, as well as with every move.
const CLOCK_SAVE_SECS: u64 = 2;

/// How one kind of game is written as steps, and read back with every step checked.
pub trait SavedAsSteps: Undoable + Sized {
    /// What all deals of one stored game share.
    type Dealer;
    type StoredDeal: Serialize + DeserializeOwned;
    type StoredMove: Serialize + DeserializeOwned;

    fn saved_deal(&self) -> Self::StoredDeal;
    fn saved_last_move(&self) -> Option<Self::StoredMove>;
    fn from_deal(dealer: &Self::Dealer, deal: Self::StoredDeal) -> Option<Self>;
    /// Makes a stored move again. False if the move is not possible here, and the game must then be thrown away.
    fn replay(&mut self, saved: Self::StoredMove) -> bool;
    /// Fills in what the shelf shows. `was_played` is set if any deal has had a move.
    fn summarise(&self, dealer: &Self::Dealer, elapsed: Duration, was_played: bool) -> GameSummary;
}

/// What a step says in a game of type `G`.
type StepContentOf<G> = StepContent<<G as SavedAsSteps>::StoredDeal, <G as SavedAsSteps>::StoredMove>;

/// A game with undo and redo, which sends each deal, move, undo and redo to the store as a step.
pub struct Journal<G: SavedAsSteps> {
    dealer: G::Dealer,
    rounds: Rounds<Step>,
    game: G,
    /// The round that was last left, by its index, so that going straight back costs nothing.
    left: Option<(usize, G)>,
    view: SavedView,
    /// The game goes on the shelf even without a move.
    is_kept: bool,
    /// `None` for a trial, of which nothing is stored.
    lease: Option<GameLease>,
}

/// A round's moves, made again from its deal for the player to watch. Nothing of a playback is stored.
pub struct Playback<G> {
    pub game: G,
    steps: std::vec::IntoIter<Step>,
}

impl<G: SavedAsSteps> Playback<G> {
    pub fn moves_left(&self) -> usize {
        self.steps.len()
    }

    pub fn advance(&mut self, moves: usize) {
        for step in self.steps.by_ref().take(moves) {
            replay(&mut self.game, &step);
        }
    }
}

impl SavedGame {
    /// The game as it was left. `None` if the steps that lead there are invalid.
    pub fn position<G: SavedAsSteps>(&self, dealer: &G::Dealer) -> Option<G> {
        play_out(dealer, fold(&self.steps)?.current())
    }
}

/// Sorts the steps into rounds. It follows the undos and redos without playing any move.
fn fold(steps: &[Step]) -> Option<Rounds<Step>> {
    let (first, later) = steps.split_first()?;
    let mut rounds = Rounds::new(first.clone());
    for step in later {
        match step.read::<IgnoredAny, IgnoredAny>()? {
            StepContent::Deal(_) => rounds.restart(step.clone()),
            StepContent::Move(_) => rounds.play(step.clone()),
            StepContent::Undo if rounds.can_undo() => rounds.undo(),
            StepContent::Redo if rounds.can_redo() => rounds.redo(),
            StepContent::Undo | StepContent::Redo => return None,
        }
    }
    Some(rounds)
}

fn replay<G: SavedAsSteps>(game: &mut G, step: &Step) -> bool {
    match step.read::<IgnoredAny, G::StoredMove>() {
        Some(StepContent::Move(made)) => game.replay(made),
        _ => false,
    }
}

/// Deals a round and makes its moves. `None` if a step is invalid.
fn play_out<G: SavedAsSteps>(dealer: &G::Dealer, round: &Round<Step>) -> Option<G> {
    let StepContent::Deal(deal) = round.deal().read::<G::StoredDeal, IgnoredAny>()? else {
        return None;
    };
    let mut game = G::from_deal(dealer, deal)?;
    for step in round.made() {
        if !replay(&mut game, step) {
            return None;
        }
    }
    Some(game)
}

impl<G: SavedAsSteps> Journal<G> {
    pub fn begin(
        store: &Store,
        header: GameHeader,
        photo: Option<Arc<PackedPhoto>>,
        dealer: G::Dealer,
        game: G,
    ) -> Self {
        let journal = Self {
            lease: Some(store.begin(header, photo)),
            ..Self::trial(dealer, game)
        };
        journal.save(Some(journal.round().deal().clone()));
        journal
    }

    /// A game with undo and redo that the store never hears of.
    pub fn trial(dealer: G::Dealer, game: G) -> Self {
        let rounds = Rounds::new(Step::new(&StepContentOf::<G>::Deal(game.saved_deal())));
        Self {
            dealer,
            rounds,
            game,
            left: None,
            view: SavedView::default(),
            is_kept: false,
            lease: None,
        }
    }

    pub fn is_trial(&self) -> bool {
        self.lease.is_none()
    }

    /// Takes a stored game up where it was left. `None` if the steps that lead there are invalid.
    pub fn restore(saved: &SavedGame, lease: GameLease, dealer: G::Dealer) -> Option<Self> {
        let mut rounds = fold(&saved.steps)?;
        let view = state::read(&saved.summary.state, rounds.all_mut());
        let game = play_out(&dealer, rounds.current())?;
        let is_kept = saved.summary.is_shelved && !rounds.was_played();
        Some(Self {
            dealer,
            rounds,
            game,
            left: None,
            view,
            is_kept,
            lease: Some(lease),
        })
    }

    pub fn dealer(&self) -> &G::Dealer {
        &self.dealer
    }

    pub fn rounds(&self) -> &Rounds<Step> {
        &self.rounds
    }

    pub fn round(&self) -> &Round<Step> {
        self.rounds.current()
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn view(&self) -> SavedView {
        self.view
    }

    /// Lets `make` move, and stores the move. `make` returns whether it moved, and must not make more than one move.
    pub fn play(&mut self, make: impl FnOnce(&mut G) -> bool) -> bool {
        let has_moved = make(&mut self.game);
        if has_moved && let Some(made) = self.game.saved_last_move() {
            let step = Step::new(&StepContentOf::<G>::Move(made));
            self.rounds.play(step.clone());
            self.save(Some(step));
        }
        has_moved
    }

    pub fn restart(&mut self, game: G) {
        let deal = Step::new(&StepContentOf::<G>::Deal(game.saved_deal()));
        self.leave_for(game);
        self.rounds.restart(deal.clone());
        self.save(Some(deal));
    }

    /// Puts `game` on show, and remembers the round that is left. Call it before `rounds` moves on.
    fn leave_for(&mut self, game: G) {
        let left_game = std::mem::replace(&mut self.game, game);
        self.left = Some((self.rounds.index(), left_game));
    }

    /// Puts the round with this index on show. False if that round's steps are invalid.
    fn turn_to(&mut self, index: usize) -> bool {
        let game = match self.left.take() {
            Some((left, game)) if left == index => Some(game),
            _ => play_out(&self.dealer, &self.rounds.all()[index]),
        };
        let Some(game) = game else { return false };
        self.leave_for(game);
        true
    }

    pub fn undo(&mut self) {
        let has_gone = match self.rounds.way_back() {
            Some(UndoTarget::Move(_)) => {
                self.game.undo();
                true
            }
            Some(UndoTarget::Round(index)) => self.turn_to(index),
            None => false,
        };
        if has_gone {
            self.rounds.undo();
            self.save(Some(Step::new(&StepContentOf::<G>::Undo)));
        }
    }

    pub fn redo(&mut self) {
        let has_gone = match self.rounds.way_forward() {
            Some(UndoTarget::Move(step)) => self.make_again(&step.clone()),
            Some(UndoTarget::Round(index)) => self.turn_to(index),
            None => false,
        };
        if has_gone {
            self.rounds.redo();
            self.save(Some(Step::new(&StepContentOf::<G>::Redo)));
        }
    }

    /// Makes an undone move again. False, with the game as it was, if the step is invalid.
    fn make_again(&mut self, step: &Step) -> bool {
        let is_valid = replay(&mut self.game, step);
        if !is_valid && let Some(game) = play_out(&self.dealer, self.rounds.current()) {
            self.game = game;
        }
        is_valid
    }

    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    pub fn set_kept(&mut self, is_kept: bool) {
        self.is_kept = is_kept;
        self.touch();
    }

    /// Gives the game a new title. A game that the player has named is kept on the shelf.
    pub fn rename(&mut self, title: String) {
        if let Some(lease) = &self.lease {
            lease.retitle(title);
        }
        self.set_kept(true);
    }

    /// A playback of the round on show, from its deal.
    pub fn playback(&self) -> Playback<G>
    where
        G: Clone,
    {
        let mut game = self.game.clone();
        let steps = self.round().made().to_vec();
        for _ in &steps {
            game.undo();
        }
        Playback {
            game,
            steps: steps.into_iter(),
        }
    }

    /// Changes the record of the help that was taken in this round.
    pub fn mark(&mut self, mark: impl FnOnce(&mut HelpTaken)) {
        mark(&mut self.rounds.current_mut().help);
        self.touch();
    }

    /// Notes that the last move was a guest's, and how many joins it made.
    pub fn credit(&mut self, guest: &str, joins: u32) {
        self.rounds.current_mut().credit(guest, joins);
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

    pub fn set_view(&mut self, view: SavedView) {
        if self.view != view {
            self.view = view;
            self.touch();
        }
    }

    /// Stores the clock, and makes this the latest game in its slot.
    pub fn touch(&self) {
        self.save(None);
    }

    fn save(&self, step: Option<Step>) {
        let Some(lease) = &self.lease else { return };
        let elapsed = self.round().elapsed;
        let was_played = self.is_kept || self.rounds.was_played();
        let summary = GameSummary {
            state: state::write(self.rounds.all(), self.view),
            elapsed,
            played_at: clock::unix_millis(),
            ..self.game.summarise(&self.dealer, elapsed, was_played)
        };
        lease.update(step, summary);
    }
}
