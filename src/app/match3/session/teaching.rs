//! Teaching a level: the cards for what is new in it, and a hand that shows its first move.

use egui::Ui;
use piecefall_model::catalog::Catalog;
use piecefall_rules::match3::{Event, Mode, Move, UnmatchedSwap};

use super::Session;
use crate::ui::match3::cards::{self, CardAnswer};
use crate::ui::match3::wording;
use crate::ui::toolkit::Scene;
use crate::words::{sentences, tr};

impl Session {
    /// The first move to show the player, if this is a first try at a level that teaches one. A level with a tip brings
    /// something new.
    fn taught_move(&self, catalog: &Catalog) -> Option<Move> {
        let mode = &self.setup().mode;
        let level = &self.setup().level;
        let is_lesson = matches!(mode, Mode::Level(_)) && !self.setup().is_outdated();
        let is_first_try = self.game().moves_made() == 0 && catalog.records.stars(mode).is_none();
        let is_taught = level.tip.is_some() && is_lesson && is_first_try && self.deal().seed == level.fixed_deal.seed;
        if !is_taught {
            return None;
        }
        level.fixed_deal.solution.first().copied()
    }

    fn events_of(&self, made: Move) -> Vec<Event> {
        let mut events = Vec::new();
        self.game().clone().play(made, UnmatchedSwap::Refuse, &mut events).ok();
        events
    }

    /// Shows the move that the level teaches, and tells whether there is one.
    pub(super) fn show_taught_move(&mut self, catalog: &Catalog, scene: &mut Scene) -> bool {
        let Some(made) = self.taught_move(catalog) else {
            return false;
        };
        if !self.view.has_hint() {
            self.view.teach(made, &self.events_of(made), scene);
            scene.announce(wording::advice(made));
        }
        true
    }

    /// Shows the next help card under the board. The board must not change its size unasked, so a card stays until it
    /// is put away.
    pub(super) fn show_card(&mut self, ui: &mut Ui, catalog: &Catalog, scene: &mut Scene) {
        if self.cards.is_none() {
            let taught = self
                .taught_move(catalog)
                .map(|made| self.events_of(made))
                .unwrap_or_default();
            let due = cards::due(self.setup(), &taught, &scene.settings.last_visit.seen);
            scene
                .outbox
                .announcements
                .extend(due.iter().map(|card| sentences([tr!(card.title), tr!(card.words)])));
            self.cards = Some(due);
        }
        let has_moved = self.game().moves_made() > 0;
        let Some(cards) = self.cards.as_mut().filter(|cards| !cards.is_empty()) else {
            return;
        };
        let answer = cards[0].show_under_board(ui, cards.len());
        if answer == Some(CardAnswer::GotIt) || has_moved {
            scene.settings.last_visit.seen.insert(cards[0].title.into());
        }
        match answer {
            Some(CardAnswer::GotIt) => {
                cards.remove(0);
            }
            Some(CardAnswer::SkipAll) => cards.clear(),
            None => {}
        }
    }
}
