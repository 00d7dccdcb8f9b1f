//! Tests of rarer photos: HDR, camera RAW and scans. `tests/fixtures/photos/make-rare` makes the files.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn rare(name: &str) -> Vec<u8> {
    fixture(&format!("rare/{name}"))
}

fn opened(name: &str) -> OpenedPhoto {
    decode(&rare(name)).unwrap_or_else(|why| panic!("{name}: {why:?}"))
}

fn greys(name: &str) -> [u8; 4] {
    let pixels = opened(name).pixels;
    [(8, 6), (40, 6), (8, 26), (40, 26)].map(|at| pixels[at][1])
}

#[test]
fn an_hdr_photo_with_no_highlights_looks_like_its_ordinary_twin() {
    for extension in ["png", "avif", "jxl", "heic"]
        .into_iter()
        .filter(|&name| cfg!(feature = "heic") || name != "heic")
    {
        for coding in ["pq-2020", "pq-p3", "hlg-2020"] {
            let name = format!("{coding}.{extension}");
            assert_quadrants(&opened(&name), QUADRANTS, &name);
        }
    }
}

#[test]
fn reference_white_is_white_unless_highlights_need_the_room() {
    assert_eq!(
        [greys("pq-white.png"), greys("hlg-white.png")],
        [[118, 255, 188, 255]; 2]
    );
    assert_eq!(opened("pq-vivid.png").pixels[(40, 6)].0, [255; 3]);
    let [grey, white, bright, brightest] = greys("pq-highlights.png");
    assert!(grey == 118 && white > 220 && white + 10 < bright && bright + 5 < brightest && brightest == 255);
}

#[test]
fn colour_chunks_scanners_tiffs_and_an_unused_alpha_come_out_right() {
    let names = "gamma.png primaries.png srgb-over-gamma.png video-range.png late-exif.png unused-alpha.bmp infrared.tif \
                 infrared-deep.tif planar-tiles.tif fill-order.tif ycbcr-22.tif ycbcr-21.tif lab.tif \
                 gamma-one.png unspecified.png no-gamut.png infrared-untagged.tif thumbnail-first.tif ycbcr-video.tif";
    for name in names.split_whitespace() {
        assert_quadrants(&opened(name), QUADRANTS, name);
    }
    assert_eq!(greys("infrared-grey.tif"), QUADRANTS.map(|[_, green, _]| green));
    for name in [
        "fax-huffman.tif",
        "fax-3.tif",
        "fax-3-2d.tif",
        "fax-3-reversed.tif",
        "fax-4-reversed.tif",
        "fax-standard.tif",
    ] {
        assert_eq!(greys(name), [0, 255, 255, 0], "{name}");
    }
}

#[test]
fn a_raw_gives_its_largest_whole_preview_upright() {
    let cameras = ["nef", "arw", "cr2", "cr3", "orf", "rw2", "raf"].map(|extension| format!("camera.{extension}"));
    for name in cameras.iter().map(String::as_str).chain([
        "lossy.dng",
        "cut-off.dng",
        "strips.dng",
        "one-tile.dng",
        "adobe.cr2",
    ]) {
        let opened =
            open_bytes(&rare(name), SizeLimit::LongSide(48), &Progress::default()).unwrap_or_else(|_| panic!("{name}"));
        assert_eq!(opened.full_size, [480, 320], "{name}");
        assert_quadrants(
            &OpenedPhoto {
                full_size: [48, 32],
                ..opened
            },
            QUADRANTS,
            name,
        );
    }
}

#[test]
fn a_raw_is_known_though_its_tags_lie_far_into_it() {
    let mut file = rare("cut-off.dng");
    let start = u32::from_le_bytes(file[4..8].try_into().unwrap()) as usize;
    let tags = file[start..start + 256].to_vec();
    file.resize(100_000, 0);
    file.extend(tags);
    tiff_tags::put_first(&mut file, 100_000);
    assert_eq!(decode(&file).unwrap().full_size, [480, 320]);
}

/// For a long run: `PHOTO_TRIES=2000 cargo test whatever_is_damaged`.
#[test]
fn whatever_is_damaged_in_a_raw_or_a_scan_it_opens_or_is_refused_without_a_panic() {
    let tries = std::env::var("PHOTO_TRIES").map_or(30, |count| count.parse().unwrap());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    for name in [
        "camera.nef",
        "strips.dng",
        "fax-3-2d.tif",
        "ycbcr-22.tif",
        "planar-tiles.tif",
        "primaries.png",
    ] {
        for _ in 0..tries {
            let mut bytes = rare(name);
            // The tags lie near one of the ends.
            let from_end = dice.random_range(0..bytes.len().min(600));
            let at = if dice.random() {
                from_end
            } else {
                bytes.len() - 1 - from_end
            };
            bytes[at] ^= 1 << dice.random_range(0..8);
            if let Err(why) = decode(&bytes) {
                assert!(
                    !matches!(why, PhotoError::Unreadable(_) | PhotoError::DecoderPanicked(_)),
                    "{name} {at}: {why:?}"
                );
            }
        }
    }
}

fn converted(pixels: impl Into<DynamicImage>, profile: ColorProfile) -> RgbImage {
    finish(
        DecodedPhoto::upright(pixels.into(), Some(profile)),
        SizeLimit::WorkingCopy,
    )
    .unwrap()
    .pixels
}

#[test]
fn hdr_is_known_by_its_profiles_curve_alone() {
    let mut profile = ColorProfile::new_bt2020_pq();
    profile.cicp = None;
    let pixels = image::load_from_memory(&rare("pq-2020.png")).unwrap();
    assert_eq!(converted(pixels.clone(), profile), opened("pq-2020.png").pixels);
    assert!(hdr::Hdr::of(&ColorProfile::new_bt2020()).is_none() && hdr::Hdr::of(&ColorProfile::new_dci_p3()).is_none());
}

#[test]
fn the_overshoot_at_an_edge_is_no_highlight() {
    const WHITE: u16 = 38_055;
    let ringing = image::ImageBuffer::from_fn(64, 64, |x, _| {
        image::Rgb([if x == 32 { 41_000 } else { WHITE + 200 }; 3])
    });
    let pixels = converted(ringing, colour::of_code_points([9, 16]).unwrap());
    assert_eq!(pixels[(8, 8)].0, [255; 3]);
}

#[test]
fn a_bright_sky_keeps_its_fine_highlights() {
    let [sky, wisp] = [42_000_u16, 46_000];
    let clouds = image::ImageBuffer::from_fn(64, 64, |x, _| image::Rgb([if x == 32 { wisp } else { sky }; 3]));
    let pixels = converted(clouds, colour::of_code_points([9, 16]).unwrap());
    assert!(pixels[(8, 8)][1] < 245 && pixels[(32, 8)][1] == 255);
}

#[test]
fn a_bmp_is_converted_from_its_own_profile() {
    let mut file = rare("unused-alpha.bmp");
    let icc = ColorProfile::new_adobe_rgb().encode().unwrap();
    let place = [file.len() as u32 - 14, icc.len() as u32].map(u32::to_le_bytes);
    file[70..74].copy_from_slice(b"DEBM");
    file[126..134].copy_from_slice(place.as_flattened());
    file.extend(&icc);
    let plain = opened("unused-alpha.bmp").pixels;
    let expected = converted(plain.clone(), ColorProfile::new_from_slice(&icc).unwrap());
    assert!(decode(&file).unwrap().pixels == expected && expected != plain);
}
