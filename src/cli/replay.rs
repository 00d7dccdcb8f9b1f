//! `piecefall replay` plays moves on a match-3 level, and prints the result as JSON.

use std::sync::Arc;

use piecefall_rules::match3::{BadMove, Game, Move, RulesEdition, Ruleset, Status, UnmatchedSwap};
use serde_json::json;

use super::args::ReplayArgs;
use super::{CliError, load_level};

pub(super) fn run(args: &ReplayArgs) -> Result<String, CliError> {
    let level = Arc::new(load_level(&args.level)?);
    let mut game = Game::new(level.clone(), args.seed.unwrap_or(level.fixed_deal.seed));
    let mut waves = Vec::new();
    for (number, text) in (1..).zip(&args.moves) {
        let refused = |why: String| CliError::Refused(format!("move {number} ({text}) is refused: {why}"));
        let unreadable = |why: String| CliError::Usage(format!("move {number} ({text}) cannot be read: {why}"));
        // To a level of format 1, a cell alone has always been no move at all.
        if level.edition() == RulesEdition::First && !text.contains('-') {
            return Err(unreadable("in this level a move is written x,y-x,y".into()));
        }
        let made: Move = text.parse().map_err(|why| match why {
            BadMove::Malformed => unreadable(why.to_string()),
            BadMove::OffBoard => refused(why.to_string()),
        })?;
        let wave_count = game
            .play(made, UnmatchedSwap::Refuse, &mut ())
            .map_err(|why| refused(why.to_string()))?;
        waves.push(wave_count);
    }
    let status = match game.status() {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost(_) => "lost",
    };
    let board = game.board();
    let mut report = json!({ "board": board.rows(), "score": game.tally().score, "waves": waves, "status": status });
    if level.ruleset == Ruleset::Quest {
        report["marks"] = json!(board.mark_rows());
        report["veil"] = json!(board.veil_rows());
    }
    Ok(report.to_string())
}
