//! Stopping a decoder that reads as it goes, by making its file fail once its job is cancelled.

use std::io::{self, BufRead, Read, Seek, SeekFrom};

use piecefall_jobs::Progress;

/// A file whose reads fail once the job behind `progress` is cancelled.
pub(super) struct Cancellable<'a, R> {
    pub file: R,
    pub progress: &'a Progress,
}

impl<R> Cancellable<'_, R> {
    fn check(&self) -> io::Result<()> {
        if self.progress.is_cancelled() {
            Err(io::Error::other("cancelled"))
        } else {
            Ok(())
        }
    }
}

impl<R: Read> Read for Cancellable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.check()?;
        self.file.read(buffer)
    }
}

impl<R: BufRead> BufRead for Cancellable<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.check()?;
        self.file.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.file.consume(amount);
    }
}

impl<R: Seek> Seek for Cancellable<'_, R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }

    /// Passes the call on, so that a buffered file keeps its buffer.
    fn seek_relative(&mut self, offset: i64) -> io::Result<()> {
        self.file.seek_relative(offset)
    }
}
