//! Knowing a picture by its content, without reading all of it.

use twox_hash::XxHash3_128;

use crate::span::Span;

/// How many samples are taken, and how many bytes each has. A change to compressed pixels changes their length, or
/// shifts all that follows, so a few samples are enough.
const OF_COMPRESSED: (usize, usize) = (4, 4096);
/// Uncompressed scans of one size all have one length, and their margins may be alike.
const OF_UNCOMPRESSED: (usize, usize) = (64, 65_536);

/// A hash of the picture's length and of samples from its start to its end. Saved data holds these, so this must
/// never change.
pub(super) fn of(picture: Span, is_uncompressed: bool) -> u64 {
    let (count, size) = if is_uncompressed {
        OF_UNCOMPRESSED
    } else {
        OF_COMPRESSED
    };
    let size = size.min(picture.len().div_ceil(count));
    let mut hash = picture.len() as u64;
    for nth in 0..count {
        let start = (picture.len() - size) as u64 * nth as u64 / (count as u64 - 1);
        let sample = picture.part(start as usize, size).and_then(Span::bytes);
        hash = XxHash3_128::oneshot_with_seed(hash, &sample.unwrap_or_default()) as u64;
    }
    hash
}
