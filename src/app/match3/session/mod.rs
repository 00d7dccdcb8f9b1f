//! One match-3 game being played: its saved game, joined to its view.

mod ending;
mod hints;
mod milestones;
mod opening;
mod reveal;
mod stages;
mod teaching;
mod watching;

use egui::{Context, Ui};
use ending::GameEnding;
use hints::Hinting;
pub use opening::{new_game, new_trial};
use piecefall_rules::match3::{Deal, Feature, Game, GameSetup, Move, Playthrough, Ruleset, Status, UnmatchedSwap};
use piecefall_store::Store;
use teaching::LevelCards;
use watching::Demonstration;

use crate::app::match3::session::reveal::Reveal;
use crate::app::shared::focus::Presence;
use crate::app::shared::game_in_play::{GameInPlay, ReadyGame, Timing};
use crate::app::shared::host::Host;
use crate::app::shared::saved_data::SavedData;
use crate::desktop::sound::Sound;
use crate::ui::match3::ceremony::Ceremony;
use crate::ui::match3::view::{BoardOnShow, BoardView};
use crate::ui::match3::{BoardInfo, Scenery, Strip, wording};
use crate::ui::toolkit::banner::Banner;
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::surface::Gesture;
use crate::ui::toolkit::{Scene, banner};
use crate::words::tr;

/// One match-3 game that is being played: its saved game and its view, with its hints, help cards and ending.
pub struct Session {
    pub name: String,
    pub in_play: GameInPlay<Playthrough>,
    view: BoardView,
    demonstration: Option<Demonstration>,
    /// The game before the move that ended a stage. It stays on show until that move has been shown.
    leaving_stage: Option<Game>,
    hinting: Option<Hinting>,
    /// When the board last moved or was touched. `None` while it is not on show.
    idle_since: Option<f64>,
    /// `None` until the game is first shown.
    cards: Option<LevelCards>,
    pub reveal: Reveal,
    /// A ceremony takes the place of the board.
    ceremony: Option<Ceremony>,
    banner: Banner,
    ending: GameEnding,
}

impl Session {
    pub fn new(name: String, opening: ReadyGame<Playthrough>, store: &Store) -> Self {
        Self {
            name,
            in_play: GameInPlay::open(opening, store),
            view: BoardView::default(),
            demonstration: None,
            leaving_stage: None,
            hinting: None,
            idle_since: None,
            cards: None,
            reveal: Reveal::default(),
            ceremony: None,
            banner: Banner::default(),
            ending: GameEnding::default(),
        }
    }

    pub fn setup(&self) -> &GameSetup {
        self.in_play.journal.dealer()
    }

    /// Whether this is a game of the editor's draft, which leads back to the editor.
    pub fn is_trial(&self) -> bool {
        self.in_play.journal.is_trial()
    }

    pub fn deal(&self) -> &Deal {
        self.in_play.journal.game().deal()
    }

    pub fn is_over(&self) -> bool {
        let journal = &self.in_play.journal;
        self.setup().is_over(journal.game().game(), journal.round().elapsed)
    }

    /// Whether the game is over, and all of its moves have been shown.
    fn is_decided(&self) -> bool {
        self.is_over() && self.view.is_settled() && !self.ending.is_fresh && self.demonstration.is_none()
    }

    pub fn game(&self) -> &Game {
        self.demonstration
            .as_ref()
            .map_or(self.in_play.journal.game().game(), |shown| &shown.game)
    }

    pub fn info(&self, scene: &Scene) -> BoardInfo<'_> {
        let shown = self.view.shown_score(self.game(), scene);
        let score = shown.min(self.game().tally().score);
        BoardInfo {
            mode: &self.setup().mode,
            name: &self.name,
            game: self.game(),
            score,
            bonus: self.view.has_finale().then_some(shown - score),
            beaten_score: self.ending.beaten_score,
            is_try: self.is_trial(),
        }
    }

    /// Tells which controls can be used, going by the board on show, so that no control gives away how a cascade ends.
    pub fn enabled_controls(&self) -> EnabledControls {
        let is_cascading = !self.view.is_settled();
        let can_go_back = self.demonstration.is_none() && (is_cascading || self.game().status() != Status::Won);
        let seems_playable = !self.is_over() || (is_cascading && self.demonstration.is_none());
        let mut enabled_controls = self.in_play.enabled_controls(seems_playable, can_go_back);
        // Against the clock only a Restart can be taken back.
        if self.setup().is_against_clock() && self.game().moves_made() > 0 {
            enabled_controls.can_undo = false;
        }
        enabled_controls
    }

    /// Starts the level again on this deal. A game in progress can be had back by undo. A finished one has left its
    /// result, and goes.
    pub fn deal_again(&mut self, deal: Deal, store: &Store, scene: &mut Scene) {
        if self.is_over() {
            let setup = self.setup().clone();
            let opening = if self.is_trial() {
                new_trial(setup, deal)
            } else {
                new_game(&self.name, setup, deal)
            };
            *self = Self::new(self.name.clone(), opening, store);
        } else {
            self.in_play.restart(Playthrough::new(self.setup().level.clone(), deal));
            self.jumped(scene);
            self.view.reopen();
        }
    }

    fn jumped(&mut self, scene: &mut Scene) {
        self.leaving_stage = None;
        self.ceremony = None;
        if self.game().stage().is_some() {
            self.cards = None;
        }
        self.hinting = None;
        self.idle_since = None;
        self.ending = GameEnding::default();
        self.view.jumped();
        scene.sound(Sound::Swap);
        scene.announce(wording::progress_so_far(self.game()));
    }

    pub fn take_more_moves(&mut self, scene: &mut Scene) {
        if self.demonstration.is_none() && self.in_play.journal.play(Playthrough::take_more_moves) {
            self.jumped(scene);
        }
    }

    pub fn toggle_pause(&mut self) {
        self.toggle_watching();
        self.in_play.toggle_pause(self.enabled_controls().is_playing);
    }

    pub fn undo(&mut self, scene: &mut Scene) {
        if self.demonstration.is_none() && self.game().status() == Status::Won {
            // A win cannot be taken back, so all that is left to do is to show it.
            if self.view.is_settled() {
                self.view.skip_ending(scene.now);
            } else {
                self.view.jumped();
            }
        } else if self.enabled_controls().can_undo {
            let takes_back_a_move = self.in_play.journal.round().has_moves();
            self.in_play.journal.mark(|help| help.undo |= takes_back_a_move);
            self.in_play.journal.undo();
            scene.announce(tr!("undone"));
            self.jumped(scene);
        }
    }

    pub fn redo(&mut self, scene: &mut Scene) {
        if self.enabled_controls().can_redo {
            self.in_play.journal.redo();
            scene.announce(tr!("redone"));
            self.jumped(scene);
        }
    }

    pub fn advance(&mut self, ctx: &Context, presence: Presence, host: &mut Host, scene: &mut Scene) {
        self.view.advance(
            ctx,
            &self.in_play.journal.dealer().level,
            presence != Presence::Elsewhere,
            scene,
        );
        self.enter_stage(scene);
        self.run_clock(ctx, presence, &mut host.saved);
        self.take_hint(scene);
        let GameSetup { mode, level } = self.in_play.journal.dealer();
        if level.features.contains(Feature::Veil) {
            self.reveal.advance(mode, level.fixed_deal.seed, host, scene);
        }
        let is_watched = matches!(presence, Presence::Playing(_)) && !self.in_play.is_paused();
        if self.ending.is_fresh && self.view.is_settled() && presence != Presence::Elsewhere {
            self.ending.is_fresh = false;
            let new_pieces = self.ending.reward.map_or(0, |reward| reward.new_pieces);
            self.view
                .begin_ending(self.in_play.journal.game().game(), new_pieces, scene);
        }
        if !is_watched || !self.view.is_settled() || !self.view.has_opened(scene.now) {
            self.idle_since = None;
        } else if self.demonstration.is_some() {
            self.demonstrate(ctx, scene);
        } else if !self.show_taught_move(&host.saved.catalog, scene) && scene.settings.preferences.idle_hints {
            self.hint_when_idle(ctx, &host.jobs, scene);
        }
    }

    /// Runs the clock, and records the result when the time is up. Only a game against the clock has a clock.
    fn run_clock(&mut self, ctx: &Context, presence: Presence, saved: &mut SavedData) {
        let was_over = self.is_over();
        let timing = match self.setup().time_limit(self.game().tally()) {
            Some(limit) if !was_over => Timing::Until(limit),
            _ => Timing::Stopped,
        };
        self.in_play.run_clock(ctx, presence, timing);
        if self.is_over() && !was_over {
            self.in_play.journal.touch();
            self.view.forget_hint();
            self.record(saved);
        }
    }

    /// Whether the board has been idle for `secs`. If not yet, this asks for a frame when that time is up.
    fn has_idled(&mut self, secs: f64, ctx: &Context, now: f64) -> bool {
        let left = secs - (now - *self.idle_since.get_or_insert(now));
        if left > 0.0 {
            ctx.request_repaint_after_secs(left as f32 + 0.03);
        }
        left <= 0.0
    }

    fn play(&mut self, made: Move, saved: &mut SavedData, scene: &mut Scene) {
        let before = self.game().clone();
        let mut events = Vec::new();
        let keeps = scene.settings.preferences.keep_swaps && self.setup().level.ruleset == Ruleset::Classic;
        let unmatched = if keeps {
            UnmatchedSwap::Keep
        } else {
            UnmatchedSwap::Refuse
        };
        let clock = self.in_play.journal.round().elapsed;
        let play = |played: &mut Playthrough| match before.rush() {
            Some(_) => played.play_at(made, clock, &mut events).is_ok(),
            None => played.play(made, unmatched, &mut events).is_ok(),
        };
        let has_moved = !self.is_over() && self.in_play.journal.play(play);
        if !has_moved {
            self.view.refused(made, &before, scene);
            return;
        }
        if !before.board().legal_moves().contains(made) {
            self.in_play.journal.mark(|help| help.kept_swaps = true);
        }
        self.hinting = None;
        self.view.played(&before, &events, scene);
        let score = self.game().tally().score;
        let points = score - before.tally().score;
        self.record_feats(points, &events, saved);
        scene.announce(tr!("move-result", points = points, score = score));
        scene.announce(wording::progress_so_far(self.game()));
        if self.is_over() || self.setup().mode.is_endless() {
            self.record(saved);
        }
        self.cheer_streak(&before, scene);
        if before.stage() != self.game().stage() {
            self.leave_stage(before, scene);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, saved: &mut SavedData, scene: &mut Scene) {
        let level = self.leaving_stage.as_ref().unwrap_or(self.game()).level().clone();
        let scenery = Scenery::of(&self.setup().mode, &level);
        scenery.paint(ui.painter(), ui.max_rect());
        let is_against_clock = self.setup().is_against_clock() && !self.is_over();
        if self.in_play.is_paused() || (scene.is_covered && is_against_clock) {
            banner::pause_curtain(ui, scene);
            return;
        }
        let strip = Strip::at_foot_of(ui.available_rect_before_wrap());
        if let Some((ceremony, onward)) = self.ceremony.zip(self.onward(&saved.catalog.records)) {
            let records = &saved.catalog.records;
            ceremony.show(ui, strip.stage, records, scene);
            let outcome = ceremony.outcome(onward, records);
            self.banner
                .show_within(ui, strip.rect, strip.scale, Some(outcome), scene);
            return;
        }
        let outcome = self.outcome(&saved.catalog, scene.now);
        if outcome.is_none() {
            self.show_advice(ui, strip, &saved.catalog, scene);
        }
        self.banner.show_within(ui, strip.rect, strip.scale, outcome, scene);
        for gesture in self.view.read(ui, strip, &level, scene) {
            // The tiles of a stage that has ended are gone, so no move could apply to them.
            if self.leaving_stage.is_some() {
                break;
            }
            if self.demonstration.is_none() {
                self.idle_since = None;
            }
            // Until its last cascade has been shown, a game that is over must not seem so.
            let seems_playable = !self.is_over() || (!self.view.is_settled() && self.demonstration.is_none());
            if seems_playable {
                if let Some(made) = self.view.interpret(gesture, self.in_play.journal.game().game(), scene) {
                    self.play(made, saved, scene);
                }
            } else if matches!(gesture, Gesture::Press(_) | Gesture::Confirm | Gesture::Escape) {
                self.view.skip_ending(scene.now);
            }
        }
        let game = self
            .demonstration
            .as_ref()
            .map_or(self.in_play.journal.game().game(), |shown| &shown.game);
        let game = self.leaving_stage.as_ref().unwrap_or(game);
        let elapsed = self.in_play.journal.round().elapsed;
        let time_left = self
            .setup()
            .time_limit(game.tally())
            .map(|limit| limit.saturating_sub(elapsed));
        let picture = self.reveal.hidden().map(|hidden| &hidden.picture);
        let is_decided = self.is_decided();
        let reward = self.reward(&saved.catalog.records);
        self.view.show(
            ui,
            BoardOnShow {
                game,
                scenery,
                picture,
                reward,
                elapsed,
                time_left,
                is_decided,
            },
            scene,
        );
    }
}
