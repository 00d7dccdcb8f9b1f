//! Tests of opening photos: the common formats, orientation, colour profiles, limits and damaged files.

mod rare;
mod rows;

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, Rgb};

use super::*;

const QUADRANTS: [[u8; 3]; 4] = [[200, 50, 50], [50, 180, 80], [50, 80, 200], [230, 210, 60]];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../tests/fixtures/photos")
            .join(name),
    )
    .unwrap()
}

fn decode(bytes: &[u8]) -> Result<OpenedPhoto, PhotoError> {
    read(Cursor::new(bytes), SizeLimit::WorkingCopy, &Progress::default())
}

fn upright() -> RgbImage {
    RgbImage::from_fn(48, 32, |x, y| Rgb(QUADRANTS[(x / 24 + y / 16 * 2) as usize]))
}

#[track_caller]
fn assert_quadrants(opened: &OpenedPhoto, expected: [[u8; 3]; 4], what: &str) {
    assert_eq!(
        (opened.pixels.dimensions(), opened.full_size, opened.is_incomplete),
        ((48, 32), [48, 32], false),
        "{what}"
    );
    let found = [(8, 6), (40, 6), (8, 26), (40, 26)].map(|at| opened.pixels[at].0);
    let is_close = found
        .as_flattened()
        .iter()
        .zip(expected.as_flattened())
        .all(|(found, expected)| found.abs_diff(*expected) <= 5);
    assert!(is_close, "{what}: {found:?}");
}

fn encoded(mut encoder: impl ImageEncoder, pixels: &RgbImage, orientation: u8, profile: Option<&ColorProfile>) {
    let exif = [
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(),
        &[orientation],
        &[0; 6],
    ]
    .concat();
    encoder.set_exif_metadata(exif).unwrap();
    if let Some(profile) = profile {
        encoder.set_icc_profile(profile.encode().unwrap()).unwrap();
    }
    encoder
        .write_image(pixels, pixels.width(), pixels.height(), ExtendedColorType::Rgb8)
        .unwrap();
}

fn jpeg_and_png(pixels: &RgbImage, orientation: u8, profile: Option<&ColorProfile>) -> [Vec<u8>; 2] {
    let mut jpeg = Vec::new();
    let mut png = Vec::new();
    encoded(
        JpegEncoder::new_with_quality(&mut jpeg, 98),
        pixels,
        orientation,
        profile,
    );
    encoded(PngEncoder::new(&mut png), pixels, orientation, profile);
    [jpeg, png]
}

#[test]
fn every_format_opens_upright_and_in_its_colours() {
    let names = "baseline.jpg progressive.jpg cmyk.jpg plain.png deep.png plain.tif palette.tif scanned.tif cmyk.tif turned.tif plain.bmp animated.gif \
                 plain.webp turned.webp plain.jxl turned.jxl plain.avif turned.avif plain.heic turned.heic";
    for name in names
        .split_whitespace()
        .filter(|name| cfg!(feature = "heic") || !name.contains("heic"))
    {
        assert_quadrants(&decode(&fixture(name)).unwrap(), QUADRANTS, name);
    }
    for (name, greys) in [("grey.jpg", [82, 145, 82, 203]), ("grey-4-bit.tif", [68, 136, 68, 187])] {
        assert_quadrants(&decode(&fixture(name)).unwrap(), greys.map(|grey| [grey; 3]), name);
    }
}

#[test]
fn transparency_lies_over_white() {
    for name in ["clear-corner.png", "clear-corner.avif"] {
        assert_quadrants(
            &decode(&fixture(name)).unwrap(),
            [QUADRANTS[0], QUADRANTS[1], QUADRANTS[2], [255; 3]],
            name,
        );
    }
    for name in ["premultiplied.tif", "premultiplied.avif"] {
        assert_quadrants(
            &decode(&fixture(name)).unwrap(),
            QUADRANTS.map(|colour| colour.map(|sample| sample / 2 + 128)),
            name,
        );
    }
}

#[test]
fn all_eight_orientations_are_applied_once() {
    for orientation in 1..=8 {
        // Where each stored pixel lies in the upright picture, as the EXIF standard defines it.
        let source = |x, y| {
            [
                (x, y),
                (47 - x, y),
                (47 - x, 31_u32.wrapping_sub(y)),
                (x, 31_u32.wrapping_sub(y)),
            ]
        };
        let turned = |x: u32, y: u32| [(y, x), (47 - y, x), (47 - y, 31 - x), (y, 31 - x)];
        let picture = upright();
        let index = usize::from(orientation - 1) % 4;
        let stored = if orientation <= 4 {
            RgbImage::from_fn(48, 32, |x, y| picture[source(x, y)[index]])
        } else {
            RgbImage::from_fn(32, 48, |x, y| picture[turned(x, y)[index]])
        };
        for bytes in jpeg_and_png(&stored, orientation, None) {
            assert_quadrants(
                &decode(&bytes).unwrap(),
                QUADRANTS,
                &format!("orientation {orientation}"),
            );
        }
    }
}

#[test]
fn an_embedded_profile_is_converted_to_srgb() {
    let mut red_is_blue = ColorProfile::new_srgb();
    std::mem::swap(&mut red_is_blue.red_colorant, &mut red_is_blue.blue_colorant);
    red_is_blue.cicp = None;
    for bytes in jpeg_and_png(&upright(), 1, Some(&red_is_blue)) {
        assert_quadrants(
            &decode(&bytes).unwrap(),
            QUADRANTS.map(|[r, g, b]| [b, g, r]),
            "swapped primaries",
        );
    }
}

#[test]
fn a_jpeg_with_a_trailer_is_whole_and_a_truncated_one_opens_with_a_warning() {
    let with_video = [
        fixture("baseline.jpg").as_slice(),
        b"\0\0\0\x18ftypmp42\xff\xd8\xff\xda",
    ]
    .concat();
    assert_quadrants(&decode(&with_video).unwrap(), QUADRANTS, "motion photo");
    for name in ["baseline.jpg", "progressive.jpg"] {
        let bytes = fixture(name);
        assert!(decode(&bytes[..bytes.len() - 40]).unwrap().is_incomplete, "{name}");
    }
}

#[test]
fn a_large_photo_is_scaled_to_the_limit() {
    let [jpeg, png] = jpeg_and_png(
        &image::imageops::resize(&upright(), 480, 320, image::imageops::Nearest),
        1,
        None,
    );
    for bytes in [jpeg, png] {
        let opened = read(Cursor::new(bytes), SizeLimit::LongSide(48), &Progress::default()).unwrap();
        assert_eq!(opened.full_size, [480, 320]);
        assert_quadrants(
            &OpenedPhoto {
                full_size: [48, 32],
                ..opened
            },
            QUADRANTS,
            "scaled",
        );
    }
    assert_eq!(SizeLimit::WorkingCopy.fit([6000, 4000]), [6000, 4000]);
    assert_eq!(SizeLimit::WorkingCopy.fit([16_320, 12_240]), [5774, 4330]);
}

#[test]
fn what_is_no_file_or_too_large_a_one_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |path: &Path| open(path, SizeLimit::WorkingCopy, &Progress::default()).unwrap_err();
    let sparse = folder.path().join("sparse");
    File::create(&sparse).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
    assert!(matches!(refusal(&sparse), PhotoError::FileTooLarge));
    assert!(matches!(refusal(&folder.path().join("gone")), PhotoError::Missing));
    assert!(matches!(refusal(folder.path()), PhotoError::NotAFile));
    assert!(matches!(
        refusal(&sparse.join("inside")),
        PhotoError::Unreadable(_) | PhotoError::Missing
    ));
}

#[test]
fn a_decoders_panic_becomes_an_error() {
    struct Treacherous(Cursor<Vec<u8>>);
    impl Read for Treacherous {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(buffer)
        }
    }
    impl BufRead for Treacherous {
        fn fill_buf(&mut self) -> std::io::Result<&[u8]> {
            panic!("out of its depth")
        }
        fn consume(&mut self, _: usize) {}
    }
    impl Seek for Treacherous {
        fn seek(&mut self, to: std::io::SeekFrom) -> std::io::Result<u64> {
            self.0.seek(to)
        }
    }
    let error = read(
        Treacherous(Cursor::new(fixture("plain.png"))),
        SizeLimit::WorkingCopy,
        &Progress::default(),
    )
    .unwrap_err();
    assert!(matches!(error, PhotoError::DecoderPanicked(format) if format.name() == "PNG"));
}

#[test]
fn a_tag_that_claims_billions_of_values_is_refused_without_allocating_them() {
    let mut bytes = fixture("palette.tif");
    let palette = bytes.windows(4).position(|entry| entry == [0x40, 0x01, 3, 0]).unwrap();
    bytes[palette + 7] = 0xf0;
    assert!(matches!(decode(&bytes), Err(PhotoError::Undecodable(_))));
}
