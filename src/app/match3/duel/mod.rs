//! One duel being played: its saved game, joined to its view.

mod commands;
mod ending;
mod opponent;
pub mod prepare;

use std::collections::VecDeque;

use egui::{Context, Key, Ui};
use opponent::{Replay, UpcomingAction};
use piecefall_jobs::Job;
use piecefall_model::records::Records;
use piecefall_model::settings::LastVisit;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::duel::{Duel, DuelAction, DuelPlaythrough, DuelPower, DuelSetup, Side};
use piecefall_store::Store;

use crate::app::shared::focus::Presence;
use crate::app::shared::game_in_play::{GameInPlay, ReadyGame};
use crate::app::shared::saved_data::SavedData;
use crate::ui::match3::ceremony::{Ceremony, Milestone};
use crate::ui::match3::duel::command::DuelCommand;
use crate::ui::match3::duel::lobby::Lobby;
use crate::ui::match3::duel::{DuelOnShow, DuelView, outcome, wording};
use crate::ui::match3::{Scenery, Strip};
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::banner::{self, Banner};
use crate::ui::toolkit::panel::EnabledControls;

/// What has the stage.
enum DuelScreen {
    Lobby,
    Fight,
    /// The duel that has ended is shown again.
    Watching(Box<Replay>),
    Ceremony(Ceremony),
}

/// One duel that is being played, with its lobby, its opponent's thinking and its ending.
pub struct DuelSession {
    pub in_play: GameInPlay<DuelPlaythrough>,
    screen: DuelScreen,
    view: DuelView,
    upcoming: Option<UpcomingAction>,
    hint: Option<Job<Option<DuelAction>>>,
    banner: Banner,
    /// The power that this duel has won.
    prize: Option<DuelPower>,
    /// The ceremonies that are still to come.
    milestones: VecDeque<Milestone>,
    /// The wins of each side in this duel and the rematches before it.
    series: [u32; 2],
}

impl DuelSession {
    /// A duel in which nothing has happened yet opens in the lobby.
    pub fn new(ready: ReadyGame<DuelPlaythrough>, store: &Store) -> Self {
        let in_play: GameInPlay<DuelPlaythrough> = GameInPlay::open(ready, store);
        let mut series = [0; 2];
        if let Some(winner) = in_play.journal.game().duel().winner() {
            series[winner] = 1;
        }
        Self {
            screen: if in_play.journal.rounds().was_played() {
                DuelScreen::Fight
            } else {
                DuelScreen::Lobby
            },
            in_play,
            view: DuelView::default(),
            upcoming: None,
            hint: None,
            banner: Banner::default(),
            prize: None,
            milestones: VecDeque::new(),
            series,
        }
    }

    pub fn setup(&self) -> &DuelSetup {
        self.in_play.journal.dealer()
    }

    pub fn mode(&self) -> Mode {
        Mode::Duel(self.setup().opponent)
    }

    pub fn duel(&self) -> &Duel {
        self.in_play.journal.game().duel()
    }

    pub fn is_over(&self) -> bool {
        self.duel().winner().is_some()
    }

    pub fn is_in_lobby(&self) -> bool {
        matches!(self.screen, DuelScreen::Lobby)
    }

    pub fn show_log(&self, ui: &mut Ui) {
        self.view.log.show(ui);
    }

    pub fn is_in_ceremony(&self) -> bool {
        matches!(self.screen, DuelScreen::Ceremony(_))
    }

    pub fn title(&self) -> String {
        match self.screen {
            DuelScreen::Lobby => wording::opponent_name(self.setup().opponent),
            _ => crate::ui::match3::wording::mode_title(&self.mode(), &wording::title(self.setup())),
        }
    }

    /// The bot whose turn it is, if it is a bot's.
    fn bot_to_move(&self) -> Option<Bot> {
        self.setup()
            .opponent
            .bot_of(self.duel().mover())
            .filter(|_| !self.is_over())
    }

    fn is_bots_turn(&self) -> bool {
        self.bot_to_move().is_some()
    }

    /// Whether a person can act now.
    fn awaits_person(&self) -> bool {
        let is_fighting = matches!(self.screen, DuelScreen::Fight) && !self.in_play.is_paused();
        is_fighting && self.view.is_settled() && !self.is_over() && !self.is_bots_turn()
    }

    /// Tells which controls can be used. A duel that is decided cannot be taken back.
    pub fn enabled_controls(&self) -> EnabledControls {
        let seems_open = matches!(self.screen, DuelScreen::Fight) && (!self.is_over() || !self.view.is_settled());
        let mut enabled_controls = self.in_play.enabled_controls(seems_open, seems_open);
        let journal = &self.in_play.journal;
        enabled_controls.can_undo &= journal.game().has_acted(Side::Left)
            || journal.rounds().index() > 0
            || self.setup().opponent.bot_of(Side::Right).is_none();
        enabled_controls
    }

    /// Lends the view, with the duel that it is to show.
    fn view_and_duel(&mut self) -> (&mut DuelView, DuelOnShow<'_>) {
        let takes_input = matches!(self.screen, DuelScreen::Fight) && !self.is_bots_turn();
        let scenery = Scenery::of(&self.mode(), &self.setup().level);
        let journal = &self.in_play.journal;
        let duel = match &self.screen {
            DuelScreen::Watching(replay) => &replay.duel,
            _ => journal.game().duel(),
        };
        let on_show = DuelOnShow {
            setup: journal.dealer(),
            duel,
            scenery,
            takes_input,
            prize: self.prize,
        };
        (&mut self.view, on_show)
    }

    pub fn advance(&mut self, ctx: &Context, presence: Presence, saved: &mut SavedData, scene: &mut Scene) {
        let has_board = matches!(self.screen, DuelScreen::Fight | DuelScreen::Watching(_));
        // Nothing happens that the player could miss.
        let is_seen = has_board && presence != Presence::Elsewhere && !scene.is_covered && !self.in_play.is_paused();
        let (view, on_show) = self.view_and_duel();
        view.advance(ctx, on_show, is_seen, scene);
        self.take_hint(scene);
        if is_seen {
            self.move_opponent(ctx, saved, scene);
        }
    }

    /// Plays an action of the side whose turn it is. Returns false if it is not possible.
    fn play(&mut self, action: DuelAction, saved: &mut SavedData) -> bool {
        let before = self.duel().clone();
        let is_by_person = !self.is_bots_turn();
        let mut episodes = None;
        self.in_play.journal.play(|played| {
            episodes = played.play(action);
            episodes.is_some()
        });
        let Some(episodes) = episodes else { return false };
        self.hint = None;
        self.view.played(before, episodes, is_by_person);
        if let Some(winner) = self.duel().winner() {
            self.record(winner, saved);
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, saved: &mut SavedData, scene: &mut Scene) {
        let scenery = Scenery::of(&self.mode(), &self.setup().level);
        scenery.paint(ui.painter(), ui.max_rect());
        if self.in_play.is_paused() {
            banner::pause_curtain(ui, scene);
            return;
        }
        let strip = Strip::at_foot_of(ui.available_rect_before_wrap());
        match self.screen {
            DuelScreen::Lobby => {
                let lobby = Lobby {
                    opponent: self.setup().opponent,
                    records: &saved.catalog.records.duels,
                    scenery,
                    strip,
                };
                lobby.show(ui, scene);
            }
            DuelScreen::Ceremony(ceremony) => ceremony.show(ui, strip.stage, &saved.catalog.records, scene),
            DuelScreen::Fight | DuelScreen::Watching(_) => self.show_fight(ui, strip, saved, scene),
        }
        let outcome = self.outcome(&saved.catalog.records, &scene.settings.last_visit);
        if outcome.is_none() {
            let (view, on_show) = self.view_and_duel();
            view.show_advice(ui, strip, on_show, scene);
        }
        self.banner.show_within(ui, strip.rect, strip.scale, outcome, scene);
    }

    fn show_fight(&mut self, ui: &Ui, strip: Strip, saved: &mut SavedData, scene: &mut Scene) {
        let is_watching = matches!(self.screen, DuelScreen::Watching(_)) && !scene.is_covered;
        if is_watching && ui.input(|input| input.key_pressed(Key::Escape)) {
            scene.request(DuelCommand::StopWatching);
        }
        let (view, on_show) = self.view_and_duel();
        if let Some(made) = view.read(ui, strip, on_show, scene) {
            if self.play(DuelAction::Move(made), saved) {
                ui.ctx().request_repaint();
            } else {
                self.view
                    .board
                    .refused(made, self.in_play.journal.game().duel().game(), scene);
            }
        }
        let (view, on_show) = self.view_and_duel();
        view.show(ui, strip, on_show, scene);
    }

    /// The banner under the stage. There is none while the duel is fought.
    fn outcome(&self, records: &Records, last_visit: &LastVisit) -> Option<banner::Outcome> {
        let setup = self.setup();
        Some(match &self.screen {
            DuelScreen::Lobby => outcome::of_lobby(
                setup.opponent,
                &records.duels,
                self.is_under_way(),
                self.can_walk_past(records, last_visit),
            ),
            DuelScreen::Ceremony(ceremony) => ceremony.outcome(self.after_ceremony(), records),
            DuelScreen::Watching(replay) => {
                outcome::of_watching(replay.duel.game().moves_made(), self.duel().game().moves_made())
            }
            DuelScreen::Fight => {
                let winner = self.duel().winner().filter(|_| self.view.is_settled())?;
                let onward = self.after_win(records, last_visit).filter(|_| winner == Side::Left);
                outcome::of_duel(
                    setup,
                    self.in_play.journal.game(),
                    winner,
                    self.series,
                    onward,
                    &records.duels,
                )
            }
        })
    }

    fn is_under_way(&self) -> bool {
        self.in_play.journal.rounds().was_played() && !self.is_over()
    }
}
