//! Reading and writing a level file. `docs/levels.md` describes the format.

mod draft;
mod endless;
mod flaw;
mod goals;
mod grid;
mod layout;
mod write;

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

pub use flaw::{CellCause, FlawCause, LevelFlaw};
use serde::Deserialize;
use toml::Spanned;

use super::campaign::Chapter;
use super::level::usual_stars;
use super::turn::{Foresight, Turn};
use super::{
    Cell, Deal, Features, Game, Kind, Level, Move, RulesEdition, Ruleset, Status, UnmatchedSwap, Winnings, deal,
};
use crate::dice::Dice;

pub const MAX_LEVEL_BYTES: u64 = 1 << 20;
const MAX_SCRIPT: usize = 1000;
pub const KIND_COUNTS: RangeInclusive<u32> = 3..=6;
pub const MAX_MOVES: u32 = 999;
pub const MAX_TARGET: u32 = 100_000_000;
pub const MAX_CAPTION_CHARS: usize = 200;

/// A flaw with its byte offset in the file. `located` turns the offset into a line number.
struct FlawAtByte(usize, FlawCause);

impl FlawAtByte {
    fn located(self, source: &str) -> LevelFlaw {
        let Self(at, cause) = self;
        LevelFlaw {
            line: 1 + source.bytes().take(at).filter(|&byte| byte == b'\n').count(),
            cause,
        }
    }
}

fn fault<T>(span: Range<usize>, cause: FlawCause) -> Result<T, FlawAtByte> {
    Err(FlawAtByte(span.start, cause))
}

impl From<toml::de::Error> for FlawAtByte {
    fn from(error: toml::de::Error) -> Self {
        Self(
            error.span().map_or(0, |span| span.start),
            FlawCause::Toml(error.message().to_owned()),
        )
    }
}

/// The `format` key alone. It is read first, so that a newer file is not blamed for its unknown keys.
#[derive(Deserialize)]
struct Header {
    format: Spanned<i64>,
}

/// The keys of a level file as the TOML reader gives them, before their values are checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelToml {
    format: i64,
    rules: Spanned<String>,
    board: Spanned<String>,
    refill: Option<Spanned<Vec<Spanned<String>>>>,
    title: Option<Spanned<String>>,
    author: Option<Spanned<String>>,
    tip: Option<Spanned<String>>,
    kinds: Option<Spanned<u32>>,
    moves: Option<Spanned<u32>>,
    stars: Option<Spanned<[u32; 2]>>,
    seed: Option<Spanned<u64>>,
    solution: Option<Spanned<String>>,
    marks: Option<Spanned<String>>,
    veil: Option<Spanned<String>>,
    floor: Option<Spanned<String>>,
    goal: Option<Spanned<goals::GoalTable>>,
    scene: Option<Spanned<Chapter>>,
    points: Option<Spanned<u32>>,
    stage: Option<Spanned<Vec<endless::StageToml>>>,
    rush: Option<Spanned<endless::RushToml>>,
}

impl Level {
    pub fn parse(source: &str) -> Result<Self, LevelFlaw> {
        read(source).map_err(|fault| fault.located(source))
    }
}

fn read(source: &str) -> Result<Level, FlawAtByte> {
    read_level(source, &LevelToml::read(source)?)
}

/// Checks the keys of a file, or those of one of its stages.
fn read_level(source: &str, file: &LevelToml) -> Result<Level, FlawAtByte> {
    let ruleset = file.ruleset()?;
    let kind_count = file.kind_count()?;
    let move_limit = file.move_limit()?;
    let layout::BoardLayout { fixed, draws, chutes } = layout::read(source, file, ruleset, kind_count)?;
    let Some(known_board) = deal::deal(&fixed, &draws, &mut Dice::new(0)) else {
        return fault(file.board.span(), FlawCause::NoMove);
    };
    let level = Level {
        source: source.to_owned(),
        ruleset,
        title: caption(file.title.as_ref(), "title")?,
        author: caption(file.author.as_ref(), "author")?,
        tip: caption(file.tip.as_ref(), "tip")?,
        move_limit,
        goals: goals::read(file, kind_count, |goal| {
            goal.remaining(&known_board, &Winnings::default()) > 0
        })?,
        features: Features::on(&known_board),
        spare_moves_for_stars: file.stars()?.unwrap_or(usual_stars(move_limit)),
        fixed_deal: file.deal()?,
        warning: file.unreachable_stars().map(|fault| fault.located(source)),
        scene: file.scene(),
        stage_points: file.stage_points()?,
        later_stages: file.later_stages(source)?,
        rush: file.rush_rules()?,
        kind_count,
        refill: file.refill(fixed.width())?,
        chutes,
        fixed,
        draws,
        known_board,
    };
    if let Some(at) = first_to_fill(&level) {
        return layout::fault_in_board(source, file, at, CellCause::NotAtRest);
    }
    if let Some(solution) = &file.solution {
        check_solution(&level).or_else(|cause| fault(solution.span(), cause))?;
    }
    Ok(level)
}

fn within(
    value: Option<&Spanned<u32>>,
    key: &'static str,
    range: RangeInclusive<u32>,
) -> Result<Option<u32>, FlawAtByte> {
    match value {
        Some(value) if !range.contains(value.get_ref()) => fault(value.span(), FlawCause::OutOfRange { key, range }),
        _ => Ok(value.map(|value| *value.get_ref())),
    }
}

fn caption(text: Option<&Spanned<String>>, key: &'static str) -> Result<Option<String>, FlawAtByte> {
    match text {
        Some(text) if text.get_ref().chars().count() > MAX_CAPTION_CHARS => fault(
            text.span(),
            FlawCause::TooLong {
                key,
                limit: MAX_CAPTION_CHARS,
            },
        ),
        _ => Ok(text.map(|text| text.get_ref().split_whitespace().collect::<Vec<_>>().join(" "))),
    }
}

/// Finds an empty cell that a tile would fall or slide into before any move is made.
fn first_to_fill(level: &Level) -> Option<Cell> {
    let gaps = level.layout().loose() - level.layout().occupied();
    if gaps.is_empty() {
        return None;
    }
    let mut game = Game::new(Arc::new(level.clone()), 0);
    game.fall(&Turn::new(Foresight::Whole), &mut ());
    (gaps & game.board().occupied()).iter().next()
}

fn check_solution(level: &Level) -> Result<(), FlawCause> {
    let mut game = Game::new(Arc::new(level.clone()), level.fixed_deal.seed);
    for &made in &level.fixed_deal.solution {
        game.play(made, UnmatchedSwap::Refuse, &mut ())
            .map_err(|why| FlawCause::RefusedMove { made, why })?;
    }
    if game.status() == Status::Won {
        Ok(())
    } else {
        Err(FlawCause::SolutionDoesNotWin)
    }
}

impl LevelToml {
    fn read(source: &str) -> Result<Self, FlawAtByte> {
        // A newer file may hold keys that this version lacks, so its format is the fault to name.
        let format = toml::from_str::<Header>(source)?.format;
        let file: Self = match *format.get_ref() {
            1 | 2 => toml::from_str(source)?,
            newer @ 3.. => return fault(format.span(), FlawCause::NewerFormat(newer)),
            _ => return fault(format.span(), FlawCause::BadFormat),
        };
        file.check_endless_keys()?;
        Ok(file)
    }

    fn scene(&self) -> Option<Chapter> {
        self.scene.as_ref().map(|scene| *scene.get_ref())
    }

    fn kind_count(&self) -> Result<usize, FlawAtByte> {
        Ok(within(self.kinds.as_ref(), "kinds", KIND_COUNTS)?.unwrap_or(*KIND_COUNTS.end()) as usize)
    }

    fn move_limit(&self) -> Result<Option<u32>, FlawAtByte> {
        within(self.moves.as_ref(), "moves", 1..=MAX_MOVES)
    }

    fn deal(&self) -> Result<Deal, FlawAtByte> {
        Ok(Deal {
            seed: self.seed.as_ref().map_or(0, |seed| *seed.get_ref()),
            solution: self.solution()?,
        })
    }

    fn ruleset(&self) -> Result<Ruleset, FlawAtByte> {
        match self.rules.get_ref().as_str() {
            "quest" => return Ok(Ruleset::Quest),
            "classic" => {}
            other => return fault(self.rules.span(), FlawCause::UnknownRules(other.into())),
        }
        let quest_keys = [
            ("title", self.title.as_ref().map(Spanned::span)),
            ("author", self.author.as_ref().map(Spanned::span)),
            ("tip", self.tip.as_ref().map(Spanned::span)),
            ("kinds", self.kinds.as_ref().map(Spanned::span)),
            ("moves", self.moves.as_ref().map(Spanned::span)),
            ("stars", self.stars.as_ref().map(Spanned::span)),
            ("seed", self.seed.as_ref().map(Spanned::span)),
            ("solution", self.solution.as_ref().map(Spanned::span)),
            ("marks", self.marks.as_ref().map(Spanned::span)),
            ("veil", self.veil.as_ref().map(Spanned::span)),
            ("floor", self.floor.as_ref().map(Spanned::span)),
            ("goal", self.goal.as_ref().map(Spanned::span)),
        ];
        match quest_keys.into_iter().find_map(|(key, span)| Some((key, span?))) {
            Some((key, span)) => fault(span, FlawCause::NeedsQuest { key }),
            None => Ok(Ruleset::Classic),
        }
    }

    /// The edition of the rules that the file asks for. Classic has only the first, whatever the format.
    fn edition(&self, ruleset: Ruleset) -> RulesEdition {
        if self.format == 2 && ruleset == Ruleset::Quest {
            RulesEdition::Second
        } else {
            RulesEdition::First
        }
    }

    fn stars(&self) -> Result<Option<[u32; 2]>, FlawAtByte> {
        match &self.stars {
            Some(stars) if !stars.get_ref().is_sorted() => fault(stars.span(), FlawCause::StarsDecrease),
            stars => Ok(stars.as_ref().map(|stars| *stars.get_ref())),
        }
    }

    /// A warning if no win can earn three stars. Files with such stars open in released versions, so they are not
    /// refused.
    fn unreachable_stars(&self) -> Option<FlawAtByte> {
        let stars = self.stars.as_ref()?;
        let moves = *self.moves.as_ref()?.get_ref();
        let [_, needed] = *stars.get_ref();
        let most = moves - 1;
        (needed > most).then(|| FlawAtByte(stars.span().start, FlawCause::StarsOutOfReach { needed, most }))
    }

    fn solution(&self) -> Result<Vec<Move>, FlawAtByte> {
        let Some(solution) = &self.solution else {
            return Ok(Vec::new());
        };
        let moves = solution.get_ref().split_whitespace();
        if moves.clone().count() > MAX_MOVES as usize {
            return fault(
                solution.span(),
                FlawCause::TooLong {
                    key: "solution",
                    limit: MAX_MOVES as usize,
                },
            );
        }
        moves
            .map(|text| {
                text.parse()
                    .or_else(|why| fault(solution.span(), FlawCause::BadMove { text: text.into(), why }))
            })
            .collect()
    }

    fn refill(&self, width: u8) -> Result<Vec<Vec<Kind>>, FlawAtByte> {
        let Some(refill) = &self.refill else {
            return Ok(Vec::new());
        };
        let given = refill.get_ref().len();
        let columns = usize::from(width);
        if given != columns {
            return fault(refill.span(), FlawCause::RefillCount { given, columns });
        }
        let script = |text: &Spanned<String>| {
            if text.get_ref().chars().count() > MAX_SCRIPT {
                return fault(
                    text.span(),
                    FlawCause::TooLong {
                        key: "refill",
                        limit: MAX_SCRIPT,
                    },
                );
            }
            let unknown = |symbol| FlawAtByte(text.span().start, FlawCause::RefillSymbol(symbol));
            text.get_ref()
                .chars()
                .map(|symbol| Kind::from_symbol(symbol).ok_or_else(|| unknown(symbol)))
                .collect()
        };
        refill.get_ref().iter().map(script).collect()
    }
}
