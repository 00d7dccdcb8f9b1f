//! The formats that come through `image`'s decoder interface.

use std::io::{BufRead, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use jxl_image_rs_integration::JxlDecoder;
use moxcms::ColorProfile;

use super::format::Format;
use super::{Decoded, Decoding, MAX_PIXELS, PhotoError, exif_orientation};

/// Room for the largest picture at four 16-bit channels, twice over.
const MAX_ALLOC: u64 = MAX_PIXELS * 16;

fn failure(format: Format, error: &ImageError) -> PhotoError {
    PhotoError::of_decoder(format, matches!(error, ImageError::Unsupported(_)))
}

pub(super) fn decode(
    file: impl BufRead + Seek,
    format: ImageFormat,
    decoding: &Decoding,
) -> Result<Decoded, PhotoError> {
    let kind = Format::Raster(format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_ALLOC);
    let mut reader = ImageReader::with_format(file, format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| failure(kind, &error))?;
    let tagged = decoder.exif_metadata().ok().flatten().and_then(|exif| exif_orientation(&exif));
    let orientation = tagged.or_else(|| decoder.orientation().ok()).unwrap_or(Orientation::NoTransforms);
    Ok(Decoded { orientation, ..pixels(decoder, kind, decoding)? })
}

/// Many programs declare an alpha channel and leave it at zero.
pub(super) fn decode_bmp(mut file: impl BufRead + Seek, decoding: &Decoding) -> Result<Decoded, PhotoError> {
    let mut decoded = decode(&mut file, ImageFormat::Bmp, decoding)?;
    decoded.profile = bmp_profile(file);
    if decoded.pixels.as_rgba8().is_some_and(|pixels| pixels.pixels().all(|pixel| pixel[3] == 0)) {
        decoded.pixels = decoded.pixels.into_rgb8().into();
    }
    Ok(decoded)
}

/// A header of version 5 can point to one, which `image` does not read.
fn bmp_profile(mut file: impl Read + Seek) -> Option<ColorProfile> {
    const HEADER_AT: u64 = 14;
    let (mut header, mut icc) = ([[0; 4]; 31], Vec::new());
    file.seek(SeekFrom::Start(HEADER_AT)).ok()?;
    file.read_exact(header.as_flattened_mut()).ok()?;
    let [length, colour_space, offset, size] = [0, 14, 28, 29].map(|word| u32::from_le_bytes(header[word]));
    if length != 124 || colour_space.to_be_bytes() != *b"MBED" {
        return None;
    }
    file.seek(SeekFrom::Start(HEADER_AT + u64::from(offset))).ok()?;
    file.take(size.into()).read_to_end(&mut icc).ok()?;
    ColorProfile::new_from_slice(&icc).ok()
}

/// It comes out upright, so its EXIF orientation must not be applied again.
pub(super) fn decode_jpeg_xl(file: impl BufRead + Seek, decoding: &Decoding) -> Result<Decoded, PhotoError> {
    let kind = Format::JpegXl;
    pixels(JxlDecoder::new(file).map_err(|error| failure(kind, &error))?, kind, decoding)
}

/// A picture is held beside either its decoder's own copy or the copy that it is converted to.
fn peak_bytes_per_pixel(kind: Format, colours: ColorType) -> u32 {
    let own = u32::from(colours.bytes_per_pixel());
    let converted = match colours {
        ColorType::Rgb8 | ColorType::Rgba8 => 0,
        ColorType::Rgb16 | ColorType::Rgb32F | ColorType::Rgba32F => 8,
        _ => 4,
    };
    let in_decoder = if matches!(kind, Format::Raster(ImageFormat::Png | ImageFormat::Bmp)) { 0 } else { own };
    own + in_decoder.max(converted)
}

fn pixels(mut decoder: impl ImageDecoder, kind: Format, decoding: &Decoding) -> Result<Decoded, PhotoError> {
    decoding.admit(decoder.dimensions().into(), peak_bytes_per_pixel(kind, decoder.color_type()))?;
    let profile = decoder.icc_profile().ok().flatten().and_then(|icc| ColorProfile::new_from_slice(&icc).ok());
    let pixels = DynamicImage::from_decoder(decoder).map_err(|error| failure(kind, &error))?;
    Ok(Decoded::upright(pixels, profile))
}
