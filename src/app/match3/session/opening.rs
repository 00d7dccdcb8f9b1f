//! A new game or trial, ready to be put on show.

use piecefall_rules::match3::{Deal, GameSetup, Playthrough};
use piecefall_store::formats::match3;

use crate::app::shared::game_in_play::ReadyGame;

pub fn new_game(name: &str, setup: GameSetup, deal: Deal) -> ReadyGame<Playthrough> {
    let header = match3::header(&setup, name.to_owned());
    let game = Playthrough::new(setup.level.clone(), deal);
    ReadyGame::New {
        header,
        photo: None,
        dealer: setup,
        game,
        is_stand_in: false,
    }
}

pub fn new_trial(setup: GameSetup, deal: Deal) -> ReadyGame<Playthrough> {
    ReadyGame::Trial {
        game: Playthrough::new(setup.level.clone(), deal),
        dealer: setup,
    }
}
