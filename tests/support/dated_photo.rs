//! Photos for an album. Tests and benchmarks in several crates include this file.

use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};

/// Writes a JPEG that is fit to be a jigsaw, and differs from any that is written under other names. `taken` is its
/// EXIF date, such as `2019:06:15`.
pub fn write_photo(path: &Path, taken: Option<&str>) {
    static JPEG: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
        let blocks = RgbImage::from_fn(760, 456, |x, y| {
            Rgb([(x / 19 * 90) as u8, (y / 19 * 70) as u8, (x + 3 * y) as u8])
        });
        piecefall_photo::encode_jpeg(&blocks, 80).expect("the photo can be made")
    });
    let dated = with_date(&JPEG, taken);
    fs::create_dir_all(path.parent().expect("the photo can be made")).expect("the photo can be made");
    // What follows a JPEG's end is part of its fingerprint.
    let names: Vec<_> = path
        .iter()
        .rev()
        .take(2)
        .map(std::ffi::OsStr::as_encoded_bytes)
        .collect();
    fs::write(path, [dated, names.concat()].concat()).expect("the photo can be made");
}

/// Copies a JPEG, and adds an EXIF segment that says only when the photo was taken.
pub fn with_date(jpeg: &[u8], taken: Option<&str>) -> Vec<u8> {
    let mut exif = std::io::Cursor::new(Vec::new());
    if let Some(day) = taken {
        let value = exif::Value::Ascii(vec![format!("{day} 12:00:00").into_bytes()]);
        let field = exif::Field {
            tag: exif::Tag::DateTimeOriginal,
            ifd_num: exif::In::PRIMARY,
            value,
        };
        let mut writer = exif::experimental::Writer::new();
        writer.push_field(&field);
        writer.write(&mut exif, true).expect("the photo can be made");
    }
    let segment = [b"Exif\0\0", &exif.get_ref()[..]].concat();
    let length = (segment.len() as u16 + 2).to_be_bytes();
    [&jpeg[..2], &[0xff, 0xe1], &length, &segment, &jpeg[2..]].concat()
}
