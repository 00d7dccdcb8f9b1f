//! Teaching a level: the cards for what is new in it, and a hand that shows its first move.

use egui::Ui;
use piecefall_model::catalog::Catalog;
use piecefall_rules::match3::{Event, Mode, Move, UnmatchedSwap};

use super::Session;
use crate::ui::match3::cards::{self, CardAnswer};
use crate::ui::match3::looks::HelpCard;
use crate::ui::match3::{Strip, wording};
use crate::ui::toolkit::{Scene, theme};
use crate::words::{sentences, tr};

/// The help cards that a level has to show, and how many of them are put away.
pub(super) struct LevelCards {
    due: Vec<&'static HelpCard>,
    read: usize,
}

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

    /// Shows one thing in the strip under the board: a remark, or else the next help card, or else the level's tip.
    pub(super) fn show_advice(&mut self, ui: &mut Ui, strip: Strip, catalog: &Catalog, scene: &mut Scene) {
        self.find_cards(catalog, scene);
        if let Some(remark) = self.view.remark() {
            strip.show_line(ui, remark, theme::HINT);
        } else if self.is_decided() {
            // The ending has the stage to itself.
        } else if self.has_card() {
            self.show_card(ui, strip, scene);
        } else if let Some(tip) = self.tip() {
            strip.show_line(ui, &tip, theme::TEXT);
        }
    }

    pub(super) fn has_card(&self) -> bool {
        self.cards.as_ref().is_some_and(|cards| cards.read < cards.due.len())
    }

    /// The level's tip. A built-in level that has taught with a card has no tip, as that would say the same.
    fn tip(&self) -> Option<String> {
        let mode = &self.setup().mode;
        let had_card = self.cards.as_ref().is_some_and(|cards| !cards.due.is_empty());
        if had_card && matches!(mode, Mode::Level(_)) {
            return None;
        }
        // A game without a goal is long, and its tip has been read by its first moves.
        let is_read = !self.setup().has_goal() && !matches!(mode, Mode::Custom(_)) && self.game().moves_made() > 3;
        if is_read {
            None
        } else {
            wording::tip(mode, &self.setup().level)
        }
    }

    fn find_cards(&mut self, catalog: &Catalog, scene: &mut Scene) {
        if self.cards.is_none() {
            let taught = self
                .taught_move(catalog)
                .map(|made| self.events_of(made))
                .unwrap_or_default();
            let due = cards::due(
                &self.setup().mode,
                self.game().level(),
                &taught,
                &scene.settings.last_visit.seen,
            );
            scene
                .outbox
                .announcements
                .extend(due.iter().map(|card| sentences([tr!(card.title), tr!(card.words)])));
            self.cards = Some(LevelCards { due, read: 0 });
        }
    }

    fn show_card(&mut self, ui: &mut Ui, strip: Strip, scene: &mut Scene) {
        let has_moved = self.game().moves_made() > 0;
        let Some(cards) = &mut self.cards else { return };
        let card = cards.due[cards.read];
        let answer = card.show_in(ui, strip, cards.due.len() - cards.read);
        if answer == Some(CardAnswer::GotIt) || has_moved {
            scene.settings.last_visit.seen.insert(card.title.into());
        }
        match answer {
            Some(CardAnswer::GotIt) => cards.read += 1,
            Some(CardAnswer::SkipAll) => cards.read = cards.due.len(),
            None => {}
        }
    }
}
