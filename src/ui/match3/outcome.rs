//! The words and buttons of the banner that appears at the end of a match-3 game.

use piecefall_rules::match3::{Game, Loss, Mode, Playthrough, Status};

use crate::ui::match3::command::Match3Command;
use crate::ui::toolkit::banner::{Emblem, Outcome};
use crate::ui::toolkit::command::{AppCommand, PlayCommand};
use crate::ui::toolkit::page_link;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::{Button, Stat};
use crate::words::tr;

/// The banner for a game that has ended. `to_beat` is the best score, unless this game has just set it.
pub fn of_game(mode: &Mode, played: &Playthrough, to_beat: Option<u64>, bonus: u64, has_picture: bool) -> Outcome {
    let game = played.game();
    match game.status() {
        Status::Won => win(mode, game, bonus, has_picture),
        _ if game.level().goals.is_empty() => final_score(game, to_beat),
        _ => loss(played),
    }
}

fn plain(title: String, remark: String, game: &Game, next: Vec<Command>) -> Outcome {
    let stats = vec![
        Stat::new(tr!("score"), game.final_score()),
        Stat::new(tr!("moves"), game.moves_made()),
    ];
    Outcome {
        stats,
        ..Outcome::plain(title, remark, next)
    }
}

fn win(mode: &Mode, game: &Game, bonus: u64, has_picture: bool) -> Outcome {
    let onward = match mode {
        Mode::Daily(_) => Some(Command::from(page_link::CALENDAR)),
        Mode::Custom(_) => Some(Command::from(page_link::OWN_LEVELS)),
        _ => None,
    };
    let jigsaw = has_picture.then_some(AppCommand::PictureAsJigsaw.into());
    let next = onward
        .into_iter()
        .chain(jigsaw)
        .chain([PlayCommand::PlayAgain.into()])
        .collect();
    let spare = game.moves_left().unwrap_or(0);
    let remark = match game.stars() {
        0 if game.is_taken_over() => tr!("won-taken-over"),
        0 => tr!("won-with-more-moves"),
        _ => tr!("moves-to-spare", count = spare),
    };
    let mut outcome = plain(tr!("level-won"), remark, game, next);
    outcome.stats[1] = Stat::new(tr!("bonus"), format!("+{bonus}"));
    outcome.stats.push(Stat::new(tr!("total-stars"), game.stars()));
    outcome
        .extras
        .extend(matches!(mode, Mode::Daily(_)).then(|| Button::of(Match3Command::CopyResult)));
    outcome
}

fn final_score(game: &Game, to_beat: Option<u64>) -> Outcome {
    let title = match game.status() {
        Status::Lost(Loss::Stuck) => tr!("no-move-left"),
        Status::Lost(Loss::To(_)) => tr!("fuse-ran-out"),
        Status::Playing => tr!("time-is-up"),
        _ => tr!("last-move-made"),
    };
    let remark = to_beat.map_or_else(|| tr!("best-score-yet"), |best| tr!("best-score", score = best));
    let next = vec![PlayCommand::PlayAgain.into(), Command::from(page_link::RECORDS)];
    Outcome {
        emblem: if to_beat.is_none() {
            Emblem::Trophy
        } else {
            Emblem::None
        },
        ..plain(title, remark, game, next)
    }
}

fn loss(played: &Playthrough) -> Outcome {
    let game = played.game();
    let is_proven = !played.deal().solution.is_empty();
    let title = match game.status() {
        Status::Lost(Loss::Stuck) => tr!("no-move-left"),
        Status::Lost(Loss::To(_)) => tr!("fuse-ran-out"),
        _ => tr!("out-of-moves"),
    };
    let mut remark = tr!("percent-done", percent = game.percent_done());
    if is_proven {
        remark = format!("{remark} {}", tr!("deal-can-be-won"));
    }
    let more = game.can_have_more_moves().then_some(Match3Command::MoreMoves);
    let next = more
        .into_iter()
        .chain([Match3Command::SameDeal])
        .map(Command::from)
        .collect();
    let extras = [Match3Command::NewDeal]
        .into_iter()
        .chain(is_proven.then_some(Match3Command::WatchWin));
    Outcome {
        extras: extras.map(Button::of).collect(),
        ..plain(title, remark, game, next)
    }
}

/// The banner for watching a winning line of `length` moves, of which `shown` have been played.
pub fn of_watching(shown: usize, length: usize, is_paused: bool) -> Outcome {
    let toggle = if is_paused {
        Match3Command::WatchOn
    } else {
        Match3Command::PauseWatching
    };
    let next = if shown < length {
        vec![toggle, Match3Command::Step, Match3Command::TakeOver]
    } else {
        vec![Match3Command::SameDeal, Match3Command::WatchWin]
    };
    let remark = tr!("move-of", number = shown, count = length);
    Outcome {
        extras: vec![Button::of(Match3Command::StopWatching)],
        ..Outcome::plain(
            tr!("winning-line"),
            remark,
            next.into_iter().map(Command::from).collect(),
        )
    }
}
