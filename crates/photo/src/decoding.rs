//! What a decoder is given besides its file: how small the picture may be, its job, and its memory.

use std::io::{Read, Seek, SeekFrom};

use piecefall_jobs::Progress;

use super::budget::{BUDGET, MemoryShare, POOL_BYTES};
use super::{PhotoError, SizeLimit, check_size};

/// The context of one decode of one file: the size that is wanted, the job's progress, and the memory that it holds.
pub(super) struct Decoding<'a> {
    pub limit: SizeLimit,
    pub progress: &'a Progress,
    memory: MemoryShare<'static>,
}

impl<'a> Decoding<'a> {
    pub fn new(limit: SizeLimit, progress: &'a Progress) -> Self {
        Self {
            limit,
            progress,
            memory: BUDGET.share(),
        }
    }

    /// Blocks until the memory budget has room for a picture of this size. Every decoder calls this before it
    /// allocates. `bytes_per_pixel` is what the decode holds at its peak.
    pub fn make_room(&self, [width, height]: [u32; 2], bytes_per_pixel: u32) -> Result<(), PhotoError> {
        self.make_room_for_bytes(u64::from(width) * u64::from(height) * u64::from(bytes_per_pixel))
    }

    pub fn make_room_for_bytes(&self, bytes: u64) -> Result<(), PhotoError> {
        self.memory.grow(bytes, self.progress)
    }

    /// Refuses a whole picture whose size is outside the limits, and otherwise makes room for it as `make_room` does.
    pub fn admit(&self, size: [u32; 2], bytes_per_pixel: u32) -> Result<(), PhotoError> {
        check_size(size)?;
        self.make_room(size, bytes_per_pixel)
    }

    /// Makes room for a picture whose size is not known beforehand. Such a picture counts as too large for the pool, so
    /// it waits for its turn.
    pub fn take_turn(&self) -> Result<(), PhotoError> {
        self.make_room_for_bytes(POOL_BYTES + 1)
    }

    /// Reads the whole file from its start, for a decoder that cannot read as it goes.
    pub fn read_all(&self, mut file: impl Read + Seek) -> Result<Vec<u8>, PhotoError> {
        let length = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        self.make_room_for_bytes(length)?;
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
