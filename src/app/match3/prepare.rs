//! Getting a match-3 game ready. All of this runs in a job, as proving a deal can take a while.

use std::path::Path;

use crate::platform::level_source::{self, BadLevel};
use crate::platform::photo::file_name;
use crate::platform::store::formats::match3::{self, Setup};
use crate::platform::store::{Journal, Store, Wanted};
use crate::rules::match3::{Deal, Level, Mode, Playthrough, bot, campaign, daily};
use crate::words::tr;

/// Tries at a deal that has no stored winning line.
const PROOF_ATTEMPTS: u32 = 12;

pub enum Game {
    New(Setup, Deal),
    Resumed(Box<Journal<Playthrough>>),
    /// Another deal of the game on show.
    Redealt(Deal),
}

pub struct Prepared {
    pub name: String,
    pub game: Game,
    pub warning: Option<Problem>,
}

#[derive(Debug)]
pub enum Problem {
    BadFile(String, BadLevel),
    Unreadable(String),
    Gone,
    Unproven,
    NoNewDeal,
}

impl Problem {
    pub fn message(&self) -> String {
        match self {
            Self::BadFile(file, why) => tr!("cannot-open", file = file, cause = format!("{why}.")),
            Self::Unreadable(name) => tr!("game-unreadable", title = name),
            Self::Gone => tr!("game-gone"),
            Self::Unproven => tr!("deal-unproven"),
            Self::NoNewDeal => tr!("no-new-deal"),
        }
    }
}

pub type Outcome = Result<Prepared, Problem>;

/// Where a new game's deal comes from.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    /// From `--seed`. It asks for that very deal, in place of a saved game or a level's own.
    pub chosen: Option<u64>,
    pub random: u64,
}

pub fn resume(store: &Store, wanted: Wanted) -> Outcome {
    let (saved, lease) =
        store.resume(wanted).ok_or(Problem::Gone)?.map_err(|unreadable| Problem::Unreadable(unreadable.title))?;
    let journal = match3::restore(&saved, lease).ok_or_else(|| Problem::Unreadable(saved.head.title.clone()))?;
    Ok(Prepared { name: saved.head.title, game: Game::Resumed(Box::new(journal)), warning: None })
}

/// The game last played in this way, or else a new one. A finished one counts only if `as_left`.
pub fn play(store: &Store, mode: &Mode, luck: Luck, as_left: bool) -> Outcome {
    resume_or_deal(store, mode, luck, as_left, || {
        let level = match mode {
            Mode::Endless | Mode::ThirtyMoves | Mode::TwoMinutes => campaign::CLASSIC.level(),
            Mode::QuestEndless => campaign::ENDLESS.level(),
            Mode::Level(name) => campaign::find(name)?.level(),
            Mode::Daily(day) => daily::level(*day)?,
            Mode::Custom(_) => return None,
        };
        Some((level.title.clone().unwrap_or_else(|| match3::slot(mode)), level))
    })
}

pub fn open_level(store: &Store, name_or_path: &Path, luck: Luck) -> Outcome {
    match name_or_path.to_str().and_then(campaign::find) {
        Some(campaign::CLASSIC) => play(store, &Mode::Endless, luck, false),
        Some(campaign::ENDLESS) => play(store, &Mode::QuestEndless, luck, false),
        Some(level) => play(store, &Mode::Level(level.name.into()), luck, false),
        None => {
            let name = file_name(name_or_path);
            let level = level_source::load(name_or_path).map_err(|why| Problem::BadFile(name.clone(), why))?;
            resume_or_deal(store, &match3::custom_mode(&level), luck, false, || {
                Some((level.title.clone().unwrap_or(name), level))
            })
        }
    }
}

fn resume_or_deal(
    store: &Store,
    mode: &Mode,
    luck: Luck,
    as_left: bool,
    level: impl FnOnce() -> Option<(String, Level)>,
) -> Outcome {
    let is_wanted = |journal: &Journal<Playthrough>| {
        (as_left || !journal.dealer().is_over(journal.round()))
            && luck.chosen.is_none_or(|seed| seed == journal.game().deal().seed)
    };
    let problem = match resume(store, Wanted::LatestIn(match3::slot(mode))) {
        Ok(prepared) if matches!(&prepared.game, Game::Resumed(journal) if is_wanted(journal)) => return Ok(prepared),
        Ok(_) | Err(Problem::Gone) => None,
        Err(problem) => Some(problem),
    };
    let (name, level) = level().ok_or(Problem::Gone)?;
    let setup = Setup::new(mode.clone(), level);
    let (fixed, has_goal) = (&setup.level.fixed_deal, !setup.level.goals.is_empty());
    let seed =
        luck.chosen.unwrap_or(if has_goal || matches!(mode, Mode::Custom(_)) { fixed.seed } else { luck.random });
    let proven = if seed == fixed.seed && !fixed.solution.is_empty() {
        Some(fixed.clone())
    } else {
        bot::solve(&setup.level, seed, PROOF_ATTEMPTS)
    };
    let warning = problem.or((has_goal && proven.is_none()).then_some(Problem::Unproven));
    Ok(Prepared { name, game: Game::New(setup, proven.unwrap_or_else(|| Deal::unsolved(seed))), warning })
}

pub fn redeal(setup: &Setup, name: String, seed: u64) -> Outcome {
    Ok(Prepared {
        name,
        game: Game::Redealt(bot::winnable_deal(&setup.level, seed).ok_or(Problem::NoNewDeal)?),
        warning: None,
    })
}
