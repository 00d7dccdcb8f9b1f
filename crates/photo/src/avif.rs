//! AVIF: oxideav-heif reads the container and composes the picture, and rav1d decodes its parts.

use std::error::Error;

use image::{DynamicImage, ImageBuffer, RgbaImage};
use oxideav_heif::compose::{self, GridCanvas};
use oxideav_heif::props::Colr;
use oxideav_heif::{
    Chroma, HeifError, HeifFileRef, HeifFrame, HeifPixelFormat, ImageKind, ImageNode, Plane, build_primary_graph, rgb,
};
use rayon::prelude::*;
use re_rav1d::pixel::YUVRange;
use re_rav1d::{Decoder, Picture, PixelLayout, PlanarImageComponent, Settings};

use super::{DecodedPhoto, Decoding, Format, MAX_PIXELS, PhotoError, colour};

/// How many rows are converted to RGB at a time. The number is even, as two rows may share their colour.
const BAND_ROWS: u32 = 16;

/// The result of a step in decoding an AVIF. The error may come from the container's library or from the AV1 decoder.
type AvifResult<T> = Result<T, Box<dyn Error>>;

pub(super) fn decode(bytes: &[u8], decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    let failure = |error: Box<dyn Error>| {
        PhotoError::of_decoder(
            Format::Avif,
            matches!(error.downcast_ref(), Some(HeifError::Unsupported(_))),
        )
    };
    let file = HeifFileRef::parse_borrowed(bytes).map_err(|error| failure(error.into()))?;
    let root = build_primary_graph(&file).map_err(|error| failure(error.into()))?;
    // Some files leave their size to the AV1 stream, which the decoder then limits.
    if let Ok(size) = root.reconstructed_size() {
        // The decoder's planes and a copy of them are held beside the pixels.
        decoding.admit(size.into(), 10)?;
    } else {
        decoding.take_turn()?;
    }
    to_rgba(&file, &root).map_err(failure)
}

fn to_rgba(file: &HeifFileRef, root: &ImageNode) -> AvifResult<DecodedPhoto> {
    let mut in_stream = None;
    let mut frame = assemble(file, root, &mut in_stream)?;
    if let Some(alpha) = &root.alpha {
        frame = compose::attach_alpha(&frame, &assemble(file, alpha, &mut None)?)?;
    }
    let frame = compose::apply_transforms_owned(frame, root.properties.transformative(), false)?;
    // A grid may leave its colour space to its tiles.
    let nodes = || std::iter::once(root).chain(root.inputs.first());
    let coding = nodes().find_map(|node| node.properties.nclx()).or(in_stream.as_ref());
    let code_points = match coding {
        Some(&Colr::Nclx {
            primaries, transfer, ..
        }) => Some([primaries, transfer]),
        _ => None,
    };
    let profile = colour::heif_profile(nodes().find_map(|node| node.properties.icc_profile()), code_points);
    if colour::is_hdr(profile.as_ref()) {
        return Ok(DecodedPhoto::upright(
            deep_pixels(&frame, coding, root.premultiplied_alpha)?,
            profile,
        ));
    }
    let samples = rgb::planes_to_rgb8(frame.width, frame.height, frame.format, &frame.planes, coding, true)?;
    let pixels = RgbaImage::from_raw(frame.width, frame.height, samples).ok_or("unexpected colour layout")?;
    let pixels = if root.premultiplied_alpha {
        colour::unmultiplied(pixels)
    } else {
        pixels
    };
    Ok(DecodedPhoto::upright(pixels.into(), profile))
}

/// Converts an HDR frame to 16-bit RGB or RGBA, with its bands of rows done in parallel.
fn deep_pixels(frame: &HeifFrame, coding: Option<&Colr>, is_premultiplied: bool) -> AvifResult<DynamicImage> {
    let HeifFrame {
        width, height, format, ..
    } = *frame;
    let has_alpha = format.alpha_plane().is_some();
    let most = f64::from((1_u32 << format.bit_depth) - 1);
    let channels = if has_alpha { 4 } else { 3 };
    let mut samples = vec![0; channels * width as usize * height as usize];
    let bands = samples.par_chunks_mut(channels * (width * BAND_ROWS) as usize);
    bands.enumerate().try_for_each(|(index, band)| {
        let top = index as u32 * BAND_ROWS;
        let rows = BAND_ROWS.min(height - top);
        let mut pixels = band.chunks_exact_mut(channels);
        rgb::for_each_pixel(width, rows, format, &band_of(frame, top), coding, |colour, alpha| {
            let alpha = if has_alpha { f64::from(alpha) / most } else { 1.0 };
            let scale = if is_premultiplied { 65535.0 / alpha } else { 65535.0 };
            let levels = [colour[0] * scale, colour[1] * scale, colour[2] * scale, alpha * 65535.0];
            for (sample, level) in pixels.next().unwrap_or_default().iter_mut().zip(levels) {
                *sample = (level + 0.5) as u16;
            }
        })
    })?;
    let pixels = if has_alpha {
        ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba16)
    } else {
        ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb16)
    };
    Ok(pixels.ok_or("unexpected colour layout")?)
}

/// Copies the planes of the band of rows that starts at `top`. `compose::crop` would convert the whole frame for each
/// band of an odd width.
fn band_of(frame: &HeifFrame, top: u32) -> Vec<Plane> {
    let part = |(index, plane): (usize, &Plane)| {
        let offset = |row| plane.stride * frame.format.plane_dims(index, frame.width, row).1 as usize;
        Plane::new(
            plane.stride,
            plane.data[offset(top)..offset(top + BAND_ROWS).min(plane.data.len())].to_vec(),
        )
    };
    frame.planes.iter().enumerate().map(part).collect()
}

/// An item's pixels before its own crop and turn. `in_stream` gets the colour coding that the AV1 data states.
fn assemble(file: &HeifFileRef, node: &ImageNode, in_stream: &mut Option<Colr>) -> AvifResult<HeifFrame> {
    let mut finished = |input: &ImageNode| -> AvifResult<HeifFrame> {
        Ok(compose::apply_transforms_owned(
            assemble(file, input, in_stream)?,
            input.properties.transformative(),
            false,
        )?)
    };
    match &node.kind {
        ImageKind::Grid(grid) => {
            let mut canvas = GridCanvas::new(grid);
            for (index, tile) in node.inputs.iter().enumerate() {
                canvas.place(index, &finished(tile)?)?;
            }
            Ok(canvas.finish()?)
        }
        // The first input of a tone map is the ordinary picture.
        ImageKind::Identity | ImageKind::ToneMap(_) => {
            finished(node.inputs.first().ok_or("a derived picture has no source")?)
        }
        ImageKind::Coded(_) => {
            let picture = decode_av1(file.item_data_owned(node.item.id)?)?;
            *in_stream = Some(Colr::Nclx {
                primaries: picture.color_primaries() as u16,
                transfer: picture.transfer_characteristic() as u16,
                matrix: picture.matrix_coefficients() as u16,
                full_range: picture.color_range() == YUVRange::Full,
            });
            to_frame(&picture)
        }
        _ => Err(HeifError::unsupported("overlays and tiled items").into()),
    }
}

fn decode_av1(data: Vec<u8>) -> AvifResult<Picture> {
    let mut settings = Settings::new();
    // A panic on one of the decoder's own threads would leave this one waiting for ever.
    settings.set_n_threads(1);
    settings.set_max_frame_delay(1);
    settings.set_all_layers(false);
    settings.set_frame_size_limit(MAX_PIXELS as u32);
    let mut decoder = Decoder::with_settings(&settings)?;
    if let Err(error) = decoder.send_data(data, None, None, None)
        && !error.is_again()
    {
        return Err(error.into());
    }
    Ok(decoder.get_picture().or_else(|_| decoder.get_picture())?)
}

fn to_frame(picture: &Picture) -> AvifResult<HeifFrame> {
    use PlanarImageComponent::{U, V, Y};
    let chroma = match picture.pixel_layout() {
        PixelLayout::I400 => Chroma::Mono,
        PixelLayout::I420 => Chroma::Yuv420,
        PixelLayout::I422 => Chroma::Yuv422,
        PixelLayout::I444 => Chroma::Yuv444,
    };
    let bit_depth = picture.bits_per_component().ok_or("unknown bit depth")?.0 as u8;
    let plane = |&part| Plane::new(picture.stride(part) as usize, picture.plane(part).to_vec());
    let planes = [Y, U, V][..chroma.colour_planes()].iter().map(plane).collect();
    Ok(HeifFrame {
        width: picture.width(),
        height: picture.height(),
        format: HeifPixelFormat::new(chroma, bit_depth, false)?,
        planes,
    })
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn bands_give_what_the_whole_frame_does_at_an_odd_size_with_shared_colour() {
        let format = HeifPixelFormat::new(Chroma::Yuv420, 16, false).unwrap();
        let mut frame = HeifFrame::zeroed(21, 2 * BAND_ROWS + 5, format).unwrap();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        frame
            .planes
            .iter_mut()
            .for_each(|plane| plane.data.fill_with(|| dice.random()));
        let in_bands = deep_pixels(&frame, None, false).unwrap().into_rgb16().into_raw();
        assert!(in_bands == rgb::to_rgb(&frame, None).unwrap().data);
    }
}
