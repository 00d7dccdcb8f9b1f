//! What the banner says at the end of a game.

use crate::rules::match3::{Feature, Loss, Mode, Playthrough, Status, campaign};
use crate::ui::banner::{Emblem, Outcome};
use crate::ui::command::{AppCommand, Command, Match3Command, PlayCommand};
use crate::ui::pages;
use crate::ui::widgets::Stat;
use crate::words::tr;

/// `to_beat` is the best score, unless this game has just set it.
pub fn outcome(mode: &Mode, played: &Playthrough, to_beat: Option<u64>, has_picture: bool) -> Outcome {
    let (game, level) = (played.game(), played.game().level());
    let stats = vec![Stat::new(tr!("score"), game.tally().score), Stat::new(tr!("moves"), game.moves_made())];
    let is_stuck = game.status() == Status::Lost(Loss::Stuck);
    if game.status() == Status::Won {
        let onward = match mode {
            Mode::Level(name) if campaign::after(name).is_some() => Some(Match3Command::NextLevel.into()),
            Mode::Level(_) => Some(Command::from(&pages::level_map::PAGE)),
            Mode::Daily(_) => Some(Command::from(&pages::calendar::PAGE)),
            _ => None,
        };
        let jigsaw =
            (has_picture && level.features.contains(Feature::Veil)).then_some(AppCommand::PictureAsJigsaw.into());
        let (emblem, remark) = (
            Emblem::Stars(level.stars(game.moves_made())),
            tr!("moves-to-spare", count = game.moves_left().unwrap_or(0)),
        );
        Outcome {
            extras: Vec::new(),
            emblem,
            title: tr!("level-won"),
            remark,
            stats,
            next: onward.into_iter().chain(jigsaw).chain([PlayCommand::PlayAgain.into()]).collect(),
        }
    } else if level.goals.is_empty() {
        let title = match () {
            () if is_stuck => tr!("no-move-left"),
            () if mode.time_limit().is_some() => tr!("time-is-up"),
            () => tr!("last-move-made"),
        };
        let remark = to_beat.map_or_else(|| tr!("best-score-yet"), |best| tr!("best-score", score = best));
        let emblem = if to_beat.is_none() { Emblem::Trophy } else { Emblem::None };
        Outcome {
            extras: Vec::new(),
            emblem,
            title,
            remark,
            stats,
            next: vec![PlayCommand::PlayAgain.into(), Command::from(&pages::records::PAGE)],
        }
    } else {
        let is_proven = !played.deal().solution.is_empty();
        let next = [Match3Command::SameDeal.into(), Match3Command::NewDeal.into()]
            .into_iter()
            .chain(is_proven.then_some(Match3Command::WatchWin.into()))
            .collect();
        let title = if is_stuck { tr!("no-move-left") } else { tr!("out-of-moves") };
        Outcome {
            extras: Vec::new(),
            emblem: Emblem::None,
            title,
            remark: if is_proven { tr!("deal-can-be-won") } else { String::new() },
            stats,
            next,
        }
    }
}
