//! A player's own level as it is stored.

use piecefall_model::own_level::{LevelKey, LevelOrigin, OwnLevel};
use serde::{Deserialize, Serialize};

use super::json;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredOrigin {
    Drawn,
    Code,
    File(String),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    origin: StoredOrigin,
    text: String,
    #[serde(default, deserialize_with = "super::or_default")]
    changed_at: i64,
}

pub(crate) fn write(level: &OwnLevel) -> String {
    let origin = match &level.origin {
        LevelOrigin::Drawn => StoredOrigin::Drawn,
        LevelOrigin::Code => StoredOrigin::Code,
        LevelOrigin::File(path) => StoredOrigin::File(path.to_string_lossy().into()),
    };
    json(&Stored { origin, text: level.text.clone(), changed_at: level.changed_at })
}

pub(crate) fn read(key: &str, row: &str) -> Option<OwnLevel> {
    let Stored { origin, text, changed_at } = serde_json::from_str(row).ok()?;
    let origin = match origin {
        StoredOrigin::Drawn => LevelOrigin::Drawn,
        StoredOrigin::Code => LevelOrigin::Code,
        StoredOrigin::File(path) => LevelOrigin::File(path.into()),
    };
    OwnLevel::new(LevelKey(key.into()), origin, text, changed_at)
}
