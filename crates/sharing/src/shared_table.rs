//! The window's handle on a table that is shared. No call waits for a guest.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use axum::body::Bytes;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::Table;
use tokio::sync::watch;

use crate::downloads::Downloads;
use crate::guest::{Guest, GuestId, Hand};
use crate::protocol::SharedWin;
use crate::room::{GuestMove, Room};
use crate::server::{CannotShare, Listener};

/// The page that a guest's browser gets, and the words for one that comes without a key.
#[derive(Clone, Debug)]
pub struct TablePage {
    pub html: Bytes,
    pub no_entry: String,
}

/// The room behind its lock, with the means to wake either thread.
pub(crate) struct Shared {
    /// The server's address, as a browser writes it in `Host`.
    pub host: String,
    room: Mutex<Room>,
    page: Mutex<TablePage>,
    changes: watch::Sender<()>,
    wake: Box<dyn Fn() + Send + Sync>,
    /// A hand has moved since the window last looked.
    have_hands_moved: AtomicBool,
}

impl Shared {
    pub fn origin(&self) -> String {
        format!("http://{}", self.host)
    }

    pub fn page(&self) -> TablePage {
        self.page.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.room.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Changes the room, and wakes whoever waits for that.
    pub fn change<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        let mut room = self.room.lock().unwrap_or_else(PoisonError::into_inner);
        let edition = room.edition;
        let outcome = change(&mut room);
        if room.edition != edition {
            drop(room);
            self.changes.send_replace(());
        }
        outcome
    }

    pub async fn until(&self, is_so: impl Fn(&Room) -> bool) {
        let mut changes = self.changes.subscribe();
        while !self.read(&is_so) {
            changes.changed().await.ok();
        }
    }

    pub fn wake_window(&self) {
        (self.wake)();
    }

    /// Wakes the window only if it has looked at the hands since the last time, so not while it shows something else.
    pub fn wake_window_for_hands(&self) {
        if !self.have_hands_moved.swap(true, Ordering::Relaxed) {
            self.wake_window();
        }
    }
}

/// A table that is shared. Dropping it tells the guests, and closes the port.
pub struct SharedTable {
    shared: Arc<Shared>,
    address: SocketAddr,
    server: Option<JoinHandle<()>>,
}

impl SharedTable {
    /// Starts to serve, with no puzzle yet. `wake` is called on the server's thread when the window has work to do.
    pub fn start(
        listener: Listener,
        page: TablePage,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, CannotShare> {
        let address = listener.address();
        let host = address.to_string();
        let shared = Arc::new(Shared {
            host: host.strip_suffix(":80").unwrap_or(&host).to_owned(),
            room: Mutex::new(Room::new()),
            page: Mutex::new(page),
            changes: watch::Sender::new(()),
            wake: Box::new(wake),
            have_hands_moved: AtomicBool::new(false),
        });
        let server = listener.serve(shared.clone()).map_err(CannotShare::Other)?;
        Ok(Self {
            shared,
            address,
            server: Some(server),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The link that lets a new guest in. It changes when a guest is removed.
    pub fn link(&self) -> String {
        self.shared
            .read(|room| format!("{}/{}", self.shared.origin(), room.invitation.as_str()))
    }

    pub fn guests(&self) -> Vec<Guest> {
        self.shared.read(|room| room.guests().cloned().collect())
    }

    pub fn remove(&self, guest: GuestId) {
        self.shared.change(|room| room.remove(guest));
    }

    /// Shares this puzzle, in place of any other.
    pub fn show(&self, table: &Table, picture: &Picture, is_mystery: bool, page: TablePage) {
        *self.shared.page.lock().unwrap_or_else(PoisonError::into_inner) = page;
        let downloads = Downloads::new(table, picture, is_mystery);
        self.shared.change(|room| room.change_puzzle(Some((table, downloads))));
    }

    /// Takes the puzzle away from the guests, who then wait for another.
    pub fn show_nothing(&self) {
        self.shared.change(|room| room.change_puzzle(None));
    }

    /// Tells the guests of a change that the host has made to the table that is shared.
    pub fn follow(&self, table: &Table) {
        self.shared.change(|room| room.follow(table));
    }

    pub fn waiting_drops(&self) -> usize {
        self.shared.read(Room::waiting_drops)
    }

    /// Plays the oldest waiting drop on the table that is shared. Gives `None` if the table is as it was.
    pub fn play_next_drop(&self, table: &mut Table) -> Option<GuestMove> {
        self.shared.change(|room| room.play_next_drop(table))
    }

    /// The guests whose hands are on the table.
    pub fn hands(&self) -> Vec<(Guest, Hand)> {
        self.shared.read(|room| {
            let hands = room.seats.iter().map(|seat| (seat.guest.clone(), room.hand_of(seat)));
            hands.filter(|(_, hand)| *hand != Hand::default()).collect()
        })
    }

    /// Has the window woken when a hand next moves. Call it before `hands`, while they are on show.
    pub fn watch_hands(&self) {
        self.shared.have_hands_moved.store(false, Ordering::Relaxed);
    }

    /// Moves the host's hand. Gives false if a guest was first to take any of its groups.
    pub fn move_host_hand(&self, hand: Hand) -> bool {
        self.shared.change(|room| room.move_host_hand(hand))
    }

    pub fn set_clock(&self, elapsed: Duration) {
        self.shared.change(|room| room.millis = elapsed.as_millis() as u64);
    }

    pub fn declare(&self, win: SharedWin) {
        self.shared.change(|room| room.declare(win));
    }
}

impl Drop for SharedTable {
    fn drop(&mut self) {
        self.shared.change(Room::close);
        if let Some(server) = self.server.take() {
            server.join().ok();
        }
    }
}
