//! Putting a TIFF's strips, tiles and planes together.

use super::chunk::{self, Shape};
use super::layout::Layout;
use super::{Decoding, PhotoError};

/// The kept channels of each pixel, row by row.
pub(super) fn read(file: &[u8], layout: &Layout, decoding: &Decoding) -> Result<Vec<u16>, PhotoError> {
    let ([width, height], [chunk_width, chunk_height]) = (layout.size, layout.chunk_size);
    let (kept, across, down) = (layout.kept_channels(), width.div_ceil(chunk_width), height.div_ceil(chunk_height));
    // The samples are held beside one chunk, and then beside the pixels that they become.
    decoding.make_room(layout.size, 2 * kept + 4)?;
    decoding.make_room(layout.chunk_size, layout.bits.div_ceil(8) * layout.channels)?;
    let mut samples = vec![0; width as usize * height as usize * kept as usize];
    for plane in 0..if layout.has_planes { kept } else { 1 } {
        for (row, column) in (0..down).flat_map(|row| (0..across).map(move |column| (row, column))) {
            if decoding.progress.is_cancelled() {
                return Err(PhotoError::Cancelled);
            }
            let (left, top) = (column * chunk_width, row * chunk_height);
            let visible = [chunk_width.min(width - left), chunk_height.min(height - top)];
            // A tile is always whole, and the last strip is not.
            let size = if layout.is_tiled { layout.chunk_size } else { visible };
            let index = (plane as usize * down as usize + row as usize) * across as usize + column as usize;
            let (chunk, channels) = pixels_of(file, index, size, plane, layout)?;
            let copied = channels.min(kept as usize);
            for (y, line) in (top..).zip(chunk.chunks(size[0] as usize * channels)).take(visible[1] as usize) {
                let start = (y as usize * width as usize + left as usize) * kept as usize;
                let pixels = samples[start..].chunks_mut(kept as usize).take(visible[0] as usize);
                for (pixel, stored) in pixels.zip(line.chunks(channels)) {
                    pixel[plane as usize..][..copied].copy_from_slice(&stored[..copied]);
                }
            }
        }
    }
    Ok(samples)
}

/// A chunk with every pixel's own samples, and how many each has.
fn pixels_of(
    file: &[u8],
    index: usize,
    size: [u32; 2],
    plane: u32,
    layout: &Layout,
) -> Result<(Vec<u16>, usize), PhotoError> {
    let ([width, height], [across, down]) = (size, layout.subsampling);
    let (blocks_across, blocks_down) = (width.div_ceil(across), height.div_ceil(down));
    let channels = if layout.has_planes { 1 } else { layout.channels };
    if layout.subsampling == [1, 1] || (layout.has_planes && plane == 0) {
        return Ok((chunk::unpack(file, index, Shape { width, height, channels }, layout)?, channels as usize));
    }
    // Without planes, a block holds the luma of each of its pixels, and then their two chromas.
    let per_block = if layout.has_planes { 1 } else { across * down + 2 };
    let blocks = chunk::unpack(
        file,
        index,
        Shape { width: blocks_across * per_block, height: blocks_down, channels: 1 },
        layout,
    )?;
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
