//! What is stored beside a game's steps.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::platform::store::View;
use crate::rules::rounds::{Marks, Round};

#[derive(Serialize, Deserialize)]
struct State {
    rounds: Vec<RoundState>,
    view: ViewState,
}

#[derive(Serialize, Deserialize)]
struct RoundState {
    millis: u64,
    hint: bool,
    undo: bool,
    kept_swaps: bool,
}

#[derive(Serialize, Deserialize)]
struct ViewState {
    camera: Option<[f32; 4]>,
    edges_only: bool,
    preview: bool,
}

pub fn write<S>(rounds: &[Round<S>], View { camera, edges_only, preview }: View) -> String {
    let round_state = |round: &Round<S>| {
        let Marks { hint, undo, kept_swaps } = round.marks;
        RoundState { millis: round.elapsed.as_millis() as u64, hint, undo, kept_swaps }
    };
    super::json(&State {
        rounds: rounds.iter().map(round_state).collect(),
        view: ViewState { camera, edges_only, preview },
    })
}

/// Gives each round its clock and marks back.
pub fn read<S>(text: &str, rounds: &mut [Round<S>]) -> Option<View> {
    let state: State = serde_json::from_str(text).ok()?;
    for (round, RoundState { millis, hint, undo, kept_swaps }) in rounds.iter_mut().zip(state.rounds) {
        round.elapsed = Duration::from_millis(millis);
        round.marks = Marks { hint, undo, kept_swaps };
    }
    let ViewState { camera, edges_only, preview } = state.view;
    Some(View { camera, edges_only, preview })
}
