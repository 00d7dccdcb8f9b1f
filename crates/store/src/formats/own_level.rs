//! A player's own level as it is stored.

use piecefall_model::own_level::{LevelKey, LevelOrigin, OwnLevel};
use serde::{Deserialize, Serialize};

use super::json;

/// A `LevelOrigin` as it is stored: where the player's level came from.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredLevelOrigin {
    Drawn,
    Code,
    File(String),
}

/// The value of a row in the `levels` table: the level file's text, its origin, and when it last changed.
#[derive(Serialize, Deserialize)]
struct StoredLevel {
    origin: StoredLevelOrigin,
    text: String,
    #[serde(default, deserialize_with = "super::or_default")]
    changed_at: i64,
}

pub(crate) fn write(level: &OwnLevel) -> String {
    let origin = match &level.origin {
        LevelOrigin::Drawn => StoredLevelOrigin::Drawn,
        LevelOrigin::Code => StoredLevelOrigin::Code,
        LevelOrigin::File(path) => StoredLevelOrigin::File(path.to_string_lossy().into()),
    };
    json(&StoredLevel {
        origin,
        text: level.text.clone(),
        changed_at: level.changed_at,
    })
}

pub(crate) fn read(key: &str, row: &str) -> Option<OwnLevel> {
    let StoredLevel {
        origin,
        text,
        changed_at,
    } = serde_json::from_str(row).ok()?;
    let origin = match origin {
        StoredLevelOrigin::Drawn => LevelOrigin::Drawn,
        StoredLevelOrigin::Code => LevelOrigin::Code,
        StoredLevelOrigin::File(path) => LevelOrigin::File(path.into()),
    };
    OwnLevel::new(LevelKey(key.into()), origin, text, changed_at)
}
