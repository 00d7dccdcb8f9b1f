//! Knowing a picture by its content, without reading all of it.

use twox_hash::XxHash3_128;

use super::blocks::Blocks;
use crate::span::Span;

const SAMPLE_BYTES: usize = 4096;
/// A change to compressed pixels changes their length, or shifts all that follows, so a few samples are enough.
const SAMPLES_OF_COMPRESSED: usize = 4;
/// Uncompressed scans of one size all have one length, and may differ only in a small part.
const SAMPLES_OF_UNCOMPRESSED: usize = 1024;

/// A hash of the picture's length and of samples from its start to its end. Saved data holds these, so this must
/// never change.
pub(super) fn of(file: Span, blocks: &Blocks) -> u64 {
    let picture = blocks.picture.unwrap_or(file);
    let count = if blocks.is_uncompressed {
        SAMPLES_OF_UNCOMPRESSED
    } else {
        SAMPLES_OF_COMPRESSED
    };
    let mut samples = Vec::from_iter(blocks.palette);
    if picture.len() <= count * SAMPLE_BYTES {
        samples.push(picture);
    } else {
        let last_start = (picture.len() - SAMPLE_BYTES) as u64;
        let starts = (0..count as u64).map(|nth| last_start * nth / (count as u64 - 1));
        samples.extend(starts.filter_map(|start| picture.part(start as usize, SAMPLE_BYTES)));
    }
    let add = |hash, sample: Span| XxHash3_128::oneshot_with_seed(hash, &sample.bytes().unwrap_or_default()) as u64;
    samples.into_iter().fold(picture.len() as u64, add)
}
