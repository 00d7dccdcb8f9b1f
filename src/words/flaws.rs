//! What is wrong with a level file, in words.

use piecefall_rules::match3::{BadMove, CellCause, FlawCause, LevelFlaw, Refusal};

use super::tr;

/// How many characters of the file's own text are quoted, and of the TOML reader's.
const VALUE_CHARS: usize = 40;
const DETAIL_CHARS: usize = 100;

pub fn describe(LevelFlaw { line, cause }: &LevelFlaw) -> String {
    tr!("flaw-at-line", line = line, cause = cause_text(cause))
}

/// Puts a flaw into words without naming its line or cell. It is for the editor, which shows the place on its board.
pub fn without_place(cause: &FlawCause) -> String {
    if let FlawCause::AtCell(_, cause) = cause {
        cell_text(*cause)
    } else {
        cause_text(cause)
    }
}

/// Puts a text on one line. If it is longer than `limit` characters, only its beginning and its end are kept.
fn excerpt(text: &str, limit: usize) -> String {
    let letters: Vec<char> = text
        .chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect();
    if letters.len() <= limit {
        return String::from_iter(letters);
    }
    let start = &letters[..limit / 2];
    let end = &letters[letters.len() - limit / 3..];
    format!("{}…{}", String::from_iter(start), String::from_iter(end))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, VALUE_CHARS))
}

/// Puts the TOML reader's error into the game's words. serde tells of a misspelt or missing key, the commonest slips,
/// only through its message.
fn toml_text(message: &str) -> String {
    if let Some(rest) = message.strip_prefix("unknown field `")
        && let Some((key, known)) = rest.rsplit_once("`, expected one of ")
    {
        tr!("flaw-unknown-key", key = excerpt(key, VALUE_CHARS), known = known)
    } else if let Some(key) = message.strip_prefix("missing field ") {
        tr!("flaw-missing-key", key = key)
    } else if ["invalid type", "invalid value", "invalid length"]
        .iter()
        .any(|kind| message.starts_with(kind))
    {
        tr!("flaw-wrong-value", detail = excerpt(message, DETAIL_CHARS))
    } else {
        tr!("flaw-not-toml", detail = excerpt(message, DETAIL_CHARS))
    }
}

fn cause_text(cause: &FlawCause) -> String {
    match cause {
        FlawCause::Toml(message) => toml_text(message),
        FlawCause::NewerFormat(format) => tr!("flaw-newer-format", format = format.to_string()),
        FlawCause::BadFormat => tr!("flaw-bad-format"),
        FlawCause::UnknownRules(rules) => tr!("flaw-unknown-rules", rules = quoted(rules)),
        FlawCause::NeedsQuest { key } => tr!("flaw-needs-quest", key = *key),
        FlawCause::NeedsKey { key, other } => tr!("flaw-needs-key", key = *key, other = *other),
        FlawCause::ConflictingKey { key, other } => tr!("flaw-conflicting-key", key = *key, other = *other),
        FlawCause::OutOfRange { key, range } => {
            tr!(
                "flaw-out-of-range",
                key = *key,
                least = range.start(),
                most = range.end()
            )
        }
        FlawCause::TooLong { key, limit } => tr!("flaw-too-long", key = *key, limit = limit),
        FlawCause::SpaceInRow { key, symbol } => tr!("flaw-space-in-row", key = *key, symbol = format!("{symbol:?}")),
        FlawCause::UnequalRows { length, expected } => tr!("flaw-unequal-rows", length = length, expected = expected),
        FlawCause::TooLarge { key } => tr!("flaw-too-large", key = *key),
        FlawCause::TooSmall { key } => tr!("flaw-too-small", key = *key),
        FlawCause::NotBoardSize { key } => tr!("flaw-not-board-size", key = *key),
        FlawCause::AtCell(cell, cause) => tr!("flaw-at-cell", cause = cell_text(*cause), x = cell.x(), y = cell.y()),
        FlawCause::NoMove => tr!("flaw-no-move"),
        FlawCause::VeilWithoutGoal => tr!("flaw-veil-without-goal"),
        FlawCause::GoalWithoutMoves => tr!("flaw-goal-without-moves"),
        FlawCause::EmptyGoal => tr!("flaw-empty-goal"),
        FlawCause::UnknownGoal { key, known } => {
            tr!(
                "flaw-unknown-key",
                key = excerpt(key, VALUE_CHARS),
                known = format!("`{}`", known.join("`, `"))
            )
        }
        FlawCause::NothingForGoal { key } => tr!("flaw-nothing-for-goal", key = *key),
        FlawCause::CannotCollect { symbol, kinds } => {
            tr!("flaw-cannot-collect", symbol = quoted(symbol), kinds = kinds)
        }
        FlawCause::StarsDecrease => tr!("flaw-stars-decrease"),
        FlawCause::StarsOutOfReach { needed, most } => tr!("flaw-stars-out-of-reach", needed = needed, most = most),
        FlawCause::RefillCount { given, columns } => tr!("flaw-refill-count", given = given, columns = columns),
        FlawCause::RefillSymbol(symbol) => tr!("flaw-refill-symbol", symbol = format!("{symbol:?}")),
        FlawCause::BadMove { text, why } => {
            let why = match why {
                BadMove::Malformed => "move-malformed",
                BadMove::OffBoard => "move-off-board",
            };
            tr!("flaw-bad-move", swap = quoted(text), why = tr!(why))
        }
        FlawCause::RefusedMove { made, why } => tr!("flaw-refused-move", swap = made.to_string(), why = refusal(*why)),
        FlawCause::SolutionDoesNotWin => tr!("flaw-solution-does-not-win"),
    }
}

fn cell_text(cause: CellCause) -> String {
    match cause {
        CellCause::UnknownSymbol { key, symbol } => {
            tr!("flaw-unknown-symbol", key = key, symbol = format!("{symbol:?}"))
        }
        CellCause::Run => tr!("flaw-run"),
        CellCause::TreasureAtExit => tr!("flaw-treasure-at-exit"),
        CellCause::MarkWithoutTile => tr!("flaw-mark-without-tile"),
        CellCause::NeedsFormat2(symbol) => tr!("flaw-needs-format-2", name = format!("{symbol:?}")),
        CellCause::OfFeature(key) => tr!(key),
        CellCause::NotAtRest => tr!("flaw-not-at-rest"),
        CellCause::EndlessFall => tr!("flaw-endless-fall"),
    }
}

fn refusal(why: Refusal) -> String {
    tr!(match why {
        Refusal::Over => "move-after-end",
        Refusal::OffBoard => "move-off-board",
        Refusal::NotNeighbours => "move-not-neighbours",
        Refusal::Immovable => "move-immovable",
        Refusal::NoRun => "move-no-run",
        Refusal::FirstEdition => "move-first-edition",
        Refusal::NothingToFire => "move-nothing-to-fire",
    })
}
