//! The stored form of everything. These types are the format, and are kept apart from the types that the game plays
//! with. A change to any of them needs a new schema version, a migration and a frozen fixture.

pub mod duel;
pub mod jigsaw;
pub mod match3;
pub mod origin;
pub(super) mod own_level;
mod positions;
pub(super) mod recent;
pub(super) mod results;
pub mod settings;
pub(super) mod state;
pub mod step;
mod table;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// Reads a value that is beside a game's state, such as its clock or its view. One that makes no sense becomes the
/// default, and costs nothing else.
fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(from: D) -> Result<T, D::Error> {
    // As raw text, because even a number that is too large for a float must be passed over.
    let text = <&RawValue>::deserialize(from)?;
    Ok(serde_json::from_str(text.get()).unwrap_or_default())
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the stored types have only text keys")
}
