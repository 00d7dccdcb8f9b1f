//! The formats that come through `image`'s decoder interface.

use std::io::{BufRead, Seek};

use image::error::LimitErrorKind;
use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use jxl_image_rs_integration::JxlDecoder;
use moxcms::ColorProfile;

use super::format::Format;
use super::{DecodedPhoto, Decoding, MAX_PIXELS, PhotoError, exif_orientation};

/// Room for the largest picture at four 16-bit channels, twice over.
const MAX_ALLOC: u64 = MAX_PIXELS * 16;

fn failure(format: Format, error: &ImageError) -> PhotoError {
    match error {
        ImageError::Limits(limit) if limit.kind() == LimitErrorKind::InsufficientMemory => PhotoError::OutOfMemory,
        _ => PhotoError::of_decoder(format, matches!(error, ImageError::Unsupported(_))),
    }
}

pub(super) fn decode(
    file: impl BufRead + Seek,
    format: ImageFormat,
    decoding: &Decoding,
) -> Result<DecodedPhoto, PhotoError> {
    let kind = Format::Raster(format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_ALLOC);
    let mut reader = ImageReader::with_format(file, format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| failure(kind, &error))?;
    let tagged = decoder
        .exif_metadata()
        .ok()
        .flatten()
        .and_then(|exif| exif_orientation(&exif));
    let orientation = tagged
        .or_else(|| decoder.orientation().ok())
        .unwrap_or(Orientation::NoTransforms);
    Ok(DecodedPhoto {
        orientation,
        ..pixels(decoder, kind, decoding)?
    })
}

/// Decodes a JPEG XL file. The decoder turns the picture upright, so the EXIF orientation must not be applied again.
pub(super) fn decode_jpeg_xl(file: impl BufRead + Seek, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    let kind = Format::JpegXl;
    let decoder = JxlDecoder::new(file).map_err(|error| failure(kind, &error))?;
    pixels(decoder, kind, decoding)
}

/// The most memory that a decode holds for each pixel. A picture is held beside either its decoder's own copy or the
/// copy that it is converted to.
fn peak_bytes_per_pixel(kind: Format, colours: ColorType) -> u32 {
    let own = u32::from(colours.bytes_per_pixel());
    let converted = match colours {
        ColorType::Rgb8 | ColorType::Rgba8 => 0,
        ColorType::Rgb16 | ColorType::Rgb32F | ColorType::Rgba32F => 8,
        _ => 4,
    };
    let in_decoder = if matches!(kind, Format::Raster(ImageFormat::Png | ImageFormat::Bmp)) {
        0
    } else {
        own
    };
    own + in_decoder.max(converted)
}

fn pixels(mut decoder: impl ImageDecoder, kind: Format, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    decoding.admit(
        decoder.dimensions().into(),
        peak_bytes_per_pixel(kind, decoder.color_type()),
    )?;
    let profile = decoder
        .icc_profile()
        .ok()
        .flatten()
        .and_then(|icc| ColorProfile::new_from_slice(&icc).ok());
    let pixels = DynamicImage::from_decoder(decoder).map_err(|error| failure(kind, &error))?;
    Ok(DecodedPhoto::upright(pixels, profile))
}
