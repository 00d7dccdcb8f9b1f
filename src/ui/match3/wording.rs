//! Puts match-3 cells, goals, hints, modes and results into words, in the player's language.

use jiff::civil::Date;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::records::{LevelRecord, Records};
use piecefall_rules::match3::bot::{Difficulty, Reason};
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Board, Cell, Face, Game, Goal, Ground, Level, Mode, Move, Power, campaign};
use piecefall_rules::rounds::HelpTaken;

use super::{duel, looks};
use crate::levels::LevelFile;
use crate::words::{self, tr};

pub(super) fn power(power: Power) -> Option<String> {
    Some(tr!(match power {
        Power::Plain => return None,
        Power::Row => "cell-clears-row",
        Power::Column => "cell-clears-column",
        Power::Blast => "cell-blasts",
        Power::Flyer => "cell-flies",
    }))
}

pub(super) fn place(cell: Cell) -> String {
    tr!("place", row = cell.y() + 1, column = cell.x() + 1)
}

pub fn cell(board: &Board, cell: Cell) -> String {
    let mut parts = Vec::from_iter(match (board.face(cell), board.ground(cell)) {
        (Some(Face::Gem(gem, _)), _) => Some(looks::kind_name(gem)),
        (Some(Face::Prism), _) => Some(tr!("cell-prism")),
        (Some(Face::Treasure), _) => Some(tr!("cell-treasure")),
        (None, Ground::Stone) => Some(tr!("cell-stone")),
        (None, Ground::Hole) => Some(tr!("cell-hole")),
        (None, Ground::Floor) => board.loose().contains(cell).then(|| tr!("cell-empty")),
    });
    if let Some(Face::Gem(_, its)) = board.face(cell) {
        parts.extend(power(its));
    }
    parts.extend(
        board
            .placed_features(cell)
            .map(|placed_feature| (looks::of(placed_feature.feature).name)(placed_feature.value)),
    );
    format!("{}: {}", place(cell), parts.join(", "))
}

pub fn advice(made: Move) -> String {
    match made {
        Move::Swap(swap) => tr!("hint-swap", from = place(swap.from), to = place(swap.to)),
        Move::Fire(at) => tr!("hint-fire", place = place(at)),
    }
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Score(_) => tr!("goal-score"),
        Goal::Collect(wanted, _) => tr!("goal-collect", kind = looks::kind_name(wanted)),
        Goal::Treasure => tr!("goal-treasure"),
        Goal::Clear(feature) => looks::of(feature).goal.map(|words| tr!(words.name)).unwrap_or_default(),
    }
}

/// The moves and goals that are left, as the plaque shows them, in words for a screen reader.
pub fn progress_so_far(game: &Game) -> String {
    let moves = game.moves_left().map(|left| format!("{}: {left}", tr!("moves-left")));
    let left = |&wanted: &Goal| {
        tr!(
            "goal-left",
            goal = goal(wanted),
            count = wanted.remaining(game.board(), game.tally())
        )
    };
    words::sentences(moves.into_iter().chain(game.level().goals.iter().map(left)))
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Wins => tr!("why-wins"),
        Reason::Combines => tr!("why-combines"),
        Reason::Makes(Face::Prism) => tr!("why-makes-prism"),
        Reason::Makes(Face::Gem(_, Power::Blast)) => tr!("why-makes-blast"),
        Reason::Makes(Face::Gem(_, Power::Flyer)) => tr!("why-makes-flyer"),
        Reason::Makes(_) => tr!("why-makes-line"),
        Reason::Serves(Goal::Score(_), points) | Reason::Scores(points) => tr!("why-scores", points = points),
        Reason::Serves(Goal::Collect(wanted, _), count) => {
            tr!("why-collects", count = count, kind = looks::kind_name(wanted))
        }
        Reason::Serves(Goal::Treasure, _) => tr!("why-treasure"),
        Reason::Serves(Goal::Clear(feature), count) => {
            tr!(
                looks::of(feature).goal.map_or("why-makes-room", |words| words.served),
                count = count
            )
        }
        Reason::Wears(feature) => tr!(looks::of(feature).goal.map_or("why-makes-room", |words| words.worn)),
        Reason::LowersTreasure => tr!("why-lowers"),
        Reason::Fires => tr!("why-fires"),
        Reason::Prepares => tr!("why-prepares"),
    }
}

/// A built-in level's title. The English one is in the level's file, and translations are looked up by its name.
pub fn level_title(level: campaign::BuiltInLevel) -> String {
    words::lookup(&format!("level-{}", level.name), None).unwrap_or_else(|| level.title())
}

pub fn chapter_title(chapter: campaign::Chapter) -> String {
    tr!(BuiltInPicture::Of(chapter).name())
}

/// The number of the stage that a game is in, with its chapter. It is empty for a game without stages.
pub fn stage(game: &Game) -> String {
    let Some(stage) = game.stage() else {
        return String::new();
    };
    let number = tr!("stage", number = stage.number);
    match game.level().scene {
        Some(chapter) => format!("{number} · {}", chapter_title(chapter)),
        None => number,
    }
}

/// A level's best score, with its bonus. A score from a game that was taken over is not the player's own, so the text
/// then says only that it was taken over.
pub fn best_score(wins: LevelRecord) -> String {
    match wins {
        LevelRecord {
            is_taken_over: true, ..
        } => tr!("mark-taken-over"),
        LevelRecord { score, bonus: 0, .. } => score.to_string(),
        LevelRecord { score, bonus, .. } => tr!("score-with-bonus", total = score.saturating_add(bonus), bonus = bonus),
    }
}

pub fn tip(mode: &Mode, level: &Level) -> Option<String> {
    match mode {
        Mode::Level(name) => words::lookup(&format!("tip-{name}"), None).or_else(|| level.tip.clone()),
        Mode::QuestEndless => Some(tr!("tip-for-stages")),
        Mode::QuestTwoMinutes => Some(tr!("tip-for-rush")),
        _ => level.tip.clone(),
    }
}

/// The title of a game in this mode. `name` is the name under which the game is stored, which for a player's own level
/// is the name of its file.
pub fn mode_title(mode: &Mode, name: &str) -> String {
    match mode {
        Mode::Endless => tr!("mode-endless"),
        Mode::ThirtyMoves => tr!("mode-thirty-moves"),
        Mode::TwoMinutes => tr!("mode-two-minutes"),
        Mode::QuestEndless => tr!("mode-quest-endless"),
        Mode::QuestTwoMinutes => tr!("mode-quest-two-minutes"),
        Mode::EarlierEndless | Mode::EarlierTwoMinutes => {
            tr!("earlier-mode", mode = mode_title(&mode.successor(), name))
        }
        Mode::Level(level) => words::lookup(&format!("level-{level}"), None).unwrap_or_else(|| name.to_owned()),
        Mode::Daily(day) => words::date(*day),
        Mode::Duel(opponent) if *opponent != Opponent::Person || name.is_empty() => {
            duel::wording::opponent_name(*opponent)
        }
        Mode::Custom(_) | Mode::Duel(_) => name.to_owned(),
    }
}

pub fn mode_detail(mode: &Mode) -> String {
    match mode {
        Mode::Endless => tr!("about-endless"),
        Mode::ThirtyMoves => tr!("about-thirty-moves"),
        Mode::TwoMinutes | Mode::EarlierTwoMinutes => tr!("about-two-minutes"),
        Mode::QuestTwoMinutes => tr!("about-rush"),
        Mode::EarlierEndless => tr!("about-earlier-endless"),
        Mode::QuestEndless => tr!("about-quest-endless"),
        Mode::Level(name) => {
            let number = campaign::position(name).map_or(0, |index| index + 1);
            let place = tr!("about-level", number = number, count = campaign::QUEST.len());
            let is_hard = campaign::find(name).is_some_and(|level| level.is_hard);
            if is_hard {
                format!("{place} · {}", tr!("hard-level"))
            } else {
                place
            }
        }
        Mode::Daily(_) => tr!("about-daily"),
        Mode::Custom(_) => tr!("about-own-level"),
        Mode::Duel(Opponent::Guardian(chapter)) => tr!("about-guardian", number = chapter.number()),
        Mode::Duel(Opponent::Bot(_)) => tr!("free-duel"),
        Mode::Duel(Opponent::Person) => tr!("duel-for-two"),
    }
}

/// The key of the text that names a difficulty.
pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    [
        "trivial-level",
        "easy-level",
        "normal-level",
        "hard-level",
        "brutal-level",
    ][difficulty as usize]
}

/// One line for the player to share a win of the daily level. `marks` is the help that was taken.
pub fn daily_result(day: Date, game: &Game, marks: HelpTaken) -> String {
    let stars: String = (0..3).map(|nth| if nth < game.stars() { '★' } else { '☆' }).collect();
    let moves = tr!("move-count", count = game.moves_made());
    let line = tr!(
        "daily-result",
        day = day.to_string(),
        stars = stars,
        moves = moves,
        score = game.tally().score
    );
    let help = [
        (game.is_taken_over(), "mark-taken-over"),
        (marks.hint, "mark-hint"),
        (marks.undo, "mark-undo"),
    ];
    let help: Vec<_> = help
        .into_iter()
        .filter(|&(is_taken, _)| is_taken)
        .map(|(_, name)| tr!(name))
        .collect();
    if help.is_empty() {
        line
    } else {
        format!("{line} ({})", help.join(", "))
    }
}

pub fn quest_stars(records: &Records) -> String {
    tr!(
        "stars-won",
        won = records.stars_in(campaign::QUEST),
        count = 3 * campaign::QUEST.len()
    )
}
