//! Unpacking one chunk of a TIFF. A chunk is a strip or a tile.

use std::io::{Cursor, Read, Seek, SeekFrom};

use hayro_ccitt::DecodeSettings;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::layout::{Fax, JPEG, TiffLayout, UNCOMPRESSED};
use super::{DAMAGED, PhotoError};

/// The size of a strip or tile: its pixels across and down, and the samples in each pixel.
#[derive(Clone, Copy)]
pub(super) struct ChunkSize {
    pub width: u32,
    pub height: u32,
    pub channels: u32,
}

/// Reads and decompresses the chunk at `index`. Gives one number for each sample, row by row.
pub(super) fn unpack(
    file: &mut (impl Read + Seek),
    index: usize,
    shape: ChunkSize,
    layout: &TiffLayout,
) -> Result<Vec<u16>, PhotoError> {
    let &(offset, length) = layout.chunks.get(index).ok_or(DAMAGED)?;
    // Some writers get the length wrong where it goes without saying.
    let plain_length =
        (u64::from(shape.width) * u64::from(shape.channels * layout.bits)).div_ceil(8) * u64::from(shape.height);
    let length = if layout.compression == UNCOMPRESSED {
        plain_length
    } else {
        length
    };
    let mut data = Vec::new();
    file.seek(SeekFrom::Start(offset)).map_err(|_| DAMAGED)?;
    file.take(length).read_to_end(&mut data)?;
    if layout.is_bit_reversed {
        for byte in &mut data {
            *byte = byte.reverse_bits();
        }
    }
    // The tables are a JPEG without a picture, whose end and the chunk's start are left out.
    if let (JPEG, Some((tables, _))) = (layout.compression, layout.jpeg_tables.split_last_chunk::<2>()) {
        data = [tables, data.get(2..).ok_or(DAMAGED)?].concat();
    }
    let samples = if let Some(fax) = layout.fax {
        from_fax(&data, shape, fax)?
    } else {
        let alone = on_its_own(&data, shape, layout);
        match Decoder::new(Cursor::new(alone))?
            .with_limits(Limits::unlimited())
            .read_image()?
        {
            DecodingResult::U8(bytes) => from_bytes(&bytes, shape, layout.bits),
            DecodingResult::U16(samples) => samples,
            _ => return Err(DAMAGED),
        }
    };
    let count = shape.width as usize * shape.height as usize * shape.channels as usize;
    if samples.len() == count {
        Ok(samples)
    } else {
        Err(DAMAGED)
    }
}

/// Builds a TIFF file that holds this chunk alone. The file calls its channels greys, so that the decoder gives them as
/// they are.
fn on_its_own(data: &[u8], shape: ChunkSize, layout: &TiffLayout) -> Vec<u8> {
    const HEADER_BYTES: u32 = 8;
    const LONG: u16 = 4;
    const GREY: u32 = 1;
    let is_little_endian = layout.is_little_endian;
    let short = |number: u16| {
        if is_little_endian {
            number.to_le_bytes()
        } else {
            number.to_be_bytes()
        }
    };
    let long = |number: u32| {
        if is_little_endian {
            number.to_le_bytes()
        } else {
            number.to_be_bytes()
        }
    };
    let tags = [
        (Tag::ImageWidth, shape.width),
        (Tag::ImageLength, shape.height),
        (Tag::BitsPerSample, layout.bits),
        (Tag::Compression, layout.compression.into()),
        (Tag::PhotometricInterpretation, GREY),
        (Tag::StripOffsets, HEADER_BYTES),
        (Tag::SamplesPerPixel, shape.channels),
        (Tag::StripByteCounts, data.len() as u32),
        (Tag::Predictor, layout.predictor.into()),
    ];
    let order: &[u8] = if is_little_endian { b"II" } else { b"MM" };
    let mut file = [
        order,
        &short(42),
        &long(HEADER_BYTES + data.len() as u32),
        data,
        &short(tags.len() as u16),
    ]
    .concat();
    for (tag, value) in tags {
        file.extend([&short(tag.to_u16())[..], &short(LONG), &long(1), &long(value)].concat());
    }
    file.extend(long(0));
    file
}

/// Splits bytes into samples of `bits` bits each. Each row starts on a new byte.
fn from_bytes(bytes: &[u8], shape: ChunkSize, bits: u32) -> Vec<u16> {
    if bits == 8 {
        return bytes.iter().map(|&byte| byte.into()).collect();
    }
    let width = shape.width as usize;
    let bits = bits as usize;
    let sample = |row: &[u8], bit: usize| u16::from(row[bit / 8]) >> (8 - bits - bit % 8) & ((1 << bits) - 1);
    let rows = bytes.chunks_exact((width * bits).div_ceil(8));
    rows.flat_map(|row| (0..width).map(move |x| sample(row, x * bits)))
        .collect()
}

/// Collects the rows from the fax decoder, as one sample of 0 or 1 for each pixel.
struct FaxRows {
    width: u32,
    samples: Vec<u16>,
}

impl hayro_ccitt::Decoder for FaxRows {
    fn push_row(&mut self, changes: &[u32]) {
        let start = self.samples.len();
        for (nth, &end) in changes.iter().chain([&self.width]).enumerate() {
            self.samples.resize(
                self.samples.len().max(start + end.min(self.width) as usize),
                nth as u16 % 2,
            );
        }
    }
}

fn from_fax(data: &[u8], shape: ChunkSize, fax: Fax) -> Result<Vec<u16>, PhotoError> {
    let settings = DecodeSettings {
        columns: shape.width,
        rows: shape.height,
        end_of_block: false,
        end_of_line: fax.has_line_ends,
        rows_are_byte_aligned: !fax.has_line_ends,
        encoding: fax.encoding,
        strict: false,
        cancel: None,
    };
    let mut rows = FaxRows {
        width: shape.width,
        samples: Vec::new(),
    };
    hayro_ccitt::decode(data, &mut rows, &settings).map_err(|_| DAMAGED)?;
    Ok(rows.samples)
}
