//! A puzzle's origin and each picture's history, as they are stored.

use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::origin::{GiftId, PuzzleOrigin};
use piecefall_model::picture_history::{Eligibility, PictureHistory};
use piecefall_model::picture_ids::PictureKey;
use piecefall_rules::julian;
use serde::{Deserialize, Serialize};

use super::or_default;

/// A `PuzzleOrigin` as it is stored. A day is its Julian day number, and what does not apply is left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredPuzzleOrigin {
    #[serde(skip_serializing_if = "std::ops::Not::not", deserialize_with = "or_default")]
    mystery: bool,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    gift_message: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_default")]
    gift_reveal: String,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    gift_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    day: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    #[serde(rename = "origin")]
    opened_from: Option<u64>,
}

impl From<PuzzleOrigin> for StoredPuzzleOrigin {
    fn from(
        PuzzleOrigin {
            is_mystery,
            gift_message,
            gift_reveal,
            gift_id,
            day,
            opened_from,
        }: PuzzleOrigin,
    ) -> Self {
        Self {
            mystery: is_mystery,
            gift_id: gift_id.map(|id| id.0),
            gift_message,
            gift_reveal,
            day: day.map(julian::number),
            opened_from: opened_from.map(|key| key.0),
        }
    }
}

impl StoredPuzzleOrigin {
    /// The origin of the puzzle with this title. Before format 3 no origin was stored, but a built-in picture can be
    /// told by its title.
    pub fn of_puzzle(self, title: &str) -> PuzzleOrigin {
        let by_title = if self.gift_message.is_some() {
            None
        } else {
            BuiltInPicture::named(title).map(BuiltInPicture::key)
        };
        let opened_from = self.opened_from.map(PictureKey).or(by_title);
        PuzzleOrigin {
            is_mystery: self.mystery,
            gift_message: self.gift_message,
            gift_reveal: self.gift_reveal,
            gift_id: self.gift_id.map(GiftId),
            day: self.day.and_then(julian::day),
            opened_from,
        }
    }
}

/// A `PictureHistory` as it is stored.
#[derive(Serialize, Deserialize)]
struct StoredPictureHistory {
    turn: u32,
    day: Option<i32>,
    skipped: bool,
    unfit: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    former_key: Option<u64>,
}

/// The key and the value of the row that holds a picture's history.
pub fn write_history(
    key: PictureKey,
    PictureHistory {
        turn,
        day,
        former_key,
        eligibility,
    }: PictureHistory,
) -> (String, String) {
    let skipped = eligibility == Eligibility::Skipped;
    let unfit = eligibility == Eligibility::Unfit;
    (
        key.0.to_string(),
        super::json(&StoredPictureHistory {
            turn,
            day: day.map(julian::number),
            skipped,
            unfit,
            former_key: former_key.map(|key| key.0),
        }),
    )
}

pub fn read_history(key: &str, text: &str) -> Option<(PictureKey, PictureHistory)> {
    let stored: StoredPictureHistory = serde_json::from_str(text).ok()?;
    let eligibility = match stored {
        StoredPictureHistory { skipped: true, .. } => Eligibility::Skipped,
        StoredPictureHistory { unfit: true, .. } => Eligibility::Unfit,
        StoredPictureHistory { .. } => Eligibility::Welcome,
    };
    Some((
        PictureKey(key.parse().ok()?),
        PictureHistory {
            turn: stored.turn,
            former_key: stored.former_key.map(PictureKey),
            day: stored.day.and_then(julian::day),
            eligibility,
        },
    ))
}
