//! Putting a TIFF's strips, tiles and planes together.

use std::io::{Read, Seek};

use super::chunk::{self, ChunkSize};
use super::layout::TiffLayout;
use super::{Decoding, PhotoError, scale};

/// Reads the kept channels of each pixel, row by row, in every `step`th row and column.
pub(super) fn read(
    mut file: impl Read + Seek,
    layout: &TiffLayout,
    step: u32,
    decoding: &Decoding,
) -> Result<Vec<u16>, PhotoError> {
    let [width, height] = layout.size;
    let [chunk_width, chunk_height] = layout.chunk_size;
    let across = width.div_ceil(chunk_width);
    let down = height.div_ceil(chunk_height);
    let kept = layout.kept_channels();
    let kept_size = scale::thinned(layout.size, step);
    // The samples are held beside one chunk, and then beside the pixels that they become.
    decoding.make_room(kept_size, 2 * kept + 4)?;
    let bytes_per_sample = if layout.bits == 16 { 2 } else { 3 };
    decoding.make_room(layout.chunk_size, bytes_per_sample * layout.channels)?;
    let [kept_width, kept_height] = kept_size.map(|side| side as usize);
    let mut samples = vec![0; kept_width * kept_height * kept as usize];
    let planes = if layout.has_planes { kept } else { 1 };
    for plane in 0..planes {
        for (row, column) in (0..down).flat_map(|row| (0..across).map(move |column| (row, column))) {
            if decoding.progress.is_cancelled() {
                return Err(PhotoError::Cancelled);
            }
            let left = column * chunk_width;
            let top = row * chunk_height;
            let visible = [chunk_width.min(width - left), chunk_height.min(height - top)];
            let kept_rows = (top.next_multiple_of(step)..top + visible[1]).step_by(step as usize);
            let kept_columns = (left.next_multiple_of(step)..left + visible[0]).step_by(step as usize);
            if kept_rows.len() == 0 {
                continue;
            }
            // A tile is always whole, and the last strip is not.
            let size = if layout.is_tiled { layout.chunk_size } else { visible };
            let index = (plane as usize * down as usize + row as usize) * across as usize + column as usize;
            let (chunk, channels) = pixels_of(&mut file, index, size, plane, layout)?;
            let copied = channels.min(kept as usize);
            for y in kept_rows {
                for x in kept_columns.clone() {
                    let from = ((y - top) as usize * size[0] as usize + (x - left) as usize) * channels;
                    let to = ((y / step) as usize * kept_width + (x / step) as usize) * kept as usize + plane as usize;
                    samples[to..][..copied].copy_from_slice(&chunk[from..][..copied]);
                }
            }
        }
    }
    Ok(samples)
}

/// Unpacks a chunk, and gives each pixel its own copy of any chroma that it shares. Returns the samples, and how many
/// each pixel has.
fn pixels_of(
    file: &mut (impl Read + Seek),
    index: usize,
    size: [u32; 2],
    plane: u32,
    layout: &TiffLayout,
) -> Result<(Vec<u16>, usize), PhotoError> {
    let [width, height] = size;
    let [across, down] = layout.subsampling;
    let blocks_across = width.div_ceil(across);
    let blocks_down = height.div_ceil(down);
    let channels = if layout.has_planes { 1 } else { layout.channels };
    if layout.subsampling == [1, 1] || (layout.has_planes && plane == 0) {
        let chunk_size = ChunkSize {
            width,
            height,
            channels,
        };
        let samples = chunk::unpack(file, index, chunk_size, layout)?;
        return Ok((samples, channels as usize));
    }
    // Without planes, a block holds the luma of each of its pixels, and then their two chromas.
    let per_block = if layout.has_planes { 1 } else { across * down + 2 };
    let chunk_size = ChunkSize {
        width: blocks_across * per_block,
        height: blocks_down,
        channels: 1,
    };
    let blocks = chunk::unpack(file, index, chunk_size, layout)?;
    let mut samples = Vec::new();
    for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
        let block = &blocks[((y / down * blocks_across + x / across) * per_block) as usize..][..per_block as usize];
        match block {
            [lumas @ .., blue, red] => samples.extend([lumas[(y % down * across + x % across) as usize], *blue, *red]),
            chroma => samples.extend(chroma),
        }
    }
    Ok((samples, channels as usize))
}
