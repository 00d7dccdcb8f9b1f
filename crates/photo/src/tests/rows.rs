//! Tests of reading a PNG, TIFF or BMP in rows, to make a small copy of it.

use image::ImageFormat;

use super::*;

fn decode_within(bytes: &[u8], side: u32) -> Result<OpenedPhoto, PhotoError> {
    open_bytes(bytes, SizeLimit::LongSide(side), &Progress::default())
}

/// By how much the samples differ on average.
fn difference(one: &RgbImage, other: &RgbImage) -> usize {
    assert_eq!(one.dimensions(), other.dimensions());
    one.iter()
        .zip(other.iter())
        .map(|(one, other)| usize::from(one.abs_diff(*other)))
        .sum::<usize>()
        / one.len()
}

#[test]
fn every_png_tiff_and_bmp_looks_the_same_when_it_is_read_in_rows() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/photos");
    let files = [folder.join("rare"), folder]
        .into_iter()
        .flat_map(|folder| folder.read_dir().unwrap());
    let mut compared = 0;
    for file in files.map(|entry| entry.unwrap().path()) {
        let has_rows = file
            .extension()
            .is_some_and(|kind| ["png", "tif", "tiff", "bmp"].contains(&kind.to_str().unwrap()));
        let Some(whole) = has_rows
            .then(|| open(&file, SizeLimit::WorkingCopy, &Progress::default()).ok())
            .flatten()
        else {
            continue;
        };
        let side = whole.full_size[0].max(whole.full_size[1]) / 8;
        let thinned =
            decode_within(&std::fs::read(&file).unwrap(), side).unwrap_or_else(|why| panic!("{file:?}: {why:?}"));
        let difference = difference(&thinned.pixels, &shrink(&whole.pixels, SizeLimit::LongSide(side)));
        assert!(
            thinned.full_size == whole.full_size && difference <= 8,
            "{file:?}: {difference}"
        );
        compared += 1;
    }
    assert!(compared >= 25, "{compared}");
}

#[test]
fn a_thumbnail_holds_only_a_part_of_the_rows_and_a_working_copy_holds_all() {
    let picture = RgbImage::from_fn(1501, 1003, |x, y| {
        Rgb([(x / 6) as u8, (y / 4) as u8, ((x + y) / 10) as u8])
    });
    for format in [ImageFormat::Png, ImageFormat::Tiff, ImageFormat::Bmp] {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        let progress = Progress::default();
        let held = |limit| {
            let file = Cursor::new(file.get_ref());
            let decoding = Decoding::new(limit, &progress);
            let decoded = match format {
                ImageFormat::Png => png::decode(file, &decoding),
                ImageFormat::Tiff => tiff::decode(file, &decoding),
                _ => bmp::decode(file, &decoding),
            };
            decoded.unwrap().pixels.into_rgb8()
        };
        assert_eq!(held(SizeLimit::LongSide(100)).dimensions(), (376, 251), "{format:?}");
        assert!(held(SizeLimit::WorkingCopy) == picture, "{format:?}");
        let small = decode_within(file.get_ref(), 100).unwrap().pixels;
        assert!(
            difference(&small, &shrink(&picture, SizeLimit::LongSide(100))) <= 1,
            "{format:?}"
        );
    }
    assert_eq!(SizeLimit::WorkingCopy.thinning([1 << 14, 1 << 14]), 1);
}
