//! Reading a TIFF's tags straight from its bytes. Most camera RAW files are TIFFs too.
//!
//! The libraries cannot do this job. `tiff` gives no tag of a file whose first picture it cannot decode, which is so
//! for most RAW files, and it refuses the signatures of Olympus and Panasonic. `kamadak-exif` needs the whole file
//! in memory, and does not follow the directories of sub-pictures, where the previews are.

use crate::span::Span;

pub(super) const SUBFILE_TYPE: u32 = 254;
pub(super) const PHOTOMETRIC: u32 = 262;
pub(super) const STRIPS: u32 = 273;
pub(super) const TILES: u32 = 324;
pub(super) const SUB_PICTURES: u32 = 330;
pub(super) const SENSOR_MOSAIC: u32 = 32803;
pub(super) const EXIF: u32 = 34665;
pub(super) const DNG_VERSION: u32 = 50706;
/// No sound file has so many directories.
const MAX_DIRECTORIES: usize = 64;

/// One list of tags, which describes one picture in the file.
#[derive(Clone, Copy)]
pub(super) struct Directory<'a> {
    bytes: Span<'a>,
    is_little_endian: bool,
    /// How many bytes an offset takes: 8 in a `BigTIFF`, and else 4.
    offset_bytes: usize,
    pub start: usize,
}

impl<'a> Directory<'a> {
    /// The first directory of a file that is no `BigTIFF`.
    pub fn of(bytes: &'a [u8]) -> Option<Self> {
        Self::first_in(Span::Memory(bytes)).filter(|directory| directory.offset_bytes == 4)
    }

    /// The first directory of any TIFF. Olympus and Panasonic have their own numbers in place of TIFF's 42.
    pub fn first_in(bytes: Span<'a>) -> Option<Self> {
        let signature = bytes.array(0)?;
        let offset_bytes = match &signature {
            b"II*\0" | b"MM\0*" | b"IIRO" | b"IIRS" | b"MMOR" | b"IIU\0" => 4,
            b"II+\0" | b"MM\0+" => 8,
            _ => return None,
        };
        let header = Self {
            bytes,
            is_little_endian: signature[0] == b'I',
            offset_bytes,
            start: 0,
        };
        Some(Self {
            start: header.number(offset_bytes, offset_bytes)? as usize,
            ..header
        })
    }

    /// The low 32 bits of a number. No file that is opened has a larger offset.
    fn number(self, at: usize, length: usize) -> Option<u32> {
        let bytes = self.bytes.part(at, length)?.bytes()?;
        let push = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        Some(if self.is_little_endian {
            bytes.iter().rev().fold(0, push)
        } else {
            bytes.iter().fold(0, push)
        })
    }

    /// How many bytes the count of the entries takes.
    fn count_bytes(self) -> usize {
        if self.offset_bytes == 8 { 8 } else { 2 }
    }

    fn count(self) -> Option<u32> {
        Some(self.number(self.start, self.count_bytes())?.min(u16::MAX.into()))
    }

    fn entry(self, index: u32) -> usize {
        self.start + self.count_bytes() + (4 + 2 * self.offset_bytes) * index as usize
    }

    fn find(self, tag: u32) -> Option<usize> {
        (0..self.count()?)
            .map(|index| self.entry(index))
            .find(|&at| self.number(at, 2) == Some(tag))
    }

    pub fn has(self, tag: u32) -> bool {
        self.find(tag).is_some()
    }

    /// Where a tag's values start, how many bytes each takes, and how many there are.
    fn locate(self, tag: u32) -> Option<(usize, usize, usize)> {
        let entry = self.find(tag)?;
        let length = match self.number(entry + 2, 2)? {
            // Bytes, text and undefined bytes.
            1 | 2 | 7 => 1,
            3 => 2,
            16 | 18 => 8,
            _ => 4,
        };
        let count = self.number(entry + 4, self.offset_bytes)? as usize;
        let field = entry + 4 + self.offset_bytes;
        // Values that fit stand in the entry itself, in place of their offset.
        let at = if length * count <= self.offset_bytes {
            field
        } else {
            self.number(field, self.offset_bytes)? as usize
        };
        Some((at, length, count))
    }

    /// The values of a tag that holds whole numbers.
    pub fn values(self, tag: u32) -> impl Iterator<Item = u32> {
        let (at, length, count) = self.locate(tag).unwrap_or_default();
        (0..count).map_while(move |index| self.number(at + index * length, length))
    }

    /// The bytes of a tag that holds text or a block of data.
    pub fn data(self, tag: u32) -> Option<Span<'a>> {
        let (at, length, count) = self.locate(tag)?;
        self.bytes.part(at, length * count)
    }

    pub fn value(self, tag: u32) -> Option<u32> {
        self.values(tag).next()
    }

    /// The directory that a tag points to.
    pub fn under(self, tag: u32) -> Option<Self> {
        Some(Self {
            start: self.value(tag)? as usize,
            ..self
        })
    }

    /// This directory, and those that follow it or lie under it.
    pub fn all(self) -> Vec<Self> {
        let mut found = vec![self];
        let mut read = 0;
        while let Some(&directory) = found.get(read) {
            let next = directory
                .count()
                .and_then(|count| directory.number(directory.entry(count), self.offset_bytes));
            let starts = directory.values(SUB_PICTURES).chain(next).filter(|&start| start != 0);
            found.extend(starts.take(MAX_DIRECTORIES - found.len()).map(|start| Self {
                start: start as usize,
                ..self
            }));
            read += 1;
        }
        found
    }
}

/// Makes the directory at `start` the file's first, which is the one that a decoder reads.
pub(super) fn put_first(file: &mut [u8], start: usize) {
    let offset = if file.starts_with(b"II") {
        (start as u32).to_le_bytes()
    } else {
        (start as u32).to_be_bytes()
    };
    file[4..8].copy_from_slice(&offset);
}
