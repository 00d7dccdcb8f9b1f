//! Decoding a PNG, with the chunks that `image` passes over: those for colour, and an `eXIf` after the pixels.
//!
//! The `png` crate can parse these, but it drops a colour chunk that stands late, and keeps the first of two. Stored
//! puzzles are decoded again from their files, so they would change colour. This walk also skips the pixels unread.

use std::io::{self, BufRead, Read, Seek};

use image::{DynamicImage, ImageFormat};
use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, XyY, curve_from_gamma};

use super::{DecodedPhoto, Decoding, PhotoError, colour, exif_orientation, png_rows, raster};

const SIGNATURE_BYTES: i64 = 8;
const CHECKSUM_BYTES: i64 = 4;
const MAX_CHUNK_BYTES: u64 = 1 << 20;
/// `gAMA` and `cHRM` count in these parts of one.
const PARTS: f32 = 100_000.0;
const UNSPECIFIED: [u8; 2] = [2, 2];
/// Many programs write a gamma of about 2.2 and these coordinates to mean sRGB.
const SRGB_GAMMAS: std::ops::Range<f32> = 2.15..2.25;
const SRGB_COORDINATES: [f32; 8] = [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06];

/// What the chunks say about colour and orientation.
#[derive(Default)]
struct Chunks {
    code_points: Option<[u8; 4]>,
    is_srgb: bool,
    gamma: Option<f32>,
    /// Of white, red, green and blue.
    coordinates: Option<[f32; 8]>,
    exif: Option<Vec<u8>>,
}

pub(super) fn decode(mut file: impl BufRead + Seek, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    let mut chunks = Chunks::default();
    // What is wrong with the file is for its decoder to say.
    chunks.read(&mut file).ok();
    file.rewind()?;
    let thinned = png_rows::decode(&mut file, decoding)?;
    file.rewind()?;
    let mut decoded = match thinned {
        Some(thinned) => thinned,
        None => raster::decode(file, ImageFormat::Png, decoding)?,
    };
    decoded.orientation = chunks
        .exif
        .as_deref()
        .and_then(exif_orientation)
        .unwrap_or(decoded.orientation);
    // The standard's order: code points, a profile, sRGB, and last the gamma and the primaries.
    if let Some([primaries, transfer, _, is_full_range]) = chunks.code_points.filter(|codes| codes[..2] != UNSPECIFIED)
    {
        decoded.profile = colour::of_code_points([primaries.into(), transfer.into()]);
        if is_full_range == 0 {
            decoded.pixels = from_video_range(decoded.pixels);
        }
    } else if decoded.profile.is_none() && !chunks.is_srgb {
        decoded.profile = chunks.profile();
    }
    Ok(decoded)
}

fn numbers<const COUNT: usize>(data: &[u8]) -> Option<[f32; COUNT]> {
    let words: [[u8; 4]; COUNT] = data.as_chunks().0.try_into().ok()?;
    Some(words.map(|word| u32::from_be_bytes(word) as f32 / PARTS))
}

impl Chunks {
    fn read(&mut self, file: &mut (impl Read + Seek)) -> io::Result<()> {
        file.seek_relative(SIGNATURE_BYTES)?;
        loop {
            let mut header = [[0; 4]; 2];
            file.read_exact(header.as_flattened_mut())?;
            let length = u32::from_be_bytes(header[0]);
            let name = &header[1];
            let mut data = Vec::new();
            if matches!(name, b"cICP" | b"gAMA" | b"cHRM" | b"eXIf") {
                file.take(MAX_CHUNK_BYTES.min(length.into())).read_to_end(&mut data)?;
            }
            file.seek_relative(i64::from(length) - data.len() as i64 + CHECKSUM_BYTES)?;
            match name {
                b"cICP" => self.code_points = data.try_into().ok(),
                b"sRGB" => self.is_srgb = true,
                b"gAMA" => self.gamma = numbers(&data).map(|[inverse]| 1.0 / inverse),
                b"cHRM" => self.coordinates = numbers(&data),
                b"eXIf" => self.exif = Some(data),
                b"IEND" => return Ok(()),
                _ => {}
            }
        }
    }

    /// The profile that the gamma and the primaries describe. `None` for sRGB, and for values that make no sense.
    fn profile(&self) -> Option<ColorProfile> {
        let gamma = self
            .gamma
            .filter(|gamma| (0.1..10.0).contains(gamma) && !SRGB_GAMMAS.contains(gamma));
        // Programs write a lone gamma of 1 to mean no correction. With primaries it means linear light.
        let gamma = gamma.filter(|gamma| self.coordinates.is_some() || (gamma - 1.0).abs() > 0.001);
        let coordinates = self.coordinates.filter(|found| {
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
}

/// Stretches video levels to the full range. In video, black is 16 and white 235, of 256.
fn from_video_range(pixels: DynamicImage) -> DynamicImage {
    let mut pixels = pixels.into_rgba16();
    for sample in pixels.pixels_mut().flat_map(|pixel| &mut pixel.0[..3]) {
        *sample = ((f32::from(*sample) / 256.0 - 16.0) / 219.0 * 65535.0) as u16;
    }
    pixels.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gamma_counts_after_the_pixels_and_the_last_of_two_wins() {
        let mut file = Vec::new();
        let mut writer = ::png::Encoder::new(&mut file, 1, 1).write_header().unwrap();
        writer
            .write_chunk(::png::chunk::gAMA, &25_000_u32.to_be_bytes())
            .unwrap();
        writer.write_image_data(&[128]).unwrap();
        writer
            .write_chunk(::png::chunk::gAMA, &50_000_u32.to_be_bytes())
            .unwrap();
        writer.finish().unwrap();

        let mut chunks = Chunks::default();
        chunks.read(&mut io::Cursor::new(file)).unwrap();
        assert_eq!(chunks.gamma, Some(2.0));
    }
}
