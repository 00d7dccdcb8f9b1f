//! Bytes that are read where they are needed, from memory or from a file. A few tags at the far end of a large file
//! then cost no more than those at its start.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

/// An open file that can be read at any place. It keeps its first error, so that its readers need only `Option`.
pub(crate) struct SeekingFile {
    reader: RefCell<BufReader<File>>,
    error: RefCell<Option<io::Error>>,
}

impl SeekingFile {
    pub fn new(file: File) -> Self {
        Self {
            reader: RefCell::new(BufReader::new(file)),
            error: RefCell::new(None),
        }
    }

    /// The file's first `length` bytes.
    pub fn span(&self, length: usize) -> Span<'_> {
        Span::File {
            file: self,
            start: 0,
            length,
        }
    }

    /// Fails if any read has failed.
    pub fn finish(self) -> io::Result<()> {
        self.error.into_inner().map_or(Ok(()), Err)
    }

    fn read(&self, start: usize, length: usize) -> io::Result<Vec<u8>> {
        let mut reader = self.reader.borrow_mut();
        let position = reader.stream_position()?;
        // A relative seek keeps what is in the buffer.
        reader.seek_relative(start as i64 - position as i64)?;
        let mut bytes = vec![0; length];
        reader.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

/// A stretch of bytes, which may not have been read yet.
#[derive(Clone, Copy)]
pub(crate) enum Span<'a> {
    Memory(&'a [u8]),
    File {
        file: &'a SeekingFile,
        start: usize,
        length: usize,
    },
}

impl<'a> Span<'a> {
    pub fn len(self) -> usize {
        match self {
            Self::Memory(bytes) => bytes.len(),
            Self::File { length, .. } => length,
        }
    }

    /// The `length` bytes from `at`. `None` if they are not all within this span.
    pub fn part(self, at: usize, length: usize) -> Option<Self> {
        if at.checked_add(length)? > self.len() {
            return None;
        }
        Some(match self {
            Self::Memory(bytes) => Self::Memory(&bytes[at..at + length]),
            Self::File { file, start, .. } => Self::File {
                file,
                start: start + at,
                length,
            },
        })
    }

    /// All from `at` to the end.
    pub fn from(self, at: usize) -> Option<Self> {
        self.part(at, self.len().checked_sub(at)?)
    }

    /// Reads the whole span.
    pub fn bytes(self) -> Option<Cow<'a, [u8]>> {
        match self {
            Self::Memory(bytes) => Some(bytes.into()),
            Self::File { file, start, length } => match file.read(start, length) {
                Ok(bytes) => Some(bytes.into()),
                Err(error) => {
                    file.error.borrow_mut().get_or_insert(error);
                    None
                }
            },
        }
    }

    /// Reads up to `limit` bytes from the start.
    pub fn head(self, limit: usize) -> Option<Cow<'a, [u8]>> {
        self.part(0, limit.min(self.len()))?.bytes()
    }

    pub fn array<const LENGTH: usize>(self, at: usize) -> Option<[u8; LENGTH]> {
        self.part(at, LENGTH)?.bytes()?.as_ref().try_into().ok()
    }

    /// What follows `prefix`, if the span starts with it.
    pub fn after(self, prefix: &[u8]) -> Option<Self> {
        if *self.head(prefix.len())? == *prefix {
            self.from(prefix.len())
        } else {
            None
        }
    }
}
