//! TIFF. Scanners and editors write several kinds that `image` refuses or misreads, and those are
//! read here from their raw samples.

use std::error::Error;
use std::io::{BufRead, Cursor, Seek};

use image::metadata::Orientation;
use image::{DynamicImage, GrayAlphaImage, GrayImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use moxcms::ColorProfile;
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::{Decoded, MAX_PIXELS, PhotoError, all_bytes, check_size, colour, raster};

const PHOTOMETRIC: u32 = 262;
const GREY: u8 = 1;
const PALETTE: u16 = 3;
const PREMULTIPLIED: u16 = 1;

/// The first picture's tags, found without a decoder, which refuses what it does not know.
struct Directory<'a> {
    bytes: &'a [u8],
    is_little_endian: bool,
}

impl<'a> Directory<'a> {
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let is_little_endian = bytes.starts_with(b"II*\0");
        (is_little_endian || bytes.starts_with(b"MM\0*")).then_some(Self { bytes, is_little_endian })
    }

    fn number(&self, at: usize, length: usize) -> Option<u32> {
        let (bytes, push) = (self.bytes.get(at..at.checked_add(length)?)?.iter(), |number: u32, &byte: &u8| {
            number << 8 | u32::from(byte)
        });
        Some(if self.is_little_endian { bytes.rev().fold(0, push) } else { bytes.fold(0, push) })
    }

    /// The offset of a tag's value.
    fn find(&self, tag: u32) -> Option<usize> {
        let start = self.number(4, 4)? as usize;
        let mut entries = (0..self.number(start, 2)? as usize).map(|index| start + 2 + 12 * index);
        entries.find(|&at| self.number(at, 2) == Some(tag)).map(|at| at + 8)
    }
}

/// Most RAW files are TIFFs whose first picture is only a small preview, which must not be
/// taken for the photo.
pub(super) fn is_camera_raw(head: &[u8]) -> bool {
    const SUBFILE_TYPE: u32 = 254;
    const CAMERA_MAKE: u32 = 271;
    const SUB_PICTURES: u32 = 330;
    const DNG_VERSION: u32 = 50706;
    const SENSOR_MOSAIC: u32 = 32803;
    let Some(tags) = Directory::of(head) else { return false };
    let is_canon = head.get(8..11) == Some(b"CR\x02");
    let is_preview = tags.find(SUBFILE_TYPE).and_then(|at| tags.number(at, 4)) == Some(1);
    let is_mosaic = tags.find(PHOTOMETRIC).and_then(|at| tags.number(at, 2)) == Some(SENSOR_MOSAIC);
    is_canon
        || is_mosaic
        || tags.find(DNG_VERSION).is_some()
        || (is_preview && tags.find(CAMERA_MAKE).and(tags.find(SUB_PICTURES)).is_some())
}

pub(super) fn decode(mut file: impl BufRead + Seek) -> Result<Decoded, PhotoError> {
    let failure = |error: &dyn Error| PhotoError::undecodable("TIFF", error);
    let mut header = Decoder::new(&mut file).map_err(|error| failure(&error))?;
    check_size(header.dimensions().map_err(|error| failure(&error))?.into())?;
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
        from_samples(all_bytes(file)?, is_palette).map_err(|error| failure(&*error))?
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
    let photometric =
        Directory::of(&bytes).and_then(|tags| Some(tags.find(PHOTOMETRIC)? + usize::from(!tags.is_little_endian)));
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
        ColorType::CMYK(_) => {
            RgbaImage::from_raw(width, height, samples).map(|inks| colour::from_inks(inks, profile.as_ref()).into())
        }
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
