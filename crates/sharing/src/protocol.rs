//! The messages on a guest's socket, each of which is one JSON value. `player/connection.js` has the same types.

use piecefall_rules::jigsaw::pieces::{GroupPlace, Point, QuarterTurns, RestingOn};
use piecefall_web::PlaceData;
use serde::{Deserialize, Serialize};

use crate::guest::{Guest, GuestId};
use crate::position::TrayArea;

/// No table reaches this far from its frame.
const FARTHEST: f32 = 10_000.0;

/// What a guest sends.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) enum GuestMessage {
    /// The guest is still there.
    Alive,
    /// The hand is empty, at this point or nowhere.
    Point(Option<[f32; 2]>),
    /// The hand takes a group, or carries it on.
    Hold(Grip),
    Drop(Grip),
}

/// A group in a guest's hand. It names the group as the guest sees it, so that a grip on an outdated one is refused.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Grip {
    pub deal: u32,
    /// Any piece of the group, and how many the group has.
    pub piece: usize,
    pub size: usize,
    pub offset: [f32; 2],
    pub turn: u8,
    /// Where the hand is.
    pub at: [f32; 2],
}

pub(crate) fn point([x, y]: [f32; 2]) -> Point {
    Point::new(x, y)
}

impl Grip {
    pub fn place(&self) -> GroupPlace {
        GroupPlace {
            offset: point(self.offset),
            turn: QuarterTurns::new(self.turn),
            layer: 0,
            rest: RestingOn::OnTable,
        }
    }
}

impl GuestMessage {
    /// Reads a message. Gives `None` if it is malformed, or could be true of no table.
    pub fn read(text: &str) -> Option<Self> {
        let is_near = |point: [f32; 2]| point.iter().all(|length| length.abs() <= FARTHEST);
        let message = serde_json::from_str(text).ok()?;
        let is_possible = match message {
            Self::Alive => true,
            Self::Point(at) => at.is_none_or(is_near),
            Self::Hold(grip) | Self::Drop(grip) => is_near(grip.offset) && is_near(grip.at) && grip.turn < 4,
        };
        is_possible.then_some(message)
    }
}

/// Why the host ends a socket. Its last message is `{"end": REASON}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ending {
    Full,
    Removed,
    /// The same guest has come in on another socket.
    Replaced,
    Stopped,
    /// The guest has broken a limit or the protocol. They may come back.
    Refused,
    /// The guest has gone, or fallen silent. They may come back.
    Lost,
}

/// How a shared puzzle was won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SharedWin {
    /// Each player's name and joins, the most first. The host has no name.
    pub joins: Vec<(Option<String>, u32)>,
}

/// Who a guest is, and the key of the link with which they come back.
#[derive(Debug, Serialize)]
pub(crate) struct Welcome {
    pub id: GuestId,
    pub key: String,
}

/// Someone's hand, with each group in it by its number.
#[derive(Debug, Serialize)]
pub(crate) struct HandData {
    pub id: GuestId,
    pub at: Option<[f32; 2]>,
    pub held: Vec<(usize, PlaceData)>,
    /// The groups that are held too, but are too many to be shown moving.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more: Vec<usize>,
}

/// What has changed since a guest's last update. The first one holds everything.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Update {
    /// The number of the puzzle that is shared, or 0 while there is none.
    pub deal: u32,
    pub millis: u64,
    /// How many of this socket's drops have been played or refused.
    pub settled: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub welcome: Option<Welcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guests: Option<Vec<Guest>>,
    /// Pieces, each with its new group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub joined: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub placed: Vec<(usize, PlaceData)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trays: Option<Vec<TrayArea>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<HandData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<SharedWin>,
}
