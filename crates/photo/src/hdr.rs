//! Showing a PQ or HLG photo on an ordinary screen. Light is counted in reference whites, of 203 nits.
//!
//! The curves of `gainforge` need to be told the picture's peak, or dim every picture alike. This one measures the
//! peak, so a photo with no highlights keeps its brightness. Stored puzzles are decoded again, so it must not change.

use image::{DynamicImage, RgbImage, RgbaImage};
use moxcms::{CicpProfile, ColorProfile, TransferCharacteristics};
use rayon::prelude::*;

const REFERENCE_NITS: f32 = 203.0;
/// Up to here light is kept as it is, and the rest of the screen's range takes all that is brighter.
const KNEE: f32 = 0.5;
/// The share of the pixels that may be brighter than what is shown as white, such as the sun or a glint.
const GLINTS: f32 = 0.0005;
/// The brightest is sought among about this many.
const PIXELS_MEASURED: usize = 100_000;
/// Lossy coding overshoots: a little everywhere, and more within a few pixels of an edge. Neither is a highlight.
const OVERSHOOT: f32 = 1.06;
const ACROSS_AN_EDGE: [usize; 3] = [0, 2, 4];
/// Once wide areas are this much brighter still, the picture surely has highlights, and all of them get room.
const SURE_HIGHLIGHT: f32 = 0.25;
const PIXELS_PER_BATCH: usize = 1 << 10;
/// HLG is shown as on BT.2100's reference screen.
const HLG_NITS: f32 = 1000.0;
const HLG_GAMMA: f32 = 1.2;
const BT_2020_LUMINANCE: [f32; 3] = [0.2627, 0.678, 0.0593];

/// A function from 0 to 1, as a table of each 16-bit level.
struct LookupTable<T>(Vec<T>);

impl<T: Copy> LookupTable<T> {
    fn new(function: impl Fn(f32) -> T) -> Self {
        Self(
            (0..=u16::MAX)
                .map(|level| function(f32::from(level) / 65535.0))
                .collect(),
        )
    }

    fn at_level(&self, level: u16) -> T {
        self.0[usize::from(level)]
    }

    fn at(&self, value: f32) -> T {
        self.at_level((value * 65535.0 + 0.5) as u16)
    }
}

/// Turns the levels of one HDR photo into sRGB.
///
/// Its methods run for each pixel. They spell the channels out, as `map` on an array is not inlined there.
pub(super) struct Hdr {
    /// A level's light in PQ, and its share of the scene's brightest in HLG.
    levels: LookupTable<f32>,
    /// HLG's light for each such share, by the pixel's luminance.
    gain: Option<LookupTable<f32>>,
    to_srgb: [[f32; 3]; 3],
}

pub(super) fn is_hdr(transfer: TransferCharacteristics) -> bool {
    matches!(
        transfer,
        TransferCharacteristics::Smpte2084 | TransferCharacteristics::Hlg
    )
}

/// Older profiles have no code points, so their curve is known by how it rises from a quarter to a half to three
/// quarters.
fn curve_by_shape(profile: &ColorProfile) -> Option<TransferCharacteristics> {
    let curve = profile.red_trc.as_ref()?.make_linear_evaluator().ok()?;
    let [low, middle, high] = [0.25, 0.5, 0.75].map(|level| curve.evaluate_value(level));
    let is_near = |found: f32, wanted: f32| (found / wanted - 1.0).abs() < 0.08;
    let shapes = [
        (TransferCharacteristics::Smpte2084, 17.9, 10.66),
        (TransferCharacteristics::Hlg, 4.0, 3.18),
    ];
    let found = shapes
        .into_iter()
        .find(|&(_, first, second)| is_near(middle / low, first) && is_near(high / middle, second));
    found.map(|(curve, ..)| curve)
}

impl Hdr {
    pub fn of(profile: &ColorProfile) -> Option<Self> {
        let (curve, gamut) = match profile.cicp.filter(|cicp| is_hdr(cicp.transfer_characteristics)) {
            Some(cicp) => {
                let linear = CicpProfile {
                    transfer_characteristics: TransferCharacteristics::Linear,
                    ..cicp
                };
                (cicp.transfer_characteristics, ColorProfile::new_from_cicp(linear))
            }
            None => (curve_by_shape(profile)?, profile.clone()),
        };
        let is_hlg = curve == TransferCharacteristics::Hlg;
        let level = |level: f32| {
            let light = curve.linearize(level.into()) as f32;
            // moxcms applies HLG's gamma to each channel, where BT.2100 applies it to their luminance.
            if is_hlg {
                light.powf(1.0 / HLG_GAMMA)
            } else {
                light * 10_000.0 / REFERENCE_NITS
            }
        };
        let gain = |luminance: f32| luminance.powf(HLG_GAMMA - 1.0) * HLG_NITS / REFERENCE_NITS;
        Some(Self {
            levels: LookupTable::new(level),
            gain: is_hlg.then(|| LookupTable::new(gain)),
            to_srgb: gamut.transform_matrix(&ColorProfile::new_srgb()).to_f32().v,
        })
    }

    /// In the picture's own primaries.
    fn stored_light(&self, pixel: &[u16]) -> [f32; 3] {
        let stored = [
            self.levels.at_level(pixel[0]),
            self.levels.at_level(pixel[1]),
            self.levels.at_level(pixel[2]),
        ];
        match &self.gain {
            Some(gain) => scaled(stored, gain.at(mixed(stored, BT_2020_LUMINANCE))),
            None => stored,
        }
    }

    /// In sRGB's primaries. A colour outside them has a channel below 0.
    fn light(&self, pixel: &[u16]) -> [f32; 3] {
        let stored = self.stored_light(pixel);
        let [red, green, blue] = self.to_srgb;
        [mixed(stored, red), mixed(stored, green), mixed(stored, blue)]
    }

    /// The light that is to be shown as white. A colour that is merely too vivid for sRGB is no highlight.
    fn peak<const CHANNELS: usize>(&self, pixels: &[[u16; CHANNELS]], width: usize) -> f32 {
        let count = pixels.len();
        let light = |index: usize| {
            let pixel = &pixels[index.min(count - 1)];
            if pixel.get(3) == Some(&0) {
                0.0
            } else {
                brightest(self.stored_light(pixel))
            }
        };
        let steady = |index| {
            ACROSS_AN_EDGE
                .map(|along| light(index + along * (width + 1)))
                .into_iter()
                .fold(f32::MAX, f32::min)
        };
        let sureness = ((top(count, steady) - OVERSHOOT) / SURE_HIGHLIGHT).clamp(0.0, 1.0);
        1.0 + sureness * (top(count, light) - 1.0)
    }

    pub fn tone_map(&self, pixels: DynamicImage) -> DynamicImage {
        let width = pixels.width();
        let height = pixels.height();
        if pixels.color().has_alpha() {
            let mut shown = RgbaImage::new(width, height);
            self.show::<4>(
                pixels.into_rgba16().as_chunks().0,
                shown.as_chunks_mut().0,
                width as usize,
            );
            shown.into()
        } else {
            let mut shown = RgbImage::new(width, height);
            self.show::<3>(
                pixels.into_rgb16().as_chunks().0,
                shown.as_chunks_mut().0,
                width as usize,
            );
            shown.into()
        }
    }

    fn show<const CHANNELS: usize>(&self, pixels: &[[u16; CHANNELS]], shown: &mut [[u8; CHANNELS]], width: usize) {
        let peak = self.peak(pixels, width);
        let encoded =
            LookupTable::new(|light| (255.0 * TransferCharacteristics::Srgb.gamma(light.into())).round() as u8);
        let batches = pixels
            .par_chunks(PIXELS_PER_BATCH)
            .zip(shown.par_chunks_mut(PIXELS_PER_BATCH));
        batches.for_each(|(pixels, shown)| {
            // In short passes, which the compiler can turn into vector instructions.
            let lights: Vec<_> = pixels.iter().map(|pixel| self.light(pixel)).collect();
            let brightests: Vec<_> = lights.iter().map(|&light| brightest(light)).collect();
            let factors: Vec<_> = brightests.iter().map(|&light| dimming(light, peak)).collect();
            for (index, shown) in shown.iter_mut().enumerate() {
                // All channels are dimmed alike, which keeps the hue.
                let [red, green, blue] = scaled(lights[index], factors[index]);
                shown[..3].copy_from_slice(&[encoded.at(red), encoded.at(green), encoded.at(blue)]);
                if let Some(alpha) = shown.get_mut(3) {
                    *alpha = (pixels[index][3] >> 8) as u8;
                }
            }
        });
    }
}

/// The most light among so many pixels, glints aside.
fn top(count: usize, light: impl Fn(usize) -> f32) -> f32 {
    // An odd step does not keep to a few columns of an even width.
    let mut lights: Vec<f32> = (0..count).step_by((count / PIXELS_MEASURED) | 1).map(light).collect();
    let rank = (lights.len() as f32 * GLINTS) as usize;
    *lights.select_nth_unstable_by(rank, |one, other| other.total_cmp(one)).1
}

fn mixed(light: [f32; 3], [red, green, blue]: [f32; 3]) -> f32 {
    red * light[0] + green * light[1] + blue * light[2]
}

fn scaled([red, green, blue]: [f32; 3], factor: f32) -> [f32; 3] {
    [red * factor, green * factor, blue * factor]
}

fn brightest([red, green, blue]: [f32; 3]) -> f32 {
    red.max(green).max(blue)
}

/// Reinhard's curve from the knee on, stretched so that `peak` lands on 1. With a peak of 1 it changes nothing.
fn dimming(light: f32, peak: f32) -> f32 {
    let over_knee = |light: f32| (light - KNEE) / (1.0 - KNEE);
    let light = light.max(KNEE);
    let over = over_knee(light.min(peak));
    let most = over_knee(peak);
    (KNEE + (1.0 - KNEE) * over * (1.0 + over / (most * most)) / (1.0 + over)) / light
}
