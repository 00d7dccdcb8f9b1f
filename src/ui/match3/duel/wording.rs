//! Puts a duel into words: its fighters, powers and tricks, what a move does, and what the guardians say.

use piecefall_model::duel_records::DuelRecord;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::{
    Cause, Duel, DuelPower, DuelSetup, Episode, Fighter, Forecast, Gauges, Guardian, Opponent, Side, Trick,
};
use piecefall_rules::match3::{Move, Swap};

use crate::words::{sentences, tr};

/// A moment at which a guardian says something.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Greeting,
    Trick,
    /// The guardian is down to a third of its health.
    Hurt,
    Triumph,
    Defeat,
}

fn guardian_key(text: &str, chapter: Chapter) -> String {
    format!("{text}-{}", chapter.name())
}

/// What a guardian says, in quotation marks.
pub fn line(chapter: Chapter, cue: Cue) -> String {
    let text = match cue {
        Cue::Greeting => "greeting",
        Cue::Trick => "taunt",
        Cue::Hurt => "groan",
        Cue::Triumph => "triumph",
        Cue::Defeat => "defeat",
    };
    tr!("quoted", words = tr!(&guardian_key(text, chapter)))
}

/// A guardian's line about its trick, and what that trick does.
pub(super) fn taunt(chapter: Chapter) -> String {
    format!("{} {}", line(chapter, Cue::Trick), about_trick(chapter))
}

pub fn about_trick(chapter: Chapter) -> String {
    let key = guardian_key("trick", chapter);
    tr!(&key, count = Guardian::of(chapter).trick.toll())
}

fn guardian_name(chapter: Chapter) -> String {
    let key = guardian_key("guardian", chapter);
    tr!(&key)
}

pub fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Guardian(chapter) => guardian_name(chapter),
        Opponent::Bot(bot) => tr!(["squire", "knight", "champion"][bot as usize]),
        Opponent::Person => tr!("two-people"),
    }
}

/// The name of a person who has given none.
pub fn usual_name(side: Side) -> String {
    tr!(["fox", "hare"][side])
}

pub fn name(setup: &DuelSetup, side: Side) -> String {
    let given = setup.entrants[side].name.trim();
    match (setup.opponent, side) {
        (Opponent::Person, _) if given.is_empty() => usual_name(side),
        (Opponent::Person, _) => given.to_owned(),
        (_, Side::Left) => tr!("you"),
        (opponent, Side::Right) => opponent_name(opponent),
    }
}

/// The title under which a duel is stored. Only that of two people is shown as it is.
pub fn title(setup: &DuelSetup) -> String {
    Side::BOTH.map(|side| name(setup, side)).join(" – ")
}

fn is_the_player(setup: &DuelSetup, side: Side) -> bool {
    side == Side::Left && setup.opponent != Opponent::Person
}

pub fn turn(setup: &DuelSetup, side: Side) -> String {
    if is_the_player(setup, side) {
        tr!("your-turn")
    } else {
        tr!("turn-of", name = name(setup, side))
    }
}

pub fn victory(setup: &DuelSetup, winner: Side) -> String {
    if is_the_player(setup, winner) {
        tr!("you-win")
    } else {
        tr!("wins-duel", name = name(setup, winner))
    }
}

pub fn record(record: Option<DuelRecord>) -> String {
    match record {
        Some(DuelRecord { wins, losses, .. }) => tr!("duel-record", wins = wins, losses = losses),
        None => tr!("no-duel-yet"),
    }
}

pub fn power_name(power: DuelPower) -> String {
    tr!(&format!("power-{}", power.name()))
}

pub fn about_power(power: DuelPower) -> String {
    tr!(&format!("about-{}", power.name()), count = power.strength())
}

/// A power's name, with what it does and what it costs.
pub fn power_in_full(power: DuelPower) -> String {
    tr!(
        "power-in-full",
        name = power_name(power),
        about = about_power(power),
        count = power.cost()
    )
}

/// All of a fighter's figures, for a screen reader.
pub fn fighter(name: &str, fighter: Fighter) -> String {
    let Gauges {
        health, armour, poison, ..
    } = fighter.gauges;
    tr!(
        "fighter-state",
        name = name,
        health = health,
        armour = armour,
        poison = poison
    )
}

/// Lists the changes to both fighters, as the side that brought them about sees them.
fn changes(changes: [Gauges; 2], backfire: Gauges, side: Side) -> Vec<String> {
    let [own, other] = [changes[side], changes[side.other()]];
    let figures = [
        ("does-wounds", -other.health),
        ("breaks-armour", -other.armour),
        ("does-poison", other.poison),
        ("gains-health", own.health),
        ("gains-armour", own.armour - backfire.armour),
        ("gains-charge", own.charge),
        ("gives-charge", other.charge),
        ("backfires", backfire.poison - backfire.health - backfire.armour),
    ];
    let happened = figures.into_iter().filter(|&(_, count)| count > 0);
    happened.map(|(key, count)| tr!(key, count = count)).collect()
}

fn listed(parts: &[String]) -> String {
    if parts.is_empty() {
        tr!("does-nothing")
    } else {
        parts.join(", ")
    }
}

/// What a move of the chosen tile is certain to do, after the direction of that move.
pub fn forecast(forecast: &Forecast, side: Side) -> String {
    let way = match forecast.made {
        Move::Fire(_) => "way-fire",
        Move::Swap(Swap { from, to }) if to.x() < from.x() => "way-left",
        Move::Swap(Swap { from, to }) if to.x() > from.x() => "way-right",
        Move::Swap(Swap { from, to }) if to.y() < from.y() => "way-up",
        Move::Swap(_) => "way-down",
    };
    format!("{}: {}", tr!(way), effects(forecast, side))
}

pub fn effects(forecast: &Forecast, side: Side) -> String {
    let mut parts = changes(forecast.changes, forecast.backfire, side);
    if forecast.wins {
        parts.push(tr!("wins-at-once"));
    } else if forecast.earns_move {
        parts.push(tr!("earns-move"));
    }
    listed(&parts)
}

/// The words with which an episode begins. A move and poison speak for themselves.
pub(super) fn caption(setup: &DuelSetup, episode: &Episode) -> Option<String> {
    let name = name(setup, episode.side);
    match (episode.cause, setup.opponent) {
        (Cause::Power(power), _) => Some(format!("{name}: {}! {}", power_name(power), about_power(power))),
        (Cause::Trick(_), Opponent::Guardian(chapter)) => Some(taunt(chapter)),
        (Cause::Toll(Trick::Lock), _) => Some(tr!("key-taken-back", name = name)),
        (Cause::Toll(Trick::Fuse), _) => Some(tr!("fuse-blows")),
        _ => None,
    }
}

/// What an episode has done.
pub(super) fn result(setup: &DuelSetup, episode: &Episode) -> String {
    let name = name(setup, episode.side);
    let source = match episode.cause {
        Cause::Poison => {
            return tr!(
                "poison-works",
                name = name,
                count = -episode.changes()[episode.side].poison
            );
        }
        Cause::Move(_) => return format!("{name}: {}", listed(&deeds(episode))),
        Cause::Power(power) => power_name(power),
        Cause::Trick(_) | Cause::Toll(_) => tr!("trick"),
    };
    if deeds(episode).is_empty() {
        format!("{name}: {source}")
    } else {
        format!("{name} ({source}): {}", listed(&deeds(episode)))
    }
}

pub(super) fn turn_in_all(setup: &DuelSetup, turn: &Episode) -> String {
    format!("{}: {}", name(setup, turn.side), listed(&deeds(turn)))
}

fn deeds(episode: &Episode) -> Vec<String> {
    let mut parts = changes(episode.changes(), episode.backfire(), episode.side);
    parts.extend(episode.earns_move.then(|| tr!("earns-move")));
    parts
}

/// How both fighters stand, for a screen reader.
pub fn standing(setup: &DuelSetup, fighters: [Fighter; 2]) -> String {
    sentences(Side::BOTH.map(|side| fighter(&name(setup, side), fighters[side])))
}

pub(super) fn power_is_ready(duel: &Duel) -> String {
    let power = duel.fighter(duel.mover()).power;
    tr!("power-is-ready", name = power_name(power), about = about_power(power))
}
