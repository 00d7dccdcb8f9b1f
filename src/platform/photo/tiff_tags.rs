//! The tags of a TIFF's first picture, found without a decoder, which refuses what it does not know.

pub(super) const PHOTOMETRIC: u32 = 262;

pub(super) struct Directory<'a> {
    bytes: &'a [u8],
    pub is_little_endian: bool,
}

impl<'a> Directory<'a> {
    pub fn of(bytes: &'a [u8]) -> Option<Self> {
        let is_little_endian = bytes.starts_with(b"II*\0");
        (is_little_endian || bytes.starts_with(b"MM\0*")).then_some(Self { bytes, is_little_endian })
    }

    pub fn number(&self, at: usize, length: usize) -> Option<u32> {
        let bytes = self.bytes.get(at..at.checked_add(length)?)?.iter();
        let push = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        Some(if self.is_little_endian { bytes.rev().fold(0, push) } else { bytes.fold(0, push) })
    }

    /// The offset of a tag's value.
    pub fn find(&self, tag: u32) -> Option<usize> {
        let start = self.number(4, 4)? as usize;
        let mut entries = (0..self.number(start, 2)? as usize).map(|index| start + 2 + 12 * index);
        entries.find(|&at| self.number(at, 2) == Some(tag)).map(|at| at + 8)
    }
}
