//! TIFF as `Reading::First` has it. Saved puzzles depend on every pixel of this, so it never changes.

use std::error::Error;
use std::io::{BufRead, Cursor, Seek};

use image::metadata::Orientation;
use image::{DynamicImage, GrayAlphaImage, GrayImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use moxcms::ColorProfile;
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::DAMAGED;
use crate::platform::photo::tiff_tags::{Directory, PHOTOMETRIC};
use crate::platform::photo::{Decoded, MAX_PIXELS, PhotoError, Reading, all_bytes, check_size, colour, raster};

const GREY: u8 = 1;
const PALETTE: u16 = 3;
const PREMULTIPLIED: u16 = 1;

pub(in crate::platform::photo) fn decode(mut file: impl BufRead + Seek) -> Result<Decoded, PhotoError> {
    let mut header = Decoder::new(&mut file)?;
    check_size(header.dimensions()?.into())?;
    let mut first = |tag| header.find_tag_unsigned_vec::<u16>(tag).ok().flatten()?.first().copied();
    let (is_palette, is_premultiplied) =
        (first(Tag::PhotometricInterpretation) == Some(PALETTE), first(Tag::ExtraSamples) == Some(PREMULTIPLIED));
    let is_unusual = is_palette
        || matches!(
            header.colortype(),
            Ok(ColorType::YCbCr(8)
                | ColorType::CMYK(8)
                | ColorType::Gray(2 | 4)
                | ColorType::Multiband { bit_depth: 8, num_samples: 2 })
        );
    file.rewind()?;
    let mut decoded = if is_unusual {
        from_samples(all_bytes(file)?, is_palette).map_err(|_| DAMAGED)?
    } else {
        raster::decode(file, ImageFormat::Tiff)?
    };
    if is_premultiplied {
        decoded.pixels = colour::unmultiplied(decoded.pixels.into_rgba8()).into();
    }
    Ok(decoded)
}

fn from_samples(mut bytes: Vec<u8>, is_palette: bool) -> Result<Decoded, Box<dyn Error>> {
    // The decoder refuses a palette, but gives its indices if it is told that they are greys.
    let photometric = Directory::of(&bytes)
        .and_then(|tags| Some(tags.value_at(PHOTOMETRIC)? + usize::from(bytes.starts_with(b"MM"))));
    if let Some(byte) = photometric.filter(|_| is_palette).and_then(|at| bytes.get_mut(at)) {
        *byte = GREY;
    }
    // Room for the largest picture, but not for whatever length a damaged tag claims.
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (4 * MAX_PIXELS as usize, bytes.len());
    let mut decoder = Decoder::new(Cursor::new(bytes))?.with_limits(limits);
    let (width, height) = decoder.dimensions()?;
    let orientation = decoder.find_tag_unsigned(Tag::Orientation).ok().flatten().and_then(Orientation::from_exif);
    let profile = decoder.get_tag_u8_vec(Tag::IccProfile).ok().and_then(|icc| ColorProfile::new_from_slice(&icc).ok());
    let DecodingResult::U8(samples) = decoder.read_image()? else { return Err("unexpected bit depth".into()) };
    let pixels: Option<DynamicImage> = match decoder.colortype()? {
        ColorType::Gray(bits @ (1 | 2 | 4 | 8)) => {
            let (levels, row_bytes) = (1_usize << bits, (width as usize * usize::from(bits)).div_ceil(8));
            let index = |x: u32, y: u32| {
                let bit = x as usize * usize::from(bits);
                usize::from(samples[y as usize * row_bytes + bit / 8]) >> (8 - usize::from(bits) - bit % 8)
                    & (levels - 1)
            };
            if is_palette {
                let palette = decoder.get_tag_u16_vec(Tag::ColorMap)?;
                let colour =
                    |index: usize| Rgb([0, 1, 2].map(|channel| (palette[channel * levels + index] >> 8) as u8));
                (palette.len() >= 3 * levels)
                    .then(|| RgbImage::from_fn(width, height, |x, y| colour(index(x, y))).into())
            } else {
                Some(GrayImage::from_fn(width, height, |x, y| [(index(x, y) * 255 / (levels - 1)) as u8].into()).into())
            }
        }
        ColorType::CMYK(_) => RgbaImage::from_raw(width, height, samples)
            .map(|inks| colour::from_inks(inks, profile.as_ref(), Reading::First).into()),
        ColorType::YCbCr(_) => {
            RgbImage::from_raw(width, height, samples).map(|pixels| from_luma_and_chroma(pixels).into())
        }
        _ => GrayAlphaImage::from_raw(width, height, samples).map(Into::into),
    };
    let decoded = Decoded::upright(pixels.ok_or("unexpected colour layout")?, profile);
    Ok(Decoded { orientation: orientation.unwrap_or(Orientation::NoTransforms), ..decoded })
}

/// With JPEG's coefficients, which are TIFF's default.
fn from_luma_and_chroma(mut pixels: RgbImage) -> RgbImage {
    for Rgb(pixel) in pixels.pixels_mut() {
        let (luma, blue, red) = (f32::from(pixel[0]) + 0.5, f32::from(pixel[1]) - 128.0, f32::from(pixel[2]) - 128.0);
        *pixel =
            [luma + 1.402 * red, luma - 0.344 * blue - 0.714 * red, luma + 1.772 * blue].map(|sample| sample as u8);
    }
    pixels
}
