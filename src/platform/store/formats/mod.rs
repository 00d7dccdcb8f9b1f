//! The stored form of everything. These types are the format, apart from the live ones: a change
//! to any of them needs a new schema version, a migration and a frozen fixture.

pub mod jigsaw;
mod laid;
pub mod match3;
pub mod occasion;
pub(super) mod own_level;
pub(super) mod results;
pub mod settings;
pub(super) mod state;
pub mod step;
mod table;

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the stored types have only text keys")
}
