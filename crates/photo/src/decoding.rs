//! What a decoder is given besides its file: how small the picture may be, its job, and its memory.

use std::io::{Read, Seek, SeekFrom};

use piecefall_jobs::Progress;

use super::budget::{BUDGET, MemoryShare, POOL_BYTES};
use super::{PhotoError, SizeLimit, check_size};

/// One decode of one file.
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

    /// Every decoder asks this before it allocates. It blocks until the budget has room for a picture of this size.
    /// `bytes_per_pixel` is what the decode holds at its peak.
    pub fn make_room(&self, [width, height]: [u32; 2], bytes_per_pixel: u32) -> Result<(), PhotoError> {
        self.make_room_for_bytes(u64::from(width) * u64::from(height) * u64::from(bytes_per_pixel))
    }

    pub fn make_room_for_bytes(&self, bytes: u64) -> Result<(), PhotoError> {
        self.memory.grow(bytes, self.progress)
    }

    /// The same for a whole picture, which is refused if it is outside the limits.
    pub fn admit(&self, size: [u32; 2], bytes_per_pixel: u32) -> Result<(), PhotoError> {
        check_size(size)?;
        self.make_room(size, bytes_per_pixel)
    }

    /// For a picture whose size is not known beforehand. It counts as too large for the pool.
    pub fn take_turn(&self) -> Result<(), PhotoError> {
        self.make_room_for_bytes(POOL_BYTES + 1)
    }

    /// The whole file from its start, for a decoder that cannot read as it goes.
    pub fn read_all(&self, mut file: impl Read + Seek) -> Result<Vec<u8>, PhotoError> {
        let length = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        self.make_room_for_bytes(length)?;
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
