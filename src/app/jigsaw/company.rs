//! A Pieces puzzle while guests play it too. Their drops go through its journal, as the host's moves do.

use std::time::{Duration, Instant};

use piecefall_rules::rounds::{Rounds, UndoTarget};
use piecefall_sharing::{GuestMove, SharedTable, SharedWin};

use super::{Puzzle, StyledPuzzle};
use crate::app::shared::saved_data::SavedData;
use crate::ui::jigsaw::sharing;
use crate::ui::jigsaw::table::TableView;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::notices::Notices;
use crate::ui::toolkit::panel::EnabledControls;

/// The server wakes the window every second, so a longer gap means that the computer slept.
const ASLEEP_AFTER: Duration = Duration::from_secs(3);

/// What a puzzle keeps while it is shared.
pub(super) struct Company {
    /// The host has changed the table since the guests were last told.
    pub is_behind: bool,
    is_any_held: bool,
    /// The guests' moves that the view has yet to show.
    unseen: Vec<GuestMove>,
    /// When time was last added to the clock, if that is running.
    clock_read_at: Option<Instant>,
    has_declared_win: bool,
}

impl Company {
    /// The host may not take a move back from under a guest's hand or over a Restart.
    pub fn limit<S>(&self, alone: EnabledControls, rounds: &Rounds<S>) -> EnabledControls {
        let redoes_move = matches!(rounds.way_forward(), Some(UndoTarget::Move(_)));
        EnabledControls {
            can_undo: alone.can_undo && rounds.current().has_moves() && !self.is_any_held,
            can_redo: alone.can_redo && redoes_move && !self.is_any_held,
            can_undo_restart: false,
            is_shared: true,
            ..alone
        }
    }
}

impl StyledPuzzle<TableView> {
    pub(super) fn admit_guests(&mut self) {
        self.in_play.end_pause();
        self.company = Some(Company {
            is_behind: false,
            is_any_held: false,
            unseen: Vec::new(),
            clock_read_at: None,
            has_declared_win: false,
        });
    }

    /// Ends the company. Call `show_guests` first, so that the view has seen every move.
    pub(super) fn dismiss_guests(&mut self) {
        self.company = None;
        self.view.set_guest_hands(Vec::new(), self.in_play.journal.game());
    }

    /// Tells the guests of the host's moves, plays theirs, and runs the clock if any `are_here`. This needs no frame,
    /// so it goes on while the window is hidden.
    pub(super) fn play_with_guests(&mut self, shared: &SharedTable, are_here: bool, saved: &mut SavedData) {
        let Some(company) = &mut self.company else { return };
        let journal = &mut self.in_play.journal;
        if std::mem::take(&mut company.is_behind) {
            shared.follow(journal.game());
        }
        let was_won = journal.game().is_won();
        let since = company.clock_read_at.take().map(|read_at| read_at.elapsed());
        if are_here && !was_won && journal.round().has_moves() {
            journal.add_time(since.filter(|&since| since < ASLEEP_AFTER).unwrap_or_default());
            company.clock_read_at = Some(Instant::now());
        }
        for _ in 0..shared.waiting_drops() {
            let mut played = None;
            journal.play(|table| {
                played = shared.play_next_drop(table);
                played.is_some()
            });
            if let Some(made) = played {
                journal.credit(&made.name, made.joins);
                company.unseen.push(made);
            }
        }
        shared.set_clock(journal.round().elapsed);
        if journal.game().is_won() && !std::mem::replace(&mut company.has_declared_win, true) {
            shared.declare(SharedWin {
                joins: sharing::joins_of(&self.info()),
            });
            if !was_won {
                self.record_win(saved);
            }
        }
    }

    /// Brings the view up to date with the guests' hands and moves.
    pub(super) fn show_guests(
        &mut self,
        shared: &SharedTable,
        is_on_show: bool,
        notices: &mut Notices,
        scene: &mut Scene,
    ) {
        let Some(company) = &mut self.company else { return };
        let table = self.in_play.journal.game();
        if is_on_show {
            shared.watch_hands();
        }
        let hands = shared.hands();
        company.is_any_held = hands.iter().any(|(_, hand)| !hand.held.is_empty());
        self.view.set_guest_hands(hands, table);
        let moves = std::mem::take(&mut company.unseen);
        if !moves.is_empty() {
            self.view.show_guest_moves(&moves, is_on_show, table, scene);
            if table.is_won() {
                self.show_win(notices, scene);
            }
        }
    }

    /// Shows the guests the host's moves and hand. The hand lets go of what a guest was first to take.
    pub(super) fn show_own_hand(&mut self, shared: &SharedTable, scene: &Scene) {
        let table = self.in_play.journal.game();
        if let Some(company) = &mut self.company
            && std::mem::take(&mut company.is_behind)
        {
            shared.follow(table);
        }
        if !scene.is_covered && !shared.move_host_hand(self.view.own_hand(table)) {
            self.view.let_go(table, scene);
        }
    }

    pub(super) fn let_go(&mut self, scene: &Scene) {
        self.view.let_go(self.in_play.journal.game(), scene);
    }
}
