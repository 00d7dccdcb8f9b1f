//! Converting to sRGB, and laying transparency over white. A profile that cannot be used is
//! ignored, as a browser ignores it.

use std::sync::Arc;

use image::{DynamicImage, RgbImage, RgbaImage};
use moxcms::{
    CicpColorPrimaries, CicpProfile, ColorPrimaries, ColorProfile, DataColorSpace, Layout, MatrixCoefficients,
    TransferCharacteristics, TransformExecutor, TransformOptions,
};
use rayon::prelude::*;

use super::hdr::{self, Hdr};

/// A conversion from one colour profile to another, for samples of type `T`.
type Transform<T> = Arc<dyn TransformExecutor<T> + Send + Sync>;

/// A whole number of pixels of three or four channels, small enough to stay in cache.
const SAMPLES_PER_BATCH: usize = 12 * 4096;

fn options() -> TransformOptions {
    // An HDR profile's own curves are made for an ordinary screen; its code points are not.
    TransformOptions {
        allow_use_cicp_transfer: false,
        ..TransformOptions::default()
    }
}

fn transform_in_place<T: Copy + Default + Send + Sync>(samples: &mut [T], transform: &Transform<T>) {
    samples.par_chunks_mut(SAMPLES_PER_BATCH).for_each(|batch| {
        let source = batch.to_vec();
        transform.transform(&source, batch).ok();
    });
}

/// The conversion to sRGB that a picture still needs. It is put off until the picture has been scaled down.
pub(super) enum Conversion {
    None,
    Rgb(Transform<u8>),
    /// The sRGB level of each grey.
    Grey(Vec<u8>),
}

impl Conversion {
    fn new(profile: &ColorProfile) -> Option<Self> {
        let to_srgb = |layout| {
            profile
                .create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, options())
                .ok()
        };
        match profile.color_space {
            DataColorSpace::Rgb => Some(Self::Rgb(to_srgb(Layout::Rgb)?)),
            DataColorSpace::Gray => {
                let mut levels = [0; 3 * 256];
                to_srgb(Layout::Gray)?
                    .transform(&(0..=255).collect::<Vec<_>>(), &mut levels)
                    .ok()?;
                Some(Self::Grey(levels.into_iter().step_by(3).collect()))
            }
            _ => None,
        }
    }

    pub fn apply(&self, pixels: &mut RgbImage) {
        match self {
            Self::None => {}
            Self::Rgb(transform) => transform_in_place(pixels, transform),
            Self::Grey(levels) => pixels
                .iter_mut()
                .for_each(|sample| *sample = levels[usize::from(*sample)]),
        }
    }
}

/// Gives 8-bit RGB pixels with any transparency laid over white, and the conversion to sRGB that they still need. HDR
/// and deep RGB pictures are converted at once.
pub(super) fn to_opaque_rgb(pixels: DynamicImage, profile: Option<ColorProfile>) -> (RgbImage, Conversion) {
    if let Some(hdr) = profile.as_ref().and_then(Hdr::of) {
        return to_opaque_rgb(hdr.tone_map(pixels), None);
    }
    let colour = pixels.color();
    // Deep pictures are often linear, and would band if they were cut to 8 bits first.
    let deep = profile.as_ref().filter(|profile| {
        colour.bytes_per_pixel() > colour.channel_count() && profile.color_space == DataColorSpace::Rgb
    });
    let deep = deep.and_then(|profile| {
        profile
            .create_transform_16bit(Layout::Rgba, &ColorProfile::new_srgb(), Layout::Rgba, options())
            .ok()
    });
    if let Some(transform) = deep {
        let mut pixels = pixels.into_rgba16();
        transform_in_place(&mut pixels, &transform);
        return (over_white(DynamicImage::from(pixels).into_rgba8()), Conversion::None);
    }
    let pixels = if colour.has_alpha() {
        over_white(pixels.into_rgba8())
    } else {
        pixels.into_rgb8()
    };
    let conversion = profile.and_then(|profile| Conversion::new(&profile));
    (pixels, conversion.unwrap_or(Conversion::None))
}

/// Lays transparent pixels over white. This works in place, as a photo may be too large to hold twice.
fn over_white(pixels: RgbaImage) -> RgbImage {
    let (width, height) = pixels.dimensions();
    let mut samples = pixels.into_raw();
    let count = samples.len() / 4;
    for at in 0..count {
        let [r, g, b, alpha] = samples.as_chunks::<4>().0[at];
        let blend = |sample: u8| 255 - ((u16::from(255 - sample) * u16::from(alpha) + 127) / 255) as u8;
        samples.as_chunks_mut::<3>().0[at] = if alpha == 255 { [r, g, b] } else { [r, g, b].map(blend) };
    }
    samples.truncate(count * 3);
    samples.shrink_to_fit();
    RgbImage::from_raw(width, height, samples).unwrap_or_default()
}

/// Undoes the darkening of a picture whose colours were stored multiplied by their alpha.
pub(super) fn unmultiplied(mut pixels: RgbaImage) -> RgbaImage {
    for [r, g, b, alpha] in pixels.as_chunks_mut::<4>().0 {
        for sample in [r, g, b] {
            *sample = (u16::from(*sample) * 255 / u16::from(*alpha).max(1)).min(255) as u8;
        }
    }
    pixels
}

/// Converts cyan, magenta, yellow and black to RGB, by the printer's profile if there is one.
pub(super) fn from_inks(mut inks: RgbaImage, profile: Option<&ColorProfile>) -> RgbImage {
    let printer = profile.filter(|profile| profile.color_space == DataColorSpace::Cmyk);
    let to_srgb = printer.and_then(|profile| {
        profile
            .create_transform_8bit(Layout::Rgba, &ColorProfile::new_srgb(), Layout::Rgba, options())
            .ok()
    });
    match to_srgb {
        Some(transform) => {
            transform_in_place(&mut inks, &transform);
            compensate_black(&mut inks, &transform);
        }
        None => {
            for [c, m, y, black] in inks.as_chunks_mut::<4>().0 {
                for ink in [c, m, y] {
                    *ink = (u16::from(!*ink) * u16::from(!*black) / 255) as u8;
                }
            }
        }
    }
    DynamicImage::from(inks).into_rgb8()
}

/// Ink on paper is never quite black. This stretches the light between the deepest ink and white to the
/// screen's whole range.
fn compensate_black(pixels: &mut RgbaImage, from_inks: &Transform<u8>) {
    let srgb = TransferCharacteristics::Srgb;
    let mut deepest = [0; 4];
    from_inks.transform(&[u8::MAX; 4], &mut deepest).ok();
    let light = |level: u8| srgb.linearize(f64::from(level) / 255.0);
    let black = (0.2126 * light(deepest[0]) + 0.7152 * light(deepest[1]) + 0.0722 * light(deepest[2])).min(0.18);
    let stretched = |level| (255.0 * srgb.gamma(((light(level) - black) / (1.0 - black)).max(0.0))).round() as u8;
    let levels: Vec<u8> = (0..=u8::MAX).map(stretched).collect();
    pixels
        .iter_mut()
        .for_each(|sample| *sample = levels[usize::from(*sample)]);
}

/// A HEIF file's colour space, from its ICC profile or else from its code points. Code points that say HDR come first,
/// as HDR is known only by them.
pub(super) fn heif_profile(icc: Option<&[u8]>, code_points: Option<[u16; 2]>) -> Option<ColorProfile> {
    let coded = code_points.and_then(of_code_points);
    match icc {
        Some(icc) if !is_hdr(coded.as_ref()) => ColorProfile::new_from_slice(icc).ok(),
        _ => coded,
    }
}

pub(super) fn is_hdr(profile: Option<&ColorProfile>) -> bool {
    profile
        .and_then(|profile| profile.cicp)
        .is_some_and(|cicp| hdr::is_hdr(cicp.transfer_characteristics))
}

/// Makes a colour profile from H.273's numbers for primaries and transfer. Gives `None` for sRGB.
pub(super) fn of_code_points(code_points: [u16; 2]) -> Option<ColorProfile> {
    use CicpColorPrimaries::Bt709;
    use TransferCharacteristics::{Bt470Bg, Bt470M, Linear, Srgb};
    let [primaries, transfer] = code_points.map(|code| u8::try_from(code).unwrap_or(0));
    let color_primaries = CicpColorPrimaries::try_from(primaries)
        .ok()
        .filter(|&code| ColorPrimaries::try_from(code).is_ok())
        .unwrap_or(Bt709);
    // Viewers show the video curves as sRGB.
    let transfer = TransferCharacteristics::try_from(transfer)
        .ok()
        .filter(|&curve| matches!(curve, Linear | Bt470M | Bt470Bg) || hdr::is_hdr(curve))
        .unwrap_or(Srgb);
    let cicp = CicpProfile {
        color_primaries,
        transfer_characteristics: transfer,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    };
    let mut profile = ColorProfile::new_from_cicp(cicp);
    profile.cicp = Some(cicp);
    ((color_primaries, transfer) != (Bt709, Srgb)).then_some(profile)
}

/// Stretches samples of `bits` bits to the full range of 16 bits.
#[cfg(feature = "heic")]
pub(super) fn widened(mut samples: Vec<u16>, bits: u8) -> Vec<u16> {
    if bits < 16 {
        for sample in &mut samples {
            *sample = *sample << (16 - bits) | *sample >> (2 * bits).saturating_sub(16);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A press whose deepest ink is a dark grey.
    struct Press;

    impl TransformExecutor<u8> for Press {
        fn transform(&self, _: &[u8], shown: &mut [u8]) -> Result<(), moxcms::CmsError> {
            shown.fill(40);
            Ok(())
        }
    }

    #[test]
    fn the_deepest_ink_becomes_black_and_paper_stays_white() {
        let mut pixels = RgbaImage::from_raw(1, 1, vec![40, 128, 255, 255]).unwrap();
        compensate_black(&mut pixels, &(Arc::new(Press) as Transform<u8>));
        assert_eq!(pixels[(0, 0)].0, [0, 123, 255, 255]);
    }
}
