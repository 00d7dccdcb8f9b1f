//! The shared table: a server on the local network, through which guests play the window's jigsaw in their browsers.
//!
//! The window keeps the one real table, and plays the guests' drops on it. The server's thread passes their hands
//! around. The two threads meet in the `Room`. `docs/shared-table.md` has the protocol.

mod address;
mod downloads;
mod guest;
mod key;
pub mod limits;
mod position;
mod protocol;
mod room;
mod routes;
mod server;
mod shared_table;
mod socket;
mod updates;

#[cfg(test)]
mod tests;

pub use address::{LocalAddress, USUAL_PORT, is_local, local_addresses};
pub use guest::{Guest, GuestId, Hand};
pub use protocol::SharedWin;
pub use room::GuestMove;
pub use server::{CannotShare, Listener};
pub use shared_table::{SharedTable, TablePage};
