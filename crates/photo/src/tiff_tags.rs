//! Reading a TIFF's tags straight from its bytes. Most camera RAW files are TIFFs too.
//!
//! The libraries cannot do this job. `tiff` gives no tag of a file whose first picture it cannot decode, which is so
//! for most RAW files, and it refuses the signatures of Olympus and Panasonic. `exif` does not follow the
//! directories of sub-pictures, where the previews are.

pub(super) const SUBFILE_TYPE: u32 = 254;
pub(super) const PHOTOMETRIC: u32 = 262;
pub(super) const SUB_PICTURES: u32 = 330;
pub(super) const SENSOR_MOSAIC: u32 = 32803;
pub(super) const DNG_VERSION: u32 = 50706;
/// No sound file has so many directories.
const MAX_DIRECTORIES: usize = 64;

/// One list of tags, which describes one picture in the file.
#[derive(Clone, Copy)]
pub(super) struct Directory<'a> {
    bytes: &'a [u8],
    pub start: usize,
}

impl<'a> Directory<'a> {
    /// The file's first directory. Olympus and Panasonic have their own numbers in place of TIFF's 42.
    pub fn of(bytes: &'a [u8]) -> Option<Self> {
        let signatures: [&[u8]; 6] = [b"II*\0", b"MM\0*", b"IIRO", b"IIRS", b"MMOR", b"IIU\0"];
        let header = Self { bytes, start: 0 };
        let is_tiff = signatures.iter().any(|signature| bytes.starts_with(signature));
        is_tiff.then_some(Self {
            bytes,
            start: header.number(4, 4)? as usize,
        })
    }

    fn number(self, at: usize, length: usize) -> Option<u32> {
        let bytes = self.bytes.get(at..at.checked_add(length)?)?.iter();
        let push = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        Some(if self.bytes.starts_with(b"II") {
            bytes.rev().fold(0, push)
        } else {
            bytes.fold(0, push)
        })
    }

    fn entry(self, index: u32) -> usize {
        self.start + 2 + 12 * index as usize
    }

    fn find(self, tag: u32) -> Option<usize> {
        (0..self.number(self.start, 2)?)
            .map(|index| self.entry(index))
            .find(|&at| self.number(at, 2) == Some(tag))
    }

    pub fn has(self, tag: u32) -> bool {
        self.find(tag).is_some()
    }

    /// The values of a tag that holds whole numbers, of 16 or 32 bits each.
    pub fn values(self, tag: u32) -> impl Iterator<Item = u32> {
        const SHORT: u32 = 3;
        let place = || {
            let entry = self.find(tag)?;
            let length = if self.number(entry + 2, 2)? == SHORT { 2 } else { 4 };
            let count = self.number(entry + 4, 4)? as usize;
            // Values that fit in four bytes stand in the entry itself, in place of their offset.
            let at = if length * count <= 4 {
                entry + 8
            } else {
                self.number(entry + 8, 4)? as usize
            };
            Some((at, length, count))
        };
        let (at, length, count) = place().unwrap_or_default();
        (0..count).map_while(move |index| self.number(at + index * length, length))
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
                .number(directory.start, 2)
                .and_then(|count| directory.number(directory.entry(count), 4));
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
