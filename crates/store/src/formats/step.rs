//! One entry in a game's history.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

/// What a step says, with `D` for a deal and `M` for a move.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepContent<D, M> {
    Deal(D),
    Move(M),
    Undo,
    Redo,
}

/// A longer step is deflated. Shorter ones stay as text that a person can read.
const MAX_TEXT_BYTES: usize = 2048;
/// A quick level, as a step is deflated when its move is made. Higher levels save only a twentieth more.
const DEFLATE_LEVEL: u8 = 3;
const MAX_INFLATED_BYTES: usize = 64 << 20;

/// A `StepContent` as it is stored: JSON, which is deflated if it is long. The journal and the store's thread share one
/// copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Text(Arc<str>),
    Deflated(Arc<[u8]>),
}

impl Step {
    pub fn new<D: Serialize, M: Serialize>(content: &StepContent<D, M>) -> Self {
        let text = super::json(content);
        if text.len() <= MAX_TEXT_BYTES {
            return Self::Text(text.into());
        }
        Self::Deflated(compress_to_vec_zlib(text.as_bytes(), DEFLATE_LEVEL).into())
    }

    pub fn is_readable(&self) -> bool {
        self.read::<IgnoredAny, IgnoredAny>().is_some()
    }

    pub fn read<D: DeserializeOwned, M: DeserializeOwned>(&self) -> Option<StepContent<D, M>> {
        match self {
            Self::Text(text) => serde_json::from_str(text).ok(),
            Self::Deflated(bytes) => {
                let text = decompress_to_vec_zlib_with_limit(bytes, MAX_INFLATED_BYTES).ok()?;
                serde_json::from_slice(&text).ok()
            }
        }
    }
}
