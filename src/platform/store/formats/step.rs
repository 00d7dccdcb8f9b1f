//! One entry in a game's history.

use std::sync::Arc;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

/// What a step says, with `D` for a deal and `M` for a move.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed<D, M> {
    Deal(D),
    Move(M),
    Undo,
    Redo,
}

/// A deed as it is stored. The journal and the store's thread share one copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step(pub Arc<str>);

impl Step {
    pub fn new<D: Serialize, M: Serialize>(deed: &Deed<D, M>) -> Self {
        Self(super::json(deed).into())
    }

    pub fn is_readable(&self) -> bool {
        self.read::<IgnoredAny, IgnoredAny>().is_some()
    }

    pub fn read<D: DeserializeOwned, M: DeserializeOwned>(&self) -> Option<Deed<D, M>> {
        serde_json::from_str(&self.0).ok()
    }
}
