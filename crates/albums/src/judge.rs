//! Telling a picture that would make a good jigsaw from one that would not.

use std::path::Path;

use image::RgbImage;
use piecefall_photo::{OpenedPhoto, SizeLimit};

/// The size at which a photo is judged. It is small enough to decode quickly, and large enough for text to stay apart
/// from its paper.
pub(super) const LIMIT: SizeLimit = SizeLimit::LongSide(480);
/// The fewest pixels that a photo may have on its shorter and on its longer side.
const MIN_SIZE: [u32; 2] = [450, 750];
const BLOCK: u32 = 16;
/// What the common systems call a screenshot in a file's or a folder's name, in the game's languages and German.
const SCREENSHOT_NAMES: [&str; 7] = [
    "screenshot",
    "screen shot",
    "zrzut ekranu",
    "zrzuty ekranu",
    "schermafbeelding",
    "schermafdruk",
    "bildschirmfoto",
];

/// The reason why a photo would make a poor jigsaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WhyUnfit {
    Small,
    Dark,
    Text,
    Screenshot,
    Plain,
}

pub(super) fn is_named_as_screenshot(path: &Path) -> bool {
    let names = path
        .iter()
        .rev()
        .take(2)
        .map(|name| name.to_string_lossy().to_lowercase());
    names
        .into_iter()
        .any(|name| SCREENSHOT_NAMES.iter().any(|word| name.contains(word)))
}

fn lightness([r, g, b]: [u8; 3]) -> u8 {
    ((u16::from(r) + 2 * u16::from(g) + u16::from(b)) / 4) as u8
}

fn share(pixels: &RgbImage, test: impl Fn([u8; 3]) -> bool) -> f32 {
    pixels.pixels().filter(|pixel| test(pixel.0)).count() as f32 / pixels.pixels().len() as f32
}

/// The share of a picture that is nearly without colour, and near the lightness of its paper. Most of a page of text
/// is.
fn paper_share(pixels: &RgbImage) -> f32 {
    let mut all: Vec<u8> = pixels.pixels().map(|pixel| lightness(pixel.0)).collect();
    let rank = all.len() * 7 / 10;
    let paper = *all.select_nth_unstable(rank).1;
    let is_pale = |[r, g, b]: [u8; 3]| r.max(g).max(b) - r.min(g).min(b) < 45;
    if paper < 150 {
        0.0
    } else {
        share(pixels, |colour| {
            is_pale(colour) && lightness(colour).abs_diff(paper) < 34
        })
    }
}

/// The share of a picture that lies in areas of exactly one colour. No camera gives such areas, unless they are burnt
/// out.
fn exactly_flat_share(pixels: &RgbImage) -> f32 {
    let is_flat = |&(x, y, pixel): &(u32, u32, _)| {
        [(3, 0), (0, 3), (3, 3)]
            .into_iter()
            .all(|(dx, dy)| pixels.get_pixel_checked(x + dx, y + dy) == Some(pixel))
    };
    pixels.enumerate_pixels().filter(is_flat).count() as f32 / pixels.pixels().len() as f32
}

/// The share of a picture that has enough detail to give a piece something to go by.
fn detailed_share(pixels: &RgbImage) -> f32 {
    let corners = |side: u32| (0..side / BLOCK).map(|nth| nth * BLOCK);
    let blocks = corners(pixels.height()).flat_map(|top| corners(pixels.width()).map(move |left| (left, top)));
    let has_detail = |(left, top): (u32, u32)| {
        (0..3).any(|channel| {
            let samples = (0..BLOCK * BLOCK).map(|nth| pixels[(left + nth % BLOCK, top + nth / BLOCK)][channel]);
            let (least, most) = samples.fold((u8::MAX, 0), |(least, most), sample| {
                (least.min(sample), most.max(sample))
            });
            most - least >= 24
        })
    };
    let details: Vec<bool> = blocks.map(has_detail).collect();
    details.iter().filter(|&&has_detail| has_detail).count() as f32 / details.len().max(1) as f32
}

/// Finds why a photo would make a poor jigsaw. Gives `None` if it would make a good one.
pub(super) fn fault(
    path: &Path,
    OpenedPhoto {
        pixels,
        full_size: [width, height],
        ..
    }: &OpenedPhoto,
) -> Option<WhyUnfit> {
    // Screenshots are mostly PNGs, and photos seldom are.
    let is_png = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    let most_flat = if is_png { 0.1 } else { 0.3 };
    if *width.min(height) < MIN_SIZE[0] || *width.max(height) < MIN_SIZE[1] {
        Some(WhyUnfit::Small)
    } else if share(pixels, |[r, g, b]| r.max(g).max(b) > 50) < 0.3 {
        Some(WhyUnfit::Dark)
    } else if paper_share(pixels) > 0.6 {
        Some(WhyUnfit::Text)
    } else if exactly_flat_share(pixels) > most_flat {
        Some(WhyUnfit::Screenshot)
    } else if detailed_share(pixels) < 0.33 {
        Some(WhyUnfit::Plain)
    } else {
        None
    }
}
