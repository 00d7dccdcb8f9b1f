//! The one memory budget of all decoding. Ordinary photos share a pool, and those that do not fit take turns.
//!
//! So however many decodes are asked for at once, they hold no more than the pool and one large picture.

use std::cell::Cell;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use piecefall_jobs::Progress;

use super::PhotoError;

pub(super) const POOL_BYTES: u64 = 512 << 20;
/// How often a decode that waits looks whether it is still wanted.
const CANCEL_CHECK: Duration = Duration::from_millis(20);

pub(super) static BUDGET: MemoryBudget = MemoryBudget::new(POOL_BYTES);

/// The memory that all running decodes may use: a shared pool of bytes, and one turn at exceeding the pool.
pub(super) struct MemoryBudget {
    free: Mutex<FreeMemory>,
    freed: Condvar,
}

/// The part of the memory budget that no decode holds at present.
struct FreeMemory {
    pool_bytes: u64,
    /// Whether a decode may begin its turn at using more than the pool has.
    has_turn: bool,
}

impl MemoryBudget {
    const fn new(pool_bytes: u64) -> Self {
        Self {
            free: Mutex::new(FreeMemory {
                pool_bytes,
                has_turn: true,
            }),
            freed: Condvar::new(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, FreeMemory> {
        self.free.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn share(&self) -> MemoryShare<'_> {
        MemoryShare {
            budget: self,
            pool_bytes: Cell::new(0),
            has_turn: Cell::new(false),
        }
    }
}

/// The part of the memory budget that one decode holds. Dropping the share gives that part back.
pub(super) struct MemoryShare<'a> {
    budget: &'a MemoryBudget,
    pool_bytes: Cell<u64>,
    has_turn: Cell<bool>,
}

impl MemoryShare<'_> {
    /// Blocks until this many more bytes may be allocated. The decode that has the turn never waits, so no two can
    /// wait for each other.
    pub fn grow(&self, bytes: u64, progress: &Progress) -> Result<(), PhotoError> {
        let mut free = self.budget.lock();
        while !self.has_turn.get() {
            if bytes <= free.pool_bytes {
                free.pool_bytes -= bytes;
                self.pool_bytes.set(self.pool_bytes.get() + bytes);
                return Ok(());
            } else if free.has_turn {
                free.has_turn = false;
                self.has_turn.set(true);
            } else if progress.is_cancelled() {
                return Err(PhotoError::Cancelled);
            } else {
                free = self
                    .budget
                    .freed
                    .wait_timeout(free, CANCEL_CHECK)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0;
            }
        }
        drop(free);
        // A decoder's own allocation would abort the program where the system refuses it.
        let mut probe = Vec::<u8>::new();
        probe
            .try_reserve_exact(bytes.try_into().unwrap_or(usize::MAX))
            .map_err(|_| PhotoError::OutOfMemory)?;
        std::hint::black_box(probe);
        Ok(())
    }
}

impl Drop for MemoryShare<'_> {
    fn drop(&mut self) {
        let mut free = self.budget.lock();
        free.pool_bytes += self.pool_bytes.get();
        free.has_turn |= self.has_turn.get();
        self.budget.freed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether growing the share would block. It asks as a cancelled job, which gives up where any other would wait.
    fn would_wait(share: &MemoryShare, bytes: u64) -> bool {
        let cancelled = Progress::default();
        cancelled.cancel();
        share.grow(bytes, &cancelled).is_err()
    }

    #[test]
    fn large_decodes_take_turns_and_hold_up_no_small_one() {
        let budget = MemoryBudget::new(100);
        let [large, second, small] = [(); 3].map(|()| budget.share());
        assert!(!would_wait(&large, 1000) && !would_wait(&large, 1000));
        assert!(would_wait(&second, 1000));
        assert!(!would_wait(&small, 60) && would_wait(&second, 60));
        drop(small);
        assert!(!would_wait(&second, 60) && would_wait(&second, 1000));
        drop(large);
        assert!(!would_wait(&second, 1000));
    }

    #[test]
    fn more_than_the_system_gives_is_refused() {
        let outcome = MemoryBudget::new(100).share().grow(1 << 62, &Progress::default());
        assert!(matches!(outcome, Err(PhotoError::OutOfMemory)));
    }
}
