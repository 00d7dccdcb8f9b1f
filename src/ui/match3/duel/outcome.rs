//! The banners of a duel: in its lobby, at its end, and while it is watched again.

use piecefall_model::duel_records::DuelRecords;
use piecefall_rules::match3::duel::{DuelPlaythrough, DuelSetup, Opponent, Side};

use super::command::DuelCommand;
use super::wording;
use crate::ui::match3::wording::chapter_title;
use crate::ui::toolkit::banner::Outcome;
use crate::ui::toolkit::command::PlayCommand;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::Button;
use crate::words::tr;

/// The banner under the lobby.
pub fn of_lobby(opponent: Opponent, records: &DuelRecords, is_under_way: bool, can_walk_past: bool) -> Outcome {
    let title = match opponent {
        Opponent::Guardian(chapter) => format!(
            "{}: {}",
            tr!("chapter", number = chapter.number()),
            chapter_title(chapter)
        ),
        Opponent::Bot(_) => tr!("free-duel"),
        Opponent::Person => tr!("duel-for-two"),
    };
    let remark = match opponent {
        Opponent::Person => tr!("about-handicap"),
        _ => wording::record(records.against(opponent)),
    };
    let offers = [
        (is_under_way, DuelCommand::BackToDuel),
        (true, DuelCommand::Begin),
        (can_walk_past, DuelCommand::WalkPast),
    ];
    let next = offers.into_iter().filter(|&(is_offered, _)| is_offered);
    let next = next.map(|(_, command)| command.into()).collect();
    Outcome::plain(title, remark, next)
}

/// The banner for a duel that `winner` has won. `series` counts the wins of two people, and `onward` leads on from a win.
pub fn of_duel(
    setup: &DuelSetup,
    played: &DuelPlaythrough,
    winner: Side,
    series: [u32; 2],
    onward: Option<Command>,
    records: &DuelRecords,
) -> Outcome {
    let (standing, next) = if setup.opponent == Opponent::Person {
        let [left, right] = Side::BOTH.map(|side| wording::name(setup, side));
        let standing = format!("{left} {} – {} {right}", series[Side::Left], series[Side::Right]);
        (
            standing,
            vec![DuelCommand::Rematch.into(), DuelCommand::OpenLobby.into()],
        )
    } else {
        // A second swap would give the first duel again, with its refills known.
        let other = if played.deal().starter == Side::Left {
            DuelCommand::SwapSides
        } else {
            DuelCommand::OpenLobby
        };
        let again = onward.unwrap_or_else(|| PlayCommand::PlayAgain.into());
        (
            wording::record(records.against(setup.opponent)),
            vec![again, other.into()],
        )
    };
    let is_on_health = played.duel().fighter(winner.other()).gauges.health > 0;
    let remark = if is_on_health { tr!("won-on-health") } else { standing };
    Outcome {
        extras: vec![Button::of(DuelCommand::Watch)],
        ..Outcome::plain(wording::victory(setup, winner), remark, next)
    }
}

pub fn of_watching(shown: u32, length: u32) -> Outcome {
    let remark = tr!("move-of-duel", number = shown, count = length);
    Outcome::plain(tr!("duel-again"), remark, vec![DuelCommand::StopWatching.into()])
}
