//! The name under which each way of playing match-3 is stored. Games, results and settings all use it.

use piecefall_rules::julian;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::duel::Opponent;

pub fn slot(mode: &Mode) -> String {
    match mode {
        Mode::Endless => "classic/endless".into(),
        Mode::ThirtyMoves => "classic/moves".into(),
        Mode::TwoMinutes => "classic/timed".into(),
        Mode::QuestEndless => "quest/stages".into(),
        Mode::QuestTwoMinutes => "quest/rush".into(),
        Mode::EarlierEndless => "quest/endless".into(),
        Mode::EarlierTwoMinutes => "quest/timed".into(),
        Mode::Level(name) => format!("level/{name}"),
        Mode::Daily(day) => format!("daily/{}", julian::number(*day)),
        Mode::Custom(hash) => format!("file/{hash}"),
        Mode::Duel(opponent) => format!("duel/{}", opponent.name()),
    }
}

/// The mode that is stored under this name, or `None` if the name is not known.
pub fn mode(slot: &str) -> Option<Mode> {
    Some(match slot.split_once('/')? {
        ("classic", "endless") => Mode::Endless,
        ("classic", "moves") => Mode::ThirtyMoves,
        ("classic", "timed") => Mode::TwoMinutes,
        ("quest", "stages") => Mode::QuestEndless,
        ("quest", "rush") => Mode::QuestTwoMinutes,
        ("quest", "endless") => Mode::EarlierEndless,
        ("quest", "timed") => Mode::EarlierTwoMinutes,
        ("level", name) => Mode::Level(name.into()),
        ("daily", day) => Mode::Daily(julian::day(day.parse().ok()?)?),
        ("file", hash) => Mode::Custom(hash.into()),
        ("duel", name) => Mode::Duel(Opponent::named(name)?),
        _ => return None,
    })
}
