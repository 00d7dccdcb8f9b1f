//! The limits of a shared table. `docs/shared-table.md` states them.

use std::time::Duration;

/// The most guests at one table. A new guest takes the seat of one who has left, if no other is free.
pub const GUESTS: usize = 32;
pub const NAME_CHARS: usize = 20;
pub const MESSAGE_BYTES: usize = 512;
/// A guest may send this many messages a second, and save up for `BURST` at once.
pub const MESSAGES_PER_SEC: u32 = 100;
pub const BURST: u32 = 300;
/// The most drops of one guest that may wait for the window.
pub const WAITING_DROPS: usize = 16;
/// A guest who has sent nothing, or taken in nothing, for this long has left.
pub const SILENCE: Duration = Duration::from_secs(6);

/// The most connections that have not yet become a guest's socket: in all, and from one address.
pub const CONNECTIONS: usize = 256;
pub const CONNECTIONS_PER_ADDRESS: usize = 64;
pub const HEADER_BYTES: usize = 16 * 1024;
pub const HEADER_TIME: Duration = Duration::from_secs(5);
pub const CONNECTION_TIME: Duration = Duration::from_mins(2);
