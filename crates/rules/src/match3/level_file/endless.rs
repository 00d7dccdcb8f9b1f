//! Reads the keys of a game without a goal: its stages, and its rush against the clock.

use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::{FlawAtByte, FlawCause, LevelToml, MAX_TARGET, fault, read_level, within};
use crate::match3::campaign::Chapter;
use crate::match3::{Level, RushRules};

const MAX_STAGES: usize = 20;

/// One `[[stage]]` table: a board that follows the one before.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StageToml {
    points: Spanned<u32>,
    board: Spanned<String>,
    kinds: Option<Spanned<u32>>,
    marks: Option<Spanned<String>>,
    floor: Option<Spanned<String>>,
    scene: Option<Spanned<Chapter>>,
}

/// The `[rush]` table, before its values are checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RushToml {
    seconds: Spanned<u32>,
    quick: Spanned<u32>,
    time_won: Spanned<u32>,
}

impl LevelToml {
    /// Checks that each of these keys has the keys that it needs, and none that it cannot have.
    pub(super) fn check_endless_keys(&self) -> Result<(), FlawAtByte> {
        let keys = [
            ("scene", self.scene.as_ref().map(Spanned::span)),
            ("points", self.points.as_ref().map(Spanned::span)),
            ("stage", self.stage.as_ref().map(Spanned::span)),
            ("rush", self.rush.as_ref().map(Spanned::span)),
        ];
        for (key, span) in keys {
            let Some(span) = span else { continue };
            let cause = match key {
                _ if self.rules.get_ref() != "quest" => FlawCause::NeedsQuest { key },
                _ if self.format < 2 => FlawCause::NeedsKey {
                    key,
                    other: "format = 2",
                },
                "stage" if self.points.is_none() => FlawCause::NeedsKey { key, other: "points" },
                "points" | "rush" if self.moves.is_some() => FlawCause::ConflictingKey { key, other: "moves" },
                "stage" if self.refill.is_some() => FlawCause::ConflictingKey { key, other: "refill" },
                _ => continue,
            };
            return fault(span, cause);
        }
        Ok(())
    }

    pub(super) fn stage_points(&self) -> Result<Option<u32>, FlawAtByte> {
        within(self.points.as_ref(), "points", 1..=MAX_TARGET)
    }

    pub(super) fn later_stages(&self, source: &str) -> Result<Vec<Arc<Level>>, FlawAtByte> {
        let Some(stages) = &self.stage else {
            return Ok(Vec::new());
        };
        if stages.get_ref().len() > MAX_STAGES {
            let cause = FlawCause::TooLong {
                key: "stage",
                limit: MAX_STAGES,
            };
            return fault(stages.span(), cause);
        }
        let read_stage = |stage: StageToml| {
            let file = Self {
                points: Some(stage.points),
                kinds: stage.kinds.or_else(|| self.kinds.clone()),
                marks: stage.marks,
                floor: stage.floor,
                scene: stage.scene,
                ..Self::bare(self.format, self.rules.clone(), stage.board)
            };
            read_level(source, &file).map(Arc::new)
        };
        stages.get_ref().iter().cloned().map(read_stage).collect()
    }

    pub(super) fn rush_rules(&self) -> Result<Option<RushRules>, FlawAtByte> {
        let Some(rush) = self.rush.as_ref().map(Spanned::get_ref) else {
            return Ok(None);
        };
        let checked = |value, key, range| within(Some(value), key, range).map(Option::unwrap_or_default);
        Ok(Some(RushRules {
            seconds: checked(&rush.seconds, "seconds", 10..=3600)?,
            quick: checked(&rush.quick, "quick", 1..=60)?,
            time_won: checked(&rush.time_won, "time_won", 0..=60)?,
        }))
    }

    /// A file with only the keys that are required.
    fn bare(format: i64, rules: Spanned<String>, board: Spanned<String>) -> Self {
        Self {
            format,
            rules,
            board,
            refill: None,
            title: None,
            author: None,
            tip: None,
            kinds: None,
            moves: None,
            stars: None,
            seed: None,
            solution: None,
            marks: None,
            veil: None,
            floor: None,
            goal: None,
            scene: None,
            points: None,
            stage: None,
            rush: None,
        }
    }
}
