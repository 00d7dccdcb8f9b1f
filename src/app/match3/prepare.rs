//! Getting a match-3 game ready. All of this runs in a job, as proving a deal can take a while.

use std::path::{Path, PathBuf};

use piecefall_jobs::Progress;
use piecefall_model::own_level::OwnLevel;
use piecefall_model::slots;
use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::match3::duel::DuelPlaythrough;
use piecefall_rules::match3::{Deal, GameSetup, Level, Mode, Playthrough, bot, campaign};
use piecefall_store::formats::{duel, match3};
use piecefall_store::{GameLease, Journal, SavedGame, Store, WantedGame};

use super::session::{new_game, new_trial};
use crate::app::shared::game_in_play::ReadyGame;
use crate::app::shared::loading;
use crate::app::shared::problem::Problem;
use crate::levels::source::BadLevel;
use crate::levels::{self, LevelFile};

/// How many tries the bot gets at winning a deal that has no stored winning line.
const PROOF_ATTEMPTS: u32 = 12;

/// What a job has got ready for the Match-3 tab: a game, a duel, a trial, a deal, or a level to edit.
pub enum ReadyBoard {
    Game {
        name: String,
        ready: Box<ReadyGame<Playthrough>>,
    },
    Duel(Box<ReadyGame<DuelPlaythrough>>),
    /// A game of the editor's draft, as that was when the trial was asked for.
    Trial {
        draft: Box<LevelDraft>,
        ready: Box<ReadyGame<Playthrough>>,
    },
    /// Another deal of the game on show.
    Deal(Deal),
    /// A level to go on drawing.
    Own(Box<OwnLevel>),
    /// A level to draw on a copy of, with the file that it came from.
    Copy(Box<LevelDraft>, Option<PathBuf>),
    CopyOfBuiltIn(campaign::BuiltInLevel),
}

/// All that a job hands over to the Match-3 tab: what is ready, with any warning and any level to keep.
pub struct PreparedBoard {
    pub ready: ReadyBoard,
    /// Something that went wrong without stopping the load.
    pub warning: Option<Problem>,
    /// A level that joins the player's own levels.
    pub kept: Option<OwnLevel>,
    /// Whether a chapter's opening or a duel's lobby may come first. A level that is named at the launch is playable at once.
    pub may_introduce: bool,
}

impl From<ReadyBoard> for PreparedBoard {
    fn from(ready: ReadyBoard) -> Self {
        Self {
            ready,
            warning: None,
            kept: None,
            may_introduce: false,
        }
    }
}

/// A prepared board, or the reason why there is none.
pub type BoardResult = Result<PreparedBoard, Problem>;

/// The seeds that a new game's deal may come from.
#[derive(Clone, Copy, Debug)]
pub struct DealSource {
    /// The seed from `--seed`. It asks for that very deal, in place of a saved game or a level's own.
    pub chosen: Option<u64>,
    pub random: u64,
}

/// What becomes of a stored game that is already over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfFinished {
    ShowAsLeft,
    DealAgain,
}

/// Deals a trial of the editor's draft. A trial always starts afresh. It never looks at the store, so it cannot touch a
/// real game of its level.
pub fn trial(name: String, level: OwnLevel) -> BoardResult {
    let parsed = Level::parse(&level.text);
    let parsed = parsed.map_err(|flaw| Problem::BadLevel {
        file: name.clone(),
        why: BadLevel::Invalid(flaw),
    })?;
    let flaw = parsed
        .warning
        .clone()
        .map(|flaw| Problem::FlawedLevel { file: name, flaw });
    let setup = GameSetup::new(level.mode, parsed);
    let deal = first_deal(
        &setup,
        DealSource {
            chosen: None,
            random: 0,
        },
    );
    let warning = flaw.or(unproven(&setup, &deal));
    let ready = ReadyBoard::Trial {
        draft: Box::new(level.draft),
        ready: Box::new(new_trial(setup, deal)),
    };
    Ok(PreparedBoard {
        warning,
        ..ready.into()
    })
}

/// The warning for a deal that has a goal and no known win.
fn unproven(setup: &GameSetup, deal: &Deal) -> Option<Problem> {
    (setup.has_goal() && deal.solution.is_empty()).then_some(Problem::Unproven)
}

/// A match-3 game that has been read back from the store, with its name.
struct StoredBoard {
    name: String,
    journal: Journal<Playthrough>,
}

impl StoredBoard {
    fn restore(saved: &SavedGame, lease: GameLease) -> Option<Self> {
        Some(Self {
            name: saved.header.title.clone(),
            journal: match3::restore(saved, lease)?,
        })
    }

    fn suits(&self, deal_source: DealSource, finished: IfFinished) -> bool {
        let played = self.journal.game();
        let elapsed = self.journal.round().elapsed;
        let is_playable = finished == IfFinished::ShowAsLeft || !self.journal.dealer().is_over(played.game(), elapsed);
        is_playable && deal_source.chosen.is_none_or(|seed| seed == played.deal().seed)
    }

    fn prepared(self) -> PreparedBoard {
        let ready = Box::new(ReadyGame::Resumed(self.journal));
        ReadyBoard::Game { name: self.name, ready }.into()
    }
}

pub fn resume(store: &Store, wanted: WantedGame, progress: &Progress) -> BoardResult {
    loading::resume(store, wanted, progress, |saved, lease| {
        if duel::opponent(&saved.header).is_some() {
            let ready = ReadyGame::Resumed(duel::restore(saved, lease)?);
            return Some(ReadyBoard::Duel(Box::new(ready)).into());
        }
        Some(StoredBoard::restore(saved, lease)?.prepared())
    })
}

/// Resumes the game last played in this mode, or else deals a new one.
pub fn play(
    store: &Store,
    mode: &Mode,
    deal_source: DealSource,
    finished: IfFinished,
    progress: &Progress,
) -> BoardResult {
    if let Mode::Duel(opponent) = *mode {
        return Ok(super::duel::prepare::play(
            store,
            opponent,
            deal_source,
            finished,
            progress,
        ));
    }
    let suits = |stored: &StoredBoard| {
        let is_worth_resuming = !stored.journal.dealer().is_outdated() || stored.journal.rounds().was_played();
        is_worth_resuming && stored.suits(deal_source, finished)
    };
    resume_or_deal(store, mode, deal_source, suits, progress, || built_in_level(mode))
}

/// Deals a new game of this mode. The game last played in it goes to the shelf.
pub fn deal_anew(store: &Store, mode: &Mode, deal_source: DealSource, progress: &Progress) -> BoardResult {
    resume_or_deal(store, mode, deal_source, |_| false, progress, || built_in_level(mode))
}

/// The name and the level of a mode that comes with the game.
fn built_in_level(mode: &Mode) -> Option<(String, Level)> {
    let level = match mode {
        Mode::Endless | Mode::ThirtyMoves | Mode::TwoMinutes => campaign::CLASSIC.level(),
        Mode::QuestEndless | Mode::EarlierEndless => campaign::ENDLESS.level(),
        Mode::QuestTwoMinutes | Mode::EarlierTwoMinutes => campaign::BLITZ.level(),
        Mode::Level(name) => campaign::find(name)?.level(),
        Mode::Daily(day) => levels::daily(*day)?,
        Mode::Custom(_) | Mode::Duel(_) => return None,
    };
    Some((level.title.clone().unwrap_or_else(|| slots::slot(mode)), level))
}

pub fn open_level(store: &Store, name_or_path: &Path, deal_source: DealSource, progress: &Progress) -> BoardResult {
    let mode = match name_or_path.to_str().and_then(campaign::find) {
        Some(campaign::CLASSIC) => Mode::Endless,
        Some(campaign::ENDLESS) => Mode::QuestEndless,
        Some(campaign::BLITZ) => Mode::QuestTwoMinutes,
        Some(level) => level.into(),
        None => return super::own::open_file(store, name_or_path, deal_source, progress),
    };
    play(store, &mode, deal_source, IfFinished::DealAgain, progress)
}

/// Gets a game of one of the player's own levels ready. A game that is under way goes on, unless the level's text has
/// changed since.
pub fn play_own(
    store: &Store,
    mode: &Mode,
    name: String,
    level: Level,
    deal_source: DealSource,
    progress: &Progress,
) -> BoardResult {
    let source = level.source.clone();
    let suits = |stored: &StoredBoard| {
        stored.suits(deal_source, IfFinished::DealAgain) && stored.journal.dealer().level.source == source
    };
    resume_or_deal(store, mode, deal_source, suits, progress, || Some((name, level)))
}

fn resume_or_deal(
    store: &Store,
    mode: &Mode,
    deal_source: DealSource,
    suits: impl Fn(&StoredBoard) -> bool,
    progress: &Progress,
    named_level: impl FnOnce() -> Option<(String, Level)>,
) -> BoardResult {
    let wanted = WantedGame::LatestIn(slots::slot(mode));
    let problem = match loading::resume(store, wanted, progress, StoredBoard::restore) {
        Ok(stored) if suits(&stored) => return Ok(stored.prepared()),
        Ok(_) => None,
        Err(problem) => Some(problem),
    };
    let (name, level) = named_level().ok_or(Problem::Gone)?;
    let setup = GameSetup::new(mode.successor(), level);
    let deal = first_deal(&setup, deal_source);
    let about_deal = unproven(&setup, &deal);
    let mut ready = Box::new(new_game(&name, setup, deal));
    if let Some(problem) = &problem {
        ready.replaces_stored_game(problem);
    }
    let warning = problem.and_then(Problem::unless_gone).or(about_deal);
    Ok(PreparedBoard {
        warning,
        ..ReadyBoard::Game { name, ready }.into()
    })
}

fn first_deal(setup: &GameSetup, deal_source: DealSource) -> Deal {
    let fixed = &setup.level.fixed_deal;
    let uses_fixed = setup.has_goal() || matches!(setup.mode, Mode::Custom(_));
    let seed = deal_source
        .chosen
        .unwrap_or(if uses_fixed { fixed.seed } else { deal_source.random });
    if seed == fixed.seed && !fixed.solution.is_empty() {
        return fixed.clone();
    }
    bot::solve(&setup.level, seed, PROOF_ATTEMPTS).unwrap_or_else(|| Deal::unsolved(seed))
}

pub fn redeal(setup: &GameSetup, seed: u64) -> BoardResult {
    let deal = bot::winnable_deal(&setup.level, seed).ok_or(Problem::NoNewDeal)?;
    Ok(ReadyBoard::Deal(deal).into())
}
