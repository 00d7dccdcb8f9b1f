//! Bringing one guest up to date. Nothing is queued for a guest: each update is the difference between the room as it
//! is and as they last saw it. So a slow guest gets fewer updates, and costs no more memory.

use std::sync::Arc;

use piecefall_rules::jigsaw::pieces::Point;

use crate::guest::{GuestId, Hand};
use crate::position::Position;
use crate::protocol::{Ending, HandData, Update, Welcome};
use crate::room::{Room, Visit};

/// The guests are shown no more groups in one hand than this. The host can lift hundreds at once.
const MAX_GROUPS_SHOWN: usize = 40;

/// What one socket has been sent.
pub(crate) struct Updates {
    visit: Visit,
    /// The room's edition at the last update, or 0 before the first.
    edition: u64,
    deal: u32,
    position: Arc<Position>,
    has_seen_win: bool,
}

impl Updates {
    pub fn new(visit: Visit) -> Self {
        Self {
            visit,
            edition: 0,
            deal: 0,
            position: Arc::default(),
            has_seen_win: false,
        }
    }

    /// The next update, or else why the visit is over.
    pub fn next(&mut self, room: &Room) -> Result<Update, Ending> {
        let seat = &room.seats[room.seat_of(self.visit)?];
        if self.deal != room.deal {
            self.position = Arc::default();
            self.has_seen_win = false;
        }
        let welcome = || Welcome {
            id: seat.guest.id,
            key: seat.key.as_str().to_owned(),
        };
        let mut update = Update {
            deal: room.deal,
            millis: room.millis,
            settled: seat.settled,
            welcome: (self.edition == 0).then(welcome),
            guests: (room.guests_changed > self.edition).then(|| room.guests().cloned().collect()),
            hands: self.moved_hands(room),
            win: if self.has_seen_win { None } else { room.win.clone() },
            ..Update::default()
        };
        if !Arc::ptr_eq(&self.position, &room.position) {
            let (old, new) = (&self.position, &room.position);
            update.joined = changed(&old.group_of, &new.group_of)
                .map(|(piece, group)| (piece, group.index()))
                .collect();
            update.placed = changed(&old.places, &new.places)
                .map(|(group, place)| (group, place.into()))
                .collect();
            update.trays = (self.edition == 0 || old.trays != new.trays).then(|| new.trays.clone());
        }
        self.edition = room.edition;
        self.deal = room.deal;
        self.position = room.position.clone();
        self.has_seen_win = room.win.is_some();
        Ok(update)
    }

    fn moved_hands(&self, room: &Room) -> Vec<HandData> {
        let others = room.seats.iter().filter(|seat| seat.guest.id != self.visit.guest);
        let moved = others.filter(|seat| seat.hand_changed > self.edition);
        let mut hands: Vec<HandData> = moved
            .map(|seat| hand_data(seat.guest.id, &room.hand_of(seat)))
            .collect();
        if room.host_hand_changed > self.edition {
            hands.push(hand_data(GuestId::HOST, &room.host_hand));
        }
        hands
    }
}

/// The items of `new` that differ from those of `old`, with their indices.
fn changed<'a, T: Copy + PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = (usize, T)> {
    new.iter()
        .copied()
        .enumerate()
        .filter(|(index, item)| old.get(*index) != Some(item))
}

fn hand_data(id: GuestId, hand: &Hand) -> HandData {
    let shown = hand.held.iter().take(MAX_GROUPS_SHOWN);
    HandData {
        id,
        at: hand.at.map(|Point { x, y }| [x, y]),
        held: shown.map(|&(group, place)| (group.index(), place.into())).collect(),
        more: hand
            .held
            .iter()
            .skip(MAX_GROUPS_SHOWN)
            .map(|(group, _)| group.index())
            .collect(),
    }
}
