//! A finished game's result as it is stored.

use std::time::Duration;

use piecefall_model::feat::Feat;
use piecefall_model::picture_ids::PhotoId;
use piecefall_model::records::{GameEffort, GameResult, PuzzleSetup, ResultKind, Win};
use piecefall_model::slots;
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::rounds::HelpTaken;
use serde::{Deserialize, Serialize};

use super::jigsaw::StoredSetup;
use super::origin::StoredPuzzleOrigin;

/// A `GameResult` as it is stored in the `results` table.
#[derive(Serialize, Deserialize)]
struct StoredResult {
    key: String,
    board: StoredResultKind,
    moves: u32,
    millis: u64,
    hint: bool,
    undo: bool,
    kept_swaps: bool,
    #[serde(default, deserialize_with = "super::or_default")]
    finished_at: i64,
}

/// The part of a stored result that depends on the kind of game: which puzzle it was, or which match-3 slot and with
/// what score.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredResultKind {
    Jigsaw {
        photo: String,
        title: String,
        setup: StoredSetup,
        #[serde(default, rename = "occasion")]
        origin: StoredPuzzleOrigin,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        shared: bool,
    },
    Match3 {
        slot: String,
        score: u64,
        stars: u8,
        /// A result with any star is a win too, even without this key.
        #[serde(default)]
        won: bool,
        #[serde(default)]
        bonus: u64,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        taken_over: bool,
    },
    Feat {
        name: String,
        slot: String,
        value: u64,
    },
    Duel {
        opponent: String,
        won: bool,
    },
}

pub fn write(result: &GameResult) -> String {
    let GameResult {
        key,
        result_kind,
        effort,
        finished_at,
    } = result.clone();
    let board = match result_kind {
        ResultKind::Jigsaw {
            title,
            puzzle_setup:
                PuzzleSetup {
                    photo,
                    design,
                    framing,
                    is_shared,
                },
            origin,
        } => StoredResultKind::Jigsaw {
            photo: photo.0,
            title,
            setup: StoredSetup::new(design, framing),
            origin: origin.into(),
            shared: is_shared,
        },
        ResultKind::Feat { feat, mode, value } => StoredResultKind::Feat {
            name: feat.name().into(),
            slot: slots::slot(&mode),
            value,
        },
        ResultKind::Duel { opponent, is_won } => StoredResultKind::Duel {
            opponent: opponent.name().into(),
            won: is_won,
        },
        ResultKind::Match3 { mode, score, win } => {
            let Win {
                stars,
                bonus,
                is_taken_over: taken_over,
            } = win.unwrap_or_default();
            StoredResultKind::Match3 {
                slot: slots::slot(&mode),
                score,
                stars,
                won: win.is_some(),
                bonus,
                taken_over,
            }
        }
    };
    let HelpTaken { hint, undo, kept_swaps } = effort.help;
    let moves = effort.moves;
    let millis = effort.elapsed.as_millis() as u64;
    super::json(&StoredResult {
        key,
        board,
        moves,
        millis,
        hint,
        undo,
        kept_swaps,
        finished_at,
    })
}

pub fn read(text: &str) -> Option<GameResult> {
    let StoredResult {
        key,
        board,
        moves,
        millis,
        hint,
        undo,
        kept_swaps,
        finished_at,
    } = serde_json::from_str(text).ok()?;
    let result_kind = match board {
        StoredResultKind::Jigsaw {
            photo,
            title,
            setup,
            origin,
            shared,
        } => {
            let puzzle_setup = PuzzleSetup {
                photo: PhotoId(photo),
                design: setup.design(),
                framing: setup.framing(),
                is_shared: shared,
            };
            ResultKind::Jigsaw {
                origin: origin.of_puzzle(&title),
                title,
                puzzle_setup,
            }
        }
        StoredResultKind::Duel { opponent, won } => ResultKind::Duel {
            opponent: Opponent::named(&opponent)?,
            is_won: won,
        },
        StoredResultKind::Feat { name, slot, value } => ResultKind::Feat {
            feat: Feat::named(&name)?,
            mode: slots::mode(&slot)?,
            value,
        },
        StoredResultKind::Match3 {
            slot,
            score,
            stars,
            won,
            bonus,
            taken_over,
        } => {
            let win = (won || stars > 0).then_some(Win {
                stars,
                bonus,
                is_taken_over: taken_over,
            });
            ResultKind::Match3 {
                mode: slots::mode(&slot)?,
                score,
                win,
            }
        }
    };
    let effort = GameEffort {
        moves,
        elapsed: Duration::from_millis(millis),
        help: HelpTaken { hint, undo, kept_swaps },
    };
    Some(GameResult {
        key,
        result_kind,
        effort,
        finished_at,
    })
}

/// Whether two stored results are both of match-3, and the first has the higher score.
pub fn outscores(one: &str, other: &str) -> bool {
    let score = |text| match read(text)?.result_kind {
        ResultKind::Match3 { score, .. } | ResultKind::Feat { value: score, .. } => Some(score),
        ResultKind::Jigsaw { .. } | ResultKind::Duel { .. } => None,
    };
    matches!((score(one), score(other)), (Some(one), Some(other)) if one > other)
}
