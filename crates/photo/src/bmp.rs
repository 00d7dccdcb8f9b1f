//! Decoding BMP files. This adds what the `image` crate leaves out: reading the colour profile, ignoring an unused
//! alpha channel, and reading the file in rows.

use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};

use image::ImageFormat;
use moxcms::ColorProfile;

use super::{DecodedPhoto, Decoding, Format, MIN_SIDE, PhotoError, check_size, raster, scale};

const HEADER_AT: usize = 14;
const WIDTH_AT: usize = 18;
const HEIGHT_AT: usize = 22;
/// The furthest into a file that its pixels can start. No header and palette together are longer.
const MAX_PIXELS_AT: u32 = 1 << 16;

pub(super) fn decode(mut file: impl BufRead + Seek, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    let rows = BmpLayout::read(&mut file).filter(|rows| rows.step(decoding) > 1);
    file.rewind()?;
    let mut decoded = match rows {
        Some(rows) => {
            let step = rows.step(decoding);
            decoding.make_room(scale::thinned(rows.size, step), 4)?;
            let damaged = |_| PhotoError::Undecodable(Format::Raster(ImageFormat::Bmp));
            let smaller = rows.thinned_file(&mut file, step).map_err(damaged)?;
            DecodedPhoto {
                full_size: rows.size,
                ..raster::decode(Cursor::new(smaller), ImageFormat::Bmp, decoding)?
            }
        }
        None => raster::decode(&mut file, ImageFormat::Bmp, decoding)?,
    };
    decoded.profile = profile(file);
    // Many programs declare an alpha channel and leave it at zero.
    let with_alpha = decoded.pixels.as_rgba8();
    let is_alpha_unused = with_alpha.is_some_and(|pixels| pixels.pixels().all(|pixel| pixel[3] == 0));
    if is_alpha_unused {
        decoded.pixels = decoded.pixels.into_rgb8().into();
    }
    Ok(decoded)
}

/// The layout of a BMP whose pixels are whole bytes and not compressed, as nearly all are.
struct BmpLayout {
    pixels_at: u32,
    size: [u32; 2],
    is_top_down: bool,
    pixel_bytes: usize,
}

impl BmpLayout {
    fn read(mut file: impl Read) -> Option<Self> {
        const PLAIN: u32 = 0;
        const BIT_FIELDS: u32 = 3;
        let mut words = [[0; 4]; 8];
        file.read_exact(&mut [0; 2])
            .and_then(|()| file.read_exact(words.as_flattened_mut()))
            .ok()?;
        let [
            _,
            _,
            pixels_at,
            header_bytes,
            width,
            height,
            planes_and_bits,
            compression,
        ] = words.map(u32::from_le_bytes);
        let height = height.cast_signed();
        let bits = planes_and_bits >> 16;
        let size = [width, height.unsigned_abs()];
        let has_rows = matches!(compression, PLAIN | BIT_FIELDS) && matches!(bits, 8 | 16 | 24 | 32);
        let is_sound = header_bytes >= 40 && (54..MAX_PIXELS_AT).contains(&pixels_at) && check_size(size).is_ok();
        (has_rows && is_sound).then_some(Self {
            pixels_at,
            size,
            is_top_down: height < 0,
            pixel_bytes: bits as usize / 8,
        })
    }

    /// How far apart the kept rows and columns are. The step is limited so that the thinned file is not too small to
    /// open.
    fn step(&self, decoding: &Decoding) -> u32 {
        decoding
            .limit
            .thinning(self.size)
            .min(self.size[0].min(self.size[1]) / MIN_SIDE)
    }

    /// Makes a copy of the BMP file that has only every `step`th row and column.
    fn thinned_file(&self, mut file: impl Read, step: u32) -> io::Result<Vec<u8>> {
        let row_bytes = |width: u32| (width as usize * self.pixel_bytes).next_multiple_of(4);
        let [width, height] = scale::thinned(self.size, step);
        let mut smaller = vec![0; self.pixels_at as usize];
        file.read_exact(&mut smaller)?;
        let stored_height = if self.is_top_down {
            -height.cast_signed()
        } else {
            height.cast_signed()
        };
        smaller[WIDTH_AT..][..4].copy_from_slice(&width.to_le_bytes());
        smaller[HEIGHT_AT..][..4].copy_from_slice(&stored_height.to_le_bytes());
        let mut row = vec![0; row_bytes(self.size[0])];
        for y in 0..self.size[1] {
            file.read_exact(&mut row)?;
            if y.is_multiple_of(step) {
                let end = smaller.len() + row_bytes(width);
                smaller.extend(row.chunks_exact(self.pixel_bytes).step_by(step as usize).flatten());
                smaller.resize(end, 0);
            }
        }
        Ok(smaller)
    }
}

/// Reads the colour profile that a header of version 5 can point to. The `image` crate does not read it.
fn profile(mut file: impl Read + Seek) -> Option<ColorProfile> {
    let mut header = [[0; 4]; 31];
    let mut icc = Vec::new();
    file.seek(SeekFrom::Start(HEADER_AT as u64)).ok()?;
    file.read_exact(header.as_flattened_mut()).ok()?;
    let [length, colour_space, offset, size] = [0, 14, 28, 29].map(|word| u32::from_le_bytes(header[word]));
    if length != 124 || colour_space.to_be_bytes() != *b"MBED" {
        return None;
    }
    file.seek(SeekFrom::Start(HEADER_AT as u64 + u64::from(offset))).ok()?;
    file.take(size.into()).read_to_end(&mut icc).ok()?;
    ColorProfile::new_from_slice(&icc).ok()
}
