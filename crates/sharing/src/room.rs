//! Who is at the table, who holds what, and the drops that wait for the window. The room does no input or output.

use std::collections::VecDeque;
use std::sync::Arc;

use piecefall_rules::jigsaw::pieces::{GroupId, GroupPlace, PieceId, PieceMove, RestingOn, Table};

use crate::downloads::Downloads;
use crate::guest::{self, Guest, GuestId, Hand};
use crate::key::Key;
use crate::limits;
use crate::position::Position;
use crate::protocol::{Ending, Grip, GuestMessage, SharedWin, point};

/// One stay of a guest, from the opening of a socket to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub guest: GuestId,
    /// The room's edition when the visit began.
    began: u64,
}

/// A guest's place in the room, which is kept while they are away.
#[derive(Debug)]
pub(crate) struct Seat {
    pub guest: Guest,
    /// The key of the guest's own link.
    pub key: Key,
    visit: Visit,
    hand: Hand,
    /// The room's edition when the hand last changed.
    pub hand_changed: u64,
    /// How many of this visit's drops have been played or refused.
    pub settled: u64,
    has_moved: bool,
}

/// A drop that the window has yet to play.
#[derive(Debug)]
struct WaitingDrop {
    visit: Visit,
    grip: Grip,
    /// The group, which stays in the hand meanwhile. It is `None` if the guest did not hold it.
    held: Option<GroupId>,
}

/// A guest's drop that has changed the table.
#[derive(Clone, Debug)]
pub struct GuestMove {
    pub name: String,
    /// The pieces that were let go, and where that was.
    pub pieces: Vec<PieceId>,
    pub place: GroupPlace,
    pub joins: u32,
    pub has_snapped: bool,
}

/// All that the window's thread and the server's thread share.
pub(crate) struct Room {
    /// The key of the link that lets new guests in.
    pub invitation: Key,
    /// It counts the changes, so that a socket can tell what it has yet to send.
    pub edition: u64,
    pub seats: Vec<Seat>,
    pub guests_changed: u64,
    pub host_hand: Hand,
    pub host_hand_changed: u64,
    drops: VecDeque<WaitingDrop>,
    /// The number of the puzzle that is shared, or 0 while there is none.
    pub deal: u32,
    pub downloads: Option<Arc<Downloads>>,
    pub position: Arc<Position>,
    pub millis: u64,
    pub win: Option<SharedWin>,
    pub is_closed: bool,
}

impl Room {
    pub fn new() -> Self {
        Self {
            invitation: Key::fresh(),
            edition: 0,
            seats: Vec::new(),
            guests_changed: 0,
            host_hand: Hand::default(),
            host_hand_changed: 0,
            drops: VecDeque::new(),
            deal: 0,
            downloads: None,
            position: Arc::default(),
            millis: 0,
            win: None,
            is_closed: false,
        }
    }

    fn next_edition(&mut self) -> u64 {
        self.edition += 1;
        self.edition
    }

    /// Whether a key is the invitation's, or a guest's own.
    pub fn admits(&self, key: &str) -> bool {
        self.invitation.is(key) || self.seats.iter().any(|seat| seat.key.is(key))
    }

    /// Seats whoever comes with this key. With the invitation, a guest gets the seat of their `earlier_key` back, and
    /// else a new one.
    pub fn enter(&mut self, key: &str, earlier_key: &str, name: &str) -> Result<Visit, Ending> {
        let own = self.seats.iter().position(|seat| seat.key.is(key));
        let earlier = self.seats.iter().position(|seat| seat.key.is(earlier_key));
        let index = match (own, earlier) {
            (Some(index), _) => index,
            _ if !self.invitation.is(key) => return Err(Ending::Removed),
            // Joins are counted by name.
            (None, Some(index)) if self.seats[index].has_moved => index,
            (None, Some(index)) => {
                let id = self.seats[index].guest.id;
                let others: Vec<&Guest> = self.guests().filter(|guest| guest.id != id).collect();
                self.seats[index].guest.name = guest::free_name(name, &others);
                index
            }
            (None, None) => self.add_seat(name)?,
        };
        let began = self.next_edition();
        let seat = &mut self.seats[index];
        seat.visit = Visit {
            guest: seat.guest.id,
            began,
        };
        seat.guest.is_here = true;
        seat.hand = Hand::default();
        seat.hand_changed = began;
        seat.settled = 0;
        self.guests_changed = began;
        Ok(seat.visit)
    }

    fn add_seat(&mut self, name: &str) -> Result<usize, Ending> {
        if self.seats.len() >= limits::GUESTS {
            let empty = self.seats.iter().filter(|seat| !seat.guest.is_here);
            let longest_empty = empty.min_by_key(|seat| seat.hand_changed).ok_or(Ending::Full)?;
            self.unseat(longest_empty.guest.id);
        }
        let id = GuestId(self.next_edition() as u32);
        let others: Vec<&Guest> = self.guests().collect();
        let guest = Guest {
            id,
            name: guest::free_name(name, &others),
            colour: guest::free_colour(&others),
            is_here: false,
        };
        let visit = Visit { guest: id, began: 0 };
        self.seats.push(Seat {
            guest,
            key: Key::fresh(),
            visit,
            hand: Hand::default(),
            hand_changed: 0,
            settled: 0,
            has_moved: false,
        });
        Ok(self.seats.len() - 1)
    }

    fn unseat(&mut self, id: GuestId) {
        self.seats.retain(|seat| seat.guest.id != id);
        self.drops.retain(|drop| drop.visit.guest != id);
        self.guests_changed = self.next_edition();
    }

    /// Sends a guest away for good. They know the invitation, so that is renewed. The others have keys of their own.
    pub fn remove(&mut self, id: GuestId) {
        self.unseat(id);
        self.invitation = Key::fresh();
    }

    pub fn guests(&self) -> impl Iterator<Item = &Guest> {
        self.seats.iter().map(|seat| &seat.guest)
    }

    /// The index of a visit's seat, or else why the visit is over.
    pub fn seat_of(&self, visit: Visit) -> Result<usize, Ending> {
        let index = self.seats.iter().position(|seat| seat.guest.id == visit.guest);
        match index {
            _ if self.is_closed => Err(Ending::Stopped),
            None => Err(Ending::Removed),
            Some(index) if self.seats[index].visit != visit => Err(Ending::Replaced),
            Some(index) => Ok(index),
        }
    }

    /// Ends a visit, and lets go of what the guest held. A drop that they have made is still played.
    pub fn leave(&mut self, visit: Visit) {
        if let Some(index) = self.seats.iter().position(|seat| seat.visit == visit) {
            self.seats[index].guest.is_here = false;
            self.set_hand(index, Hand::default());
            self.guests_changed = self.edition;
        }
    }

    fn set_hand(&mut self, seat: usize, hand: Hand) {
        self.seats[seat].hand_changed = self.next_edition();
        self.seats[seat].hand = hand;
    }

    /// A guest's hand as the others see it, with the groups that wait to be dropped.
    pub fn hand_of(&self, seat: &Seat) -> Hand {
        let waiting = self.drops.iter().filter(|drop| drop.visit.guest == seat.guest.id);
        let mut hand = seat.hand.clone();
        for (group, place) in waiting.rev().filter_map(|drop| Some((drop.held?, drop.grip.place()))) {
            if hand.held.iter().all(|&(held, _)| held != group) {
                hand.held.push((group, place));
            }
        }
        hand
    }

    /// The groups that anyone but this player holds.
    fn held_by_others(&self, player: GuestId) -> impl Iterator<Item = GroupId> {
        let guests_hands = self.seats.iter().map(|seat| (seat.guest.id, &seat.hand));
        let hands = guests_hands.chain([(GuestId::HOST, &self.host_hand)]);
        let in_hands = hands
            .filter(move |&(id, _)| id != player)
            .flat_map(|(_, hand)| &hand.held);
        let waiting = self.drops.iter().filter(move |drop| drop.visit.guest != player);
        in_hands
            .map(|&(group, _)| group)
            .chain(waiting.filter_map(|drop| drop.held))
    }

    /// The group of a grip, if the guest may have it. It is an error if the grip could never be true of this puzzle.
    fn granted(&self, guest: GuestId, grip: Grip) -> Result<Option<GroupId>, Ending> {
        let position = &self.position;
        if grip.deal != self.deal || self.deal == 0 {
            return Ok(None);
        }
        let &group = position.group_of.get(grip.piece).ok_or(Ending::Refused)?;
        if grip.turn != 0 && !position.has_rotation {
            return Err(Ending::Refused);
        }
        let is_free = position.places[group.index()].rest != RestingOn::InFrame
            && self.held_by_others(guest).all(|held| held != group);
        Ok((is_free && position.sizes[group.index()] == grip.size).then_some(group))
    }

    /// Takes in a guest's message. An error ends the visit.
    pub fn hear(&mut self, visit: Visit, message: GuestMessage) -> Result<(), Ending> {
        let seat = self.seat_of(visit)?;
        match message {
            GuestMessage::Alive => {}
            GuestMessage::Point(at) => self.set_hand(
                seat,
                Hand {
                    at: at.map(point),
                    held: Vec::new(),
                },
            ),
            GuestMessage::Hold(grip) => {
                let held = self.granted(visit.guest, grip)?.map(|group| (group, grip.place()));
                self.set_hand(
                    seat,
                    Hand {
                        at: Some(point(grip.at)),
                        held: held.into_iter().collect(),
                    },
                );
            }
            GuestMessage::Drop(grip) => {
                let held = self.granted(visit.guest, grip)?;
                if self.drops.iter().filter(|drop| drop.visit.guest == visit.guest).count() >= limits::WAITING_DROPS {
                    return Err(Ending::Refused);
                }
                self.drops.push_back(WaitingDrop { visit, grip, held });
                self.set_hand(
                    seat,
                    Hand {
                        at: Some(point(grip.at)),
                        held: Vec::new(),
                    },
                );
            }
        }
        Ok(())
    }

    pub fn waiting_drops(&self) -> usize {
        self.drops.len()
    }

    /// Plays the oldest waiting drop on the real table. Gives `None` if it is refused, or changes nothing.
    pub fn play_next_drop(&mut self, table: &mut Table) -> Option<GuestMove> {
        let WaitingDrop { visit, grip, .. } = self.drops.pop_front()?;
        let edition = self.next_edition();
        let seat = self.seats.iter_mut().find(|seat| seat.guest.id == visit.guest)?;
        seat.hand_changed = edition;
        seat.settled += u64::from(seat.visit == visit);
        seat.has_moved = true;
        let name = seat.guest.name.clone();
        if grip.deal != self.deal || grip.piece >= self.position.group_of.len() {
            return None;
        }
        // The grip is checked again, as it may count on the guest's drop before it.
        let group = table.group_of(PieceId::new(grip.piece));
        let pieces = table.members(group).to_vec();
        let joins_before = table.joins_made();
        let held: Vec<GroupId> = self.held_by_others(visit.guest).collect();
        if pieces.len() != grip.size || !table.play_beside(self.move_for(grip, group, table), &held) {
            return None;
        }
        self.follow(table);
        Some(GuestMove {
            name,
            pieces,
            place: grip.place(),
            joins: table.joins_made() - joins_before,
            has_snapped: table.last_change()?.snapped(),
        })
    }

    /// The move that a drop stands for: onto the table, into a tray, or back into the tray that it came from.
    fn move_for(&self, grip: Grip, group: GroupId, table: &Table) -> PieceMove {
        let lying = table.place(group);
        let turn = grip.place().turn + lying.turn.reversed();
        match self.position.tray_at(point(grip.at)) {
            None => PieceMove::DropAt(vec![(group, grip.place())]),
            Some(tray) if lying.rest == RestingOn::InTray(tray) => PieceMove::TurnInTray(vec![group], turn),
            Some(tray) => PieceMove::Stow {
                groups: vec![group],
                turn,
                tray,
                before: None,
            },
        }
    }

    /// Takes in the table as it now is. A guest lets go of a group that is no longer the one that they took.
    pub fn follow(&mut self, table: &Table) {
        let next = Arc::new(self.position.followed_by(table));
        let before = std::mem::replace(&mut self.position, next.clone());
        let edition = self.next_edition();
        let is_intact = |group: GroupId| {
            let index = group.index();
            next.sizes[index] == before.sizes[index] && next.places[index].rest != RestingOn::InFrame
        };
        for seat in &mut self.seats {
            if !seat.hand.held.iter().all(|&(group, _)| is_intact(group)) {
                seat.hand.held.clear();
                seat.hand_changed = edition;
            }
        }
    }

    /// Shares another puzzle, or none. Every hand is emptied, and the waiting drops will be refused.
    pub fn change_puzzle(&mut self, puzzle: Option<(&Table, Downloads)>) {
        for seat in 0..self.seats.len() {
            self.set_hand(seat, Hand::default());
        }
        for drop in &mut self.drops {
            drop.held = None;
        }
        self.move_host_hand(Hand::default());
        let edition = self.next_edition();
        self.deal = if puzzle.is_some() { edition as u32 } else { 0 };
        self.position = Arc::new(
            puzzle
                .as_ref()
                .map_or_else(Position::default, |(table, _)| Position::default().followed_by(table)),
        );
        self.downloads = puzzle.map(|(_, downloads)| Arc::new(downloads));
        self.win = None;
    }

    /// Moves the host's hand. Gives false, and leaves the hand empty, if a guest holds any of its groups.
    pub fn move_host_hand(&mut self, mut hand: Hand) -> bool {
        let is_wanted = |group| hand.held.iter().any(|&(held, _)| held == group);
        let is_granted = !self.held_by_others(GuestId::HOST).any(is_wanted);
        if !is_granted {
            hand.held.clear();
        }
        // A hand in the window's open tray has no place on the table, so its groups stay where the guests see them.
        if hand.at.is_none() {
            for (group, place) in &mut hand.held {
                *place = self.position.places.get(group.index()).copied().unwrap_or(*place);
            }
        }
        if hand != self.host_hand {
            self.host_hand = hand;
            self.host_hand_changed = self.next_edition();
        }
        is_granted
    }

    pub fn declare(&mut self, win: SharedWin) {
        self.win = Some(win);
        self.next_edition();
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.next_edition();
    }
}
