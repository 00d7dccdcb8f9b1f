//! JPEG, straight through zune-jpeg, which can scale down as it decodes and notice a cut-off file.

use std::io::{BufRead, Cursor, Seek};

use image::metadata::Orientation;
use image::{RgbImage, RgbaImage};
use jpeg_encoder::{ChromaSubsamplingMethod, ColorType, Encoder};
use moxcms::ColorProfile;
use piecefall_jobs::unwind;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::format::Format;
use super::{DecodedPhoto, Decoding, PhotoError, Variant, check_size, colour, exif_orientation, sniff};

fn failure(error: DecodeErrors) -> PhotoError {
    match error {
        DecodeErrors::Cancelled => PhotoError::Cancelled,
        error => PhotoError::of_decoder(Format::Jpeg, matches!(error, DecodeErrors::Unsupported(_))),
    }
}

/// Looks in a JPEG's frame header for a feature that the decoder lacks.
fn variant(file: &[u8]) -> Option<Variant> {
    let mut segment = file.get(2..)?;
    loop {
        let &[0xff, marker, high, low, bits] = segment.first_chunk()? else {
            return None;
        };
        match marker {
            0xc3 | 0xc7 | 0xcb | 0xcf => return Some(Variant::Compression("Lossless JPEG")),
            0xf7 => return Some(Variant::Compression("JPEG-LS")),
            0xc0..=0xc2 | 0xc9 | 0xca => return (bits != 8).then_some(Variant::Bits(bits.into())),
            _ => segment = segment.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?,
        }
    }
}

fn lenient() -> DecoderOptions {
    DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
}

pub(super) fn stored_size(file: impl BufRead + Seek) -> Option<[u32; 2]> {
    let mut header = JpegDecoder::new_with_options(file, lenient());
    header.decode_headers().ok()?;
    header.dimensions().map(|(width, height)| [width as u32, height as u32])
}

/// Reads a JPEG's width and height from its header. Gives `None` for any other kind of file.
pub fn size(file: &[u8]) -> Option<[u32; 2]> {
    // It must be what every later reader takes it for.
    if !matches!(sniff::format(file), Ok(Format::Jpeg)) {
        return None;
    }
    unwind::contain(|| stored_size(Cursor::new(file))).ok()?
}

pub fn bytes_per_pixel(file: impl BufRead + Seek, length: u64) -> Option<f64> {
    let [width, height] = stored_size(file)?.map(f64::from);
    Some(length as f64 / (width * height))
}

/// Encodes pixels as a JPEG with no metadata. Gives `None` if a side is too long for the format.
pub fn encode(pixels: &RgbImage, quality: u8) -> Option<Vec<u8>> {
    let width = pixels.width().try_into().ok()?;
    let height = pixels.height().try_into().ok()?;
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, quality);
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
    encoder.set_optimized_huffman_tables(true);
    encoder.encode(pixels, width, height, ColorType::Rgb).ok()?;
    Some(file)
}

pub(super) fn decode(mut file: impl BufRead + Seek, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    let lenient = lenient();
    let mut header = JpegDecoder::new_with_options(&mut file, lenient);
    if let Err(error) = header.decode_headers() {
        let variant = variant(&decoding.read_all(file)?);
        return Err(variant.map_or(failure(error), |variant| PhotoError::Variant(Format::Jpeg, variant)));
    }
    let full_size = header
        .dimensions()
        .map_or([0, 0], |(width, height)| [width as u32, height as u32]);
    check_size(full_size)?;
    let orientation = header
        .exif()
        .and_then(|exif| exif_orientation(exif))
        .unwrap_or(Orientation::NoTransforms);
    let profile = header
        .icc_profile()
        .and_then(|icc| ColorProfile::new_from_slice(&icc).ok());
    let has_inks = matches!(header.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let output = if has_inks { ColorSpace::CMYK } else { ColorSpace::RGB };
    let wanted_size = decoding.limit.fit(full_size);
    let options = lenient
        .jpeg_set_out_colorspace(output)
        .jpeg_set_scale(scale(full_size, wanted_size));

    // It is scaled down by eighths, and no further than to one.
    let decoded_size = [0, 1].map(|axis| full_size[axis].min(wanted_size[axis] + full_size[axis] / 8));
    decoding.make_room(decoded_size, if has_inks { 7 } else { 3 })?;
    if let Some(frame) = header.info().filter(|frame| frame.sof.is_progressive()) {
        // Every coefficient is held until the last scan.
        decoding.make_room(full_size, 2 * u32::from(frame.components))?;
    }
    let bytes = decoding.read_all(file)?;
    let attempt = |is_strict| {
        // Cameras write sloppy headers on whole pictures, so only the picture's data is read strictly.
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&bytes), options);
        decoder.decode_headers()?;
        decoder.set_options(options.set_strict_mode(is_strict));
        let progress = decoding.progress.clone();
        decoder.set_cancel(move || progress.is_cancelled());
        let samples = decoder.decode()?;
        Ok((samples, decoder.output_dimensions().unwrap_or_default()))
    };
    let strictly = attempt(true);
    let is_incomplete = strictly.is_err();
    let (samples, (width, height)) = strictly.or_else(|_: DecodeErrors| attempt(false)).map_err(failure)?;
    let (width, height) = (width as u32, height as u32);
    let pixels = if has_inks {
        // A JPEG stores its inks inverted.
        RgbaImage::from_raw(width, height, samples.into_iter().map(|ink| !ink).collect())
            .map(|inks| colour::from_inks(inks, profile.as_ref()))
    } else {
        RgbImage::from_raw(width, height, samples)
    };
    let pixels = pixels.ok_or(PhotoError::Undecodable(Format::Jpeg))?.into();
    Ok(DecodedPhoto {
        pixels,
        full_size,
        orientation,
        profile,
        is_incomplete,
    })
}

/// The smallest scale that still gives at least the wanted size.
fn scale(full: [u32; 2], wanted: [u32; 2]) -> Option<JpegScale> {
    use JpegScale::{Eighth, FiveEighths, Half, Quarter, ThreeEighths, ThreeQuarters};
    let eighths = (8 * wanted[0]).div_ceil(full[0]).max((8 * wanted[1]).div_ceil(full[1]));
    [Eighth, Quarter, ThreeEighths, Half, FiveEighths, ThreeQuarters]
        .get(eighths as usize - 1)
        .copied()
}
