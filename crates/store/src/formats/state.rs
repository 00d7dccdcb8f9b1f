//! What is stored beside a game's steps: the clocks, the help taken and the view. Nothing in it can keep a game from
//! opening.

use std::time::Duration;

use piecefall_model::summary::SavedView;
use piecefall_rules::rounds::{GuestJoins, HelpTaken, Round};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::or_default;

/// No clock has really run for this long.
const MAX_CLOCK: Duration = Duration::from_hours(100 * 365 * 24);

/// The JSON in a game's `state` column.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredState {
    #[serde(deserialize_with = "each_or_default")]
    rounds: Vec<RoundState>,
    #[serde(deserialize_with = "or_default")]
    view: ViewState,
}

/// One round's clock and the help that was taken in it, as they are stored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct RoundState {
    #[serde(deserialize_with = "or_default")]
    millis: u64,
    #[serde(deserialize_with = "or_default")]
    hint: bool,
    #[serde(deserialize_with = "or_default")]
    undo: bool,
    #[serde(deserialize_with = "or_default")]
    kept_swaps: bool,
    /// Each guest's name, joins and last move.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")]
    guests: Vec<(String, u32, usize)>,
}

/// A `SavedView` as it is stored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ViewState {
    #[serde(deserialize_with = "or_default")]
    camera: Option<[f32; 4]>,
    #[serde(deserialize_with = "or_default")]
    edges_only: bool,
    #[serde(deserialize_with = "or_default")]
    preview: bool,
}

fn each_or_default<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<RoundState>, D::Error> {
    let rounds: Vec<Box<RawValue>> = or_default(from)?;
    Ok(rounds
        .iter()
        .map(|round| serde_json::from_str(round.get()).unwrap_or_default())
        .collect())
}

pub fn write<S>(
    rounds: &[Round<S>],
    SavedView {
        camera,
        edges_only,
        preview,
    }: SavedView,
) -> String {
    let round_state = |round: &Round<S>| {
        let HelpTaken { hint, undo, kept_swaps } = round.help;
        RoundState {
            millis: round.elapsed.as_millis() as u64,
            hint,
            undo,
            kept_swaps,
            guests: round
                .guests
                .iter()
                .map(|guest| (guest.name.clone(), guest.joins, guest.last_move))
                .collect(),
        }
    };
    super::json(&StoredState {
        rounds: rounds.iter().map(round_state).collect(),
        view: ViewState {
            camera,
            edges_only,
            preview,
        },
    })
}

/// Gives each round back its clock and the help that was taken in it, and returns the stored view.
pub fn read<S>(text: &str, rounds: &mut [Round<S>]) -> SavedView {
    let state: StoredState = serde_json::from_str(text).unwrap_or_default();
    for (
        round,
        RoundState {
            millis,
            hint,
            undo,
            kept_swaps,
            guests,
        },
    ) in rounds.iter_mut().zip(state.rounds)
    {
        let clock = Duration::from_millis(millis);
        round.elapsed = if clock < MAX_CLOCK { clock } else { Duration::ZERO };
        round.help = HelpTaken { hint, undo, kept_swaps };
        round.guests = guests
            .into_iter()
            .map(|(name, joins, last_move)| GuestJoins { name, joins, last_move })
            .collect();
    }
    let ViewState {
        camera,
        edges_only,
        preview,
    } = state.view;
    let camera = camera.filter(|sides| sides.iter().all(|side| side.is_finite()));
    SavedView {
        camera,
        edges_only,
        preview,
    }
}
