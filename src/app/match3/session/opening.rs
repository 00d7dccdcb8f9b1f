//! A new game or trial, ready to be put on show.

use piecefall_rules::match3::{Deal, GameSetup, Playthrough};
use piecefall_store::formats::match3;

use crate::app::shared::sitting::ReadyGame;

pub fn new_game(name: &str, contest: GameSetup, deal: Deal) -> ReadyGame<Playthrough> {
    let (head, game) = (match3::head(&contest, name.to_owned()), Playthrough::new(contest.level.clone(), deal));
    ReadyGame::New { head, photo: None, dealer: contest, game }
}

pub fn new_trial(contest: GameSetup, deal: Deal) -> ReadyGame<Playthrough> {
    ReadyGame::Trial { game: Playthrough::new(contest.level.clone(), deal), dealer: contest }
}
