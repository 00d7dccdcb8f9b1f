//! Decoding a PNG, with the chunks that `image` passes over: those for colour, and an `eXIf` after the pixels.

use std::io::{BufRead, Seek};

use image::{DynamicImage, ImageFormat};
use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, XyY, curve_from_gamma};
use png::{Decoder, Info, ScaledFloat, SourceChromaticities};

use super::{DecodedPhoto, Decoding, PhotoError, colour, exif_orientation, png_rows, raster};

/// `gAMA` and `cHRM` count in these parts of one.
const PARTS: f32 = 100_000.0;
/// The code points of a `cICP` chunk that says nothing.
const UNSPECIFIED: [u8; 2] = [2, 2];
/// Many programs write a gamma of about 2.2 and these coordinates to mean sRGB.
const SRGB_GAMMAS: std::ops::Range<f32> = 2.15..2.25;
const SRGB_COORDINATES: [f32; 8] = [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06];

pub(super) fn decode(mut file: impl BufRead + Seek, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    // What is wrong with the file is for its decoder to say.
    let chunks = read_chunks(&mut file).unwrap_or_default();
    file.rewind()?;
    let thinned = png_rows::decode(&mut file, decoding)?;
    file.rewind()?;
    let mut decoded = match thinned {
        Some(thinned) => thinned,
        None => raster::decode(file, ImageFormat::Png, decoding)?,
    };
    if let Some(orientation) = chunks.exif_metadata.as_deref().and_then(exif_orientation) {
        decoded.orientation = orientation;
    }
    // The standard's order: code points, a profile, sRGB, and last the gamma and the primaries.
    if let Some(codes) = chunks.coding_independent_code_points
        && [codes.color_primaries, codes.transfer_function] != UNSPECIFIED
    {
        decoded.profile = colour::of_code_points([codes.color_primaries.into(), codes.transfer_function.into()]);
        if !codes.is_video_full_range_image {
            decoded.pixels = from_video_range(decoded.pixels);
        }
    } else if decoded.profile.is_none() && chunks.srgb.is_none() {
        decoded.profile = profile(&chunks);
    }
    Ok(decoded)
}

/// Reads the file to its end, without inflating the pixels.
fn read_chunks(file: impl BufRead + Seek) -> Option<Info<'static>> {
    let mut decoder = Decoder::new(file);
    decoder.ignore_checksums(true);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().ok()?;
    // A file that is cut off still has the chunks before its pixels.
    reader.finish().ok();
    Some(reader.info().clone())
}

fn number(stored: ScaledFloat) -> f32 {
    stored.into_scaled() as f32 / PARTS
}

/// The profile that the gamma and the primaries describe. `None` for sRGB, and for values that make no sense.
fn profile(chunks: &Info) -> Option<ColorProfile> {
    let coordinates = chunks.chrm_chunk.map(|found| {
        let SourceChromaticities {
            white,
            red,
            green,
            blue,
        } = found;
        [white.0, white.1, red.0, red.1, green.0, green.1, blue.0, blue.1].map(number)
    });
    let gamma = chunks.gama_chunk.map(|inverse| 1.0 / number(inverse));
    let gamma = gamma.filter(|gamma| (0.1..10.0).contains(gamma) && !SRGB_GAMMAS.contains(gamma));
    // Programs write a lone gamma of 1 to mean no correction. With primaries it means linear light.
    let gamma = gamma.filter(|gamma| coordinates.is_some() || (gamma - 1.0).abs() > 0.001);
    let coordinates = coordinates.filter(|found| {
        let differs = found
            .iter()
            .zip(SRGB_COORDINATES)
            .any(|(found, usual)| (found - usual).abs() > 0.002);
        let [_, _, red_x, red_y, green_x, green_y, blue_x, blue_y] = *found;
        let area = (green_x - red_x) * (blue_y - red_y) - (blue_x - red_x) * (green_y - red_y);
        differs && area.abs() > 0.01 && found.as_chunks().0.iter().all(|&[x, y]| y > 0.0 && x + y <= 1.001)
    });
    let mut profile = ColorProfile::new_srgb();
    if let Some([white_x, white_y, primaries @ ..]) = coordinates {
        let [red, green, blue] = [0, 2, 4].map(|at| Chromaticity::new(primaries[at], primaries[at + 1]));
        profile.update_rgb_colorimetry(
            XyY::new(white_x.into(), white_y.into(), 1.0),
            ColorPrimaries { red, green, blue },
        );
    }
    if let Some(gamma) = gamma {
        for curve in [&mut profile.red_trc, &mut profile.green_trc, &mut profile.blue_trc] {
            *curve = Some(curve_from_gamma(gamma));
        }
    }
    profile.cicp = None;
    (gamma.is_some() || coordinates.is_some()).then_some(profile)
}

/// Stretches video levels to the full range. In video, black is 16 and white 235, of 256.
fn from_video_range(pixels: DynamicImage) -> DynamicImage {
    let mut pixels = pixels.into_rgba16();
    for sample in pixels.pixels_mut().flat_map(|pixel| &mut pixel.0[..3]) {
        *sample = ((f32::from(*sample) / 256.0 - 16.0) / 219.0 * 65535.0) as u16;
    }
    pixels.into()
}
