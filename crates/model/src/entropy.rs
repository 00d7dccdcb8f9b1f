//! Random numbers for seeds and ids.

use rand::TryRng;

use super::clock;

/// A number that differs on every call, for seeds and ids. It fits a signed 64-bit column.
pub fn entropy() -> u64 {
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| clock::since_epoch().as_nanos() as u64)
        >> 1
}
