//! Carries out the commands for a duel.

use piecefall_model::picture_ids::PictureSource;
use piecefall_model::records::Records;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::{DuelAction, DuelDeal, DuelPlaythrough, DuelSetup, Opponent, Side};
use piecefall_store::Store;

use super::opponent::Replay;
use super::prepare::new_duel;
use super::{DuelScreen, DuelSession};
use crate::app::shared::saved_data::SavedData;
use crate::app::shared::seeds::Seeds;
use crate::desktop::sound::Sound;
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::match3::command::{LevelRequest, Match3Command};
use crate::ui::match3::duel::command::DuelCommand;
use crate::ui::match3::duel::wording;
use crate::ui::toolkit::command::PlayCommand;
use crate::ui::toolkit::{Scene, page_link};
use crate::words::tr;

impl DuelSession {
    pub fn command(&mut self, command: DuelCommand, seeds: &mut Seeds, saved: &mut SavedData, scene: &mut Scene) {
        match command {
            DuelCommand::OpenLobby => self.open_lobby(),
            DuelCommand::Begin => self.begin(seeds, &saved.store, scene),
            DuelCommand::BackToDuel | DuelCommand::StopWatching => self.show_screen(DuelScreen::Fight),
            DuelCommand::UsePower => {
                if self.awaits_person() && !self.play(DuelAction::UsePower, saved) {
                    scene.sound(Sound::Refusal);
                    scene.announce(tr!("power-not-ready"));
                }
            }
            DuelCommand::SwapSides => {
                let mut deal = self.in_play.journal.game().deal();
                deal.starter = deal.starter.other();
                self.replace(self.setup().clone(), deal, &saved.store, scene);
            }
            DuelCommand::Rematch => self.restart(seeds, &saved.store, scene),
            DuelCommand::Watch => {
                let played = self.in_play.journal.game();
                let duel = played.opening().clone();
                let actions = played.actions().to_vec();
                let actions = actions.into_iter();
                self.show_screen(DuelScreen::Watching(Box::new(Replay { duel, actions })));
            }
            DuelCommand::NextOpponent => {
                if let Some(opponent) = self.next_opponent() {
                    scene.request(LevelRequest::PlayMode(Mode::Duel(opponent)));
                }
            }
            DuelCommand::WalkPast => self.go_on(scene),
        }
    }

    /// Carries out a command of a ceremony's banner.
    pub fn ceremony_command(&mut self, command: Match3Command, records: &Records, scene: &mut Scene) {
        match (command, &self.screen) {
            (Match3Command::GoOn, _) => self.go_on(scene),
            (Match3Command::NextChapter, _) => {
                if let Some(next) = self.chapter().and_then(Chapter::next) {
                    scene.request(LevelRequest::PlayMode(next.levels()[0].into()));
                }
            }
            (Match3Command::PrizeAsJigsaw, DuelScreen::Ceremony(ceremony)) => {
                if let Some(prize) = ceremony.milestone.prize(records) {
                    scene.request(PuzzleRequest::Open(PictureSource::BuiltIn(prize.picture)));
                }
            }
            _ => {}
        }
    }

    pub fn play_command(&mut self, command: PlayCommand, seeds: &mut Seeds, store: &Store, scene: &mut Scene) {
        match command {
            PlayCommand::Undo => self.undo(scene),
            PlayCommand::Redo => self.redo(scene),
            PlayCommand::Hint => self.find_hint(scene.jobs),
            PlayCommand::Pause | PlayCommand::Resume => self.in_play.toggle_pause(self.enabled_controls().is_playing),
            PlayCommand::Restart | PlayCommand::PlayAgain => self.restart(seeds, store, scene),
            PlayCommand::CancelLoading => {}
        }
    }

    pub fn open_lobby(&mut self) {
        self.in_play.end_pause();
        self.show_screen(DuelScreen::Lobby);
    }

    fn show_screen(&mut self, screen: DuelScreen) {
        self.screen = screen;
        self.upcoming = None;
        self.hint = None;
        self.view.jumped();
    }

    /// Begins a duel as the lobby has set it up. One that is under way stays on the shelf.
    fn begin(&mut self, seeds: &mut Seeds, store: &Store, scene: &mut Scene) {
        let setup = DuelSetup::new(self.setup().opponent, scene.settings.next_duel.entrants.clone());
        let waiting = self.in_play.journal.game().deal();
        let deal = if self.in_play.journal.rounds().was_played() {
            self.next_deal(seeds)
        } else {
            waiting
        };
        self.replace(setup, deal, store, scene);
        if scene.settings.last_visit.seen.insert(page_link::DUEL_RULES.name.into()) {
            scene.request(page_link::DUEL_RULES);
        }
    }

    /// A new deal. Two people take turns to start, and against a bot the player starts.
    fn next_deal(&self, seeds: &mut Seeds) -> DuelDeal {
        let last_starter = self.in_play.journal.game().deal().starter;
        let starter = match self.setup().opponent {
            Opponent::Person if self.is_over() => last_starter.other(),
            Opponent::Person => last_starter,
            Opponent::Guardian(_) | Opponent::Bot(_) => Side::Left,
        };
        DuelDeal {
            seed: seeds.next(),
            starter,
        }
    }

    /// Puts a new duel on show. The series goes on while the names stay the same.
    fn replace(&mut self, setup: DuelSetup, deal: DuelDeal, store: &Store, scene: &mut Scene) {
        let title = wording::title(&setup);
        let series = if title == wording::title(self.setup()) {
            self.series
        } else {
            [0; 2]
        };
        scene.announce(wording::turn(&setup, deal.starter));
        *self = Self::new(new_duel(title, setup, deal), store);
        self.screen = DuelScreen::Fight;
        self.series = series;
    }

    /// Deals again. A duel that is under way can be had back by undo.
    fn restart(&mut self, seeds: &mut Seeds, store: &Store, scene: &mut Scene) {
        if matches!(self.screen, DuelScreen::Lobby) {
            self.begin(seeds, store, scene);
        } else if self.is_over() {
            self.replace(self.setup().clone(), self.next_deal(seeds), store, scene);
        } else {
            let deal = self.next_deal(seeds);
            self.in_play.restart(DuelPlaythrough::new(self.setup(), deal));
            self.jumped(scene);
            self.view.board.reopen();
        }
    }

    /// Takes back a person's last action, with all that a bot has done since.
    fn undo(&mut self, scene: &mut Scene) {
        if self.is_over() && matches!(self.screen, DuelScreen::Fight) {
            // The end cannot be taken back, so all that is left to do is to show it.
            self.view.jumped();
        }
        if !self.enabled_controls().can_undo {
            return;
        }
        let round = self.in_play.journal.rounds().index();
        let takes_back_a_move = self.in_play.journal.game().has_acted(Side::Left);
        self.in_play.journal.mark(|help| help.undo |= takes_back_a_move);
        self.in_play.journal.undo();
        while self.is_bots_turn()
            && self.in_play.journal.rounds().index() == round
            && self.in_play.journal.rounds().can_undo()
        {
            self.in_play.journal.undo();
        }
        scene.announce(tr!("undone"));
        self.jumped(scene);
    }

    fn redo(&mut self, scene: &mut Scene) {
        if !self.enabled_controls().can_redo {
            return;
        }
        self.in_play.journal.redo();
        while self.is_bots_turn() && self.in_play.journal.rounds().can_redo() {
            self.in_play.journal.redo();
        }
        scene.announce(tr!("redone"));
        self.jumped(scene);
    }

    fn jumped(&mut self, scene: &mut Scene) {
        self.show_screen(DuelScreen::Fight);
        let duel = self.duel();
        scene.sound(Sound::Swap);
        scene.announce(wording::standing(
            self.setup(),
            Side::BOTH.map(|side| duel.fighter(side)),
        ));
        scene.announce(wording::turn(self.setup(), duel.mover()));
    }
}
