//! Getting a duel ready, in a job.

use piecefall_jobs::Progress;
use piecefall_model::slots;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::duel::{DuelDeal, DuelPlaythrough, DuelSetup, Opponent, Side};
use piecefall_store::formats::duel;
use piecefall_store::{Journal, Store, WantedGame};

use crate::app::match3::prepare::{DealSource, IfFinished, PreparedBoard, ReadyBoard};
use crate::app::shared::game_in_play::ReadyGame;
use crate::app::shared::loading;
use crate::app::shared::problem::Problem;

pub(super) fn new_duel(title: String, setup: DuelSetup, deal: DuelDeal) -> ReadyGame<DuelPlaythrough> {
    ReadyGame::New {
        header: duel::header(&setup, title),
        photo: None,
        game: DuelPlaythrough::new(&setup, deal),
        dealer: setup,
        is_stand_in: false,
    }
}

/// Resumes the last duel against this opponent, or else deals one that waits in the lobby.
pub fn play(
    store: &Store,
    opponent: Opponent,
    deal_source: DealSource,
    finished: IfFinished,
    progress: &Progress,
) -> PreparedBoard {
    let suits = |journal: &Journal<DuelPlaythrough>| {
        let played = journal.game();
        let is_wanted = finished == IfFinished::ShowAsLeft || played.duel().winner().is_none();
        is_wanted && deal_source.chosen.is_none_or(|seed| seed == played.deal().seed)
    };
    let wanted = WantedGame::LatestIn(slots::slot(&Mode::Duel(opponent)));
    let problem = match loading::resume(store, wanted, progress, duel::restore) {
        Ok(journal) if suits(&journal) => return ReadyBoard::Duel(Box::new(ReadyGame::Resumed(journal))).into(),
        Ok(_) => None,
        Err(problem) => Some(problem),
    };
    let deal = DuelDeal {
        seed: deal_source.chosen.unwrap_or(deal_source.random),
        starter: Side::Left,
    };
    let mut ready = Box::new(new_duel(
        String::new(),
        DuelSetup::new(opponent, Default::default()),
        deal,
    ));
    if let Some(problem) = &problem {
        ready.replaces_stored_game(problem);
    }
    PreparedBoard {
        warning: problem.and_then(Problem::unless_gone),
        ..ReadyBoard::Duel(ready).into()
    }
}
