//! What the player is told of a photo that does not open.

use image::RgbImage;
use piecefall_jobs::Progress;
use piecefall_photo::SizeLimit;

use super::refusals;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/photos/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_refusal_names_the_file_and_the_cause() {
    let mut huge = fixture("baseline.jpg");
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].fill(0x7f);
    let dng = b"II*\0\x08\0\0\0\x01\0\x12\xc6\x01\0\x04\0\0\0\x01\x04\0\0\0\0\0\0".to_vec();
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (b"Dear diary".to_vec(), "not a picture"),
        (b"\0\0\0\x10ftypmp42\0\0\0\0".to_vec(), "a video"),
        (b"8BPS\0\x01".to_vec(), "does not open Photoshop files"),
        (b"\0\0\0\x0cjP  \r\n".to_vec(), "does not open JPEG 2000 files"),
        (
            b"\0\0\x02\0\0\0\0\0\0\0\0\0\x30\0\x20\0\x18\x20".to_vec(),
            "does not open TGA files",
        ),
        (b"<?xml version='1.0'?>\n<svg>".to_vec(), "does not open SVG files"),
        (b"P6\n48 32\n255\n".to_vec(), "does not open Netpbm files"),
        (
            b"\xff\xd8\xff\xc3\0\x0b\x08\0\x20\0\x30\x01\x01\x11\0".to_vec(),
            "uses Lossless JPEG compression",
        ),
        (
            fixture("plain.bmp")[..200].to_vec(),
            "BMP file is damaged, cut off or of a rare kind. Copy",
        ),
        (
            piecefall_photo::encode_jpeg(&RgbImage::new(15, 99), 80).unwrap(),
            "15×99",
        ),
        (huge, "32639×32639"),
        (dng, "camera RAW"),
        (b"\0\0\0\x10ftypcrx \0\0\0\0".to_vec(), "camera RAW"),
        (fixture("plain.avif")[..200].to_vec(), "AVIF file is damaged"),
        (fixture("rare/zstandard.tif"), "uses Zstandard compression"),
        (fixture("rare/vast-tile.tif"), "uses a rare option"),
        (fixture("rare/twelve-bit.tif"), "uses 12-bit samples"),
        (
            fixture("rare/thumbnail-only.dng"),
            "camera RAW file with no usable preview in it. Export it as JPEG",
        ),
    ] {
        let error = piecefall_photo::open_bytes(&bytes, SizeLimit::WorkingCopy, &Progress::default()).unwrap_err();
        let message = refusals::of_photo("it's a.jpg", &error);
        assert!(message.contains("it's a.jpg") && message.contains(cause), "{message}");
    }
}
