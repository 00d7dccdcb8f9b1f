//! Turning a TIFF's samples into colours.

use image::{DynamicImage, ImageBuffer, RgbaImage};
use moxcms::{ColorProfile, Lab, TransferCharacteristics};

use super::colour;
use super::layout::{Photometric, TiffLayout};

/// moxcms gives XYZ as a share of the most that ICC can encode.
const LARGEST_XYZ: f32 = 1.0 + 32767.0 / 32768.0;
/// JPEG's chroma weights, which are TIFF's default: of red, of blue and red in green, and of blue.
const USUAL_CHROMA_WEIGHTS: [f32; 4] = [1.402, 0.344, 0.714, 1.772];

/// Turns a TIFF's samples into a picture, by its colour model. Gives `None` if the TIFF's palette is too short.
pub(super) fn picture(mut samples: Vec<u16>, [width, height]: [u32; 2], layout: &TiffLayout) -> Option<DynamicImage> {
    let most = (1_u32 << layout.bits) - 1;
    let kept = layout.kept_channels() as usize;
    let byte = |sample: u16| ((u32::from(sample) * 255 + most / 2) / most) as u8;
    if layout.photometric == (Photometric::Grey { is_inverted: true }) {
        samples
            .iter_mut()
            .step_by(kept)
            .for_each(|grey| *grey = most as u16 - *grey);
    }
    let alpha = |pixel: &[u16]| {
        if layout.has_alpha {
            byte(pixel[kept - 1])
        } else {
            u8::MAX
        }
    };
    let coloured = |colour: &dyn Fn(&[u16]) -> [u8; 3]| {
        let pixels = samples.chunks_exact(kept).flat_map(|pixel| {
            let [red, green, blue] = colour(pixel);
            [red, green, blue, alpha(pixel)]
        });
        RgbaImage::from_raw(width, height, pixels.collect()).map(DynamicImage::from)
    };
    match (layout.photometric, layout.bits, kept) {
        (Photometric::Rgb, 16, 3) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb16),
        (Photometric::Rgb, 16, _) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba16),
        (Photometric::Rgb, ..) => coloured(&|pixel| [0, 1, 2].map(|channel| byte(pixel[channel]))),
        (Photometric::Grey { .. }, ..) => coloured(&|pixel| [byte(pixel[0]); 3]),
        (Photometric::Palette, ..) => {
            let levels = most as usize + 1;
            let palette = layout.palette.get(..3 * levels)?;
            coloured(&|pixel| [0, 1, 2].map(|channel| (palette[channel * levels + usize::from(pixel[0])] >> 8) as u8))
        }
        (Photometric::YCbCr, ..) => {
            let weights = chroma_weights(layout);
            coloured(&|pixel| {
                from_luma_and_chroma([0, 1, 2].map(|channel| byte(pixel[channel]).into()), weights, layout)
            })
        }
        (Photometric::Lab, ..) => {
            let from_xyz = ColorProfile::new_srgb().rgb_to_xyz_matrix().inverse().to_f32();
            coloured(&|pixel| from_lab(pixel, layout.bits, from_xyz))
        }
        (Photometric::Cmyk, ..) => {
            let inks = samples
                .chunks_exact(kept)
                .flat_map(|pixel| [0, 1, 2, 3].map(|ink| byte(pixel[ink])));
            let inks = RgbaImage::from_raw(width, height, inks.collect())?;
            let mut pixels = DynamicImage::from(colour::from_inks(inks, layout.profile.as_ref())).into_rgba8();
            pixels
                .pixels_mut()
                .zip(samples.chunks_exact(kept))
                .for_each(|(pixel, stored)| pixel[3] = alpha(stored));
            Some(pixels.into())
        }
    }
}

fn chroma_weights(layout: &TiffLayout) -> [f32; 4] {
    match layout.luma_coefficients {
        Some([red, green, blue]) if (red - 0.299).abs() > 0.001 && green > 0.0 => {
            let [of_red, of_blue] = [red, blue].map(|share| 2.0 - 2.0 * share);
            [of_red, of_blue * blue / green, of_red * red / green, of_blue]
        }
        _ => USUAL_CHROMA_WEIGHTS,
    }
}

fn from_luma_and_chroma([luma, blue, red]: [f32; 3], weights: [f32; 4], layout: &TiffLayout) -> [u8; 3] {
    let is_sound = |levels: &[f32; 6]| layout.bits == 8 && levels[0] < levels[1] && levels[2] > 0.0 && levels[4] > 0.0;
    let levels = layout
        .reference_levels
        .filter(is_sound)
        .unwrap_or([0.0, 255.0, 128.0, 255.0, 128.0, 255.0]);
    let scaled = |sample: f32, at: usize, range: f32| (sample - levels[at]) * (range / (levels[at + 1] - levels[at]));
    let luma = scaled(luma, 0, 255.0) + 0.5;
    let blue = scaled(blue, 2, 127.0);
    let red = scaled(red, 4, 127.0);
    [
        luma + weights[0] * red,
        luma - weights[1] * blue - weights[2] * red,
        luma + weights[3] * blue,
    ]
    .map(|sample| sample as u8)
}

/// Converts a Lab pixel to sRGB. The pixel's a and b are signed, and its white is D50.
fn from_lab(pixel: &[u16], bits: u32, from_xyz: moxcms::Matrix3f) -> [u8; 3] {
    let signed = |sample: u16| f32::from((sample << (16 - bits)) as i16) / 256.0;
    let lightness = 100.0 * f32::from(pixel[0]) / ((1_u32 << bits) - 1) as f32;
    let xyz = Lab::new(lightness, signed(pixel[1]), signed(pixel[2])).to_xyz();
    let light = from_xyz
        .v
        .map(|[x, y, z]| (x * xyz.x + y * xyz.y + z * xyz.z) * LARGEST_XYZ);
    light.map(|light| (255.0 * TransferCharacteristics::Srgb.gamma(light.clamp(0.0, 1.0).into())).round() as u8)
}
