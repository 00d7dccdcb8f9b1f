//! Reading a PNG row by row, for a small copy that never needs the whole picture in memory.

use std::io::{BufRead, Seek};

use image::{DynamicImage, ImageBuffer, ImageFormat};
use moxcms::ColorProfile;
use png::{BitDepth, Decoder, Reader, Transformations};

use super::{DecodedPhoto, Decoding, Format, PhotoError, check_size, scale};

const DAMAGED: PhotoError = PhotoError::Undecodable(Format::Raster(ImageFormat::Png));

/// One pass over a PNG's pixels: the first column and row that the pass has, and how far apart its columns and rows
/// are.
struct InterlacePass {
    start: [u32; 2],
    spacing: [u32; 2],
}

const WHOLE: [InterlacePass; 1] = [InterlacePass {
    start: [0, 0],
    spacing: [1, 1],
}];
const INTERLACED: [InterlacePass; 7] = [
    InterlacePass {
        start: [0, 0],
        spacing: [8, 8],
    },
    InterlacePass {
        start: [4, 0],
        spacing: [8, 8],
    },
    InterlacePass {
        start: [0, 4],
        spacing: [4, 8],
    },
    InterlacePass {
        start: [2, 0],
        spacing: [4, 4],
    },
    InterlacePass {
        start: [0, 2],
        spacing: [2, 4],
    },
    InterlacePass {
        start: [1, 0],
        spacing: [2, 2],
    },
    InterlacePass {
        start: [0, 1],
        spacing: [1, 2],
    },
];

/// Decodes a PNG, keeping only some of its rows and columns. Gives `None` if the file is to be decoded whole instead,
/// because so much of the picture is wanted or because its header cannot be read.
pub(super) fn decode(file: impl BufRead + Seek, decoding: &Decoding) -> Result<Option<DecodedPhoto>, PhotoError> {
    let mut decoder = Decoder::new(file);
    decoder.set_transformations(Transformations::EXPAND);
    // What is wrong with a header is for the whole decode to say.
    let Ok(mut reader) = decoder.read_info() else {
        return Ok(None);
    };
    let full_size: [u32; 2] = reader.info().size().into();
    check_size(full_size)?;
    let step = decoding.limit.thinning(full_size);
    if step == 1 {
        return Ok(None);
    }
    let size = scale::thinned(full_size, step);
    decoding.make_room(size, 16)?;
    let (colours, depth) = reader.output_color_type();
    let is_deep = depth == BitDepth::Sixteen;
    let bytes = thinned_rows(&mut reader, step, colours.samples() * if is_deep { 2 } else { 1 })?;
    let pixels = if is_deep {
        deep_image(&bytes, size, colours.samples())
    } else {
        image(bytes, size, colours.samples())
    };
    let profile = reader
        .info()
        .icc_profile
        .as_ref()
        .and_then(|icc| ColorProfile::new_from_slice(icc).ok());
    Ok(Some(DecodedPhoto {
        full_size,
        ..DecodedPhoto::upright(pixels.ok_or(DAMAGED)?, profile)
    }))
}

fn thinned_rows(
    reader: &mut Reader<impl BufRead + Seek>,
    step: u32,
    pixel_bytes: usize,
) -> Result<Vec<u8>, PhotoError> {
    let (width, height) = reader.info().size();
    let [kept_width, kept_height] = scale::thinned([width, height], step).map(|side| side as usize);
    let mut kept = vec![0; kept_width * kept_height * pixel_bytes];
    let passes: &[InterlacePass] = if reader.info().interlaced { &INTERLACED } else { &WHOLE };
    for InterlacePass { start, spacing } in passes {
        for y in (start[1]..height).step_by(spacing[1] as usize) {
            let row = reader.next_row().ok().flatten().ok_or(DAMAGED)?;
            if !y.is_multiple_of(step) {
                continue;
            }
            let columns = (start[0]..width).step_by(spacing[0] as usize);
            for (x, pixel) in columns
                .zip(row.data().chunks_exact(pixel_bytes))
                .filter(|(x, _)| x.is_multiple_of(step))
            {
                let index = (y / step) as usize * kept_width + (x / step) as usize;
                kept[index * pixel_bytes..][..pixel_bytes].copy_from_slice(pixel);
            }
        }
    }
    Ok(kept)
}

fn image(samples: Vec<u8>, [width, height]: [u32; 2], channels: usize) -> Option<DynamicImage> {
    match channels {
        1 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8),
        2 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA8),
        3 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8),
        _ => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba8),
    }
}

fn deep_image(bytes: &[u8], [width, height]: [u32; 2], channels: usize) -> Option<DynamicImage> {
    let samples: Vec<u16> = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_be_bytes(pair))
        .collect();
    match channels {
        1 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma16),
        2 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA16),
        3 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb16),
        _ => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba16),
    }
}
